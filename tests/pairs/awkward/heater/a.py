dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]


def can(r, c, d):
    nr, nc = r + dr[d], c + dc[d]
    return 0 <= nr < R and 0 <= nc < C and (r, c, nr, nc) not in walls


def blow():
    for r, c, d in heaters:
        line = {(r - 1 + dr[d], c - 1 + dc[d])}
        for power in range(5, 0, -1):
            starts = set(line)
            for r, c in line:
                temp[r][c] += power
                for s in ((d + 1) % 4, (d - 1) % 4):
                    if can(r, c, s):
                        starts.add((r + dr[s], c + dc[s]))
            line = {(r + dr[d], c + dc[d]) for r, c in starts if can(r, c, d)}


def mix():
    global temp
    new = [[0] * C for _ in range(R)]
    for r in range(R):
        for c in range(C):
            new[r][c] += temp[r][c]
            for d in range(4):
                if can(r, c, d):
                    flow = max(0, temp[r][c] - temp[r + dr[d]][c + dc[d]]) // 4
                    new[r][c] -= flow
                    new[r + dr[d]][c + dc[d]] += flow
    temp = new


def cool():
    for r in range(R):
        for c in range(C):
            if (r in (0, R - 1) or c in (0, C - 1)) and temp[r][c] > 0:
                temp[r][c] -= 1


R, C, H, W, T = map(int, input().split())
heaters = [list(map(int, input().split())) for _ in range(H)]
walls = set()
for _ in range(W):
    r, c, s = map(int, input().split())
    one, two = (r - 1, c - 1), (r - 1 + dr[s], c - 1 + dc[s])
    walls |= {one + two, two + one}
temp = [[0] * C for _ in range(R)]
for _ in range(T):
    blow()
    mix()
    cool()
    #@ turn temp[r_][c_]
print(sum(map(sum, temp)))
