"""Give a program an input, and see how it ends. This much is the same for any problem."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field

from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import Finished
from sharkkit.judge.run.runner import Runner

TINY_NUMBERS = 150  # an input of no more numbers than this needs next to no time
TINY_SECONDS = 1
EXTRA_OUTPUT = "extra output"  # not shown: a report calls it wrong
THREAD_CRASH = "Exception in thread"  # not shown: Python and Java both print it


@dataclass(frozen=True, kw_only=True)
class Attempt(ABC):
    """One run of a program."""

    input: str
    finished: Finished
    is_tiny: bool = False

    @property
    def verdict(self) -> str:
        """One of "pass", "wrong", "slow", "crash" and EXTRA_OUTPUT (around a right answer)."""
        if self.finished.stopped_for:
            return {"time": "slow", "output": "wrong", "memory": "crash"}[self.finished.stopped_for]
        if self.finished.status:
            return "crash"
        verdict = self._verdict_on_output()
        if verdict != "pass" and THREAD_CRASH in self.finished.stderr:
            return "crash"  # though the exit status is 0
        return verdict

    @property
    def crashed(self) -> bool:
        return self.verdict == "crash" and not self.finished.stopped_for

    @property
    def was_cut_short(self) -> bool:
        return self.crashed or bool(self.finished.stopped_for)

    @abstractmethod
    def _verdict_on_output(self) -> str: ...


@dataclass(kw_only=True)
class Proctor:
    """Runs one program within its limits."""

    runner: Runner
    samsung: bool
    on_run: Callable[[], object]
    tiny_seconds: float | None = TINY_SECONDS  # so that an endless loop is not waited for
    notebook: bool = False  # advice spells an option as a keyword, not as a flag
    warm: bool = True  # may small cases share one process?
    heavy: set[str] = field(default_factory=set)  # inputs that may take long, however short

    @property
    def program(self) -> Program:
        return self.runner.program

    def is_tiny(self, text: str) -> bool:
        return len(text.split(maxsplit=TINY_NUMBERS)) <= TINY_NUMBERS and text not in self.heavy

    def seconds_for(self, text: str) -> float:
        seconds = self.runner.seconds
        return (
            min(seconds, self.tiny_seconds) if self.tiny_seconds and self.is_tiny(text) else seconds
        )

    def run(self, text: str, stdin: str | None = None, alone: bool = True) -> Finished:
        """`alone` is in a process of its own, as at the judge. A function's `stdin` is JSON."""
        self.on_run()
        stdin, seconds = text if stdin is None else stdin, self.seconds_for(text)
        if alone or not self.warm:
            return self.runner.run_alone(stdin, seconds)
        return next(self.runner.run([stdin], seconds))
