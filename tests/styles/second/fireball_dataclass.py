import sys
from collections import defaultdict
from dataclasses import dataclass

DY = (-1, -1, 0, 1, 1, 1, 0, -1)
DX = (0, 1, 1, 1, 0, -1, -1, -1)


@dataclass
class Ball:
    y: int
    x: int
    mass: int
    speed: int
    heading: int

    def fly(self, n):
        self.y = (self.y - 1 + DY[self.heading] * self.speed) % n + 1
        self.x = (self.x - 1 + DX[self.heading] * self.speed) % n + 1


def split(group):
    if len(group) == 1:
        return group
    mass = sum(b.mass for b in group) // 5
    if not mass:
        return []
    speed = sum(b.speed for b in group) // len(group)
    start = len({b.heading % 2 for b in group}) - 1
    return [Ball(group[0].y, group[0].x, mass, speed, h) for h in range(start, 8, 2)]


def main():
    data = list(map(int, sys.stdin.read().split()))
    n, m, k = data[:3]
    balls = [Ball(*data[3 + 5 * i:8 + 5 * i]) for i in range(m)]
    for _ in range(k):
        landed = defaultdict(list)
        for ball in balls:
            ball.fly(n)
            landed[ball.y, ball.x].append(ball)
        #@ move sum(b.mass for b in landed.get((r_ + 1, c_ + 1), ()))
        balls = [piece for group in landed.values() for piece in split(group)]
        #@ merge sum(b.mass for b in balls if (b.y, b.x) == (r_ + 1, c_ + 1))
    print(sum(b.mass for b in balls))


main()
