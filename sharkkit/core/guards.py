"""Where a reader's rule meets a run: each result is checked, and a complaint names the rule."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import fields, is_dataclass, replace
from inspect import signature
from typing import Any, TypeAlias

import numpy as np

from sharkkit.core.limits import InputError
from sharkkit.core.lists import Listed
from sharkkit.translation import tr, tr_later

Check: TypeAlias = Callable[[Any, str], object]  # from a result and its name, to its usual form
Rule: TypeAlias = Callable[..., object]


def replaced_in(rules: Any, true: object, spell: str) -> dict[str, object]:
    """The rules that are not their book's defaults. Refuses all but this problem's Rules."""
    if true is None:
        raise InputError("{spell} declares no rules that can be replaced", spell=spell)
    kind = type(rules)
    if not isinstance(rules, type(true)):
        given = f"{kind.__module__}.{kind.__name__}" if is_dataclass(kind) else f"{rules!r:.40}"
        fault = tr_later("the rules must be given as {spell}.Rules(...), not {given}")
        raise InputError(fault, spell=spell, given=given)
    usual, given_rules = type(true)(), vars(rules).items()
    return {name: rule for name, rule in given_rules if rule is not getattr(usual, name)}


def guarded(
    rules: object, true: Any, spell: str, returns: Callable[[], Mapping[str, Check]], every: bool
) -> object:
    """The true rules, with those that `rules` replaces. With `every`, none is taken to be true.

    Once one is replaced, all results are checked: a true rule may fail on what that one gave.
    """
    replaced = {} if rules is true else replaced_in(rules, true, spell)
    if not (replaced or every):
        return true
    checks, safe = returns(), {}
    for name in (each.name for each in fields(true)):
        true_rule = getattr(true, name)
        rule, check = replaced.get(name, true_rule), checks.get(name, lambda result, _: result)
        if not callable(true_rule):
            safe[name] = check(rule, name)
            continue
        parameters = signature(true_rule).parameters
        if not takes(rule, len(parameters)):
            fault = tr_later("the rule {name} must be a function of ({parameters})")
            raise InputError(fault, name=name, parameters=", ".join(parameters))
        safe[name] = _guard(rule, check, name, may_want_lists=name in replaced)
    return replace(true, **safe)


def _guard(rule: Any, check: Check, name: str, may_want_lists: bool) -> Rule:
    """The rule gets copies. A reader's gets lists, until it shows that it wants arrays."""
    where = tr("the result of {name}", name=name)

    def on_copies(*arguments: object) -> object:
        changeable = list, dict, np.ndarray
        copies = (deepcopy(each) if isinstance(each, changeable) else each for each in arguments)
        return check(rule(*copies), where)

    def on_lists_first(*arguments: object) -> object:
        nonlocal may_want_lists
        if not (may_want_lists and any(isinstance(each, np.ndarray) for each in arguments)):
            return on_copies(*arguments)
        try:
            return check(rule(*map(Listed.of, arguments)), where)
        except Exception as error:
            on_lists = error
        try:
            result = on_copies(*arguments)
        except Exception:
            if isinstance(on_lists, TypeError | AttributeError):  # as array code gets from lists
                raise
            raise on_lists from None
        may_want_lists = False
        return result

    return on_lists_first


def takes(function: Any, count: int) -> bool:
    """Can it be called with this many arguments?"""
    try:
        signature(function).bind(*range(count))
    except TypeError:  # no function at all, or one of other arguments
        return False
    except ValueError:  # a built-in such as max, which does not say what it takes
        return True
    return True
