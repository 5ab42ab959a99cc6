"""A fault, in sentences."""

from collections.abc import Iterator, Mapping, Sequence

from shark.grid import Cell, Grid, cells
from sharkkit.judge.follow.faults import Fault
from sharkkit.judge.follow.first_wrong import number
from sharkkit.judge.follow.guide import Guide, Stage
from sharkkit.judge.follow.holders import Holder
from sharkkit.translation import tr, tr_later

MOST_CELLS_TOLD = 3
WHERE = {  # in one phase, and in several
    "wrong": (
        tr_later("{name} goes wrong in {last}."),
        tr_later("{name} goes wrong somewhere from {first} to {last}."),
    ),
    "crash": (
        tr_later("The program crashes before it finishes {last}."),
        tr_later("The program crashes somewhere from {first} to {last}."),
    ),
    "limit": (
        tr_later("The program is stuck in a loop before it finishes {last}."),
        tr_later("The program is stuck in a loop somewhere from {first} to {last}."),
    ),
}
UNSTARTED = {
    "crash": tr_later("The program crashes before any turn is seen to change its grid."),
    "limit": tr_later("The program is stuck in a loop before any turn is seen to change its grid."),
}
AFTERWARDS = {
    "wrong": tr_later("Then it changes in a turn that should leave it as it is."),
    "crash": tr_later("The program crashes after that."),
    "limit": tr_later("The program is stuck in a loop after that."),
    "stops": tr_later("Then its loop ends, and {last} never comes."),
    "overruns": tr_later("Then it changes again. Does your loop stop too late?"),
}


def sentences(fault: Fault, guide: Guide, end: str, ending: str) -> Iterator[str]:
    """`end` is how the run ended, and `ending` is what to say if only the answer is wrong."""
    course, right, shown = fault.course, fault.right, fault.shown
    done, first, last = course.stages[right.stage], fault.stages[0], fault.stages[-1]
    if done is course.stages[-1]:
        yield tr("{name} is still right at the end.", name=_name(right.holder))
    elif done.state.move:
        yield tr("{name} is still right after {stage}.", name=_name(right.holder), stage=done.name)
    elif right.holder.name:
        yield tr("{name} is right at the start.", name=_name(right.holder))
    kind = end if fault.kind == "halts" else fault.kind
    if kind == "answer":
        yield ending
    elif kind in WHERE and last is not done:
        where = WHERE[kind][first.name != last.name]
        yield tr(where, name=_name((shown or right).holder), first=first.name, last=last.name)
    else:
        yield tr(AFTERWARDS[kind], last=last.name)
    if shown:
        phases = {stage.name: stage.state for stage in fault.stages}
        yield from dict.fromkeys(map(guide.story, phases.values()))
        yield legend(last)
        yield from _values(last, shown.value, right.value if len(phases) == 1 else None, guide)


def legend(stage: Stage) -> str:
    return tr(stage.part.words) if stage.part.words else ""


def _name(holder: Holder) -> str:
    return tr("Your `{name}`", name=holder.name) if holder.name else tr("The grid that you print")


def _values(stage: Stage, yours: Grid, before: Grid | None, guide: Guide) -> Iterator[str]:
    """With the grid before a single phase, it tells what that phase should add."""
    if yours.ndim < 2:
        due, got = (
            number(v.item()) if v.ndim == 0 else tuple(v.tolist()) for v in (stage.value, yours)
        )
        yield tr("It should then be {due}. Yours is {got}.", due=due, got=got)
    wrong = cells(stage.wrong(yours)) if yours.ndim == 2 else []
    reasons = (
        guide.reasons(stage.state) if before is not None and stage.part in guide.parts[:1] else {}
    )
    if yours.ndim:
        yield from wrong_cells(wrong, stage.value, as_shown(stage, yours), before, reasons)


def wrong_cells(
    wrong: Sequence[Cell],
    right: Grid,
    yours: Grid,
    before: Grid | None = None,
    reasons: Mapping[Cell, str] | None = None,
) -> Iterator[str]:
    """The first few, and how many there are."""
    for cell in wrong[:MOST_CELLS_TOLD]:
        due, got = number(right[cell]), number(yours[cell])
        if before is not None and reasons and cell in reasons:
            told = tr_later(
                "Cell {cell} should go from {old} to {due} ({reason}). Yours holds {got}."
            )
            yield tr(
                told, cell=cell, old=number(before[cell]), due=due, reason=reasons[cell], got=got
            )
        else:
            yield tr(
                "Cell {cell} should then hold {due}. Yours holds {got}.",
                cell=cell,
                due=due,
                got=got,
            )
    if len(wrong) > MOST_CELLS_TOLD:
        yield tr("In all, {count} cells are wrong.", count=len(wrong))
    yield tr("Cells are (row, column), counted from 0.")


def as_shown(stage: Stage, value: Grid) -> Grid:
    """Flags are 1 and 0, however they are kept."""
    return (value != 0).astype(int) if stage.value.dtype == bool else value
