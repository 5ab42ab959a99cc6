# Tornado (BOJ 20057). One flat list with a border of 2: no offset tables, no bounds check.
def main():
    n = int(input())
    w = n + 4  # cell (row, col) of the bordered grid is grid[row * w + col]
    grid = [0] * (2 * w)
    for _ in range(n):
        grid += [0, 0, *map(int, input().split()), 0, 0]
    grid += [0] * (2 * w)
    total = sum(grid)

    steps = [-1, w, 1, -w]  # west, south, east, north
    y = w * w // 2  # the centre
    for leg in range(2 * n - 1):
        ahead, side = steps[leg % 4], steps[(leg + 1) % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):  # 1, 1, 2, 2, ..., and a short last leg
            y += ahead
            sand, grid[y] = grid[y], 0
            p1, p2, p5, p7, p10 = sand // 100, sand // 50, sand // 20, sand * 7 // 100, sand // 10
            left, right = y + side, y - side
            grid[left + ahead] += p10
            grid[right + ahead] += p10
            grid[left] += p7
            grid[right] += p7
            grid[left + side] += p2
            grid[right - side] += p2
            grid[left - ahead] += p1
            grid[right - ahead] += p1
            grid[y + 2 * ahead] += p5
            grid[y + ahead] += sand - p5 - 2 * (p10 + p7 + p2 + p1)  # alpha

    kept = sum(sum(grid[row * w + 2 : row * w + n + 2]) for row in range(2, n + 2))
    print(total - kept)


main()
