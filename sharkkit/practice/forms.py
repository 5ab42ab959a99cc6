"""The form of an exercise's results, which is read from the right ones.

A reader's result is put in that form before it is compared, so a list may stand for a tuple, or
7.0 for 7.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from itertools import chain
from math import isclose, isnan
from types import NoneType
from typing import Any, NamedTuple, TypeGuard

from sharkkit.core import is_grid

SINGLE = (bool, int, float, str, NoneType)
COLLECTIONS = (list, tuple, set, frozenset)


class Shape(NamedTuple):
    kind: type
    parts: list["Form"]  # the form of every item or, if `fixed`, of each in turn
    fixed: bool = False
    is_table: bool = False


Form = list[Shape]  # a value may have any of these. If there are none, it may be anything


def built_in(value: Any) -> Any:
    """A copy in Python's own types: arrays, deques and generators become lists."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str | bytes | frozenset) or not isinstance(value, Iterable):
        return value
    if isinstance(value, Mapping):
        return {built_in(key): built_in(item) for key, item in value.items()}
    if isinstance(value, Set):
        return set(map(built_in, value))
    items = [built_in(item) for item in value]
    return tuple(items) if isinstance(value, tuple) else items


def is_table(value: object) -> TypeGuard[list[list[object]]]:
    """A grid with one number or text to a cell."""
    return is_grid(value) and all(isinstance(cell, SINGLE) for cell in chain(*value))


def form_of(values: Sequence[object]) -> Form:
    """One form that fits all the values."""
    kinds = dict.fromkeys(map(type, values))
    return [_shape_of(kind, [value for value in values if type(value) is kind]) for kind in kinds]


def _shape_of(kind: type, values: list[Any]) -> Shape:
    if kind is dict:
        return Shape(dict, [form_of([pair for each in values for pair in each.items()])])
    if kind is tuple and len(set(map(len, values))) == 1:
        return Shape(tuple, [form_of(column) for column in zip(*values)], fixed=True)
    if kind in COLLECTIONS:
        return Shape(kind, [form_of(list(chain(*values)))], is_table=all(map(is_table, values)))
    return Shape(kind if kind in SINGLE else object, [])


def in_form(value: object, form: Form) -> Any:
    """The value in that form, or a ValueError."""
    if not form:
        return value
    # The value's own type goes first, so that 1 does not become True.
    for shape in sorted(form, key=lambda shape: shape.kind is not type(value)):
        with suppress(ValueError, OverflowError):
            return _in_shape(value, shape)
    raise ValueError


def _in_shape(value: object, shape: Shape) -> object:
    kind = shape.kind
    if kind is dict and isinstance(value, dict):
        return kind(in_form(pair, shape.parts[0]) for pair in value.items())
    if kind in COLLECTIONS and isinstance(value, COLLECTIONS):
        forms = shape.parts if shape.fixed else shape.parts * len(value)
        items = kind(in_form(item, form) for item, form in zip(value, forms, strict=True))
        # A list that stands for a set may hold nothing twice.
        if len(items) == len(value) and (is_table(items) or not shape.is_table):
            return items
    elif kind in (bool, int, float) and isinstance(value, int | float):
        if kind is float or kind(value) == value:
            return kind(value)
    elif isinstance(value, kind):
        return value
    raise ValueError


def same(right: object, got: object) -> bool:
    """Equal, but for the rounding of floats."""
    if isinstance(right, float) and isinstance(got, int | float):
        return isclose(right, got, rel_tol=1e-9, abs_tol=1e-9) or (isnan(right) and isnan(got))
    if isinstance(right, list | tuple) and isinstance(got, list | tuple):
        return len(right) == len(got) and all(map(same, right, got))
    if isinstance(right, dict) and isinstance(got, dict):
        return right.keys() == got.keys() and all(same(right[key], got[key]) for key in right)
    return bool(right == got)
