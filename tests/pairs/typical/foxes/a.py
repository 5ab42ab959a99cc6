class Fox:
    def __init__(self, x, y, d):
        self.x = x - 1
        self.y = y - 1
        self.d = d
        self.point = 0


def has_fox(x, y):
    return any(f.x == x and f.y == y for f in foxes)


def move(fox):
    options = []
    for i in range(4):
        d = (fox.d + i) % 4
        nx, ny = fox.x + dxs[d], fox.y + dys[d]
        if 0 <= nx < n and 0 <= ny < n and not has_fox(nx, ny):
            options.append((-field[nx][ny], i, nx, ny, d))
    if not options:
        return
    _, _, nx, ny, d = min(options)
    got = field[nx][ny]
    field[nx][ny] = 0
    field[fox.x][fox.y] += got // 2
    fox.point += got - got // 2
    fox.x, fox.y, fox.d = nx, ny, d


def grow():
    for x in range(n):
        for y in range(n):
            if not has_fox(x, y):
                field[x][y] += 1


dxs, dys = [-1, 0, 1, 0], [0, 1, 0, -1]
n, m, k = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(n)]
foxes = [Fox(*map(int, input().split())) for _ in range(m)]
for t in range(1, k + 1):
    for fox in foxes:
        move(fox)
    if t % 3 == 0:
        grow()
    #@ turn field[r_][c_]
print(*[f.point for f in foxes])
