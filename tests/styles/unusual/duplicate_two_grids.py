# Two grids take turns, and a smell fades at the start of a round.
m, s = map(int, input().split())
dr, dc = [0, -1, -1, -1, 0, 1, 1, 1], [-1, -1, 0, 1, 1, 1, 0, -1]
even = [[[0] * 8 for _ in range(4)] for _ in range(4)]
odd = [[[0] * 8 for _ in range(4)] for _ in range(4)]
smell = [[0] * 4 for _ in range(4)]
for _ in range(m):
    x, y, d = map(int, input().split())
    even[x - 1][y - 1][d - 1] += 1
x, y = map(int, input().split())
shark = (x - 1) * 4 + y - 1


def play(old, new):
    global shark, x, y
    for x in range(4):
        for y in range(4):
            new[x][y] = [0] * 8
            smell[x][y] = max(smell[x][y] - 1, 0)
    for x in range(4):
        for y in range(4):
            for d in range(8):
                ways = [(x + dr[d - k], y + dc[d - k], (d - k) % 8) for k in range(8)]
                free = [w for w in ways if 0 <= w[0] < 4 and 0 <= w[1] < 4 and w[0] * 4 + w[1] != shark and not smell[w[0]][w[1]]]
                i, j, e = (free + [(x, y, d)])[0]
                new[i][j][e] += old[x][y][d]
    #@ swim sum(new[r_][c_])
    trips = [[divmod(shark, 4)]]
    for _ in range(3):
        trips = [t + [(t[-1][0] + dr[d], t[-1][1] + dc[d])] for t in trips for d in (2, 0, 6, 4)]
        trips = [t for t in trips if 0 <= min(t[-1]) and max(t[-1]) < 4]
    trip = max(trips, key=lambda t: sum(sum(new[i][j]) for i, j in set(t[1:])))
    for i, j in trip[1:]:
        if sum(new[i][j]):
            new[i][j], smell[i][j] = [0] * 8, 3
    shark = i * 4 + j
    #@ eat sum(new[r_][c_])
    for x in range(4):
        for y in range(4):
            new[x][y] = [a + b for a, b in zip(new[x][y], old[x][y])]
    #@ appear sum(new[r_][c_])


for t in range(s):
    play(*((odd, even) if t % 2 else (even, odd)))
print(sum(sum(cell) for row in (odd if s % 2 else even) for cell in row))
