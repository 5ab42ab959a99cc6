"""Seeded property tests of both spells."""

import copy
import subprocess
import sys

import numpy as np
import pytest
from helpers import ROOT

from shark import InputError, rain, tornado
from shark.grid import cells, flags, turn_left
from shark.rain import rules as rain_rules
from shark.tornado import legs, rules

STEPWISE = tornado.Rules(land=lambda held, amount: held + amount)  # any change turns off whole legs


@pytest.mark.parametrize("path", sorted(ROOT.glob("data/*/*.in")), ids=lambda path: path.stem)
def test_data_answers_agree_with_the_exam_room_programs(path):
    spell, stated = path.parent.name, path.with_suffix(".out").read_text()
    assert {"tornado": tornado, "rain": rain}[spell].solve_text(path.read_text()) == int(stated)
    program = [sys.executable, ROOT / f"notebooks/solutions/{spell}.py"]
    assert subprocess.check_output(program, input=path.read_text(), text=True) == stated
    assert f"`{spell}/{path.stem}`" in (ROOT / "data/README.md").read_text("utf-8")


def test_one_step_worked_by_hand():
    after = tornado.run([[0, 0, 0], [57, 0, 0], [0, 0, 0]])[1]
    assert after.grid.tolist() == [[3, 0, 0], [0, 0, 0], [3, 0, 0]]
    assert after.lost == 1 + 1 + 5 + 5 + 2 + 37


@pytest.mark.parametrize("n", [3, 5, 7, 21])
def test_the_spiral_enters_every_cell_once(n):
    path = rules.spiral(n)
    assert len(set(path)) == len(path) == n * n
    assert (path[1], path[-1]) == ((n // 2, n // 2 - 1), (0, 0))
    by_legs = legs.Spiral(n)
    assert [by_legs[step] for step in range(len(by_legs))] == path


@pytest.mark.parametrize("heading", range(4))
def test_rotations(heading):
    def matrix(heading):
        grid = np.zeros((5, 5), int)
        for offset, percent in rules.MASK.shares:
            grid[tuple(np.add(rules.face(offset, heading), 2))] = percent
        return grid

    assert (matrix(heading) == np.rot90(matrix(0), heading)).all()
    assert rules.face(rules.MASK.alpha, heading) == rules.HEADINGS[heading]
    assert turn_left(rules.HEADINGS[heading]) == rules.HEADINGS[(heading + 1) % 4]


@pytest.mark.parametrize("most", [1, 30, 1000, 20_000, 10**9])
@pytest.mark.parametrize("n", [3, 5, 9])
def test_conservation_and_whole_legs_equal_steps(n, most, monkeypatch):
    monkeypatch.setattr(legs, "LONG_LEG", 4)  # so that N=9 has both short and long legs
    grid = tornado.random_grid(n, seed=n + most % 97, most=most)
    fast, slow = tornado.run(grid), tornado.run(grid, STEPWISE)
    for state in slow:
        assert state.grid.sum() + state.lost == grid.sum()
        jumped = fast[state.number]
        assert (jumped.board == state.board).all()
        assert (jumped.lost, jumped.step) == (state.lost, state.step)
    assert tornado.solve(grid) == slow.answer == fast.answer
    assert [state.lost for state in fast[::3]] == [state.lost for state in slow[::3]]


def test_moving_flags_equals_stepping_each_cloud():
    random = np.random.RandomState(1)
    for _ in range(200):
        n, s = random.randint(2, 8), random.randint(1, 51)
        dr, dc = rain.BOJ[random.randint(1, 9)]
        clouds = stepped = cells(random.rand(n, n) < 0.4)
        for _ in range(s):
            stepped = [((r + dr) % n, (c + dc) % n) for r, c in stepped]
        assert cells(rain_rules.move_clouds(flags(clouds, n), (dr, dc), s)) == sorted(stepped)


@pytest.mark.parametrize("most", [0, 3, 100, 2**15 - 1, 10**9])
def test_rain_phases_keep_their_books(most):
    grid, moves = rain.random_input(6, 12, seed=most % 89, most=most)
    run = rain.run(grid, moves)
    for move in range(1, 13):
        before, moved, rained, _, copied, formed = run[5 * move - 5 : 5 * move + 1]
        assert before.clouds.sum() == moved.clouds.sum() == rained.total - moved.total
        assert not copied.gained[~moved.clouds].any()
        assert copied.total - formed.total == 2 * formed.clouds.sum()
        assert not (formed.clouds & moved.clouds).any()
    assert rain.solve(grid, moves) == run.answer == run.after(12).total


def test_rain_does_not_overflow_its_narrow_integers():
    for amount in range(2**15 - 30, 2**15, 5):
        case = [[amount] * 4] * 4, [(1, 4)] * 5
        assert rain.solve(*case) == rain.run(*case).answer


@pytest.mark.parametrize("dtype", ["uint8", "int16", "uint64", "float16", "float64", "object"])
def test_any_dtype_gives_the_same_int(dtype):
    grid, (water, moves) = tornado.random_grid(7, most=255), rain.random_input(5, 9, most=255)
    answers = (
        tornado.solve(grid.astype(dtype)),
        rain.solve(water.astype(dtype), np.array(moves, dtype)),
    )
    assert answers == (tornado.solve(grid.tolist()), rain.solve(water.tolist(), moves))
    assert {type(answer) for answer in answers} == {int}


@pytest.mark.parametrize("make", [list, np.array])
def test_arguments_are_unchanged_and_states_are_read_only(make):
    grid, moves = make(tornado.random_grid(5).tolist()), make([[1, 2], [4, 7]])
    kept = copy.deepcopy((grid, moves))
    tornado.solve(grid), rain.solve(grid, moves)
    for array in tornado.run(grid)[3].grid, rain.run(grid, moves)[2].water:
        with pytest.raises(ValueError, match="read-only"):
            array[0, 0] = 1
    assert np.array_equal(grid, kept[0]) and np.array_equal(moves, kept[1])


def test_solving_imports_no_matplotlib():
    code = (
        "import sys; from shark import rain, tornado; grid = [[0] * 3] * 3;"
        "tornado.solve(grid); rain.solve(grid, [(1, 1)]);"
        "print('matplotlib' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_the_stated_limits_are_reached():
    grid = np.zeros((5001, 5001), np.uint32)
    grid[0, 0] = 10**9  # the last step, where only the lower 7%, 2% and 1% stay on the grid
    assert tornado.solve(grid) == 10**9 * 90 // 100
    assert rain.solve([[10**9] * 2] * 2, [(1, 2)] * 100_000) == 4 * 10**9


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: tornado.read_mask("60 a y x 50"), "110%"),
        (lambda: tornado.read_mask("5 y x"), "exactly one α"),
        (lambda: tornado.read_mask("a a y x"), "exactly one α"),
        (lambda: tornado.read_mask("a x"), "exactly one y"),
        (lambda: tornado.read_mask("-5 a y"), "not a whole percent"),
        (lambda: tornado.read_mask("x y a"), "heading west"),
        (lambda: tornado.read_mask("a y\n5"), "differ in length"),
        (lambda: tornado.read_mask("a . . . . y"), "at most 4"),
        (
            lambda: tornado.run([[0] * 3] * 3, tornado.Rules(path=lambda n: [(1, 1), (0, 0)])),
            "jumps",
        ),
        (
            lambda: tornado.run([[0] * 3] * 3, tornado.Rules(path=lambda n: [(0, 0), (0, -1)])),
            "leaves",
        ),
        (lambda: rain.run([[0] * 2] * 2, [], rain.Rules(threshold=0)), "threshold"),
        (
            lambda: rain.run([[0] * 2] * 2, [], rain.Rules(first_clouds=lambda n: [(-1, 0)])),
            "outside",
        ),
    ],
)
def test_senseless_rules_are_refused(make, reason):
    with pytest.raises(InputError, match=reason):
        make()
