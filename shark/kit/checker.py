"""`shark check`, and `shark.check` in a notebook: a spell's problem, put to the judge."""

import argparse
import glob
import json
import math
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import cloudpickle

from shark import SPELLS
from shark.kit.judge.answers import as_output
from shark.kit.judge.languages import Unrunnable
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.report import Report, Reports, printable
from shark.kit.judge.runner import Runner
from shark.kit.judge.search import examine
from shark.kit.judge.submissions import (
    Solution,
    is_folder,
    name_of,
    program_of,
    with_folders_opened,
)
from shark.kit.judge.trials import TINY_SECONDS, Examiner
from shark.kit.limits import InputError
from shark.kit.options import spell_options
from shark.kit.progress import counter
from shark.kit.reading import FileName, file_text


@dataclass(frozen=True)
class Checker:
    """A problem and the options, for any number of solutions."""

    problem: Problem
    extra_cases: Sequence[Case] = ()
    time_limit: float | None = None
    samsung: bool = False
    notebook: bool = True

    def report(self, solution: Solution) -> Report:
        others = (problem_of(spell) for spell in SPELLS if spell != self.problem.name)
        try:
            with self.examiner(solution) as examiner:
                return examine(examiner, self.extra_cases, others)
        except Unrunnable as reason:
            return Report(name_of(solution), self.problem.name, "unrunnable", str(reason))

    def reports(
        self, solutions: Sequence[Solution], on_report: Callable[[Report], object] | None = None
    ) -> Reports:
        """An interrupt keeps the reports so far, if there are any."""
        solutions = list(with_folders_opened(solutions))
        for solution in solutions:  # refuse a bad name before any long work
            name_of(solution)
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
    def examiner(self, solution: Solution) -> Iterator[Examiner]:
        """Raises Unrunnable. The program and its folder are gone afterwards."""
        # Lent parts travel as code. By name, they would make each run import the spell and NumPy.
        cloudpickle.register_pickle_by_value(import_module(f"shark.{self.problem.name}.plain"))
        name = name_of(solution)
        with (
            TemporaryDirectory(prefix="shark-", ignore_cleanup_errors=True) as folder,
            counter(f"checking {printable(name)}", "runs") as count,
        ):
            program = program_of(solution, name, Path(folder))
            seconds = self.time_limit or self.problem.time_limits[program.language]
            with Runner(program, seconds) as runner:
                yield Examiner(
                    self.problem,
                    runner,
                    samsung=self.samsung and bool(program.source),
                    on_run=count,
                    tiny_seconds=self.time_limit or TINY_SECONDS,
                    notebook=self.notebook,
                )


def check(
    spell: str,
    *solutions: Solution,
    cases: FileName | None = None,
    time_limit: float | None = None,
    samsung: bool = False,
    directions: str | None = None,
) -> Report | Reports:
    """Check files, functions or programs given as text. Several, or a folder, give a list.

    The code runs with your own rights, so check only code that you would run yourself.
    """
    checker = _checker(spell, cases, time_limit, samsung, directions, notebook=True)
    if not solutions:
        raise InputError("give a file, a function or a program to check")
    reports = checker.reports(solutions)
    return reports if len(solutions) > 1 or is_folder(solutions[0]) else reports[0]


def command(args: argparse.Namespace) -> int:
    for name in "SIGTERM", "SIGHUP":  # clean up, as for Ctrl-C
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    files = []
    for name in args.files:  # Windows leaves *.py for us to expand
        files += [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]
    options = args.cases, args.time_limit, args.samsung, args.directions
    checker = _checker(args.spell, *options, notebook=False)
    reports = checker.reports(list(map(Path, files)), _print_json if args.json else None)
    if not args.json:
        advice = "Check a file by itself to see its input and the reason."
        print(f"{reports}\n\n{advice}" if len(reports) + reports.unchecked > 1 else reports[0])
    if reports.unchecked:
        raise KeyboardInterrupt
    return int(any(report.verdict != "pass" for report in reports))


def problem_of(spell: str, directions: str | None = None) -> Problem:
    if spell not in SPELLS:
        raise InputError(f"the spell must be one of {', '.join(SPELLS)}, not {spell!r}")
    return import_module(f"shark.{spell}.kit.problem").problem(**spell_options(spell, directions))


def _print_json(report: Report) -> None:
    print(json.dumps(report.as_dict()), flush=True)


def _checker(
    spell: str,
    cases: FileName | None,
    time_limit: float | None,
    samsung: bool,
    directions: str | None,
    notebook: bool,
) -> Checker:
    problem = problem_of(spell, directions)
    is_seconds = isinstance(time_limit, int | float) and 0 < time_limit < math.inf
    if time_limit is not None and not is_seconds:
        raise InputError(f"the time limit must be a number of seconds above 0, not {time_limit!r}")
    if not isinstance(cases, str | os.PathLike | None):
        raise InputError(f"cases must be the name of a folder of NAME.in files, not {cases!r:.40}")
    extra_cases = [] if cases is None else _read_cases(problem, Path(cases))
    return Checker(problem, extra_cases, time_limit, samsung, notebook)


def _read_cases(problem: Problem, folder: Path) -> list[Case]:
    """The user's own pairs. A pair that is illegal or wrong would blame a right program."""
    cases = []
    for path in sorted(folder.glob("*.in")):
        text, stated = file_text(path), file_text(path.with_suffix(".out")).strip()
        try:
            cases.append(problem.read(text))
            problem.require_legal(cases[-1])
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        answer = problem.solve(*cases[-1])
        if stated.split() not in [as_output(each).split() for each in problem.accepted(answer)]:
            raise InputError(
                f"{path.with_suffix('.out')} says {stated!r:.40}, but the answer is {answer}"
            )
    if not cases:
        raise InputError(f"found no NAME.in files in {folder}")
    return cases
