"""What a failed run means, and what to do next, in the learner's language and spelling."""

import re
import signal
from collections.abc import Callable, Iterable, Iterator

from shark.kit.judge.languages import Unrunnable
from shark.kit.judge.processes import MB, MOST_MEMORY, MOST_OUTPUT
from shark.kit.judge.proctor import Attempt, Proctor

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
STDERR_ADVICE = "It printed the answer on standard error. The judge reads only standard output."
SILENCE_ADVICE = "It printed nothing. Does it print the answer, and is its main function called?"
LEFT_OVER_ADVICE = "Something is left over from the one before: reset your variables for each."


def ending_advice(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    """For a run that crashed, or was stopped for its output or its memory."""
    if attempt.finished.stopped_for == "output":
        yield f"Its output passed {MOST_OUTPUT // MB} MB, so it was stopped. Is a print in a loop?"
    elif attempt.finished.stopped_for == "memory":
        yield f"It was stopped after taking over {MOST_MEMORY // MB} MB of memory."
    elif attempt.crashed:
        yield from _crash(proctor, attempt)


def hints(proctor: Proctor) -> Iterator[str]:
    """Guesses from the source, for a failure that has no better explanation."""
    if line := proctor.program.file_reading_line():
        yield f"If it reads a file instead of standard input, on line {line[0]}, remove that."
    if not proctor.samsung and SAMSUNG_ANSWER.search(proctor.program.source):
        option = "samsung=True" if proctor.notebook else "--samsung"
        yield f"If it is written for T test cases and '#1 answer', check it with {option}."


def how_it_ended(status: int) -> str:
    if (code := status % 2**32) in WINDOWS_CRASHES:
        return f"{WINDOWS_CRASHES[code]}, which Windows calls 0x{code:X}"
    for name, cause in SIGNALS.items():
        if getattr(signal, name, None) == -status:
            return f"{signal.strsignal(-status)} ({cause})"
    return f"exit status {status}"


def _crash(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    finished = attempt.finished
    if finished.status:
        yield f"It crashed: {how_it_ended(finished.status)}."
    else:
        yield "It crashed: an exception ended one of its threads."
    stderr = finished.stderr.replace('File "<dynamic-code>"', "Your cell")  # cloudpickle's name
    lines = proctor.program.restore_names(stderr).strip().splitlines()
    if len(lines) > 21:
        lines = [*lines[:8], "...", *lines[-12:]]
    yield from (line[:200] for line in lines)


def busy_line(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    if number := proctor.runner.busy_line(attempt.input):
        yield f"The line that takes the most time is line {number}:"
        yield f"    {proctor.program.line(number)}"


def bad_index(proctor: Proctor, attempt: Attempt) -> list[str]:
    """In C and C++, the line that leaves an array; and in Java too, why an index is negative."""
    runner, words = proctor.runner, []
    is_negative = bool(NEGATIVE_INDEX.search(attempt.finished.stderr))
    crashed = attempt.verdict == "crash"
    if (
        fault := runner.crash_site(attempt.input)
        if crashed
        else runner.out_of_bounds([attempt.input])
    ):
        words.append(fault.message)
        is_negative = fault.index is not None and fault.index < 0
    if is_negative and REMAINDER.search(proctor.program.source):
        words.append("If that index comes from %: in Java and C++, % of a negative is negative.")
        words.append("To wrap around, write (a % n + n) % n.")
    return words


def luck(proctor: Proctor, inputs: Iterable[str]) -> Iterator[str]:
    """For a C or C++ program that passes, although an index leaves its array."""
    if fault := proctor.runner.out_of_bounds(inputs):
        start = "".join(fault.input.splitlines()[int(proctor.samsung) :][:1])
        yield f"But that is luck, and it may fail at the judge.\n{fault.message}"
        yield f"This happens on an input that starts with '{start:.60}'."


def refuse_file_reading(proctor: Proctor, ignores_input: Callable[[], bool]) -> None:
    if (line := proctor.program.file_reading_line()) and ignores_input():
        why = f"It reads a file instead of standard input, on line {line[0]}:\n    {line[1]}"
        raise Unrunnable(f"{why}\nRemove that before you submit.")
