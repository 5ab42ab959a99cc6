"""The firestorm: its rules, its reader, its figures, and what the judge says of programs."""

from random import Random

import numpy as np
import pytest
from helpers import ROOT, marking
from programs import exam_program, outputs_of

from shark import InputError, check, compare, firestorm, mistake, play
from shark.firestorm import exercises, figures, plain, rules
from sharkkit.spells.twins import slide_quarters

ICE, LEVELS = firestorm.load(ROOT / "data/firestorm/one-cast.in")
NUMBERED = np.arange(1, 17).reshape(4, 4)


def random_inputs(count):
    random = Random(11)
    for seed in range(count):
        n, q, most = random.randint(1, 4), random.randint(0, 6), random.choice([1, 2, 5, 100])
        yield firestorm.random_input(n, q, seed, most)


def test_a_turn_worked_by_hand():
    assert rules.turn(NUMBERED, 1)[:2].tolist() == [[5, 1, 7, 3], [6, 2, 8, 4]]
    assert rules.turn(NUMBERED, 2)[0].tolist() == [13, 9, 5, 1]
    assert slide_quarters(NUMBERED, 2)[:2].tolist() == [[9, 10, 1, 2], [13, 14, 5, 6]]


def test_the_plain_solution_has_every_state_of_the_rules():
    for ice, levels in random_inputs(150):
        states, rows = iter(firestorm.run(ice, levels)[1:]), ice.tolist()
        for level in levels:
            rows = plain.turn(rows, level)
            assert next(states).ice.tolist() == rows
            rows = plain.melt(rows)
            assert next(states).ice.tolist() == rows
        assert plain.solve(ice.tolist(), levels) == firestorm.solve(ice, levels)
        assert firestorm.solve_text(firestorm.write(ice, levels)) == firestorm.solve(ice, levels)


def test_a_turn_keeps_the_ice_and_a_melt_takes_some():
    for ice, levels in random_inputs(100):
        for state in firestorm.run(ice, levels):
            before, now = state.before.ice, state.ice
            if state.phase == "turn":
                assert sorted(now.flat) == sorted(before.flat)
            elif state.phase == "melt":
                assert set((before - now).flat) <= {0, 1} and now.min() >= 0
                assert now.sum() < before.sum() or not before.any()


def test_waves_are_shortest_distances_and_lumps_are_what_they_reach():
    for seed in range(30):
        ice, _ = firestorm.random_input(3, 0, seed, most=2)
        icy = np.argwhere(ice)
        steps = np.abs(icy[:, None] - icy).sum(axis=2)
        distance = np.where(steps <= 1, steps, np.inf)
        for via in range(len(icy)):  # Floyd and Warshall's method
            distance = np.minimum(distance, distance[:, [via]] + distance[via])
        cells = list(map(tuple, icy.tolist()))
        waves = plain.flood(ice.tolist(), *cells[0])
        found = sorted((cell, number) for number, wave in enumerate(waves) for cell in wave)
        assert found == [(cell, far) for cell, far in zip(cells, distance[0]) if far < np.inf]
        lumps = {tuple(cell for cell, far in zip(cells, row) if far < np.inf) for row in distance}
        assert sorted(tuple(sorted(lump)) for lump in rules.find_lumps(ice)) == sorted(lumps)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "4 1\n" + "1 1 1 1\n" * 4 + "1",
            r"line 2: expected 16 numbers.*N=4, Q=1, that has 16 rows",
        ),
        ("64 1", "N must be from 1 to 8, not 64"),
        ("8 626", r"4\^N × Q must be from 0 to 40,960,000"),
        ("1 1\n1 1\n1 1\n2", "line 4: a level must be from 0 to 1, not 2"),
        ("1 2\n1 1\n1 1\n1", r"line 4: expected 2 numbers \(the levels\), found 1"),
        ("1 1\n1 1\n1 1", "the input ends before the levels"),
        ("1 1\n1 1\n1 1\n1\n1", "should end after the levels"),
        ("1 1\n1 -1\n1 1\n1", "cannot be negative"),
    ],
)
def test_the_reader_names_the_fault(text, message):
    with pytest.raises(InputError, match=message):
        firestorm.read(text)


@pytest.mark.parametrize(
    ("grid", "levels", "message"),
    [
        ([[1] * 3] * 3, [0], "one of 2, 4, 8"),
        ([], [], "one of 2, 4, 8"),
        (ICE, [0, 3], r"levels\[1\]: a level must be from 0 to 2"),
        (ICE, 1, "levels must be a list"),
        (ICE, [0] * 10_001, "Q must be from 0 to 10,000"),
    ],
)
def test_lists_are_held_to_the_same_limits(grid, levels, message):
    with pytest.raises(InputError, match=message):
        firestorm.solve(grid, levels)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("turn", lambda ice: ice),
        ("turn", lambda ice, level: ice[:2]),
        ("melt", lambda ice: None),
        ("melt", lambda ice: ice / 7),
        ("find_lumps", lambda ice: 3),
        ("find_lumps", lambda ice: [(0, 0)]),
        ("find_lumps", lambda ice: [[(0, 4)]]),
    ],
)
def test_a_bad_rule_is_named(name, rule):
    with pytest.raises(InputError, match=name):
        firestorm.run(ICE, LEVELS, firestorm.Rules(**{name: rule}))[-1]


def test_lumps_in_another_order_are_no_difference():
    backwards = firestorm.Rules(
        find_lumps=lambda ice: [x[::-1] for x in rules.find_lumps(ice)[::-1]]
    )
    run = firestorm.run(ICE, LEVELS)
    assert run.first_difference(firestorm.run(ICE, LEVELS, backwards)) is None
    assert run.first_difference(mistake("counts-all-icy-cells").run(ICE, LEVELS)) == 3


def test_a_big_grid_can_be_played_and_compared():
    case = firestorm.random_input(5, 1)
    run = firestorm.run(*case)
    assert "Cells that melted" in repr(play(run))
    assert "differs" in repr(compare(run, mistake("outside-is-ice").run(*case)))


@pytest.mark.parametrize(
    "draw",
    [
        lambda: figures.blocks(4, 1),
        lambda: figures.blocks(2, 3),
        lambda: figures.follow(4),
        lambda: figures.follow(4, row=4),
        lambda: figures.inside_block(2, 1, (4, 0)),
        lambda: figures.neighbours(ICE),
        lambda: figures.waves(ICE, (1, 3)),
        lambda: figures.waves(ICE, (0, 0), 99),
        lambda: figures.search(firestorm.random_input(4, 0)[0]),
    ],
)
def test_a_figure_refuses_what_it_cannot_draw(draw):
    with pytest.raises(InputError):
        draw()


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("turn_cell", lambda r, c, size: (c, size - r)),
        ("turn", lambda ice, level: [list(row) for row in zip(*ice[::-1])]),
        ("icy_neighbours", lambda ice, row, col: [(row - 1, col), (row + 1, col)]),
        ("melt", lambda ice: mistake("melts-in-place").run(ice, [0])[2].ice),
        ("flood", lambda ice, row, col: [sum(plain.flood(ice, row, col), [])]),
        ("find_lumps", lambda ice: plain.find_lumps(ice)[:1]),
    ],
)
def test_a_wrong_attempt_fails_with_a_picture(name, wrong):
    result = getattr(exercises, name).check(wrong)
    assert result.status == "fail" and "\nYours" in repr(result)


LONE_CELL_IS_0 = "print(max(sizes))", "print(0 if max(sizes) == 1 else max(sizes))"


def test_a_lone_cell_may_count_as_0_and_hides_no_mistake():
    judge = marking("firestorm")
    printed = outputs_of(exam_program("firestorm", *LONE_CELL_IS_0), judge)
    assert {judge.outputs(case).index(output) for case, output in printed} == {0, 1}
    in_place = "[row[:] for row in ice]", "ice[:]"
    report = check("firestorm", exam_program("firestorm", *LONE_CELL_IS_0, *in_place))
    assert report.mistake == "melts-in-place"
    assert len(report.expected) == len(report.got) == 2


def test_a_program_for_codetree_passes_under_its_rules():
    glacier = firestorm.Rules(turn=slide_quarters)
    program = (ROOT / "tests/twins/rotating-glacier.py").read_text("utf-8")
    judge = marking("firestorm", rules=glacier)
    assert all(output in judge.outputs(case) for case, output in outputs_of(program, judge))
    assert check("firestorm", exam_program("firestorm"), rules=glacier).verdict == "wrong"
