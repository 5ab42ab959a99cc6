import sys
input = sys.stdin.readline


def rotate(p):
    return list(reversed(list(zip(*p))))


n = int(input())
sand = [list(map(int, input().split())) for _ in range(n)]

p0 = [[0, 0, 2, 0, 0],
      [0, 10, 7, 1, 0],
      [5, 0, 0, 0, 0],
      [0, 10, 7, 1, 0],
      [0, 0, 2, 0, 0]]
p1 = rotate(p0)
p2 = rotate(p1)
p3 = rotate(p2)
ratio = [p0, p1, p2, p3]

# 좌 하 우 상
delta = [(0, -1), (1, 0), (0, 1), (-1, 0)]
visited = [[False] * n for _ in range(n)]
y = x = n // 2
visited[y][x] = True
way = 0
out = 0

while not (y == 0 and x == 0):
    y += delta[way][0]
    x += delta[way][1]
    visited[y][x] = True
    now = sand[y][x]
    sand[y][x] = 0
    left = now
    for i in range(5):
        for j in range(5):
            if ratio[way][i][j] == 0:
                continue
            fly = now * ratio[way][i][j] // 100
            left -= fly
            ny, nx = y + i - 2, x + j - 2
            if 0 <= ny < n and 0 <= nx < n:
                sand[ny][nx] += fly
            else:
                out += fly
    # 알파 자리
    ay, ax = y + delta[way][0], x + delta[way][1]
    if 0 <= ay < n and 0 <= ax < n:
        sand[ay][ax] += left
    else:
        out += left
    #@ step sand[r_][c_]
    # 꺾을 칸을 아직 안 갔으면 꺾는다
    nxt = (way + 1) % 4
    if not visited[y + delta[nxt][0]][x + delta[nxt][1]]:
        way = nxt

print(out)
