"""What a failed run means, and what to do next, in the learner's language and spelling."""

import re
import signal
from collections.abc import Iterable, Iterator

from sharkkit.core import tr, tr_later
from sharkkit.judge.mistakes import see_lesson
from sharkkit.judge.outputs import words
from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import MB, MOST_MEMORY, MOST_OUTPUT, THREAD_CRASH, Finished
from sharkkit.judge.run.runner import Runner

SPEED_LESSON = "09_speed"
NEGATIVE_INDEX = re.compile(r"[Ii]ndex -\d+ out of bounds|IndexOutOfBoundsException: -\d")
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


def ending_advice(program: Program, finished: Finished) -> Iterator[str]:
    """For a run that crashed, or was stopped for its output or its memory."""
    if finished.stopped_for == "output":
        flood = tr_later("Its output passed {most} MB, so it was stopped. Is a print in a loop?")
        yield tr(flood, most=MOST_OUTPUT // MB)
    elif finished.stopped_for == "memory":
        yield tr("It was stopped after taking over {most} MB of memory.", most=MOST_MEMORY // MB)
    elif finished.status or THREAD_CRASH in finished.stderr:
        yield how_it_ended(finished.status)
        lines = program.restore_names(finished.stderr).strip().splitlines()
        if len(lines) > 21:
            lines = [*lines[:8], "...", *lines[-12:]]
        yield from (line[:200] for line in lines)


def how_it_ended(status: int) -> str:
    if not status:
        return tr("It crashed: an exception ended one of its threads.")
    if (code := status % 2**32) in WINDOWS_CRASHES:
        cause = tr(WINDOWS_CRASHES[code])
        return tr("It crashed: {cause}, which Windows calls 0x{code:X}.", cause=cause, code=code)
    if -status in signal.valid_signals():
        return tr("It crashed: {signal}.", signal=signal.strsignal(-status))
    return tr("It crashed: exit status {status}.", status=status)


def slow(
    runner: Runner, text: str, seconds: float, is_tiny: bool, with_line: bool
) -> Iterator[str]:
    yield tr("It did not finish within {seconds:g} s.", seconds=seconds)
    if is_tiny:
        yield tr("The input is tiny, so look for a loop that never ends.")
    if with_line and (number := runner.busy_line(text)):
        sentence = tr("The line that takes the most time is line {line}:", line=number)
        yield runner.program.quoted(sentence, number)
    if not is_tiny:
        yield see_lesson(SPEED_LESSON)


def no_return(program: Program, finished: Finished) -> str:
    """For a function that gives None."""
    if program.source or words(finished.stdout) != [str(None)]:
        return ""
    return tr("It returned None. Is a return missing? It should return, not print.")


def no_answer(program: Program, finished: Finished, right: str) -> str:
    """Where the answer went, if the output has none."""
    due = words(right)
    if not words(finished.stdout) and words(finished.stderr)[-len(due) :] == due:
        return tr("It printed the answer on standard error. The judge reads only standard output.")
    return no_return(program, finished)


def bad_index(runner: Runner, text: str, finished: Finished, crashed: bool) -> Iterator[str]:
    """In C and C++, the line that leaves an array. In Java too, what a negative index may mean."""
    fault = runner.crash_site(text) if crashed else runner.out_of_bounds([text])
    if fault:
        yield fault.message
    if (fault.index or 0) < 0 if fault else NEGATIVE_INDEX.search(finished.stderr):
        yield tr(
            "If that index comes from %: in Java and C++, % of a negative is negative.\n"
            "To wrap around, write (a % n + n) % n."
        )


def luck(runner: Runner, inputs: Iterable[str], samsung: bool) -> Iterator[str]:
    """For a C or C++ program that passes, although an index leaves its array."""
    if fault := runner.out_of_bounds(inputs):
        start = "".join(fault.input.splitlines()[int(samsung) :][:1])
        yield tr("But that is luck, and it may fail at the judge.")
        yield fault.message
        yield tr("This happens on an input that starts with '{start:.60}'.", start=start)
