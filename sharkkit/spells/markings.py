"""How each spell and each twin is marked."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sharkkit.core import Case, Problem
from sharkkit.judge.marking import Marking, declared, kept
from sharkkit.judge.shrinking import Draft
from sharkkit.spells import TWIN_NAMES
from sharkkit.spells.blizzard.marking import MARKING as BLIZZARD
from sharkkit.spells.duplicate.marking import MARKING as DUPLICATE
from sharkkit.spells.fireball.marking import MARKING as FIREBALL
from sharkkit.spells.firestorm.marking import MARKING as FIRESTORM
from sharkkit.spells.rain.marking import MARKING as RAIN
from sharkkit.spells.tornado.marking import MARKING as TORNADO
from sharkkit.spells.twins import TWINS, Twin

SPELLS = {each.name: each for each in (TORNADO, RAIN, FIRESTORM, FIREBALL, BLIZZARD, DUPLICATE)}
MOST_CASTS = 100  # of the glacier's, whose true limit is unchecked


def _of_twin(twin: Twin) -> Marking:
    """The spell's cases, numbered as the twin's, and cut down to its limits."""
    spell, layout = SPELLS[twin.spell.name], twin.problem.input

    def fitted(cases: Iterable[Case]) -> Iterable[Case]:
        drafts = (Draft(layout, twin.from_spell(case)) for case in cases)
        return filter(marking.is_legal, (draft.case() for draft in drafts if _can_fit(draft)))

    has_other_rules = twin.problem.rules is not spell.problem.rules
    assert spell.guide
    guide = spell.guide.for_changed_rules() if has_other_rules else spell.guide
    marking: Marking = replace(
        spell,
        problem=twin.problem,
        small_cases=kept(lambda: fitted(spell.small_cases())),
        large_cases=kept(lambda: fitted(spell.large_cases())),
        mistakes=[each for each in spell.mistakes if each.id not in twin.unlike],
        guide=replace(guide, cases=kept(lambda: fitted(guide.cases()))),
        remark=twin.remark,
    )
    return marking


def _can_fit(draft: Draft) -> bool:
    numbers, ints = draft.numbers, draft.layout.ints
    fits = "N" not in ints or ints["N"].limit(numbers).allows(numbers["N"])
    return fits and numbers.get("Q", 0) <= MOST_CASTS


MARKINGS = SPELLS | {name: _of_twin(twin) for name, twin in TWINS.items()}


def marking_of(problem: Problem[Any]) -> Marking:
    ours = (marking for marking in MARKINGS.values() if marking.problem is problem)
    return next(ours, None) or declared(problem)


def others_than(problem: Problem[Any]) -> list[Marking]:
    """What a program for a spell or a twin may really have been written for. Its twin is first."""
    for spell, twin in TWIN_NAMES.items():
        for name, other in (spell, twin), (twin, spell):
            if MARKINGS[name].problem is problem:
                names = [other, *(each for each in SPELLS if each != spell)]
                return [MARKINGS[each] for each in names]
    return []
