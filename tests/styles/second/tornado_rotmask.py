import sys
input = sys.stdin.readline


def rotate_left(p):
    return [list(row) for row in zip(*p)][::-1]


n = int(input())
desert = [list(map(int, input().split())) for _ in range(n)]

west = [[0, 0, 2, 0, 0],
        [0, 10, 7, 1, 0],
        [5, 0, 0, 0, 0],
        [0, 10, 7, 1, 0],
        [0, 0, 2, 0, 0]]
masks = [west]
for _ in range(3):
    masks.append(rotate_left(masks[-1]))
delta = [(0, -1), (1, 0), (0, 1), (-1, 0)]

visited = [[False] * n for _ in range(n)]
y = x = n // 2
facing = -1
lost = 0
while (y, x) != (0, 0):
    visited[y][x] = True
    # turn left whenever the cell on the left is new
    left = (facing + 1) % 4
    if not visited[y + delta[left][0]][x + delta[left][1]]:
        facing = left
    y += delta[facing][0]
    x += delta[facing][1]
    pile, desert[y][x] = desert[y][x], 0
    drops = []
    for i, line in enumerate(masks[facing]):
        for j, pct in enumerate(line):
            if pct:
                drops.append((y + i - 2, x + j - 2, pile * pct // 100))
    alpha = pile - sum(t[2] for t in drops)
    drops.append((y + delta[facing][0], x + delta[facing][1], alpha))
    for ty, tx, amount in drops:
        if 0 <= ty < n and 0 <= tx < n:
            desert[ty][tx] += amount
        else:
            lost += amount
    #@ step desert[r_][c_]
print(lost)
