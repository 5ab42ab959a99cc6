"""From a solution to its runner, for the length of one check."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sharkkit.core import counter, printable, tr
from sharkkit.judge.run.runner import Runner
from sharkkit.judge.run.submissions import Solution, name_of, program_of


@contextmanager
def running(
    solution: Solution,
    time_limits: Mapping[str, float],
    time_limit: float | None,
    *,
    any_text: bool = False,
    pasted: str = "",
) -> Iterator[tuple[Runner, Callable[[], object]]]:
    """The program's runner, and a counter of its runs. Its files are gone afterwards.

    `any_text` is for an output that may be long, and need not be numbers.
    """
    name = name_of(solution, pasted)
    with (
        TemporaryDirectory(prefix="shark-", ignore_cleanup_errors=True) as folder,
        counter(tr("checking {name}", name=printable(name)), tr("runs")) as count,
    ):
        program = program_of(solution, name, Path(folder), any_text)
        seconds = time_limit or time_limits[program.language]
        with Runner(program, seconds, whole_output=any_text) as runner:
            yield runner, count
