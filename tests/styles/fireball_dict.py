# The fireballs in a list, and in a dict by cell while they merge.
from collections import defaultdict

N, M, K = map(int, input().split())
balls = []
for _ in range(M):
    r, c, m, s, d = map(int, input().split())
    balls.append((r - 1, c - 1, m, s, d))
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, 1, 1, 1, 0, -1, -1, -1]
for _ in range(K):
    cell = defaultdict(list)
    while balls:
        r, c, m, s, d = balls.pop()
        cell[(r + dx[d] * s) % N, (c + dy[d] * s) % N].append((m, s, d))
    #@ move sum(b[0] for b in cell.get((r_, c_), []))
    for (r, c), here in cell.items():
        if len(here) == 1:
            balls.append((r, c, *here[0]))
            continue
        mass = sum(b[0] for b in here) // 5
        speed = sum(b[1] for b in here) // len(here)
        same = len({b[2] % 2 for b in here}) == 1
        if mass == 0:
            continue
        for d in range(0 if same else 1, 8, 2):
            balls.append((r, c, mass, speed, d))
    #@ merge sum(b[2] for b in balls if b[:2] == (r_, c_))
print(sum(b[2] for b in balls))
