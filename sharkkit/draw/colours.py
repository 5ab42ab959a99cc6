"""One meaning for each colour, in every picture."""

from collections.abc import Sequence
from math import ceil

INK, FAINT, LINE, PAPER = "#1c1c1c", "#757575", "#b4b4b4", "#ffffff"
SAND = ["#ffffff", "#fff3d1", "#ffe3a0", "#fdcf6e", "#f6b545"]  # from none to most
WATER = ["#ffffff", "#e0f0fd", "#c0e0fa", "#9bcdf5", "#76b8ee"]
ICE, DEEP_ICE = ["#ffffff", "#dcf5f4", "#bdeae9", "#9cdddd", "#7ccfd2"], "#0b6670"
DEEP_SAND, DEEP_WATER = "#a85c00", "#0f5aa6"
MARBLES = ["#ffffff", "#f5f8dc", "#d5e69b", "#a3c662"]  # a gap, and the numbers 1, 2 and 3
TORNADO, TRAIL, VISITED = "#6a35b5", "#9a6fd6", "#ece3f9"
LOST, LOST_FILL = "#c01d2e", "#fde0e2"  # off the grid, or wrong
COPY_FILL = "#eeeeee"  # a copy of the grid
WALL_FILL = "#bdbdbd"  # a "#" in a reader's own grid
FIRE, DEEP_FIRE = "#ffd9bd", "#c4500a"
SHARK, SHARK_FILL = "#27407a", "#cdd7ee"
FISH, SMELL = "#dff3d6", "#94801a"
FOLLOW = "#007a4d"
CLOUD, CLOUD_FILL = "#566273", "#e3e7ed"
CHART_LINES = [INK, FOLLOW, CLOUD, LOST, TORNADO, DEEP_SAND]
IDS = ["#d9b99b", "#9bcdf5", "#f7a8a8", "#a8dba0", "#d3b5f0"]
IDS += ["#f5e663", "#8fe0d8", "#ffbb78", "#f7b6e2", "#aab4f7"]


def of_id(name: str) -> str:
    """The same in every frame. Ten numbers in a row all differ, and so do ten letters."""
    return IDS[(int(name) if name.isdecimal() else sum(map(ord, name)) + 7) % len(IDS)]


def tint(amount: float, most: float, shades: Sequence[str]) -> str:
    """A stronger shade for a larger amount. Only nothing is white."""
    steps = len(shades) - 1
    if amount <= 0:
        return shades[0]
    return shades[ceil(steps * amount / most)] if amount < most else shades[-1]
