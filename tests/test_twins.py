"""CodeTree's twins: each is judged in its own format, and a program for one is told so."""

import json

import pytest
from helpers import ROOT, shark
from programs import program

from shark import InputError, check

SOLUTIONS = ROOT / "notebooks/solutions"
OWN = {
    "pacman": "duplicate",
    "maze-tower-defense": "blizzard",
    "rotating-glacier": "firestorm",
    "tree-tycoon": "rain",
}


def right_for(twin):
    if twin == "tree-tycoon":
        return program("rain", "py", "y + dy[d - 1]", "y - dy[d - 1]")
    return (ROOT / f"tests/twins/{twin}.py").read_text("utf-8")


@pytest.mark.parametrize("twin", OWN)
def test_a_program_passes_its_own_problem_and_is_sent_there_from_the_other(twin):
    spell, theirs = OWN[twin], right_for(twin)
    passed = check(twin, theirs)
    assert passed.verdict == "pass" and ("unchecked" in passed.message) == (twin != "tree-tycoon")
    assert f'Use check("{twin}", ...)' in check(spell, theirs).message
    assert f'Use check("{spell}", ...)' in check(twin, SOLUTIONS / f"{spell}.py").message


def test_a_twin_with_the_same_rules_is_never_offered_as_the_cure():
    assert check("atom-collision", SOLUTIONS / "fireball.py").verdict == "pass"
    source = (SOLUTIONS / "fireball.py").read_text("utf-8").replace("mass // 5", "mass // 4")
    assert "atom-collision" not in check("fireball", source).message


@pytest.mark.parametrize(
    ("twin", "text", "answer"),
    [
        ("pacman", "1 1\n4 4\n1 1 3\n", "2\n"),
        ("maze-tower-defense", "3 1\n0 0 0\n1 0 0\n2 0 0\n2 1\n", "1\n"),  # the shot one scores
        ("rotating-glacier", "2 1\n5 5 0 0\n0 0 0 0\n0 0 0 5\n0 0 0 0\n2\n", "12\n2\n"),
    ],
)
def test_solve_takes_the_twins_format(twin, text, answer):
    assert shark("solve", twin, stdin=text.encode()) == (0, answer, "")


@pytest.mark.parametrize(
    ("twin", "text", "words"),
    [
        ("pacman", "1 26\n4 4\n1 1 3\n", "S must be from 1 to 25"),
        ("maze-tower-defense", "3 1\n0 0 0\n0 0 0\n0 0 0\n2 1\n", "at least one monster"),
        ("maze-tower-defense", "3 1\n0 0 0\n1 0 0\n0 0 0\n4 1\n", "from 0 to 3"),
    ],
)
def test_no_one_is_judged_past_a_twins_limits(twin, text, words):
    with pytest.raises(InputError, match=words):
        check(twin, right_for(twin), cases=text)


@pytest.mark.parametrize(
    ("twin", "old", "new"),
    [
        ("pacman", "(way + k) % 8", "(way - k) % 8"),
        ("maze-tower-defense", ">= 4", ">= 3"),
        ("rotating-glacier", "< 3", "< 4"),
        ("tree-tycoon", "a[r][c] > 0", "a[r][c] > 1"),
    ],
)
def test_a_slip_in_a_twin_gets_its_first_wrong_step(twin, old, new, tmp_path):
    assert old in right_for(twin)
    (tmp_path / "mine.py").write_text(right_for(twin).replace(old, new), "utf-8")
    report = json.loads(shark("check", twin, tmp_path / "mine.py", "--json")[1])
    assert report["verdict"] == "wrong" and report["first_wrong"]["cells"]
