def make_index():
    # 달팽이 순서대로 번호 매기기 (상어 칸 제외, 0번부터)
    x = y = N // 2
    d, length = 0, 1
    while True:
        for _ in range(2):
            for _ in range(length):
                x += (0, 1, 0, -1)[d]
                y += (-1, 0, 1, 0)[d]
                if y < 0:
                    return
                number[x][y] = len(line)
                line.append(grid[x][y])
            d = (d + 1) % 4
        length += 1


def get_groups(lst):
    groups = []
    for v in lst:
        if groups and groups[-1][1] == v:
            groups[-1][0] += 1
        else:
            groups.append([1, v])
    return groups


N, M = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(N)]
number = [[-1] * N for _ in range(N)]
line = []
make_index()

magic = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
score = 0

for _ in range(M):
    d, s = map(int, input().split())

    # 1. 얼음 파편
    for k in range(1, s + 1):
        idx = number[N // 2 + magic[d][0] * k][N // 2 + magic[d][1] * k]
        if idx < len(line):
            line[idx] = 0
    #@ shatter (line[number[r_][c_]] if 0 <= number[r_][c_] < len(line) else 0)

    # 2. 빈 칸 당기기
    line = [v for v in line if v]

    # 3. 폭발
    while True:
        rest = []
        for cnt, v in get_groups(line):
            if cnt >= 4:
                score += cnt * v
            else:
                rest += [v] * cnt
        if len(rest) == len(line):
            break
        line = rest
    #@ explode (line[number[r_][c_]] if 0 <= number[r_][c_] < len(line) else 0)

    # 4. 변화
    changed = []
    for g in get_groups(line):
        changed.extend(g)
    line = changed[:N * N - 1]
    #@ transform (line[number[r_][c_]] if 0 <= number[r_][c_] < len(line) else 0)

print(score)
