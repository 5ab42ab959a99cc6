"""Put a spell's cases to a program, and judge what comes back."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sharkkit.core.runs import Answer
from sharkkit.judge.answers import WHOLE, answer_from, numbers_in
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.proctor import EXTRA_OUTPUT, Attempt, Proctor
from sharkkit.judge.run.processes import Finished

NUMBER = re.compile(r"(?<![#\d.])-?\d+(?:\.\d+)?")


@dataclass(frozen=True, kw_only=True)
class Trial(Attempt):
    case: Case
    before: tuple[Case, ...]  # earlier cases of the same input, in Samsung's format
    number: int  # of the test case to show, from 1: the first with a wrong answer, or the last
    accepted: Sequence[Answer]  # the right answer, and then any others that pass
    answer: Answer | None  # None unless the output has just the form that the judge wants

    @property
    def expected(self) -> Answer:
        return self.accepted[0]

    @property
    def numbers(self) -> list[float]:
        return [float(number) for number in NUMBER.findall(self.finished.stdout)]

    @property
    def gave_wrong_answer(self) -> bool:
        return self.verdict == "wrong" and bool(self.numbers) and not self.finished.stopped_for

    @property
    def is_swapped(self) -> bool:
        return isinstance(self.answer, tuple) and self.answer[::-1] in self.accepted

    @property
    def is_misprinted(self) -> bool:
        """Are numbers missing, or out of order? Then the fault is not in the simulation."""
        is_short = len(self.numbers) < len(numbers_in(self.expected))
        return self.verdict == "wrong" and (is_short or self.is_swapped)

    @property
    def ends_right(self) -> bool:
        return any(map(self.says, self.accepted))

    def says(self, answer: Answer) -> bool:
        """Is this what it printed last? An earlier number may be only a running total."""
        wanted = numbers_in(answer)
        ended_well = not (self.finished.status or self.finished.stopped_for)
        return ended_well and self.numbers[-len(wanted) :] == wanted

    def _verdict_on_output(self) -> str:
        if self.answer in self.accepted:
            return "pass"
        if self.answer is None and any(map(self._holds, self.accepted)):
            return EXTRA_OUTPUT
        return "wrong"

    def _holds(self, answer: Answer) -> bool:
        """Are its numbers anywhere in the output, one after another?"""
        wanted, numbers = numbers_in(answer), self.numbers
        return any(numbers[at : at + len(wanted)] == wanted for at in range(len(numbers)))


@dataclass(kw_only=True)
class Examiner(Proctor):
    """Puts a spell's cases to one program, and remembers its answers."""

    problem: Problem

    def __post_init__(self) -> None:
        self._known: dict[str, Finished] = {}

    def allow_full_time(self, cases: Iterable[Case]) -> None:
        """These may be a lot of work, even if their text is short."""
        self.heavy.update(map(self._text, cases))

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

    def _trial(self, case: Case, before: tuple[Case, ...], text: str, alone: bool) -> Trial:
        problem = self.problem  # it solves first, while the program may be running ahead
        accepted = [problem.accepted(problem.solve(*each)) for each in (*before, case)]
        if alone or text not in self._known:
            self._known[text] = self.run(text, self._stdin(case, text), alone)
        finished = self._known[text]
        number, answer = self._answer_to_show(finished.stdout, accepted)
        return Trial(
            input=text,
            finished=finished,
            is_tiny=self.is_tiny(text),
            case=case,
            before=before,
            number=number,
            accepted=accepted[number - 1],
            answer=answer,
        )

    def _stdin(self, case: Case, text: str) -> str:
        return text if self.program.source else json.dumps(case)

    def _text(self, *cases: Case) -> str:
        count = f"{len(cases)}\n" if self.samsung else ""
        return count + "".join(self.problem.write(*case) for case in cases)

    def _answer_to_show(
        self, stdout: str, accepted: Sequence[Sequence[Answer]]
    ) -> tuple[int, Answer | None]:
        """The first wrong answer, or else the last, with its test case's number."""
        count = len(numbers_in(accepted[0][0]))
        if self.samsung:
            lines = [
                r"[ \t]+".join([f"#{t}", *[WHOLE] * count]) for t in range(1, len(accepted) + 1)
            ]
        else:
            lines = [WHOLE] * count
        match = re.fullmatch(r"\s*\n\s*".join(lines), stdout.strip())
        if not match:
            return len(accepted), None
        numbers = [int(word) for word in match.groups()]
        answers = [answer_from(numbers[at : at + count]) for at in range(0, len(numbers), count)]
        wrong = (t for t, answer in enumerate(answers, 1) if answer not in accepted[t - 1])
        number = next(wrong, len(accepted))
        return number, answers[number - 1]
