"""How long `shark check` takes, beside `oj test -j 2` on the same cases.

`oj` is online-judge-tools, from PyPI. Without it there are times, but no ratios.
A missed target gives exit status 1.
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from solving import exam_room
from timing import Job, Row, best, byte_compile, print_table, span, within

from shark import SPELLS
from sharkkit.commands.problems import problem_of
from sharkkit.core.answers import as_output
from sharkkit.spells.markings import marking_of

# For the tornado and the firestorm, both commands only wait for the program's largest runs.
RACED = "rain", "fireball", "blizzard", "duplicate"
TIMES_FASTER = {"Python": 2, "Java": 3}
ENDLESS_SECONDS = 3
ROUNDS = 3


def check(spell: str, file: Path, verdict: str) -> None:
    command = [sys.executable, "-m", "shark", "check", spell, str(file), "--json"]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    if f'"verdict": "{verdict}"' not in printed:
        raise SystemExit(f"Expected the verdict {verdict} for {file.name}, but got: {printed}")


def check_with_oj(oj: str, file: Path, cases: Path) -> None:
    """Compiling counts, as it does for `shark check`."""
    command = f'"{sys.executable}" -S "{file}"'  # as quick to start as our own Python
    if file.suffix == ".java":
        shutil.copy(file, cases.parent / "Main.java")
        subprocess.run(["javac", "-encoding", "UTF-8", "Main.java"], cwd=cases.parent, check=True)
        command = "java -cp . Main"
    # oj asks PyPI for its own newer versions at each start. That is no part of testing.
    script = (
        "import onlinejudge_command.update_checking as updates, onlinejudge_command.main as oj;"
        "updates.run = lambda: True; oj.main()"
    )
    test = [oj, "-c", script, "test", "-j", "2", "-d", str(cases), "-c", command]
    subprocess.run(test, cwd=cases.parent, capture_output=True, check=True)


def write_cases(spell: str, folder: Path) -> None:
    marking = marking_of(problem_of(spell))
    folder.mkdir()
    for number, case in enumerate([*marking.small_cases(), *marking.large_cases()]):
        (folder / f"{number}.in").write_text(marking.text(case))
        (folder / f"{number}.out").write_text(as_output(marking.problem.solve(*case)))


def race(language: str, spells: Sequence[str], oj: str | None, rounds: int, folder: Path) -> Row:
    ours, ratios = [], []
    for spell in spells:
        file = exam_room(spell)[language]
        jobs: dict[str, Job] = {"shark": partial(check, spell, file, "pass")}
        if oj:
            jobs["oj"] = partial(check_with_oj, oj, file, folder / spell)
        times = best(rounds, jobs)
        ours.append(times["shark"].seconds)
        if oj:
            ratios.append(times["oj"].seconds / times["shark"].seconds)
    what, least = f"`shark check` against oj, {language}", TIMES_FASTER[language]
    if not oj:
        return Row(what, span(ours), "no `--oj` given")
    wanted = f"{least}x as fast: {min(ratios):.1f}x to {max(ratios):.1f}x"
    return Row(what, span(ours), wanted, missed=min(ratios) < least)


def measure(spells: Sequence[str], oj: str | None, rounds: int, folder: Path) -> Iterator[Row]:
    raced = [spell for spell in spells if spell in RACED]
    for spell in raced:
        write_cases(spell, folder / spell)
    for language in TIMES_FASTER if raced else []:
        yield race(language, raced, oj, rounds, folder)
    file = folder / "endless.py"
    file.write_text("step = 0\nwhile step < 1:\n    step *= 2\n")
    times = best(rounds, {spell: partial(check, spell, file, "slow") for spell in spells})
    yield within("`shark check` of an endless loop, each spell", times, ENDLESS_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--oj", metavar="PYTHON", help="a Python that has online-judge-tools")
    parser.add_argument("--only", nargs="+", choices=SPELLS, default=SPELLS)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    args = parser.parse_args()
    oj = args.oj and str(Path(args.oj).absolute())
    byte_compile()
    with TemporaryDirectory() as folder:
        return print_table(measure(args.only, oj, args.rounds, Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
