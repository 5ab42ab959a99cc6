# The copy is worked out in a second grid, which then takes the first one's place.
from copy import deepcopy

size, count = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(size)]
commands = [tuple(map(int, input().split())) for _ in range(count)]
rows = (0, 0, -1, -1, -1, 0, 1, 1, 1)
cols = (0, -1, -1, 0, 1, 1, 1, 0, -1)
cloud = [[size - 1, 0], [size - 1, 1], [size - 2, 0], [size - 2, 1]]
for way, speed in commands:
    visited = [[0] * size for _ in range(size)]
    for each in cloud:
        each[0] = (each[0] + rows[way] * speed) % size
        each[1] = (each[1] + cols[way] * speed) % size
        visited[each[0]][each[1]] = 1
        field[each[0]][each[1]] += 1
    spare = deepcopy(field)
    for y, x in cloud:
        if y > 0 and x > 0 and field[y - 1][x - 1]:
            spare[y][x] += 1
        if y > 0 and x < size - 1 and field[y - 1][x + 1]:
            spare[y][x] += 1
        if y < size - 1 and x > 0 and field[y + 1][x - 1]:
            spare[y][x] += 1
        if y < size - 1 and x < size - 1 and field[y + 1][x + 1]:
            spare[y][x] += 1
    field = spare
    cloud = []
    for y in range(size):
        for x in range(size):
            if field[y][x] >= 2 and visited[y][x] == 0:
                cloud.append([y, x])
    for y, x in cloud:
        field[y][x] -= 2
    #@ form field[r_][c_]
print(sum(map(sum, field)))
