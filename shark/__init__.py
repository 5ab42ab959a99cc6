"""Wizard Shark: the code behind the notebooks.

Read `tornado/plain.py` and `rain/plain.py` first, and then the `rules.py` beside each.
`display/` draws. A folder named `kit` is machinery, which you never need to open.
"""

from importlib import import_module
from typing import Any

# Names are imported on first use, so that solving never pays for drawing.
_HOMES = {
    "InputError": "sharkkit.core.limits",
    "cells": "shark.grid",
    "chart": "shark.display.figures",
    "check": "sharkkit.commands.checker",
    "compare": "sharkkit.draw.views",
    "coordinates": "shark.display.figures",
    "exercise": "sharkkit.practice.exercise",
    "filmstrip": "sharkkit.draw.views",
    "mistake": "sharkkit.commands.gallery",
    "play": "sharkkit.draw.views",
    "set_language": "sharkkit.commands.options",
    "show": "sharkkit.draw.views",
    "source": "sharkkit.draw.source",
    "worksheet": "sharkkit.commands.worksheets",
    "write_cases": "sharkkit.commands.case_files",
}
# The registry: each name is a folder of this package.
SPELLS = ("tornado", "rain", "firestorm", "fireball", "blizzard", "duplicate")
__all__ = [*_HOMES, *SPELLS]


def __getattr__(name: str) -> Any:
    if name in SPELLS:
        return import_module(f"shark.{name}")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'shark' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
