"""What a failed trial means, and what to do next, in the learner's language and spelling."""

import re
import signal
from collections.abc import Iterator

from shark.kit.judge.answers import numbers_in
from shark.kit.judge.processes import MB, MOST_MEMORY, MOST_OUTPUT
from shark.kit.judge.trials import Examiner, Trial

SAMSUNG_ANSWER = re.compile(r"""["']#["'{%]""")
NEGATIVE_INDEX = re.compile(r"[Ii]ndex -\d+ out of bounds")
REMAINDER = re.compile(r"\)\s*%\s*[A-Za-z_]|%=")
WINDOWS_CRASHES = {
    0xC0000005: "an access violation (often an index outside an array)",
    0xC000001D: "an illegal instruction (often a function that ends with no return)",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow (a recursion too deep, or a huge local array)",
    0xC0000135: "a DLL was not found (put the compiler's bin folder on the PATH)",
    0xC0000139: "a DLL is of the wrong version (put the compiler's bin folder first on the PATH)",
    0xC0000374: "a damaged heap (often an index outside a vector)",
    0xC0000409: "an abort (an uncaught exception, or an index outside a local array)",
}
SIGNALS = {
    "SIGSEGV": "often an index outside an array",
    "SIGBUS": "often an index outside an array",
    "SIGABRT": "an uncaught exception, or an index outside an array",
    "SIGFPE": "a division or a % by zero",
    "SIGILL": "often a function that ends with no return",
    "SIGTRAP": "often a function that ends with no return",
}
USUAL_WASTE = {
    "python": "`in` on a list, a copy of the grid in a loop, or a long move made a cell at a time",
    "java": "Scanner in place of BufferedReader, `contains` on a list, or a new grid in a loop",
    "cpp": "a vector passed by value, a search through a vector, or a copy of the grid in a loop",
}


def failure_advice(examiner: Examiner, trial: Trial) -> Iterator[str]:
    """Why the run did not end well, or what is wrong with the form of its output."""
    finished = trial.finished
    if finished.stopped_for == "time":
        yield from _slow(examiner, trial)
    elif finished.stopped_for == "output":
        yield f"Its output passed {MOST_OUTPUT // MB} MB, so it was stopped. Is a print in a loop?"
    elif finished.stopped_for == "memory":
        yield f"It was stopped after taking over {MOST_MEMORY // MB} MB of memory."
    elif trial.verdict == "crash":
        yield from _crash(examiner, trial)
    elif trial.answer is None:
        yield from _form(examiner, trial)
    elif isinstance(trial.answer, tuple) and trial.answer[::-1] in trial.accepted:
        yield "These are the right numbers, but in the wrong order."
    if trial.before:
        yield f"Test case #{trial.number} fails here, and yet each test case is right by itself."
        if trial.number > len(trial.before):
            yield "Something is left over from the one before: reset your variables for each."
        else:
            yield "Print each answer before the next test case replaces it."


def hints(examiner: Examiner) -> Iterator[str]:
    """Guesses from the source, for a failure that has no better explanation."""
    if line := examiner.program.file_reading_line():
        yield f"If it reads a file instead of standard input, on line {line[0]}, remove that."
    if not examiner.samsung and SAMSUNG_ANSWER.search(examiner.program.source):
        option = "samsung=True" if examiner.notebook else "--samsung"
        yield f"If it is written for T test cases and '#1 answer', check it with {option}."


def how_it_ended(status: int) -> str:
    if (code := status % 2**32) in WINDOWS_CRASHES:
        return f"{WINDOWS_CRASHES[code]}, which Windows calls 0x{code:X}"
    for name, cause in SIGNALS.items():
        if getattr(signal, name, None) == -status:
            return f"{signal.strsignal(-status)} ({cause})"
    return f"exit status {status}"


def _slow(examiner: Examiner, trial: Trial) -> Iterator[str]:
    language = examiner.program.language
    limit = f"did not finish within {examiner.seconds_for(trial.input):g} s"
    if trial.is_tiny:
        yield f"It {limit} on a tiny input, so look for a loop that never ends."
        return
    yield f"It {limit}."
    yield from busy_line(examiner, trial)
    yield f"It is right on smaller inputs. Look for {USUAL_WASTE[language]}."
    if language == "python":
        yield "Submitted as PyPy3, which runs loops several times faster, it may pass as it is."
    yield "See lesson 09_speed."


def _crash(examiner: Examiner, trial: Trial) -> Iterator[str]:
    finished = trial.finished
    if finished.status:
        yield f"It crashed: {how_it_ended(finished.status)}."
    else:
        yield "It crashed: an exception ended one of its threads."
    stderr = finished.stderr.replace('File "<dynamic-code>"', "Your cell")  # cloudpickle's name
    lines = examiner.program.restore_names(stderr).strip().splitlines()
    if len(lines) > 21:
        lines = [*lines[:8], "...", *lines[-12:]]
    yield from (line[:200] for line in lines)


def busy_line(examiner: Examiner, trial: Trial) -> Iterator[str]:
    if number := examiner.runner.busy_line(trial.input):
        yield f"The line that takes the most time is line {number}:"
        yield f"    {examiner.program.line(number)}"


def bad_index(examiner: Examiner, trial: Trial) -> list[str]:
    """In C and C++, the line that leaves an array; and in Java too, why an index is negative."""
    runner, words = examiner.runner, []
    is_negative = bool(NEGATIVE_INDEX.search(trial.finished.stderr))
    crashed = trial.verdict == "crash"
    if fault := runner.crash_site(trial.input) if crashed else runner.out_of_bounds([trial.input]):
        words.append(fault.message)
        is_negative = fault.index is not None and fault.index < 0
    if is_negative and REMAINDER.search(examiner.program.source):
        words.append("If that index comes from %: in Java and C++, % of a negative is negative.")
        words.append("To wrap around, write (a % n + n) % n.")
    return words


def _form(examiner: Examiner, trial: Trial) -> Iterator[str]:
    printed, right = trial.finished.stdout.strip(), numbers_in(trial.expected)
    wanted = _wanted_form(examiner, len(right))
    if not examiner.program.source:
        if printed == "None":
            yield f"It returned None. Is a return missing? {wanted}"
        else:
            yield f"It returned {', '.join(printed.splitlines()):.60}. {wanted}"
    elif not printed and trial.finished.stderr.split()[-len(right) :] == list(map(str, right)):
        yield "It printed the answer on standard error. The judge reads only standard output."
    elif not printed:
        yield "It printed nothing. Does it print the answer, and is its main function called?"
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
