import sys
input = sys.stdin.readline

DIRS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def spin(board, size, level):
    k = 1 << level
    for sx in range(0, size, k):
        for sy in range(0, size, k):
            part = [row[sy:sy + k] for row in board[sx:sx + k]]
            for i, line in enumerate(zip(*part[::-1])):
                board[sx + i][sy:sy + k] = line


def reduce_ice(board, size):
    result = [row[:] for row in board]
    for x in range(size):
        for y in range(size):
            if board[x][y] == 0:
                continue
            near = 0
            for dx, dy in DIRS:
                nx, ny = x + dx, y + dy
                if 0 <= nx < size and 0 <= ny < size and board[nx][ny] > 0:
                    near += 1
            if near < 3:
                result[x][y] -= 1
    return result


def dfs(board, size, start, seen):
    stack = [start]
    seen.add(start)
    area = 0
    while stack:
        x, y = stack.pop()
        area += 1
        for dx, dy in DIRS:
            nx, ny = x + dx, y + dy
            if nx < 0 or nx >= size or ny < 0 or ny >= size:
                continue
            if board[nx][ny] and (nx, ny) not in seen:
                seen.add((nx, ny))
                stack.append((nx, ny))
    return area


def solution():
    n, q = map(int, input().split())
    size = 2 ** n
    board = [list(map(int, input().split())) for _ in range(size)]
    levels = list(map(int, input().split()))

    for level in levels:
        spin(board, size, level)
        #@ turn board[r_][c_]
        board = reduce_ice(board, size)
        #@ melt board[r_][c_]

    # 가장 큰 덩어리
    seen = set()
    biggest = 0
    for i in range(size):
        for j in range(size):
            if board[i][j] and (i, j) not in seen:
                biggest = max(biggest, dfs(board, size, (i, j), seen))
    print(sum(map(sum, board)))
    print(biggest)


solution()
