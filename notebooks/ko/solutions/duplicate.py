# 복제(백준 23290). 행과 열은 0부터 센다.
DR = [0, 0, -1, -1, -1, 0, 1, 1, 1]  # d는 1부터 8까지. 인덱스 0은 쓰지 않는다
DC = [0, -1, -1, 0, 1, 1, 1, 0, -1]
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]  # 상, 좌, 하, 우: 사전 순


def swim(r, c, d, shark, smell):
    for _ in range(8):
        nr, nc = r + DR[d], c + DC[d]
        if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark and smell[nr][nc] == 0:
            return nr, nc, d
        d = 8 if d == 1 else d - 1
    return r, c, d  # 모두 막혔다. 여덟 번 회전해서 d는 원래대로다


def paths(r, c, steps):
    if steps == 0:
        return [[]]
    found = []
    for dr, dc in STEPS:
        nr, nc = r + dr, c + dc
        if 0 <= nr < 4 and 0 <= nc < 4:
            found += [[(nr, nc)] + rest for rest in paths(nr, nc, steps - 1)]
    return found


def add(fish, key, count):
    fish[key] = fish.get(key, 0) + count


def main():
    m, s = map(int, input().split())
    fish = {}  # (r, c, d): 물고기 수
    for _ in range(m):
        r, c, d = map(int, input().split())
        add(fish, (r - 1, c - 1, d), 1)
    r, c = map(int, input().split())
    shark = r - 1, c - 1
    smell = [[0] * 4 for _ in range(4)]

    for _ in range(s):
        # 1. 이전 딕셔너리는 바꾸지 않으므로 복제할 때 그대로 쓴다.
        copies, fish = fish, {}
        # 2. 물고기 이동.
        crowd = [[0] * 4 for _ in range(4)]
        for (r, c, d), count in copies.items():
            r, c, d = swim(r, c, d, shark, smell)
            add(fish, (r, c, d), count)
            crowd[r][c] += count
        # 3. 가장 많이 먹는 첫 번째 경로. 한 칸은 한 번만 센다.
        best, most = [], -1
        for path in paths(*shark, 3):
            meal = sum(crowd[r][c] for r, c in set(path))
            if meal > most:
                best, most = path, meal
        for r, c in best:
            if crowd[r][c] > 0:
                smell[r][c] = 3
            shark = r, c
        fish = {key: count for key, count in fish.items() if key[:2] not in best}
        # 4. 냄새의 타이머가 모두 줄어든다. 방금 생긴 냄새도 줄어든다.
        smell = [[max(timer - 1, 0) for timer in row] for row in smell]
        # 5. 복제 완료.
        for key, count in copies.items():
            add(fish, key, count)

    print(sum(fish.values()))


main()
