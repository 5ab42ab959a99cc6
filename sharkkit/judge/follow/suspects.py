"""The code that ran between two moments, with the functions and the tables that it uses."""

from collections.abc import Iterable, Iterator, Sequence

from sharkkit.core import padded, tr, widest
from sharkkit.judge.follow.readings import Film, numbers_in
from sharkkit.judge.record import Moment, Outline, Place, Variable

LONGEST_QUOTE = 70


def ran(moments: Sequence[Moment], since: int, until: int) -> Iterator[Place]:
    """Whole statements. Of a call that is under way at either time, only what ran between."""
    open_calls = [moments[time].stack[:-1] for time in (since, until)]
    for kind, stack, _, _ in moments[since + 1 : until + 1]:
        for depth, place in enumerate(stack, 1):
            if all(stack[:depth] != calls[:depth] for calls in open_calls):
                is_heading = kind in ("start", "after") and depth == len(stack)
                yield place._replace(last=place.first) if is_heading else place
                break


def used_by(film: Film, places: Sequence[Place], time: int) -> set[Variable]:
    """Those that the statements name, and the globals and fields that their functions name."""
    outline, variables = film.outline, film.moments[time].variables
    own, called = outline.names(*places), (f for at in set(places) for f in outline.calls(at))
    shared = own | outline.names(*called)
    local = {each for each in variables if each.scope and "." not in each.name}
    return {v for v in variables if v.name.split(".")[-1] in (own if v in local else shared)}


def makers(film: Film, tables: set[Variable], until: int) -> Iterator[Place]:
    """The statements, up to a time, that filled these tables."""
    under_way = film.moments[until].stack
    for time, (_, stack, loops, variables) in enumerate(film.moments[1 : until + 1], 1):
        values = (variables[each] for each in tables.intersection(film.changed(time)))
        if any(isinstance(value, list | dict) and any(numbers_in(value)) for value in values):
            place = next((at for at, other in zip(stack, under_way) if at != other), stack[-1])
            around = (loop.place for loop in loops if loop.place not in under_way)
            yield next((at for at in around if at.function == place.function), place)


def suspects(outline: Outline, places: Iterable[Place], callers: Iterable[Place]) -> list[Place]:
    """The statements first. Neighbours are joined, and the course's own code is left out."""
    own = list(dict.fromkeys(places))
    called = [function for at in own for function in outline.calls(at)]
    read = [table for at in own for table in outline.reads(at)]
    found = [at for at in [*own, *callers, *called, *read] if at.file not in outline.lent]
    joined: list[Place] = []
    for new in sorted(found, key=lambda at: (at.file, at.first, at.last, at.function)):
        if joined and _adjoin(outline, joined[-1], new):
            joined[-1] = joined[-1]._replace(last=max(joined[-1].last, new.last))
        else:
            joined.append(new)
    return list(dict.fromkeys(each for at in found for each in joined if is_within(at, each)))


def is_within(place: Place, code: Place) -> bool:
    return place.file == code.file and code.first <= place.first <= code.last


def _adjoin(outline: Outline, old: Place, new: Place) -> bool:
    """Do they overlap, or lie in one function with no code between them?"""
    between = (outline.text(line, old.file) for line in range(old.last + 1, new.first))
    is_apart = any(text.strip("{}") and not text.startswith(("#", "//")) for text in between)
    is_next = old.function == new.function and not is_apart
    return old.file == new.file and (new.first <= old.last or is_next)


def quoted(heading: str, outline: Outline, found: Sequence[Place]) -> list[str]:
    """Each one's function and lines, and how it begins."""
    labels, texts = [], []
    for function, first, last, file in found:
        lines = tr("line {line}", line=first)
        if last > first:
            lines = tr("lines {first}-{last}", first=first, last=last)
        labels.append(f"`{function}`, {lines}" if function else lines)
        text = outline.text(first, file)
        texts.append(text[:LONGEST_QUOTE] + " ..." * (last > first or len(text) > LONGEST_QUOTE))
    rows = [f"    {padded(label, widest(labels))}  {text}" for label, text in zip(labels, texts)]
    return [heading, *rows] if rows else []
