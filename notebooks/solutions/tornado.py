# Tornado (BOJ 20057). Rows and columns count from 0.
DR = [0, 1, 0, -1]  # one step west, south, east, north
DC = [-1, 0, 1, 0]
PERCENTS = [2, 10, 7, 1, 5, 10, 7, 1, 2]  # the mask, in reading order

# Heading west, share j lands dsx[0][j] rows down and dsy[0][j] columns right. Entry 9 is alpha.
dsx = [[-2, -1, -1, -1, 0, 1, 1, 1, 2, 0]]
dsy = [[0, -1, 0, 1, -2, -1, 0, 1, 0, -1]]
for heading in range(3):  # a left turn: (dr, dc) becomes (-dc, dr)
    dsx.append([-dc for dc in dsy[heading]])
    dsy.append(list(dsx[heading]))


def main():
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    row = col = n // 2
    lost = 0

    for leg in range(2 * n - 1):
        heading = leg % 4
        for _ in range(min(leg // 2 + 1, n - 1)):  # 1, 1, 2, 2, ..., and a short last leg
            row, col = row + DR[heading], col + DC[heading]
            sand = grid[row][col]
            grid[row][col] = 0
            amounts = [sand * percent // 100 for percent in PERCENTS]
            amounts.append(sand - sum(amounts))  # alpha is the rest
            for j in range(10):
                r, c = row + dsx[heading][j], col + dsy[heading][j]
                if 0 <= r < n and 0 <= c < n:
                    grid[r][c] += amounts[j]
                else:
                    lost += amounts[j]

    print(lost)


main()
