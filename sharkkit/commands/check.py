"""`shark check`, and `shark.check` in a notebook: solutions and a problem, put to the judge."""

import argparse
import glob
import json
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, fields, replace
from pathlib import Path

from sharkkit.commands.problems import problem_of
from sharkkit.core import FileName, InputError, Limit, is_seconds, tr, tr_later
from sharkkit.judge.case_files import case_files
from sharkkit.judge.checker import Checker
from sharkkit.judge.custom import Custom, generated_inputs, helper
from sharkkit.judge.report import Report, Reports, screen_width
from sharkkit.judge.run.submissions import (
    Solution,
    is_folder,
    left_out,
    name_of,
    with_folders_opened,
)
from sharkkit.spells.markings import marking_of, others_than

SEEDS, USUAL_SEEDS = Limit(tr_later("the number of seeds"), 1, 10_000), 100


def check(
    spell: object,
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

    `spell` is the name of a spell or a twin, a Problem, or a file that declares one. `rules` judges
    a variant. "custom" is any problem, whose inputs come from `cases` or from a `generator`, and
    whose answers come from those cases or from a `reference` that solves it.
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

    spell: object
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
        if self.time_limit is not None and not is_seconds(self.time_limit):
            fault = tr_later("the time limit must be a number of seconds above 0, not {limit!r}")
            raise InputError(fault, limit=self.time_limit)
        passed_over = list(left_out(solutions))
        solutions = list(with_folders_opened(solutions))
        for solution in solutions:  # refuse a bad name before any long work
            name_of(solution)
        not_solutions = self.generator, self.spell
        solutions = [s for s in solutions if not any(_same_file(s, it) for it in not_solutions)]
        if not solutions:
            raise InputError("give a file, a function or a program to check")
        with self._custom(rules) if self.spell == Custom.name else self._declared(rules) as checker:
            checker = replace(checker, time_limit=self.time_limit, notebook=notebook)
            reports = checker.reports(solutions, on_report)
        reports.left_out = passed_over
        return reports

    @contextmanager
    def _declared(self, rules: object) -> Iterator[Checker]:
        problem = problem_of(self.spell, self.directions, also=Custom.name)
        if (self.reference, self.generator, self.seeds) != (None, None, None):
            fault = tr_later("a reference, a generator and seeds are for custom, not {spell}")
            raise InputError(fault, spell=problem.name)
        marking = marking_of(problem).under(rules)
        if self.cases is not None:
            marking = marking.with_own(case_files(self.cases))
        yield Checker(
            marking, () if marking.standard else others_than(problem), samsung=self.samsung
        )

    @contextmanager
    def _custom(self, rules: object) -> Iterator[Checker]:
        if rules is not None or self.directions:
            raise InputError("rules and directions are for a spell, not for custom")
        files = [] if self.cases is None else case_files(self.cases)
        if not (files or self.generator) or (self.generator and not self.reference):
            raise InputError("custom needs `cases`, or a `reference` with `cases` or `generator`")
        if self.reference:
            name_of(self.reference)  # refuse a bad name before the generator's work
        seeds = USUAL_SEEDS if self.seeds is None else SEEDS.check(self.seeds, Custom.name)
        inputs = generated_inputs(self.generator, seeds) if self.generator else {}
        started = self.reference and helper(self.reference, self.time_limit, tr("the reference"))
        with started or nullcontext() as reference:
            custom = Custom(files, inputs, reference)
            are_numbered = all(text.split()[:1] == ["#1"] for text in custom.answers.values())
            yield Checker(custom, samsung=self.samsung and not are_numbered)


def _same_file(one: object, other: object) -> bool:
    """A folder of solutions may hold the generator or the problem too."""
    if not (isinstance(one, str | os.PathLike) and isinstance(other, str | os.PathLike)):
        return False
    return os.path.isfile(one) and os.path.isfile(other) and os.path.samefile(one, other)


def _expanded(name: str) -> list[str]:
    """Windows leaves *.py for us to expand. A bracket is more often a name's than a pattern's."""
    name = os.path.expanduser(name)
    if os.path.exists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]")) or glob.glob(name)) or [name]


def _print_json(report: Report) -> None:
    print(json.dumps(report.as_dict()), flush=True)
