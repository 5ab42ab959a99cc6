"""From a failing trial to a report: name the mistake, follow the state, or shrink the input."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from sharkkit.core import Case, Run, as_numbers, excerpt, tr, tr_later
from sharkkit.judge import advice, causes, outputs
from sharkkit.judge.custom import Custom, string_advice
from sharkkit.judge.diagnosis import acts_out, diagnose
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.locate import locate
from sharkkit.judge.marking import Marking
from sharkkit.judge.mistakes import CRASH, Form, Mistake
from sharkkit.judge.pairing import find_parting
from sharkkit.judge.report import Report
from sharkkit.judge.shrinking import shrink, smallest_example
from sharkkit.judge.trials import EXTRA_OUTPUT, Examiner, Trial

# Shrinking stops early only when both of these are spent, so short jobs end alike everywhere.
SHRINK_SECONDS = {"python": 1.5, "cpp": 1.5, "java": 3}
SHRINK_RUNS = 60
SHRINK_SECONDS_AT_MOST = 15
MOST_RIGHT_INPUTS_SOUGHT = 10
MOST_CELLS_SHOWN = 3000  # in all the right states together


def explained(examiner: Examiner, failure: Trial, others: Sequence[Marking]) -> Report:
    """The first of the others is the problem's twin."""
    marking = examiner.marking
    if cause := causes.wrong_reading(examiner, failure):
        return _report(examiner, failure, [cause])
    if isinstance(marking, Custom):
        return _of_custom(examiner, marking, failure)
    if failure.verdict == EXTRA_OUTPUT and failure.ends_right:
        return _report(examiner, failure, _symptoms(examiner, failure))
    small = marking.small_cases()
    meant_for = causes.other_problem(examiner, others[:1]) if failure.case in small else ""
    found = diagnose(examiner, marking, failure)
    if found and (report := _named(examiner, marking, failure, *found)):
        return report.after([meant_for] if meant_for else [])
    if meant_for:
        return _report(examiner, failure, [meant_for])
    report = _unnamed(examiner, marking, failure)
    holds_the_grid = report.located and report.located.frames
    is_foreign = failure.case in small[:2] and not (holds_the_grid or failure.finished.stopped_for)
    if is_foreign and (meant_for := causes.other_problem(examiner, others[1:])):
        return _report(examiner, failure, [meant_for])
    if causes.solves_the_standard(examiner, marking, failure):
        report = replace(report, solves_the_standard=True)
        return report.after([tr("It solves the standard rules, and not the changed ones.")])
    return report


def _named(
    examiner: Examiner, marking: Marking, failure: Trial, mistake: Mistake, form: Form
) -> Report | None:
    """None if the program does not act out the mistake on its smallest example."""
    problem = marking.problem
    tiny = examiner.trial(smallest_example(marking, form))
    if not acts_out(examiner, marking, tiny, form.output(problem, tiny.case)):
        return None
    crashes = CRASH in (form.output(problem, tiny.case), form.output(problem, failure.case))
    # C++ may be right by luck, and a debug print can hide a wrong answer.
    shown = tiny if tiny.verdict in ("wrong", "crash") else failure
    located = None if crashes else _located(examiner, marking, shown)
    shown = located.trial if located else shown
    words = [str(mistake), *_symptoms(examiner, shown), f"\n{located.words}" if located else ""]
    report = _report(examiner, shown, words)
    report = replace(report, mistake=mistake.id, lesson=mistake.lesson, located=located)
    if located:
        return report
    runs = () if crashes else (problem.run(*shown.case), form.run(problem, *shown.case))
    return replace(report, states=right_states(marking.problem.run(*shown.case)), runs=runs)


def _unnamed(examiner: Examiner, marking: Marking, failure: Trial) -> Report:
    can_shrink = not failure.finished.stopped_for  # or each further run would take as long
    if can_shrink and not failure.is_tiny:
        failure, can_shrink = _shrunk(examiner, marking, failure), False
    if located := _located(examiner, marking, failure):
        failure = located.trial
    elif can_shrink:
        failure = _shrunk(examiner, marking, failure)

    words = list(_symptoms(examiner, failure, stuck_line=not located))
    if located:
        return replace(_report(examiner, failure, [*words, located.words]), located=located)
    if failure.was_cut_short or failure.before or failure.is_misprinted:
        return _report(examiner, failure, words)
    report = _report(examiner, failure, [tr("This input shows the fault."), *words])
    return replace(report, states=right_states(marking.problem.run(*failure.case)))


def _of_custom(examiner: Examiner, custom: Custom, failure: Trial) -> Report:
    text = custom.text(failure.case)
    words = [
        *([] if failure.before else [tr("It fails on {input}.", input=custom.origin(text))]),
        *_symptoms(examiner, failure),
        *string_advice(examiner.runner, text, failure.finished),
    ]
    if text not in custom.files and all(t.ends_right for t in examiner.trials(custom.own_cases)):
        doubt = tr_later(
            "Only a generated input shows this, so see that the statement allows it."
            " A Problem declares its limits: see lesson 16."
        )
        words.append(tr(doubt))
    if not custom.reference or failure.finished.stopped_for or failure.before:
        return _report(examiner, failure, words)
    programs = examiner.program, custom.reference.runner.program
    shortest = examiner.trials(custom.cases[:MOST_RIGHT_INPUTS_SOUGHT])
    passed = [custom.text(trial.case) for trial in shortest if trial.verdict == "pass"]
    found = find_parting(*programs, text, passed, examiner.samsung)
    if isinstance(found, str):
        return _report(examiner, failure, [*words, found])
    return replace(_report(examiner, failure, [*words, found.words]), located=found)


def _symptoms(examiner: Examiner, trial: Trial, stuck_line: bool = True) -> Iterator[str]:
    """Why the run did not end well, or what is wrong with the form of its output."""
    runner, finished = examiner.runner, trial.finished
    if trial.verdict == "slow":
        seconds = examiner.seconds_for(trial.input)
        yield from advice.slow(runner, trial.input, seconds, trial.is_tiny, stuck_line)
    elif trial.was_cut_short:
        yield from advice.ending_advice(runner.program, finished)
    elif silence := advice.no_answer(runner.program, finished, trial.accepted[0]):
        yield silence
    elif trial.output is None:
        yield tr("The judge wants '#t answer' for each test case, with t from 1, and nothing else.")
    else:
        yield from outputs.differences(trial.output, trial.accepted[0])
    if not finished.stopped_for:
        yield from advice.bad_index(runner, trial.input, finished, trial.crashed)
    if trial.before:
        sentence = tr_later("Test case #{number} fails here, and yet each is right by itself.")
        yield tr(sentence, number=trial.number)
        if trial.number > 1:
            yield tr("Something is left over from the one before: reset your variables for each.")
        else:
            yield tr("Print each answer before the next test case replaces it.")


def _report(examiner: Examiner, trial: Trial, words: Iterable[str]) -> Report:
    stdout, got = trial.finished.stdout, trial.answer
    if got is None and isinstance(examiner.marking, Custom):
        got = as_numbers(stdout)
    right = outputs.on_its_line(trial.accepted[0]) if examiner.samsung else trial.accepted[0]
    due, printed = excerpt(right) or "", excerpt(trial.output or stdout)
    return Report(
        examiner.program.name,
        examiner.marking.name,
        "wrong" if trial.verdict == EXTRA_OUTPUT else trial.verdict,
        "\n".join(filter(None, words)),
        input=trial.input,
        expected=due if trial.expected is None else trial.expected,
        got=printed if got is None else got,
        outputs=(due, printed or ""),
        lesson=advice.SPEED_LESSON if trial.verdict == "slow" and not trial.is_tiny else None,
    )


def _located(examiner: Examiner, marking: Marking, failure: Trial) -> FirstWrong[Trial] | None:
    if failure.verdict == "slow" and failure.is_tiny:
        examiner = causes.glancing(examiner)
    elif failure.finished.stopped_for or failure.is_misprinted:
        return None
    return locate(examiner, failure, marking.guide) if marking.guide else None


def right_states(run: Run[Any]) -> list[list[str]]:
    """Each state that changes the grid: its title, and its rows."""
    blocks = []
    for before, state in pairwise(run) if len(run) * run.n**2 <= MOST_CELLS_SHOWN else []:
        if (rows := state.amounts.tolist()) != before.amounts.tolist():
            width = max(len(str(amount)) for row in rows for amount in row)
            blocks.append([state.title, *(" ".join(f"{a:{width}}" for a in row) for row in rows)])
    return blocks


def _shrunk(examiner: Examiner, marking: Marking, failure: Trial) -> Trial:
    started, runs = time.monotonic(), 0
    marking = replace(marking)  # so that what is tried here is forgotten
    examiner = replace(examiner, marking=marking)

    def has_budget(_: Case) -> bool:
        spent = time.monotonic() - started
        seconds = SHRINK_SECONDS[examiner.program.language]
        return spent < (SHRINK_SECONDS_AT_MOST if runs < SHRINK_RUNS else seconds)

    def first_failing(cases: Iterable[Case]) -> Case | None:
        nonlocal runs
        for trial in examiner.trials(takewhile(has_budget, cases), failure.before):
            runs += 1
            if (trial.verdict, trial.number) == (failure.verdict, failure.number):
                return trial.case
        return None

    return examiner.trial(shrink(marking, failure.case, first_failing), failure.before)
