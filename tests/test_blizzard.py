"""The blizzard: its rules, its reader, its checker, its exercises and its lesson's claims."""

import re
from random import Random

import numpy as np
import pytest
from helpers import ROOT, marking
from programs import exam_program, outputs_of

from shark import InputError, blizzard, check, mistake, show
from shark.blizzard import Rules, exercises, figures, plain
from sharkkit.commands.worksheets import questions
from sharkkit.practice.sheets import page
from sharkkit.spells.blizzard.marking import long_chain, random_case

MARKING = marking("blizzard")
EMPTY = [[0] * 3] * 3


def example(name):
    return blizzard.load(ROOT / f"data/blizzard/{name}.in")


def seeded_cases():
    random = Random(0)
    for seed in range(150):
        n = random.choice([3, 5, 7, 11])
        yield random_case(n, random.randint(1, 12), seed, random.randint(0, 2 * n * n))


def test_the_plain_solution_equals_the_rules():
    for case in seeded_cases():
        assert MARKING.is_legal(case)
        assert plain.solve(*case) == blizzard.solve(*case)


def test_the_spiral_has_the_numbers_of_its_closed_form():
    index = plain.index_table(49)
    assert sorted(sum(index, [])) == list(range(-1, 49**2 - 1))
    assert index[0][0] == 49**2 - 2
    for k in range(1, 25):
        left, down = index[24][24 - k], index[24 + k][24]
        right, up = index[24][24 + k], index[24 - k][24]
        assert [left, down, right, up] == [4 * k * k + c * k - 1 for c in (-3, -1, 1, 3)]


def test_what_each_phase_keeps():
    for grid, casts in seeded_cases():
        for state in blizzard.run(grid, casts)[1:]:
            old, new = state.before.line.tolist(), state.line.tolist()
            gained = state.score - state.before.score
            assert gained == (sum(old) - sum(new) if state.phase == "explode" else 0)
            if state.phase == "close_up":
                assert new == list(filter(None, old))
            elif state.phase == "transform":
                decoded = np.repeat(state.line[1::2], state.line[::2]).tolist()
                assert decoded == old[: len(decoded)]
                assert decoded == old or len(new) == state.n**2 - 1
                assert blizzard.solve(state.grid, []) == 0  # it is a legal input again


def test_a_run_names_its_states():
    run = blizzard.run(*example("tour"))
    assert [state.title for state in run[:4]] == [
        "Start", "Cast 1: shatter ↓ 2", "Cast 1: close up", "Cast 1: explode, wave 1",
    ]  # fmt: skip
    assert run[1].removed == [2, 13] and run.numbers_of_move(2) == range(7, 13)
    assert run[3].caption == "Cast 1, wave 1. Marbles that exploded: 8. Score: 20."


def test_the_long_chain_is_long():
    assert blizzard.run(*long_chain(49))[-1].wave > 50


def test_a_random_input_is_the_same_everywhere():
    assert (
        blizzard.write(*blizzard.random_input(3, 2, seed=1))
        == "3 2\n2 3 3\n3 0 1\n2 3 3\n1 1\n3 1\n"
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("3 1/0 0 0/1 0 0/0 2 0/1 1", "row 3, column 1 .* empty, but row 3, column 2.* no gap"),
        ("3 1/2 0 0/0 0 0/0 0 0/1 1", "row 2, column 1 .* empty, but row 1, column 1"),
        ("3 1/0 0 0/1 0 2/2 2 2/1 1", "row 3, column 1 .* 4 marbles of number 2"),
        ("3 1/3 3 3/1 0 3/2 1 3/1 1", "row 3, column 3 .* 5 marbles of number 3"),
        ("3 1/0 0 0/0 1 0/0 0 0/1 1", "row 2, column 2 .* the shark stands here"),
        ("3 1/0 0 0/4 0 0/0 0 0/1 1", "line 3: a marble must be from 0 to 3"),
        ("3 1/0 0 0/0 0 0/0 0 0/0 1", "line 5: the direction must be from 1 to 4"),
        ("3 1/0 0 0/0 0 0/0 0 0/1 2", "line 5: the distance must be from 1 to 1"),
        ("3 2/0 0 0/0 0 0/0 0 0/1 1", "ends before cast 2"),
        ("3 1/0 0 0/0 0 0/0 0 0/1 1/1 1", "line 6: the input should end"),
        ("4 1", "line 1: N must be odd"),
        ("157 1", "line 1: N must be from 3 to 155"),
        ("3 1001", "line 1: M must be from 0 to 1,000"),
        ("155 100", "line 1: N² × M must be from 0 to 2,401,000"),
    ],
)
def test_bad_text_is_refused(text, words):
    with pytest.raises(InputError, match=words):
        blizzard.read(text.replace("/", "\n"))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: blizzard.solve(blizzard.coil([1, 0, 1], 3), []), "no gap"),
        (lambda: blizzard.run(blizzard.coil([1] * 4, 3), []), "no run of four"),
        (lambda: blizzard.solve(EMPTY, [(1, 2)]), r"casts\[0\]\[1\]"),
        (lambda: blizzard.coil([1] * 9, 3), "from 0 to 8"),
        (lambda: blizzard.coil([4], 3), r"line\[0\]"),
        (lambda: blizzard.random_input(4, 1), "odd"),
        (lambda: figures.numbering(4), "odd"),
        (lambda: figures.aim(5, 3), "distance"),
        (lambda: figures.runs([1] * 49), "to draw every marble"),
        (lambda: figures.lines(EMPTY), "expected blizzard.run"),
        (lambda: figures.parting(*[blizzard.run(EMPTY, [])] * 2), "differ"),
    ],
)
def test_bad_arguments_are_refused(call, words):
    with pytest.raises(InputError, match=words):
        call()


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(close_up=lambda line: None), "the result of close_up must be a list"),
        (Rules(close_up=lambda: []), r"close_up must be a function of \(line\)"),
        (Rules(close_up=lambda line: [1, 1, 1, 1]), "never end"),
        (Rules(explode=lambda line, least: line), "explode must be a pair"),
        (Rules(explode=lambda line, least: (line, -1)), "the points cannot be negative"),
        (Rules(explode=lambda line, least: ([*line, 1], 0)), "never end"),
        (Rules(shatter=lambda line, index, d, s: (index, 0)), "the result of shatter"),
        (Rules(transform=lambda line, room: [1.5]), "whole number"),
        (Rules(least=0), "`least`"),
        ({"least": 3}, "blizzard.Rules"),
    ],
)
def test_a_bad_rule_is_named(rules, words):
    with pytest.raises(InputError, match=words):
        _ = blizzard.run(*example("tour"), rules).answer


def test_a_rule_may_work_in_place_and_return_a_list():
    def explode(line, least):
        line[:], points = plain.explode(line.tolist())
        return list(line), points

    run = blizzard.run(*example("tour"))
    assert run.first_difference(blizzard.run(*example("tour"), Rules(explode=explode))) is None


def test_a_state_is_drawn_as_a_spiral_and_as_a_list():
    words = repr(show(blizzard.run(*example("last-run")), 1))
    assert "  1 0 1\n  3 1\n  3 3 1\n  3 3 3 1 1 1 0 1\n" in words
    assert "shattered: (0, 1) (4, 4)" in words


def test_the_lessons_claims():
    assert plain.shatter([1] * 10, plain.index_table(5), 4, 2).count(0) == 1
    assert plain.explode([1, 2, 2, 2, 2, 1, 1, 1, 1, 3]) == ([1, *[0] * 8, 3], 12)
    assert plain.transform([1, 1, 1, 3, 3, 3], 8) == [3, 1, 3, 3]
    grid, casts = example("tour")
    runs = [blizzard.run(grid, casts[:1], Rules(least=least)) for least in (4, 3)]
    gone = [[len(state.removed) for state in run if state.phase == "explode"] for run in runs]
    assert gone == [[8, 4], [11]]


# fmt: off
UNNAMED = [
    ("pairs[:room]", "pairs[:room + 1]"), ("pairs[:room]", "pairs[:room - 1]"),
    ("pairs[:room]", "pairs[:room + 2]"), ("pairs[:room]", "pairs[:room - 2]"),
    ("if i < len(line)", "if i < len(line) - 1"), ("if i < len(line)", "if 0 < i < len(line)"),
    ("length >= 4", "length == 4"), ("length >= 4", "4 <= length <= 5"),
    ("while True:", "for _ in range(3):"), ("range(1, s + 1)", "range(1, s)"),
]
# fmt: on


def test_a_wave_with_the_wrong_points_is_told_them():
    report = repr(exercises.explode.check(lambda line: (plain.explode(line)[0], 7)))
    assert "right: ([], 0)\nyours: ([], 7)" in report


def test_the_lessons_counting_loop_is_named():
    report = check("blizzard", exam_program("blizzard", "    return runs", "    return runs[:-1]"))
    assert report.mistake == "last-run-never-explodes"
    assert MARKING.is_legal(MARKING.problem.read(report.input))


@pytest.mark.parametrize("edit", UNNAMED, ids=lambda edit: edit[1])
def test_a_small_case_catches_each_slip_that_has_no_name(edit):
    printed = outputs_of(exam_program("blizzard", *edit), MARKING)
    assert any(got not in MARKING.outputs(case) for case, got in printed)


@pytest.mark.parametrize("name", ["last-run-never-explodes", "overflow-kept", "empty-line-crashes"])
def test_a_mistake_shows_itself(name):
    assert re.search(rf"Mistake: {name}.*Input:.*checksum", repr(mistake(name)), re.S)


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("unroll", lambda grid: plain.unroll(grid)[: len(grid) ** 2 - 2]),
        ("shatter", lambda line, index, d, s: plain.shatter(line, index, d, 1)),
        ("close_up", lambda line: line[: line.index(0)] if 0 in line else line),
        ("find_runs", lambda line: plain.find_runs(line)[:-1]),
        ("explode", lambda line: (plain.close_up(plain.explode(line)[0]), plain.explode(line)[1])),
        ("transform", lambda line, room: plain.transform(line, 99)),
    ],
)
def test_an_exercise_tells_right_from_wrong(name, wrong):
    exercise = getattr(exercises, name)
    assert exercise.check(getattr(plain, name)).status == "pass"
    assert exercise.check(wrong).status == "fail"
    if name not in ("unroll", "find_runs"):
        right, case = exercise.rules(exercise.right), example("tour")
        assert blizzard.run(*case).first_difference(blizzard.run(*case, right)) is None
        assert any(
            run().first_difference(run(exercise.rules(wrong))) is not None
            for run in exercise.examples
        )


def test_a_worksheet_s_transform_always_overflows():
    assert all(int(questions("blizzard", seed)[1].answer) > 0 for seed in range(20))


def test_a_worksheet_s_blank_grids_keep_the_shark():
    grids = page("", questions("blizzard", 3), answered=False).axes
    assert ["shark" in [shape.get_label() for shape in ax.collections] for ax in grids] == [
        True
    ] * 4
