"""The first turn in which a program's grid differs from another's, with no declaration."""

import ast
import runpy
import time
from itertools import islice
from pathlib import Path
from tempfile import mkdtemp

import pytest
from helpers import need

from sharkkit.judge.follow.pictures import pictures
from sharkkit.judge.pairing import find_parting
from sharkkit.judge.run.languages import prepare, prepare_function

ROOT = Path(__file__).resolve().parents[1]

# Each turn, the cell under a walker loses 2. A cell that is used up is empty.
GRID = "3 4 {turns}\n5 9 9 1\n9 7 9 9\n9 9 8 {last}\n"
EIGHT_TURNS = GRID.format(turns=8, last=9)
PLAIN = """\
n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]

def wear(r, c):
    for _ in range(2):
        grid[r][c] = max(grid[r][c] - 1, 0)

def grow():
    for c in range(m):
        grid[2][c] += 1

for turn in range(k):
    wear(turn // m % n, turn % m)
    grow()
print(sum(map(sum, grid)))
"""
BORDERED = """\
n, m, k = map(int, input().split())
given = [list(map(int, input().split())) for _ in range(n)]
board = [[-7] * (m + 2)] + [[-7, *row, -7] for row in given] + [[-7] * (m + 2)]
for t in range(1, k + 1):
    r, c = (t - 1) // m % n + 1, (t - 1) % m + 1
    board[r][c] = board[r][c] - 2 if 2 < board[r][c] != EMPTY else EMPTY
    for c in range(1, m + 1):
        board[3][c] += 1
print(sum(x for row in board for x in row if 0 < x != EMPTY))
"""
LATE_SLIP = PLAIN.replace("range(2)", "range(2 + (turn == 5))")


@pytest.fixture
def parting(tmp_path):
    def find(mine, reference, text=EIGHT_TURNS, right=()):
        programs = (
            prepare("main.py", each, "python", Path(mkdtemp(dir=tmp_path)))
            for each in (mine, reference)
        )
        return find_parting(*programs, text, right)

    return find


@pytest.mark.parametrize("empty", ["0", "-1", "99"])
def test_it_sees_past_a_border_and_another_number_for_empty(parting, empty):
    reference = BORDERED.replace("EMPTY", empty)
    found = parting(LATE_SLIP, reference)
    assert found.as_dict() == {
        "state": 6,
        "turn": 6,
        "cells": [[1, 1, 5, 4]],
        "lines": [5, 13],
        "suspects": [[5, 6], [13, 13]],
    }
    assert "Your `grid` was compared with the reference's `board`." in found.words
    assert ("empty cell" in found.words) == (empty != "0")
    assert "lines 5-6" in found.words.partition("Meanwhile")[2]
    assert "[4]" in found.grids(80).replace(" ", "")
    assert "agree up to the end of turn 8" in parting(PLAIN, reference)


def test_empty_cells_are_not_wrong_in_the_turn_in_which_others_are(parting):
    slip = PLAIN.replace("+= 1", "+= turn == 3 and c == 0")
    reference = BORDERED.replace("EMPTY", "99").replace("+= 1", "+= 0")
    assert parting(
        slip, reference, GRID.format(turns=8, last=3).replace("9 9 8", "3 3 3")
    ).as_dict()["cells"] == [[2, 0, 3, 4]]


def test_things_may_be_numbered_from_0_or_from_1(parting):
    slide = """\
n, k = map(int, input().split())
ids = [[FIRST - 1] * n for _ in range(n)]
ids[0][0], ids[n - 1][n - 1] = FIRST, FIRST + 1
for turn in range(k):
    ids = ids[STEP:] + ids[:STEP]
"""
    mine = slide.replace("FIRST", "0").replace("STEP", "1 + turn // 2")
    found = parting(mine, slide.replace("FIRST", "1").replace("STEP", "1"), "5 9\n")
    assert (found.turn, len(found.as_dict()["cells"])) == (3, 4)
    assert "0 → -1, 1 → 0, 2 → 1" in found.words


def test_a_thousand_turns_get_a_player_that_opens_at_the_turn(parting):
    slip = PLAIN.replace("+= 1", "+= 1 + (turn == 996 and c == 0)")
    found = parting(slip, PLAIN, GRID.format(turns=1000, last=9))
    assert (found.turn, found.frames[found.opening].wrong) == (997, [(2, 0)])
    assert "After turn 997" in pictures(found)[0]._repr_mimebundle_()["text/html"]


def test_a_crash_and_an_early_end_are_told_as_such(parting):
    crash = parting(PLAIN.replace("m % n", "m % n + (turn == 4) * 9"), PLAIN)
    assert (crash.turn, crash.lines, crash.grids()) == (5, [5], "")
    early = parting(PLAIN.replace("range(k)", "range(k - 1)"), PLAIN)
    assert "Your main loop ends before it finishes turn 8." in early.words


def test_no_turn_is_named_for_a_crash_in_cpp(tmp_path_factory):
    need("cpp")
    source = """\
#include <cstdio>
#include <cstdlib>
int n, m, k, grid[9][9];
int main() {
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n * m; i++) scanf("%d", &grid[i / m][i % m]);
    for (int turn = 0; turn < k; turn++) {
        if (turn == 4) abort();
        int &cell = grid[turn / m % n][turn % m];
        cell = cell > 2 ? cell - 2 : 0;
        for (int c = 0; c < m; c++) grid[2][c]++;
    }
}
"""
    mine = prepare("main.cpp", source, "cpp", tmp_path_factory.mktemp("mine"))
    reference = prepare("main.py", PLAIN, "python", tmp_path_factory.mktemp("reference"))
    assert "agree up to the end of turn 4" in find_parting(mine, reference, EIGHT_TURNS)


def test_the_second_of_two_grids_is_compared_too(parting):
    both = PLAIN.replace("\ndef wear", "age = [[x + 20 for x in row] for row in grid]\ndef wear")
    both = both.replace("    grow()\n", "    grow()\n    age[0][turn % m] += 1\n")
    found = parting(both.replace("[turn % m] +=", "[turn % 3] +="), both)
    assert found.turn == 4
    assert "`age`" in found.words


def test_a_loop_over_test_cases_is_not_the_main_loop(parting):
    mine, reference = (
        "for _ in range(int(input())):\n    " + each.replace("\n", "\n    ")
        for each in (LATE_SLIP, PLAIN)
    )
    found = parting(mine, reference, "2\n" + "".join(GRID.format(turns=k, last=9) for k in (3, 8)))
    assert found.turn == 6
    assert "test case 2" in found.words


def test_a_flat_list_serves_and_printed_grids_do_where_no_variable_does(parting):
    flat = """\
n, m, k = map(int, input().split())
flat = [x for _ in range(n) for x in map(int, input().split())]
for turn in range(k):
    flat[turn] = max(flat[turn] - 2, 0)
    flat[8:] = [x + 1 for x in flat[8:]]
    for r in range(n):
        print(*flat[r * m : r * m + m])
"""
    assert "`flat`" in parting(LATE_SLIP, flat).words
    flat = flat.replace("split())]", "split())] + [0]")  # no longer the size of a grid
    assert "do not line up" in parting(LATE_SLIP, flat)
    found = parting(
        LATE_SLIP.replace("    grow()\n", "    grow()\n    [*map(print, grid)]\n"), flat
    )
    assert (found.turn, found.as_dict()["cells"]) == (6, [[1, 1, 5, 4]])
    assert "print" in found.words


OTHER_WAYS = {
    "another first phase": PLAIN.replace(
        "    wear(turn // m % n, turn % m)\n    grow()\n",
        "    if turn: grow()\n    wear(turn // m % n, turn % m)\ngrow()\n",
    ),
    "a row of turns to a pass": PLAIN.replace(
        "for turn in range(k):\n",
        "for row in range(k // m):\n  for turn in range(row * m, row * m + m):\n",
    ),
    "an input that never changes": PLAIN.replace(
        "\ndef wear", "kept = grid\ngrid = dict(enumerate(r[:] for r in kept))\ndef wear"
    ).replace("map(sum, grid)", "map(sum, grid.values())"),
}


@pytest.mark.parametrize("way", OTHER_WAYS)
def test_a_right_program_that_is_laid_out_otherwise_is_not_blamed(parting, way):
    assert "do not line up" in parting(OTHER_WAYS[way], PLAIN)


def test_an_input_that_passes_shows_that_two_grids_hold_different_things(parting):
    lazy = PLAIN.replace("    grow()\n", "").replace("grid)))", "grid)) + k * m)")
    assert "do not line up" in parting(lazy, PLAIN, right=[GRID.format(turns=3, last=4)])


def test_a_function_is_compared_with_a_program(tmp_path):
    def solve(text):
        (n, m, k), *grid = [list(map(int, line.split())) for line in text.splitlines()]
        for turn in range(k):
            r, c = divmod(turn, m)
            grid[r][c] -= 2
            grid[2] = [x + 1 + (turn == 2) for x in grid[2]]
        return sum(map(sum, grid))

    reference = prepare("main.py", PLAIN, "python", tmp_path)
    mine = prepare_function("solve", solve, Path(mkdtemp(dir=tmp_path)))
    assert find_parting(mine, reference, EIGHT_TURNS).turn == 3


@pytest.mark.parametrize("name", ["dust/b.cpp", "trees/a.py"])
def test_slips_are_located_as_the_programs_own_prints_show(name, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    benchmark = runpy.run_path(str(ROOT / "benchmarks/pairs.py"))
    found = list(islice(benchmark["outcomes"](ROOT / "tests/pairs/dev" / name, 0, tmp_path), 3))
    results = [result for each in found for result in (each.result, each.alone)]
    assert "false" not in results
    assert results.count("located") >= 4


def test_a_largest_value_is_not_taken_for_an_empty_cell(parting):
    reference = PLAIN.replace("max(grid[r][c] - 1, 0)", "(grid[r][c] + 1) % 10").replace(
        "(2)", "(1)"
    )
    reference = reference.replace("    grow()\n", "")
    told = parting(reference.replace("% 10", "% 9"), reference, "3 3 8\n1 2 3\n4 5 6\n7 8 2\n")
    assert "do not line up" in told


def test_a_grid_may_be_a_dict_by_cell(parting):
    by_cell = PLAIN.replace("[r][c]", "[r, c]").replace("[2][c]", "[2, c]")
    by_cell = by_cell.replace(
        "\ndef wear", "grid = {(r, c): grid[r][c] for r in range(n) for c in range(m)}\ndef wear"
    ).replace("map(sum, grid)", "grid.values()")
    assert parting(LATE_SLIP, by_cell).as_dict()["cells"] == [[1, 1, 5, 4]]


def test_grids_that_start_blank_are_known_by_their_printed_sums(parting):
    heat = """\
n, k = map(int, input().split())
both = [[[0] * n for _ in range(n)] for _ in range(2)]
for t in range(k):
    both[(t + 1) % 2] = [[both[t % 2][r][c] + r + 2 * c + 1 for c in range(n)] for r in range(n)]
print(sum(map(sum, both[k % 2])))
"""
    assert parting(heat.replace("2 * c", "3 * c"), heat, "3 4\n").turn == 1


def test_things_may_be_kept_by_cell_or_in_a_grid_with_gaps(parting):
    by_cell = """\
n, k = map(int, input().split())
things = {(0, 0): (5, 1), (1, 2): (7, 2), (3, 3): (9, 1)}
for turn in range(k):
    things = {(r, (c + s) % n): (w, s) for (r, c), (w, s) in things.items()}
"""
    in_grid = """\
n, k = map(int, input().split())
sea = [[None] * n for _ in range(n)]
sea[0][0], sea[1][2], sea[3][3] = (1, 5), (2, 7), (1, 9)
for turn in range(k):
    for r, by in enumerate([1, 2, 0, 1 + (turn == 2)]):
        sea[r] = sea[r][-by:] + sea[r][:-by]
"""
    assert parting(in_grid, by_cell, "4 5\n").turn == 3


def test_two_python_programs_are_never_parsed_at_once(parting, monkeypatch):
    parse, under_way, counts = ast.parse, [], []

    def slow_parse(*arguments):
        under_way.append(arguments)
        counts.append(len(under_way))
        time.sleep(0.005)
        under_way.pop()
        return parse(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(ast, "parse", slow_parse)
        found = parting(LATE_SLIP, PLAIN)
    assert (found.turn, max(counts)) == (6, 1)
