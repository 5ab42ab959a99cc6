"""Put cases to a program, and judge what comes back."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from shark.kit.judge.languages import Program
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.processes import Finished, run_together

AT_ONCE = min(os.cpu_count() or 1, 4)
NUMBER = re.compile(r"(?<![#\d.])-?\d+(?:\.\d+)?")
TINY_NUMBERS = 150  # an input of no more numbers than this needs next to no time
TINY_SECONDS = 1.5


def is_tiny(text: str) -> bool:
    return len(text.split(maxsplit=TINY_NUMBERS)) <= TINY_NUMBERS


@dataclass(frozen=True)
class Trial:
    case: Case
    before: tuple[Case, ...]  # earlier cases of the same input, in Samsung's format
    input: str
    finished: Finished
    number: int  # of the test case to show, from 1: the first with a wrong answer, or the last
    expected: int
    answer: str | None  # None unless the output has just the form that the judge wants

    @property
    def is_tiny(self) -> bool:
        return is_tiny(self.input)

    @property
    def numbers(self) -> list[float]:
        return [float(number) for number in NUMBER.findall(self.finished.stdout)]

    @property
    def gave_wrong_answer(self) -> bool:
        return self.verdict == "wrong" and bool(self.numbers) and not self.finished.stopped_for

    def says(self, number: int) -> bool:
        """Is this the last number printed? An earlier one may be only a running total."""
        ended_well = not (self.finished.status or self.finished.stopped_for)
        return ended_well and self.numbers[-1:] == [number]

    @property
    def verdict(self) -> str:
        """One of "pass", "wrong", "slow", "crash" and "extra output" (around a right answer)."""
        if self.finished.stopped_for:
            return {"time": "slow", "output": "wrong", "memory": "crash"}[self.finished.stopped_for]
        if self.finished.status:
            return "crash"
        if self.answer == str(self.expected):
            return "pass"
        if "Exception in thread" in self.finished.stderr:  # which leaves the exit status at 0
            return "crash"
        return "extra output" if not self.answer and self.expected in self.numbers else "wrong"


@dataclass
class Examiner:
    """Runs one program, and remembers its answers."""

    problem: Problem
    program: Program
    seconds: float
    samsung: bool
    on_run: Callable[[], object]
    tiny_seconds: float = TINY_SECONDS  # so that an endless loop is not waited for
    notebook: bool = False  # advice spells an option as a keyword, not as a flag

    def __post_init__(self) -> None:
        self._known: dict[str, Finished] = {}

    def trials(
        self, cases: Iterable[Case], before: tuple[Case, ...] = (), at_once: int = AT_ONCE
    ) -> Iterator[Trial]:
        """The cases' trials in order, run a few at a time as they are asked for."""
        rest = iter(cases)
        while batch := list(islice(rest, at_once)):
            texts = [self._text(*before, case) for case in batch]
            fresh = {
                text: text if self.program.source else json.dumps(case)
                for text, case in zip(texts, batch)
                if text not in self._known
            }
            self._known |= zip(fresh, self._run(*fresh.values()))
            for case, text in zip(batch, texts):
                if text in fresh:
                    self._confirm_slow(text, fresh[text])
                yield self._judged(case, before, text, self._known[text])

    def trial(self, case: Case, before: tuple[Case, ...] = ()) -> Trial:
        return next(self.trials([case], before))

    def run(self, text: str) -> Finished:
        """Run it alone on any standard input."""
        return self._run(text)[0]

    def seconds_for(self, text: str) -> float:
        return min(self.seconds, self.tiny_seconds) if is_tiny(text) else self.seconds

    def _run(self, *inputs: str) -> list[Finished]:
        for _ in inputs:
            self.on_run()
        seconds = max(map(self.seconds_for, inputs), default=0)
        return run_together(self.program.command, inputs, self.program.copy.parent, seconds)

    def _confirm_slow(self, text: str, stdin: str) -> None:
        """Machines are noisy: a time-out counts only if it happens again with nothing beside it."""
        for _ in range(2 if self.seconds <= 2 else 1):
            if self._known[text].stopped_for == "time":
                (self._known[text],) = self._run(stdin)

    def _text(self, *cases: Case) -> str:
        count = f"{len(cases)}\n" if self.samsung else ""
        return count + "".join(self.problem.write(*case) for case in cases)

    def _judged(self, case: Case, before: tuple[Case, ...], text: str, finished: Finished) -> Trial:
        expected = [self.problem.solve(*each) for each in (*before, case)]
        lines = [rf"#{t}[ \t]+(-?\d{{1,99}})" for t in range(1, len(expected) + 1)]
        form = r"\s*\n\s*".join(lines) if self.samsung else r"(-?\d{1,99})"
        match = re.fullmatch(form, finished.stdout.strip())
        wrong = (t for t, right in enumerate(expected, 1) if match and match[t] != str(right))
        number = next(wrong, len(expected))
        answer = match[number] if match else None
        return Trial(case, before, text, finished, number, expected[number - 1], answer)
