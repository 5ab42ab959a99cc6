"""Following a learner's own grid to the first step at which it goes wrong."""

import json
import runpy
from itertools import islice

import numpy as np
import pytest
from helpers import ROOT, need
from sharkkit.commands.checker import Checker

from shark.tornado.rules import Rules
from sharkkit.commands.problems import problem_of
from sharkkit.judge.follow import printed
from sharkkit.judge.follow.locate import follow, locate
from sharkkit.judge.follow.pictures import pictures, watch
from sharkkit.spells.rain.following import GUIDE as RAIN
from sharkkit.spells.tornado.following import GUIDE as TORNADO
from sharkkit.spells.tornado.runs import TornadoRun

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/mutants.py"))
PROGRAMS = {file.name: file for file in BENCHMARK["programs"](BENCHMARK["OURS"])}
GUIDES = {"tornado": TORNADO, "rain": RAIN}
STYLES = [
    file.name
    for file in BENCHMARK["programs"]([ROOT / "tests/styles"])
    if BENCHMARK["spell_of"](file) in GUIDES
]


def edited(name, old, new):
    source = PROGRAMS[name].read_text("utf-8")
    assert source.count(old) == 1
    return source.replace(old, new)


def located(spell, solution):
    with Checker(problem_of(spell)).examiner(solution) as examiner:
        trials = examiner.trials(GUIDES[spell].cases())
        failure = next(trial for trial in trials if trial.verdict != "pass")
        return locate(examiner, failure, GUIDES[spell])


def slip(name, old, new):
    need(name.rpartition(".")[2])
    return located(BENCHMARK["spell_of"](PROGRAMS[name]), edited(name, old, new))


def line_of(name, text):
    lines = PROGRAMS[name].read_text("utf-8").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)


def stages_of(spell):
    guide = GUIDES[spell]
    return [guide.stage(state) for state in problem_of(spell).run(*guide.cases()[0])]


@pytest.mark.parametrize("name", [*STYLES, "rain.py", "tornado.py", "tornado_flat.py"])
def test_a_right_program_is_followed_to_the_end(name):
    need(name.rpartition(".")[2])
    spell = BENCHMARK["spell_of"](PROGRAMS[name])
    with Checker(problem_of(spell)).examiner(PROGRAMS[name]) as examiner:
        trial = examiner.trial(GUIDES[spell].cases()[0])
        finding = follow(examiner, trial, GUIDES[spell])
    assert trial.verdict == "pass"
    assert (finding.kind, finding.alignment.complete, finding.total) == ("total", True, None)


@pytest.mark.parametrize("spell", GUIDES)
def test_the_inputs_that_are_followed_are_legal(spell):
    for problem in problem_of(spell), problem_of(spell, "codetree" if spell == "rain" else None):
        for case in GUIDES[spell].cases():
            assert problem.read(problem.write(*case)) == case


def test_a_wrong_share_gives_the_step_the_cells_and_the_lines():
    found = slip("tornado_bordered.py", "+= pile // 50", "+= pile // 500")
    assert found.trial.verdict == "wrong"
    assert found.as_dict() == {
        "state": 1,
        "cells": [[0, 1, 200, 188], [4, 1, 915, 903]],
        "lines": [19, 20, 21, 22, 24, 25],
    }
    assert "Step 1 heads west to (2, 1), and scatters 658." in found.words
    assert "Cell (0, 1) should gain 13, the 2% share. Yours gains 1." in found.words
    assert "21  board[y + 2 * sy][x + 2 * sx] += pile // 500" in found.words


def test_grids_are_stacked_or_left_out_but_never_wrapped():
    found = slip("rain.py", ">= 2", "> 2")
    beside, stacked = (found.grids(width).split("\n")[1:] for width in (80, 30))
    assert (len(beside), len(stacked)) == (6, 13)
    assert max(map(len, stacked)) <= 30
    assert "".join(beside).count("[") == 2 * len(found.cells) > 0
    assert "[" not in found.grids(10)


@pytest.mark.parametrize(
    ("name", "old", "new", "state"),
    [
        ("tornado_never_emptied.py", "up = [(b, a, p)", "up = [(-b, a, p)", 5),
        ("tornado_object.py", "leg % 4", "leg % 3", 5),  # and it crashes in the next step
        ("tornado_object.py", "[r][c] += amount", "[r][c] = amount", 1),
        # The grid passes through the right state, and then the same step spoils it.
        ("tornado_never_emptied.py", "0 <= r + a", "-1 <= r + a", 6),
        # Step 2 begins with a line that wrote only to the border in step 1.
        ("tornado_bordered.py", "y, x = y + dy", "y, x = y - dy", 2),
        ("tornado_bordered.py", "side in 1, -1", "side in 2, -1", 1),  # and it soon crashes
        ("rain_flat.py", "w + wet(at)", "w - wet(at)", 4),
        ("rain_from_one.py", "[c] -= 2", "[c] -= 1", 5),
        ("rain_scratch_copy.py", "field[y][x] -= 2", "field[y][x] += 2", 5),
        ("rain.py", "DC[d] * s", "DC[d]", 2),
        ("RainObject.java", "[j] >= 2", "[j] > 2", 5),
    ],
)
def test_the_first_wrong_state(name, old, new, state):
    first_wrong = slip(name, old, new)
    assert not BENCHMARK["differs_from_its_prints"](first_wrong, PROGRAMS[name])
    found = first_wrong.as_dict()
    assert found["state"] == state
    assert found["cells"] and all(expected != got for _, _, expected, got in found["cells"])


def test_merged_phases_are_blamed_together():
    found = slip("rain_merged.py", "a[i][j] -= 2", "a[i][j] += 2")
    assert found.stage.number == 5
    assert "somewhere from phase 4 of move 1 to phase 5 of move 1" in found.words


def test_a_right_grid_with_a_wrong_total():
    found = slip("tornado_object.py", "self.out += amount", "self.out = amount")
    line = line_of("tornado_object.py", "self.out += amount")
    assert found.as_dict() == {"state": 2, "cells": [], "lines": [line]}
    assert "`cells` is right to the end" in found.words
    assert "`out` should be 60. Yours is 20." in found.words
    assert found.grids() == "" and pictures(found) == []


def test_a_loop_that_stops_too_soon():
    found = slip("rain.py", "in range(m)", "in range(m - 1)")
    assert (found.stage.number, found.finding.kind) == (7, "stops")


def test_a_crash_gives_the_step_and_the_line():
    found = slip("tornado_object.py", "<= r <= self.n", "<= r <= 9")
    line = line_of("tornado_object.py", "[r][c] +=")
    assert "crashes before it finishes step 2" in found.words
    assert found.as_dict() == {"state": 2, "cells": [], "lines": [line]}


def test_an_endless_loop_in_a_thread_gives_the_phase_and_the_line():
    found = slip("rain_from_one.py", "count = 0", "while True: pass")
    line = line_of("rain_from_one.py", "count = 0")
    assert "stuck in a loop before it finishes phase 4 of move 1" in found.words
    assert found.as_dict() == {"state": 4, "cells": [], "lines": [line]}


def test_a_program_may_end_with_exit():
    found = slip("tornado_bordered.py", "print(sum(map(sum, board)) -", "print(1)\nexit()\n(")
    assert found.finding.kind == "total"


def test_nothing_is_said_of_a_grid_that_cannot_be_seen():
    source = (
        "n = int(input())\ngrid = [list(map(int, input().split())) for _ in range(n)]\nprint(1)"
    )
    assert located("tornado", source) is None


def test_a_table_of_flags_is_not_taken_for_an_empty_grid():
    source = edited("tornado_never_emptied.py", "print(answer)", "print(answer or 1)")
    with Checker(problem_of("tornado")).examiner(source) as examiner:
        failure = examiner.trial(([[0] * 3] * 3,))
        assert failure.verdict == "wrong"
        assert locate(examiner, failure, TORNADO) is None


def test_a_function_that_uses_numpy():
    def solve(water, moves):
        pool = np.array(water)
        pool[-2:, :2] += 9
        return pool.sum()

    found = located("rain", solve)
    assert [3, 0, found.stage.grid[3, 0], found.case[0][3][0] + 9] in found.as_dict()["cells"]
    assert "`pool`" in found.words and "pool[-2:, :2] += 9" in found.words
    json.dumps(found.as_dict())


def rows(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


@pytest.mark.parametrize(
    "form",
    [
        rows,
        lambda grid: f"step 1 2\n{rows(grid)}-----\n",
        lambda grid: f"grid = {grid.tolist()}\n",
        lambda grid: "".join(f"{row}\n" for row in grid.tolist()) + "\n",
        lambda grid: f"{grid}\n",
        lambda grid: f"{grid.ravel().tolist()}\n",
        lambda grid: rows(np.pad(grid, 2)),
        lambda grid: rows(np.pad(grid, (1, 0))),
        lambda grid: rows(grid) + "\n" + rows(grid % 2),
    ],
)
@pytest.mark.parametrize("wrong", [1, 3])
def test_printed_grids_in_the_usual_forms(form, wrong):
    stages = stages_of("tornado")
    grids = [stage.grid.copy() for stage in stages[1:]]
    assert printed.find("".join(map(form, grids)), stages, 2).kind == "total"
    for grid in grids[wrong - 1 :]:
        grid[0, 0] += 1
    finding = printed.find("".join(map(form, grids)), stages, 2)
    assert (finding.kind, finding.stage, finding.right.stage) == ("grid", wrong, wrong - 1)


def test_prints_that_are_wrong_from_the_first_step_on():
    run = TornadoRun(*TORNADO.cases()[0], Rules(share=lambda sand, percent: sand * percent // 90))
    text = "".join(rows(state.grid) for state in run[1:])
    finding = printed.find(text, stages_of("tornado"), 2)
    assert (finding.stage, finding.snapshot) == (1, 1)


def test_a_grid_that_recovers_by_luck_is_still_wrong():
    stages = stages_of("tornado")
    grids = [stage.grid + (stage.number == 5) for stage in stages[1:]]
    assert printed.find("".join(map(rows, grids)), stages, 2).stage == 5


def test_printing_only_some_states_is_no_fault():
    stages = stages_of("tornado")
    assert printed.find("".join(rows(stage.grid) for stage in stages[:9:2]), stages, 2) is None


def test_a_print_after_each_move_is_held_against_the_end_of_the_move():
    stages = stages_of("rain")
    unpaid = [stages[4].grid + np.eye(5, dtype=int), stages[9].grid + 1]  # nearest to phase 4
    finding = printed.find("".join(map(rows, unpaid)), stages, 0)
    assert finding.alignment.stages[finding.stage].number == 5


def test_the_lines_to_paste_make_a_cpp_program_followable():
    need("cpp")
    source = (ROOT / "notebooks/solutions/rain.cpp").read_text("utf-8").replace(">= 2", "> 2")
    assert located("rain", source) is None
    paste = printed.TO_PASTE
    loop_end = source.rindex("\n    }\n")
    pasted = source[:loop_end] + "\n" + paste.replace("grid", "water") + source[loop_end:]
    assert located("rain", "#include <stdio.h>\n" + pasted).stage.number == 5


def test_the_pictures_show_the_real_grid():
    found = slip("rain.py", "water[r][c] -= 2", "water[r][c] -= 77")
    (player,) = pictures(found)
    right, yours = player.scenes[player.opening]
    row, col, due, got = found.as_dict()["cells"][0]
    assert (right.values[row, col], yours.values[row, col]) == (str(due), str(got))
    assert all(int(fill[1:3], 16) <= int(fill[5:], 16) for fill in right.fills.values())  # blue
    assert "phase 5 of move 1" in player.frames[player.opening].caption


def test_a_right_program_can_be_watched():
    with Checker(problem_of("rain")).examiner(PROGRAMS["rain.py"]) as examiner:
        player = watch(examiner, RAIN.cases()[0], RAIN)
    assert (len(player.frames), player.remark) == (7, "The two runs never differ.")


@pytest.mark.parametrize("name", ["tornado_bordered.py", "tornado_replaced.py", "rain_merged.py"])
def test_random_slips_are_located_and_none_falsely(name):
    outcomes = list(islice(BENCHMARK["outcomes"](PROGRAMS[name], seed=0), 3))
    assert [outcome.result for outcome in outcomes] == ["located"] * 3, outcomes


RAIN_IN_A_COPY = """
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
steps = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]
for _ in range(m):
    d, s = map(int, input().split())
    wet = [((r + steps[d - 1][0] * s) % n, (c + steps[d - 1][1] * s) % n) for r, c in clouds]
    for r, c in wet:
        a[r][c] += 1
    new = [row[:] for row in a]
    for r, c in wet:
        for dr, dc in steps[1::2]:
            if 0 <= r + dr < n and 0 <= c + dc < n and a[r + dr][c + dc] > 0:
                new[r][c] += 1
    a = new
    clouds = [(r, c) for r in range(n) for c in range(n) if a[r][c] > 1 and (r, c) not in wet]
    for r, c in clouds:
        a[r][c] -= 2
print(sum(map(sum, a)))
"""


def test_work_done_in_a_copy_is_quoted_with_the_assignment():
    found = located("rain", RAIN_IN_A_COPY.replace("] > 0:", "] > 1:"))
    assert found.as_dict()["lines"] == [14, 15]


def test_a_crash_in_the_middle_of_a_phase_blames_no_cell():
    source = RAIN_IN_A_COPY.replace("a[r][c] += 1", "a[r][c] += 1 if (r, c) != wet[2] else 1 // 0")
    found = located("rain", source)
    assert found.as_dict() == {"state": 2, "cells": [], "lines": [9]}


def test_a_wrong_turn_is_told_as_a_wrong_path():
    source = (ROOT / "notebooks/solutions/tornado.py").read_text("utf-8")
    found = located("tornado", "\n" + source.replace("leg // 2 + 1", "(leg + 1) // 2 + 1"))
    assert "Yours scatters the sand of (4, 1) instead" in found.words
