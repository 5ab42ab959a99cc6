# global bordered grid, never cleared between test cases
A = [[0] * 66 for _ in range(66)]
D = (1, 0), (-1, 0), (0, 1), (0, -1)
for t in range(1, int(input()) + 1):
    p, q = map(int, input().split())
    n = 2**p
    for r in range(1, n + 1):
        A[r][1 : n + 1] = map(int, input().split())
    R = range(1, n + 1)
    for L in map(int, input().split()):
        k = 2**L
        if k > 1:
            for a in range(1, n + 1, k):
                for b in range(1, n + 1, k):
                    for i, row in enumerate(zip(*[A[a + i][b : b + k] for i in range(k)][::-1])):
                        A[a + i][b : b + k] = row
        for r, c in [
            (r, c)
            for r in R
            for c in R
            if A[r][c]
            and (A[r - 1][c] > 0) + (A[r + 1][c] > 0) + (A[r][c - 1] > 0) + (A[r][c + 1] > 0) < 3
        ]:
            A[r][c] -= 1
    seen, best = set(), 0
    for s in [(r, c) for r in R for c in R]:
        if A[s[0]][s[1]] and s not in seen:
            seen.add(s)
            lump = [s]
            for r, c in lump:
                for a, b in D:
                    if A[r + a][c + b] and (r + a, c + b) not in seen:
                        seen.add((r + a, c + b))
                        lump.append((r + a, c + b))
            best = max(best, len(lump))
    print(f"#{t}", sum(A[r][c] for r in R for c in R), best)
