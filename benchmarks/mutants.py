"""Put one-token slips into right programs, check them, and hold each report against the truth.

The truth is what the program itself prints. A comment `#@ PHASE EXPR`, or `//@ PHASE EXPR`, has a
line to itself after each phase, and becomes a print of EXPR for each cell (r_, c_), counted from 0.
A program's file name must hold its spell. A missed target gives exit status 1.
"""

import argparse
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import numpy as np

from shark.grid import Grid
from sharkkit.judge.checker import Checker
from sharkkit.judge.follow.first_wrong import FirstWrong
from sharkkit.judge.follow.guide import AnyState, Guide
from sharkkit.judge.follow.locate import follow
from sharkkit.judge.trials import Examiner, Trial
from sharkkit.spells.markings import SPELLS

STYLES = Path(__file__).resolve().parents[1] / "tests/styles"
LANGUAGES = {".py": "Python", ".java": "Java", ".cpp": "C and C++", ".c": "C and C++"}
LOCATED, WITHIN, SUSPECTED = 0.9, 0.8, 0.4  # the targets
SWAPS = {
    "+=": ["-=", "="], "-=": ["+=", "="], "+": ["-"], "-": ["+"], "*": ["+"],
    "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="],
    "and": ["or"], "or": ["and"], "&&": ["||"], "||": ["&&"],
    "True": ["False"], "False": ["True"], "true": ["false"], "false": ["true"],
    "r": ["c"], "c": ["r"], "x": ["y"], "y": ["x"], "i": ["j"], "j": ["i"],
}  # fmt: skip
KEPT = r"\".*?\"|'.*?'|#include.*|(?<=\w)<[\w <>,:]+>|<<|>>"  # and comments
TOKEN = r"\w+|\+\+|--|->|&&|\|\||[-+<>=!]=|[-+*<>]"
MARK = re.compile(r"(?:#|//)@ (\w+) (.*)")
PHASES: dict[str, str | int] = {
    "rain": 2,
    "copy": 4,
    "form": 5,
    "merge": "vanish",
    "explode": "close_up",
}
PRINTS = {
    "Python": "print('@{phase}', *[{cell} for r_ in range({n}) for c_ in range({n})],"
    " file=__import__('sys').stderr)",
    "Java": '{{ String all_ = "@{phase}"; for (int i_ = 0; i_ < {n} * {n}; i_++)'
    ' {{ final int r_ = i_ / {n}, c_ = i_ % {n}; all_ += " " + ({cell}); }}'
    " System.err.println(all_); }}",
    "C and C++": '{{ fputs("@{phase}", stderr); for (int r_ = 0; r_ < {n}; r_++)'
    ' for (int c_ = 0; c_ < {n}; c_++) fprintf(stderr, " %.0f", (double) ({cell}));'
    ' fputs("\\n", stderr); }}',
}


class Outcome(NamedTuple):
    slip: str
    seconds: float  # of CPU time, for the whole check
    is_located: bool = False
    falsehood: str = ""
    is_within: bool = False  # is the slip among the suspects?
    suspected: float = 0  # their share of the lines of code


def spell_of(file: Path) -> str:
    return next((spell for spell in SPELLS if spell in file.name.lower()), "")


def programs(places: Sequence[Path]) -> list[Path]:
    files = (file for p in places for file in (sorted(p.iterdir()) if p.is_dir() else [p]))
    return [file for file in files if file.suffix in LANGUAGES and spell_of(file)]


def mutants(file: Path, random: Random) -> Iterator[tuple[str, int, str]]:
    """Each mutant's source, the slip's line, and what was changed, in a random order."""
    source, edits = file.read_text("utf-8"), []
    comment = r"#.*" if file.suffix == ".py" else r"//.*|/\*[\s\S]*?\*/"
    for token in re.finditer(f"{comment}|{KEPT}|{TOKEN}", source):
        old = token[0]
        others = [str(int(old) + 1), str(abs(int(old) - 1))] if old.isdecimal() else []
        if others := SWAPS.get(old, others):
            edits.append((token, random.choice(others)))
    random.shuffle(edits)
    for token, new in edits:
        before, after = source[: token.start()], source[token.end() :]
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
        yield before + new + after, line, f"{file.name}:{line}:{column} {token[0]} to {new}"


def checker(file: Path) -> Checker:
    """A slip that needs a large input is never followed."""
    return Checker(replace(SPELLS[spell_of(file)], large_cases=list))


def examining(file: Path, source: str) -> AbstractContextManager[Examiner]:
    return checker(file).examiner(f"\n{source}")


def outcomes(file: Path, seed: int) -> Iterator[Outcome]:
    """One for each mutant that compiles, and that fails on a small input."""
    for source, line, slip in mutants(file, Random(f"{seed} {file.name}")):
        started = sum(os.times()[:4])
        report = checker(file).report(f"\n{source}")
        outcome = Outcome(slip, sum(os.times()[:4]) - started)
        if found := report.located:
            suspects = {at for first, last in found.suspects for at in range(first, last + 1)}
            lines = enumerate(MARK.sub("", source).split("\n"), 1)
            code = {at for at, text in lines if text.strip()}
            share = len(suspects & code) / len(code)
            yield Outcome(
                *outcome[:2], True, falsehood(found, file, source), line in suspects, share
            )
        elif report.verdict not in ("pass", "unrunnable"):
            yield outcome


def falsehood(found: FirstWrong[Trial], file: Path, source: str) -> str:
    """What the report or its player says that the program's own prints deny."""
    marking = SPELLS[spell_of(file)]
    guide, states = marking.guide, list(marking.problem.run(*found.trial.case))
    assert guide
    stages = {stage.state.number: stage for stage in next(guide.followed(states))}
    grids = prints(file, source, found.trial, states)
    wrong = {at for at in grids if at in stages and not stages[at].is_in(grids[at])}
    is_unread = "gets only" in found.words
    is_main = found.legend == guide.parts[0].words
    if is_main and not is_unread and "It should then be" not in found.words:
        # A line has no place for the shark.
        held = stages[0].matters if spell_of(file) == "blizzard" else ...
        for frame in found.frames:
            if (grids.get(frame.state, frame.yours) != frame.yours)[held].any():
                return f"it never had the frame '{frame.title}'"
        return _false_sentence(found, guide, states, grids, wrong)
    if any(states[at].move < found.turn and states[at + 1].move > states[at].move for at in wrong):
        return "its main grid is wrong in an earlier turn"
    with examining(file, file.read_text("utf-8")) as original:  # other parts are not printed
        innocent = follow(original, original.trial(found.trial.case), guide)
    is_blamed = innocent and (innocent.opening is not None or "gets only" in innocent.words)
    return "the right program is blamed too" if is_blamed else ""


def _false_sentence(
    found: FirstWrong[Trial],
    guide: Guide,
    states: list[AnyState],
    grids: dict[int, Grid],
    wrong: set[int],
) -> str:
    """`wrong` has the numbers of the states whose prints are wrong."""
    numbers = {guide.name(state): state.number for state in states} | {"the end": len(states) - 1}
    if right := re.search(r"is still right (?:after|at) (.*)\.", found.words):
        done = states[numbers[right[1]]]
        ends = {states[at].move: at for at in sorted(grids) if at <= done.number}
        if not wrong.isdisjoint(ends.values()):
            return f"it is wrong after {right[1]}, or after an earlier turn"
        if max((states[at].move for at in grids), default=done.move) < done.move:
            return f"it never reaches {right[1]}"
    blamed = re.search(r"goes wrong (?:in|somewhere from .* to) (.*)\.", found.words)
    if blamed and numbers[blamed[1]] in grids and numbers[blamed[1]] not in wrong:
        return f"it is right after {blamed[1]}"
    halts = re.search(
        r"crashes (before|somewhere)|loop (before|somewhere)|never comes", found.words
    )
    if halts and any(states[at].move > max(found.turn, 1) for at in grids):
        return f"it goes on after turn {found.turn}"
    return ""


def prints(file: Path, source: str, trial: Trial, states: list[AnyState]) -> dict[int, Grid]:
    """The program's grid at each mark, by the number of the state that it should be."""
    n, language = len(states[0].amounts), LANGUAGES[file.suffix]
    source = MARK.sub(lambda m: PRINTS[language].format(phase=m[1], cell=m[2], n=n), source)
    include = "#include <stdio.h>\n" * (language == "C and C++")
    with examining(file, include + source) as printing:
        stderr = printing.trial(trial.case, alone=True).finished.stderr
    numbers = {(state.move, state.phase): state.number for state in states}
    turns: Counter[str] = Counter()
    grids = {}
    for phase, row in re.findall(r"(?m)^@(\w+) ([-\d .e+]*)$", stderr):
        turns[phase] += 1
        number, cells = numbers.get((turns[phase], PHASES.get(phase, phase))), row.split()
        if number and len(cells) == n * n:
            grids[number] = np.array(cells, float).reshape(n, n)
    return grids


def summary(name: str, found: Sequence[Outcome]) -> tuple[str, bool]:
    """A row of the table, and whether it meets the targets."""
    located = [outcome for outcome in found if outcome.is_located]
    false = sum(bool(outcome.falsehood) for outcome in located)
    share = len(located) / len(found)
    within = sum(outcome.is_within for outcome in located) / max(len(located), 1)
    suspected = median([outcome.suspected for outcome in located] or [1])
    seconds = median(outcome.seconds for outcome in found)
    row = f"{name} | {len(found)} | {share:.0%} | {false} | {within:.0%} | {suspected:.0%}"
    is_met = not false and share >= LOCATED and within >= WITHIN and suspected <= SUSPECTED
    return f"| {row} | {seconds:.1f} |", is_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", type=Path, help="right programs, or folders of them")
    parser.add_argument("--each", type=int, default=5, help="wrong mutants of each program")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rows: dict[str, list[Outcome]] = {}
    for file in programs(args.places or [STYLES]):
        for outcome in islice(outcomes(file, args.seed), args.each):
            for name in spell_of(file), LANGUAGES[file.suffix], "All":
                rows.setdefault(name, []).append(outcome)
            if outcome.falsehood:
                print(f"false: {outcome.slip}: {outcome.falsehood}", flush=True)
            elif not outcome.is_within:
                print(
                    f"{'outside' if outcome.is_located else 'missed'}: {outcome.slip}", flush=True
                )
    print("\n| | Slips | Located | False | Within suspects | Median suspected | Median CPU s |")
    print("|---|---|---|---|---|---|---|")
    names = [name for name in dict.fromkeys([*SPELLS, *LANGUAGES.values(), "All"]) if name in rows]
    results = {name: summary(name, rows[name]) for name in names}
    print("\n".join(row for row, _ in results.values()))
    return int(not rows or not all(met for name, (_, met) in results.items() if name not in SPELLS))


if __name__ == "__main__":
    sys.exit(main())
