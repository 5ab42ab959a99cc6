"""The hints on a % of a negative number in Java and C++."""

from pathlib import Path

import pytest
from helpers import ROOT, need

from shark import check
from sharkkit.judge.remainders import may_be_negative, unguarded_line
from sharkkit.judge.run.languages import LANGUAGES, Program

SOLUTIONS = ROOT / "notebooks/solutions"
WRAP = "(a % n + n) % n"


def unbuilt(source, language="java"):
    return Program("a", language, [], Path("a"), source)


@pytest.mark.parametrize(
    "code",
    [
        "int e = (d - i) % 8;",
        "int e = d - i; x = DR[e % 8];",
        "d = --d % 8;",
        "d--; d %= 8;",
        "r = (r + DR[d] * s) % n; key = r * n + c;",
        "r = (r + s * DR[d] + n) % n;",
        "r += DR[d] * s; r %= n;",
    ],
)
def test_a_remainder_that_may_be_negative_is_found(code):
    program = unbuilt(f"// (a - b) % n\n{code}")
    assert may_be_negative(program) and unguarded_line(program) == 2
    assert unguarded_line(unbuilt(code, "python")) is None


@pytest.mark.parametrize(
    "code",
    [
        "int e = (d - i + 8) % 8;",
        "int e = d - i + 8; x = DR[e % 8];",
        "r = ((r + DR[d] * s) % n + n) % n;",
        "r = (r + DR[d] * s % n + n) % n;",
        "r = (r + DR[d] * s + 1000 * n) % n;",
        "s = in.nextInt() % n;\nr = (r + DR[d] * s + n) % n;",
        "s = Integer.parseInt(st.nextToken()) % n;\nr = (r + DR[d] * s + n) % n;",
        "s %= n;\nr = (r + DR[d] * s + n) % n;",
        "r = (r + DR[d] * s) % n;\nif (r < 0) r += n;",
        "r = (r + DR[d] * s) % n;\nr = (r + n) % n;",
    ],
)
def test_a_guarded_remainder_is_not_blamed(code):
    assert unguarded_line(unbuilt(code)) is None


def test_a_turn_forwards_explains_no_negative_index():
    assert not may_be_negative(unbuilt('d = (d + 1) % 4; printf("(a - b) %d", r - 1);'))


def test_no_right_program_is_blamed():
    for path in SOLUTIONS.glob("*.*"):
        assert unguarded_line(unbuilt(path.read_text("utf-8"), LANGUAGES[path.suffix])) is None


def test_a_crash_from_a_remainder_by_a_number():
    need("java")
    source = """class Main { public static void main(String[] args) {
        int[] steps = new int[8];
        for (int d = 0, i = 0; i < 8; i++) steps[(d - i) % 8]++;
    } }"""
    report = check("duplicate", source)
    assert report.verdict == "crash" and WRAP in report.message


def test_a_wrong_answer_from_a_negative_key_in_a_map():
    need("java")
    source = (SOLUTIONS / "Fireball.java").read_text("utf-8")
    report = check("fireball", source.replace("Math.floorMod", "").replace(".s, n)", ".s) % n"))
    assert report.verdict == "wrong" and WRAP in report.message
    assert "on line 30?\n    ball.r = (ball.r + DR[ball.d] * ball.s) % n;" in report.message
