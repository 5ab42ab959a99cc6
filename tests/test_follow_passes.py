"""Following a state that is kept in lists, dicts or objects, by the passes of the main loop."""

import json
import runpy
from dataclasses import replace
from importlib import import_module
from textwrap import indent

import numpy as np
import pytest
from helpers import ROOT, need
from sharkkit.commands.checker import Checker

from shark import check
from shark.blizzard.plain import spiral
from sharkkit.commands.problems import problem_of
from sharkkit.judge.follow import printed
from sharkkit.judge.follow.locate import follow, locate, measured_stages
from sharkkit.judge.follow.pictures import pictures
from sharkkit.judge.follow.readings import grids_in
from sharkkit.judge.follow.wrong_turn import WrongTurn

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/mutants.py"))
spell_of = BENCHMARK["spell_of"]
SPELLS = ["firestorm", "fireball", "blizzard", "duplicate"]
PROGRAMS = {f.name: f for f in BENCHMARK["programs"](BENCHMARK["OURS"]) if spell_of(f) in SPELLS}
STYLES = [name for name, file in PROGRAMS.items() if file.parent.name == "styles"]


def edited(name, *edits):
    source = PROGRAMS[name].read_text("utf-8")
    for old, new in zip(edits[::2], edits[1::2]):
        assert source.count(old) == 1
        source = source.replace(old, new)
    return source


def located(name, *edits):
    need(name.rpartition(".")[2])
    problem = problem_of(spell_of(PROGRAMS[name]))
    with Checker(problem).examiner(edited(name, *edits)) as examiner:
        failure = next(t for t in examiner.trials(problem.guide.cases()) if t.verdict != "pass")
        return locate(examiner, failure, problem.guide)


def quoted(found):
    return [found.program.line(line.number) for line in found.finding.lines]


@pytest.mark.parametrize("name", [*STYLES, *(f"{spell}.py" for spell in SPELLS)])
def test_a_right_program_is_followed_to_the_end(name):
    need(name.rpartition(".")[2])
    problem = problem_of(spell_of(PROGRAMS[name]))
    with Checker(problem).examiner(PROGRAMS[name]) as examiner:
        trial = examiner.trial(problem.guide.cases()[1])
        finding = follow(examiner, trial, problem.guide)
    assert trial.verdict == "pass"
    assert (finding.kind, finding.alignment.complete, finding.total) == ("total", True, None)


@pytest.mark.parametrize("spell", SPELLS)
def test_the_inputs_that_are_followed_are_legal(spell):
    problem = problem_of(spell)
    assert all(map(problem.is_legal, problem.guide.cases()))


@pytest.mark.parametrize(
    ("name", "old", "new", "stage", "compared", "code"),
    [
        ("firestorm_bordered.py", "block[::-1]", "block", "turn of cast 1", "ice", "for r in"),
        ("firestorm_in_place.py", "cnt < 3", "cnt < 2", "melt of cast 1", "ice", "for x, y in"),
        ("fireball_cells.py", "y + dy[d]", "y - dy[d]", "move of turn 1", "mass", "for x in"),
        ("fireball_objects.py", "// 5", "// 4", "merging of turn 1", "mass", "balls = divide"),
        # The masses stay right until these pieces move.
        ("fireball_cells.py", "// cnt", "// cnt + 1", "merging of turn 1", "speeds", "for x in"),
        ("fireball_queue.py", "5, 7]", "5, 6]", "merging of turn 1", "directions", "for r in"),
        ("FireballQueues.java", "m / 5", "m / 4", "merging of turn 1", "mass", "for (int i"),
        ("blizzard_grid.py", "(1, s + 1)", "(1, 2)", "shattering of cast", "marble", "for i in"),
        ("blizzard_padded.py", ">= 4", ">= 3", "exploding of cast 1", "marble", "while True"),
        ("blizzard_shrinking.py", "[count, bead]", "[bead, count]", "transform", "marble", "for"),
        ("duplicate_counts.py", "(d - i)", "(d + i)", "fish's move", "number of", "for x, y, d"),
        ("duplicate_cells.py", "append(i % 8)", "append(d)", "fish's move", "directions", "board"),
        (
            "duplicate_list.py",
            "not in route]",
            "not in route[:2]]",
            "shark's move",
            "number of",
            "self.fish",
        ),
    ],
)
def test_one_phase_is_blamed(name, old, new, stage, compared, code):
    found = located(name, old, new)
    assert stage in found.stage.name and "somewhere" not in found.words
    assert compared in found.words.split("\n")[1]
    assert any(line.startswith(code) for line in quoted(found))
    assert not BENCHMARK["is_false"](found, PROGRAMS[name])
    assert json.loads(json.dumps(found.as_dict()))["cells"]


def test_a_phase_that_spoils_its_own_right_state_is_not_cleared():
    found = located("blizzard_grid.py", "append((board[x][y], [", "append((board[x][x], [")
    assert "somewhere from the closing up and exploding of cast 1" in found.words


def test_a_variable_left_over_from_the_move_does_not_clear_the_merging():
    """In turn 2 the speeds add up to the same before and after the merging."""
    found = located("fireball_dict.py", "// len(here)", "// 2")
    assert found.stage.name == "the merging of turn 2" and "speeds" in found.words


def test_a_turn_in_doubt_is_not_called_right(monkeypatch):
    monkeypatch.setattr(WrongTurn, "_is_in_doubt", lambda self, _: self.turn == 2)
    problem = problem_of("fireball")
    source = edited("fireball_dict.py", "// len(here)", "// 2")
    with Checker(problem).examiner(source) as examiner:
        assert follow(examiner, examiner.trial(problem.guide.cases()[0]), problem.guide) is None


def test_a_scratch_line_is_not_blamed_for_a_wrong_copy_to_the_grid():
    found = located("blizzard_written_back.py", "len(line) else 0", "len(line) else board[r][c]")
    assert found is None or found.finding.alignment.name == "board"


def test_work_in_a_variable_of_another_form_is_quoted():
    assert "while True:" in quoted(located("blizzard_written_back.py", ">= 4", "== 4"))


def test_a_grid_that_sits_out_a_phase_is_not_held_against_it():
    found = located("blizzard_written_back.py", "(1, s + 1)", "(1, s)")
    assert (found.stage.name, len(found.cells)) == ("the shattering of cast 1", 1)


def test_fish_lost_in_their_move_are_not_blamed_on_the_copies():
    found = located("duplicate_counter.py", "nd] += k", "nd] = k")
    assert found.stage.name == "the fish's move in round 1"
    assert quoted(found) == ["for (r, c, d), k in fish.items():"]


def test_a_mark_for_a_gap_is_no_fault_of_its_phase():
    found = located("blizzard.py", "line[i] = 0", "line[i] = 9", "marble != 0]", "0 < marble < 3]")
    assert "shattering" not in found.stage.name


def test_a_right_grid_with_a_wrong_lump():
    found = located("firestorm_in_place.py", "area += 1", "area += 2")
    assert "right to the end" in found.words and "lump" in found.words


def test_a_right_line_with_a_wrong_score():
    found = located("blizzard_padded.py", "answer += arr", "answer += 2 * arr")
    assert found.finding.total == replace(found.finding.total, got=2 * found.stage.total)
    assert quoted(found) == ["while True:"]


def test_a_wrong_spiral_is_wrong_from_the_start():
    found = located("blizzard.py", "[3, 2, 4, 1]", "[3, 1, 4, 2]")
    assert found.as_dict()["state"] == 0 and "Yours, as a line: 3 3 1 1" in found.words
    assert len(pictures(found)) == 1


def test_a_crash_in_a_call_gives_the_turn_and_the_line():
    found = located("firestorm.py", "r < n - 1", "r < n")
    assert "crashes somewhere from the turn of cast 1 to the melt of cast 1" in found.words
    assert quoted(found) == ["if r < n and ice[r + 1][c] > 0:"]


def test_an_unnamed_crash_is_not_said_to_pass_at_the_judge():
    source = edited("blizzard.py", "if i < len(line)", "if i <= len(line)")
    report = check("blizzard", source)
    assert report.verdict == "crash" and "may accept" not in report.message


def test_a_loop_that_stops_too_soon():
    found = located("fireball_queue.py", "K > 0", "K > 1")
    assert (found.finding.kind, found.stage.name) == ("stops", "the move of turn 3")


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        # Only `size` marbles count, and old ones lie after them.
        (
            "blizzard.py",
            (
                "line = pairs[:room]",
                "size = min(len(pairs), room); line = pairs[:size] + [3] * (room - size)",
                "        # 1. Shatter",
                "        line = line[:size]  #",
                "score = 0",
                "score, size = 0, room",
                "print(score)",
                "print(score + 1)",
            ),
        ),
        # Each round ends only as the next one begins.
        (
            "duplicate_list.py",
            (
                "        self.fish = self.fish + copies",
                "        self.late = copies",
                "        copies = self.fish",
                "        copies = self.fish = self.fish + getattr(self, 'late', [])",
            ),
        ),
    ],
)
def test_a_right_turn_in_a_way_of_its_own_is_not_blamed(name, edits):
    found = located(name, *edits)
    assert found is None or not found.cells


def test_the_loop_over_test_cases_is_not_the_main_loop():
    body = edited("fireball_cells.py", "// 5", "// 6", "print(", "print(f'#{t}', ")
    source = "for t in range(1, int(input()) + 1):\n" + indent(body, "    ")
    assert check("fireball", source, samsung=True).located.stage.name == "the merging of turn 1"


def test_the_pictures_show_the_numbers_that_are_compared():
    found = located("fireball_objects.py", "// 5", "// 5 + 700")
    (player,) = pictures(found)
    right, yours = player.scenes[player.opening]
    row, col, due, got = found.as_dict()["cells"][0]
    assert (right.values[row, col], yours.values[row, col]) == (str(due), str(got))
    assert "the merging of turn 1" in player.frames[player.opening].caption


@pytest.mark.parametrize("spell", SPELLS)
def test_a_right_function_can_be_watched(spell):
    solve = import_module(f"shark.{spell}.exercises").solve
    compared = solve.problem.guide.measures[0].words
    assert solve.watch(solve.right).remark == f"{compared} The two runs never differ."


@pytest.mark.parametrize(
    "value",
    [
        [[0, 0], [7, 0]],
        [[1, 0, 3], [1, 0, 4]],
        [[2, 1, 7]],
        [[[], []], [[[3, 9], [4, 9]], []]],
        [[[0, 0], [0, 0]], [[5, 2], [0, 0]]],
        {"pairs": [[[1, 0], [[3, 9], [4, 9]]]]},
        {"pairs": [[[1, 0, 5], 7]]},
    ],
)
def test_the_ways_to_keep_things_in_cells(value):
    assert [[0, 0], [7, 0]] in [grid.tolist() for _, grid in grids_in(value, 2, [])]


def test_things_that_may_be_dead_are_not_read():
    assert not list(grids_in([[1, 0, 7, True], [1, 1, 7, False]], 2, []))


def rows(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid) + "\n"


def as_line(grid):
    return f"{np.trim_zeros([int(grid[cell]) for cell in spiral(len(grid))])}\n"


def prints(spell, measure):
    """The right stages by measure, the path, and this measure's grid after each turn."""
    problem = problem_of(spell)
    run = problem.run(*problem.guide.cases()[1])
    measured = measured_stages(run, problem.guide)
    ends = {stage.turn: stage.grid.copy() for stage in list(measured.values())[measure][1:]}
    return measured, spiral(run.n) if problem.guide.path else [], list(ends.values())


@pytest.mark.parametrize(
    ("spell", "measure", "form"),
    [
        ("firestorm", 0, rows),
        ("fireball", 0, rows),
        ("fireball", 1, rows),
        ("duplicate", 0, rows),
        ("blizzard", 0, rows),
        ("blizzard", 0, as_line),
        ("blizzard", 0, lambda grid: "0 " + as_line(grid)[1:-2] + "\n"),
    ],
)
@pytest.mark.parametrize("wrong", [1, 2])
def test_printed_grids_and_lines(spell, measure, form, wrong):
    measured, path, grids = prints(spell, measure)
    for grid in grids[wrong - 1 :]:
        grid[2, 1] += 1
    finding = printed.find_measured("".join(map(form, grids)), measured, path)
    assert finding.measure is list(measured)[measure]
    assert (finding.kind, finding.alignment.stages[finding.stage].turn) == ("grid", wrong)


def test_a_printed_smell_is_not_taken_for_the_fish():
    problem = problem_of("duplicate")
    for case in problem.guide.cases():
        run = problem.run(*case)
        text = "".join(rows(state.smell) for state in run if state.phase == "appear")
        assert printed.find_measured(text, measured_stages(run, problem.guide), []) is None


def test_a_print_in_the_middle_of_each_turn_is_not_held_against_its_end():
    measured, _, _ = prints("duplicate", 0)
    swum = [stage.grid for stage in next(iter(measured.values()))[1::3]]
    text = rows(swum[0]) + "".join(rows(grid + 1) for grid in swum[1:])
    assert printed.find_measured(text, measured, []) is None


def test_a_cpp_program_is_told_what_to_print_and_is_then_followed():
    need("cpp")
    source = (ROOT / "notebooks/solutions/blizzard.cpp").read_text("utf-8")
    source = source.replace("transform(n * n - 1);", "transform(n * n - 5); /**/")
    assert "If you keep only a line, print that" in check("blizzard", source).message
    printing = 'for (int x : line) fprintf(stderr, "%d ", x); fputs("\\n", stderr);'
    found = check("blizzard", source.replace("/**/", printing)).located
    assert found.stage.name == "the transform of cast 1"
