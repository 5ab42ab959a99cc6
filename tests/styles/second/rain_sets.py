from itertools import product

ARROWS = {1: (0, -1), 2: (-1, -1), 3: (-1, 0), 4: (-1, 1),
          5: (0, 1), 6: (1, 1), 7: (1, 0), 8: (1, -1)}


def read_ints():
    return [int(tok) for tok in input().split()]


def drift(clouds, size, arrow, dist):
    dr, dc = ARROWS[arrow]
    return {((r + dr * dist) % size, (c + dc * dist) % size) for r, c in clouds}


def wet_corners(basket, r, c):
    return sum(basket.get((r + a, c + b), 0) > 0 for a, b in product((-1, 1), repeat=2))


def solve():
    size, moves = read_ints()
    basket = {}
    for r in range(size):
        for c, water in enumerate(read_ints()):
            basket[r, c] = water
    clouds = set(product((size - 2, size - 1), (0, 1)))

    for _ in range(moves):
        rained = drift(clouds, size, *read_ints())
        for pos in rained:
            basket[pos] += 1
        #@ rain basket[r_, c_]

        bonus = {pos: wet_corners(basket, *pos) for pos in rained}
        for pos, extra in bonus.items():
            basket[pos] += extra
        #@ copy basket[r_, c_]

        clouds = {pos for pos, water in basket.items() if water >= 2} - rained
        for pos in clouds:
            basket[pos] -= 2
        #@ form basket[r_, c_]

    return sum(basket.values())


if __name__ == "__main__":
    print(solve())
