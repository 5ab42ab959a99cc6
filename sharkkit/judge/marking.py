"""All that the judge needs to mark one problem: its cases, their right outputs, its mistakes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any, TypeAlias

from sharkkit.core import (
    Answer,
    Case,
    FaultyProblem,
    InputError,
    Problem,
    Run,
    as_lists,
    as_numbers,
    as_output,
    blaming,
    edited_error,
    replaced_in,
    tr,
    tr_later,
)
from sharkkit.judge.case_files import CaseFile
from sharkkit.judge.follow.guide import Guide
from sharkkit.judge.mistakes import Form, Mistake

Simplifier: TypeAlias = Callable[[Case], Iterable[Case]]  # offers simpler cases, legal or not

RANDOM_CASES = 200  # for a problem that has no designed ones
FEWEST_CASES = 10
SMALL_NUMBERS = 150  # in the text of a small case
LITTLE_WORK = 100_000  # things, over all the states of a run
MORE_WORK = 2  # a variant's case may be this many times the work, and gets as much more time


@dataclass(frozen=True, kw_only=True, eq=False)
class Marking:
    """Cases are legal, and `kept`. It remembers each one's text and outputs; a copy does not."""

    problem: Problem[Any]
    small_cases: Callable[[], Sequence[Case]]  # smallest first
    large_cases: Callable[[], Iterable[Case]]  # the slowest last
    own_cases: Sequence[Case] = ()  # the reader's
    mistakes: Sequence[Mistake] = ()
    guide: Guide | None = None  # for following a program's own state
    simplifiers: Sequence[Simplifier] = ()  # besides those that come from the input
    also_right: Callable[[Any], Sequence[Answer]] = lambda answer: ()
    remark: str = ""  # a sentence for a pass, marked with tr_later
    standard: "Marking | None" = None  # if this is a variant, that of the true rules
    # Which large cases changed rules can afford: given the variant's run, and the true one.
    suits_variant: Callable[[Run[Any], Run[Any]], bool] = lambda run, true_run: True
    # By a case's id. Each holds its case too, so that no other can take that id.
    _texts: dict[int, tuple[Case, str]] = field(default_factory=dict, init=False)
    _outputs: dict[int, tuple[Case, list[str]]] = field(default_factory=dict, init=False)

    @property
    def name(self) -> str:
        return self.problem.name

    @property
    def time_limits(self) -> Mapping[str, float]:
        more = MORE_WORK if self.standard else 1
        return {language: more * limit for language, limit in self.problem.time_limits.items()}

    def text(self, case: Case) -> str:
        if id(case) not in self._texts:
            self._texts[id(case)] = case, self.problem.write(*case)
        return self._texts[id(case)][1]

    def outputs(self, case: Case) -> Sequence[str]:
        """The right output, and then any others that pass."""
        if id(case) not in self._outputs:
            answer = self.problem.solve(*case)
            self._outputs[id(case)] = case, list(map(as_output, [answer, *self.also_right(answer)]))
        return self._outputs[id(case)][1]

    def is_legal(self, case: Case) -> bool:
        try:
            self.problem.require_legal(case)
            if self.standard:  # changed rules may refuse it
                self.outputs(case)
        except FaultyProblem:
            raise
        except InputError:
            return False
        return True

    def goes_wrong(self, form: Form, case: Case) -> bool:
        """Does a program with this mistake fail the case?"""
        return form.output(self.problem, case) not in (None, *self.outputs(case))

    def changes_answer(self, case: Case) -> bool:
        """Would a program for the standard rules fail this case of a variant?"""
        standard = self.standard
        if standard is None or not standard.is_legal(case):
            return False
        return standard.outputs(case)[0] not in self.outputs(case)

    def under(self, rules: object) -> "Marking":
        """With these rules, if any."""
        problem = self.problem
        if problem.run_type and problem.run_type.edited:
            raise edited_error(problem.run_type.edited)
        if rules is None or not replaced_in(rules, problem.rules, problem.name):
            return self
        changed = replace(problem, variant=rules)
        guide = self.guide and self.guide.for_changed_rules()

        def affordable(case: Case) -> bool:
            with suppress(InputError):  # changed rules may refuse a case
                return self.suits_variant(changed.run(*case), problem.run(*case))
            return False

        variant: Marking = replace(
            self,
            problem=changed,
            small_cases=kept(lambda: _enough(variant, self.small_cases())),
            large_cases=kept(lambda: _legal(variant, filter(affordable, self.large_cases()))),
            mistakes=(),
            guide=guide and replace(guide, cases=kept(lambda: _legal(variant, guide.cases()))),
            standard=replace(self),
        )
        variant.small_cases()  # rules that cannot be used are refused before any program runs
        return variant

    def with_own(self, files: Iterable[CaseFile]) -> "Marking":
        """With the reader's cases. One that is illegal or wrong would blame a right program."""
        cases = []
        for file in files:
            try:
                cases.append(case := as_lists(self.problem.input.read(file.input)))
                self.problem.require_legal(case)
            except InputError as error:
                fault = tr_later("{file} is not an input that the problem allows: {error}")
                raise InputError(fault, file=file.name, error=error) from None
            right = self.outputs(case)
            if file.output is not None and file.output.split() not in [r.split() for r in right]:
                fault = tr_later(
                    "the .out file of {file} says {written!r:.40}, but the answer is {answer:.40}."
                    " For cases of other rules, check against `custom`."
                )
                answer = str(as_numbers(right[0]) or right[0].strip())
                raise InputError(fault, file=file.name, written=file.output.strip(), answer=answer)
        return replace(self, own_cases=cases) if cases else self


def kept(cases: Callable[[], Iterable[Case]]) -> Callable[[], list[Case]]:
    """The same cases as plain lists, made once, when they are first asked for."""
    return cache(lambda: list(map(as_lists, cases())))


def random_cases(problem: Problem[Any], count: int) -> Iterator[Case]:
    for seed in range(count):
        with blaming("random_case"):
            case = problem.random_case(Random(seed))
        try:
            yield as_lists(problem.input.checked(case, wide=True))
        except InputError as error:
            fault = tr_later("random_case, with Random({seed}), gave no legal input: {error}")
            raise FaultyProblem(fault, seed=seed, error=error) from None


def declared(problem: Problem[Any]) -> Marking:
    """For a problem that is nothing but its declaration."""
    bare = Marking(problem=problem, small_cases=list, large_cases=list)
    by_text = {bare.text(case): case for case in random_cases(problem, RANDOM_CASES)}
    cases = sorted(_enough(bare, list(by_text.values())), key=lambda case: len(bare.text(case)))
    tiny = sum(len(bare.text(case).split()) <= SMALL_NUMBERS for case in cases)
    small = min(max(tiny, FEWEST_CASES // 2), len(cases) - 2)
    return replace(
        bare,
        small_cases=lambda: cases[:small],
        large_cases=lambda: cases[small:],
        guide=Guide(),
    )


def _legal(marking: Marking, cases: Iterable[Case]) -> list[Case]:
    return list(filter(marking.is_legal, cases))


def _enough(marking: Marking, cases: Sequence[Case]) -> list[Case]:
    """The legal ones or, if those are too few, the reason why another is not."""
    legal = _legal(marking, cases)
    if len(legal) >= FEWEST_CASES:
        return legal
    fault = tr_later("there are only {count} different legal inputs to judge by. {reason}")
    for case in cases:
        marking.outputs(case)  # a rule that cannot be used says so itself
        try:
            marking.problem.require_legal(case)
        except InputError as error:
            raise InputError(fault, count=len(legal), reason=error) from None
    raise InputError(fault, count=len(legal), reason=tr("Does random_case use its argument?"))


def not_much_more(work: Callable[[Any], int]) -> Callable[[Run[Any], Run[Any]], bool]:
    """For `suits_variant`, where rules can make more things. `work` counts a world's things."""

    def suits(run: Run[Any], true_run: Run[Any]) -> bool:
        most = MORE_WORK * sum(work(world) for _, _, world in true_run.phases())
        so_far = accumulate(work(world) for _, _, world in run.phases())
        return all(done <= max(most, LITTLE_WORK) for done in so_far)

    return suits
