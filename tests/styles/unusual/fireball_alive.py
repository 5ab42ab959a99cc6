# A fireball that has merged stays in the list, and is marked as dead.
n, m, k = map(int, input().split())
dr, dc = [-1, -1, 0, 1, 1, 1, 0, -1], [0, 1, 1, 1, 0, -1, -1, -1]
balls = [[*map(int, input().split()), False] for _ in range(m)]
for _ in range(k):
    at = [[[] for _ in range(n)] for _ in range(n)]
    for i, b in enumerate(balls):
        if not b[5]:
            b[0] = (b[0] - 1 + dr[b[4]] * b[3]) % n + 1
            b[1] = (b[1] - 1 + dc[b[4]] * b[3]) % n + 1
            at[b[0] - 1][b[1] - 1].append(i)
    #@ move sum(b[2] for b in balls if not b[5] and b[:2] == [r_ + 1, c_ + 1])
    for r in range(n):
        for c in range(n):
            here = [balls[i] for i in at[r][c]]
            if len(here) > 1:
                for b in here:
                    b[5] = True
                mass, speed = sum(b[2] for b in here) // 5, sum(b[3] for b in here) // len(here)
                for d in range(len({b[4] % 2 for b in here}) - 1, 8, 2):
                    balls.append([r + 1, c + 1, mass, speed, d, mass == 0])
    #@ merge sum(b[2] for b in balls if not b[5] and b[:2] == [r_ + 1, c_ + 1])
print(sum(b[2] for b in balls if not b[5]))
