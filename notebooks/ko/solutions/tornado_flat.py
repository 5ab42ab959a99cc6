# 토네이도(백준 20057). 두께 2의 테두리를 두른 1차원 리스트: 좌표 표도 범위 검사도 없다.
def main():
    n = int(input())
    w = n + 4  # 테두리를 포함한 격자의 (row, col) 칸은 grid[row * w + col]
    grid = [0] * (2 * w)
    for _ in range(n):
        grid += [0, 0, *map(int, input().split()), 0, 0]
    grid += [0] * (2 * w)
    total = sum(grid)

    steps = [-1, w, 1, -w]  # 서, 남, 동, 북
    y = w * w // 2  # 가운데 칸
    for leg in range(2 * n - 1):
        ahead, side = steps[leg % 4], steps[(leg + 1) % 4]
        for _ in range(min(leg // 2 + 1, n - 1)):  # 1, 1, 2, 2, ..., 마지막 구간은 짧다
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
            grid[y + ahead] += sand - p5 - 2 * (p10 + p7 + p2 + p1)  # 알파

    kept = sum(sum(grid[row * w + 2 : row * w + n + 2]) for row in range(2, n + 2))
    print(total - kept)


main()
