"""Cut a grid's changes into the turns of the program's main loop, and a turn into its phases.

A wrong turn matches no right state, so only the program's own rhythm shows where it ends. Its
clock is the small variables that change about once a turn, such as a position or a direction.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from shark.grid import Grid
from sharkkit.judge.follow.matching import Alignment, Snapshot
from sharkkit.judge.follow.recording import Event, Line, Recording

SMALL = 100  # a clock's values stay below this, and amounts mostly do not


def clock(alignment: Alignment, recording: Recording) -> list[int]:
    """The times at which the clock ticks."""
    times = [snapshot.time for snapshot in alignment.snapshots]
    histories = defaultdict(list)
    for event in recording.events:
        histories[event.name].append(event)
    inside, most = _inside_right_turns(alignment), _most_turns(alignment, recording)
    inner_lines = {e.line for e in recording.events if bisect_left(times, e.time) in inside}
    hands = []
    for history in histories.values():
        changes = [new for old, new in pairwise(history) if old.value != new.value]
        moved = [change.time for change in changes]
        outer = inner_lines.isdisjoint(change.line for change in changes)
        gaps = {bisect_left(times, time) for time in moved} - {0, 1, len(times)}
        early = bisect_left(times, history[0].time) <= 1  # it was there before the first change
        if early and outer and len(gaps) <= most and _is_a_count(history):
            hands.append((len(gaps), moved))
    ticks: list[int] = []
    for _, moved in sorted(hands):  # the slowest first, for as long as the turns are not too many
        more = sorted(ticks + moved)
        if len(turn_ends(alignment.snapshots, more)) - 1 <= most:
            ticks = more
    return ticks


def turn_ends(snapshots: Sequence[Snapshot], ticks: Sequence[int]) -> list[int]:
    """Each turn's last snapshot. A turn begins when a line writes again after a tick."""
    ends = [0]
    written: dict[Line | None, int] = {}  # the snapshot that each line made last
    passed = [bisect_left(ticks, snapshot.time) for snapshot in snapshots]
    for index, snapshot in enumerate(snapshots[1:], 1):
        last = written.get(snapshot.line, 0)
        if last > ends[-1] and passed[last] < passed[index]:
            # The turn may have begun with lines that had nothing to write in the turn before.
            ends.append(max(range(last, index), key=lambda at: passed[at + 1] - passed[at]))
        written[snapshot.line] = index
    return sorted({*ends, len(snapshots) - 1})


def phase_ends(snapshots: Sequence[Snapshot], start: int, end: int) -> list[int]:
    """The snapshots of a turn, from `start` to `end`, after which only other lines write."""
    lines = [snapshot.line for snapshot in snapshots[start + 1 : end + 1]]
    last_use = {line: index for index, line in enumerate(lines)}
    ends, reach = [], 0
    for index, line in enumerate(lines):
        reach = max(reach, last_use[line])
        if reach == index:
            ends.append(start + 1 + index)
    return ends


def _inside_right_turns(alignment: Alignment) -> set[int]:
    """The snapshots that are known to be of the same turn as the one before."""
    inside: set[int] = set()
    for old, new in pairwise(alignment.matches):
        first, last = alignment.stages[old.stage + 1], alignment.stages[new.stage]
        if first.turn == last.turn:
            start = old.snapshot + 1
            if alignment.ends_turn(old.stage):  # then the old turn may have had more to write
                start = _first_real_change(alignment, old.snapshot, new.snapshot, new.stage) + 1
            inside.update(range(start, new.snapshot + 1))
    return inside


def _first_real_change(alignment: Alignment, start: int, end: int, stage: int) -> int:
    matters, snapshots = alignment.stages[stage].matters, alignment.snapshots
    changed = (
        index
        for index in range(start + 1, end)
        if (snapshots[index].grid != snapshots[start].grid)[matters].any()
    )
    return next(changed, end)


def _most_turns(alignment: Alignment, recording: Recording) -> float:
    """The right number, or more or fewer for a program that goes on too long or is cut short."""
    wrote, should = (
        cells_changed([each.grid for each in run])
        for run in (alignment.snapshots, alignment.stages)
    )
    share = wrote / max(should, 1)
    return alignment.stages[-1].turn * (max(share, 1) if recording.end == "exit" else share) + 2


def cells_changed(grids: Sequence[Grid]) -> int:
    return sum(int((old != new).sum()) for old, new in pairwise(grids))


def _is_a_count(history: Sequence[Event]) -> bool:
    """Is it small, or a few small numbers, and no running total?"""
    values = [each.value if isinstance(each.value, list) else [each.value] for each in history]
    numbers = [number for value in values for number in value]
    if max(map(len, values)) > 3 or not all(type(n) is int and abs(n) < SMALL for n in numbers):
        return False
    rises = [new - old for old, new in pairwise(numbers)]
    return not rises or min(rises) < 0 or max(rises) <= 2
