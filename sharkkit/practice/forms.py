"""The form of an exercise's results, as a type such as `list[tuple[int, int]]`.

It is read from the right results. A reader's result is put in that form before it is compared, so
a list may stand for a tuple, or 7.0 for 7.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from functools import reduce
from itertools import chain
from math import isclose, isnan
from operator import or_
from types import GenericAlias, NoneType, UnionType
from typing import Any, TypeGuard, get_args, get_origin

from sharkkit.translation import tr, tr_later

Form = type | GenericAlias | UnionType
SINGLE = (bool, int, float, str, NoneType)
COLLECTIONS = (list, tuple, set, frozenset)


class Rectangle:
    """In a form: a grid, whose rows all have one length."""


SENTENCES: dict[object, str] = {
    bool: tr_later("It should give True or False."),
    int: tr_later("It should give one whole number."),
    float: tr_later("It should give one number."),
    str: tr_later("It should give a string."),
    tuple[int, int]: tr_later("It should give a pair of whole numbers."),
    list[int]: tr_later("It should give a list of whole numbers."),
    list[tuple[int, int]]: tr_later("It should give a list of pairs of whole numbers."),
    GenericAlias(Rectangle, int): tr_later(
        "It should give a grid: rows of whole numbers, all one length."
    ),
}


def describe(form: Form) -> str:
    if form in SENTENCES:
        return tr(SENTENCES[form])
    written = form.__name__ if isinstance(form, type) else str(form)
    written = written.replace(f"{__name__}.Rectangle", "grid")
    return tr("It should give a result of the form {form}.", form=written)


def built_in(value: Any) -> Any:
    """A copy in Python's own types: arrays, deques and generators become lists."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return value
    if isinstance(value, Mapping):
        return {built_in(key): built_in(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return value
    if isinstance(value, Set):
        return set(map(built_in, value))
    items = [built_in(item) for item in value]
    return tuple(items) if isinstance(value, tuple) else items


def is_grid(value: object) -> TypeGuard[list[list[object]]]:
    if not isinstance(value, list) or not all(isinstance(row, list) and row for row in value):
        return False
    return len(set(map(len, value))) == 1 and all(isinstance(x, SINGLE) for x in chain(*value))


def form_of(values: Sequence[Any]) -> Form:
    """One form that fits all the values."""
    kinds = dict.fromkeys(map(type, values))
    forms = [_form_of_kind(kind, [v for v in values if type(v) is kind]) for kind in kinds]
    return reduce(or_, forms) if forms else object


def _form_of_kind(kind: type, values: Sequence[Any]) -> Form:
    if kind not in (dict, *COLLECTIONS):
        return kind if kind in SINGLE else object
    items = list(chain(*values))
    if kind is dict:
        held = [item for each in values for item in each.values()]
        return GenericAlias(dict, (form_of(items), form_of(held)))
    if kind is tuple and len(set(map(len, values))) == 1:
        return GenericAlias(tuple, tuple(map(form_of, zip(*values))))
    if kind is tuple:
        return GenericAlias(tuple, (form_of(items), ...))
    if all(map(is_grid, values)):
        return GenericAlias(Rectangle, form_of(list(chain(*items))))
    return GenericAlias(kind, form_of(items))


def in_form(value: object, form: Form) -> Any:
    """The value in that form, or a ValueError or an OverflowError."""
    kind, parts = get_origin(form), get_args(form)
    if isinstance(form, UnionType):
        # The value's own type goes first, so that 1 does not become True.
        for part in sorted(parts, key=lambda part: type(value) not in (part, get_origin(part))):
            with suppress(ValueError, OverflowError):
                return in_form(value, part)
    elif kind is None:
        return _single(value, form)
    elif kind is dict and isinstance(value, dict):
        return {in_form(key, parts[0]): in_form(item, parts[1]) for key, item in value.items()}
    elif kind is not dict and isinstance(value, COLLECTIONS):
        return _collection(list(value), kind, parts)
    raise ValueError


def _single(value: object, form: Form) -> object:
    if form is object or type(value) is form:
        return value
    if isinstance(value, int | float):
        if form is float:
            return float(value)
        if form is int and value % 1 == 0:
            return int(value)
        if form is bool and value in (0, 1):
            return bool(value)
    elif isinstance(value, str) and form is str:
        return value
    raise ValueError


def _collection(items: list[object], kind: type, parts: tuple[Any, ...]) -> Any:
    if kind is Rectangle:
        rows = in_form(items, GenericAlias(list, GenericAlias(list, parts)))
        if not is_grid(rows):
            raise ValueError
        return rows
    if kind is tuple and ... not in parts:
        return tuple(in_form(item, part) for item, part in zip(items, parts, strict=True))
    collection = kind(in_form(item, parts[0]) for item in items)
    if len(collection) < len(items):  # a list that stands for a set holds something twice
        raise ValueError
    return collection


def same(right: object, got: object) -> bool:
    """Equal, but for the rounding of floats."""
    if isinstance(right, float) and isinstance(got, int | float):
        return isclose(right, got, rel_tol=1e-9, abs_tol=1e-9) or (isnan(right) and isnan(got))
    if isinstance(right, list | tuple) and isinstance(got, list | tuple):
        return len(right) == len(got) and all(map(same, right, got))
    if isinstance(right, dict) and isinstance(got, dict):
        return right.keys() == got.keys() and all(same(right[key], got[key]) for key in right)
    return bool(right == got)
