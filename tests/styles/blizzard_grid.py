# The marbles stay on the grid, and every phase walks the spiral.
N, M = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(N)]
mid = N // 2
order = []
x, y, turn = mid, mid, 0
while len(order) < N * N - 1:
    dx, dy = [(0, -1), (1, 0), (0, 1), (-1, 0)][turn % 4]
    for _ in range(turn // 2 + 1):
        x, y = x + dx, y + dy
        if y >= 0:
            order.append((x, y))
    turn += 1
burst = [0, 0, 0, 0]


def fill(marbles):
    for i, (x, y) in enumerate(order):
        board[x][y] = marbles[i] if i < len(marbles) else 0


def pull():
    fill([board[x][y] for x, y in order if board[x][y] != 0])


def groups():
    found = []
    for x, y in order:
        if board[x][y] == 0:
            break
        if found and found[-1][0] == board[x][y]:
            found[-1][1].append((x, y))
        else:
            found.append((board[x][y], [(x, y)]))
    return found


def explode():
    exploded = False
    for number, cells in groups():
        if len(cells) >= 4:
            exploded = True
            burst[number] += len(cells)
            for x, y in cells:
                board[x][y] = 0
    return exploded


for _ in range(M):
    d, s = map(int, input().split())
    dx, dy = [(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]
    for i in range(1, s + 1):
        board[mid + dx * i][mid + dy * i] = 0
    #@ shatter board[r_][c_]
    pull()
    while explode():
        pull()
    #@ explode board[r_][c_]
    fill([each for number, cells in groups() for each in (len(cells), number)])
    #@ transform board[r_][c_]
print(burst[1] + 2 * burst[2] + 3 * burst[3])
