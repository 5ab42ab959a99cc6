"""`shark check`, and `shark.check` in a notebook: solutions and a problem, put to the judge."""

import glob
import json
import os
import signal
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from sharkkit.commands.problems import problem_of
from sharkkit.core import FileName, InputError, is_seconds, tr_later
from sharkkit.judge.case_files import case_files
from sharkkit.judge.checker import Checker
from sharkkit.judge.custom import Custom
from sharkkit.judge.report import Report, Reports, screen_width
from sharkkit.judge.run.submissions import (
    Solution,
    is_folder,
    left_out,
    name_of,
    with_folders_opened,
)
from sharkkit.spells.markings import marking_of, others_than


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
    if time_limit is not None and not is_seconds(time_limit):
        fault = tr_later("the time limit must be a number of seconds above 0, not {limit!r}")
        raise InputError(fault, limit=time_limit)
    programs = _programs(solutions, but=[spell, generator])
    with ExitStack() as cleanup:
        if spell != Custom.name:
            problem = problem_of(spell, directions, also=Custom.name)
            if (reference, generator, seeds) != (None, None, None):
                fault = tr_later("a reference, a generator and seeds are for custom, not {spell}")
                raise InputError(fault, spell=problem.name)
            marking = marking_of(problem).under(rules).with_own(case_files(cases))
            others = () if marking.standard else others_than(problem)
            checker = Checker(marking, others, time_limit, samsung)
        elif rules is not None or directions:
            raise InputError("rules and directions are for a spell, not for custom")
        else:
            custom = Custom(case_files(cases), reference, generator, seeds, time_limit, cleanup)
            checker = Checker(custom, (), time_limit, samsung and not custom.is_numbered)
        reports = checker.reports(programs)
    reports.left_out = list(left_out(solutions))
    return reports if len(solutions) > 1 or is_folder(solutions[0]) else reports[0]


def command(spell: str, files: list[str], as_json: bool, **options: Any) -> int:
    for name in "SIGTERM", "SIGHUP":  # clean up, as for Ctrl-C
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    found = check(spell, *(Path(file) for name in files for file in _expanded(name)), **options)
    reports = found if isinstance(found, Reports) else Reports([found])
    if as_json:
        print("\n".join(json.dumps(report.as_dict()) for report in reports))
    else:
        is_group = len(reports) + reports.unchecked > 1 or reports.left_out
        print((reports if is_group else reports[0]).text(screen_width()))
    if reports.unchecked:
        raise KeyboardInterrupt
    return int(any(report.verdict != "pass" for report in reports))


def _programs(solutions: Sequence[Solution], but: Sequence[object]) -> list[Solution]:
    """A folder of solutions may hold the generator or the problem too."""
    programs = []
    for program in with_folders_opened(solutions):
        name_of(program)  # refuse a bad name before any long work
        if not any(_same_file(program, other) for other in but):
            programs.append(program)
    if not programs:
        raise InputError("give a file, a function or a program to check")
    return programs


def _same_file(one: object, other: object) -> bool:
    if not (isinstance(one, str | os.PathLike) and isinstance(other, str | os.PathLike)):
        return False
    return os.path.isfile(one) and os.path.isfile(other) and os.path.samefile(one, other)


def _expanded(name: str) -> list[str]:
    """Windows leaves *.py for us to expand. A bracket is more often a name's than a pattern's."""
    name = os.path.expanduser(name)
    if os.path.exists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]")) or glob.glob(name)) or [name]
