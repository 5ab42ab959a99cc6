"""The duplicate's exercises. Together they make the solution in plain.py."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random

from shark.duplicate import plain
from shark.duplicate.plain import Counts, Fish, Rows
from shark.duplicate.problem import random_input
from shark.duplicate.rules import N, Rules
from shark.grid import Cell
from sharkkit.draw.board import Board
from sharkkit.practice.whole_solution import WholeSolution
from sharkkit.spells.duplicate.marking import MARKING
from sharkkit.spells.duplicate.runs import CELLS, sea, spelled
from sharkkit.translation import tr_later

__all__ = ["best_path", "eat", "move_fish", "paths", "solve", "swim"]

WATCHED = [  # the later ones have a hungry shark, a stuck fish and a renewed smell
    ([(3, 3, 2), (2, 2, 2), (4, 3, 7), (3, 4, 8), (1, 1, 6)], 3, (2, 3)),
    ([(4, 2, 1)], 2, (3, 4)),
    ([(4, 3, 5), (3, 3, 2), (4, 3, 1)], 4, (4, 3)),
]
solve = WholeSolution(plain.solve, MARKING)
part = solve.parts(WATCHED, [random_input(10, 6, seed=1)])


def _smell(cells: list[Cell], timer: int = 1) -> Rows:
    return [[timer if (row, col) in cells else 0 for col in range(N)] for row in range(N)]


def _seas() -> Iterator[tuple[Counts, Cell, Rows]]:
    """Fish, the shark and the smell, with the fewest fish first."""
    random = Random(0)
    for groups, smelly, _ in product([1, 2, 4, 8], [0, 3, 12], range(4)):
        places = random.choices(CELLS, k=groups)
        fish = {(r, c, random.randint(1, 8)): random.randint(1, 3) for r, c in places}
        yield fish, random.choice(CELLS), _smell(random.sample(CELLS, smelly), random.randint(1, 2))


def _swims() -> Iterator[tuple[int, int, int, Cell, Rows]]:
    for (row, col), d in product([(1, 1), (0, 0), (3, 3)], range(1, 9)):
        yield row, col, d, (2, 2), _smell([])
    for timer, d in product([1, 2], range(1, 9)):
        yield 1, 1, d, (1, 1), _smell([(1, 1), (0, 1), (1, 0)], timer)
        yield 0, 3, d, (1, 2), _smell([(0, 2), (1, 3)], timer)  # stuck
        yield 0, 3, d, (1, 2), _smell([(0, 2)], timer)  # one way out, which may be the last try


def _move_each(mine: Callable[..., Fish], fish: Counts, shark: Cell, smell: Rows) -> Counts:
    moved: Counts = {}
    for key, count in fish.items():
        moved = plain.add_copies(moved, {mine(*key, shark, smell): count})
    return moved


swim = part(
    plain.swim,
    _swims(),
    wants=tr_later("It should give (row, col, d)."),
    keeps="smell",
    draw=lambda new, r, c, d, shark, smell: sea("", {new: 1}, shark, smell, [(r, c), new[:2]]),
    plug=lambda mine: Rules(move_fish=partial(_move_each, mine)),
)

move_fish = part(
    plain.move_fish,
    [({(0, 0, 7): 2, (0, 0, 1): 3}, (3, 3), _smell([])), *_seas()],  # the first two end up alike
    wants=tr_later("It should give a dict {(row, col, d): count}."),
    sort=lambda fish: dict(sorted(fish.items())),
    keeps="smell",
    draw=lambda moved, fish, shark, smell: sea("", moved, shark, smell),
    plug=lambda mine: Rules(move_fish=mine),
)


def _draw_paths(found: list[list[Cell]], start: Cell, steps: int) -> Board:
    words = {divmod(i, 8): spelled(start, path) for i, path in enumerate(found[:64])}
    return Board("", range(len(words) // 8 + 1), range(8), words, first=None)


paths = part(
    plain.paths,
    [(start, steps) for steps in (1, 2, 3, 0) for start in [(1, 1), (0, 0), (3, 2), (2, 3)]],
    wants=tr_later("It should give a list of paths, each a list of (row, col) cells."),
    draw=_draw_paths,
)


def _choices() -> Iterator[tuple[Counts, Cell]]:
    yield {(0, 3, 1): 1}, (0, 0)  # one best path
    yield {(3, 3, 1): 1}, (0, 0)  # nothing in reach
    yield {(1, 1, 1): 1}, (1, 1)  # a step back
    yield {(1, 2, 1): 2, (3, 0, 1): 3}, (2, 2)  # 2 counted twice would beat 3
    yield {(1, 2, 1): 2, (1, 2, 5): 2, (3, 0, 1): 3}, (2, 2)  # two groups on one cell
    yield from ((fish, shark) for fish, shark, _ in _seas())


best_path = part(
    plain.best_path,
    _choices(),
    keeps="fish",
    draw=lambda path, fish, at: sea(spelled(at, path[:8]), fish, at, route=[at, *path[:8]]),
    plug=lambda mine: Rules(best_path=mine),
)


eat = part(
    plain.eat,
    [(fish, smell, plain.best_path(fish, shark)) for fish, shark, smell in _seas()],
    wants=tr_later("It should give a pair: a dict {(row, col, d): count}, and a 4×4 grid."),
    sort=lambda result: (dict(sorted(result[0].items())), result[1]),
    keeps="path",
    draw=lambda after, fish, smell, path: sea("", after[0], path[-1], after[1], path),
    plug=lambda mine: Rules(eat=mine),
)
