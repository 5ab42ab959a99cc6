"""The duplicate's known mistakes. Each is the true rule book with a phase replaced."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from shark.duplicate import plain
from shark.duplicate.kit.runs import DuplicateRun
from shark.duplicate.plain import DC, DR, Counts, Fish, Rows, per_cell
from shark.duplicate.rules import N, Rules, World, best_path, choices, phases
from shark.grid import Cell, inside
from shark.kit.judge.problem import Mistake

Path = list[Cell]


def move_badly(fish: Counts, shark: Cell, smell: Rows, turn: int = -1, stuck: str = "") -> Counts:
    """`turn` is added to d at each try. A fish that is stuck may "vanish" or stay "turned"."""
    moved: Counts = {}
    for (row, col, d), count in fish.items():
        tries = [(d - 1 + turn * n) % 8 + 1 for n in range(8)]
        key: Fish = row, col, tries[-1] if stuck == "turned" else d
        for new_d in tries:
            r, c = row + DR[new_d], col + DC[new_d]
            if inside((r, c), N) and (r, c) != shark and not smell[r][c]:
                key = r, c, new_d
                break
        if stuck != "vanish" or key[:2] != (row, col):
            moved[key] = moved.get(key, 0) + count
    return moved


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


class Remembering:
    """For the mistakes in which phase 5 uses something that phase 3 left behind."""

    def eat(self, fish: Counts, smell: Rows, path: Path) -> tuple[Counts, Rows]:
        self.moved = fish
        return plain.eat(fish, smell, path)

    def add_moved_fish(self, fish: Counts, copies: Counts) -> Counts:
        return plain.add_copies(fish, self.moved)

    def add_and_revive(self, fish: Counts, copies: Counts) -> Counts:
        landed = per_cell(copies)
        revived = {(r, c, d): count for (r, c, d), count in self.moved.items() if landed[r][c]}
        return plain.add_copies(fish | revived, copies)


class RememberingRun(DuplicateRun):
    def __init__(self, add_copies: Callable[..., Counts], *case: Any) -> None:
        super().__init__(*case)
        self._add_copies = add_copies

    def _phases(self) -> Iterator[tuple[int, str, World]]:
        memory = Remembering()
        rules = Rules(eat=memory.eat, add_copies=partial(self._add_copies, memory))
        return phases(self.fish, self.rounds, self.shark, rules)


class WrongRun(DuplicateRun):
    """Our own wrong rules need no guard, which would take most of the time."""

    def __init__(self, rules: Rules, *case: Any) -> None:
        super().__init__(*case)
        self.rules = self._rules = rules


def replaced(**rules: Any) -> partial[WrongRun]:
    return partial(WrongRun, Rules(**rules))


def mistake(id: str, explanation: str, *variants: partial[Any]) -> Mistake:
    return Mistake(id, "14_duplicate", explanation, variants)


MISTAKES = [
    mistake(
        "start-cell-counted",
        "The fish under the shark count for every path or for none, so a step back gains nothing. "
        "They count just when step two returns there: do not mark the start as visited.",
        replaced(best_path=path_blind_to_start),
    ),
    mistake(
        "revisit-counted-twice",
        "A path that enters a cell twice counts its fish twice. "
        "They are eaten on the first visit, so count each cell of a path once.",
        replaced(best_path=path_counting_twice),
    ),
    mistake(
        "shark-never-revisits",
        "The shark may not enter a cell that it has already entered. "
        "Up, down, up is a legal path: a visit stops the second count, not the second step.",
        replaced(best_path=path_of_three_cells),
        replaced(best_path=path_of_new_cells),
    ),
    mistake(
        "hungry-shark-stays",
        "When no path eats anything, none is chosen. "
        "The shark still takes the first path, so start the best score at -1, not at 0.",
        replaced(best_path=path_only_if_fed),
    ),
    mistake(
        "ties-go-to-last",
        "Of the paths that eat equally many, the last one wins. "
        "Try up, left, down, right in that order, and replace the best only on >, not on >=.",
        replaced(best_path=last_best_path),
    ),
    mistake(
        "fish-turn-clockwise",
        "A blocked fish turns clockwise, as when d goes up by 1. "
        "It turns anticlockwise: d goes down by 1, and 1 becomes 8.",
        replaced(move_fish=partial(move_badly, turn=1)),
    ),
    mistake(
        "stuck-fish-vanish",
        "A fish that is blocked in all eight directions is lost. "
        "It stays where it is, so it must be written to the new grid too.",
        replaced(move_fish=partial(move_badly, stuck="vanish")),
    ),
    mistake(
        "stuck-fish-turned",
        "A fish that cannot move is left facing the last way that it tried. "
        "It keeps the direction that it had before the move.",
        replaced(move_fish=partial(move_badly, stuck="turned")),
    ),
    mistake(
        "smell-on-whole-path",
        "Every cell of the shark's path gets a smell. Only a cell where it ate a fish gets one.",
        replaced(eat=eat_and_mark_path),
    ),
    mistake(
        "smell-fades-early",
        "A smell blocks fish for one round, as when a timer of 2 counts down in its own round. "
        "It must block them for the next two rounds: start the timer at 3.",
        replaced(eat=partial(eat_with_timer, 2)),
    ),
    mistake(
        "smell-not-renewed",
        "Eating on a cell that already smells leaves the old timer running. "
        "Each meal makes a new smell, so set the timer afresh.",
        replaced(eat=eat_without_renewing),
    ),
    mistake(
        "copies-alias-originals",
        "The copies share their lists with the fish, so they move with them. "
        "They appear where the fish were before the move: make a real copy in phase 1.",
        partial(RememberingRun, Remembering.add_moved_fish),
        replaced(add_copies=lambda fish, copies: plain.add_copies(fish, fish)),
    ),
    mistake(
        "eaten-fish-linger",
        "Eaten fish come back when a copy lands on their cell, as if only their count was cleared. "
        "Clear the cell's list too, or keep nothing but counts.",
        partial(RememberingRun, Remembering.add_and_revive),
    ),
]
