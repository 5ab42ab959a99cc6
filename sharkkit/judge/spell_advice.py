"""Advice that needs to know the spell: on a slow run, and on the form of an answer."""

import re
from collections.abc import Iterator

from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.advice import (
    LEFT_OVER_ADVICE,
    SILENCE_ADVICE,
    STDERR_ADVICE,
    busy_line,
    ending_advice,
)
from sharkkit.judge.answers import numbers_in
from sharkkit.judge.problem import see_lesson
from sharkkit.judge.proctor import EXTRA_OUTPUT
from sharkkit.judge.trials import Examiner, Trial

SPEED_LESSON = "09_speed"
USUAL_WASTE = {
    "python": tr_later(
        "It is right on smaller inputs. Look for `in` on a list, a copy of the grid in a loop,"
        " or a long move made a cell at a time."
    ),
    "java": tr_later(
        "It is right on smaller inputs. Look for Scanner in place of BufferedReader,"
        " `contains` on a list, or a new grid in a loop."
    ),
    "cpp": tr_later(
        "It is right on smaller inputs. Look for a vector passed by value,"
        " a search through a vector, or a copy of the grid in a loop."
    ),
}


def failure_advice(examiner: Examiner, trial: Trial) -> Iterator[str]:
    """Why the run did not end well, or what is wrong with the form of its output."""
    if trial.verdict == "slow":
        yield from _slow(examiner, trial)
    elif trial.was_cut_short:
        yield from ending_advice(examiner, trial)
    elif trial.answer is None:
        yield from _form(examiner, trial)
    elif trial.verdict == "wrong" and trial.is_swapped:
        yield tr("These are the right numbers, but in the wrong order.")
    if trial.before:
        yield tr(
            "Test case #{number} fails here, and yet each test case is right by itself.",
            number=trial.number,
        )
        if trial.number > len(trial.before):
            yield tr(LEFT_OVER_ADVICE)
        else:
            yield tr("Print each answer before the next test case replaces it.")


def _slow(examiner: Examiner, trial: Trial) -> Iterator[str]:
    language = examiner.program.language
    seconds = examiner.seconds_for(trial.input)
    if trial.is_tiny:
        yield tr(
            "It did not finish within {seconds:g} s on a tiny input,"
            " so look for a loop that never ends.",
            seconds=seconds,
        )
        return
    yield tr("It did not finish within {seconds:g} s.", seconds=seconds)
    yield from busy_line(examiner, trial)
    yield tr(USUAL_WASTE[language])
    if language == "python":
        yield tr("Submitted as PyPy3, which runs loops several times faster, it may pass as it is.")
    yield see_lesson(SPEED_LESSON)


def _form(examiner: Examiner, trial: Trial) -> Iterator[str]:
    printed, right = trial.finished.stdout.strip(), numbers_in(trial.expected)
    wanted = _wanted_form(examiner, len(right))
    if not examiner.program.source:
        if printed == str(None):
            yield tr("It returned None. Is a return missing? {wanted}", wanted=wanted)
        else:
            yield tr(
                "It returned {value:.60}. {wanted}",
                value=", ".join(printed.splitlines()),
                wanted=wanted,
            )
    elif not printed and trial.finished.stderr.split()[-len(right) :] == list(map(str, right)):
        yield tr(STDERR_ADVICE)
    elif not printed:
        yield tr(SILENCE_ADVICE)
    elif not trial.numbers:
        yield tr("It printed no answer: there is no number in its output. {wanted}", wanted=wanted)
    elif examiner.samsung and re.match(r"#0\s", printed):
        yield tr("It numbers the test cases from #0, and the judge counts from #1. Print t + 1.")
    elif len(trial.numbers) < len(right):
        yield tr("It printed only part of the answer. {wanted}", wanted=wanted)
    elif len(trial.numbers) == len(right) and (decimal := re.search(r"-?\d+\.\d+", printed)):
        yield tr(
            "It printed {number}, and the judge wants a whole number with no decimal point.",
            number=decimal[0],
        )
    elif len(trial.numbers) == len(right) > 1:
        yield tr("Its output has the wrong form. {wanted}", wanted=wanted)
    elif trial.verdict == EXTRA_OUTPUT and trial.ends_right:
        yield tr("The right answer is in the output, but debug prints or other text surround it.")
        yield tr("{wanted} Remove the rest, and check again.", wanted=wanted)
    else:
        yield tr(
            "{wanted} Remove any debug prints. Is the answer printed at the end?", wanted=wanted
        )
    if re.search(r"\d\.\d+$", printed, re.MULTILINE):
        python = examiner.program.language == "python"
        yield (
            tr("Divide with //, as / gives a float.")
            if python
            else tr("Keep the amounts in an int.")
        )


def _wanted_form(examiner: Examiner, count: int) -> str:
    if not examiner.program.source:
        if count == 1:
            return tr("It should give one whole number.")
        return tr("It should give {count} whole numbers, as in `return a, b`.", count=count)
    if examiner.samsung:
        if count == 1:
            return tr("The judge wants one line '#t answer' for each test case.")
        return tr(
            "The judge wants one line for each test case: '#t', and then {count} numbers.",
            count=count,
        )
    if count == 1:
        return tr("The judge wants the number alone.")
    return tr("The judge wants {count} numbers, each on a line of its own.", count=count)
