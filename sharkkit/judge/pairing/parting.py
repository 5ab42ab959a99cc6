"""Run both programs, decide what their grids really show, and tell it."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product

import numpy as np

from shark.grid import Grid, cells
from sharkkit.judge.follow.first_wrong import FirstWrong, Frame, wrong_cells
from sharkkit.judge.follow.printed import blocks, grids_of
from sharkkit.judge.follow.suspects import quoted, ran, suspects
from sharkkit.judge.pairing.games import NOTHING, Game, Input, games
from sharkkit.judge.pairing.matching import Match, View, best_match
from sharkkit.judge.record import SECONDS, Moment, Place, outline
from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import MOST_OUTPUT, run_in
from sharkkit.translation import tr, tr_later

MOST_RIGHT_INPUTS = 3
NEAR_TURNS = 50
INFINITY = 10**8  # a number this large may be written as 1e9 or INT_MAX
NO_SUCH_TURN = (
    tr_later("Your main loop ends before it finishes turn {turn}."),
    tr_later("The reference's main loop ends before it finishes turn {turn}."),
)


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
    steps = []
    if match and match.has_parted:
        steps = [view.game.closely(match.turn) for view in match.views]
    if match and (_guesses_a_mark(match) or _is_doubtful(match, steps, right_inputs)):
        match = None
    # Variables tell the code too. And prints that never agreed may be of two different things.
    by_prints = _printed_match(given, [printed, shown], [*yours, *theirs])
    if by_prints and not (match and by_prints.turn in (1, match.turn)):
        return _report(text, by_prints, [])
    if not match:
        return tr(
            "The two programs' grids do not line up, so no turn can be named.\n"
            "To compare them, make both print the grid after each turn, on standard error."
        )
    if match.has_parted:
        return _report(text, match, list(_suspects(match, steps)))
    # After a bad index, C and C++ crash at a point that depends on the build.
    game, turn = match.views[0].game, match.turn
    crashes = game.recording.end == "crash" and mine.language != "cpp"
    if crashes and not game.is_over and turn == game.turns + 1:
        return _report(text, match, [suspects(outline(mine), game.recording.ended_at[-1:], [])])
    agreement = tr("They agree up to the end of turn {turn}.", turn=turn - 1)
    return "\n".join([*_compared(match), agreement])


def _run(given: Input, program: Program) -> tuple[list[Game], list[Grid]]:
    """Its games, if the copy behaves as it does itself, and the numbers that it prints."""
    own = run_in(program.command, program.new_folder(), SECONDS, given.stdin(program), MOST_OUTPUT)
    found, outcome = games(program, given), (own.stdout, "crash" if own.status else "exit")
    copies = (game.recording for game in found if game.recording.end != "limit")
    is_faithful = all((copy.stdout, copy.end) == outcome for copy in copies)
    return found if is_faithful else [], blocks(own.stdout) + blocks(own.stderr)


def _printed_match(given: Input, printed: list[list[Grid]], both: list[Game]) -> Match | None:
    """If each prints one grid a turn, with or without the start."""
    for shape in sorted(given.shapes, reverse=True) if len(both) == 2 else []:
        runs = [(grids_of(found, shape), game.turns) for found, game in zip(printed, both)]
        if all(turns > 1 and len(run) - turns in (0, 1) for run, turns in runs):
            count = min(turns for _, turns in runs)
            yours, right = (run[-turns:][:count] for run, turns in runs)
            match = Match(np.array([right[0], *yours]), np.array([right[0], *right]))
            return match if match.has_parted else None
    return None


def _guesses_a_mark(match: Match) -> bool:
    """Was a number taken for an empty cell that its program never spells out? It may be real."""
    for view, grids in zip(match.views, (match.yours, match.right)):
        written = re.findall(r"\b\d{1,9}\b", str(outline(view.game.program).sources))
        marks = set(grids[: match.turn + 1][match.excused].tolist()) - set(map(int, written))
        if any(0 < mark < INFINITY for mark in marks):
            return True
    return False


def _is_doubtful(match: Match, steps: list[list[Moment]], right_inputs: Sequence[str]) -> bool:
    """Two grids that have not yet changed alike may differ only in how they are kept."""
    if match.shared_changes or not match.has_parted:
        return False
    tables, verdicts = [view.table for view in match.views], []
    for text in sorted(right_inputs, key=len)[:MOST_RIGHT_INPUTS]:
        given = Input(text, match.views[0].game.input.samsung)
        for other in map(best_match, *(games(view.game.program, given) for view in match.views)):
            if other and [view.table for view in other.views] == tables:
                verdicts.append(other.shared_changes > 0)
    if verdicts:
        return not any(verdicts)
    turn, seen_within = match.turn, []

    def holds(view: View, moments: Sequence[Moment], others: Grid) -> bool:
        """Does it ever hold what the other program made in that turn?"""
        grid, is_new = others[turn], (others[turn] != others[turn - 1]).any()
        is_free = (grid <= 0) & ~match.differs[turn]  # any number for an empty cell will do
        return is_new and any(np.where(is_free, e <= 0, e == grid).all() for e in view.at(moments))

    for view, moments, others in zip(match.views, steps, (match.right, match.yours)):
        neighbours = (view._replace(table=table) for table in view.game.tables())
        if any(holds(each, view.game.ends[turn:][:NEAR_TURNS], others) for each in neighbours):
            return True  # it is in another variable, or one program's pass is several turns
        seen_within.append(holds(view, moments, others))
    return all(seen_within)  # their turns begin at different phases


def _suspects(match: Match, steps: list[list[Moment]]) -> Iterator[list[Place]]:
    """What each ran from the last grid that both held, to the two that are the most alike."""
    turn, histories = match.turn, []
    steps = [[each for each in moments if each.loops[-1].passes == turn] for moments in steps]
    counts = (match.yours[turn] == match.right[turn]) | match.differs[turn]  # not the emptied
    for view, moments, ends in zip(match.views, steps, (match.yours, match.right)):
        histories.append([grid.clip(0) * counts for grid in [ends[turn - 1], *view.at(moments)]])
    yours, right = histories
    news = ([0, *(t for t in range(1, len(h)) if (h[t] != h[t - 1]).any())] for h in histories)
    gaps = {(one, other): (yours[one] != right[other]).sum() for one, other in product(*news)}
    since = max((t for t in gaps if not gaps[t] and right[t[1]].any()), default=(0, 0))
    later = (times for times in gaps if times[0] > since[0] and times[1] > since[1])
    near = (t for t in later if gaps[t] <= (right[t[1]] != right[since[1]]).sum())
    until = min(near, key=gaps.__getitem__, default=list(map(len, steps)))
    for view, moments, start, stop in zip(match.views, steps, since, until):
        moments = [view.game.ends[0], *moments]
        loop, callers = moments[0].stack[-1], moments[stop].stack[len(moments[0].stack) - 1 : -1]
        places = list(ran(moments, start, stop)) or [loop._replace(last=loop.first)]
        yield suspects(outline(view.game.program), places, callers)


def _report(text: str, match: Match, code: list[list[Place]]) -> FirstWrong[str]:
    """`code` is what each program ran meanwhile. Grids that have not parted mean a crash."""
    frames, turn, words = list[Frame](), match.turn, list(_compared(match))
    right, yours = (np.where(each == NOTHING, 0, each) for each in (match.right, match.yours))
    for at, differs in enumerate(match.differs):
        title = tr("After turn {turn}", turn=at) if at else tr("Start")
        frames.append(Frame(title, right[at], yours[at], cells(differs), at))
    if match.has_parted:
        words.append(tr("They first differ after turn {turn}.", turn=turn))
        for view, sentence in zip(match.views, NO_SUCH_TURN):
            words += [tr(sentence, turn=turn)] if view.game.turns < turn else []
        words += wrong_cells(frames[turn], yours[turn - 1], {})
    else:
        words.append(tr("They agree until your program crashes, in turn {turn}.", turn=turn))
    headings = tr("Look at this code:"), tr("Meanwhile, the reference ran or read:")
    for heading, view, places in zip(headings, match.views, code):
        words += quoted(heading, outline(view.game.program), places)
    own = [(place.first, place.last) for places in code[:1] for place in places]
    return FirstWrong(
        trial=text,
        words="\n".join(words),
        state=turn,
        turn=turn,
        lines=sorted({first for first, _ in own}),
        suspects=own,
        frames=frames if match.views else frames[1:],
        opening=turn - (not match.views) if match.has_parted else None,
    )


def _compared(match: Match) -> Iterator[str]:
    if not match.views:
        yield tr("The grids that the two programs print were compared.")
    else:
        mine, theirs = match.views
        names = tr_later("Your `{yours}` was compared with the reference's `{theirs}`.")
        yield tr(names, yours=mine.table.name, theirs=theirs.table.name)
        if codes := ", ".join(f"{old} → {new}" for old, new in theirs.codes.items()):
            yield tr("The reference's numbers are shown as yours: {codes}.", codes=codes)
        if len(mine.game.ends[0].loops) > 1:
            yield tr("This is test case {number}.", number=mine.game.case)
    if match.excused.any():
        yield tr("They mark an empty cell with different numbers, which is not counted.")
