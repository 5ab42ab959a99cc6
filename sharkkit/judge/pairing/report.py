"""Two grids' parting, in words and frames."""

from collections.abc import Iterator, Sequence

import numpy as np

from shark.grid import cells
from sharkkit.judge.follow.first_wrong import FirstWrong, Frame
from sharkkit.judge.follow.suspects import Suspect, quoted
from sharkkit.judge.follow.words import wrong_cells
from sharkkit.judge.pairing.games import NOTHING
from sharkkit.judge.pairing.matching import Match
from sharkkit.judge.record import outline
from sharkkit.translation import tr, tr_later

NO_SUCH_TURN = (
    tr_later("Your main loop ends before it finishes turn {turn}."),
    tr_later("The reference's main loop ends before it finishes turn {turn}."),
)


def report(
    text: str, match: Match, found: Sequence[Suspect], meanwhile: Sequence[Suspect]
) -> FirstWrong[str]:
    """The suspects are what each program ran meanwhile. Grids that have not parted mean a crash."""
    frames, turn, words = list(_frames(match)), match.turn, list(_compared(match))
    if match.has_parted:
        words.append(tr("They first differ after turn {turn}.", turn=turn))
        for view, sentence in zip(match.views or (), NO_SUCH_TURN):
            words += [tr(sentence, turn=turn)] if view.game.turns < turn else []
        _, right, mine, wrong, _ = frames[turn]
        words += wrong_cells(wrong, right, mine)
    else:
        words.append(tr("They agree until your program crashes, in turn {turn}.", turn=turn))
    outlines = [outline(view.game.program) for view in match.views or ()]
    if found:
        words += quoted(outlines[0], found)
    if meanwhile:
        _heading, *code = quoted(outlines[1], meanwhile)
        words += [tr("Meanwhile, the reference ran or read:"), *code]
    return FirstWrong(
        trial=text,
        words="\n".join(words),
        state=turn,
        turn=turn,
        lines=sorted({each.first for each in found}),
        suspects=[(each.first, each.last) for each in found],
        frames=frames if match.views else frames[1:],
        opening=turn - (not match.views) if match.has_parted else None,
    )


def agreement(match: Match) -> str:
    words = [*_compared(match), tr("They agree up to the end of turn {turn}.", turn=match.turn - 1)]
    return "\n".join(words)


def _compared(match: Match) -> Iterator[str]:
    if not match.views:
        yield tr("The grids that the two programs print were compared.")
    else:
        yours, theirs = (view.table.name for view in match.views)
        yield tr(
            "Your `{yours}` was compared with the reference's `{theirs}`.",
            yours=yours,
            theirs=theirs,
        )
        if codes := match.views[1].codes:
            told = ", ".join(f"{old} → {new}" for old, new in codes.items())
            yield tr("The reference's numbers are shown as yours: {codes}.", codes=told)
        if match.views[0].game.depth > 1:
            yield tr("This is test case {number}.", number=match.views[0].game.case)
    if match.excused.any():
        yield tr("They mark an empty cell with different numbers, which is not counted.")


def _frames(match: Match) -> Iterator[Frame]:
    right, yours = (np.where(each == NOTHING, 0, each) for each in (match.right, match.yours))
    for turn, differs in enumerate(match.differs):
        title = tr("After turn {turn}", turn=turn) if turn else tr("Start")
        yield Frame(title, right[turn], yours[turn], cells(differs), turn)
