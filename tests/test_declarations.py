"""A reader's own Problem: played, judged and handed out as a spell is."""

import json
from dataclasses import dataclass, replace
from functools import partial

import pytest
from helpers import shark

from shark import (
    Input,
    InputError,
    Int,
    Row,
    Rows,
    Table,
    check,
    compare,
    exercise,
    play,
    show,
    write_cases,
)  # fmt: skip

# A grid that is not square, changed in place, in a world that is a dict.
DECLARATION = """
from shark import Input, Int, Problem, Rows, Table

def shift(grid, row):
    grid[row] = grid[row][-1:] + grid[row][:-1]
    return grid

def phases(grid, orders, rules):
    world = {"grid": grid, "score": 0}
    yield 0, "start", world
    for turn, (row, gain) in enumerate(orders, 1):
        world["grid"] = rules.shift(world["grid"], row - 1)
        yield turn, "shift", world
        world["grid"][row - 1][0] += gain
        world["score"] += world["grid"][row - 1][0]
        yield turn, "gain", world

def random_case(random):
    h, w = random.randint(2, 4), random.randint(3, 6)
    grid = [[random.randint(1, 9) for _ in range(w)] for _ in range(h)]
    return grid, [(random.randint(1, h), random.randint(1, 3)) for _ in range(random.randint(1, 5))]

belts = Problem(
    name="belts",
    input=Input(
        [Int("H", 2, 4), Int("W", 3, 6), Int("K", 1, 5)],
        Table("grid", "H", "W", Int("a", 1, 9)),
        Rows("orders", "K", Int("r", 1, "H"), Int("g", 1, 3)),
    ),
    rules=[shift],
    phases=phases,
    answer=lambda world: [world["score"], world["grid"][0]],
    random_case=random_case,
)
"""
RIGHT = """
h, w, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
assert min(map(min, a)) >= 1
score = 0
for _ in range(k):
    r, g = map(int, input().split())
    a[r - 1] = [a[r - 1][c - 1] for c in range(w)]
    a[r - 1][0] += g
    score += a[r - 1][0]
print(score)
print(*a[0])
"""
LEFTWARD = RIGHT.replace("[c - 1]", "[(c + 1) % w]")
CASE = [[1, 2, 3], [4, 5, 6]], [(1, 2), (1, 1)]
exec(DECLARATION, NAMES := {})
BELTS = NAMES["belts"]


def test_it_is_read_written_solved_and_played():
    text = "2 3 2\n1 2 3\n4 5 6\n1 2\n1 1\n"
    assert BELTS.write(*CASE) == text and BELTS.read(f"입력\n{text}") == CASE
    assert BELTS.solve_text(text) == [8, [3, 5, 1]] and CASE[0][0] == [1, 2, 3]
    run = BELTS.run(*CASE)
    assert [state.grid[0] for state in run[:3]] == [[1, 2, 3], [3, 1, 2], [5, 1, 2]]
    assert run[2].caption == "Turn 1: gain. score: 5." and "changed: (0, 0)" in repr(show(run, 2))
    still = BELTS.run(*CASE, BELTS.Rules(shift=lambda grid, row: grid))
    assert run.first_difference(still) == 1 and "differs" in repr(compare(run, still))
    assert "Turn 2: gain" in repr(play(run))


def test_a_wrong_program_gets_its_turn_and_phase_on_a_legal_input():
    right, wrong = check(BELTS, RIGHT, LEFTWARD)
    assert (right.verdict, wrong.verdict) == ("pass", "wrong")
    state = BELTS.run(*BELTS.read(wrong.input))[wrong.first_wrong["state"]]
    assert (state.move, state.phase) == (1, "shift")
    assert "shark-player" in wrong._repr_mimebundle_()["text/html"]


def test_its_lines_and_its_limits_are_kept():
    assert "line breaks" in check(BELTS, RIGHT.replace("(score)", "(score, end=' ')")).message
    report = check(BELTS, RIGHT.replace("print(score)", "assert k < 5; print(score)"))
    assert report.input == "2 3 5\n" + "1 1 1\n" * 2 + "1 1\n" * 5
    with pytest.raises(InputError, match="line 2: a must be from 1 to 9, not 0"):
        check(BELTS, RIGHT, cases="2 3 1\n0 2 3\n4 5 6\n1 2\n")


def test_a_promise_keeps_inputs_from_everyone():
    ordered = replace(BELTS, promises={"the first cell is odd": lambda grid, _: grid[0][0] % 2})
    assert check(ordered, RIGHT.replace("score = 0", "score = 1 - a[0][0] % 2")).verdict == "pass"
    modest = replace(BELTS, always={"the score is small": lambda world: world["score"] < 20})
    assert check(modest, RIGHT.replace("(score)", "(score % 20)")).verdict == "pass"


def test_a_pass_says_which_limit_no_case_reached():
    short = replace(BELTS, promises={"few orders": lambda _, orders: len(orders) < 4})
    assert "No case has K above 3" in check(short, RIGHT).message


def test_a_file_serves_the_commands(tmp_path):
    for name, text in ("벨트.py", DECLARATION + "print('loaded')"), ("mine.py", LEFTWARD):
        (tmp_path / name).write_text(text, "cp949")
    status, printed, _ = shark("check", "벨트.py", ".", "--json", cwd=tmp_path)
    assert status == 1 and json.loads(printed)["file"] == "mine.py"
    assert (
        shark("solve", tmp_path / "벨트.py", stdin=BELTS.write(*CASE).encode())[1] == "8\n3 5 1\n"
    )
    status, _, said = shark("check", "mine.py", "벨트.py", cwd=tmp_path)
    assert status == 2 and "must declare one Problem" in said


def test_variants_cases_and_exercises(tmp_path):
    def leftward(grid, row):
        return [line[1:] + line[:1] if r == row else line for r, line in enumerate(grid)]

    rules = BELTS.Rules(shift=leftward)
    assert check(BELTS, LEFTWARD, rules=rules).verdict == "pass"
    write_cases(BELTS, tmp_path, rules=rules, count=5)
    reports = check("custom", LEFTWARD, RIGHT, cases=tmp_path)
    assert [report.verdict for report in reports] == ["pass", "wrong"]
    shift = exercise(
        NAMES["shift"],
        [(CASE[0], 0)],
        plug=lambda mine: BELTS.Rules(shift=mine),
        examples=[partial(BELTS.run, *CASE)],
    )
    assert "first differ" in repr(shift.watch(leftward))


def test_other_forms_of_input_and_of_world():
    @dataclass
    class World:
        total: int

    def phases(weights, pair, limit, column):
        yield 0, "start", World(sum(weights) + sum(pair) + limit + sum(column))

    layout = Input(
        [Int("N", 1, 3)],
        Row("weights", Int("w", -5, 5), count="N"),
        Row("pair", Int("x", 0, 1), Int("y", 0, "N")),
        [Int("limit", 0, lambda N: 2 * N)],
        Rows("column", "N", Int("z", 0, 9)),
    )
    problem = replace(BELTS, input=layout, rules=None, phases=phases, answer=lambda w: w.total)
    case = problem.read("2\n-1 3\n1 2\n4\n7\n8\n")
    assert case == ([-1, 3], (1, 2), 4, [7, 8]) and problem.solve(*case) == 24
    assert problem.write(*case) == "2\n-1 3\n1 2\n4\n7\n8\n"
    with pytest.raises(InputError, match="no grid"):
        show(problem.run(*case))


def test_two_lone_numbers_at_the_top_are_not_taken_for_test_cases():
    layout = Input([Int("N", 1, 9)], [Int("K", 1, 9)], Row("row", Int("a", 0, 9), count="N"))
    assert layout.read("3\n2\n7 8 9\n") == (2, [7, 8, 9])


def yielding(*phases):
    return lambda grid, orders, rules: iter(phases)


def endless(grid, orders, rules):
    while True:
        yield 0, "start", grid


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"input": [Int("N", 1, 2)]}, r"as Input\(\.\.\.\)"),
        ({"phases": lambda grid: 0}, r"phases must be a function of \(grid, orders, rules\)"),
        ({"phases": lambda *_: None}, "yields nothing"),
        ({"phases": yielding(("start", {}))}, r"must yield \(turn, phase, world\)"),
        ({"phases": yielding((1, "a", {}))}, "turn 0 first"),
        ({"phases": endless}, "Does its loop end"),
        ({"phases": lambda *_: [][0]}, r"phases raised IndexError.*line \d+: .*\[\]\[0\]"),
        ({"answer": lambda world: world.score}, "answer raised AttributeError"),
        ({"answer": lambda world: 0.5}, "whole numbers and text"),
        ({"answer": lambda world: None}, "not None"),
        ({"random_case": lambda: 0}, r"random_case must be a function of \(random\)"),
        ({"random_case": lambda random: CASE[0]}, r"random_case.*grid\[0\] must be a list"),
        ({"random_case": lambda random: ([[0] * 3] * 2, [(1, 1)])}, "a must be from 1 to 9"),
        ({"random_case": lambda random: CASE}, "only 1 different"),
        ({"promises": [len]}, "dict of functions"),
        ({"promises": {"never": lambda *_: False}}, "only 0 .*promises that never"),
        ({"promises": {"oops": lambda *_: 1 / 0}}, "promises raised ZeroDivisionError"),
        ({"rules": [lambda: 0]}, "list of functions"),
        ({"time_limit": {"c++": 1}}, "time_limit"),
    ],
)
def test_a_faulty_declaration_gets_a_sentence(changes, words):
    with pytest.raises(InputError, match=words):
        check(replace(BELTS, **changes), RIGHT)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Input(), "starts with a line of numbers"),
        (lambda: Input(Int("N", 1, 2)), "list of Ints"),
        (lambda: Input([Int("N", 1, 2), Int("N", 1, 2)]), "two things called N"),
        (lambda: Input([Int("N", 1, "M")]), "N uses M"),
        (lambda: Input([Int("N", 1, 2.5)]), "whole number, a name or a function"),
        (lambda: Input([Int("N", 1, 2)], Table("a", "N", "N", 9)), "needs the limits"),
        (lambda: Input([Int("N", 1, 2), Int("K", 1, 2)], order="K"), "N K"),
    ],
)
def test_a_faulty_input_gets_a_sentence(make, words):
    with pytest.raises(InputError, match=words):
        make()
