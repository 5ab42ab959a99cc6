# Objects that count from 1 and move themselves, and a dict of the cells in use.
from collections import defaultdict

DR = (-1, -1, 0, 1, 1, 1, 0, -1)
DC = (0, 1, 1, 1, 0, -1, -1, -1)


class Ball:
    def __init__(self, r, c, m, s, d):
        self.r, self.c, self.m, self.s, self.d = r, c, m, s, d

    def move(self):
        self.r = (self.r - 1 + DR[self.d] * self.s) % n + 1
        self.c = (self.c - 1 + DC[self.d] * self.s) % n + 1


def divide(balls):
    cells = defaultdict(list)
    for ball in balls:
        cells[ball.r, ball.c].append(ball)
    result = []
    for (r, c), group in cells.items():
        mass = sum(ball.m for ball in group) // 5
        if len(group) == 1:
            result += group
        elif mass > 0:
            speed = sum(ball.s for ball in group) // len(group)
            mixed = any(ball.d % 2 != group[0].d % 2 for ball in group)
            result += [Ball(r, c, mass, speed, 2 * i + mixed) for i in range(4)]
    return result


n, m, k = map(int, input().split())
balls = [Ball(*map(int, input().split())) for _ in range(m)]
for _ in range(k):
    for ball in balls:
        ball.move()
    #@ move sum(b.m for b in balls if (b.r - 1, b.c - 1) == (r_, c_))
    balls = divide(balls)
    #@ merge sum(b.m for b in balls if (b.r - 1, b.c - 1) == (r_, c_))
print(sum(ball.m for ball in balls))
