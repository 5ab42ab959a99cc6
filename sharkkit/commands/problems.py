"""The problem that a reader means: a spell, a twin, a declaration, or a file that holds one."""

import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

import shark
from sharkkit.core import InputError, Problem, blaming, file_text, tr_later
from sharkkit.spells import TWIN_NAMES

MOST_BYTES = 10**6


def problem_of(given: object, directions: str | None = None, also: str = "") -> Problem[Any]:
    """`also` is a further name that the caller knows."""
    if directions not in (None, "boj", "codetree"):
        fault = tr_later("directions must be 'boj' or 'codetree', not {given!r:.40}")
        raise InputError(fault, given=directions)
    if directions and given != "rain":
        raise InputError("{spell} takes no --directions {given}", spell=given, given=directions)
    if isinstance(given, Problem):
        return given
    if given in shark.SPELLS and directions != "codetree":
        return getattr(shark, str(given)).PROBLEM
    if given in ("rain", *TWIN_NAMES.values()):
        from sharkkit.spells.twins import TWINS  # here, since it loads all six spells

        return TWINS[TWIN_NAMES.get(str(given), str(given))].problem
    if isinstance(given, str | os.PathLike) and str(given).lower().endswith(".py"):
        return _declared_in(Path(given).expanduser())
    fault = tr_later("the problem must be one of {known}, or a file PROBLEM.py, not {spell!r:.40}")
    known = filter(None, [*shark.SPELLS, *TWIN_NAMES.values(), also])
    raise InputError(fault, known=", ".join(known), spell=given)


def _declared_in(file: Path) -> Problem[Any]:
    """The file is run with its own folder on the path, as a script is."""
    source = file_text(file, MOST_BYTES)
    none = tr_later("{file} must declare one Problem(...). The problem comes before the programs")
    if "Problem" not in source and "PROBLEM" not in source:
        raise InputError(none, file=file)
    module = sys.modules["shark_problem"] = ModuleType("shark_problem")  # a dataclass looks it up
    module.__file__ = str(file)
    sys.path.insert(0, str(file.parent))
    try:
        with blaming(file.name), redirect_stdout(sys.stderr):
            exec(compile(source, file, "exec"), vars(module))
    finally:
        sys.path.remove(str(file.parent))
    problems = {each for each in vars(module).values() if isinstance(each, Problem)}
    if len(problems) != 1:
        raise InputError(none, file=file)
    return problems.pop()
