"""Advice that needs to know the spell: on a slow run, and on the form of an answer."""

import re
from collections.abc import Iterator

from shark.kit.judge.advice import (
    LEFT_OVER_ADVICE,
    SILENCE_ADVICE,
    STDERR_ADVICE,
    busy_line,
    ending_advice,
)
from shark.kit.judge.answers import numbers_in
from shark.kit.judge.trials import Examiner, Trial

USUAL_WASTE = {
    "python": "`in` on a list, a copy of the grid in a loop, or a long move made a cell at a time",
    "java": "Scanner in place of BufferedReader, `contains` on a list, or a new grid in a loop",
    "cpp": "a vector passed by value, a search through a vector, or a copy of the grid in a loop",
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
        yield "These are the right numbers, but in the wrong order."
    if trial.before:
        yield f"Test case #{trial.number} fails here, and yet each test case is right by itself."
        if trial.number > len(trial.before):
            yield LEFT_OVER_ADVICE
        else:
            yield "Print each answer before the next test case replaces it."


def _slow(examiner: Examiner, trial: Trial) -> Iterator[str]:
    language = examiner.program.language
    seconds = examiner.seconds_for(trial.input)
    if trial.is_tiny:
        yield (
            f"It did not finish within {seconds:g} s on a tiny input,"
            " so look for a loop that never ends."
        )
        return
    yield f"It did not finish within {seconds:g} s."
    yield from busy_line(examiner, trial)
    yield f"It is right on smaller inputs. Look for {USUAL_WASTE[language]}."
    if language == "python":
        yield "Submitted as PyPy3, which runs loops several times faster, it may pass as it is."
    yield "See lesson 09_speed."


def _form(examiner: Examiner, trial: Trial) -> Iterator[str]:
    printed, right = trial.finished.stdout.strip(), numbers_in(trial.expected)
    wanted = _wanted_form(examiner, len(right))
    if not examiner.program.source:
        if printed == "None":
            yield f"It returned None. Is a return missing? {wanted}"
        else:
            yield f"It returned {', '.join(printed.splitlines()):.60}. {wanted}"
    elif not printed and trial.finished.stderr.split()[-len(right) :] == list(map(str, right)):
        yield STDERR_ADVICE
    elif not printed:
        yield SILENCE_ADVICE
    elif not trial.numbers:
        yield f"It printed no answer: there is no number in its output. {wanted}"
    elif examiner.samsung and re.match(r"#0\s", printed):
        yield "It numbers the test cases from #0, and the judge counts from #1. Print t + 1."
    elif len(trial.numbers) < len(right):
        yield f"It printed only part of the answer. {wanted}"
    elif len(trial.numbers) == len(right) and (decimal := re.search(r"-?\d+\.\d+", printed)):
        yield f"It printed {decimal[0]}, and the judge wants a whole number with no decimal point."
    elif len(trial.numbers) == len(right) > 1:
        yield f"Its output has the wrong form. {wanted}"
    elif trial.verdict == "extra output" and trial.ends_right:
        yield "The right answer is in the output, but debug prints or other text surround it."
        yield f"{wanted} Remove the rest, and check again."
    else:
        yield f"{wanted} Remove any debug prints. Is the answer printed at the end?"
    if re.search(r"\d\.\d+$", printed, re.MULTILINE):
        python = examiner.program.language == "python"
        yield "Divide with //, as / gives a float." if python else "Keep the amounts in an int."


def _wanted_form(examiner: Examiner, count: int) -> str:
    if not examiner.program.source:
        if count == 1:
            return "It should give one whole number."
        return f"It should give {count} whole numbers, as in `return a, b`."
    if examiner.samsung:
        if count == 1:
            return "The judge wants one line '#t answer' for each test case."
        return f"The judge wants one line for each test case: '#t', and then {count} numbers."
    if count == 1:
        return "The judge wants the number alone."
    return f"The judge wants {count} numbers, each on a line of its own."
