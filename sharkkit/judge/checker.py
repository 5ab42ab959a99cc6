"""From solutions to their reports."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sharkkit.judge.custom import Custom
from sharkkit.judge.marking import Marking
from sharkkit.judge.report import Report, Reports
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.run.submissions import Solution, name_of
from sharkkit.judge.running import running
from sharkkit.judge.search import examine
from sharkkit.judge.trials import TINY_SECONDS, Examiner


@dataclass(frozen=True)
class Checker:
    """A problem and the options, for any number of solutions."""

    marking: Marking | Custom
    others: Sequence[Marking] = ()  # which a program may have been written for; its twin first
    time_limit: float | None = None
    samsung: bool = False

    @contextmanager
    def examiner(self, solution: Solution) -> Iterator[Examiner]:
        """Raises Unrunnable."""
        marking = self.marking
        is_spell = isinstance(marking, Marking) and marking.problem.run_type is not None
        limits = marking.time_limits
        with running(solution, limits, self.time_limit, any_text=not is_spell) as (runner, count):
            yield Examiner(
                marking=marking,
                runner=runner,
                samsung=self.samsung and bool(runner.program.source),
                on_run=count,
                # Only of our own cases do we know that a short one is little work.
                tiny_seconds=(self.time_limit or TINY_SECONDS) if is_spell else None,
            )

    def report(self, solution: Solution) -> Report:
        try:
            with self.examiner(solution) as examiner:
                return examine(examiner, self.others).after(examiner.program.warnings)
        except Unrunnable as reason:
            return Report(name_of(solution), self.marking.name, "unrunnable", str(reason))

    def reports(self, solutions: Sequence[Solution]) -> Reports:
        """An interrupt keeps the reports so far, if there are any."""
        reports = Reports()
        try:
            for solution in solutions:
                reports.append(self.report(solution))
        except KeyboardInterrupt:
            if not reports:
                raise
            reports.unchecked = len(solutions) - len(reports)
        return reports
