"""One state, a filmstrip, two runs compared, or a player.

In place of a run, each takes a state, a grid or Layers, or a list or dict of them.
`first=1` numbers the rows and columns from 1, as a statement does.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.axes import Axes

from shark.grid import Cell
from sharkkit.core import InputError, Limit, Run, progress, state_number, tr, tr_later
from sharkkit.draw import scenes
from sharkkit.draw.board import trim
from sharkkit.draw.layers import Layers
from sharkkit.draw.picture import Picture, drawn
from sharkkit.draw.player import Player, filmed
from sharkkit.draw.plots import share_scale
from sharkkit.draw.scenes import Camera, States, as_states, together
from sharkkit.draw.text import unbroken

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
    run = Layers(run, **layers) if layers else run
    states = as_states(run)
    if move is not None:
        number = _move(states, move, instead_of=None if number == -1 else number)[-1]
    (board,) = Camera([states], centre, first).boards([states[state_number(number, len(states))]])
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
    states = as_states(run)
    if move is not None:
        numbers = _move(states, move, instead_of=numbers)
    elif numbers is None:
        numbers = range(len(states)) if len(states) <= 12 else _evenly(range(len(states)), 9)
    elif not isinstance(numbers, Iterable):
        fault = tr_later("give the states' numbers as a list, such as [0, {given!r:.20}]")
        raise InputError(fault, given=numbers)
    chosen = sorted({state_number(number, len(states)) for number in numbers})
    PANELS.check(len(chosen), "filmstrip")
    camera = Camera([states], centre, first)
    boards = [camera.boards(state)[0] for state in together([states], chosen)]
    trim(boards)
    return Picture(*boards, title=title)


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
    runs, names, title = scenes.side_by_side(run, other), _two(names), ""
    if move is not None:
        number = _move(max(runs, key=len), move, instead_of=number)[-1]
    elif number is None:
        number = scenes.first_difference(*runs)
        if len(runs[0]) == len(runs[1]) == 1:
            title = tr("The two are the same") if number is None else tr("Where the two differ")
        elif number is None:
            title = tr("The two runs never differ")
        else:
            title = tr("Where the two runs first differ")
    number = state_number(-1 if number is None else number, max(map(len, runs)))
    if isinstance(run, Run) and isinstance(other, Run):
        answers = ", ".join(map(_named_answer, names, [run, other]))
        title += "\n" + tr("Final answers: {answers}", answers=answers)
    boards = Camera(runs, centre, first, names).boards(next(together(runs, [number])))
    trim(boards)
    return Picture(*boards, title=title)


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
    runs = [as_states(run)] if other is None else scenes.side_by_side(run, other)
    camera = Camera(runs, centre, first, () if other is None else _two(names))
    parting = None if other is None else scenes.first_difference(*runs)
    longest = max(runs, key=len)
    if move is not None:
        span = _move(longest, move, instead_of=stop if start is None else start)
    elif parting is not None and start is None and stop is None and len(longest) > MOST_FRAMES:
        span = range(len(longest))[max(parting - 5, 0) :][:SAMPLED_FRAMES]
    else:
        span = _span(start, stop, len(longest))

    remarks, numbers = [], list(span[:MOST_FRAMES])
    if other is not None and parting is None:
        remarks.append(tr("The two runs never differ."))
    elif parting is not None and len(span) < len(longest):
        part = tr_later(
            "These are states {first:,} to {last:,} of {count:,}; start= and stop= choose others."
            " The first difference is in state {parting:,}."
        )
        remarks.append(tr(part, first=span[0], last=span[-1], count=len(longest), parting=parting))
    if isinstance(run, list) and len(longest) > 1 and all(grid is run[0] for grid in run):
        remarks.append(tr("Every entry is the same list. Append a copy: [row[:] for row in grid]."))
    if sampled := len(span) > MOST_FRAMES:
        remarks.append(_overview_remark(span))
        numbers = _evenly(span, SAMPLED_FRAMES)
        if parting is not None and parting in span:
            numbers = sorted({*numbers, parting})

    whole_grid = sampled and camera.needs_overview and other is None and centre is None
    panels: list[list[Any]] = []
    captions = []
    for number, states in zip(progress(numbers, tr("frames")), together(runs, numbers)):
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
    return filmed(panels, captions, opening, " ".join(remarks))


def _overview_remark(span: range) -> str:
    remark = tr_later(
        "Overview: {shown} evenly spaced frames of {count:,}. To see all, ask for a range of up to"
        " {most}, as in start={start}, stop={stop}."
    )
    example = {"start": span[0], "stop": span[0] + 30}
    return tr(remark, shown=SAMPLED_FRAMES, count=len(span), most=MOST_FRAMES, **example)


def _named_answer(name: str, run: Run[Any]) -> str:
    answer = f"{run.answer:,}" if isinstance(run.answer, int) else str(run.answer)
    return unbroken(f"{name} {answer}")


def _evenly(numbers: range, count: int) -> list[int]:
    """`count` of the numbers, from the first to the last."""
    return [numbers[index * (len(numbers) - 1) // (count - 1)] for index in range(count)]


def _span(start: int | None, stop: int | None, count: int) -> range:
    first = state_number(start or 0, count)
    last = state_number(-1 if stop is None else stop, count)
    if first > last:
        raise InputError("start ({first}) comes after stop ({last})", first=first, last=last)
    return range(first, last + 1)


def _move(states: States, move: int, instead_of: object) -> range:
    if instead_of is not None:
        raise InputError("give a move, or the states' numbers, but not both")
    if not isinstance(states, Run):
        raise InputError("only a run has moves; for a list, give the states' numbers")
    return states.numbers_of_move(move)


def _two(names: Sequence[str] | None) -> list[str]:
    if names is None:
        return [tr("standard"), tr("variant")]
    if not isinstance(names, list | tuple) or len(names) != 2:
        raise InputError('give two names, as in names=("right", "mine")')
    return [str(name) for name in names]
