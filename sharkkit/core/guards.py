"""Where a reader's rule meets a run: each result is checked, and a complaint names the rule."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import is_dataclass, replace
from inspect import signature
from typing import Any, TypeVar

from shark.grid import Cell, Grid
from sharkkit.core.limits import ROW_OR_COLUMN, InputError, Limit, length, pair, table
from sharkkit.core.translation import tr, tr_later

Result = TypeVar("Result")
Rules = TypeVar("Rules", bound=Any)  # a spell's frozen dataclass


def guard(
    rules: object, true: object, name: str, check: Callable[[Any, str], Result]
) -> Callable[..., Result]:
    """The rule of this name, with `check(result, where)` applied to all that it returns."""
    rule, true_rule = getattr(rules, name), getattr(true, name)
    if rule is not true_rule:
        parameters = signature(true_rule).parameters
        if not takes(rule, len(parameters)):
            fault = tr_later("the rule {name} must be a function of ({parameters})")
            raise InputError(tr(fault, name=name, parameters=", ".join(parameters)))
    where = tr("the result of {name}", name=name)
    return lambda *arguments: check(rule(*arguments), where)


def guarded(
    rules: Rules,
    true: Rules,
    spell: str,
    *,
    every: bool = False,
    **checks: Callable[[Any, str], Any],
) -> Rules:
    """The same rules, where each replaced one gets copies, and has its result checked.

    With `every`, so do the true ones, since a reader may have edited them.
    """
    require_rules(rules, true, spell)

    def on_copies(name: str) -> Callable[..., Any]:
        rule = guard(rules, true, name, checks[name])
        return lambda *arguments: rule(*deepcopy(arguments))

    replaced = [name for name in checks if every or getattr(rules, name) is not getattr(true, name)]
    return replace(rules, **{name: on_copies(name) for name in replaced})


def require_rules(rules: object, true: object, spell: str) -> None:
    """Refuse all but this spell's Rules. Another spell's are named by their type."""
    kind = type(rules)
    if not isinstance(rules, type(true)):
        given = f"{kind.__module__}.{kind.__name__}" if is_dataclass(kind) else f"{rules!r:.40}"
        fault = tr_later("the rules must be given as {spell}.Rules(...), not {given}")
        raise InputError(tr(fault, spell=spell, given=given))


def square(rows: object, where: str, n: int, limit: Limit) -> Grid:
    """An n×n grid of whole numbers, as an array."""
    if (found := length(rows, where)) != n:
        fault = tr_later("{where} must be a grid of {n} rows, not {found}")
        raise InputError(tr(fault, where=where, n=n, found=found))
    return table(rows, [limit] * n, where)


def two_parts(result: object, where: str, *names: str) -> tuple[object, object]:
    """The result of a rule that gives two things, which are called `names`."""
    match result:
        case [first, second]:
            return first, second
    fault = tr_later("{where} must be a pair ({names}), not {result!r:.40}")
    raise InputError(tr(fault, where=where, names=", ".join(names), result=result))


def takes(function: Any, count: int) -> bool:
    """Can it be called with this many arguments?"""
    try:
        signature(function).bind(*range(count))
    except TypeError:  # no function at all, or one of other arguments
        return False
    except ValueError:  # a built-in such as max, which does not say what it takes
        return True
    return True


def cell_list(cells: object, where: str) -> list[Cell]:
    """Any collection of cells, as a list of tuples."""
    if not isinstance(cells, Iterable) or isinstance(cells, str):
        fault = tr_later("{where} must be a list of (row, column) cells, not {cells!r:.40}")
        raise InputError(tr(fault, where=where, cells=cells))
    return [pair(cell, ROW_OR_COLUMN, where) for cell in cells]
