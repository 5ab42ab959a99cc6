"""One state, a filmstrip, two runs compared, or a player.

In place of a run, each takes a state, a grid or Layers, or a list or dict of them.
`first=1` numbers the rows and columns from 1, as a statement does.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.axes import Axes

from shark.grid import Cell
from sharkkit.core import InputError, Limit, Run, progress, state_number, tr, tr_later
from sharkkit.draw.board import trim
from sharkkit.draw.grids import Layers
from sharkkit.draw.picture import Picture, drawn
from sharkkit.draw.player import Player
from sharkkit.draw.plots import share_scale
from sharkkit.draw.scenes import Camera, first_difference
from sharkkit.draw.text import NO_BREAK

MOST_FRAMES = 250  # a longer range is sampled
SAMPLED_FRAMES = 50
MOST_PANELS = 30
PANELS = Limit(tr_later("the number of panels"), 1, MOST_PANELS)


def show(
    run: object,
    number: int = -1,
    *,
    move: int | None = None,
    centre: Cell | None = None,
    title: str = "",
    ax: Axes | None = None,
    first: int = 0,
    **layers: Any,
) -> Picture | Axes:
    """One state, by default the last. A big grid shows a window around the action or `centre`.

    A grid also takes the keywords of Layers: ids, things, outlines, paths and arrows.
    """
    camera = Camera(Layers(run, **layers) if layers else run, centre=centre, first=first)
    if move is not None:
        number = camera.move(move, instead_of=None if number == -1 else number)[-1]
    (board,) = camera.boards(*camera.states([state_number(number, camera.count)]))
    if ax is not None:
        board.title = title or board.title
    return drawn(board, title=title, ax=ax)


def filmstrip(
    run: object,
    numbers: Iterable[int] | None = None,
    *,
    move: int | None = None,
    title: str = "",
    centre: Cell | None = None,
    first: int = 0,
) -> Picture:
    """Several states side by side. By default all of them, or nine of a long run."""
    camera = Camera(run, centre=centre, first=first)
    if move is not None:
        numbers = camera.move(move, instead_of=numbers)
    elif numbers is None:
        numbers = range(camera.count) if camera.count <= 12 else _evenly(range(camera.count), 9)
    elif not isinstance(numbers, Iterable):
        fault = tr_later("give the states' numbers as a list, such as [0, {given!r:.20}]")
        raise InputError(fault, given=numbers)
    chosen = sorted({state_number(number, camera.count) for number in numbers})
    PANELS.check(len(chosen), "filmstrip")
    return Picture(*trim([camera.boards(state)[0] for state in camera.states(chosen)]), title=title)


def compare(
    run: object,
    other: object,
    number: int | None = None,
    *,
    move: int | None = None,
    names: Sequence[str] | None = None,
    centre: Cell | None = None,
    first: int = 0,
) -> Picture:
    """Two runs side by side: at a state, or by default where they first differ."""
    camera, title = Camera(run, other, centre=centre, first=first, names=names), ""
    if move is not None:
        number = camera.move(move, instead_of=number)[-1]
    elif number is None:
        number = first_difference(*camera.runs)
        if camera.count == 1:
            title = tr("The two are the same") if number is None else tr("Where the two differ")
        elif number is None:
            title = tr("The two runs never differ")
        else:
            title = tr("Where the two runs first differ")
    number = state_number(-1 if number is None else number, camera.count)
    if isinstance(run, Run) and isinstance(other, Run):
        answers = ", ".join(map(_named_answer, camera.names, [run, other]))
        title += "\n" + tr("Final answers: {answers}", answers=answers)
    return Picture(*trim(camera.boards(*camera.states([number]))), title=title)


def play(
    run: object,
    other: object = None,
    *,
    start: int | None = None,
    stop: int | None = None,
    move: int | None = None,
    names: Sequence[str] | None = None,
    centre: Cell | None = None,
    first: int = 0,
) -> Player:
    """A player for states `start` to `stop` inclusive. Two runs open where they first differ."""
    runs = [run] if other is None else [run, other]
    camera = Camera(*runs, centre=centre, first=first, names=names)
    parting = None if other is None else first_difference(*camera.runs)
    if move is not None:
        span = camera.move(move, instead_of=stop if start is None else start)
    elif parting is not None and start is None and stop is None and camera.count > MOST_FRAMES:
        span = range(camera.count)[max(parting - 5, 0) :][:SAMPLED_FRAMES]
    else:
        span = _span(start, stop, camera.count)

    remarks, numbers = [], list(span[:MOST_FRAMES])
    if other is not None and parting is None:
        remarks.append(tr("The two runs never differ."))
    elif parting is not None and len(span) < camera.count:
        part = tr_later(
            "These are states {first:,} to {last:,} of {count:,}; start= and stop= choose others."
            " The first difference is in state {parting:,}."
        )
        remarks.append(tr(part, first=span[0], last=span[-1], count=camera.count, parting=parting))
    if isinstance(run, list) and camera.count > 1 and all(grid is run[0] for grid in run):
        remarks.append(tr("Every entry is the same list. Append a copy: [row[:] for row in grid]."))
    if sampled := len(span) > MOST_FRAMES:
        overview = tr_later(
            "Overview: {shown} evenly spaced frames of {count:,}. To see all, ask for a range of up"
            " to {most}, as in start={start}, stop={stop}."
        )
        counts = {"shown": SAMPLED_FRAMES, "count": len(span), "most": MOST_FRAMES}
        remarks.append(tr(overview, start=span[0], stop=span[0] + 30, **counts))
        numbers = _evenly(span, SAMPLED_FRAMES)
        if parting is not None and parting in span:
            numbers = sorted({*numbers, parting})

    whole_grid = sampled and camera.needs_overview and other is None and centre is None
    panels: list[list[Any]] = []
    captions = []
    for number, states in zip(progress(numbers, tr("frames")), camera.states(numbers)):
        panels.append([camera.overview(states[0])] if whole_grid else camera.boards(states))
        lines = [f"{name}: {state.caption}" for name, state in zip(camera.names, states)]
        if number == parting:
            lines.append(tr("This is where the two runs first differ."))
        captions.append("\n".join(lines) or states[0].caption)
    if whole_grid:
        share_scale([heat_map for (heat_map,) in panels])
    else:
        trim([board for boards in panels for board in boards])
    opening = numbers.index(parting) if parting is not None and parting in numbers else 0
    return Player(panels, captions, opening, " ".join(remarks))


def _named_answer(name: str, run: Run[Any]) -> str:
    answer = f"{run.answer:,}" if isinstance(run.answer, int) else str(run.answer)
    return name + f" {answer}".replace(" ", NO_BREAK)


def _evenly(numbers: range, count: int) -> list[int]:
    """`count` of the numbers, from the first to the last."""
    return [numbers[index * (len(numbers) - 1) // (count - 1)] for index in range(count)]


def _span(start: int | None, stop: int | None, count: int) -> range:
    first = state_number(start or 0, count)
    last = state_number(-1 if stop is None else stop, count)
    if first > last:
        raise InputError("start ({first}) comes after stop ({last})", first=first, last=last)
    return range(first, last + 1)
