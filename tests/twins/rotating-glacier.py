n, q = map(int, input().split())
N = 2**n
a = [list(map(int, input().split())) for _ in range(N)]
for L in map(int, input().split()):
    if L:
        s = 2**L
        h = s // 2
        b = [[0] * N for _ in range(N)]
        for t in range(0, N, s):
            for level in range(0, N, s):
                for r in range(h):
                    for c in range(h):
                        b[t + r][level + h + c] = a[t + r][level + c]
                        b[t + h + r][level + h + c] = a[t + r][level + h + c]
                        b[t + h + r][level + c] = a[t + h + r][level + h + c]
                        b[t + r][level + c] = a[t + h + r][level + c]
        a = b
    a = [
        [
            a[r][c]
            - (
                a[r][c] > 0
                and sum(
                    0 <= x < N and 0 <= y < N and a[x][y] > 0
                    for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                )
                < 3
            )
            for c in range(N)
        ]
        for r in range(N)
    ]
seen = set()
best = 0
for r in range(N):
    for c in range(N):
        if a[r][c] and (r, c) not in seen:
            seen.add((r, c))
            Q = [(r, c)]
            for i, j in Q:
                for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                    if 0 <= x < N and 0 <= y < N and a[x][y] and (x, y) not in seen:
                        seen.add((x, y))
                        Q.append((x, y))
            best = max(best, len(Q))
print(sum(map(sum, a)))
print(best)
