"""Name a mistake only on strong evidence. A wrong diagnosis is worse than none."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from sharkkit.core import Case, as_numbers, as_output
from sharkkit.judge.marking import Marking
from sharkkit.judge.mistakes import CRASH, Form, Mistake
from sharkkit.judge.outputs import numbers
from sharkkit.judge.trials import Examiner, Trial

SPREAD_CASES = 20  # taken evenly from the small cases
CONFIRMING_CASES = 12  # on which the suspected mistake goes wrong
NO_OVERFLOW = 10**8  # above this, a mistake's answer in Java or C++ may have overflowed


@dataclass(eq=False)
class Suspect:
    mistake: Mistake
    form: Form
    # C and C++ may do anything where other languages crash. These trials did not crash.
    excused: list[Trial] = field(default_factory=list)


def diagnose(examiner: Examiner, marking: Marking, failure: Trial) -> tuple[Mistake, Form] | None:
    """The one mistake, and its form, that acts as the program does on every case tried."""
    problem, cases = marking.problem, marking.small_cases()
    is_silent = not (failure.crashed or numbers(failure.finished.stdout))
    if is_silent or failure.finished.stopped_for or failure.before or failure.case not in cases:
        return None  # every catalogued mistake fails a small case
    suspects = [Suspect(each, form) for each in marking.mistakes for form in each.forms]
    suspects = [each for each in suspects if _tells(each.form.output(problem, failure.case))]

    def sift(tried: Iterable[Case]) -> None:
        nonlocal suspects
        trials = examiner.trials(tried)
        while suspects and (trial := next(trials, None)):
            suspects = [each for each in suspects if _fits(examiner, marking, each, trial)]

    sift([failure.case, *cases[:: -max(len(cases) // SPREAD_CASES, 1)]])
    for suspect in list(suspects):
        if suspect in suspects:
            sift(_confirming(marking, suspect.form))
    proved = [each for each in suspects if not each.excused]
    proved = proved or [each for each in suspects if _leaves_its_arrays(examiner, each.excused)]
    if len({each.mistake.id for each in proved}) != 1:
        return None
    return proved[0].mistake, proved[0].form


def acts_out(examiner: Examiner, marking: Marking, trial: Trial, result: str | None) -> bool:
    """Is this output of a mistake what the program did?"""
    if result == CRASH:
        return trial.crashed or examiner.program.language == "cpp"
    if result is None:
        return False
    also_right = marking.also_right(as_numbers(result))
    return any(map(trial.says, [result, *map(as_output, also_right)]))


def _fits(examiner: Examiner, marking: Marking, suspect: Suspect, trial: Trial) -> bool:
    result = suspect.form.output(marking.problem, trial.case)
    if result == CRASH and not trial.crashed:
        suspect.excused.append(trial)
    return not _tells(result) or acts_out(examiner, marking, trial, result)


def _tells(result: str | None) -> bool:
    """Does it say what a program with the mistake would do?"""
    if result is None:
        return False
    return result == CRASH or max(numbers(result)) <= NO_OVERFLOW


def _confirming(marking: Marking, form: Form) -> Iterable[Case]:
    """Cases that show the mistake. If they are few, or it crashes, also all that hide it."""
    cases, output = marking.small_cases()[::-1], partial(form.output, marking.problem)
    wrong = (case for case in cases if marking.goes_wrong(form, case) and _tells(output(case)))
    shown = list(islice(wrong, CONFIRMING_CASES))
    if len(shown) < CONFIRMING_CASES or CRASH in map(output, shown):
        return [*shown, *(case for case in cases if not marking.goes_wrong(form, case))]
    return shown


def _leaves_its_arrays(examiner: Examiner, trials: Iterable[Trial]) -> bool:
    """Does a sanitiser find a fault on each of these inputs?"""
    return all(examiner.runner.crash_site(t.input) for t in islice(trials, CONFIRMING_CASES))
