"""Find the grid in a recording, and the first stage that it gets wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from sharkkit.judge.follow import turns
from sharkkit.judge.follow.finding import Finding, Total
from sharkkit.judge.follow.guide import Stage
from sharkkit.judge.follow.layouts import Layout, layout_of
from sharkkit.judge.follow.matching import Alignment, Match, Snapshot, align, distance, wrong_cells
from sharkkit.judge.follow.recording import Event, Line, Recording

MOST_SNAPSHOTS = 3000


def find(
    recording: Recording, stages: Sequence[Stage], exact_after: int, answer: int | None
) -> Finding | None:
    """None if no variable is clearly the grid, or if its changes cannot be told apart."""
    candidates = [
        align(name, snapshots, stages, exact_after)
        for name, snapshots in grids(recording.events, stages[0])
        if len(snapshots) > 1 or recording.end != "exit"
    ]
    if not candidates or not recording.end:
        return None
    alignment = max(candidates, key=_likelihood)
    ticks = turns.clock(alignment, recording)
    if alignment.complete and recording.end == "exit":
        return _after_right_grid(alignment, recording.events, ticks, answer)
    finding = _wrong_grid(alignment, ticks, recording)
    if finding and finding.kind in ("grid", "stops"):
        number = alignment.stages[finding.stage].number
        others = (each for each in candidates if each is not alignment)
        if any(each.stages[m.stage].number == number for each in others for m in each.matches):
            return None  # another variable has that state right
    return finding


def grids(events: Sequence[Event], start: Stage) -> Iterator[tuple[str, list[Snapshot]]]:
    """Each variable that once holds the input, with the values that it takes from then on."""
    layouts: dict[str, Layout] = {}
    found: dict[str, list[Snapshot]] = defaultdict(list)
    for time, name, line, value in events:
        if name not in layouts and (layout := layout_of(value, start.grid)):
            layouts[name] = layout
        if name in layouts and len(found[name]) < MOST_SNAPSHOTS:
            grid, earlier = layouts[name].grid(value), found[name]
            if grid is not None and not (earlier and (grid == earlier[-1].grid).all()):
                earlier.append(Snapshot(grid, time, line))
    yield from found.items()


def _likelihood(alignment: Alignment) -> tuple[int, int]:
    """The real grid gets furthest, and changes after any scratch copy of it."""
    finished = [m.stage for m in alignment.matches if alignment.ends_turn(m.stage)]
    return alignment.stages[finished[-1]].number, alignment.snapshots[-1].time


def _wrong_grid(alignment: Alignment, ticks: list[int], recording: Recording) -> Finding | None:
    ends = turns.turn_ends(alignment.snapshots, ticks)
    snapshots, stages, matches = alignment.snapshots, alignment.stages, list(alignment.matches)
    # A grid may pass through a right state in the middle of a phase that then spoils it.
    if len(matches) > 1 and _is_spoiled(alignment, matches[-1], ends):
        matches.pop()
    right = matches[-1]
    start = _end_of(alignment, right, ends)
    following = min(right.stage + 1, len(stages) - 1)
    end = next((each for each in ends if each > start), start)
    if recording.end != "exit" and alignment.ends_turn(following):
        # A short run gives a poor clock, which may cut this turn in two.
        halves = [each for each in ends if each >= end][:2]
        end = min(halves, key=lambda each: distance(stages[following], snapshots[each].grid)[0])
    finished = start < end and (end < ends[-1] or snapshots[end].time < max(ticks, default=0))
    if recording.end != "exit" and _is_half_done(stages[right.stage], stages[following], snapshots):
        finished = False
    if right.stage == following or (recording.end != "exit" and not finished):
        lines = [recording.last_line] if recording.last_line else []
        return Finding(recording.end, alignment, right, following, end, lines)
    if end == start:
        return Finding("stops", alignment, right, following, start)
    if not _keeps_time(alignment, matches, ends):
        return None

    rest = [i for i in range(following, len(stages)) if stages[i].turn == stages[following].turn]
    stage, snapshot = rest[-1], end
    if start in ends and not alignment.ends_turn(right.stage):
        snapshot = start  # the rest of this turn changed nothing
    elif len(rest) > 1 and (phases := turns.phase_ends(snapshots, start, end)[: 1 - len(rest)]):
        stage = following
        snapshot = min(phases, key=lambda index: distance(stages[stage], snapshots[index].grid))
    if not distance(stages[stage], snapshots[snapshot].grid)[0]:
        return None
    changes = snapshots[start : snapshot + 1]
    lines = _lines([*changes[1:], *_in_a_copy(changes, recording.events)])
    last_stages = (i for i in range(rest[-1], len(stages)) if alignment.ends_turn(i))
    later = map(Match, last_stages, (each for each in ends if each >= snapshot))
    right = Match(right.stage, start)
    return Finding("grid", alignment, right, stage, snapshot, lines, later=list(later))


def _is_half_done(before: Stage, after: Stage, snapshots: Sequence[Snapshot]) -> bool:
    """Does the run end with every cell as it is in one of these two stages?"""
    grid = snapshots[-1].grid
    return not (wrong_cells(before, grid) & wrong_cells(after, grid)).any()


def _in_a_copy(changes: Sequence[Snapshot], events: Sequence[Event]) -> Iterator[Event]:
    """If a line such as `grid = new` made a change, the work was done earlier, in `new`."""
    for old, new in pairwise(changes):
        between = events[old.time + 1 : new.time]
        copies = {
            e.name for e in between if e.value == events[new.time].value and e.line != new.line
        }
        yield from (e for e in between if e.name in copies and e.value != events[old.time].value)


def _end_of(alignment: Alignment, match: Match, ends: list[int]) -> int:
    """The last snapshot of the turn, or of the phase, in which a stage was matched."""
    end = next(each for each in ends if each >= match.snapshot)
    if alignment.ends_turn(match.stage):
        return end
    start = max(each for each in ends if each < match.snapshot)
    phases = turns.phase_ends(alignment.snapshots, start, end)
    return next(each for each in phases if each >= match.snapshot)


def _is_spoiled(alignment: Alignment, match: Match, ends: list[int]) -> bool:
    grid = alignment.snapshots[_end_of(alignment, match, ends)].grid
    return distance(alignment.stages[match.stage], grid)[0] > 0


def _keeps_time(alignment: Alignment, matches: Sequence[Match], ends: list[int]) -> bool:
    """Do the turns that we found agree with those that are known to be right?"""
    finished = [match for match in matches if alignment.ends_turn(match.stage)]
    if any(_is_spoiled(alignment, match, ends) for match in finished):
        return False
    if len(ends) > 2 or len(finished) > 1:
        return True
    # With no rhythm at all, the changes must be few enough for a single turn.
    room = turns.cells_changed([stage.grid for stage in alignment.stages if stage.turn <= 1])
    return alignment.stages[-1].turn == 1 or len(alignment.snapshots) <= 2 * room


def _after_right_grid(
    alignment: Alignment, events: Sequence[Event], ticks: Sequence[int], answer: int | None
) -> Finding:
    snapshots, last = alignment.snapshots, alignment.matches[-1]
    if alignment.exact and distance(alignment.stages[-1], snapshots[-1].grid)[0]:
        lines = _lines(snapshots[last.snapshot + 1 :])
        return Finding("overruns", alignment, last, last.stage, len(snapshots) - 1, lines)
    histories = defaultdict(list)
    for event in events:
        if isinstance(event.value, int):
            histories[event.name].append(event)
    holders = [each for each in histories.values() if each[-1].value == answer]
    for history in holders:
        if finding := _wrong_total(alignment, history, ticks):
            return finding
    history = max(holders, key=len) if answer and holders else []
    return Finding("total", alignment, last, *last, _lines(history[1:] or history))


def _wrong_total(
    alignment: Alignment, history: Sequence[Event], ticks: Sequence[int]
) -> Finding | None:
    """The first turn after which this variable is not the right running total."""
    snapshots, stages = alignment.snapshots, alignment.stages
    ends = turns.turn_ends(snapshots, ticks)
    if stages[0].total is None or history[0].value or len(history) < stages[-1].turn / 3:
        return None
    since = history[0].time
    for match in alignment.matches[1:]:
        end = _end_of(alignment, match, ends)
        until = history[-1].time
        if end + 1 < len(snapshots):
            between = [t for t in ticks if snapshots[end].time < t < snapshots[end + 1].time]
            if not between or _is_spoiled(alignment, match, ends):
                return None
            until = between[-1]
        past = [event for event in history if event.time <= until] or history[:1]
        if past[-1].value != stages[match.stage].total:
            lines = _lines(event for event in past if event.time > since) or _lines(history[1:])
            total = Total(history[0].name, past[-1].value)
            return Finding("total", alignment, alignment.matches[-1], *match, lines, total)
        since = until
    return None


def _lines(changes: Iterable[Snapshot | Event]) -> list[Line]:
    return sorted({change.line for change in changes if change.line and change.line.number > 0})
