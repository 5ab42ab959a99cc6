# Each cell holds a list of directions. A recursive search finds the shark's path.
import copy

dr = [0, -1, -1, -1, 0, 1, 1, 1]
dc = [-1, -1, 0, 1, 1, 1, 0, -1]


def move_fish():
    result = [[[] for _ in range(4)] for _ in range(4)]
    for r in range(4):
        for c in range(4):
            while board[r][c]:
                d = board[r][c].pop()
                for i in range(d, d - 8, -1):
                    nr, nc = r + dr[i % 8], c + dc[i % 8]
                    if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark and not smell[nr][nc]:
                        result[nr][nc].append(i % 8)
                        break
                else:
                    result[r][c].append(d)
    return result


def dfs(r, c, count, route):
    global most, best
    if len(route) == 3:
        if count > most:
            most, best = count, route
        return
    for a, b in (-1, 0), (0, -1), (1, 0), (0, 1):
        if 0 <= r + a < 4 and 0 <= c + b < 4:
            gain = 0 if (r + a, c + b) in route else len(board[r + a][c + b])
            dfs(r + a, c + b, count + gain, [*route, (r + a, c + b)])


m, s = map(int, input().split())
board = [[[] for _ in range(4)] for _ in range(4)]
for _ in range(m):
    r, c, d = map(int, input().split())
    board[r - 1][c - 1].append(d - 1)
shark = tuple(int(word) - 1 for word in input().split())
smell = [[0] * 4 for _ in range(4)]
for _ in range(s):
    saved = copy.deepcopy(board)
    board = move_fish()
    #@ swim len(board[r_][c_])
    most, best = -1, []
    dfs(*shark, 0, [])
    shark = best[-1]
    for r, c in best:
        if board[r][c]:
            board[r][c] = []
            smell[r][c] = 3
    #@ eat len(board[r_][c_])
    for r in range(4):
        for c in range(4):
            if smell[r][c] > 0:
                smell[r][c] -= 1
            board[r][c] += saved[r][c]
    #@ appear len(board[r_][c_])
print(sum(len(cell) for row in board for cell in row))
