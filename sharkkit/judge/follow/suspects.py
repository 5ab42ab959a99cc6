"""The code that ran between two moments, with the functions and the tables that it uses."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sharkkit.core import padded, tr, widest
from sharkkit.judge.follow.holders import Film
from sharkkit.judge.record import Moment, Outline, Place, Variable

LONGEST_QUOTE = 70


class Suspect(NamedTuple):
    first: int
    last: int
    file: str
    function: str


def ran(moments: Sequence[Moment], since: int, until: int) -> Iterator[Place]:
    """Whole statements. Of a call that is under way at either time, only what ran between."""
    open_calls = [moments[time].stack[:-1] for time in (since, until)]
    for kind, stack, _, _ in moments[since + 1 : until + 1]:
        for depth, place in enumerate(stack, 1):
            if all(stack[:depth] != calls[:depth] for calls in open_calls):
                is_heading = kind in ("start", "after") and depth == len(stack)
                yield place._replace(last=place.first) if is_heading else place
                break


def used_by(outline: Outline, place: Place, variables: Iterable[Variable]) -> set[Variable]:
    """Those that a statement names, and the globals and fields that its functions name."""
    own = outline.names(place)
    every = outline.names(place, *outline.calls(place))
    return {
        each
        for each in variables
        if each.name.split(".")[-1] in (own if each.scope and "." not in each.name else every)
    }


def makers(film: Film, tables: set[Variable], until: int) -> Iterator[Place]:
    """The statements, up to a time, that filled these tables."""
    under_way = film.moments[until].stack
    for time in range(1, until + 1):
        _, stack, loops, variables = film.moments[time]
        values = (variables[each] for each in tables.intersection(film.changed(time)))
        if any(isinstance(value, list | dict) and _has_numbers(value) for value in values):
            place = next((at for at, other in zip(stack, under_way) if at != other), stack[-1])
            around = (loop.place for loop in loops if loop.place not in under_way)
            yield next((at for at in around if at.function == place.function), place)


def _has_numbers(value: object) -> bool:
    return any(map(_has_numbers, value)) if isinstance(value, list | tuple | dict) else bool(value)


def suspects(outline: Outline, places: Iterable[Place], callers: Iterable[Place]) -> list[Suspect]:
    """The statements first. Neighbours are joined, and the course's own code is left out."""
    statements = list(dict.fromkeys(places))
    found = [Suspect(at.first, at.last, at.file, at.function) for at in [*statements, *callers]]
    for place in statements:
        found += [Suspect(f.first, f.last, f.file, f.name) for f in outline.calls(place)]
    for place in statements:
        found += [Suspect(t.first, t.last, t.file, t.scope) for t in outline.reads(place)]
    joined: list[Suspect] = []
    for new in sorted(each for each in found if each.file not in outline.lent):
        for at, old in enumerate(joined):
            between = [outline.text(line, old.file) for line in range(old.last + 1, new.first)]
            is_next = old.function == new.function and not any(map(_is_code, between))
            if old.file == new.file and (new.first <= old.last or is_next):
                joined[at] = old._replace(last=max(old.last, new.last))
                break
        else:
            joined.append(new)
    return sorted(
        joined,
        key=lambda each: min(
            at
            for at, new in enumerate(found)
            if new.file == each.file and each.first <= new.first <= each.last
        ),
    )


def _is_code(text: str) -> bool:
    return bool(text.strip("{}")) and not text.startswith(("#", "//"))


def quoted(outline: Outline, found: Sequence[Suspect]) -> list[str]:
    """Each one's function and lines, and how it begins."""
    labels, texts = [], []
    for first, last, file, function in found:
        lines = tr("line {line}", line=first)
        if last > first:
            lines = tr("lines {first}-{last}", first=first, last=last)
        labels.append(f"`{function}`, {lines}" if function else lines)
        text = outline.text(first, file)
        texts.append(text[:LONGEST_QUOTE] + " ..." * (last > first or len(text) > LONGEST_QUOTE))
    rows = [f"    {padded(label, widest(labels))}  {text}" for label, text in zip(labels, texts)]
    return [tr("Look at this code:"), *rows] if rows else []
