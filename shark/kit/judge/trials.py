"""Put cases to a program, and judge what comes back."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from shark.kit.judge.languages import Program
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.processes import Finished
from shark.kit.judge.runner import Runner

NUMBER = re.compile(r"(?<![#\d.])-?\d+(?:\.\d+)?")
TINY_NUMBERS = 150  # an input of no more numbers than this needs next to no time
TINY_SECONDS = 1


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
    runner: Runner
    samsung: bool
    on_run: Callable[[], object]
    tiny_seconds: float = TINY_SECONDS  # so that an endless loop is not waited for
    notebook: bool = False  # advice spells an option as a keyword, not as a flag
    warm: bool = True  # may small cases share one process?

    def __post_init__(self) -> None:
        self._known: dict[str, Finished] = {}

    @property
    def program(self) -> Program:
        return self.runner.program

    def trials(self, cases: Iterable[Case], before: tuple[Case, ...] = ()) -> Iterator[Trial]:
        """The cases' trials in order, each run when it is asked for."""
        return (self.trial(case, before) for case in cases)

    def trial(self, case: Case, before: tuple[Case, ...] = (), alone: bool = False) -> Trial:
        """`alone` runs it afresh in a process of its own, as the judge does."""
        return self._trial(case, before, self._text(*before, case), alone)

    def confirmed(self, trial: Trial) -> Trial:
        """A wrong answer counts only if a process of its own gives it too."""
        if trial.verdict == "pass" or trial.finished.status or trial.finished.stopped_for:
            return trial  # the runner has confirmed a crash or a stop
        return self.trial(trial.case, trial.before, alone=True)

    def trials_ahead(self, cases: Sequence[Case]) -> Iterator[Trial]:
        """Start on these now, in the background and each alone, to be asked for later."""
        texts = [self._text(case) for case in cases]
        self.runner.run_ahead(map(self._stdin, cases, texts))
        return (self._trial(case, (), text, alone=True) for case, text in zip(cases, texts))

    def run(self, text: str) -> Finished:
        """Run it alone on any standard input."""
        return self.runner.run_alone(text, self.seconds_for(text))

    def seconds_for(self, text: str) -> float:
        seconds = self.runner.seconds
        return min(seconds, self.tiny_seconds) if is_tiny(text) else seconds

    def _trial(self, case: Case, before: tuple[Case, ...], text: str, alone: bool) -> Trial:
        expected = [self.problem.solve(*each) for each in (*before, case)]  # while it runs ahead
        if alone or text not in self._known:
            self.on_run()
            stdin, seconds = self._stdin(case, text), self.seconds_for(text)
            if alone or not self.warm:
                self._known[text] = self.runner.run_alone(stdin, seconds)
            else:
                self._known[text] = next(self.runner.run([stdin], seconds))
        finished = self._known[text]
        number, answer = self._answer_to_show(finished.stdout, expected)
        return Trial(case, before, text, finished, number, expected[number - 1], answer)

    def _stdin(self, case: Case, text: str) -> str:
        return text if self.program.source else json.dumps(case)

    def _text(self, *cases: Case) -> str:
        count = f"{len(cases)}\n" if self.samsung else ""
        return count + "".join(self.problem.write(*case) for case in cases)

    def _answer_to_show(self, stdout: str, expected: list[int]) -> tuple[int, str | None]:
        """The first wrong answer, or else the last, with its test case's number."""
        lines = [rf"#{t}[ \t]+(-?\d{{1,99}})" for t in range(1, len(expected) + 1)]
        form = r"\s*\n\s*".join(lines) if self.samsung else r"(-?\d{1,99})"
        match = re.fullmatch(form, stdout.strip())
        wrong = (t for t, right in enumerate(expected, 1) if match and match[t] != str(right))
        number = next(wrong, len(expected))
        return number, match[number] if match else None
