import inspect
import itertools
import tokenize
from copy import deepcopy
from importlib import import_module
from pprint import pprint
from random import Random

import numpy as np
import pytest
from IPython.core.compilerop import CachingCompiler

from shark import InputError, blizzard, check, duplicate, fireball, firestorm, rain, tornado
from shark.rain import exercises as rain_exercises
from shark.rain import plain as rain_plain
from shark.tornado import exercises as tornado_exercises
from shark.tornado import plain as tornado_plain
from sharkkit.practice import attempts, illustration
from sharkkit.practice.forms import built_in

PLAIN = {"tornado": tornado_plain, "rain": rain_plain}
MODULES = {"tornado": tornado_exercises, "rain": rain_exercises}
EVERY = [(spell, name) for spell in MODULES for name in MODULES[spell].__all__]
WATCHABLE = [(spell, name) for spell, name in EVERY if name != "solve"]


def exercise(spell, name):
    return getattr(MODULES[spell], name)


def edited(spell, name, old, new):
    """A function of the plain solution, after one edit to its file."""
    code, names = inspect.getsource(PLAIN[spell]), {}
    assert old in code
    exec(code.replace(old, new), names)
    return names[name]


def pasted(spell, name):
    """A function of the plain solution, without its helpers."""
    names = {}
    exec(inspect.getsource(getattr(PLAIN[spell], name)), names)
    return names[name]


@pytest.mark.parametrize(("spell", "name"), EVERY)
def test_the_reference_is_the_plain_solution_and_passes(spell, name):
    right = exercise(spell, name).right
    assert right is getattr(PLAIN[spell], name)
    assert exercise(spell, name).check(right).status == "pass"


@pytest.mark.parametrize(("spell", "name"), WATCHABLE)
def test_a_right_function_makes_the_true_run(spell, name):
    each = exercise(spell, name)
    for example in each.examples:
        assert example().first_difference(example(each.rules(each.right))) is None


@pytest.mark.parametrize("spell", PLAIN)
def test_lent_parts_load_nothing_heavy_in_the_judges_process(spell):
    lent = exercise(spell, "solve").right

    def solve(*case):
        import sys

        lent(*case)
        return sorted({"numpy", "matplotlib", "sharkkit"} & set(sys.modules))

    assert check(spell, solve, time_limit=20).got == "[]"


@pytest.mark.parametrize(
    ("spell", "name", "old", "new", "call"),
    [
        ("tornado", "leg_lengths", "+ [n - 1]", "+ [n]", "leg_lengths(3)"),
        ("tornado", "spiral", "row + dr, col + dc", "row - dr, col + dc", "spiral(3)"),
        ("tornado", "turn_left", "-dc, dr", "dc, -dr", "turn_left((-1, 0))"),
        ("tornado", "turn_table", "range(heading)", "range(1)", "turn_table([(0, -1)], 0)"),
        ("tornado", "split", "sand - sum(shares)", "sand * 55 // 100", "split(1)"),
        ("tornado", "solve", "[c] += amount", "[c] = amount", "solve (tornado): wrong"),
        ("rain", "direction", "(1, 0), (1, -1)", "(9, 0), (1, -1)", "direction(7)"),
        ("rain", "move_clouds", "(col + dc * s) % n", "0", "move_clouds([(1, 1)], 3, 1, 3)"),
        ("rain", "wet_diagonals", "0 <= r < n", "r < n", "wet_diagonals([["),
        ("rain", "rain_and_copy", "[col] += 1", "[col] += 2", "rain_and_copy([[0, 0], [0, 0]]"),
        ("rain", "form_clouds", ">= 2", "> 2", "form_clouds([["),
        ("rain", "solve", "barred=rained", "barred=[]", "solve (rain): wrong"),
    ],
)
def test_typical_wrong_answers_fail_with_a_picture(spell, name, old, new, call):
    function = edited(spell, name, old, new)
    result = exercise(spell, name).check(function)
    assert result.status == "fail" and repr(result).startswith(f"✗ {call}")
    assert "<img" in result._repr_mimebundle_()["text/html"]
    if name in ("leg_lengths", "direction", "split"):
        assert "never differ" not in repr(exercise(spell, name).watch(function))


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("...", "not tried"),
        ("pass", "not tried"),
        ('"""Words."""\n    # a plan\n    ...', "not tried"),
        ("return 0", "fail"),
        ("return None", "fail"),
    ],
)
def test_a_stub_is_found_from_its_notebook_cell(body, status):
    code, names = f"def count(water, row, col):\n    {body}\n", {}
    exec(compile(code, CachingCompiler().cache(code), "exec"), names)
    assert rain_exercises.wet_diagonals.check(names["count"]).status == status
    exec(code, names)  # with no source
    assert rain_exercises.wet_diagonals.check(names["count"]).status == "fail"


@pytest.mark.parametrize("kind", [tuple, np.array, lambda path: list(map(list, path))])
def test_any_sequence_that_the_solution_can_use_is_accepted(kind):
    assert tornado_exercises.spiral.check(lambda n: kind(tornado_plain.spiral(n))).status == "pass"


@pytest.mark.parametrize(
    ("spell", "name", "copy"),
    [
        ("tornado", "solve", "[list(row) for row in grid]"),
        ("rain", "solve", "[list(row) for row in water]"),
        ("rain", "rain_and_copy", "[list(row) for row in water]"),
        ("rain", "form_clouds", "[list(row) for row in water]"),
    ],
)
def test_working_in_place_passes(spell, name, copy):
    in_place = edited(spell, name, copy, copy.split()[-1].rstrip("]"))
    assert exercise(spell, name).check(in_place).status == "pass"


@pytest.mark.parametrize(
    ("spell", "name", "old", "new", "argument"),
    [
        ("tornado", "turn_table", "table = [turn", "table[:] = [turn", "table"),
        ("rain", "wet_diagonals", "count = 0", "count = water[row][col] = 0", "water"),
        ("rain", "rain_and_copy", "return water\n", "return clouds.clear() or water\n", "clouds"),
    ],
)
def test_spoiling_what_is_still_needed_fails(spell, name, old, new, argument):
    result = exercise(spell, name).check(edited(spell, name, old, new))
    assert f"changed its argument `{argument}`" in repr(result)


def test_a_right_function_may_pprint_after_every_step(capsys):
    solve = edited("tornado", "solve", "grid[row][col] = 0", "grid[row][col] = 0; pprint(grid)")
    solve.__globals__["pprint"] = pprint
    assert tornado_exercises.solve.check(solve).status == "pass"
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True:\n  try: n += 1\n  except: pass",
        "while True:\n  try:\n   while True: pass\n  except: continue",
        "try:\n  while True: pass\n finally:\n  while True: pass",
        "while True: pprint(n)",
        "return itertools.count()",
    ],
)
def test_an_endless_loop_is_stopped_by_counting(body, monkeypatch):
    monkeypatch.setattr(attempts, "MOST_STEPS", 50_000)
    monkeypatch.setattr(attempts, "MOST_SECONDS", None)
    names = {"itertools": itertools, "pprint": pprint}
    exec(f"def spiral(n):\n {body}", names)
    for method in tornado_exercises.spiral.check, tornado_exercises.spiral.watch:
        assert "loop forever" in repr(method(names["spiral"]))


def forgetful(water, clouds):
    print("<i>here</i>")


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda water, clouds: water[9], "raised IndexError on line"),
        (lambda water: water, "raised TypeError"),
        (lambda water, clouds: water[0], "looks like this: [["),
        (lambda water, clouds: [[0.5] * 2] * 2, "looks like this: [["),
        (lambda water, clouds: [[0], [0, 0]], "looks like this: [["),
        (lambda water, clouds: watre, "Check its spelling"),  # noqa: F821
        (forgetful, "Is a return missing?"),
        (3, "Give the function itself"),
    ],
)
def test_other_slips_are_explained(function, words):
    for method in rain_exercises.rain_and_copy.check, rain_exercises.rain_and_copy.watch:
        result = method(function)
        assert result.status == "fail" and words in repr(result)
        assert "<i>" not in result._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(
    ("spell", "name"),
    [
        ("rain", "move_clouds"),
        ("rain", "rain_and_copy"),
        ("rain", "solve"),
        ("tornado", "spiral"),
        ("tornado", "turn_table"),
        ("tornado", "solve"),
    ],
)
def test_following_the_advice_on_a_missing_helper_ends_in_a_pass(spell, name):
    function = pasted(spell, name)
    names = len(function.__globals__)
    while "borrow ours" in repr(result := exercise(spell, name).check(function)):
        exec(repr(result).splitlines()[-1], function.__globals__)
    assert result.status == "pass" and len(function.__globals__) > names


@pytest.mark.parametrize(
    ("spell", "name", "change", "marked"),
    [
        ("tornado", "leg_lengths", lambda legs: legs[:-2], {(0, 3), (0, 4)}),
        ("tornado", "leg_lengths", lambda legs: [*legs, 3], {(0, 5)}),
        ("tornado", "spiral", lambda path: path[:-1], {(0, 0), (0, 1)}),
        ("tornado", "turn_table", lambda table: [], {(0, -1)}),
        ("tornado", "split", lambda amounts: amounts[:9], {(0, -1)}),
        ("tornado", "split", lambda amounts: [*amounts, 0], {(3, -2)}),
        ("rain", "move_clouds", lambda clouds: [], {(1, 0)}),
    ],
)
def test_missing_and_extra_entries_are_marked_on_the_right(
    spell, name, change, marked, monkeypatch
):
    each, drawn = exercise(spell, name), []
    monkeypatch.setattr(illustration, "Picture", lambda *boards, title: drawn.extend(boards))
    each.check(lambda *arguments: change(each.right(*arguments)))
    ours, yours = drawn
    assert ours.title.startswith("Right") and yours.title.startswith("Yours")
    assert set(yours.marks["differs"]) == marked
    assert all(row in yours.rows and col in yours.cols for row, col in marked)


@pytest.mark.parametrize(
    ("name", "function", "why"),
    [
        ("leg_lengths", lambda n: [1, 10**9], "step 4, which leaves the grid for (5, 1)"),
        ("spiral", lambda n: [*tornado_plain.spiral(n), (0, -1)], "step 25, which leaves"),
        ("spiral", lambda n: [(2, 2), (2, 1), (0, 0)], "step 2, which jumps from (2, 1) to (0, 0)"),
    ],
)
def test_a_path_that_goes_astray_is_watched_up_to_that_step(name, function, why):
    player = exercise("tornado", name).watch(function)
    assert why in player.remark and "never differ" not in repr(player)
    caption = player.frames[1].caption
    assert caption.index("right: Step 1") < caption.index("yours: Step 1")


@pytest.mark.parametrize("place", range(10))
def test_every_amount_of_the_readers_split_is_used(place):
    def split(sand):
        amounts = tornado_plain.split(sand)
        amounts[place] += 1
        return amounts

    rules = tornado_exercises.split.rules(split)
    step = tornado.run([[0, 0, 0], [100, 0, 0], [0, 0, 0]], rules)[1].step
    assert [landing.amount for landing in step.landings] == split(100)


def test_watch_says_when_its_run_does_not_meet_the_fault():
    def move_clouds(clouds, d, s, n):
        return [] if s == 50 else rain_plain.move_clouds(clouds, d, s, n)

    player = rain_exercises.move_clouds.watch(move_clouds)
    assert "check fails on move_clouds([(1, 1)], 1, 50, 3)" in player.remark
    assert "never differ" not in repr(player)
    assert "never differ" in rain_exercises.move_clouds.watch(rain_plain.move_clouds).remark


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: rain_exercises.direction.rules(None), "Give the function itself"),
        (lambda: check("rain", rain.solve, time_limit="x"), "number of seconds above 0, not 'x'"),
        (lambda: check("rain", rain.solve, cases=3), "the name of a folder"),
    ],
)
def test_wrong_arguments_get_one_sentence(call, words):
    with pytest.raises(InputError, match=words):
        call()


def test_only_the_readers_own_run_is_called_yours():
    lent = PLAIN["rain"]

    def solve(water, moves):
        clouds = lent.first_clouds(len(water))
        for d, s in moves:
            water = lent.rain_and_copy(water, lent.move_clouds(clouds, d, s, len(water)))
            water, clouds = lent.form_clouds(water, barred=[])
        return sum(map(sum, water))

    report = check("rain", solve)
    shown = report._repr_mimebundle_()["text/plain"].lower()
    assert report.first_wrong and "yours" in shown and "this mistake" not in shown

    with_no_source = edited("rain", "solve", "barred=rained", "barred=[]")
    shown = check("rain", with_no_source)._repr_mimebundle_()["text/plain"].lower()
    assert "this mistake" in shown and "yours" not in shown


def test_a_whole_solution_can_be_watched():
    whole = rain_exercises.solve
    assert "never differ" in whole.watch(whole.right).remark
    assert "first differ" in repr(whole.watch(edited("rain", "solve", ">= 2", "> 2")))
    assert "Is a return missing?" in repr(whole.watch(lambda water, moves: None))


def test_a_flood_of_prints_is_cut_short():
    def split(sand):
        while True:
            print(sand)

    assert len(repr(tornado_exercises.split.check(split)).splitlines()) < 25


def test_a_call_that_is_given_up_inside_our_own_code_blocks_no_later_run(monkeypatch):
    """In Python 3.11 all runs share one lock, which a sleeping thread would keep."""

    monkeypatch.setattr(attempts, "MOST_STEPS", 20_000)

    def states():
        return len(firestorm.run([[1, 1], [1, 1]], [0] * 100))

    def for_ever():
        while states():
            pass

    with pytest.raises(attempts.Endless):
        attempts.call_with_limit(for_ever, ())
    monkeypatch.undo()
    assert attempts.call_with_limit(states, ()) == 202


def test_a_watched_function_may_make_a_run_of_its_own():
    from shark.firestorm import exercises

    def melt(ice):
        return firestorm.run(ice, [0])[2].ice

    assert "never differ" in exercises.melt.watch(melt).remark


SPELLS = [tornado, rain, firestorm, fireball, blizzard, duplicate]
SWAPS = {
    "<": ["<=", "< -1 +"], "<=": ["<"], ">": [">="], ">=": [">", "=="], "==": ["!=", ">="],
    "!=": ["=="], "+": ["-"], "-": ["+"], "*": ["+"], "//": ["/"], "+=": ["="], "-=": ["="],
    "and": ["or"], "or": ["and"], "row": ["col"], "col": ["row"], "r": ["c"], "c": ["r"],
    "dr": ["dc"], "dc": ["dr"], "set": ["list"], "n": ["(n - 1)"], "len": ["-1 + len"],
}  # fmt: skip


def parts(spell):
    module = import_module(f"{spell.__name__}.exercises")
    return {name: getattr(module, name) for name in module.__all__ if name != "solve"}


def slips(function):
    """The function's source, with each one-token slip."""
    lines = inspect.getsource(function).splitlines(keepends=True)
    for token in tokenize.generate_tokens(iter(lines).__next__):
        (line, start), (_, end), word = token.start, token.end, token.string
        others = [int(word) + 1, int(word) - 1] if word.isdigit() else SWAPS.get(word, [])
        for other in others if line > 1 else []:
            changed = f"{lines[line - 1][:start]}{other}{lines[line - 1][end:]}"
            yield "".join([*lines[: line - 1], changed, *lines[line:]])


def with_slip(right, code):
    """The names of the plain solution, with one function written anew."""
    names = {}
    exec(f"{inspect.getsource(inspect.getmodule(right))}\n{code}", names)
    return names


def other_inputs(spell, count):
    for seed in range(100, 100 + count):
        case = {
            tornado: lambda k: [tornado.random_grid(3 + k % 5 * 2, k)],
            rain: lambda k: rain.random_input(2 + k % 7, 8, k, most=2 + k % 4),
            firestorm: lambda k: firestorm.random_input(2 + k % 3, 4, k, most=4),
            fireball: lambda k: fireball.random_input(4 + k % 3, 14, 8, k),
            blizzard: lambda k: blizzard.random_input(3 + k % 4 * 2, 8, k),
            duplicate: lambda k: duplicate.random_input(1 + k % 10, 8, k),
        }[spell](seed)
        yield built_in(tuple(case))


def false_ticks(spell, slips_each, inputs):
    cases = list(other_inputs(spell, inputs))
    answers = [spell.plain.solve(*deepcopy(case)) for case in cases]
    for name, each in parts(spell).items():
        every = list(slips(each.right))
        for code in Random(name).sample(every, min(slips_each, len(every))):
            try:
                names = with_slip(each.right, code)
            except SyntaxError:
                continue
            ticked = each.check(names[name]).status == "pass"
            if ticked and [names["solve"](*deepcopy(case)) for case in cases] != answers:
                yield code


@pytest.mark.parametrize("spell", SPELLS)
def test_no_slip_that_spoils_the_solution_gets_a_tick(spell, monkeypatch):
    monkeypatch.setattr("sharkkit.practice.exercise.illustrate", lambda *_: [])
    monkeypatch.setattr(attempts, "MOST_STEPS", 500_000)
    assert not list(false_ticks(spell, slips_each=25, inputs=10))


@pytest.mark.parametrize(
    ("spell", "name", "old", "new", "words"),
    [
        (fireball, "split", "alike = ", "alike = (crowd[0][4] + crowd[1][4]) % 2 == 0 #", "yours"),
        (blizzard, "shatter", "i < len(line)", "i < len(line) - 1", "yours"),
        (duplicate, "paths", "[(r, c)] + rest", "[[r, c]] + rest", "yours: [[[0, 1]], "),
        (duplicate, "swim", "return r, c, d", "return [r, c, d]", "unhashable type"),
        (duplicate, "best_path", "return best", "return set(best)", "✗"),
        (firestorm, "icy_neighbours", "append((r, c))", "append([r, c])", "same types"),
        (firestorm, "find_lumps", "append(lump)", "append(iter(lump))", "has no len()"),
        (rain, "move_clouds", "return [(", "return iter([(", "same types"),
        (rain, "direction", "steps[d - 1]", "tuple(map(float, steps[d - 1]))", "(0.0, -1.0)"),
        (tornado, "split", "// 100", "// 100.0", "same types"),
        (tornado, "spiral", "walk(n, leg_lengths(n))", "deque(walk(n, leg_lengths(n)))", "deque(["),
        (duplicate, "eat", "return left", "return dict.fromkeys(fish, 0) | left", ": 0"),
        (duplicate, "eat", "return left", "return path.clear() or left", "`path`"),
    ],
)  # fmt: skip
def test_a_tick_means_that_it_works_in_the_whole_solution(spell, name, old, new, words):
    each = parts(spell)[name]
    code = inspect.getsource(each.right).replace(old, new).replace("in clouds]", "in clouds])")
    result = each.check(with_slip(each.right, f"from collections import deque\n{code}")[name])
    assert result.status == "fail" and words in repr(result)


def test_a_function_with_no_rain_is_shown_no_rain():
    rain_exercise = rain_exercises.rain_and_copy
    player = rain_exercise.watch(lambda water, clouds: water)
    yours = [frame.caption.splitlines()[1] for frame in player.frames]
    assert not any("rained" in line for line in yours)
    assert "phase 4" in yours[2] and yours[2].split()[-1] == yours[0].split()[-1]
    assert "never differ" in rain_exercise.watch(rain_exercise.right).remark


def test_a_fault_that_no_board_shows_gets_one_board(monkeypatch):
    drawn = []
    monkeypatch.setattr(illustration, "Picture", lambda *boards, title: drawn.extend(boards))
    rain_exercises.wet_diagonals.check(lambda water, row, col: 4)
    assert [board.title for board in drawn] == ["Right: 0"]
