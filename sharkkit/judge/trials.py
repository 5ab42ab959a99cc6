"""Put cases to a program, and judge what comes back."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sharkkit.core import Case, Problem, as_numbers
from sharkkit.judge import outputs
from sharkkit.judge.custom import Custom
from sharkkit.judge.marking import SMALL_NUMBERS, Marking
from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import THREAD_CRASH, Finished
from sharkkit.judge.run.runner import Runner

TINY_SECONDS = 1
EXTRA_OUTPUT = "extra output"  # not shown: a report calls it wrong


@dataclass(frozen=True, kw_only=True)
class Trial:
    """One run of a program."""

    input: str
    finished: Finished
    is_tiny: bool  # so small that it needs next to no time
    case: Case
    before: tuple[Case, ...]  # earlier cases of the same input, in Samsung's format
    number: int  # of the test case to show, from 1: the first with a wrong answer, or the last
    accepted: Sequence[str]  # for that one: the right output, and then any others that pass
    output: str | None  # the program's for that one; None if Samsung's format is broken
    is_right: bool

    @property
    def verdict(self) -> str:
        """One of "pass", "wrong", "slow", "crash" and EXTRA_OUTPUT (around a right answer)."""
        finished = self.finished
        if finished.stopped_for:
            return {"time": "slow", "output": "wrong", "memory": "crash"}[finished.stopped_for]
        if finished.status or (not self.is_right and THREAD_CRASH in finished.stderr):
            return "crash"
        if self.is_right:
            return "pass"
        has_extra = self.answer is None and any(map(self._holds, self.accepted))
        return EXTRA_OUTPUT if has_extra else "wrong"

    @property
    def expected(self) -> int | list[int] | None:
        """None for an output that is more than a few numbers."""
        return as_numbers(self.accepted[0])

    @property
    def answer(self) -> int | list[int] | None:
        """The same for the program's output, if that has an answer's form."""
        got, due = outputs.words(self.output or ""), outputs.words(self.accepted[0])
        has_the_form = len(got) == len(due) and (got != due or self.is_right)
        return as_numbers(self.output or "") if has_the_form else None

    @property
    def crashed(self) -> bool:
        return self.verdict == "crash" and not self.finished.stopped_for

    @property
    def was_cut_short(self) -> bool:
        return self.crashed or bool(self.finished.stopped_for)

    @property
    def is_misprinted(self) -> bool:
        """Is the answer missing, or back to front? Then the fault is not in the simulation."""
        got, due = outputs.numbers(self.finished.stdout), outputs.numbers(self.accepted[0])
        is_short = len(got) < min(len(due), 2)
        return not self.was_cut_short and (is_short or (len(due) == 2 and got == due[::-1] != due))

    @property
    def ends_right(self) -> bool:
        return self.verdict == "pass" or any(map(self.says, self.accepted))

    def says(self, output: str) -> bool:
        """Are these the numbers that it printed last? An earlier one may be a running total."""
        wanted = outputs.numbers(output)
        got = outputs.numbers(self.finished.stdout)[-len(wanted) :]
        return not self.was_cut_short and bool(wanted) and got == wanted

    def _holds(self, output: str) -> bool:
        """Are its few numbers anywhere in what was printed, one after another?"""
        wanted, got = outputs.numbers(output), outputs.numbers(self.finished.stdout)
        if len(outputs.words(output)) != len(wanted) or not 0 < len(wanted) <= 10:
            return False
        return any(got[at : at + len(wanted)] == wanted for at in range(len(got)))


@dataclass(kw_only=True)
class Examiner:
    """Puts a problem's cases to one program, and remembers how each run ended."""

    marking: Marking | Custom
    runner: Runner
    samsung: bool
    on_run: Callable[[], object]
    tiny_seconds: float | None  # so that an endless loop is not waited for
    warm: bool = True  # may small cases share one process?
    heavy: set[str] = field(default_factory=set)  # inputs that may take long, however short
    known: dict[str, Finished] = field(default_factory=dict)

    @property
    def program(self) -> Program:
        return self.runner.program

    @property
    def problem(self) -> Problem[Any]:
        assert isinstance(self.marking, Marking)
        return self.marking.problem

    def seconds_for(self, text: str) -> float:
        seconds = self.runner.seconds
        return min(seconds, self.tiny_seconds or seconds) if self.is_tiny(text) else seconds

    def allow_full_time(self, cases: Iterable[Case]) -> None:
        """These may be a lot of work, even if their text is short."""
        self.heavy.update(map(self._text, cases))

    def trials(self, cases: Iterable[Case], before: tuple[Case, ...] = ()) -> Iterator[Trial]:
        """The cases' trials in order, each run when it is asked for."""
        return (self.trial(case, before) for case in cases)

    def trials_ahead(self, cases: Sequence[Case]) -> Iterator[Trial]:
        """Start on these now, in the background and each alone, to be asked for later."""
        self.runner.run_ahead(self._stdin(case, self._text(case)) for case in cases)
        return (self.trial(case, alone=True) for case in cases)

    def trial(self, case: Case, before: tuple[Case, ...] = (), alone: bool = False) -> Trial:
        """`alone` runs it afresh in a process of its own, as the judge does."""
        # We solve first, while the program may be running ahead.
        accepted = [self.marking.outputs(each) for each in (*before, case)]
        text = self._text(*before, case)
        stdin = self._stdin(case, text)
        if alone or stdin not in self.known:
            self.on_run()
            seconds = self.seconds_for(text) * (2 if before and not self.is_tiny(text) else 1)
            run = self.runner.run_alone if alone or not self.warm else self.runner.run
            self.known[stdin] = run(stdin, seconds)
        finished = self.known[stdin]

        printed = (
            outputs.test_cases(finished.stdout, len(accepted))
            if self.samsung
            else [finished.stdout]
        )
        wrong = [
            t for t, got in enumerate(printed or [], 1) if not self._is_right(got, accepted[t - 1])
        ]
        number = wrong[0] if wrong else len(accepted)
        return Trial(
            input=text,
            finished=finished,
            is_tiny=self.is_tiny(text),
            case=case,
            before=before,
            number=number,
            accepted=accepted[number - 1],
            output=printed[number - 1] if printed else None,
            is_right=bool(printed) and not wrong,
        )

    def confirmed(self, trial: Trial) -> Trial:
        """A wrong answer counts only if fresh processes give it, and the right one too."""
        if trial.verdict == "pass" or trial.finished.status or trial.finished.stopped_for:
            return trial  # the runner has confirmed a crash or a stop
        if isinstance(self.marking, Custom):
            self.marking.confirm(*trial.before, trial.case)
        return self.trial(trial.case, trial.before, alone=True)

    def _is_right(self, output: str, accepted: Sequence[str]) -> bool:
        """Only a declaration says that the lines matter."""
        by_lines = isinstance(self.marking, Marking)
        forms = map(outputs.on_its_line, accepted) if self.samsung else accepted
        return any(outputs.is_same(output, right, by_lines) for right in forms)

    def is_tiny(self, text: str) -> bool:
        is_short = len(text.split(maxsplit=SMALL_NUMBERS)) <= SMALL_NUMBERS
        return bool(self.tiny_seconds) and is_short and text not in self.heavy

    def _stdin(self, case: Case, text: str) -> str:
        """A function gets the case as its arguments."""
        return text if self.program.source else json.dumps(case)

    def _text(self, *cases: Case) -> str:
        if not self.samsung:
            return self.marking.text(*cases)
        # A blank line between two cases would be read as part of the second.
        texts = (self.marking.text(case).strip("\n").rstrip() for case in cases)
        return "\n".join([str(len(cases)), *texts, ""])
