"""Find a compiler that works, and run it."""

import os
import re
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sharkkit.judge.run.languages.program import Unrunnable
from sharkkit.judge.run.processes import Finished, Until, run_in
from sharkkit.translation import tr, tr_later

COMPILE_SECONDS = 60
BROKEN = tr_later("Found {path}, but it does not work. {advice}")


def find_compiler(names: Sequence[str], question: Sequence[str], advice: str) -> tuple[str, str]:
    """The first on the PATH that answers a question such as --version, and its answer.

    To be found is not enough: a Mac has stubs named javac and g++ that only ask to be installed.
    """
    broken = ""
    for name in names:
        for folder in os.get_exec_path():
            if found := shutil.which(name, path=folder):
                path = os.path.abspath(found)
                try:
                    return path, _answer(path, *question)
                except Unrunnable as reason:
                    broken = broken or f"{tr(BROKEN, path=path, advice=advice)}\n{reason}"
    missing = tr("Found no {name} on this computer's PATH. {advice}", name=names[0], advice=advice)
    raise Unrunnable(broken.strip() or missing)


def run_compiler(command: list[str], folder: Path, until: Until | None = None) -> str:
    """Gives its warnings."""
    done = _run(command, folder, until)
    if done.status:
        lines = (done.stderr + done.stdout).strip().splitlines()
        errors = (i for i, line in enumerate(lines) if re.search("error:|undefined", line))
        first = next(errors, 0)  # warnings may come before it
        raise Unrunnable("\n".join([tr("It does not compile."), *lines[first : first + 20]]))
    return done.stderr


@cache  # an exception is not kept, so a compiler that is installed later is found
def _answer(*command: str) -> str:
    with TemporaryDirectory(prefix="shark-", ignore_cleanup_errors=True) as folder:
        done = _run(command, Path(folder))
    answer = (done.stderr + done.stdout).strip()
    if done.status:
        raise Unrunnable("\n".join(answer.splitlines()[:3]))
    return answer


def _run(command: Sequence[str], folder: Path, until: Until | None = None) -> Finished:
    try:
        done = run_in(command, folder, COMPILE_SECONDS, until=until)
    except OSError as error:  # such as a program for another processor
        raise Unrunnable(str(error)) from None
    if done.stopped_for:
        raise Unrunnable(tr("The compiler was stopped: it used too much time or memory."))
    return done
