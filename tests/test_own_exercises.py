"""`exercise(right, calls)`, as a study group's leader uses it."""

import itertools
import math
import random
from collections import Counter, deque
from fractions import Fraction
from functools import partial

import numpy as np
import pytest

from shark import InputError
from sharkkit.practice import attempts, illustration
from sharkkit.practice.exercise import exercise

GRIDS = [[[1, 2]], [[1, 2], [3, 4]], [[1, 2, 3], [4, 5, 6]]]


def turn(grid):
    return [list(row) for row in zip(*grid[::-1])]


def clear_corner(grid):
    grid[0][0] = 0


def pop_last(items):
    return items.pop()


def endless(n):
    while True:
        n += 1


@pytest.fixture
def drawn(monkeypatch):
    boards = []
    monkeypatch.setattr(illustration, "Picture", lambda *pair, title: boards.extend(pair))
    return boards


# The right function, its calls, another right one, and a wrong one.
KINDS = {
    "int": (lambda n: 2 * n, range(3), lambda n: np.float64(n + n), lambda n: 2 * n + 0.5),
    "bool": (lambda n: n > 0, [0, 1, 2], lambda n: min(n, 1), lambda n: n),
    "str": (str.upper, ["a", "한 b"], lambda s: np.str_(s.upper()), lambda s: list(s.upper())),
    "float": (lambda n: n * 0.1, range(5), lambda n: n / 10, lambda n: n * 0.1001),
    "nan": (lambda n: [math.nan], [1], lambda n: np.array([np.nan]), lambda n: [0.0]),
    "int or float": (lambda n: n and 1 / n, [0, 2], lambda n: n / 4, lambda n: 0),
    "or None": (lambda n: (n, n) if n else None, [0, 1], lambda n: [n, n] if n else None, abs),
    "or -1": (lambda n: [n] if n else -1, [0, 1], lambda n: (n,) if n else -1, lambda n: [n]),
    "tuple": (divmod, [(7, 2)], lambda a, b: [a // b, a % b], lambda a, b: (a // b, a % b, 0)),
    "any length": (lambda n: (0,) * n, [0, 1, 2], lambda n: deque([0] * n), lambda n: ()),
    "set": (lambda n: {(n, 1), (0, 0)}, [1], lambda n: [[0, 0], [n, 1]], lambda n: [(0, 0)]),
    "set twice": (lambda n: {n}, [1], lambda n: frozenset([n]), lambda n: [n, n]),
    "sets": (lambda n: {frozenset([n])}, [1], lambda n: [{n}], lambda n: [[n, 2]]),
    "dict": (Counter, ["", "aab"], lambda s: {c: s.count(c) for c in s}, set),
    "dict of lists": (lambda n: {(n, 0): [n]}, [1], lambda n: {(n, 0): (n,)}, lambda n: {n: [n]}),
    "grid": (turn, GRIDS, lambda grid: np.rot90(grid, -1), np.rot90),
    "array": (np.transpose, GRIDS, lambda grid: zip(*grid), turn),
    "ragged": (
        lambda n: [[1], [1] * n],
        [0, 1, 2],
        lambda n: ((1,), (1,) * n),
        lambda n: [[1], []],
    ),
    "empty": (lambda n: [], [1], lambda n: (), lambda n: [0]),
    "generator": (lambda n: (i for i in range(n)), [0, 3], range, lambda n: range(1, n)),
    "object": (Fraction, [(1, 2)], lambda a, b: Fraction(a) / b, lambda a, b: Fraction(b, a)),
    "changes and returns": (pop_last, [[1], [1, 2]], lambda items: items[-1], min),
    "in place": (clear_corner, GRIDS, lambda g: g[0].__setitem__(0, 0), lambda g: None),
    "in place, an array": (clear_corner, [np.ones((2, 2))], clear_corner, lambda g: g.fill(0)),
    "bare cell": (lambda at: at[::-1], [(0, 1), (2, 3)], reversed, list),
    "no arguments": (lambda: 1, [()], lambda: 1.0, lambda: 2),
    "no signature": (max, [(1, 2), ([3, 1],)], max, min),
    "partial": (partial(pow, 2), [0, 3], lambda n: 1 << n, lambda n: 2 * n),
}


@pytest.mark.parametrize("kind", KINDS)
def test_any_kind_of_result_is_judged(kind, drawn):
    right, calls, also_right, wrong = KINDS[kind]
    before = repr(calls)
    made = exercise(right, calls)
    statuses = [made.check(each).status for each in (right, also_right, wrong, right)]
    assert statuses == ["pass", "pass", "fail", "pass"]
    assert repr(calls) == before
    for junk in (
        None,
        "?",
        99,
        [[9], [9, 9]],
        {9: 9},
        {9},
        [[object()]],
        (9, 9),
        np.eye(3),
        10**5000,
    ):
        assert made.check(lambda *_, junk=junk: junk).status == "fail"


def test_a_result_of_another_form_is_shown_with_the_right_one_and_the_leaders_words():
    shown = repr(exercise(lambda n: [(n, n)], [0, 1], wants="Give cells.").check(lambda n: "?"))
    assert shown == "✗ f(0) gave '?'.\nGive cells.\nA right result looks like this: [(0, 0)]"


def test_a_big_grid_is_drawn_where_it_differs(drawn):
    def slip(n):
        return [[int((row, col) == (30, 20)) for col in range(n)] for row in range(n)], n

    exercise(lambda n: ([[0] * n] * n, n), [40]).check(slip)
    assert [board.title for board in drawn] == ["Right", "Yours"]
    assert drawn[1].marks["differs"] == {(30, 20)} and drawn[1].shows((30, 20))


def test_a_grid_of_another_size_is_drawn_too():
    result = exercise(turn, GRIDS).check(lambda grid: grid)
    assert "Yours has size 1×2, but should have 2×1." in repr(result)
    assert "<img" in result._repr_mimebundle_()["text/html"]


def test_rows_of_letters_are_drawn(drawn):
    exercise(sorted, [["#.", "##"]]).check(list)
    assert drawn[1].marks["differs"] == {(0, 1), (1, 1)}


def test_only_an_exercise_with_a_plug_can_be_watched():
    with pytest.raises(InputError, match="has no run"):
        exercise(turn, GRIDS).watch(turn)


def test_a_leaders_drawing_may_be_a_plain_grid(drawn):
    def draw(col, n):
        row = ["."] * n
        row[col] = "*"
        return [row]

    middle = exercise(lambda n: n // 2, [3], draw=draw)
    assert middle.check(lambda n: 99).status == "fail" and not drawn
    middle.check(lambda n: 0)
    assert drawn[1].marks["differs"] == {(0, 0), (0, 1)}


def test_order_matters_unless_the_results_are_sorted():
    for options, status in ({}, "fail"), ({"sort": sorted}, "pass"):
        assert exercise(list, [[2, 3, 1]], **options).check(reversed).status == status


def test_calls_from_a_generator_are_copied_as_they_come():
    def growing():
        items = []
        for item in range(3):
            items.append(item)
            yield items

    assert exercise(len, growing()).check(lambda items: 3).status == "fail"


def test_a_call_too_long_for_the_right_function_is_not_blamed_on_the_reader(monkeypatch):
    monkeypatch.setattr(attempts, "MOST_STEPS", 1000)
    total = exercise(lambda n: sum(i for i in range(n)), [3, 5000])
    assert "the right function is stopped too" in repr(total.check(total.right))
    assert "endless(3) seems to loop forever" in repr(total.check(endless))


@pytest.mark.parametrize(
    ("right", "calls", "options", "words"),
    [
        (3, [1], {}, "the right function itself"),
        (abs, [], {}, "at least one call"),
        (abs, 3, {}, r"such as \[3\]"),
        (len, "abc", {}, r"such as \['abc'\]"),
        (abs, itertools.count(), {}, "at most 10,000 calls"),
        (divmod, [[7, 2]], {}, r"\[7, 2\] does not fit divmod"),
        (pop_last, [[1], []], {}, r": pop_last\(\[\]\) raised IndexError"),
        (sum, [(n for n in [1])], {}, "cannot be copied"),
        (print, [1], {}, "nothing to check"),
        (lambda n: random.random(), [1], {}, "called twice"),
        (lambda n: object(), [1], {}, "not equal"),
        (turn, GRIDS, {"keeps": "gird"}, "no argument named 'gird'"),
        (turn, GRIDS, {"sort": True}, "sort.*not callable"),
        (abs, [1], {"sort": sorted}, r"sort\(1\) raised TypeError"),
        (abs, [1], {"draw": lambda: 1}, r"draw\(1, 1\) raised TypeError"),
        (abs, [1], {"draw": lambda result, n: result}, "must be rows of cells"),
        (turn, GRIDS, {"plug": print}, "both or neither"),
        (turn, GRIDS, {"plug": 3, "examples": [print]}, "plug is a function"),
    ],
)
def test_a_leaders_slip_is_named_at_once(right, calls, options, words):
    with pytest.raises(InputError, match=words):
        exercise(right, calls, **options)
