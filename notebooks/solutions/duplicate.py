# Duplicate (BOJ 23290). Rows and columns count from 0.
DR = [0, 0, -1, -1, -1, 0, 1, 1, 1]  # d from 1 to 8. Index 0 is unused
DC = [0, -1, -1, 0, 1, 1, 1, 0, -1]
STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]  # up, left, down, right: dictionary order


def swim(r, c, d, shark, smell):
    for _ in range(8):
        nr, nc = r + DR[d], c + DC[d]
        if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark and smell[nr][nc] == 0:
            return nr, nc, d
        d = 8 if d == 1 else d - 1
    return r, c, d  # stuck; eight turns have brought d back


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
    fish = {}  # (r, c, d): how many
    for _ in range(m):
        r, c, d = map(int, input().split())
        add(fish, (r - 1, c - 1, d), 1)
    r, c = map(int, input().split())
    shark = r - 1, c - 1
    smell = [[0] * 4 for _ in range(4)]

    for _ in range(s):
        # 1. The old dict is never changed, so it serves as the copies.
        copies, fish = fish, {}
        # 2. The fish move.
        crowd = [[0] * 4 for _ in range(4)]
        for (r, c, d), count in copies.items():
            r, c, d = swim(r, c, d, shark, smell)
            add(fish, (r, c, d), count)
            crowd[r][c] += count
        # 3. The first path that eats the most. A cell counts once.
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
        # 4. Every smell counts down, the new ones too.
        smell = [[max(timer - 1, 0) for timer in row] for row in smell]
        # 5. The copies appear.
        for key, count in copies.items():
            add(fish, key, count)

    print(sum(fish.values()))


main()
