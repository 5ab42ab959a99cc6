"""`shark check`, and `shark.check` in a notebook: a spell's problem, put to the judge."""

import argparse
import glob
import inspect
import json
import math
import os
import signal
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cloudpickle

from shark import SPELLS
from shark.kit.judge.languages import (
    LANGUAGES,
    Program,
    Unrunnable,
    language_of,
    prepare,
    prepare_function,
)
from shark.kit.judge.problem import Case, Problem
from shark.kit.judge.report import Report, Reports, printable
from shark.kit.judge.search import examine
from shark.kit.judge.trials import Examiner
from shark.kit.limits import InputError
from shark.kit.options import spell_options
from shark.kit.progress import counter
from shark.kit.reading import FileName, file_text

MOST_SOURCE_BYTES = 10**6
Solution = FileName | Callable[..., Any]


def check(
    spell: str,
    *solutions: Solution,
    cases: FileName | None = None,
    time_limit: float | None = None,
    samsung: bool = False,
    directions: str | None = None,
) -> Report | Reports:
    """Check files, functions or programs given as text. Several give a list of reports.

    The code runs with your own rights, so check only code that you would run yourself.
    """
    reports = Reports(_reports(spell, solutions, cases, time_limit, samsung, directions))
    return reports[0] if len(reports) == 1 else reports


def command(args: argparse.Namespace) -> int:
    for name in "SIGTERM", "SIGHUP":  # clean up, as for Ctrl-C
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    files = []
    for name in args.files:  # Windows leaves *.py for us to expand
        files += [name] if os.path.exists(name) else sorted(glob.glob(name)) or [name]
    options = args.cases, args.time_limit, args.samsung, args.directions
    reports = Reports()
    for report in _reports(args.spell, tuple(map(Path, files)), *options):
        reports.append(report)
        if args.json:
            print(json.dumps(report.as_dict()), flush=True)
    if not args.json:
        advice = "Check a file by itself to see its input and the reason."
        print(f"{reports}\n\n{advice}" if len(reports) > 1 else reports[0])
    return int(any(report.verdict != "pass" for report in reports))


def problem_of(spell: str, directions: str | None = None) -> Problem:
    if spell not in SPELLS:
        raise InputError(f"the spell must be one of {', '.join(SPELLS)}, not {spell!r}")
    return import_module(f"shark.{spell}.kit.problem").problem(**spell_options(spell, directions))


def _reports(
    spell: str,
    solutions: tuple[Solution, ...],
    cases: FileName | None,
    time_limit: float | None,
    samsung: bool,
    directions: str | None,
) -> Iterator[Report]:
    problem = problem_of(spell, directions)
    if not solutions:
        raise InputError("give a file, a function or a program to check")
    is_seconds = isinstance(time_limit, int | float) and 0 < time_limit < math.inf
    if time_limit is not None and not is_seconds:
        raise InputError(f"the time limit must be a number of seconds above 0, not {time_limit!r}")
    if not isinstance(cases, str | os.PathLike | None):
        raise InputError(f"cases must be the name of a folder of NAME.in files, not {cases!r:.40}")
    # Lent parts travel as code. By name, they would make each run import the spell and NumPy.
    cloudpickle.register_pickle_by_value(import_module(f"shark.{spell}.plain"))
    names = [_name(solution) for solution in solutions]
    extra_cases = [] if cases is None else _read_cases(problem, Path(cases))
    for solution, name in zip(solutions, names):
        with (
            TemporaryDirectory(prefix="shark-", ignore_cleanup_errors=True) as folder,
            counter(f"checking {printable(name)}", "runs") as count,
        ):
            try:
                program = _program(solution, name, Path(folder))
                seconds = time_limit or problem.time_limits[program.language]
                in_samsung_format = samsung and bool(program.source)
                report = examine(
                    Examiner(problem, program, seconds, in_samsung_format, count), extra_cases
                )
            except Unrunnable as reason:
                report = Report(name, "unrunnable", str(reason))
        yield report


def _is_text(solution: Solution) -> bool:
    return isinstance(solution, str) and "\n" in solution


def _name(solution: Any) -> str:
    if callable(solution):
        return str(getattr(solution, "__name__", "your function"))
    if _is_text(solution):
        return "your program"
    if not isinstance(solution, str | os.PathLike):
        raise InputError(f"expected a file's name, a function or a program, not {solution!r:.40}")
    if not os.path.isfile(solution):
        why = "is a folder; name the files in it" if os.path.isdir(solution) else "was not found"
        raise InputError(f"{printable(str(solution))} {why}")
    return str(solution)


def _program(solution: Any, name: str, folder: Path) -> Program:
    if callable(solution):
        if inspect.isfunction(solution) and not inspect.signature(solution).parameters:
            raise Unrunnable("A function takes the input as arguments, and returns the answer.")
        return prepare_function(name, solution, folder)
    if _is_text(solution):
        return prepare(name, solution.removeprefix("\n"), language_of(solution), folder)
    language = LANGUAGES.get(Path(solution).suffix.lower())
    if language is None:
        raise Unrunnable(f"The file's name must end in one of {' '.join(LANGUAGES)}.")
    try:
        return prepare(name, file_text(solution, MOST_SOURCE_BYTES), language, folder)
    except InputError as error:
        raise Unrunnable(str(error)) from None


def _read_cases(problem: Problem, folder: Path) -> list[Case]:
    """The user's own pairs. A pair that is illegal or wrong would blame a right program."""
    cases = []
    for path in sorted(folder.glob("*.in")):
        text, stated = file_text(path), file_text(path.with_suffix(".out")).strip()
        try:
            cases.append(problem.read(text))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        if stated != str(answer := problem.solve(*cases[-1])):
            raise InputError(
                f"{path.with_suffix('.out')} says {stated!r:.40}, but the answer is {answer}"
            )
    if not cases:
        raise InputError(f"found no NAME.in files in {folder}")
    return cases
