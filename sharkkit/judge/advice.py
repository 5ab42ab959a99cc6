"""What a failed run means, and what to do next, in the learner's language and spelling."""

import re
import signal
from collections.abc import Callable, Iterable, Iterator

from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.proctor import Attempt, Proctor
from sharkkit.judge.remainders import may_be_negative, unguarded_line
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.run.processes import MB, MOST_MEMORY, MOST_OUTPUT

SAMSUNG_ANSWER = re.compile(r"""["']#["'{%]""")
NEGATIVE_INDEX = re.compile(r"[Ii]ndex -\d+ out of bounds")
WINDOWS_CRASHES = {
    0xC0000005: tr_later("an access violation (often an index outside an array)"),
    0xC000001D: tr_later("an illegal instruction (often a function that ends with no return)"),
    0xC0000094: tr_later("a division by zero"),
    0xC00000FD: tr_later("a stack overflow (a recursion too deep, or a huge local array)"),
    0xC0000135: tr_later("a DLL was not found (put the compiler's bin folder on the PATH)"),
    0xC0000139: tr_later(
        "a DLL is of the wrong version (put the compiler's bin folder first on the PATH)"
    ),
    0xC0000374: tr_later("a damaged heap (often an index outside a vector)"),
    0xC0000409: tr_later("an abort (an uncaught exception, or an index outside a local array)"),
}
SIGNALS = {
    "SIGSEGV": tr_later("often an index outside an array"),
    "SIGBUS": tr_later("often an index outside an array"),
    "SIGABRT": tr_later("an uncaught exception, or an index outside an array"),
    "SIGFPE": tr_later("a division or a % by zero"),
    "SIGILL": tr_later("often a function that ends with no return"),
    "SIGTRAP": tr_later("often a function that ends with no return"),
}
STDERR_ADVICE = tr_later(
    "It printed the answer on standard error. The judge reads only standard output."
)
SILENCE_ADVICE = tr_later(
    "It printed nothing. Does it print the answer, and is its main function called?"
)
LEFT_OVER_ADVICE = tr_later(
    "Something is left over from the one before: reset your variables for each."
)
WRAP_ADVICE = tr_later("To wrap around, write (a % n + n) % n.")


def ending_advice(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    """For a run that crashed, or was stopped for its output or its memory."""
    if attempt.finished.stopped_for == "output":
        yield tr(
            "Its output passed {most} MB, so it was stopped. Is a print in a loop?",
            most=MOST_OUTPUT // MB,
        )
    elif attempt.finished.stopped_for == "memory":
        yield tr("It was stopped after taking over {most} MB of memory.", most=MOST_MEMORY // MB)
    elif attempt.crashed:
        yield from _crash(proctor, attempt)


def hints(proctor: Proctor) -> Iterator[str]:
    """Guesses from the source, for a failure that has no better explanation."""
    if line := proctor.program.file_reading_line():
        yield tr(
            "If it reads a file instead of standard input, on line {line}, remove that.",
            line=line[0],
        )
    if not proctor.samsung and SAMSUNG_ANSWER.search(proctor.program.source):
        option = "samsung=True" if proctor.notebook else "--samsung"
        yield tr(
            "If it is written for T test cases and '#1 answer', check it with {option}.",
            option=option,
        )


def how_it_ended(status: int) -> str:
    if not status:
        return tr("It crashed: an exception ended one of its threads.")
    if (code := status % 2**32) in WINDOWS_CRASHES:
        cause = tr(WINDOWS_CRASHES[code])
        return tr("It crashed: {cause}, which Windows calls 0x{code:X}.", cause=cause, code=code)
    for name, cause in SIGNALS.items():
        if getattr(signal, name, None) == -status:
            return tr(
                "It crashed: {signal} ({cause}).", signal=signal.strsignal(-status), cause=tr(cause)
            )
    return tr("It crashed: exit status {status}.", status=status)


def _crash(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    yield how_it_ended(attempt.finished.status)
    lines = proctor.program.restore_names(attempt.finished.stderr).strip().splitlines()
    if len(lines) > 21:
        lines = [*lines[:8], "...", *lines[-12:]]
    yield from (line[:200] for line in lines)


def busy_line(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    if number := proctor.runner.busy_line(attempt.input):
        words = tr("The line that takes the most time is line {line}:", line=number)
        yield proctor.program.quoted(words, number)


def bad_index(proctor: Proctor, attempt: Attempt) -> Iterator[str]:
    """In C and C++, the line that leaves an array; and in Java too, a % that may be negative."""
    runner, program = proctor.runner, proctor.program
    if attempt.verdict == "crash":
        fault = runner.crash_site(attempt.input)
    else:
        fault = runner.out_of_bounds([attempt.input])
    if fault:
        yield fault.message
        is_negative = fault.index is not None and fault.index < 0
    else:
        is_negative = bool(NEGATIVE_INDEX.search(attempt.finished.stderr))
    if is_negative and may_be_negative(program):
        yield tr("If that index comes from %: in Java and C++, % of a negative is negative.")
        yield tr(WRAP_ADVICE)
    elif not fault and (line := unguarded_line(program)):  # a map takes a negative key in silence
        words = tr(
            "In Java and C++, % of a negative is negative. Can that happen on line {line}?",
            line=line,
        )
        yield program.quoted(words, line)
        yield tr(WRAP_ADVICE)


def luck(proctor: Proctor, inputs: Iterable[str]) -> Iterator[str]:
    """For a C or C++ program that passes, although an index leaves its array."""
    if fault := proctor.runner.out_of_bounds(inputs):
        start = "".join(fault.input.splitlines()[int(proctor.samsung) :][:1])
        yield tr("But that is luck, and it may fail at the judge.")
        yield fault.message
        yield tr("This happens on an input that starts with '{start:.60}'.", start=start)


def refuse_file_reading(proctor: Proctor, ignores_input: Callable[[], bool]) -> None:
    if (line := proctor.program.file_reading_line()) and ignores_input():
        why = tr("It reads a file instead of standard input, on line {line}:", line=line[0])
        raise Unrunnable("\n".join([why, f"    {line[1]}", tr("Remove that before you submit.")]))
