"""Following a learner's own state to the first step at which it goes wrong."""

import json
import runpy
from itertools import islice
from textwrap import indent

import numpy as np
import pytest
from helpers import ROOT, need

from shark import check, rain
from shark.blizzard.plain import spiral
from sharkkit.judge.follow.guide import Guide, Part, Stage
from sharkkit.judge.follow.locate import follow, locate
from sharkkit.judge.follow.pictures import pictures
from sharkkit.judge.follow.readings import Film
from sharkkit.judge.record import Moment, Outline, Recording, Variable
from sharkkit.spells.markings import MARKINGS, SPELLS

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks/mutants.py"))
spell_of, examining = BENCHMARK["spell_of"], BENCHMARK["examining"]
STYLES = BENCHMARK["programs"]([ROOT / "tests/styles"])
UNUSUAL = BENCHMARK["programs"]([ROOT / "tests/styles/unusual"])
PROGRAMS = {file.name: file for file in [*STYLES, *(ROOT / "notebooks/solutions").glob("*.*")]}


def edited(name, *edits):
    need(name.rpartition(".")[2])
    source = PROGRAMS[name].read_text("utf-8")
    for old, new in zip(edits[::2], edits[1::2]):
        assert source.count(old) == 1
        source = source.replace(old, new)
    return source


def located(name, *edits):
    """On the first of the guide's inputs that shows the slip. No print of its own may deny it."""
    file, source = PROGRAMS[name], edited(name, *edits)
    guide = SPELLS[spell_of(file)].guide
    with examining(file, source) as examiner:
        failure = next(t for t in map(examiner.trial, guide.cases()) if t.verdict != "pass")
        found = locate(examiner, failure, guide)
    assert found is None or not BENCHMARK["falsehood"](found, file, source)
    return found


def line_of(name, text):
    lines = PROGRAMS[name].read_text("utf-8").split("\n")
    return next(number for number, line in enumerate(lines, 1) if text in line)


def is_suspected(found, line):
    return any(first <= line <= last for first, last in found.suspects)


@pytest.mark.parametrize(
    "name",
    [file.name for file in STYLES if file.suffix in (".py", ".c")]
    + [f"{spell}.py" for spell in SPELLS]
    + ["tornado_flat.py", "BlizzardList.java", "DuplicateCells.java", "fireball_sums.cpp"],
)
def test_a_right_program_is_followed_to_the_end(name):
    guide = SPELLS[spell_of(PROGRAMS[name])].guide
    with examining(PROGRAMS[name], edited(name)) as examiner:
        found = follow(examiner, examiner.trial(guide.cases()[2]), guide)
    assert found.trial.verdict == "pass" and "is still right at the end" in found.words
    assert found.frames and not any(frame.wrong for frame in found.frames)


@pytest.mark.parametrize("name", MARKINGS)
def test_the_inputs_that_are_followed_are_legal(name):
    marking = MARKINGS[name]
    assert len(marking.guide.cases()) >= 3 and all(map(marking.is_legal, marking.guide.cases()))


def test_a_wrong_share_gives_the_step_the_cells_and_the_code():
    found = located("tornado_bordered.py", "+= pile // 50", "+= pile // 500")
    assert json.loads(json.dumps(found.as_dict())) == {
        "state": 1,
        "turn": 1,
        "cells": [[0, 1, 200, 188], [4, 1, 915, 903]],
        "lines": [19, 20, 21, 22, 24, 25],
        "suspects": [[9, 30]],
    }
    assert "It heads west to (2, 1), and scatters 658." in found.words
    assert "Cell (0, 1) should go from 187 to 200 (the 2% share). Yours holds 188." in found.words


def test_grids_are_stacked_or_left_out_but_never_wrapped():
    found = located("rain.py", ">= 2", "> 2")
    beside, stacked = (found.grids(width).split("\n")[1:] for width in (80, 30))
    assert (len(beside), len(stacked)) == (6, 13)
    assert max(map(len, stacked)) <= 30
    assert "".join(beside).count("[") == 2 * len(found.as_dict()["cells"]) > 0
    assert "[" not in found.grids(10)


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("tornado_never_emptied.py", "up = [(b, a, p)", "up = [(-b, a, p)", "in step 5"),
        ("tornado_object.py", "leg % 4", "leg % 3", "in step 5"),  # and it crashes in the next
        # The grid passes through the right state, and then the same step spoils it.
        ("tornado_never_emptied.py", "0 <= r + a", "-1 <= r + a", "in step 6"),
        ("tornado_bordered.py", "side in 1, -1", "side in 2, -1", "in step 1"),
        ("tornado_object.py", "self.out += amount", "self.out = amount", "be 60. Yours is 20"),
        ("tornado_replaced.py", "(1, len(path))", "(1, len(path) - 1)", "step 24 never comes"),
        ("rain_flat.py", "w + wet(at)", "w - wet(at)", "in phase 4 of move 1"),
        ("rain_from_one.py", "[c] -= 2", "[c] -= 1", "in phase 5 of move 1"),
        ("rain_merged.py", "a[i][j] -= 2", "a[i][j] += 2", "from phase 4 of move 1 to phase 5"),
        ("rain_merged.py", "sky[i][j] = False", "sky[i][j] = True", "`sky` goes wrong"),
        ("rain_set.py", "clouds.append((r, c))", "clouds.append((c, r))", "`clouds` goes wrong"),
        ("rain_flags.c", "dc[d] * s + N * 50", "dc[d] * s + 50 - N * 2 + 1", "in phase 2"),
        ("rain.py", "in range(m)", "in range(m - 1)", "phase 2 of move 2 never comes"),
        ("firestorm_bordered.py", "block[::-1]", "block", "in the turn of cast 1"),
        ("firestorm_in_place.py", "cnt < 3", "cnt < 2", "in the melt of cast 1"),
        ("firestorm_in_place.py", "area += 1", "area += 2", "the search for lumps"),
        ("fireball_cells.py", "y + dy[d]", "y - dy[d]", "the move of turn 1"),
        ("fireball_objects.py", "// 5", "// 4", "in the merging of turn 1"),
        # The masses stay right until these pieces move.
        ("fireball_cells.py", "// cnt", "// cnt + 1", "sum of the speeds"),
        ("fireball_queue.py", "5, 7]", "5, 6]", "sum of the directions"),
        ("fireball_queue.py", "K > 0", "K > 1", "the move of turn 3 never comes"),
        ("fireball_lists.java", "[f.r][f.c].add", "[f.r][f.r].add", "in the move of turn 1"),
        ("blizzard_grid.py", "(1, s + 1)", "(1, 0)", "the shattering of cast 1"),
        ("blizzard_ongrid.cpp", "make_pair(r, c)", "make_pair(c, c)", "somewhere from the closing"),
        ("blizzard_padded.py", "4: (0, 1)}", "4: (1, 1)}", "in the shattering of cast 3"),
        ("blizzard_padded.py", ">= 4", ">= 3", "exploding of cast 1"),
        ("blizzard_padded.py", "answer += arr", "answer += 2 * arr", "`answer` goes wrong"),
        ("blizzard_shrinking.py", "[count, bead]", "[bead, count]", "in the transform"),
        ("blizzard_written_back.py", "(1, s + 1)", "(1, s)", "the shattering of cast 1"),
        ("blizzard_groupby.py", "+= len(group)", "+= 1", "the fault is in the score"),
        ("duplicate_counts.py", "(d - i)", "(d + i)", "in the fish's move"),
        ("duplicate_counter.py", "nd] += k", "nd] = k", "the fish's move in round"),
        ("duplicate_cells.py", "append(i % 8)", "append(d)", "sum of the directions"),
        ("duplicate_list.py", "not in route]", "not in route[:2]]", "in the shark's move"),
        ("duplicate_lists.py", "best_route[-1]", "best_route[1]", "`shark` goes wrong"),
        ("duplicate_lists.py", "smell[x][y] = 3", "smell[x][y] = 4", "`smell` goes wrong"),
        ("firestorm.py", "r < n - 1", "r < n", "crashes somewhere from the turn of cast 1"),
        ("tornado_object.py", "<= r <= self.n", "<= r <= 9", "crashes before it finishes step 2"),
    ],
)
def test_a_slip_is_told_and_its_line_is_suspected(name, old, new, words):
    found = located(name, old, new)
    assert words in found.words and is_suspected(found, line_of(name, old))


def test_an_endless_loop_is_told_and_its_line_is_suspected():
    name = "rain_from_one.py"
    found = check("rain", edited(name, "count = 0", "while True: pass"), time_limit=0.3).located
    assert "stuck in a loop somewhere from phase 2 of move 1" in found.words
    assert is_suspected(found, line_of(name, "count = 0"))


def test_a_crash_gives_its_line_and_blames_no_cell():
    found = located("tornado_object.py", "<= r <= self.n", "<= r <= 9")
    assert (found.state, found.as_dict()["cells"], pictures(found)) == (2, [], [])
    assert found.lines == [line_of("tornado_object.py", "[r][c] +=")]


def test_a_program_may_exit_in_its_last_pass():
    ending = "#@ step desert[r_][c_]\n        if x == y == 0: print(answer + 1); exit()"
    assert (
        "`desert` is still right at"
        in located("tornado_rotate.py", "#@ step desert[r_][c_]", ending).words
    )


def test_a_program_may_end_with_exit():
    found = located("tornado_bordered.py", "print(sum(map(sum, board)) -", "print(1)\nexit()\n(")
    assert "is still right at the end" in found.words


def test_nothing_is_said_of_a_grid_that_never_changes():
    source = "n = int(input())\ngrid = [input().split() for _ in range(n)]\nprint(1)"
    assert check("tornado", source).first_wrong is None


def test_a_table_of_flags_is_not_taken_for_an_empty_grid():
    name = "tornado_never_emptied.py"
    with examining(PROGRAMS[name], edited(name, "print(answer)", "print(answer or 1)")) as examiner:
        failure = examiner.trial(([[0] * 3] * 3,))
        assert failure.verdict == "wrong"
        found = locate(examiner, failure, SPELLS["tornado"].guide)
    assert found is None or "`desert` is still right at the end" in found.words


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        # Only `size` marbles count, and old ones lie after them.
        (
            "blizzard.py",
            (
                *("line = pairs[:room]", "size = min(len(pairs), room); line = pairs + [3] * 9"),
                *("        # 1. Shatter", "        line = line[:size]  #"),
                *("score = 0", "score, size = 0, len(line)"),
                *("print(score)", "print(score + 1)"),
            ),
        ),
        # Each round ends only as the next one begins.
        (
            "duplicate_list.py",
            (
                *("self.fish = self.fish + copies", "self.late = copies"),
                *(
                    "copies = self.fish",
                    "copies = self.fish = self.fish + vars(self).get('late', [])",
                ),
                *("#@ appear", "#"),
            ),
        ),
        # A smell is the last round in which it lasts.
        ("duplicate_counts.java", ("println(answer)", "println(answer + 1)")),
    ],
)
def test_a_right_turn_in_a_way_of_its_own_is_not_blamed(name, edits):
    found = located(name, *edits)
    assert found is None or "goes wrong" not in found.words


@pytest.mark.parametrize("file", UNUSUAL, ids=lambda file: file.name)
def test_an_unusual_style_is_never_blamed_or_shown_falsely(file):
    guide = SPELLS[spell_of(file)].guide
    with examining(file, file.read_text("utf-8")) as examiner:
        found = follow(examiner, trial := examiner.trial(guide.cases()[0]), guide)
    assert trial.verdict == "pass" and (found is None or "So the fault" in found.words)
    assert not next(BENCHMARK["outcomes"](file, seed=1)).falsehood


def test_a_phase_is_not_cleared_by_a_scratch_grid_that_is_copied_back_wrongly():
    found = located("fireball_vectors.cpp", "board[i][j] = temp[i][j]", "board[i][j] = temp[j][i]")
    assert "still right" not in found.words


def test_an_inner_loop_whose_passes_fit_by_chance_is_no_step():
    need("cpp")
    file = ROOT / "tests/styles/third/tornado_padded.cpp"
    source = file.read_text("utf-8").replace("{0, 1, 0, -1}", "{0, 1, 0, +1}")
    found = check("tornado", source).located
    assert found.turn == 1 and not BENCHMARK["falsehood"](found, file, source)


@pytest.mark.parametrize("shark", [(1, 1), (1, 2)])
def test_a_row_is_not_taken_for_a_column(shark):
    need("java")
    file = ROOT / "tests/styles/second/duplicate_fishlist.java"  # sharkC comes before sharkR
    fish = [(3, 3, 8), (2, 2, 1), (4, 1, 3), (2, 3, 5), (4, 2, 7), (4, 4, 2)]
    with examining(file, file.read_text("utf-8")) as examiner:
        found = follow(examiner, examiner.trial((fish, 5, shark)), SPELLS["duplicate"].guide)
    assert "still right at the end" in found.words


def test_clouds_on_every_cell_are_not_looked_for():
    need("java")
    (file,) = ROOT.glob("tests/styles/*/rain_cellobjects.java")
    case = next(c for c in SPELLS["rain"].small_cases() if c[0] == [[50, 82], [36, 20]])
    with examining(file, file.read_text("utf-8")) as examiner:
        found = follow(examiner, examiner.trial(case), SPELLS["rain"].guide)
    assert "still right at the end" in found.words


def test_a_column_past_the_edge_is_not_shown_as_wrapped():
    need("cpp")
    file = ROOT / "tests/styles/fourth/fireball_indices.cpp"
    for slip in "b.c <= 1", "b.r < 1":
        source = file.read_text("utf-8").replace("b.c < 1", slip)
        found = check("fireball", source).located
        assert "still right after the move" not in found.words
        assert not BENCHMARK["falsehood"](found, file, source)


def test_a_table_that_gets_only_part_of_the_input():
    def report(filling):
        reading = f"for r in range(n):\n    for c, x in enumerate(input().split()): {filling}\n"
        start = "n, m = map(int, input().split())\na = [[0] * 60 for _ in range(60)]\n"
        return check("rain", f"{start}{reading}print(sum(map(sum, a)))\n")

    lossy = report("a[c][c] = int(x)")
    assert "Your `a` gets only" in lossy.message and lossy.first_wrong["suspects"] == [[4, 4]]
    assert report("a[n - r][c + 3] = int(x)").first_wrong is None  # all of it, in its own way


def test_clouds_that_form_late_are_not_blamed_in_the_last_move():
    file = ROOT / "tests/styles/unusual/rain_forms_late.py"
    case = [[1, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [1, 0, 0, 0]], [(4, 47)]
    with examining(file, file.read_text("utf-8")) as examiner:
        assert follow(examiner, examiner.trial(case), SPELLS["rain"].guide).opening is None


def test_a_helper_is_not_read_in_just_any_way_that_gives_the_total():
    need("cpp")
    file = ROOT / "tests/styles/fifth/fireball_grid.cpp"
    source = file.read_text("utf-8").replace("if (f.y > N)", "if (f.x > N)")
    assert not BENCHMARK["falsehood"](check("fireball", source).located, file, source)


def test_a_turn_ends_in_its_last_phase_even_if_that_never_changes_the_grid():
    file = PROGRAMS["blizzard_shrinking.py"]
    source = edited(file.name, "0, 0)[d - 1]", "0, 0)[d + 1]")
    assert not BENCHMARK["falsehood"](check("blizzard", source).located, file, source)


def test_a_growing_list_is_not_cut_to_the_count_in_the_input():
    file = PROGRAMS["fireball_queue.py"]
    source, guide = edited(file.name, "(0, -1)", "(0, 1)"), SPELLS["fireball"].guide
    with examining(file, source) as examiner:
        found = [follow(examiner, examiner.trial(case), guide) for case in guide.cases()[:3]]
    assert not any(BENCHMARK["falsehood"](each, file, source) for each in found)


def test_the_loop_over_test_cases_is_not_the_main_loop():
    body = edited("fireball_cells.py", "// 5", "// 6", "print(", "print(f'#{t}', ")
    source = "for t in range(1, int(input()) + 1):\n" + indent(body, "    ")
    assert "goes wrong in the merging of turn 1" in check("fireball", source, samsung=True).message


def test_a_function_that_uses_numpy():
    def solve(water, moves):
        pool = np.array(water)
        for _ in moves:
            pool[-2:, :2] += 9
        return pool.sum()

    report = check("rain", solve)
    assert "`pool` goes wrong" in report.message and "pool[-2:, :2] += 9" in report.message
    assert json.loads(json.dumps(report.first_wrong))["turn"] == 1


def test_changed_rules_are_not_told_as_the_true_ones():
    message = check("rain", edited("rain.py"), rules=rain.Rules(threshold=3)).message
    assert "goes wrong in phase 5 of move 1" in message and "each takes 2" not in message


def test_a_twin_is_followed_in_its_own_numbering():
    edits = "[(-1, 0), (1, 0), (0, -1), (0, 1)][d - 1]", "[(0, 1), (-1, 0), (0, -1), (1, 0)][d]"
    report = check("maze-tower-defense", edited("blizzard_written_back.py", *edits))
    assert "goes wrong" in report.message and "In the right run:" in report.message


def test_the_player_shows_every_cell_as_it_was():
    found = located("tornado_never_emptied.py", "0 <= r + a", "-1 <= r + a")
    (player,) = pictures(found)
    _, yours = player.scenes[player.opening]
    frame = found.frames[found.opening]
    assert yours.values == {cell: str(value) for cell, value in np.ndenumerate(frame.yours)}
    assert yours.marks["differs"] == frame.wrong and (frame.right != frame.yours).sum() > len(
        frame.wrong
    )
    assert "has yet to reach" in player.remark and "step 6" in player.frames[player.opening].caption


@pytest.mark.parametrize(
    "value",
    [
        [[0, 0], [7, 0]],
        [[0, 7], [0, 0]],
        [0, 0, 7, 0],
        [[1, 0, 3], [1, 0, 4]],
        [[2, 1, 7]],
        [[[], []], [[[3, 9], [4, 9]], []]],
        [[[0, 0], [0, 0]], [[5, 2], [0, 0]]],
        {(1, 0): [[3, 9], [4, 9]]},
        {(1, 0, 5): 7},
    ],
)
def test_the_ways_to_keep_things_in_cells(value):
    moment = Moment("start", (), (), {Variable("", "board"): value})
    film = Film(Recording([moment], "exit", "", ()), Outline(), Guide(), 2)
    stage = Stage(None, "", Part(None), np.array([[0, 0], [7, 0]]), np.ones((2, 2), bool))
    assert list(film.holders(stage, 0))


def rows(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def as_line(grid):
    return f"{np.trim_zeros([int(grid[cell]) for cell in spiral(len(grid))])}\n"


def printing(spell, form, wrong, phase=None, part=lambda state: state.amounts):
    """Follow a program that has no grid, and prints that of each turn with a slip from `wrong`."""
    marking = SPELLS[spell]
    case = marking.guide.cases()[1]
    states = [s for s in marking.problem.run(*case)[1:] if phase in (None, s.phase)]
    grids = list({state.move: np.array(part(state)) for state in states}.values())
    for grid in grids[wrong - 1 :]:
        grid[0, 0] += 1
    source = f"import sys\nsys.stderr.write({''.join(map(form, grids))!r})\nprint(-1)"
    with examining(PROGRAMS[f"{spell}.py"], source) as examiner:
        return follow(examiner, examiner.trial(case), marking.guide)


@pytest.mark.parametrize(
    ("spell", "form"),
    [
        *((spell, rows) for spell in SPELLS),
        ("tornado", lambda grid: f"step 1 2\n{rows(grid)}-----\n"),
        ("tornado", lambda grid: f"grid = {grid.tolist()}\n"),
        ("tornado", lambda grid: f"{grid}\n"),
        ("tornado", lambda grid: f"{grid.ravel().tolist()}\n"),
        ("tornado", lambda grid: rows(np.pad(grid, 2))),
        ("tornado", lambda grid: rows(np.pad(grid, (1, 0)))),
        ("tornado", lambda grid: rows(grid) + "\n" + rows(grid % 2)),
        ("blizzard", as_line),
    ],
)
def test_printed_grids_in_the_usual_forms(spell, form):
    found = printing(spell, form, 2)
    assert found.turn == 2 and "The grid that you print goes wrong" in found.words
    assert found.as_dict()["cells"] and not (found.lines or found.suspects)


def test_prints_that_are_wrong_from_the_first_step_on():
    assert printing("tornado", rows, 1).state == 1


def test_a_printed_smell_is_not_taken_for_the_fish():
    assert printing("duplicate", rows, 9, part=lambda state: state.smell) is None


def test_a_print_in_the_middle_of_each_turn_is_not_held_against_its_end():
    assert printing("duplicate", rows, 2, phase="swim") is None


@pytest.mark.parametrize(
    "name",
    [
        *("tornado_rotate.py", "rain_set.py", "firestorm_zip.py"),
        *("fireball_dict.py", "blizzard_groupby.py", "duplicate_lists.py"),
        *("rain_flags.c", "rain_objects.java"),
    ],
)
def test_random_slips_are_located_and_none_falsely(name):
    need(name.rpartition(".")[2])
    outcomes = list(islice(BENCHMARK["outcomes"](PROGRAMS[name], seed=0), 2))
    assert [(each.is_located, each.falsehood) for each in outcomes] == [(True, "")] * 2, outcomes
