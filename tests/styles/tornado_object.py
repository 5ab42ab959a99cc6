# The grid is a field, counted from 1, and the mask is a picture that is turned.
class Desert:
    def __init__(self, n):
        self.n = n
        self.cells = [[0] * (n + 1)] + [[0, *map(int, input().split())] for _ in range(n)]
        self.out = 0

    def drop(self, r, c, amount):
        if 1 <= r <= self.n and 1 <= c <= self.n:
            self.cells[r][c] += amount
        else:
            self.out += amount

    def scatter(self, y, x, dy, dx, mask):
        pile = left = self.cells[y][x]
        self.cells[y][x] = 0
        for i in range(5):
            for j in range(5):
                if mask[i][j] > 0:
                    self.drop(y + i - 2, x + j - 2, pile * mask[i][j] // 100)
                    left -= pile * mask[i][j] // 100
        self.drop(y + dy, x + dx, left)
        #@ step self.cells[r_ + 1][c_ + 1]


def main():
    desert = Desert(int(input()))
    mask = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
    y = x = desert.n // 2 + 1
    for leg in range(2 * desert.n):
        dy, dx = [(0, -1), (1, 0), (0, 1), (-1, 0)][leg % 4]
        for _ in range(leg // 2 + 1):
            y, x = y + dy, x + dx
            if x == 0:
                return desert.out
            desert.scatter(y, x, dy, dx, mask)
        mask = list(zip(*mask))[::-1]


print(main())
