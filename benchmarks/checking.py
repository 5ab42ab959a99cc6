"""How long `shark check` takes, beside `oj test -j 2` on the same cases.

`oj` is online-judge-tools, from PyPI. Without it there are times, but no ratios.
A missed target gives exit status 1.
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sharkkit.judge.answers import as_output
from timing import Job, Row, best, duration, within

from shark import SPELLS
from sharkkit.commands.problems import problem_of

SOLUTIONS = Path(__file__).parents[1] / "notebooks/solutions"
TIMES_FASTER = {".py": 2, ".java": 3}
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
    problem = problem_of(spell)
    folder.mkdir()
    for number, case in enumerate([*problem.small_cases(), *problem.large_cases()]):
        (folder / f"{number}.in").write_text(problem.write(*case))
        (folder / f"{number}.out").write_text(as_output(problem.solve(*case)))


def right_programs(spell: str, oj: str | None, rounds: int, folder: Path) -> Iterator[Row]:
    write_cases(spell, folder / spell)
    for file in SOLUTIONS / f"{spell}.py", SOLUTIONS / f"{spell.title()}.java":
        if file.suffix == ".java" and not shutil.which("javac"):
            continue
        jobs: dict[str, Job] = {"shark": partial(check, spell, file, "pass")}
        if oj:
            jobs["oj"] = partial(check_with_oj, oj, file, folder / spell)
        times = best(rounds, jobs)
        what, ours = f"`shark check` of `{file.name}`", times["shark"].seconds
        if oj:
            theirs, target = times["oj"].seconds, TIMES_FASTER[file.suffix]
            measured = f"{duration(ours)}; oj {duration(theirs)}; {theirs / ours:.1f}x"
            yield Row(what, measured, f"{target}x faster than oj", theirs / ours < target)
        else:
            yield Row(what, duration(ours))


def endless_loop(spell: str, rounds: int, folder: Path) -> Row:
    file = folder / "endless.py"
    file.write_text("step = 0\nwhile step < 1:\n    step *= 2\n")
    times = best(rounds, {"shark": partial(check, spell, file, "slow")})
    return within(f"An endless loop, as {spell}", times["shark"].seconds, ENDLESS_SECONDS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--oj", metavar="PYTHON", help="a Python that has online-judge-tools")
    parser.add_argument("--only", nargs="+", choices=SPELLS, default=SPELLS)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    args = parser.parse_args()
    oj = args.oj and str(Path(args.oj).absolute())
    print("| What | Measured | Target |\n|---|---|---|")
    missed = False
    with TemporaryDirectory() as folder:
        for spell in args.only:
            rows = list(right_programs(spell, oj, args.rounds, Path(folder)))
            for row in *rows, endless_loop(spell, args.rounds, Path(folder)):
                print(row, flush=True)
                missed = missed or row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
