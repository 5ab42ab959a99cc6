"""Seeded property tests of both spells."""

import copy
import shutil
import subprocess
import sys
from functools import cache
from itertools import zip_longest

import numpy as np
import pytest
from helpers import ROOT

import shark
from shark import InputError, mistake, rain, tornado
from shark.grid import cells, flags
from shark.rain import plain as rain_plain
from shark.rain import rules as rain_rules
from shark.tornado import legs, plain, rules
from sharkkit.core.answers import as_output
from sharkkit.spells.tornado import runs
from sharkkit.spells.tornado.mistakes import MISTAKES

SAND = tornado.random_grid(5, seed=1)
SKY = rain.random_input(5, 4, seed=1, most=3)


@pytest.mark.parametrize("path", sorted(ROOT.glob("data/*/*.in")), ids=lambda path: path.stem)
def test_data_answers_agree_with_the_exam_room_programs(path):
    spell, stated = path.parent.name, path.with_suffix(".out").read_text()
    assert as_output(getattr(shark, spell).solve_text(path.read_text())) == stated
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
    assert list(legs.Spiral(n)) == path


@pytest.mark.parametrize("n", [5, 61])
def test_a_path_is_a_finite_sequence(n):
    run, cells = tornado.run(tornado.random_grid(n)), plain.spiral(n)
    assert list(run.path) == list(run[3].path) == cells
    assert (run.path[-1], list(run.path[2:9:3])) == ((0, 0), cells[2:9:3])


def test_the_plain_tables_say_what_the_rules_say():
    assert rules.MASK.offsets == plain.WEST
    assert [percent for _, percent in rules.MASK.shares] == plain.PERCENTS
    assert {d: rain_plain.direction(d) for d in range(1, 9)} == rain.BOJ


@pytest.mark.parametrize("heading", range(4))
def test_rotations(heading):
    def matrix(heading):
        grid = np.zeros((5, 5), int)
        for offset, percent in rules.MASK.shares:
            grid[tuple(np.add(rules.face(offset, heading), 2))] = percent
        return grid

    assert (matrix(heading) == np.rot90(matrix(0), heading)).all()
    assert rules.face(rules.MASK.alpha, heading) == rules.HEADINGS[heading]
    assert rules.turn_left(rules.HEADINGS[heading]) == rules.HEADINGS[(heading + 1) % 4]


@pytest.mark.parametrize("most", [1, 30, 1000, 20_000, 10**9])
@pytest.mark.parametrize("n", [3, 5, 9])
def test_conservation_and_whole_legs_equal_steps(n, most, monkeypatch):
    grid = tornado.random_grid(n, seed=n + most % 97, most=most)
    slow = tornado.run(grid)
    assert len(slow) == n * n
    monkeypatch.setattr(runs, "SMALL", 1)
    fast = tornado.run(grid)
    assert isinstance(fast.path, legs.Spiral) and not isinstance(slow.path, legs.Spiral)
    for state in slow:
        assert state.grid.sum() + state.lost == grid.sum()
        jumped = fast[state.number]
        assert (jumped.grid == state.grid).all() and jumped.fallen == state.fallen
        assert (jumped.lost, jumped.step) == (state.lost, state.step)
    assert tornado.solve(grid) == slow.answer == fast.answer == plain.solve(grid.tolist())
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


@pytest.mark.parametrize("most", [0, 1, 3, 100, 10**9])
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
    assert run.answer == rain_plain.solve(grid.tolist(), moves)


def test_solve_agrees_with_the_plain_solutions():
    for seed in range(40):
        grid = tornado.random_grid(3 + seed // 2 * 2, seed, most=10 ** (seed % 7))
        assert tornado.solve(grid) == plain.solve(grid.tolist())
        water, moves = rain.random_input(2 + seed % 9, seed, seed, most=seed % 4)
        assert rain.solve(water, moves) == rain_plain.solve(water.tolist(), moves)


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
        (lambda: tornado.read_mask(None), "as text"),
        (lambda: tornado.run(SAND, rain.RULES), "tornado.Rules"),
        (lambda: rain.run(*SKY, None), "rain.Rules"),
        (lambda: tornado.random_grid(5, seed=-1), "seed"),
        (lambda: tornado.random_grid(5, most=0.5), "most"),
        (lambda: rain.random_input(5, 1, seed="a"), "seed"),
        (lambda: rain.random_input(5, 1, most=-1), "most"),
        (lambda: tornado.load(ROOT), "cannot read"),
        (lambda: tornado.load(None), "a file's name"),
        (lambda: rain.load(rain.write(*SKY)), "call read"),
        (lambda: rain.read(5), "as text"),
        (lambda: tornado.write(5), "must be a list"),
        (lambda: tornado.run(SAND)[1.5], "whole number"),
        (lambda: tornado.run(SAND)[:1.5], "whole numbers"),
        (lambda: tornado.run(SAND)[25], "states 0 to 24"),
        (lambda: tornado.run(SAND).states([0, 25]), "states 0 to 24"),
        (lambda: tornado.run(SAND).states(3), "list of numbers"),
        (lambda: tornado.run(SAND).numbers_of_move(0), "moves 1 to 24"),
        (lambda: tornado.run(SAND).first_difference(rain.run(*SKY)), "another tornado run"),
        (lambda: rain.run(*SKY).after(5), "moves 1 to 4"),
        (lambda: rain.run(*SKY).after(1, 6), "phases 1 to 5"),
        (lambda: rain.run(*SKY).after("1"), "must be a number"),
    ],
)
def test_wrong_arguments_get_one_sentence(make, reason):
    with pytest.raises(InputError, match=reason):
        make()


def run_with(name, rule):
    if hasattr(tornado.RULES, name):
        return tornado.run(SAND, tornado.Rules(**{name: rule}))
    return rain.run(*SKY, rain.Rules(**{name: rule}))


@pytest.mark.parametrize("name", [*vars(tornado.RULES), *vars(rain.RULES)])
@pytest.mark.parametrize("rule", ["text", lambda: 0, None, 0.5, -1, [(1, 2, 3)]], ids=range(6))
def test_every_rule_is_checked(name, rule):
    given = rule if callable(rule) or rule == "text" else lambda *_: rule
    with pytest.raises(InputError, match=name):
        list(run_with(name, given))


@pytest.mark.parametrize(
    ("name", "rule", "reason"),
    [
        ("path", lambda n: [(1, 1), (0, 0)], "jumps"),
        ("path", lambda n: [(0, 0), (0, -1)], r"\(0, -1\) is not on the"),
        ("path", lambda n: [], "empty"),
        ("path", lambda n: [(0, 0.5)], "whole"),
        ("face", lambda offset, heading: (9, 0), "-4 to 4"),
        ("scattered_cell", lambda x, y: (5, 0), "0 to 4"),
        ("inside", lambda cell, n: True, "no such cell"),
        ("threshold", 0, "1 to"),
        ("directions", {1: (0, 1)}, "no entry"),
        ("directions", dict.fromkeys(range(1, 9), 1), "pair"),
        ("first_clouds", lambda n: [(-1, 0)], r"\(-1, 0\) is not on the"),
        ("first_clouds", lambda n: (0, 0), r"list of \(row, column\) cells"),
        ("move_clouds", lambda clouds, direction, s: cells(clouds), "5 rows"),
        ("rain_on", lambda water, clouds: water[:, 1:], "expected 5 numbers"),
        ("rain_on", lambda water, clouds: water + clouds / 2, "whole"),
        ("copy_water", lambda water, rained: water - 9, "negative"),
        ("form_clouds", lambda water, barred, threshold: water, "pair"),
        ("form_clouds", lambda water, barred, threshold: (barred, water), "flag"),
    ],
)
def test_a_senseless_result_names_its_rule(name, rule, reason):
    with pytest.raises(InputError, match=f"{name}.*{reason}"):
        list(run_with(name, rule))


def rain_in_place(water, clouds):
    water += clouds
    clouds[:] = False
    return water


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("path", lambda n: map(list, plain.spiral(n))),
        ("path", lambda n: np.array(plain.spiral(n))),
        ("face", lambda offset, heading: list(rules.face(offset, heading))),
        ("share", lambda sand, percent: np.floor(sand * percent / 100)),
        ("directions", {d: list(offset) for d, offset in rain.BOJ.items()}),
        ("first_clouds", lambda n: set(rain_plain.first_clouds(n))),
        ("rain_on", rain_in_place),
        ("bar", lambda before, started, reached: reached.astype(int).tolist()),
        ("copy_water", lambda *given: rain_rules.copy_water(*given).tolist()),
        ("form_clouds", lambda *given: [g.tolist() for g in rain_rules.form_clouds(*given)]),
    ],
)
def test_lists_and_rules_that_work_in_place_simply_work(name, rule):
    mine = run_with(name, rule)
    true = tornado.run(SAND) if mine.spell == "tornado" else rain.run(*SKY)
    assert true.first_difference(mine) is None
    assert [state.caption for state in mine] == [state.caption for state in true]


@pytest.mark.parametrize(
    "run", [tornado.run(SAND), tornado.run(tornado.random_grid(61)), rain.run(*SKY)], ids=repr
)
def test_states_come_in_any_order(run):
    numbers = [17, 3, 3, -1, 0, 4]
    assert [s.caption for s in run.states(numbers)] == [run[k].caption for k in numbers]
    assert [state.number for state in run[4:1:-1]] == [4, 3, 2]
    with pytest.raises(IndexError):
        run[len(run)]


def test_the_numbers_of_a_move():
    assert tornado.run(SAND).numbers_of_move(3) == range(2, 4)
    assert rain.run(*SKY).numbers_of_move(2) == range(5, 11)


def test_first_difference_sees_barred_cells_and_fallen_sand():
    assert rain.run(*SKY).first_difference(mistake("old-clouds-reform").run(*SKY)) == 3
    one, other = (
        tornado.run([[0, 0, 0], [100, 0, 0], [0, 0, 0]], tornado.Rules(tornado.read_mask(picture)))
        for picture in ("20 a y x", "30 a y x")
    )
    assert one.answer == other.answer and one.first_difference(other) == 1


def test_first_difference_is_that_of_the_whole_states():
    def looks(state):
        return state.cell, state.lost, state.grid.tolist(), +state.fallen

    true = tornado.run(SAND)
    for known in MISTAKES:
        for wrong in (form.run(tornado.PROBLEM, SAND) for form in known.forms):
            pairs = zip_longest(map(looks, true), map(looks, wrong))
            differing = (number for number, (a, b) in enumerate(pairs) if a != b)
            assert true.first_difference(wrong) == next(differing, None)


def test_a_run_can_be_read_twice_at_once():
    run = mistake("copy-while-raining").run(*SKY)
    assert [(s.caption, run[-1].total) for s in run] == [(s.caption, run.answer) for s in run]


EDITED = """
from shark import rain, tornado
from shark.tornado.plain import spiral
for n in 7, 61:
    grid = tornado.random_grid(n)
    edited, replaced = tornado.run(grid), tornado.run(grid, tornado.Rules(path=lambda n: spiral(n)))
    assert edited[30].caption == replaced[30].caption and edited.answer == replaced.answer
    print(edited.answer)
run = rain.run(*rain.random_input(5, 9))
assert run.answer == run[-1].total
print(run.answer)
"""


@cache
def answers_in(clone):
    return subprocess.check_output([sys.executable, "-B", "-c", EDITED], cwd=clone).split()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("tornado/rules.py", "sand * percent // 100", "sand * percent // 200"),
        ("tornado/rules.py", "5   α   y", "9   α   y"),
        ("tornado/plain.py", "walk(n, leg_lengths(n))", "walk(n, leg_lengths(n))[::-1]"),
        ("rain/rules.py", "return water + clouds", "water += 2 * clouds; return water"),
        ("rain/rules.py", "return position % n", "return 0"),
    ],
)
def test_every_run_follows_an_edited_file(file, old, new, tmp_path):
    path = shutil.copytree(ROOT / "shark", tmp_path / "shark") / file

    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    changed = [a != b for a, b in zip(answers_in(ROOT), answers_in(tmp_path), strict=True)]
    assert changed == ([True, True, False] if "tornado" in file else [False, False, True])


def test_a_rain_run_counts_its_states_without_making_them():
    run = rain.run([[0, 0], [0, 0]], [(1, 1)] * 3, rain.Rules(rain_on=lambda water, clouds: None))
    assert len(run) == 16 and run.numbers_of_move(3) == range(10, 16)
    with pytest.raises(InputError, match="rain_on"):
        run.after(1, 2)


def test_rules_given_to_solve_point_to_run():
    with pytest.raises(InputError, match=r"rain\.run"):
        rain.solve([[0, 0], [0, 0]], [(1, 1)], rain.Rules())
