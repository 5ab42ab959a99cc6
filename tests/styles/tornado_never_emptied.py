# Four tables by hand, a visited grid to steer by, and no cell is ever emptied.
import sys

n = int(sys.stdin.readline())
desert = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
left = [(-1, 1, 1), (1, 1, 1), (-2, 0, 2), (2, 0, 2), (0, -2, 5), (-1, 0, 7), (1, 0, 7)]
left += [(-1, -1, 10), (1, -1, 10), (0, -1, 0)]
down = [(-b, a, p) for a, b, p in left]
right = [(a, -b, p) for a, b, p in left]
up = [(b, a, p) for a, b, p in left]
moves = [(0, -1), (1, 0), (0, 1), (-1, 0)]
seen = [[False] * n for _ in range(n)]
answer = 0


def blow(r, c, table):
    global answer
    gone = 0
    for a, b, p in table:
        amount = desert[r][c] * p // 100 if p else desert[r][c] - gone
        gone += amount
        if 0 <= r + a < n and 0 <= c + b < n:
            desert[r + a][c + b] += amount
        else:
            answer += amount


row = col = n // 2
way = 3
while row > 0 or col > 0:
    seen[row][col] = True
    turned = (way + 1) % 4
    if not seen[row + moves[turned][0]][col + moves[turned][1]]:
        way = turned
    row += moves[way][0]
    col += moves[way][1]
    blow(row, col, [left, down, right, up][way])
    #@ step desert[r_][c_]
print(answer)
