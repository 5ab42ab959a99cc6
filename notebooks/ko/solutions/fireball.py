# 파이어볼(백준 20056). 행과 열은 0부터 센다.
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def main():
    n, count, k = map(int, input().split())
    balls = []
    for _ in range(count):
        r, c, m, s, d = map(int, input().split())  # 속력이 방향보다 먼저 나온다
        balls.append((r - 1, c - 1, m, s, d))

    for _ in range(k):
        # 1. 이동. 도착한 칸을 키로 해서 새 딕셔너리에 넣는다.
        cells = {}
        for r, c, m, s, d in balls:
            r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n
            cells.setdefault((r, c), []).append((r, c, m, s, d))
        # 2. 합치고 나누기. 결과는 새 리스트에 담는다.
        balls = []
        for (r, c), here in cells.items():
            if len(here) == 1:
                balls.append(here[0])
                continue
            mass = speed = odd = 0
            for _, _, m, s, d in here:
                mass += m
                speed += s
                odd += d % 2
            if mass // 5 == 0:  # 3. 질량이 0이면 소멸한다.
                continue
            alike = odd == 0 or odd == len(here)
            for d in (0, 2, 4, 6) if alike else (1, 3, 5, 7):
                balls.append((r, c, mass // 5, speed // len(here), d))

    print(sum(ball[2] for ball in balls))


main()
