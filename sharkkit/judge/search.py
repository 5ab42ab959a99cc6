"""Search the cases, smallest first, for one on which a program fails."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from sharkkit.core import Case, tr, tr_later, tr_n
from sharkkit.judge.advice import luck
from sharkkit.judge.custom import TIMED_CASES
from sharkkit.judge.explanation import explained
from sharkkit.judge.marking import Marking
from sharkkit.judge.outputs import words
from sharkkit.judge.report import Report
from sharkkit.judge.trials import EXTRA_OUTPUT, Examiner, Trial

SCREENING_CASES = 30  # most wrong programs fail one of these, and never need the large cases
TOGETHER = 8  # test cases in one input of Samsung's format
MOST_TOGETHER = 120  # cases, over all such inputs
LONGEST_TOGETHER = 20_000  # characters of one case


def examine(examiner: Examiner, others: Sequence[Marking]) -> Report:
    trials, extra_output = [], None
    for trial in _all_trials(examiner):
        if not (extra_output and trial.verdict == EXTRA_OUTPUT):
            trial = examiner.confirmed(trial)
        if trial.verdict == EXTRA_OUTPUT:  # it may be right by chance, so look on for a real fault
            extra_output = extra_output or trial
        elif trial.verdict != "pass":
            return explained(examiner, trial, others)
        trials.append(trial)
        if extra_output and len(trials) >= len(examiner.marking.small_cases()):
            return explained(examiner, extra_output, others)  # the large cases would only flood
    return _passed(examiner, trials)


def _all_trials(examiner: Examiner) -> Iterator[Trial]:
    """The reader's own cases, and the last two, each get a process of their own."""
    marking = examiner.marking
    small, own = marking.small_cases(), {id(case): case for case in marking.own_cases}

    def trials(cases: Sequence[Case]) -> Iterator[Trial]:
        return (examiner.trial(case, alone=own.pop(id(case), None) is not None) for case in cases)

    yield from trials(small[:SCREENING_CASES])
    large = list(marking.large_cases())
    examiner.allow_full_time([*own.values(), *large])
    timed = examiner.trials_ahead(large[-TIMED_CASES:])
    yield from trials(small[SCREENING_CASES:])
    yield from trials([case for case in own.values() if not any(case is c for c in large)])
    yield from trials(large[:-TIMED_CASES])
    yield from timed
    if examiner.samsung:
        short = [case for case in large if len(marking.text(case)) < LONGEST_TOGETHER]
        yield from _together(examiner, small if len(small) > TOGETHER else [*small, *short])


def _together(examiner: Examiner, cases: Sequence[Case]) -> Iterator[Trial]:
    """Does anything linger from one test case to the next?

    Each case comes before a larger one, a smaller one and one of its own size.
    """
    cases = cases[:: len(cases) // MOST_TOGETHER + 1]
    count = -(-len(cases) // TOGETHER)
    rising = [cases[start::count] for start in range(count)]
    alike = [cases[start * TOGETHER :][:TOGETHER] for start in range(count)]
    for group in chain((each[::-1] for each in rising), rising, alike):
        *before, last = *group, group[0]
        trial = examiner.trial(last, tuple(before))
        if trial.verdict != "pass":  # two test cases are easier to trace than nine
            yield from (examiner.trial(case, (first,)) for first, case in pairwise([*before, last]))
        if trial.verdict != "slow":  # the limit is for one case, and not for nine
            yield trial


def _passed(examiner: Examiner, trials: Sequence[Trial]) -> Report:
    marking, count = examiner.marking, len(trials)
    lines = [
        tr_n(
            "Right on the only case, within {seconds:g} s.",
            "Right on all {count} cases, within {seconds:g} s.",
            count,
            seconds=examiner.runner.seconds,
        )
    ]
    alone = [trial for trial in trials if not trial.before]
    if len({tuple(words(trial.accepted[0])) for trial in alone}) == 1 < len(alone):
        lines.append(tr("But every case has the same answer, so that proves little."))
    if isinstance(marking, Marking):
        lines += _reach(marking, [trial.case for trial in alone])
    lines += luck(examiner.runner, [trial.input for trial in alone], examiner.samsung)
    return Report(examiner.program.name, marking.name, "pass", "\n".join(lines))


def _reach(marking: Marking, cases: Sequence[Case]) -> Iterator[str]:
    """What the cases that were passed leave out."""
    layout = marking.problem.input
    numbers = [layout.numbers(case) for case in cases]
    for name, number in layout.ints.items():
        largest = max(each[name] for each in numbers)
        if isinstance(number.high, int) and largest < number.high:
            sentence = tr_later("No case has {name} above {largest}, though it may be {limit}.")
            yield tr(sentence, name=name, largest=largest, limit=number.high)
    if marking.standard and not any(map(marking.changes_answer, cases)):
        yield tr("But these rules give the standard answers on all of them.")
    if marking.remark:
        yield tr(marking.remark)
