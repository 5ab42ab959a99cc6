"""Run both programs, decide what their grids really show, and find the code to suspect."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product

import numpy as np

from shark.grid import Grid
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.suspects import Suspect, ran, suspects
from sharkkit.judge.pairing.games import Game, Input, games, grids_in
from sharkkit.judge.pairing.matching import Match, View, best_match, differences
from sharkkit.judge.pairing.report import agreement, report
from sharkkit.judge.record import SECONDS, Moment, outline
from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import MOST_OUTPUT, run_apart
from sharkkit.translation import tr

MOST_RIGHT_INPUTS = 3
NEAR_TURNS = 50
INFINITY = 10**8  # a number this large may be written as 1e9 or INT_MAX


def find_parting(
    mine: Program,
    reference: Program,
    text: str,
    right_inputs: Sequence[str] = (),
    samsung: bool = False,
) -> FirstWrong[str] | str:
    """`mine` fails on `text`. It passes `right_inputs`, which show whether two grids are alike.

    With no turn to point at, it gives sentences: the grids agree, or they do not line up.
    """
    given = Input(text, mine if samsung else None)
    with ThreadPoolExecutor() as pool:
        (yours, printed), (theirs, shown) = pool.map(partial(_run, given), [mine, reference])
    if reference.function and not theirs:
        return ""  # it only asks a library, as a Problem's solve_text does
    matches = [best_match(*pair) for pair in zip(yours, theirs)]  # one for each test case
    match = next((each for each in matches if not each or each.has_parted), (matches or [None])[-1])
    if match and (_guesses_a_mark(match, mine, reference) or _is_doubtful(match, right_inputs)):
        match = None
    # Variables tell the code too. And prints that never agreed may be of two different things.
    by_prints = _printed_match(given, printed, shown, [*yours, *theirs])
    if by_prints and not (match and by_prints.turn in (1, match.turn)):
        return report(text, by_prints, [], [])
    if not match:
        return tr(
            "The two programs' grids do not line up, so no turn can be named.\n"
            "To compare them, make both print the grid after each turn, on standard error."
        )
    assert match.views
    game = match.views[0].game
    if match.has_parted:
        return report(text, match, *_suspects(match, *match.views))
    # After a bad index, C and C++ crash at a point that depends on the build.
    crashes = game.recording.end == "crash" and mine.language != "cpp"
    if crashes and not game.is_over and match.turn == game.turns + 1:
        crash = game.again(match.turn).ended_at[-1:]
        return report(text, match, suspects(outline(mine), crash, []), [])
    return agreement(match)


def _run(given: Input, program: Program) -> tuple[list[Game], str]:
    """Its games, if the copy behaves as it does itself, and all that it prints."""
    stdin, folder = given.stdin(program), program.copy.parent
    own = run_apart(program.command, stdin, folder, SECONDS, kept=MOST_OUTPUT)
    found = games(program, given)
    if found and found[0].recording.end != "limit":
        copy = found[0].recording
        if copy.stdout != own.stdout or (copy.end == "crash") != bool(own.status):
            found = []
    return found, f"{own.stdout}\n\n{own.stderr}"


def _printed_match(given: Input, mine: str, theirs: str, both: list[Game]) -> Match | None:
    """If each prints one grid a turn, with or without the start."""
    blocks = grids_in(mine), grids_in(theirs)
    for rows, cols in sorted(given.shapes, reverse=True) if len(both) == 2 else []:
        fitting = ([b for b in each if b.shape[1] == cols and not len(b) % rows] for each in blocks)
        runs = [[grid for b in each for grid in b.reshape(-1, rows, cols)] for each in fitting]
        if all(game.turns > 1 and len(run) - game.turns in (0, 1) for run, game in zip(runs, both)):
            count = min(game.turns for game in both)
            yours, right = (np.array(run[-game.turns :][:count]) for run, game in zip(runs, both))
            yours, right = np.array([right[0], *yours]), np.array([right[0], *right])
            match = Match(None, yours, right, differences(yours, right))
            return match if match.has_parted else None
    return None


def _guesses_a_mark(match: Match, *programs: Program) -> bool:
    """Was a number taken for an empty cell that its program never spells out? It may be real."""
    excused = match.excused
    for program, grids in zip(programs, (match.yours, match.right)):
        written = set(map(int, re.findall(r"\b\d{1,9}\b", str(outline(program).sources))))
        marks = set(grids[: match.turn + 1][excused].tolist())
        if any(0 < mark < INFINITY for mark in marks - written):
            return True
    return False


def _is_doubtful(match: Match, right_inputs: Sequence[str]) -> bool:
    """Two grids that have not yet changed alike may differ only in how they are kept."""
    if match.shared_changes or not (match.has_parted and match.views):
        return False
    tables, verdicts = [view.table for view in match.views], []
    for text in sorted(right_inputs, key=len)[:MOST_RIGHT_INPUTS]:
        given = Input(text, match.views[0].game.input.samsung)
        pairs = zip(*(games(view.game.program, given) for view in match.views))
        for other in (best_match(*pair) for pair in pairs):
            if other and other.views and [view.table for view in other.views] == tables:
                verdicts.append(other.shared_changes > 0)
    if verdicts:
        return not any(verdicts)
    turn, seen_within = match.turn, []
    near = 1 if len({view.game.turns for view in match.views}) == 1 else NEAR_TURNS

    def holds(view: View, moments: Sequence[Moment], grid: Grid) -> bool:
        is_free = (grid <= 0) & ~match.differs[turn]  # any number for an empty cell will do
        return any(np.where(is_free, e <= 0, e == grid).all() for e in view.at(moments))

    for view, others in zip(match.views, (match.right, match.yours)):
        game, grid = view.game, others[turn]
        if (grid == others[turn - 1]).all():
            seen_within.append(False)
            continue
        neighbours = (view._replace(table=table) for table in game.tables())
        if any(holds(each, game.ends[turn:][:near], grid) for each in neighbours):
            return True  # it is in another variable, or one program's pass is several turns
        seen_within.append(holds(view, game.steps(turn), grid))
    return all(seen_within)  # their turns begin at different phases


def _suspects(match: Match, mine: View, reference: View) -> Iterator[list[Suspect]]:
    """What each ran from the last grid that both held, to the two that are the most alike."""
    turn, steps, histories = match.turn, [], []
    counts = (match.yours[turn] == match.right[turn]) | match.differs[turn]  # not the emptied
    for view, ends in (mine, match.yours), (reference, match.right):
        steps.append([m for m in view.game.steps(turn) if m.loops[-1].passes == turn])
        histories.append([grid.clip(0) * counts for grid in [ends[turn - 1], *view.at(steps[-1])]])
    yours, right = histories
    news = ([0, *(t for t in range(1, len(h)) if (h[t] != h[t - 1]).any())] for h in histories)
    gaps = {(one, other): (yours[one] != right[other]).sum() for one, other in product(*news)}
    since = max((t for t in gaps if not gaps[t] and right[t[1]].any()), default=(0, 0))
    later = (times for times in gaps if times[0] > since[0] and times[1] > since[1])
    near = (t for t in later if gaps[t] <= (right[t[1]] != right[since[1]]).sum())
    until = min(near, key=gaps.__getitem__, default=list(map(len, steps)))
    for view, moments, start, stop in zip((mine, reference), steps, since, until):
        moments = [view.game.ends[0], *moments]
        loop, callers = moments[0].stack[-1], moments[stop].stack[len(moments[0].stack) - 1 : -1]
        places = list(ran(moments, start, stop)) or [loop._replace(last=loop.first)]
        yield suspects(outline(view.game.program), places, callers)
