"""Put one-token slips into right programs, and count those that the checker names or locates.

A share under the target, or one false location, gives exit status 1. A program's file name must
hold its spell, or that spell's problem number.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from itertools import groupby, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from sharkkit.commands.checker import Checker

from shark.grid import Grid
from sharkkit.commands.problems import problem_of
from sharkkit.judge.diagnosis import diagnose
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.locate import follow, locate
from sharkkit.judge.follow.matching import align, wrong_cells
from sharkkit.judge.follow.recording import record
from sharkkit.judge.follow.traced import grids
from sharkkit.judge.run.languages import LANGUAGES, Unrunnable
from sharkkit.judge.trials import Examiner, Trial

ROOT = Path(__file__).resolve().parents[1]
OURS = [ROOT / "tests/styles", ROOT / "notebooks/solutions"]
NUMBERS = {
    "tornado": 20057, "rain": 21610,
    "firestorm": 20058, "fireball": 20056, "blizzard": 21611, "duplicate": 23290,
}  # fmt: skip
TARGET = 0.9
SWAPS = {
    "+=": ["-=", "="], "-=": ["+=", "="], "+": ["-"], "-": ["+"], "*": ["+"],
    "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="],
    "and": ["or"], "or": ["and"], "&&": ["||"], "||": ["&&"],
    "True": ["False"], "False": ["True"], "true": ["false"], "false": ["true"],
    "r": ["c"], "c": ["r"], "x": ["y"], "y": ["x"], "i": ["j"], "j": ["i"],
}  # fmt: skip
COMMENTS = {".py": r"#.*", ".java": r"//.*|/\*[\s\S]*?\*/"}
TOKEN = r"\w+|\+\+|--|->|&&|\|\||[-+<>=!]=|[-+*<>]"
MARK = re.compile(r'(#|//) (?:A turn|Phase "(\w+)") ends: (.*)')


class Outcome(NamedTuple):
    result: str  # "located", "named", "missed" or "false"
    slip: str


def mutants(file: Path, random: Random) -> Iterator[tuple[str, str]]:
    """Each mutant's source, and what was changed, in a random order."""
    source = file.read_text("utf-8")
    edits = []
    for token in re.finditer(f"{COMMENTS[file.suffix]}|\".*?\"|'.*?'|{TOKEN}", source):
        old = token[0]
        others = [str(int(old) + 1), str(abs(int(old) - 1))] if old.isdecimal() else []
        if others := SWAPS.get(old, others):
            edits.append((token, random.choice(others)))
    random.shuffle(edits)
    for token, new in edits:
        before, after = source[: token.start()], source[token.end() :]
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
        yield before + new + after, f"{file.name}:{line}:{column} {token[0]} to {new}"


def spell_of(file: Path) -> str | None:
    named = (s for s, number in NUMBERS.items() if re.search(f"{s}|{number}", file.name.lower()))
    return next(named, None)


def examining(file: Path, source: str) -> AbstractContextManager[Examiner]:
    """An examiner for this source, as a program for the file's spell."""
    return Checker(problem_of(str(spell_of(file)))).examiner(f"\n{source}")


def outcomes(file: Path, seed: int) -> Iterator[Outcome]:
    """One for each mutant that compiles, and that fails on a small input."""
    for source, slip in mutants(file, Random(f"{seed} {file.name}")):
        result = None
        with suppress(Unrunnable), examining(file, source) as mutant:
            trials = mutant.trials(mutant.problem.small_cases())
            if failure := next((trial for trial in trials if trial.verdict != "pass"), None):
                result = judged(file, mutant, failure)
        if result:
            yield Outcome(result, slip)


def judged(file: Path, mutant: Examiner, failure: Trial) -> str:
    guide = mutant.problem.guide
    if guide and (found := locate(mutant, failure, guide)):
        return "false" if is_false(found, file) else "located"
    return "named" if failure.verdict == "wrong" and diagnose(mutant, failure) else "missed"


def is_false(found: FirstWrong, file: Path) -> bool:
    if found.finding.measure:
        return blames_the_original_too(found, file) or misses_the_first_wrong_print(found, file)
    return blames_a_right_step(found, file) or differs_from_its_prints(found, file)


def blames_the_original_too(found: FirstWrong, file: Path) -> bool:
    assert found.finding.measure
    guide = replace(found.guide, measures=[found.finding.measure])
    with examining(file, file.read_text("utf-8")) as original:
        finding = follow(original, original.trial(found.case), guide)
    return finding is not None and finding.kind != "total"


def misses_the_first_wrong_print(found: FirstWrong, file: Path) -> bool:
    """Where comments mark the ends of phases and turns, print the grid there: that is the truth."""
    if found.trial.finished.stopped_for:
        return False
    finding, turn, last_right, first_wrong = found.finding, 1, 0, None
    states = list(problem_of(str(spell_of(file))).run(*found.case))
    for phase, grid in prints(found, file):
        meant = [s for s in states if s.move == turn and phase in ("", s.phase)]
        meant = [s for s in meant if s.phase not in found.guide.skipped]
        if not meant:
            break
        if (found.guide.stage(meant[-1]).grid != grid).any():
            first_wrong = meant[-1].number
            break
        last_right, turn = meant[-1].number, turn + (not phase)
    if finding.kind == "start":  # there is no mark there, but a right line would stay right
        return last_right > 0 and first_wrong is None
    called_right = finding.alignment.stages[finding.right.stage].number
    if first_wrong is not None and first_wrong <= called_right:
        return True
    is_printed = finding.measure is found.guide.measures[0]
    return is_printed and finding.kind == "grid" and found.stage.number <= last_right


def blames_a_right_step(found: FirstWrong, file: Path) -> bool:
    """Does the mutant's grid take the right program's values until after the blamed state?"""
    name = found.finding.alignment.name
    if not (found.cells and name):
        return False
    with examining(file, file.read_text("utf-8")) as original:
        recording = record(original.program, found.trial, len(found.stage.grid))
        guide, run = original.problem.guide, original.problem.run(*found.case)
    assert guide
    stages = [guide.stage(state) for state in run]
    snapshots = dict(grids(recording.events, stages[0])).get(name)
    if not snapshots:
        return True
    right = align(name, snapshots, stages, guide.exact_after)
    reached = (m for m in right.matches if right.stages[m.stage].number >= found.stage.number)
    count = next(reached, right.matches[-1]).snapshot + 2  # and the change after that state
    mutant = found.finding.alignment.snapshots
    return np.array_equal([s.grid for s in snapshots[:count]], [s.grid for s in mutant[:count]])


def differs_from_its_prints(found: FirstWrong, file: Path) -> bool:
    """Where a comment marks the end of a turn, print the grid there: that is the truth."""
    finding = found.finding
    if not MARK.search(found.program.source) or found.trial.finished.stopped_for:
        return False
    start, *stages = finding.alignment.stages
    printed = [start.grid.tolist(), *(grid.tolist() for _, grid in prints(found, file))]
    after = [np.array(grid) for grid, _ in groupby(printed)][1:]
    ends = {stage.turn: stage for stage in stages}
    wrong = [s.turn for s, grid in zip(ends.values(), after) if wrong_cells(s, grid).any()]
    if finding.kind == "stops" and wrong:
        return wrong[0] != found.stage.turn
    if finding.kind != "grid":
        unfinished = finding.kind in ("crash", "stops") and len(after) < len(ends)
        return bool(wrong) or (unfinished and found.stage.turn != len(after) + 1)
    if not wrong and found.trial.verdict == "crash":  # the turn was cut short before its print
        return found.stage.turn != len(after) + 1
    if wrong[:1] != [found.stage.turn]:
        return True
    shown_is_real = (found.yours == after[wrong[0] - 1])[found.stage.matters].all()
    return found.stage is ends[wrong[0]] and not shown_is_real


def prints(found: FirstWrong, file: Path) -> list[tuple[str, Grid]]:
    """The mutant's grid at each mark, after the mark's phase. The end of a turn has none."""
    n, source = len(found.stage.grid), found.program.source
    if not MARK.search(source):
        return []
    with examining(file, with_prints(source, n)) as printing:
        rows = re.findall(r"(?m)^(\w*): (\[[-\d, .e+]*\])", printing.run(found.trial.input).stderr)
    return [(phase, np.reshape(json.loads(row), (n, n))) for phase, row in rows]


def with_prints(source: str, n: int) -> str:
    def statement(mark: re.Match[str]) -> str:
        comment, phase, cell = mark.groups("")
        if comment == "#":
            grid = f"[{cell} for ROW in range({n}) for COL in range({n})]"
            return f"print('{phase}:', {grid}, file=__import__('sys').stderr)"
        return (
            f"{{ int[] ALL = new int[{n * n}]; for (int ROW = 0; ROW < {n}; ROW++)"
            f" for (int COL = 0; COL < {n}; COL++) ALL[ROW * {n} + COL] = {cell};"
            f' System.err.println("{phase}: " + java.util.Arrays.toString(ALL)); }}'
        )

    return MARK.sub(statement, source)


def programs(places: list[Path]) -> list[Path]:
    files = (file for p in places for file in (sorted(p.iterdir()) if p.is_dir() else [p]))
    usable = (file for file in files if file.suffix in COMMENTS and spell_of(file))
    return [file for file in usable if "samsung" not in file.name.lower()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", type=Path, help="more right programs, or folders")
    parser.add_argument("--only", action="store_true", help="leave out our own programs")
    parser.add_argument("--each", type=int, default=10, help="wrong mutants of each program")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    counts: dict[str, Counter[str]] = {}
    for file in programs(args.places if args.only else [*OURS, *args.places]):
        for outcome in islice(outcomes(file, args.seed), args.each):
            counts.setdefault(f"{spell_of(file)} | {LANGUAGES[file.suffix]}", Counter())[
                outcome.result
            ] += 1
            if outcome.result in ("missed", "false"):
                print(f"{outcome.result}: {outcome.slip}", flush=True)
    print("\n| Spell | Language | Wrong mutants | Named or located | Located falsely |")
    print("|---|---|---|---|---|")
    missed = not counts
    for row, count in sorted(counts.items()):
        share = (count["located"] + count["named"]) / count.total()
        print(f"| {row} | {count.total()} | {share:.0%} | {count['false']} |")
        missed = missed or share < TARGET or count["false"] > 0
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
