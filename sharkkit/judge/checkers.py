"""What a spell's check and a reader's own problem share: from solutions to their reports."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sharkkit.core.progress import counter
from sharkkit.core.translation import tr
from sharkkit.judge.report import Report, Reports, printable
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.run.runner import Runner
from sharkkit.judge.run.submissions import Solution, name_of, program_of


@dataclass(frozen=True, kw_only=True)
class BaseChecker(ABC):
    """A problem and the options, for any number of solutions."""

    time_limit: float | None = None
    samsung: bool = False
    notebook: bool = True

    @property
    @abstractmethod
    def name(self) -> str:
        """The problem's."""

    @abstractmethod
    def _examine(self, solution: Solution) -> Report:
        """Raises Unrunnable."""

    def report(self, solution: Solution) -> Report:
        try:
            return self._examine(solution)
        except Unrunnable as reason:
            return Report(name_of(solution), self.name, "unrunnable", str(reason))

    def reports(
        self, solutions: Sequence[Solution], on_report: Callable[[Report], object] | None = None
    ) -> Reports:
        """An interrupt keeps the reports so far, if there are any."""
        reports = Reports()
        try:
            for solution in solutions:
                reports.append(self.report(solution))
                if on_report:
                    on_report(reports[-1])
        except KeyboardInterrupt:
            if not reports:
                raise
            reports.unchecked = len(solutions) - len(reports)
        return reports


@contextmanager
def running(
    solution: Solution,
    time_limits: Mapping[str, float],
    time_limit: float | None,
    *,
    any_text: bool = False,
) -> Iterator[tuple[Runner, Callable[[], object]]]:
    """The program's runner, and a counter of its runs. Its files are gone afterwards.

    `any_text` is for an output that may be long, and need not be numbers.
    """
    name = name_of(solution)
    with (
        TemporaryDirectory(prefix="shark-", ignore_cleanup_errors=True) as folder,
        counter(tr("checking {name}", name=printable(name)), tr("runs")) as count,
    ):
        program = program_of(solution, name, Path(folder), any_text)
        seconds = time_limit or time_limits[program.language]
        with Runner(program, seconds, whole_output=any_text) as runner:
            yield runner, count
