"""Name a mistake only on strong evidence. A wrong diagnosis is worse than none."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from sharkkit.judge.answers import numbers_in
from sharkkit.judge.problem import CRASH, Case, Mistake, Outcome, Variant, outcome
from sharkkit.judge.trials import Examiner, Trial

SPREAD_CASES = 20  # taken evenly from the small cases
CONFIRMING_CASES = 12  # on which the suspected mistake goes wrong
NO_OVERFLOW = 10**8  # above this, a mistake's answer in Java or C++ may have overflowed


@dataclass(eq=False)
class Suspect:
    mistake: Mistake
    variant: Variant
    # C and C++ may do anything where other languages crash. These trials did not crash.
    excused: list[Trial] = field(default_factory=list)


def diagnose(examiner: Examiner, failure: Trial) -> tuple[Mistake, Variant] | None:
    """The one mistake, and its variant, that acts as the program does on every case tried."""
    problem = examiner.problem
    cases = problem.small_cases()
    if failure.before or failure.case not in cases:
        return None  # every catalogued mistake fails a small case
    suspects = [Suspect(m, variant) for m in problem.mistakes for variant in m.variants]
    suspects = [each for each in suspects if _tells(outcome(each.variant, failure.case))]

    def sift(tried: Iterable[Case]) -> None:
        nonlocal suspects
        trials = examiner.trials(tried)
        while suspects and (trial := next(trials, None)):
            suspects = [each for each in suspects if _fits(examiner, each, trial)]

    sift([failure.case, *cases[:: -max(len(cases) // SPREAD_CASES, 1)]])
    for suspect in list(suspects):
        if suspect in suspects:
            sift(_confirming(examiner, suspect.variant))
    proved = [each for each in suspects if not each.excused]
    proved = proved or [each for each in suspects if _leaves_its_arrays(examiner, each.excused)]
    if len({each.mistake.id for each in proved}) != 1:
        return None
    return proved[0].mistake, proved[0].variant


def acts_out(examiner: Examiner, trial: Trial, result: Outcome) -> bool:
    """Is this outcome of a mistake what the program did?"""
    if result == CRASH:
        return trial.crashed or examiner.program.language == "cpp"
    return result is not None and any(map(trial.says, examiner.problem.accepted(result)))


def _fits(examiner: Examiner, suspect: Suspect, trial: Trial) -> bool:
    result = outcome(suspect.variant, trial.case)
    if result == CRASH and not trial.crashed:
        suspect.excused.append(trial)
    return not _tells(result) or acts_out(examiner, trial, result)


def _tells(result: Outcome) -> bool:
    """Does it say what a program with the mistake would do?"""
    if result is None:
        return False
    return result == CRASH or max(numbers_in(result)) <= NO_OVERFLOW


def _confirming(examiner: Examiner, variant: Variant) -> Iterable[Case]:
    """Cases that show the mistake. If they are few, or it crashes, also all that hide it."""
    problem = examiner.problem
    cases = problem.small_cases()[::-1]
    wrong = (c for c in cases if problem.goes_wrong(variant, c) and _tells(outcome(variant, c)))
    shown = list(islice(wrong, CONFIRMING_CASES))
    if len(shown) < CONFIRMING_CASES or any(outcome(variant, case) == CRASH for case in shown):
        return [*shown, *(case for case in cases if not problem.goes_wrong(variant, case))]
    return shown


def _leaves_its_arrays(examiner: Examiner, trials: Iterable[Trial]) -> bool:
    """Does a sanitiser find a fault on each of these inputs?"""
    return all(examiner.runner.crash_site(t.input) for t in islice(trials, CONFIRMING_CASES))
