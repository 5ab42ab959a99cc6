# Blizzard (BOJ 21611). The marbles are one list, in the spiral's order.
DR = [0, -1, 1, 0, 0]  # up, down, left, right; index 0 is unused, so d needs no "- 1"
DC = [0, 0, 0, -1, 1]


def find_runs(line):
    runs = []
    start = 0
    while start < len(line):
        end = start
        while end < len(line) and line[end] == line[start]:
            end += 1
        runs.append((end - start, line[start]))
        start = end
    return runs


score = 0


def main():
    n, m = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    room = n * n - 1

    # Walk the spiral once. After that the grid is not needed.
    line = []
    index = [[-1] * n for _ in range(n)]
    r = c = n // 2
    for leg in range(2 * n - 1):
        d = [3, 2, 4, 1][leg % 4]  # left, down, right, up
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + DR[d], c + DC[d]
            index[r][c] = len(line)
            line.append(grid[r][c])

    global score
    for _ in range(m):
        d, s = map(int, input().split())
        # 1. Shatter. The line may end before the cell.
        for k in range(1, s + 1):
            i = index[n // 2 + DR[d] * k][n // 2 + DC[d] * k]
            if i < len(line):
                line[i] = 0
        # 2. Close up.
        line = [marble for marble in line if marble != 0]
        # 3. Explode, a whole wave at a time. Keeping only the other runs closes the line up.
        while True:
            kept = []
            for length, marble in find_runs(line):
                if length >= 4:
                    score += length * marble
                else:
                    kept += [marble] * length
            if len(kept) == len(line):
                break
            line = kept
        # 4. Transform, into a new list.
        pairs = []
        for length, marble in find_runs(line):
            pairs += [length, marble]
        line = pairs[:room]

    return score


for T in range(1, int(input()) + 1):
    print(f"#{T}", main())
