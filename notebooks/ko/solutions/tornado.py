# 토네이도(백준 20057). 행과 열은 0부터 센다.
DR = [0, 1, 0, -1]  # 서, 남, 동, 북으로 한 칸
DC = [-1, 0, 1, 0]
PERCENTS = [2, 10, 7, 1, 5, 10, 7, 1, 2]  # 비율표의 윗줄부터, 왼쪽에서 오른쪽으로

# 서쪽으로 갈 때 j번 비율의 칸은 아래로 dsx[0][j]칸, 오른쪽으로 dsy[0][j]칸 떨어져 있다.
# 9번 항목은 알파다.
dsx = [[-2, -1, -1, -1, 0, 1, 1, 1, 2, 0]]
dsy = [[0, -1, 0, 1, -2, -1, 0, 1, 0, -1]]
for heading in range(3):  # 왼쪽 회전: (dr, dc)는 (-dc, dr)이 된다
    dsx.append([-dc for dc in dsy[heading]])
    dsy.append(list(dsx[heading]))


def main():
    n = int(input())
    grid = [list(map(int, input().split())) for _ in range(n)]
    row = col = n // 2
    lost = 0

    for leg in range(2 * n - 1):
        heading = leg % 4
        for _ in range(min(leg // 2 + 1, n - 1)):  # 1, 1, 2, 2, ..., 마지막 구간은 짧다
            row, col = row + DR[heading], col + DC[heading]
            sand = grid[row][col]
            grid[row][col] = 0
            amounts = [sand * percent // 100 for percent in PERCENTS]
            amounts.append(sand - sum(amounts))  # 알파는 남은 모래
            for j in range(10):
                r, c = row + dsx[heading][j], col + dsy[heading][j]
                if 0 <= r < n and 0 <= c < n:
                    grid[r][c] += amounts[j]
                else:
                    lost += amounts[j]

    print(lost)


main()
