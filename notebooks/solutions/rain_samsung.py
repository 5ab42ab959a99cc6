# Rain (BOJ 21610) in Samsung's format: T test cases, and "#1 answer" for each.
DR = [0, 0, -1, -1, -1, 0, 1, 1, 1]  # index 0 is unused, so d needs no "- 1"
DC = [0, -1, -1, 0, 1, 1, 1, 0, -1]


def solve():
    n, m = map(int, input().split())
    water = [list(map(int, input().split())) for _ in range(n)]
    clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]

    for _ in range(m):
        d, s = map(int, input().split())
        # 1. Move. A set, because phase 5 asks "is this cell in it?" for every cell.
        rained = {((r + DR[d] * s) % n, (c + DC[d] * s) % n) for r, c in clouds}
        # 2. All the rain falls before any copy.
        for r, c in rained:
            water[r][c] += 1
        # 3. The clouds vanish.
        clouds = []
        # 4. Copy. No wrapping here.
        for r, c in rained:
            for nr, nc in (r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1):
                if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
                    water[r][c] += 1
        # 5. New clouds, but not where it has just rained.
        for r in range(n):
            for c in range(n):
                if water[r][c] >= 2 and (r, c) not in rained:
                    water[r][c] -= 2
                    clouds.append((r, c))

    return sum(map(sum, water))


for t in range(1, int(input()) + 1):
    print(f"#{t} {solve()}")  # solve makes its own grid and clouds, so each case starts afresh
