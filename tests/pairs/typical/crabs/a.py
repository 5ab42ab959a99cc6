import sys
input = sys.stdin.readline

R, C, M, T = map(int, input().split())
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, 1, -1]
back = {1: 2, 2: 1, 3: 4, 4: 3}
crabs = {}
for _ in range(M):
    r, c, s, d, w = map(int, input().split())
    crabs[(r - 1, c - 1)] = (w, s, d)

answer = 0
for t in range(T):
    for i in range(R):
        if (i, t % C) in crabs:
            answer += crabs.pop((i, t % C))[0]
            break
    moved = {}
    for (x, y), (w, s, d) in crabs.items():
        for _ in range(s):
            if not (0 <= x + dx[d] < R and 0 <= y + dy[d] < C):
                d = back[d]
            x += dx[d]
            y += dy[d]
        if (x, y) not in moved or moved[(x, y)][0] < w:
            moved[(x, y)] = (w, s, d)
    crabs = moved
    #@ turn crabs.get((r_, c_), (0,))[0]
print(answer)
