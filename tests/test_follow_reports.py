"""Programs that invite a false report, through `check` and the exercises."""

import inspect
import linecache
import re
import runpy
from functools import cache
from importlib import import_module

import pytest
from helpers import ROOT, need

import shark
from shark import blizzard, check, duplicate, firestorm, rain
from sharkkit.judge.follow.pictures import pictures
from sharkkit.spells.markings import SPELLS

TRUTHS = {
    "blizzard-spiral-never-ends.py": "stuck in a loop before any turn",
    "blizzard-three-explode.py": "still right after the shattering of cast 1",
    "duplicate-debug-grid.cpp": "`stink` goes wrong in the smell's fading in round 3",
    "duplicate-fish-objects.java": "the fish's move in round 1",
    "duplicate-shark-lands-wrongly.py": "`hunter` goes wrong in the shark's move in round 1",
    "fireball-directions.py": "the sum of the directions",
    "fireball-guarded-remainder.cpp": "`flying` goes wrong in the merging",
    "fireball-merge-skipped.py": "`sky` goes wrong in the merging of turn 1",
    "fireball-splits-late.py": "the fault is in adding up the mass",
    "firestorm-lump-table.py": "Only the second number is wrong",
    "rain-abs.java": "`map` goes wrong in phase 2",
    "rain-abs.py": "`board` goes wrong in phase 2",
    "rain-copy-skipped.py": "still right after phase 2 of move 1",
    "rain-distance-cut.py": "`board` goes wrong in phase 2 of move 2",
    "tornado-alpha-stays.java": "`map` goes wrong in step 1",
    "tornado-leg-too-long.py": "`dune` goes wrong in step 2",
}
SLIP = re.compile(r"the slip:|abs\(|% \(N - 1\)|ax = x|\[p\] = 4")


@cache
def checked(name):
    need(name.rpartition(".")[2])
    return check(name.partition("-")[0], ROOT / "tests/reports" / name)


@pytest.mark.parametrize("name", TRUTHS)
def test_the_report_is_true_and_suspects_the_slip(name):
    report, lines = checked(name), (ROOT / "tests/reports" / name).read_text("utf-8").split("\n")
    suspected = [text for a, b in report.first_wrong["suspects"] for text in lines[a - 1 : b]]
    assert TRUTHS[name] in report.message and any(map(SLIP.search, suspected))


def test_sand_that_lands_behind_the_tornado_can_be_seen():
    (player,) = pictures(checked("tornado-alpha-stays.java").located)
    right, yours = player.scenes[player.opening]
    assert (right.values[2, 1], yours.values[2, 1]) == ("0", "366")


def exercise(spell):
    return import_module(f"{spell.__name__}.exercises").solve


def in_cells(spell, old, new, own=()):
    """The spell's `solve` with a slip, as in a notebook. Other functions are lent, or its own."""
    names = dict(vars(spell.plain))
    for name in *own, "solve":
        source = inspect.getsource(names[name])
        assert name != "solve" or source.count(old) == 1
        source = source.replace(old, new) if name == "solve" else source
        cell = f"<cell of {name} with {new}>"
        linecache.cache[cell] = len(source), None, source.splitlines(True), cell
        names["__name__"] = "__main__"
        exec(compile(source, cell, "exec"), names)
    return names["solve"]


@pytest.mark.parametrize("own", [(), ("rain_and_copy", "form_clouds")])
def test_a_dropped_result_clears_no_phase(own):
    solve = in_cells(rain, "water = rain_and_copy", "rain_and_copy", own)
    told = repr(exercise(rain).check(solve))
    assert "somewhere from phase 2 of move 1" in told and "still right" not in told
    assert "`solve`, lines" in told and ("`rain_and_copy`, lines" in told) == bool(own)


def test_a_missing_close_up_is_looked_for_in_solve():
    solve = in_cells(blizzard, "explode(close_up(line))", "explode(line)", ["explode", "transform"])
    told = repr(exercise(blizzard).check(solve))
    assert "Look at this code:\n    `solve`, lines" in told and "`close_up`" not in told


def test_a_shark_that_never_moves_is_looked_for_in_solve():
    solve = in_cells(duplicate, "shark = path[-1]", "pass", ["move_fish", "best_path"])
    told = repr(exercise(duplicate).check(solve))
    assert "`shark` goes wrong in the shark's move in round 1" in told
    assert "Look at this code:\n    `solve`, lines" in told and "`move_fish`" not in told


@pytest.mark.parametrize("spell", SPELLS)
def test_a_right_function_can_be_watched(spell):
    solve = exercise(getattr(shark, spell))
    player = solve.watch(solve.right)
    assert player.remark.endswith("The two runs never differ.") and len(player.frames) > 2


def test_a_wrong_answer_from_right_grids_can_be_watched():
    solve = in_cells(firestorm, "return total,", "return total + 1,")
    assert "The grids agree" in exercise(firestorm).watch(solve).remark


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("held - 1 if held > 0", "held - 1 if held > 1", "`sea` goes wrong"),
        ("clockwise=points > 0", "clockwise=points == 0", "“whirl” of turn"),
        ("min(most, to_go[row][col])", "min(most + 1, to_go[row][col])", "the phase “swim”"),
        ("score += points", "score += points * 5", "`score` goes wrong somewhere from"),
    ],
)
def test_a_declared_problem_needs_no_guide(old, new, words):
    whirlpool = runpy.run_path(str(ROOT / "notebooks/problems/whirlpool.py"))["whirlpool"]
    source = (ROOT / "notebooks/solutions/whirlpool.py").read_text("utf-8")
    report = check(whirlpool, source.replace(old, new))
    line = source[: source.index(old)].count("\n") + 1
    assert words in report.message and report.first_wrong["turn"] >= 1 and pictures(report.located)
    assert any(first <= line <= last for first, last in report.first_wrong["suspects"])
