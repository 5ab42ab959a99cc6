"""Any run of any spell: one state, a filmstrip, two runs compared, or a player."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from shark.display.board import WINDOW, Panel, trimmed
from shark.display.picture import Picture
from shark.display.player import Frame, Player
from shark.grid import Cell
from shark.kit.limits import InputError, Limit
from shark.kit.progress import progress
from shark.kit.runs import Run

MOST_FRAMES = 250  # a longer range is sampled
SAMPLED_FRAMES = 50
MOST_PANELS = 30
NAMES = ("standard", "changed")


def show(run: Run[Any], number: int = -1, *, centre: Cell | None = None) -> Picture:
    """One state, by default the last. A big grid shows a window around the action or `centre`."""
    return filmstrip(run, [number], centre=centre)


def filmstrip(
    run: Run[Any],
    numbers: Iterable[int] | None = None,
    *,
    title: str = "",
    centre: Cell | None = None,
) -> Picture:
    """Several states side by side. By default all of them, or nine of a long run."""
    if numbers is None:
        numbers = range(len(run)) if len(run) <= 12 else evenly(range(len(run)), 9)
    chosen = sorted({_number(number, len(run)) for number in numbers})
    Limit("the number of panels", 1, MOST_PANELS).check(len(chosen), "filmstrip")
    return Picture(*(run.draw(s, centre or s.cell) for s in run.states(chosen)), title=title)


def compare(
    run: Run[Any], other: Run[Any], number: int | None = None, *, names: Sequence[str] = NAMES
) -> Picture:
    """Two runs side by side: at a state, or by default where they first differ."""
    runs = _alike(run, other)
    title = ""
    if number is None:
        number = run.first_difference(other)
        title = "The two runs never differ" if number is None else "Where the two runs first differ"
    number = _number(-1 if number is None else number, max(map(len, runs)))
    states = next(_together(runs, [number]))
    answers = ", ".join(f"{name} {each.answer:,}" for name, each in zip(names, runs))
    title = f"{title}\nFinal answers: {answers}"
    return Picture(*trimmed(_panels(runs, states, names, states[0].cell)), title=title)


def play(
    run: Run[Any],
    other: Run[Any] | None = None,
    *,
    start: int | None = None,
    stop: int | None = None,
    names: Sequence[str] = NAMES,
    centre: Cell | None = None,
) -> Player:
    """A player for states `start` to `stop` inclusive. Two runs open where they first differ."""
    runs = _alike(run) if other is None else _alike(run, other)
    count = max(map(len, runs))
    first, last = _number(start or 0, count), _number(-1 if stop is None else stop, count)
    if first > last:
        raise InputError(f"start ({first}) comes after stop ({last})")
    numbers: Sequence[int] = range(first, last + 1)
    parting = None if other is None else run.first_difference(other)
    remark = "The two runs never differ." if other is not None and parting is None else ""
    sampled = len(numbers) > MOST_FRAMES
    if sampled:
        remark += (
            f" Overview: {SAMPLED_FRAMES} evenly spaced frames of {len(numbers):,}. To see all,"
            f" ask for a range of up to {MOST_FRAMES}, as in start={first}, stop={first + 30}."
        )
        extra = [parting] if parting is not None and parting in numbers else []
        numbers = sorted({*evenly(numbers, SAMPLED_FRAMES), *extra})
    overview = sampled and run.n > WINDOW and centre is None
    views = []
    for number, states in zip(progress(numbers, "frames"), _together(runs, numbers)):
        panels = _panels(runs, states, names, None if overview else centre or states[0].cell)
        captions = [state.caption for state in states]
        if other is not None:
            captions = [f"{name}: {caption}" for name, caption in zip(names, captions)]
            captions += ["This is where the two runs first differ."] * (number == parting)
        views.append((panels, "\n".join(captions)))
    legend = sorted(set().union(*(panel.legend for panels, _ in views for panel in panels)))
    frames = [Frame.of(Picture(*panels, legend=legend, sharpness=1), c) for panels, c in views]
    opening = numbers.index(parting) if parting is not None and parting in numbers else 0
    return Player(frames, opening, remark.strip())


def evenly(numbers: Sequence[int], count: int) -> list[int]:
    """`count` of the numbers, from the first to the last."""
    return [numbers[index * (len(numbers) - 1) // (count - 1)] for index in range(count)]


def _number(number: int, count: int) -> int:
    if isinstance(number, int) and -count <= number < 0:
        return number + count
    return Limit("the state's number", 0, count - 1).check(number, "in this run")


def _alike(*runs: Run[Any]) -> Sequence[Run[Any]]:
    if not all(isinstance(run, Run) for run in runs):
        raise InputError("expected a run, such as tornado.run(grid) or rain.run(grid, moves)")
    if len({(type(run).draw, run.n) for run in runs}) > 1:
        raise InputError("two runs can stand side by side only if they share a spell and a size")
    return runs


def _together(runs: Sequence[Run[Any]], numbers: Sequence[int]) -> Iterator[tuple[Any, ...]]:
    """The states of all the runs, in step. A run that has ended stays at its last state."""
    return zip(*(run.states([min(number, len(run) - 1) for number in numbers]) for run in runs))


def _panels(
    runs: Sequence[Run[Any]], states: Sequence[Any], names: Sequence[str], centre: Cell | None
) -> list[Panel]:
    if len(runs) == 1:
        return [runs[0].draw(states[0], centre)]
    panels = [
        run.draw(mine, centre, theirs) for run, mine, theirs in zip(runs, states, states[::-1])
    ]
    for name, panel in zip(names, panels):
        panel.title = f"{name.upper()}\n{panel.title}"
    return panels
