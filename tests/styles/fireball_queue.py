# A queue of [r, c, m, s, d] is emptied into a grid, and the grid back into the queue.
from collections import deque

N, M, K = map(int, input().split())
fireballs = deque()
for _ in range(M):
    r, c, m, s, d = map(int, input().split())
    fireballs.append([r - 1, c - 1, m, s, d])
MAP = [[[] for _ in range(N)] for _ in range(N)]
ways = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]

while K > 0:
    K -= 1
    while fireballs:
        r, c, m, s, d = fireballs.popleft()
        MAP[(r + s * ways[d][0]) % N][(c + s * ways[d][1]) % N].append([m, s, d])
    #@ move sum(ball[0] for ball in MAP[r_][c_])
    for r in range(N):
        for c in range(N):
            if len(MAP[r][c]) == 1:
                fireballs.append([r, c] + MAP[r][c].pop())
            elif len(MAP[r][c]) > 1:
                sum_m, sum_s, odd, cnt = 0, 0, 0, len(MAP[r][c])
                while MAP[r][c]:
                    m, s, d = MAP[r][c].pop()
                    sum_m += m
                    sum_s += s
                    odd += d % 2
                if sum_m >= 5:
                    for d in [0, 2, 4, 6] if odd == 0 or odd == cnt else [1, 3, 5, 7]:
                        fireballs.append([r, c, sum_m // 5, sum_s // cnt, d])
    #@ merge sum(ball[2] for ball in fireballs if ball[:2] == [r_, c_])

print(sum(ball[2] for ball in fireballs))
