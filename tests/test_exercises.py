import itertools
import re

import numpy as np
import pytest
from helpers import LESSONS, cells

from shark import check, rain, tornado, worksheet
from shark.kit.worksheets import pages
from shark.rain import exercises as rain_exercises
from shark.tornado import exercises as tornado_exercises

EXERCISES = {"tornado": tornado_exercises, "rain": rain_exercises}


def tagged(path, tag, kind):
    return [
        c.source for c in cells(path) if tag in c.metadata.get("tags", []) and c.cell_type == kind
    ]


def worked_solutions(spell):
    """One program, from the lessons' own cells: each stub's constants, then its solution."""
    code = ""
    for path in (path for path in LESSONS if f"_{spell}_" in path.name):
        stubs, folds = tagged(path, "exercise", "code"), tagged(path, "solution", "markdown")
        assert len(stubs) == len(folds) >= 2 and tagged(path, "exercise", "markdown")
        for stub, fold in zip(stubs, folds):
            code += stub.split("def ")[0] + re.search(r"```python\n(.*?)```", fold, re.S)[1]
    return code


def define(spell, *edits):
    code, names = worked_solutions(spell), {}
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in code
        code = code.replace(old, new)
    exec(code, names)
    return names


@pytest.mark.parametrize(
    ("spell", "name"), [(s, n) for s in EXERCISES for n in EXERCISES[s].__all__]
)
def test_each_worked_solution_passes_and_runs_in_the_simulation(spell, name):
    exercise, function = getattr(EXERCISES[spell], name), define(spell)[name]
    assert exercise.check(function).status == "pass"
    stubs = {}
    for path in LESSONS:
        for stub in tagged(path, "exercise", "code") * (f"_{spell}_" in path.name):
            exec(stub.split("\nexercises.")[0], stubs)
    assert exercise.check(stubs[name]).status == "not tried"
    if name != "solve":
        assert (
            exercise.example().first_difference(exercise.example(exercise.rules(function))) is None
        )


@pytest.mark.parametrize("spell", EXERCISES)
def test_together_they_are_a_whole_solution_in_plain_python(spell):
    assert "import" not in worked_solutions(spell)
    assert check(spell, define(spell)["solve"], time_limit=20).verdict == "pass"


@pytest.mark.parametrize(
    ("spell", "parts", "lent"),
    [
        ("tornado", ["spiral", "turn_table"], tornado_exercises),
        ("rain", ["move_clouds", "rain_and_copy"], rain_exercises),
    ],
)
def test_the_lent_parts_serve_the_last_exercise(spell, parts, lent):
    names = define(spell)
    names |= {part: getattr(lent, part).right for part in parts}
    assert lent.solve.check(names["solve"]).status == "pass"


@pytest.mark.parametrize(
    ("spell", "name", "old", "new", "call"),
    [
        ("tornado", "leg_lengths", "min(leg // 2 + 1, n - 1)", "leg // 2 + 1", "leg_lengths(3)"),
        ("tornado", "spiral", "row + dr, col + dc\n", "row - dr, col + dc\n", "spiral(3)"),
        ("tornado", "turn_left", "-dc, dr", "dc, -dr", "turn_left((-1, 0))"),
        ("tornado", "turn_table", "range(heading)", "range(1)", "turn_table([(0, -1)], 0)"),
        ("tornado", "split", "sand - sum(shares)", "sand * 55 // 100", "split(1)"),
        (
            "tornado",
            "solve",
            "+= amount\n            else",
            "= amount\n            else",
            "solve([[",
        ),
        ("rain", "direction", "[d - 1]", "[d % 8]", "direction(1)"),
        (
            "rain",
            "move_clouds",
            "(col + dc * s) % n",
            "col + dc * s",
            "move_clouds([(0, 0)], 1, 1, 3)",
        ),
        ("rain", "wet_diagonals", "0 <= r < n", "r < n", "wet_diagonals([["),
        (
            "rain",
            "rain_and_copy",
            "+= 1\n    for row, col in clouds:",
            "+= 1",
            "rain_and_copy([[0, 0], [0, 0]]",
        ),
        ("rain", "form_clouds", ">= 2", "> 2", "form_clouds([["),
        (
            "rain",
            "solve",
            "    return sum(map",
            "        if not clouds: break\n    return sum(map",
            "solve([[0, 0], [0, 0]]",
        ),
    ],
)
def test_typical_wrong_answers_fail_with_a_picture(spell, name, old, new, call):
    exercise, function = getattr(EXERCISES[spell], name), define(spell, old, new)[name]
    result = exercise.check(function)
    assert result.status == "fail" and repr(result).startswith(f"✗ {call}")
    assert "<img" in result._repr_mimebundle_()["text/html"]
    if name in ("spiral", "split", "wet_diagonals"):
        assert "first differ" in repr(exercise.watch(function))


@pytest.mark.parametrize("kind", [list, tuple, np.array, iter])
def test_any_sequence_is_accepted(kind):
    assert (
        tornado_exercises.spiral.check(lambda n: kind(tornado_exercises.spiral.right(n))).status
        == "pass"
    )


def endless(water, clouds):
    while True:
        clouds = clouds[:]


def mutating(water, clouds):
    water[0][0] += 1
    return water


def forgetful(water, clouds):
    print("<i>here</i>")


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda water, clouds: water[9], "raised IndexError on line"),
        (lambda water: water, "raised TypeError"),
        (lambda water, clouds: water[0], "should give a new grid of the same size"),
        (lambda water, clouds: [[0.5] * 2] * 2, "should give"),
        (endless, "loop forever"),
        (lambda water, clouds: itertools.count(), "loop forever"),
        (mutating, "changed its argument"),
        (forgetful, "Is a return missing?"),
    ],
)
def test_other_slips_are_explained(function, words):
    for result in (
        rain_exercises.rain_and_copy.check(function),
        rain_exercises.rain_and_copy.watch(function),
    ):
        assert result.status == "fail" and words in repr(result)
        assert "<i>" not in result._repr_mimebundle_()["text/html"]


def test_worksheets_differ_by_seed_and_keep_the_answers_for_the_key():
    from shark.display.describe import describe

    one, again, other = ([describe(page) for page in pages(seed)] for seed in (1, 1, 2))
    assert one == again and all(
        a.split("\n", 1)[1] != b.split("\n", 1)[1] for a, b in zip(one, other)
    )
    assert ["Answer: ___" in page for page in one] == [True, True, False, False]
    # Solve the last question of each key page again, from what the question page prints.
    sand = [
        [int(word) for word in row.split()] for row in one[0].split("The sand\n")[1].split("\n")[:3]
    ]
    assert f"Answer: {tornado.run(sand)[1].lost} on step 1" in one[2]
    water = [
        [int(word) for word in row.split()]
        for row in one[1].split("The water and the clouds\n")[1].split("\n")[1:5]
    ]
    move = tuple(map(int, re.search(r"whole move with d = (\d) and s = (\d)", one[1]).groups()))
    assert f"Answer: {rain.solve(water, [move])}\n" in one[3]


def test_a_worksheet_that_was_written_on_is_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert worksheet(4) == worksheet(4) == "worksheet-4.pdf"
    assert (tmp_path / "worksheet-4.pdf").read_bytes().count(b"/Type /Page ") == 4
    (tmp_path / "worksheet-4.pdf").write_bytes(b"my answers")
    assert worksheet(4) == "worksheet-4-2.pdf"
    assert (tmp_path / "worksheet-4.pdf").read_bytes() == b"my answers"
