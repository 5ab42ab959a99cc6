"""The duplicate (BOJ 23290) as you would write it in the exam: lists, dicts and no imports.

The lesson shows these functions, and the exercises are checked against them.
"""

Cell = tuple[int, int]
Fish = tuple[int, int, int]  # (row, col, d)
Counts = dict[Fish, int]  # how many fish have each cell and direction
Rows = list[list[int]]

DR = [0, 0, -1, -1, -1, 0, 1, 1, 1]  # d from 1 to 8: ← ↖ ↑ ↗ → ↘ ↓ ↙. Index 0 is unused
DC = [0, -1, -1, 0, 1, 1, 1, 0, -1]


def swim(row: int, col: int, d: int, shark: Cell, smell: Rows) -> Fish:
    """The (row, col, d) of one fish after its move."""
    for _ in range(8):
        r, c = row + DR[d], col + DC[d]
        if 0 <= r < 4 and 0 <= c < 4 and (r, c) != shark and smell[r][c] == 0:
            return r, c, d
        d = 8 if d == 1 else d - 1  # 45° anticlockwise
    return row, col, d  # it stays, and eight turns have brought its old direction back


def move_fish(fish: Counts, shark: Cell, smell: Rows) -> Counts:
    """Phase 2. Fish with the same cell and direction move as one. Write to a new dict."""
    moved = {}
    for (row, col, d), count in fish.items():
        new = swim(row, col, d, shark, smell)
        if new not in moved:
            moved[new] = 0
        moved[new] += count  # fish from two cells may end up alike
    return moved


def paths(start: Cell, steps: int) -> list[list[Cell]]:
    """Every path that stays on the grid, in dictionary order. A path leaves out its start."""
    if steps == 0:
        return [[]]  # one path, with no cell in it
    found = []
    for dr, dc in (-1, 0), (0, -1), (1, 0), (0, 1):  # up, left, down, right
        r, c = start[0] + dr, start[1] + dc
        if 0 <= r < 4 and 0 <= c < 4:
            for rest in paths((r, c), steps - 1):
                found.append([(r, c)] + rest)
    return found


def per_cell(fish: Counts) -> Rows:
    """How many fish each cell holds, whichever way they face."""
    crowd = [[0] * 4 for _ in range(4)]
    for (row, col, _), count in fish.items():
        crowd[row][col] += count
    return crowd


def best_path(fish: Counts, shark: Cell) -> list[Cell]:
    """Phase 3, the choice. The first of the paths that eat the most."""
    crowd = per_cell(fish)
    best, most = [], -1  # below 0, so that a path that eats nothing can still win
    for path in paths(shark, 3):
        meal = sum(crowd[row][col] for row, col in set(path))  # each cell once
        if meal > most:  # not >=, so that the first of equals stays
            best, most = path, meal
    return best


def eat(fish: Counts, smell: Rows, path: list[Cell]) -> tuple[Counts, Rows]:
    """Phase 3, the meal. The fish that are left, and the smell."""
    smell = [list(row) for row in smell]  # a copy, to leave the caller's grid alone
    left = {}
    for (row, col, d), count in fish.items():
        if (row, col) in path:
            smell[row][col] = 3  # this round's fade comes next, and leaves 2
        else:
            left[row, col, d] = count
    return left, smell


def fade(smell: Rows) -> Rows:
    """Phase 4. Every smell counts down. At 0 it is gone."""
    return [[max(timer - 1, 0) for timer in row] for row in smell]


def add_copies(fish: Counts, copies: Counts) -> Counts:
    """Phase 5. The copies appear where they were noted, whatever is there now."""
    fish = dict(fish)
    for key, count in copies.items():
        fish[key] = fish.get(key, 0) + count
    return fish


def solve(first_fish: list[Fish], rounds: int, start: Cell) -> int:
    """The number of fish at the end. The cells are as in the input, counted from 1."""
    keys = [(r - 1, c - 1, d) for r, c, d in first_fish]
    fish = {key: keys.count(key) for key in keys}
    shark = start[0] - 1, start[1] - 1
    smell = [[0] * 4 for _ in range(4)]
    for _ in range(rounds):
        copies = dict(fish)  # phase 1
        fish = move_fish(fish, shark, smell)
        path = best_path(fish, shark)
        fish, smell = eat(fish, smell, path)
        shark = path[-1]
        smell = fade(smell)
        fish = add_copies(fish, copies)
    return sum(fish.values())
