"""The fireball: its rules, its input, its exercises, and the checker's verdicts."""

from collections import Counter

import numpy as np
import pytest
from helpers import ROOT, marking, need
from programs import edited

from shark import InputError, check, compare, filmstrip, fireball, mistake, show
from shark.fireball import exercises, figures, plain

MARKING = marking("fireball")
SOLUTIONS = ROOT / "notebooks/solutions"
RANDOM = [
    fireball.random_input(2 + seed % 5, 1 + seed % (2 + seed % 5) ** 2, 5, seed, most)
    for seed in range(40)
    for most in (9, 1000)
]
TOUR = fireball.load(ROOT / "data/fireball/tour.in")


def test_plain_and_the_rules_agree_after_every_phase():
    rules = fireball.Rules(move=plain.move, collide=lambda balls, n: plain.collide(balls.tolist()))
    for case in RANDOM:
        assert fireball.run(*case).first_difference(fireball.run(*case, rules)) is None
        assert fireball.solve(*case) == plain.solve(*case)


def test_mass_never_grows_and_a_turn_leaves_one_or_four_on_a_cell():
    for case in RANDOM:
        states = fireball.run(*case)[::3]
        totals = [state.total for state in states]
        assert totals == sorted(totals, reverse=True)
        for state in states:
            assert set(Counter(ball[:2] for ball in state.fireballs).values()) <= {1, 4}
            assert all(m > 0 and s > 0 for _, _, m, s, _ in state.fireballs)


def test_order_shifts_and_quarter_turns_do_not_change_the_answer():
    for n, balls, k in RANDOM:
        shifted = [(r % n + 1, c, m, s, d) for r, c, m, s, d in balls]
        turned = [(c, n + 1 - r, m, s, (d + 2) % 8) for r, c, m, s, d in balls]
        answers = {fireball.solve(n, each, k) for each in (balls, balls[::-1], shifted, turned)}
        assert len(answers) == 1


def test_a_run_counts_from_0_and_leaves_its_input_alone():
    given = np.array(TOUR[1])
    run = fireball.run(4, given, 3)
    assert run[0].fireballs[0] == (0, 2, 18, 2, 2)
    assert run[2].fireballs[2:] == [(3, 0, 2, 1, d) for d in (0, 2, 4, 6)]
    assert [state.phase for state in run[:4]] == ["start", "move", "collide", "vanish"]
    assert "vanished: 4" in run[-1].caption
    assert np.array_equal(given, TOUR[1])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4 1 1\n0 1 5 2 2", "line 2: the row must be from 1 to 4, not 0"),
        ("4 1 1\n1 1 5 2 8", "the direction must be from 0 to 7"),
        ("4 1 1\n1 1 0 2 2", "the mass must be from 1"),
        ("4 1 1\n1 1 5 2", "expected 5 numbers"),
        ("4 2 1\n1 1 5 2 2", "ends before fireball 2 of 2"),
        ("4 0 1\n1 1 5 2 2", "should end"),
        ("4 17 1", "M must be from 0 to 16"),
        ("151 0 1", "N must be from 2 to 150"),
        ("100 0 2501", "N² × K must be from 0 to 25,000,000"),
    ],
)
def test_bad_input_is_named(text, words):
    with pytest.raises(InputError, match=words):
        fireball.solve_text(text)


@pytest.mark.parametrize(
    "text", ["3 0 1", "4 0 1001", "4 1 1\n1 1 5 0 2", "4 2 1\n1 1 5 1 2\n1 1 5 1 4"]
)
def test_solve_takes_inputs_that_the_judge_does_not(text):
    assert fireball.solve_text(text) == plain.solve(*fireball.read(text))
    assert not MARKING.is_legal(fireball.read(text))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"move": lambda balls, n: None}, "the result of move must be a list"),
        ({"move": lambda balls, n: balls + (n, 0, 0, 0, 0)}, "the row must be from 0 to 3"),
        ({"collide": lambda balls, n: balls[:, :4]}, "expected 5 numbers"),
        ({"collide": lambda balls, n: np.tile(balls, (99, 1))}, "the number of fireballs"),
        ({"vanish": lambda balls, n: balls}, r"must be a function of \(balls\)"),
    ],
)
def test_a_replaced_rule_is_guarded(rules, words):
    with pytest.raises(InputError, match=words):
        _ = fireball.run(*TOUR, fireball.Rules(**rules)).answer


def test_a_rule_may_return_an_empty_list():
    assert fireball.run(*TOUR, fireball.Rules(vanish=lambda balls: [])).answer == 0


def test_pictures_keep_the_whole_grid_and_tell_directions_apart():
    assert "Turn 1: vanish" in repr(filmstrip(fireball.run(4, [], 1)))
    assert "part of a 50×50 grid" in repr(show(fireball.run(*fireball.random_input(50, 900, 2))))
    swapped = mistake("parity-swapped").run(*TOUR)
    assert "differs: (3, 0)" in repr(compare(fireball.run(*TOUR), swapped))


@pytest.mark.parametrize(
    "draw",
    [
        lambda: figures.flights(4, [(0, 0, 1, 1000, 0)]),
        lambda: figures.records(4, [(4, 4, 1, 1, 0)]),
        lambda: figures.merging(4, [(0, 0, 1, 1, 0), (0, 1, 1, 1, 0)]),
        lambda: figures.parities([0, 8]),
        lambda: figures.parities(),
    ],
)
def test_a_figure_refuses_what_it_cannot_draw(draw):
    with pytest.raises(InputError):
        draw()


@pytest.mark.parametrize(
    ("name", "attempt"),
    [
        ("move", lambda balls, n: [(*b[:3], b[3] % n, b[4]) for b in plain.move(balls, n)]),
        ("group", lambda balls: {ball[:2]: [ball] for ball in balls}),
        ("split", lambda crowd: [piece for piece in plain.split(crowd) if piece[2]]),
        ("collide", lambda balls: plain.collide(list(set(balls)))),
    ],
)
def test_an_exercise_passes_the_plain_function_and_fails_a_near_miss(name, attempt):
    exercise = getattr(exercises, name)
    assert exercise.check(getattr(plain, name)).status == "pass"
    assert exercise.check(attempt).status == "fail"


def test_no_case_has_more_moves_than_the_judges_random_largest():
    """A long convoy is legal, but would make programs that the judge accepts look slow."""

    def moves(case):
        return sum(len(state.balls) for state in fireball.run(*case)[1::3])

    *others, largest = MARKING.large_cases()
    assert max(map(moves, others)) < moves(largest) < 2500 * 1000 / 10


def test_a_crash_from_a_negative_remainder_is_named():
    need("java")
    old = "ball.r = Math.floorMod(ball.r + DR[ball.d] * ball.s, n);\n"
    old += "                ball.c = Math.floorMod(ball.c + DC[ball.d] * ball.s, n);"
    new = """ball.r = (ball.r + DR[ball.d] * ball.s + n) % n;
             ball.c = (ball.c + DC[ball.d] * ball.s + n) % n;
             (new int[n][n])[ball.r][ball.c]++;"""
    java = (SOLUTIONS / "Fireball.java").read_text("utf-8")
    report = check("fireball", edited(java, old, new))
    assert (report.verdict, report.mistake) == ("crash", "negative-remainder")
