"""A spell's problem by its name, under the true rules or a reader's own."""

from dataclasses import fields
from importlib import import_module
from typing import Any

from shark import SPELLS
from shark.kit.judge.problem import Problem
from shark.kit.judge.variants import variant_of
from shark.kit.limits import InputError
from shark.kit.options import spell_options


def problem_of(spell: str, directions: str | None = None, rules: Any = None) -> Problem:
    if spell not in SPELLS:
        raise InputError(f"the spell must be one of {', '.join(SPELLS)}, not {spell!r:.40}")
    make = import_module(f"shark.{spell}.kit.problem").problem
    options = spell_options(spell, directions)
    standard: Problem = make(**options)
    if rules is None:
        return standard
    true_rules = import_module(f"shark.{spell}").RULES
    if not isinstance(rules, type(true_rules)):
        raise InputError(f"the rules must be given as {spell}.Rules(...), not {rules!r:.40}")
    if all(getattr(rules, each.name) is getattr(true_rules, each.name) for each in fields(rules)):
        return standard
    return variant_of(standard, make(rules=rules, **options))
