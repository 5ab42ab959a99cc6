"""The right run beside the learner's own, for a notebook. Importing this loads matplotlib."""

from typing import Any

import numpy as np

from sharkkit.draw.colours import ICE, MARBLES, SAND, WATER
from sharkkit.draw.grids import State
from sharkkit.draw.player import Player
from sharkkit.judge.follow.first_wrong import FirstWrong, names
from sharkkit.translation import tr

FRAMES_BEFORE = 4
SHADES = {"sand": SAND, "water": WATER, "ice": ICE, "marbles": MARBLES}


def pictures(found: FirstWrong[Any]) -> list[Player]:
    """A short player that opens at the fault. Nothing, if no frame shows it."""
    return [] if found.opening is None else [player(found, max(found.opening - FRAMES_BEFORE, 0))]


def player(found: FirstWrong[Any], start: int = 0, remark: str = "") -> Player:
    """Every cell is shown as it was, and only the wrong ones are marked."""
    most = max(float(frame.right.max()) for frame in found.frames)
    panels, captions = [], []
    for title, right, yours, wrong, _ in found.frames[start:]:
        centre, unmarked = wrong[0] if wrong else (0, 0), np.zeros(right.shape, bool)
        states = (
            State(f"{name.upper()}\n{title}", grid, unmarked, SHADES[found.shades])
            for name, grid in zip(names(), (right, yours))
        )
        panels.append([state.board(centre, most, list(wrong)) for state in states])
        captions.append(tr("{title}. Wrong cells: {count}.", title=title, count=len(wrong)))
    opening = 0 if found.opening is None else found.opening - start
    if found.frames[start + opening].wrong:
        captions[opening] += "\n" + tr("The frames first differ here.")
    return Player(panels, captions, opening, f"{found.legend} {remark}".strip())
