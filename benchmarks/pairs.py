"""Put one-token slips into programs for other problems, and compare each with another's program.

The truth is what the programs themselves print at their marks: see tests/pairs/README.md.
A share under the target, or one false report, gives exit status 1.
"""

import argparse
import re
import runpy
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from itertools import compress, cycle, islice, takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from mutants import mutants

from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.pairing import find_parting
from sharkkit.judge.run.languages import LANGUAGES, Program, Unrunnable, prepare
from sharkkit.judge.run.processes import MOST_OUTPUT, Finished, run_in

PAIRS = Path(__file__).resolve().parents[1] / "tests/pairs"
TARGET = 0.8
SEEDS = range(1, 7)
MARK = re.compile(r"(#|//)@ turn (.*)")
LOOPS = "for (int r_ = 0; r_ < ROWS; r_++) for (int c_ = 0; c_ < COLS; c_++)"
PYTHON_LOOPS = "for r_ in range(ROWS) for c_ in range(COLS)"
PRINTS = {
    ".py": f"print(*[int(CELL) {PYTHON_LOOPS}], file=__import__('sys').stderr)",
    ".cpp": f'{{ {LOOPS} fprintf(stderr, "%lld ", (long long)(CELL)); fputs("\\n", stderr); }}',
    ".java": f'{{ {LOOPS} System.err.print((CELL) + " "); System.err.println(); }}',
}


class Outcome(NamedTuple):
    result: str  # "located", "missed", "false", or "agree" where the grids never differ
    alone: str  # the same, when no right input is given
    is_suspected: bool
    seconds: float
    slip: str


@cache
def inputs(problem: Path, seed: int) -> str:
    return subprocess.check_output([sys.executable, problem / "inputs.py", str(seed)], text=True)


def built(file: Path, source: str, folder: Path) -> Program:
    return prepare(file.name, source, LANGUAGES[file.suffix], Path(mkdtemp(dir=folder)))


def run(program: Program, text: str) -> Finished:
    return run_in(program.command, program.new_folder(), 1, text, kept=MOST_OUTPUT)


def printed(file: Path, source: str, text: str, folder: Path) -> list[list[int]]:
    """The main grid after each turn, row after row."""
    rows, cols = runpy.run_path(str(file.with_name("inputs.py")))["shape"](text)
    statement = PRINTS[file.suffix].replace("ROWS", str(rows)).replace("COLS", str(cols))
    source = MARK.sub(lambda mark: statement.replace("CELL", mark[2]), source)
    source = "#include <cstdio>\n" * (file.suffix == ".cpp") + source
    lines = re.findall(r"(?m)^[-\d ]+$", run(built(file, source, folder), text).stderr)
    return [list(map(int, line.split())) for line in lines if len(line.split()) == rows * cols]


def judged(
    found: FirstWrong[str] | str, yours: list[list[int]], right: list[list[int]], ended: bool
) -> str:
    """A run that has ended keeps its last grid."""
    count = (
        max(len(yours), len(right)) if ended and yours and right else min(len(yours), len(right))
    )
    yours, right = ((each + each[-1:] * count)[:count] for each in (yours, right))
    truth = next((turn for turn, (a, b) in enumerate(zip(yours, right), 1) if a != b), None)
    if isinstance(found, str):
        agreed = re.search(r"end of turn (\d+)", found)
        if agreed and truth and truth <= int(agreed[1]):
            return "false"
        return "agree" if agreed and not truth else "missed"
    if found.opening is None:
        return "located" if not (truth or ended) and found.turn == count + 1 else "false"
    if found.turn != truth:
        return "false"
    frame = found.frames[found.opening]
    told = {row * frame.right.shape[1] + col for row, col in frame.wrong}
    real = {cell for cell, (a, b) in enumerate(zip(yours[truth - 1], right[truth - 1])) if a != b}
    return "located" if told <= real else "false"


def outcomes(file: Path, seed: int, folder: Path) -> Iterator[Outcome]:
    """One for each mutant that answers wrongly or crashes. The others take turns as reference."""
    others = [each for each in sorted(file.parent.glob("?.*")) if each != file]
    reference = cache(lambda each: built(each, each.read_text("utf-8"), folder))
    texts = [inputs(file.parent, each) for each in SEEDS]
    answers = [run(reference(others[0]), text).stdout.split() for text in texts]
    constants = re.findall(r"\b[A-Z]{3,}\b", str(MARK.findall(file.read_text("utf-8"))))
    slips = mutants(file, Random(f"{seed} {file.name}"))
    for (source, line, slip), other in zip(slips, cycle(others)):
        if any(f"{name} = " in source.split("\n")[line - 1] for name in constants):
            continue  # the slip would change the marks too, and so the truth
        try:
            mine = built(file, source, folder)
        except Unrunnable:
            continue
        runs = list(takewhile(lambda each: not each.stopped_for, map(partial(run, mine), texts)))
        passes = [r.stdout.split() == due and not r.status for r, due in zip(runs, answers)]
        if all(passes):
            continue
        failing, right = passes.index(False), list(compress(texts, passes))
        text, began = texts[failing], time.monotonic()
        found = find_parting(mine, reference(other), text, right)
        seconds = time.monotonic() - began
        alone = find_parting(mine, reference(other), text) if right else found
        yours = printed(file, source, text, folder)
        theirs = printed(other, other.read_text("utf-8"), text, folder)
        results = [judged(each, yours, theirs, not runs[failing].status) for each in (found, alone)]
        suspects = [] if isinstance(found, str) else found.suspects
        is_suspected = any(first <= line <= last for first, last in suspects)
        where = f"{file.parent.name}/{slip}, against {other.name}, on seed {SEEDS[failing]}"
        yield Outcome(results[0], results[1], is_suspected, seconds, where)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", type=Path, default=sorted(PAIRS.glob("*/*/")))
    parser.add_argument("--each", type=int, default=10, help="wrong mutants of each program")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    found: dict[str, list[Outcome]] = {}
    for problem in args.problems:
        for file in sorted(problem.glob("?.*")):
            with TemporaryDirectory(prefix="shark-") as folder:
                for outcome in islice(outcomes(file, args.seed, Path(folder)), args.each):
                    found.setdefault(problem.name, []).append(outcome)
                    if {outcome.result, outcome.alone} & {"missed", "false"}:
                        print(
                            f"{outcome.result}, alone {outcome.alone}: {outcome.slip}", flush=True
                        )
    found["all"] = [outcome for each in found.values() for outcome in each]
    print("\n| Problem | Slips | Located | Grids agree | Missed | False", end=" ")
    print("| With one input: located, false | Slip suspected | Slowest |")
    print("|---" * 9 + "|")
    for name, each in found.items():
        count, alone = Counter(e.result for e in each), Counter(e.alone for e in each)
        row = [
            name,
            len(each),
            *(count[result] for result in ["located", "agree", "missed", "false"]),
        ]
        row += [f"{alone['located']}, {alone['false']}", sum(e.is_suspected for e in each)]
        print("", *row, f"{max(e.seconds for e in each):.1f} s |", sep=" | ")
    return int(count["located"] < TARGET * len(each) or count["false"] + alone["false"] > 0)


if __name__ == "__main__":
    sys.exit(main())
