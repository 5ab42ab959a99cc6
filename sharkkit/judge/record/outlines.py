"""What is where in a program's source: its statements, its functions and its constant tables."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    """The lines of a statement, a function or a table. An `if` has only those of its condition."""

    function: str  # empty at the top level of a Python file
    first: int
    last: int
    file: str = ""  # only in a notebook function, whose helpers may each have a cell or a module


NOWHERE = Place("", 0, 0)


class Outline:
    def __init__(self) -> None:
        self.sources: dict[str, list[str]] = {}  # the lines of each file
        self.lent: set[str] = set()  # the files that are the course's, and not the learner's
        self.functions: list[Place] = []
        self.tables: list[tuple[str, Place]] = []  # written out in the source, with their names
        self.called: dict[tuple[str, int], set[str]] = defaultdict(set)  # by file and line
        self.named: dict[tuple[str, int], set[str]] = defaultdict(set)
        self.places = [NOWHERE]  # the copy's calls give a place by its index here

    def text(self, line: int, file: str = "") -> str:
        return "".join(self.sources[file][line - 1 : line]).strip()

    def calls(self, code: Place) -> list[Place]:
        """The functions that these lines call, directly or not, the nearest first."""
        found: list[Place] = []
        callers = [code]
        for caller in callers:
            names = _within(self.called, [caller])
            new = [each for each in self.functions if each.function in names and each not in found]
            found += new
            callers += new
        return found

    def names(self, *code: Place) -> set[str]:
        """Every name in these lines."""
        return _within(self.named, code)

    def reads(self, place: Place) -> list[Place]:
        """The tables that these lines read, or the functions that they call."""
        calls = self.calls(place)
        names = self.names(place, *calls)
        scopes = {"", place.function, *(each.function for each in calls)}
        return [at for name, at in self.tables if name in names and at.function in scopes]

    def count(self, name: str) -> int:
        """How many functions have this name."""
        return sum(each.function == name for each in self.functions)

    def number(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1


def _within(names: dict[tuple[str, int], set[str]], code: Iterable[Place]) -> set[str]:
    lines = ((each.file, line) for each in code for line in range(each.first, each.last + 1))
    return {name for line in lines for name in names.get(line, ())}
