"""A spell's problem by its name, under the true rules or a reader's own."""

from collections.abc import Sequence
from dataclasses import fields
from importlib import import_module
from typing import Any

from shark import SPELLS
from sharkkit.commands.options import spell_options
from sharkkit.core.guards import require_rules
from sharkkit.core.limits import InputError
from sharkkit.core.translation import tr
from sharkkit.judge.problem import Problem
from sharkkit.judge.variants import variant_of


def require_spell(spell: str, known: Sequence[str] = SPELLS) -> None:
    if spell not in known:
        raise InputError(
            tr(
                "the spell must be one of {known}, not {spell!r:.40}",
                known=", ".join(known),
                spell=spell,
            )
        )


def problem_of(spell: str, directions: str | None = None, rules: Any = None) -> Problem:
    require_spell(spell)
    make = import_module(f"sharkkit.spells.{spell}.problem").problem
    options = spell_options(spell, directions)
    standard: Problem = make(**options)
    if rules is None:
        return standard
    true_rules = import_module(f"shark.{spell}").RULES
    require_rules(rules, true_rules, spell)
    if all(getattr(rules, each.name) is getattr(true_rules, each.name) for each in fields(rules)):
        return standard
    return variant_of(standard, make(rules=rules, **options))
