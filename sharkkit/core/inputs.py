"""A problem's input, stated once. Reading, checking and writing all come from that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from sharkkit.core.limits import InputError, Limit, length
from sharkkit.core.parts import Bound, Int, Known, Part, names_in, value_of
from sharkkit.core.reading import Lines
from sharkkit.translation import tr, tr_later

Case: TypeAlias = tuple[object, ...]  # an input, as the arguments of a solution


@dataclass(frozen=True)
class Work:
    """Sizes that each fit their wide limit may together take too long."""

    formula: str
    amount: Bound
    most: int


class Input:
    """The lines of an input, in order: a list of Ints for a line of numbers, Table, Rows or Row.

    A case holds their values in that order, without the numbers that only give a part's size.

    order    The case's names with spaces between, if it has another order.
    work     A limit on several sizes together.
    require  Given a case, it raises InputError if that has no meaning at any size.
    hint     Given a text that cannot be read, it may give a sentence on why.
    """

    def __init__(
        self,
        *lines: Sequence[Int] | Part,
        order: str = "",
        work: Work | None = None,
        require: Callable[..., None] | None = None,
        hint: Callable[[str], str] | None = None,
    ) -> None:
        self.lines, self.work, self.require, self.hint = lines, work, require, hint
        self.ints: dict[str, Int] = {}
        self.parts: dict[str, Part] = {}
        if not lines or isinstance(lines[0], Part):
            raise InputError('an input starts with a line of numbers, such as [Int("N", 1, 9)]')
        self._header = lines[0]
        names = [self._add(each) for line in lines for each in _things_on(line)]
        sizes = {name for part in self.parts.values() for name in part.size_names}
        self.names = order.split() or [name for name in names if name not in sizes]
        if set(self.names) | sizes != set(names):
            fault = tr_later("order must have each of these names once: {names}")
            raise InputError(fault, names=" ".join(n for n in names if n not in sizes))

    def read(self, text: str, wide: bool = False) -> Case:
        """`wide` allows what `solve` can do, which may be more than the problem allows."""
        lines = Lines(text, [each.limit({}, wide) for each in self._header])
        try:
            return self._read(lines, wide)
        except InputError as error:
            if self.hint and (hint := self.hint(text)):
                raise InputError(f"{error}; {hint}") from None
            raise lines.explained(error) from None

    def checked(self, case: Sequence[object], wide: bool = False) -> Case:
        """A copy in its usual types, held to the same limits as a text."""
        given = self.named(case)
        known = self.numbers(case, wide)
        checked = {
            name: part.checked(given[name], known, wide) for name, part in self.parts.items()
        }
        return self._case({**known, **checked})

    def write(self, case: Sequence[object]) -> str:
        case = self.checked(case, wide=True)
        given, known = self.named(case), self.numbers(case, wide=True)
        rows: list[Sequence[int]] = []
        for line in self.lines:
            if isinstance(line, Part):
                rows += line.rows_of(given[line.name])
            else:
                rows.append([known[each.name] for each in line])
        return "".join(" ".join(map(str, row)) + "\n" for row in rows)

    def named(self, case: Sequence[object]) -> dict[str, object]:
        if not isinstance(case, tuple | list) or len(case) != len(self.names):
            fault = tr_later("expected the input as ({names}), not {case!r:.60}")
            raise InputError(fault, names=", ".join(self.names), case=case)
        return dict(zip(self.names, case))

    def numbers(self, case: Sequence[object], wide: bool = False) -> dict[str, int]:
        """Each number that stands by itself in the text. A size is measured on its part."""
        given = self.named(case)
        known: dict[str, int] = {}
        for name, number in self.ints.items():
            limit = number.limit(known, wide)
            if name in given:
                known[name] = limit.check(given[name], tr("the input"))
            else:
                known[name] = self._measured(limit, given, known)
        self._require_work(known, tr("the input"))
        return known

    def sizes(self, where: str, **numbers: object) -> list[int]:
        """These of its numbers, in the input's order, held to their wide limits."""
        known: dict[str, int] = {}
        for name, number in numbers.items():
            known[name] = self.ints[name].limit(known, wide=True).check(number, where)
        self._require_work(known, where)
        return list(known.values())

    def _add(self, thing: Int | Part) -> str:
        if thing.name in self.ints | self.parts:
            raise InputError("the input has two things called {name}", name=thing.name)
        for name in (name for bound in thing.bounds for name in names_in(bound)):
            if name not in self.ints:
                fault = tr_later("{thing} uses {name}, but no earlier number has that name")
                raise InputError(fault, thing=thing.name, name=name)
        if isinstance(thing, Int):
            self.ints[thing.name] = thing
        else:
            self.parts[thing.name] = thing
        return thing.name

    def _read(self, text: Lines, wide: bool) -> Case:
        known: dict[str, int] = {}
        values: dict[str, object] = {}
        for line in self.lines:
            if isinstance(line, Part):
                values[line.name] = line.read(text, known, wide)
                continue
            # A limit may depend on a number of the same line, so it is applied afterwards.
            loose = [each.limit(known, wide) for each in line]
            numbers = text.row(loose, ", ".join(tr(each.name) for each in line))
            for each, number in zip(line, numbers):
                known[each.name] = each.limit(known, wide).check(number, text.where)
            self._require_work(known, text.where)
        text.end()
        return self._case({**known, **values})

    def _case(self, values: Mapping[str, object]) -> Case:
        case = tuple(values[name] for name in self.names)
        if self.require:
            self.require(*case)
        return case

    def _measured(self, limit: Limit, given: Mapping[str, object], known: Known) -> int:
        """The number that gives some part its size."""
        part = next(part for part in self.parts.values() if limit.name in part.size_names)
        value, (bound, *more) = given[part.name], part.sizes
        size = length(value, part.name)
        if limit.name not in names_in(bound):  # it is the width of a table
            bound, size = more[0], length(next(iter(value), []), f"{part.name}[0]")  # type: ignore[call-overload]
        if isinstance(bound, str):
            return limit.check(size, part.name)
        numbers = range(int(limit.low), int(limit.high) + 1)
        sizes = [value_of(bound, {**known, limit.name: number}) for number in numbers]
        if size not in sizes:
            fault = tr_later("{part}: the size must be one of {sizes:.60}, not {size}")
            raise InputError(fault, part=part.name, sizes=str(sizes)[1:-1], size=size)
        return numbers[sizes.index(size)]

    def _require_work(self, known: Known, where: str) -> None:
        work = self.work
        if work and set(names_in(work.amount)) <= set(known):
            Limit(work.formula, 0, work.most).check(value_of(work.amount, known), where)


def as_lists(case: Case) -> Case:
    """As a learner's function gets it."""
    return tuple(part.tolist() if isinstance(part, np.ndarray) else part for part in case)


def _things_on(line: object) -> Sequence[Int | Part]:
    if isinstance(line, Part):
        return [line]
    if isinstance(line, list | tuple) and line and all(isinstance(each, Int) for each in line):
        return line
    raise InputError(
        "each line of an input is a list of Ints, a Table, Rows or a Row, not {line:.60}",
        line=repr(line),
    )
