"""Wizard Shark: the code behind the notebooks.

Read `tornado/plain.py` and `rain/plain.py` first, and then the `rules.py` beside each.
The machinery is in the package `sharkkit`, which you never need to open.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

SPELLS = ("tornado", "rain", "firestorm", "fireball", "blizzard", "duplicate")
SPELL_NAMES = ["PROBLEM", "RULES", "Rules", "load", "read", "run", "solve", "solve_text", "write"]
_HOMES = {
    **dict.fromkeys(["Int", "Row", "Rows", "Table"], "sharkkit.core.parts"),
    **dict.fromkeys(["compare", "filmstrip", "play", "show"], "sharkkit.draw.views"),
    **dict.fromkeys(["chart", "coordinates"], "shark.display.figures"),
    **{spell: f"shark.{spell}" for spell in SPELLS},
    "Input": "sharkkit.core.inputs",
    "InputError": "sharkkit.core.limits",
    "Layers": "sharkkit.draw.grids",
    "Problem": "sharkkit.core.problem",
    "cells": "shark.grid",
    "check": "sharkkit.commands.check",
    "exercise": "sharkkit.practice.exercise",
    "mistake": "sharkkit.commands.gallery",
    "set_language": "sharkkit.commands.language",
    "source": "sharkkit.draw.source",
    "worksheet": "sharkkit.commands.worksheets",
    "write_cases": "sharkkit.commands.write_cases",
}


def front_door(
    package: str, homes: dict[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """Import each name on its first use, so that solving never pays for drawing."""

    def find(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(homes[name])
        return home if name in SPELLS else getattr(home, name)

    return find, lambda: list(homes)


__all__ = list(_HOMES)
__getattr__, __dir__ = front_door(__name__, _HOMES)
if "IPython" in sys.modules:
    import_module("sharkkit.commands.magic").register()
