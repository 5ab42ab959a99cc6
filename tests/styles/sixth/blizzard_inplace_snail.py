n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
magic = [tuple(map(int, input().split())) for _ in range(m)]
mid = n // 2
shoot = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
bomb = [0, 0, 0, 0]
snail = []  # 달팽이 순서 좌표


def make_snail():
    x, y = mid, mid
    length = 1
    while True:
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            for _ in range(length):
                x += dx
                y += dy
                if y < 0:
                    return
                snail.append((x, y))
            if dx != 0:
                length += 1


def pull():
    idx = 0
    for x, y in snail:
        if arr[x][y] != 0:
            value = arr[x][y]
            arr[x][y] = 0
            tx, ty = snail[idx]
            arr[tx][ty] = value
            idx += 1


def find_groups():
    groups = []
    before = 0
    for x, y in snail:
        if arr[x][y] == 0:
            break
        if arr[x][y] == before:
            groups[-1].append((x, y))
        else:
            groups.append([(x, y)])
            before = arr[x][y]
    return groups


def boom():
    flag = False
    for group in find_groups():
        if len(group) >= 4:
            flag = True
            for x, y in group:
                bomb[arr[x][y]] += 1
                arr[x][y] = 0
    return flag


def change():
    new = []
    for group in find_groups():
        x, y = group[0]
        new.append(len(group))
        new.append(arr[x][y])
    for i, (x, y) in enumerate(snail):
        arr[x][y] = new[i] if i < len(new) else 0


make_snail()
for d, s in magic:
    for k in range(1, s + 1):
        arr[mid + shoot[d][0] * k][mid + shoot[d][1] * k] = 0
    #@ shatter arr[r_][c_]
    pull()
    while boom():
        pull()
    #@ explode arr[r_][c_]
    change()
    #@ transform arr[r_][c_]

print(bomb[1] + 2 * bomb[2] + 3 * bomb[3])
