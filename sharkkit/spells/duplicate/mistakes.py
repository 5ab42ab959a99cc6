"""The duplicate's known mistakes. Each is the true rule book with a phase replaced."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from shark.duplicate import plain
from shark.duplicate.plain import DC, DR, Counts, Fish, Rows, per_cell
from shark.duplicate.rules import N, Rules, best_path, choices
from shark.grid import Cell, inside
from sharkkit.judge.mistakes import Form, Mistake, replacing
from sharkkit.spells.duplicate.drawing import spelled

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


def first_best(fish: Counts, paths: list[Path], cells: Callable[[Path], Any] = set) -> Path:
    """The first of these paths whose `cells` hold the most fish."""
    crowd = per_cell(fish)
    return max(paths, key=lambda path: sum(crowd[row][col] for row, col in cells(path)))


def all_paths(shark: Cell) -> list[Path]:
    return [path for path, _ in choices(shark)]


def path_blind_to_start(fish: Counts, shark: Cell) -> Path:
    return first_best(fish, all_paths(shark), cells=lambda path: set(path) - {shark})


def path_counting_twice(fish: Counts, shark: Cell) -> Path:
    return first_best(fish, all_paths(shark), cells=list)


def path_of_three_cells(fish: Counts, shark: Cell) -> Path:
    return first_best(fish, [path for path in all_paths(shark) if len(set(path)) == 3])


def path_of_new_cells(fish: Counts, shark: Cell) -> Path:
    return first_best(fish, [path for path in all_paths(shark) if len({shark, *path}) == 4])


def path_only_if_fed(fish: Counts, shark: Cell) -> Path:
    path = best_path(fish, shark)
    return path if any((row, col) in path for row, col, _ in fish) else []


def usable(path: Path) -> Path:
    """A program crashes on a path that is missing, or that leaves the grid."""
    if not path or not all(inside(cell, N) for cell in path):
        raise IndexError
    return path


def path_in_order(order: str, fish: Counts, shark: Cell) -> Path:
    return first_best(fish, sorted_paths(order, shark))


@cache
def sorted_paths(order: str, shark: Cell) -> list[Path]:
    return sorted(all_paths(shark), key=lambda p: list(map(order.index, spelled(shark, p).split())))


def last_best_path(fish: Counts, shark: Cell) -> Path:
    return first_best(fish, all_paths(shark)[::-1])


def eat_and_mark_path(fish: Counts, smell: Rows, path: Path) -> tuple[Counts, Rows]:
    fish, smell = plain.eat(fish, smell, path)
    for row, col in path:
        smell[row][col] = 3
    return fish, smell


def eat_with_timer(timer: int, fish: Counts, smell: Rows, path: Path) -> tuple[Counts, Rows]:
    fish, marked = plain.eat(fish, [[0] * N for _ in range(N)], path)
    return fish, [[timer if marked[r][c] else smell[r][c] for c in range(N)] for r in range(N)]


def eat_without_renewing(fish: Counts, smell: Rows, path: Path) -> tuple[Counts, Rows]:
    fish, renewed = plain.eat(fish, smell, path)
    return fish, [[smell[r][c] or renewed[r][c] for c in range(N)] for r in range(N)]


class Memory:
    """For the mistakes in which a phase uses something that an earlier one left behind."""

    def __init__(self) -> None:
        self.moved: Counts = {}
        self.start: Cell = (0, 0)
        self.path: Path = []

    def eat(self, fish: Counts, smell: Rows, path: Path) -> tuple[Counts, Rows]:
        self.moved = fish
        return plain.eat(fish, smell, path)

    def add_moved_fish(self, fish: Counts, copies: Counts) -> Counts:
        return plain.add_copies(fish, self.moved)

    def add_and_revive(self, fish: Counts, copies: Counts) -> Counts:
        landed = per_cell(copies)
        revived = {(r, c, d): count for (r, c, d), count in self.moved.items() if landed[r][c]}
        return plain.add_copies(fish | revived, copies)

    def old_cells_if_hungry(self, fish: Counts, shark: Cell) -> Path:
        self.path = path_only_if_fed(fish, shark) or self.path
        return usable(self.path)

    def old_steps_if_hungry(self, fish: Counts, shark: Cell) -> Path:
        dr, dc = shark[0] - self.start[0], shark[1] - self.start[1]
        self.path = path_only_if_fed(fish, shark) or [(r + dr, c + dc) for r, c in self.path]
        self.start = shark
        return usable(self.path)


def remembering(new_rules: Callable[[Memory], Rules]) -> Form:
    return Form(lambda true: new_rules(Memory()))


mistake = partial(Mistake, lesson="14_duplicate")
MISTAKES = [
    mistake(
        "start-cell-counted",
        "The fish under the shark count for every path or for none, so a step back gains"
        " nothing.\n"
        "They count just when step two returns there: do not mark the start as visited.",
        replacing(best_path=path_blind_to_start),
    ),
    mistake(
        "revisit-counted-twice",
        "A path that enters a cell twice counts its fish twice.\n"
        "They are eaten on the first visit, so count each cell of a path once.",
        replacing(best_path=path_counting_twice),
    ),
    mistake(
        "shark-never-revisits",
        "The shark may not enter a cell that it has already entered.\n"
        "Up, down, up is a legal path: a visit stops the second count, not the second step.",
        replacing(best_path=path_of_three_cells),
        replacing(best_path=path_of_new_cells),
    ),
    mistake(
        "hungry-shark-stays",
        "When no path eats anything, none is chosen: the shark stays, reuses a path or crashes.\n"
        "It must still take the first path, so start the best score at -1, not at 0.",
        replacing(best_path=path_only_if_fed),
        replacing(best_path=lambda fish, shark: usable(path_only_if_fed(fish, shark))),
        remembering(lambda memory: Rules(best_path=memory.old_cells_if_hungry)),
        remembering(lambda memory: Rules(best_path=memory.old_steps_if_hungry)),
    ),
    mistake(
        "ties-go-to-last",
        "Of the paths that eat equally many, the last one wins.\n"
        "Try up, left, down, right in that order, and replace the best only on >, not on >=.",
        replacing(best_path=last_best_path),
    ),
    mistake(
        "steps-in-wrong-order",
        "The shark's steps are tried in another order, so a tie goes to the wrong path.\n"
        "Dictionary order here is up, left, down, right.",
        *(replacing(best_path=partial(path_in_order, order)) for order in ("↑↓←→", "↑→↓←")),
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
        replacing(eat=eat_and_mark_path),
    ),
    mistake(
        "smell-fades-early",
        "A smell blocks fish for one round, as when a timer of 2 counts down in its own round.\n"
        "It must block them for the next two rounds: start the timer at 3.",
        replacing(eat=partial(eat_with_timer, 2)),
    ),
    mistake(
        "smell-fades-late",
        "A smell blocks fish for three rounds, as when a timer of 3 skips its first countdown.\n"
        "It must block them for two: a smell of round 1 is gone before round 4.",
        replacing(eat=partial(eat_with_timer, 4)),
    ),
    mistake(
        "smell-not-renewed",
        "Eating on a cell that already smells leaves the old timer running.\n"
        "Each meal makes a new smell, so set the timer afresh.",
        replacing(eat=eat_without_renewing),
    ),
    mistake(
        "copies-alias-originals",
        "The copies share their lists with the fish, so they move with them.\n"
        "They appear where the fish were before the move: make a real copy in phase 1.",
        remembering(lambda memory: Rules(eat=memory.eat, add_copies=memory.add_moved_fish)),
        replacing(add_copies=lambda fish, copies: plain.add_copies(fish, fish)),
    ),
    mistake(
        "eaten-fish-linger",
        "Eaten fish come back when a copy lands on their cell, as if only their count was"
        " cleared.\n"
        "Clear the cell's list too, or keep nothing but counts.",
        remembering(lambda memory: Rules(eat=memory.eat, add_copies=memory.add_and_revive)),
    ),
]
