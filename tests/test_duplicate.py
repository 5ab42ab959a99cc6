"""The duplicate: its rules, its reader, its mistakes and its programs."""

from itertools import pairwise, product
from random import Random

import numpy as np
import pytest
from helpers import ROOT, marking
from programs import exam_program

from shark import InputError, check, compare, duplicate, mistake, show
from shark.duplicate import Rules, exercises, figures, plain

TOUR = duplicate.load(ROOT / "data/duplicate/tour.in")
CASES = [duplicate.random_input(1 + seed % 10, 12, seed, most=300) for seed in range(60)]
NO_SMELL = [[0] * 4] * 4


def one_fish_at_a_time(first_fish, rounds, shark):
    """The statement, with none of our ideas: a list of fish, dated smells and sorted paths."""
    ring = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
    steps = {1: (-1, 0), 2: (0, -1), 3: (1, 0), 4: (0, 1)}
    grid = set(product(range(1, 5), repeat=2))
    fish, made = [((r, c), d - 1) for r, c, d in first_fish], {}
    for now in range(rounds):
        free, moved = grid - {shark} - made.keys(), []
        for (r, c), d in fish:
            ways = [(d - turn) % 8 for turn in range(8)]
            tries = [((r + ring[k][0], c + ring[k][1]), k) for k in ways]
            moved.append(next((each for each in tries if each[0] in free), ((r, c), d)))
        options = []
        for word in product(steps, repeat=3):
            path = [tuple(at) for at in np.cumsum([shark, *map(steps.get, word)], 0).tolist()][1:]
            if set(path) <= grid:
                options.append((-sum(cell in path for cell, _ in moved), word, path))
        path = min(options)[2]
        shark = path[-1]
        made |= {cell: now for cell, _ in moved if cell in path}
        made = {cell: when for cell, when in made.items() if when != now - 2}
        fish += [each for each in moved if each[0] not in path]
    return len(fish)


def test_plain_and_the_rules_follow_the_statement():
    for case in CASES:
        assert duplicate.solve(*case) == plain.solve(*case) == one_fish_at_a_time(*case)


def test_what_holds_in_every_round():
    for case in CASES[:20]:
        states = list(duplicate.run(*case))
        for start, _, swum, eaten, faded, end in zip(*(states[i::5] for i in range(6))):
            assert swum.total == start.total and swum.copies == faded.copies == start.fish
            assert end.total == eaten.total + start.total
            walk = [start.shark, *eaten.path]
            assert [abs(r - y) + abs(c - x) for (r, c), (y, x) in pairwise(walk)] == [1, 1, 1]
            assert not any(key[:2] in eaten.path for key in eaten.fish)


def test_the_order_of_the_fish_does_not_matter():
    for fish, rounds, shark in CASES[:20]:
        shuffled = Random(0).sample(fish, len(fish))
        run, other = duplicate.run(fish, rounds, shark), duplicate.run(shuffled, rounds, shark)
        assert run.first_difference(other) is None


def test_counts_beyond_64_bits_are_exact_and_can_be_drawn():
    case = duplicate.random_input(100, 0, seed=1)[0], 1000, (1, 1)
    run = duplicate.run(*case)
    last = run[-1]
    assert run.answer == plain.solve(*case) == last.amounts.sum() > 2**500
    assert "e+" in repr(show(last)) and len(last.caption) < 100


def test_arrays_do_not_bring_their_overflow_with_them():
    fish, _, shark = TOUR
    answer = duplicate.solve(np.array(fish, np.int8), np.int8(100), np.array(shark))
    assert answer == plain.solve(fish, 100, shark) > 2**64


def test_no_fish_and_no_rounds():
    assert duplicate.solve_text("0 3\n1 1") == 0
    assert duplicate.solve_text("1 0\n1 1 1\n1 1") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 1\n0 1 1\n1 1", "line 2: the row must be from 1 to 4"),
        ("1 1\n1 1 0\n1 1", "line 2: the direction must be from 1 to 8"),
        ("1 1\n1 1 1\n1 5", "line 3: the column must be from 1 to 4"),
        ("1 1\n1 1 1", "ends before the shark's cell"),
        ("2 1\n1 1 1\n1 1", "line 3: expected 3 numbers"),
        ("1 1\n1 1\n1 1", "line 2: expected 3 numbers"),
        ("2 1\n1 1\n1 1 1\n2 2", "line 2: expected 3 numbers"),
        ("1 1\n1 1 1\n1 1\n2 2", "should end after the shark's cell"),
        ("1 1001\n1 1 1\n1 1", "S must be from 0 to 1,000"),
        ("101 1", "M must be from 0 to 100"),
        ("2 1\n3 1\n1 3 5\n2 2 7", "line 2: .*CodeTree"),
        ("입력\n1 1\n\n3 1\n1 3 5", "line 4: .*CodeTree"),
    ],
)
def test_bad_text(text, message):
    with pytest.raises(InputError, match=message):
        duplicate.read(text)


def test_the_advice_on_codetree_directions_is_right():
    with pytest.raises(InputError) as error:
        duplicate.read("1 1\n3 1\n1 3 5")
    renumbered = str(error.value).split("become ")[1].split()
    assert "".join("←↖↑↗→↘↓↙"[int(d) - 1] for d in renumbered) == "↑↖←↙↓↘→↗"


@pytest.mark.parametrize(
    "case",
    [([(1, 1)], 1, (1, 1)), ([(1, 1, 1)], 1.5, (1, 1)), ([(1, 1, 1)], 1, (0, 0)), (None, 1, 1)],
)
def test_bad_arguments(case):
    with pytest.raises(InputError):
        duplicate.solve(*case)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("move_fish", lambda fish, shark, smell: list(fish)),
        ("move_fish", lambda fish, shark, smell: {(4, 0, 1): 1}),
        ("move_fish", lambda fish, shark, smell: {(0, 0, 0): 1}),
        ("move_fish", lambda fish, shark, smell: {(0, 0): 1}),
        ("best_path", lambda fish, shark: [(-1, 0)]),
        ("best_path", lambda fish: []),
        ("eat", lambda fish, smell, path: fish),
        ("fade", lambda smell: None),
        ("fade", lambda smell: [[timer - 1 for timer in row] for row in smell]),
        ("add_copies", lambda fish, copies: {(0, 0, 1): -1}),
        ("add_copies", lambda fish, copies: {(0, 0, 1): 10**400}),
    ],
)
def test_a_bad_rule_is_named(name, rule):
    with pytest.raises(InputError, match=name):
        list(duplicate.run(*TOUR, Rules(**{name: rule})))


def test_a_rule_may_change_its_arguments_and_keep_empty_counters():
    def add_in_place(fish, copies):
        for key in list(copies):
            fish[key] = fish.get(key, 0) + copies.pop(key)
        return {(0, 0, 1): 0} | fish

    changed = duplicate.run(*TOUR, Rules(add_copies=add_in_place))
    assert duplicate.run(*TOUR).first_difference(changed) is None


def test_an_input_is_legal_up_to_a_million_fish():
    fish, rounds, shark = duplicate.load(ROOT / "data/duplicate/million.in")
    with pytest.raises(InputError, match=f"1,000,000 fish.*turn {rounds + 1}"):
        marking("duplicate").problem.require_legal((fish, 100, shark))
    for case in ([], 1, shark), (fish, 0, shark), (fish * 2, 1, shark):
        assert not marking("duplicate").is_legal(case)


def test_our_cases_reach_the_limits():
    large = list(marking("duplicate").large_cases())
    assert max(rounds for _, rounds, _ in large) == 100
    assert duplicate.solve(*large[-1]) > 990_000


def test_a_walk_shows_the_old_smells_and_the_new():
    smell = [[0, 0, 0, 1], *NO_SMELL[1:]]
    drawing = repr(figures.walk({(1, 1, 1): 2}, (1, 2), [(1, 1)], smell))
    assert drawing.count("timer 1: (0, 3)") == 2 and drawing.count("timer 3: (1, 1)") == 1


@pytest.mark.parametrize("start", ["best, most = None, 0", "most = 0"])
def test_a_hungry_shark_that_crashes_is_named(start):
    report = check("duplicate", exam_program("duplicate", "best, most = [], -1", start))
    assert (report.verdict, report.mistake) == ("crash", "hungry-shark-stays")


def solution_with(old, new, name):
    """A function of plain.py, with a slip in it."""
    code = (ROOT / "shark/duplicate/plain.py").read_text("utf-8")
    assert code.count(old) == 1
    names = {}
    exec(code.replace(old, new), names)
    return names[name]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("swim", "range(8)", "range(7)"),
        ("swim", "smell[r][c] == 0", "smell[r][c] != 2"),
        ("swim", " and (r, c) != shark", ""),
        ("swim", "0 <= r < 4 and 0 <= c < 4 and (r", "r < 4 and c < 4 and (r"),
        ("move_fish", "moved[new] += count", "moved[new] = count"),
        ("move_fish", "moved[new] += count", "moved[new] += 1"),
        ("paths", "(0, -1), (1, 0)", "(1, 0), (0, -1)"),
        ("best_path", "[], -1", "[], 0"),
        ("best_path", "meal > most", "meal >= most"),
        ("best_path", "in set(path)", "in path"),
        ("best_path", "in set(path)", "in set(path) - {shark}"),
        ("best_path", "crowd[row][col] += count", "crowd[row][col] = count"),
        ("eat", "smell[row][col] = 3", "smell[row][col] = smell[row][col] or 3"),
        ("eat", "smell[row][col] = 3", "smell[row][col] += 3"),
    ],
)
def test_an_exercise_catches_a_slip(name, old, new):
    assert getattr(exercises, name).check(solution_with(old, new, name)).status == "fail"


def test_the_lesson_s_prediction():
    assert plain.best_path({}, (1, 1)) == [(0, 1), (0, 0), (1, 0)]


def test_the_figures_say_what_the_rules_do():
    tour = duplicate.run(*TOUR)
    ages = repr(figures.smell_age(tour, (1, 1)))
    assert "0 2 1 0 0\n  3 2 1 0 0\n  2 1 0 0 0" in ages and "blocked: (0, 1) (0, 2)\n" in ages
    assert "The shark takes ← ↑ ←\n" in repr(figures.all_paths(tour[2].fish, tour[2].shark))
    back = repr(figures.walk({(0, 1, 1): 2}, (0, 0), [(0, 1), (0, 0), (0, 1)]))
    assert "Step 1 eats 2" in back and "Step 3 eats 0" in back
    early = mistake("smell-fades-early").run(*TOUR)
    assert "differs: (0, 0) (1, 1)" in repr(compare(tour, early))


@pytest.mark.parametrize(
    "draw",
    [
        lambda: figures.tries((4, 0, 1), shark=(0, 0), smell=NO_SMELL),
        lambda: figures.tries([0, 0], shark=(0, 0), smell=NO_SMELL),
        lambda: figures.tries(shark=(0, 0), smell=NO_SMELL),
        lambda: figures.waiting(TOUR, 1),
        lambda: figures.all_paths(TOUR[0], (0, 0)),
        lambda: figures.walk({}, (0, 0), []),
        lambda: figures.smell_age(duplicate.run(*TOUR), (4, 4)),
        lambda: figures.smell_age(duplicate.run([], 0, (1, 1)), (0, 0)),
        lambda: figures.counters(duplicate.run(*TOUR)),
    ],
)
def test_a_figure_refuses_bad_input(draw):
    with pytest.raises(InputError):
        draw()
