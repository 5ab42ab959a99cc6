"""`shark check`, and `shark.check` in a notebook: solutions and a problem, put to the judge."""

import argparse
import glob
import json
import math
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from importlib import import_module
from pathlib import Path

import cloudpickle

from shark import SPELLS
from sharkkit.commands.case_files import folder_named, read_cases
from sharkkit.commands.problems import problem_of, require_spell
from sharkkit.core.limits import InputError, Limit
from sharkkit.core.reading import FileName
from sharkkit.core.translation import tr, tr_later
from sharkkit.judge.checkers import BaseChecker, running
from sharkkit.judge.custom import CUSTOM, USUAL_SEEDS
from sharkkit.judge.custom.checking import CustomChecker
from sharkkit.judge.custom.generating import answered, generated_inputs
from sharkkit.judge.pairs import pairs_in
from sharkkit.judge.problem import Case, Problem
from sharkkit.judge.proctor import TINY_SECONDS
from sharkkit.judge.report import Report, Reports, screen_width
from sharkkit.judge.run.submissions import (
    Solution,
    is_folder,
    left_out,
    name_of,
    with_folders_opened,
)
from sharkkit.judge.search import examine
from sharkkit.judge.trials import Examiner

SEEDS = Limit(tr_later("the number of seeds"), 1, 10_000)


@dataclass(frozen=True)
class Checker(BaseChecker):
    """For a spell."""

    problem: Problem
    extra_cases: Sequence[Case] = ()

    @property
    def name(self) -> str:
        return self.problem.name

    @contextmanager
    def examiner(self, solution: Solution) -> Iterator[Examiner]:
        """Raises Unrunnable."""
        # Lent parts travel as code. By name, they would make each run import the spell and NumPy.
        cloudpickle.register_pickle_by_value(import_module(f"shark.{self.name}.plain"))
        with running(solution, self.problem.time_limits, self.time_limit) as (runner, count):
            yield Examiner(
                problem=self.problem,
                runner=runner,
                samsung=self.samsung and bool(runner.program.source),
                on_run=count,
                tiny_seconds=self.time_limit or TINY_SECONDS,
                notebook=self.notebook,
            )

    def _examine(self, solution: Solution) -> Report:
        others = (problem_of(spell) for spell in SPELLS if spell != self.name)
        with self.examiner(solution) as examiner:
            return examine(examiner, self.extra_cases, others)


def check(
    spell: str,
    *solutions: Solution,
    cases: FileName | None = None,
    time_limit: float | None = None,
    samsung: bool = False,
    directions: str | None = None,
    rules: object = None,
    reference: Solution | None = None,
    generator: Solution | None = None,
    seeds: int | None = None,
) -> Report | Reports:
    """Check files, functions or programs given as text. Several, or a folder, give a list.

    `rules` judges a variant of the spell. The spell "custom" is any problem, given by `cases`,
    or by a `reference` that solves it and a `generator` that makes an input from a seed.
    The code runs with your own rights, so check only code that you would run yourself.
    """
    request = Request(spell, cases, time_limit, samsung, directions, reference, generator, seeds)
    reports = request.reports(solutions, rules=rules, notebook=True)
    return reports if len(solutions) > 1 or is_folder(solutions[0]) else reports[0]


def command(args: argparse.Namespace) -> int:
    for name in "SIGTERM", "SIGHUP":  # clean up, as for Ctrl-C
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    request = Request(**{option.name: getattr(args, option.name) for option in fields(Request)})
    files = [Path(file) for name in args.files for file in _expanded(name)]
    reports = request.reports(files, on_report=_print_json if args.json else None)
    if not args.json:
        is_group = len(reports) + reports.unchecked > 1 or reports.left_out
        print(reports.text(screen_width()) if is_group else reports[0])
    if reports.unchecked:
        raise KeyboardInterrupt
    return int(any(report.verdict != "pass" for report in reports))


@dataclass(frozen=True)
class Request:
    """The options that the command and the function share, as they were given."""

    spell: str
    cases: FileName | None
    time_limit: float | None
    samsung: bool
    directions: str | None
    reference: Solution | None
    generator: Solution | None
    seeds: int | None

    def reports(
        self,
        solutions: Sequence[Solution],
        rules: object = None,
        notebook: bool = False,
        on_report: Callable[[Report], object] | None = None,
    ) -> Reports:
        require_spell(self.spell, [*SPELLS, CUSTOM])
        limit = self.time_limit
        if limit is not None and not (isinstance(limit, int | float) and 0 < limit < math.inf):
            raise InputError(
                tr("the time limit must be a number of seconds above 0, not {limit!r}", limit=limit)
            )
        subfolders = list(left_out(solutions))
        solutions = list(with_folders_opened(solutions))
        for solution in solutions:  # refuse a bad name before any long work
            name_of(solution)
        solutions = [each for each in solutions if not _same_file(each, self.generator)]
        if not solutions:
            raise InputError(tr("give a file, a function or a program to check"))
        checker = self._custom(rules) if self.spell == CUSTOM else self._for_spell(rules)
        checker = replace(checker, time_limit=limit, samsung=self.samsung, notebook=notebook)
        reports = checker.reports(solutions, on_report)
        reports.left_out = subfolders
        return reports

    def _for_spell(self, rules: object) -> BaseChecker:
        if (self.reference, self.generator, self.seeds) != (None, None, None):
            raise InputError(
                tr(
                    "a reference, a generator and seeds are for custom, not {spell}",
                    spell=self.spell,
                )
            )
        problem = problem_of(self.spell, self.directions, rules)
        if self.cases is None:
            return Checker(problem)
        return Checker(problem, read_cases(problem, folder_named(self.cases)))

    def _custom(self, rules: object) -> BaseChecker:
        if rules is not None or self.directions:
            raise InputError(tr("rules and directions are for a spell, not for custom"))
        pairs = [] if self.cases is None else pairs_in(folder_named(self.cases))
        if self.reference is None and self.generator is None and pairs:
            return CustomChecker(pairs)
        if self.reference is None or self.generator is None:
            raise InputError(
                tr("custom needs the option `cases`, or both `reference` and `generator`")
            )
        seeds = USUAL_SEEDS if self.seeds is None else SEEDS.check(self.seeds, CUSTOM)
        name_of(self.reference)  # refuse a bad name before the generator's work
        inputs = generated_inputs(self.generator, seeds)
        return CustomChecker([*pairs, *answered(self.reference, inputs, pairs, self.time_limit)])


def _same_file(one: object, other: object) -> bool:
    """A folder of solutions may hold the generator too."""
    if not (isinstance(one, str | os.PathLike) and isinstance(other, str | os.PathLike)):
        return False
    return os.path.isfile(one) and os.path.isfile(other) and os.path.samefile(one, other)


def _expanded(name: str) -> list[str]:
    """Windows leaves *.py for us to expand. A bracket is more often a name's than a pattern's."""
    if os.path.exists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]")) or glob.glob(name)) or [name]


def _print_json(report: Report) -> None:
    print(json.dumps(report.as_dict()), flush=True)
