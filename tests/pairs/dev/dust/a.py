import sys
input = sys.stdin.readline

R, C, T = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(R)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]

for i in range(R):
    if room[i][0] == -1:
        up = i
        down = i + 1
        break


def spread():
    plus = [[0] * C for _ in range(R)]
    for x in range(R):
        for y in range(C):
            if room[x][y] >= 5:
                amount = room[x][y] // 5
                for d in range(4):
                    nx = x + dx[d]
                    ny = y + dy[d]
                    if 0 <= nx < R and 0 <= ny < C and room[nx][ny] != -1:
                        plus[nx][ny] += amount
                        plus[x][y] -= amount
    for x in range(R):
        for y in range(C):
            room[x][y] += plus[x][y]


def blow(start, turn):
    x, y = start, 1
    d = 1
    before = 0
    while room[x][y] != -1:
        room[x][y], before = before, room[x][y]
        if not (0 <= x + dx[d] < R and 0 <= y + dy[d] < C):
            d = (d + turn) % 4
        x += dx[d]
        y += dy[d]


for _ in range(T):
    spread()
    blow(up, -1)
    blow(down, 1)
    #@ turn room[r_][c_]

print(sum(map(sum, room)) + 2)
