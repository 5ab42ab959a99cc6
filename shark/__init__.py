"""Wizard Shark: the code behind the notebooks. See docs/reference.md."""

from importlib import import_module
from typing import Any

# Names are imported on first use, so that solving never pays for drawing.
_HOMES = {
    "InputError": "shark.limits",
    "check": "shark.checker",
    "compare": "shark.display.runs",
    "filmstrip": "shark.display.runs",
    "mistake": "shark.gallery",
    "play": "shark.display.runs",
    "show": "shark.display.runs",
    "source": "shark.display.source",
    "worksheet": "shark.worksheets",
}
SPELLS = ("tornado", "rain")  # the registry: each name is a folder of this package
__all__ = [*_HOMES, *SPELLS]


def __getattr__(name: str) -> Any:
    if name in SPELLS:
        return import_module(f"shark.{name}")
    if name in _HOMES:
        return getattr(import_module(_HOMES[name]), name)
    raise AttributeError(f"module 'shark' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
