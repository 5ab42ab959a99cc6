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


@dataclass(frozen=True)
class Trial:
    case: Case
    before: tuple[Case, ...]  # earlier cases of the same input, in Samsung's format
    input: str
    expected: int
    finished: Finished
    answer: str | None  # None unless the output has just the form that the judge wants

    def says(self, number: int) -> bool:
        """Is this the last number printed? An earlier one may be only a running total."""
        ended_well = not (self.finished.status or self.finished.stopped_for)
        return ended_well and NUMBER.findall(self.finished.stdout)[-1:] == [str(number)]

    @property
    def verdict(self) -> str:
        """One of "pass", "wrong", "slow", "crash" and "extra output" (around a right answer)."""
        if self.finished.stopped_for:
            return {"time": "slow", "output": "wrong", "memory": "crash"}[self.finished.stopped_for]
        if self.finished.status:
            return "crash"
        if self.answer:
            return "pass" if self.says(self.expected) else "wrong"
        numbers = NUMBER.findall(self.finished.stdout)
        return "extra output" if str(self.expected) in numbers else "wrong"


@dataclass
class Examiner:
    """Runs one program, and remembers its answers."""

    problem: Problem
    program: Program
    seconds: float
    samsung: bool
    on_run: Callable[[], object]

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
                finished = self._known[text]
                answer = self._answer(finished.stdout, len(before) + 1)
                yield Trial(case, before, text, self.problem.solve(*case), finished, answer)

    def trial(self, case: Case, before: tuple[Case, ...] = ()) -> Trial:
        return next(self.trials([case], before))

    def _run(self, *inputs: str) -> list[Finished]:
        for _ in inputs:
            self.on_run()
        return run_together(self.program.command, inputs, self.program.copy.parent, self.seconds)

    def _confirm_slow(self, text: str, stdin: str) -> None:
        """Machines are noisy: a time-out counts only if it happens again with nothing beside it."""
        for _ in range(2 if self.seconds <= 2 else 1):
            if self._known[text].stopped_for == "time":
                (self._known[text],) = self._run(stdin)

    def _text(self, *cases: Case) -> str:
        count = f"{len(cases)}\n" if self.samsung else ""
        return count + "".join(self.problem.write(*case) for case in cases)

    def _answer(self, stdout: str, count: int) -> str | None:
        lines = [rf"#{t}[ \t]+(-?\d{{1,99}})" for t in range(1, count + 1)]
        form = r"\s*\n\s*".join(lines) if self.samsung else r"(-?\d{1,99})"
        match = re.fullmatch(form, stdout.strip())
        return match[count] if match else None
