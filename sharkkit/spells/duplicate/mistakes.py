"""The duplicate's known mistakes. Each is the true rule book with a phase replaced."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache, partial

from shark.duplicate import plain
from shark.duplicate.plain import DC, DR, Counts, Fish, Rows, per_cell
from shark.duplicate.rules import N, World, best_path
from shark.grid import Cell, inside
from sharkkit.judge.mistakes import Form, Mistake, remembering, replacing
from sharkkit.spells.duplicate.runs import spelled

Path = list[Cell]


def move_badly(fish: Counts, shark: Cell, smell: Rows, turn: int, last_turn: int | None) -> Counts:
    """Each try adds `turn` to d. A stuck fish stays, turned by `last_turn`; None loses it."""
    moved: Counter[Fish] = Counter()
    for (row, col, d), count in fish.items():
        for tries in range(8):
            new_d = (d - 1 + turn * tries) % 8 + 1
            r, c = row + DR[new_d], col + DC[new_d]
            if inside((r, c), N) and (r, c) != shark and not smell[r][c]:
                moved[r, c, new_d] += count
                break
        else:
            if last_turn is not None:
                moved[row, col, (d - 1 + last_turn) % 8 + 1] += count
    return dict(moved)


def move_and_overwrite(fish: Counts, shark: Cell, smell: Rows) -> Counts:
    return {plain.swim(*key, shark, smell): count for key, count in fish.items()}


def overwrite_row_by_row(fish: Counts, shark: Cell, smell: Rows) -> Counts:
    """Which count survives depends on the order, and an array has another than a dict."""
    return move_and_overwrite(dict(sorted(fish.items())), shark, smell)


def choosing(
    counted: Callable[[Cell, Path], Iterable[Cell]] = lambda shark, path: set(path),
    allowed: Callable[[Cell, Path], bool] = lambda shark, path: True,
    order: str = "↑←↓→",
) -> Form:
    """Of the paths allowed, the first in this order whose counted cells hold the most fish."""

    @cache
    def paths(shark: Cell) -> list[Path]:
        found = filter(partial(allowed, shark), plain.paths(shark, 3))
        return sorted(found, key=lambda path: [*map(order.index, spelled(shark, path).split())])

    def choose(fish: Counts, shark: Cell) -> Path:
        crowd = per_cell(fish)
        return max(paths(shark), key=lambda path: sum(crowd[r][c] for r, c in counted(shark, path)))

    return replacing(best_path=choose)


def path_only_if_fed(fish: Counts, shark: Cell, crashes: bool = False) -> Path:
    path = best_path(fish, shark)
    if any((row, col) in path for row, col, _ in fish):
        return path
    if crashes:
        raise IndexError
    return []


def smelling(timer: Callable[[int, bool], int]) -> Form:
    """Each cell of the path gets `timer(its old timer, whether the shark ate there)`."""

    def eat(fish: Counts, smell: Rows, path: Path) -> tuple[Counts, Rows]:
        left, timers = plain.eat(fish, smell, path)
        crowd = per_cell(fish)
        for row, col in path:
            timers[row][col] = timer(smell[row][col], crowd[row][col] > 0)
        return left, timers

    return replacing(eat=eat)


def add_and_revive(after: dict[str, World], fish: Counts, copies: Counts) -> Counts:
    landed = per_cell(copies)
    revived = {(r, c, d): count for (r, c, d), count in after["swim"].fish.items() if landed[r][c]}
    return plain.add_copies(fish | revived, copies)


mistake = partial(Mistake, lesson="14_duplicate")
MISTAKES = [
    mistake(
        "start-cell-counted",
        "The fish under the shark count for every path or for none, so a step back gains"
        " nothing.\nThey count just when step two returns there: do not mark the start as visited.",
        choosing(counted=lambda shark, path: set(path) - {shark}),
    ),
    mistake(
        "revisit-counted-twice",
        "A path that enters a cell twice counts its fish twice.\n"
        "They are eaten on the first visit, so count each cell of a path once.",
        choosing(counted=lambda shark, path: path),
    ),
    mistake(
        "shark-never-revisits",
        "The shark may not enter a cell that it has already entered.\n"
        "Up, down, up is a legal path: a visit stops the second count, not the second step.",
        choosing(allowed=lambda shark, path: len(set(path)) == 3),
        choosing(allowed=lambda shark, path: len({shark, *path}) == 4),
    ),
    mistake(
        "hungry-shark-stays",
        "When no path eats anything, none is chosen: the shark stays, reuses a path or crashes.\n"
        "It must still take the first path, so start the best score at -1, not at 0.",
        replacing(best_path=path_only_if_fed),
        replacing(best_path=partial(path_only_if_fed, crashes=True)),
    ),
    mistake(
        "ties-go-to-last",
        "Of the paths that eat equally many, the last one wins.\n"
        "Try up, left, down, right in that order, and replace the best only on >, not on >=.",
        choosing(order="→↓←↑"),
    ),
    mistake(
        "steps-in-wrong-order",
        "The shark's steps are tried in another order, so a tie goes to the wrong path.\n"
        "Dictionary order here is up, left, down, right.",
        *(choosing(order=order) for order in ("↑↓←→", "↑→↓←")),
    ),
    mistake(
        "fish-turn-clockwise",
        "A blocked fish turns clockwise, as when d goes up by 1.\n"
        "It turns anticlockwise: d goes down by 1, and 1 becomes 8.",
        replacing(move_fish=partial(move_badly, turn=1, last_turn=0)),
    ),
    mistake(
        "stuck-fish-vanish",
        "A fish that is blocked in all eight directions is lost.\n"
        "It stays where it is, so it must be written to the new grid too.",
        replacing(move_fish=partial(move_badly, turn=-1, last_turn=None)),
    ),
    mistake(
        "stuck-fish-turned",
        "A fish that cannot move is left facing the last way that it tried.\n"
        "It keeps the direction that it had before the move.",
        replacing(move_fish=partial(move_badly, turn=-1, last_turn=1)),
    ),
    mistake(
        "counts-overwritten",
        "When two groups of fish reach the same cell and direction, one replaces the other.\n"
        "Add to the new counter with +=, and do not set it with =.",
        replacing(move_fish=move_and_overwrite),
        replacing(move_fish=overwrite_row_by_row),
        replacing(  # the dict lists the copies first
            move_fish=move_and_overwrite,
            add_copies=lambda fish, copies: plain.add_copies(copies, fish),
        ),
    ),
    mistake(
        "smell-on-whole-path",
        "Every cell of the shark's path gets a smell.\nOnly a cell where it ate a fish gets one.",
        smelling(lambda old, ate: 3),
    ),
    mistake(
        "smell-fades-early",
        "A smell blocks fish for one round, as when a timer of 2 counts down in its own round.\n"
        "It must block them for the next two rounds: start the timer at 3.",
        smelling(lambda old, ate: 2 if ate else old),
    ),
    mistake(
        "smell-fades-late",
        "A smell blocks fish for three rounds, as when a timer of 3 skips its first countdown.\n"
        "It must block them for two: a smell of round 1 is gone before round 4.",
        smelling(lambda old, ate: 4 if ate else old),
    ),
    mistake(
        "smell-not-renewed",
        "Eating on a cell that already smells leaves the old timer running.\n"
        "Each meal makes a new smell, so set the timer afresh.",
        smelling(lambda old, ate: 3 if ate and not old else old),
    ),
    mistake(
        "copies-alias-originals",
        "The copies share their lists with the fish, so they move with them.\n"
        "They appear where the fish were before the move: make a real copy in phase 1.",
        remembering(add_copies=lambda after, fish, _: plain.add_copies(fish, after["swim"].fish)),
        replacing(add_copies=lambda fish, copies: plain.add_copies(fish, fish)),
    ),
    mistake(
        "eaten-fish-linger",
        "Eaten fish come back when a copy lands on their cell, as if only their count was"
        " cleared.\nClear the cell's list too, or keep nothing but counts.",
        remembering(add_copies=add_and_revive),
    ),
]
