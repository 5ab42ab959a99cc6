"""Where a reader's rule meets a run: each result is checked, and a complaint names the rule."""

from collections.abc import Callable, Iterable
from inspect import signature
from typing import Any, TypeVar

from shark.grid import Cell
from shark.kit.limits import InputError, Limit, pair

Result = TypeVar("Result")


def guard(
    rules: object, true: object, name: str, check: Callable[[Any, str], Result]
) -> Callable[..., Result]:
    """The rule of this name, with `check(result, where)` applied to all that it returns."""
    rule, true_rule = getattr(rules, name), getattr(true, name)
    if rule is not true_rule:
        parameters = signature(true_rule).parameters
        if not _takes(rule, len(parameters)):
            raise InputError(f"the rule {name} must be a function of ({', '.join(parameters)})")
    where = f"the result of {name}"
    return lambda *arguments: check(rule(*arguments), where)


def _takes(rule: Any, count: int) -> bool:
    try:
        signature(rule).bind(*range(count))
    except TypeError:  # no function at all, or one of other arguments
        return False
    except ValueError:  # a built-in such as max, which does not say what it takes
        return True
    return True


def cell_list(cells: object, where: str) -> list[Cell]:
    """Any collection of cells, as a list of tuples."""
    if not isinstance(cells, Iterable) or isinstance(cells, str):
        raise InputError(f"{where} must be a list of (row, column) cells, not {cells!r:.40}")
    place = Limit("a row or a column")
    return [pair(cell, place, where) for cell in cells]
