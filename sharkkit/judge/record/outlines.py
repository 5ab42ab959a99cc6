"""What is where in a program's source: its statements, its functions and its constant tables."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple


class Place(NamedTuple):
    """A statement's lines. A loop's take in its body; an `if` has only those of its condition."""

    function: str  # empty at the top level of a Python file
    first: int
    last: int
    file: str = ""  # only in a notebook function, whose helpers may each have a cell or a module


NOWHERE = Place("", 0, 0)


class Definition(NamedTuple):
    """A function, or a table that is written out in the source."""

    name: str
    first: int
    last: int
    file: str = ""
    scope: str = ""  # the function that it is local to


class Outline:
    def __init__(self) -> None:
        self.sources: dict[str, list[str]] = {}  # the lines of each file
        self.lent: set[str] = set()  # the files that are the course's, and not the learner's
        self.functions: list[Definition] = []
        self.tables: list[Definition] = []
        self.called: dict[tuple[str, int], set[str]] = defaultdict(set)  # by file and line
        self.named: dict[tuple[str, int], set[str]] = defaultdict(set)
        self.places = [NOWHERE]  # the copy's calls give a place by its index here

    def text(self, line: int, file: str = "") -> str:
        return "".join(self.sources[file][line - 1 : line]).strip()

    def calls(self, code: Place | Definition) -> list[Definition]:
        """The functions that these lines call, directly or not, the nearest first."""
        found: list[Definition] = []
        callers = [code]
        for caller in callers:
            names = _within(self.called, [caller])
            new = [each for each in self.functions if each.name in names and each not in found]
            found += new
            callers += new
        return found

    def names(self, *code: Place | Definition) -> set[str]:
        """Every name in these lines."""
        return _within(self.named, code)

    def reads(self, place: Place) -> list[Definition]:
        """The tables that these lines read, or the functions that they call."""
        calls = self.calls(place)
        names = self.names(place, *calls)
        scopes = {"", place.function, *(function.name for function in calls)}
        return [table for table in self.tables if table.name in names and table.scope in scopes]

    def count(self, name: str) -> int:
        """How many functions have this name."""
        return sum(function.name == name for function in self.functions)

    def number(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1


def _within(names: dict[tuple[str, int], set[str]], code: Iterable[Place | Definition]) -> set[str]:
    lines = ((each.file, line) for each in code for line in range(each.first, each.last + 1))
    return {name for line in lines for name in names.get(line, ())}
