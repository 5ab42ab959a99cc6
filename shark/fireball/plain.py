"""The fireball (BOJ 20056) as you would write it in the exam: lists, loops and no imports.

The lesson shows these functions, and the exercises are checked against them.
"""

Ball = tuple[int, int, int, int, int]  # (r, c, m, s, d): row, column, mass, speed, direction

DR = [-1, -1, 0, 1, 1, 1, 0, -1]  # d from 0 to 7: ↑ ↗ → ↘ ↓ ↙ ← ↖
DC = [0, 1, 1, 1, 0, -1, -1, -1]


def move(balls: list[Ball], n: int) -> list[Ball]:
    """Phase 1. Read the old list and write a new one, so that each fireball moves once."""
    moved = []
    for r, c, m, s, d in balls:
        moved.append(((r + DR[d] * s) % n, (c + DC[d] * s) % n, m, s, d))
    return moved


def group(balls: list[Ball]) -> dict[tuple[int, int], list[Ball]]:
    """For each cell that has any fireballs, the list of them."""
    cells = {}
    for ball in balls:
        cell = ball[0], ball[1]
        if cell not in cells:
            cells[cell] = [ball]
        else:
            cells[cell].append(ball)
    return cells


def split(crowd: list[Ball]) -> list[Ball]:
    """The four pieces that replace the two or more fireballs of one cell."""
    mass = speed = odd = 0
    for _, _, m, s, d in crowd:
        mass += m
        speed += s
        odd += d % 2
    r, c = crowd[0][:2]
    alike = odd == 0 or odd == len(crowd)  # all even, or all odd
    directions = [0, 2, 4, 6] if alike else [1, 3, 5, 7]
    return [(r, c, mass // 5, speed // len(crowd), d) for d in directions]


def collide(balls: list[Ball]) -> list[Ball]:
    """Phase 2. A crowd becomes four pieces. A fireball that is alone stays as it is."""
    after = []
    for here in group(balls).values():
        if len(here) == 1:
            after += here
        else:
            after += split(here)
    return after


def solve(n: int, fireballs: list[Ball], k: int) -> int:
    """The total mass after k turns. The fireballs are as in the input, counted from 1."""
    balls = [(r - 1, c - 1, m, s, d) for r, c, m, s, d in fireballs]
    for _ in range(k):
        balls = move(balls, n)
        balls = collide(balls)
        balls = [ball for ball in balls if ball[2] > 0]  # phase 3: no mass, no fireball
    return sum(ball[2] for ball in balls)
