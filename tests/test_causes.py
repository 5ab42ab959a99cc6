"""The checker's words name the cause, and fit the place where they are read."""

import json

import pytest
from helpers import need, shark
from programs import program

from shark import InputError, check
from sharkkit.judge import checker
from sharkkit.judge.advice import how_it_ended
from sharkkit.judge.report import Report

RAIN = program("rain", "py")
PRINT = "print(sum(map(sum, a)))"
EIGHT = program("rain", "py", "range(1, 8, 2)", "range(8)")
THREAD = "import threading\nthreading.Thread(target=lambda: [][0]).start()\n"
SAMPLE = "input = iter(['2 1', '5 5', '5 5', '1 1']).__next__\n"


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (THREAD, "crash", "IndexError"),
        (RAIN + RAIN, "crash", "lines 24-25"),
        (SAMPLE + RAIN, "wrong", "whatever the input"),
        (program("tornado", "py"), "crash", 'Use check("tornado", ...)'),
        (RAIN.replace(PRINT, "print(sum(map(sum, a)) / 1)"), "wrong", "8.0, and the judge wants"),
        (RAIN.replace(PRINT, ""), "wrong", "the form that the judge wants"),
        (RAIN.replace(PRINT, "print('done')"), "wrong", "the form that the judge wants"),
        ("import sys\n" + RAIN.replace("a)))", "a)), file=sys.stderr)"), "wrong", "standard error"),
        (RAIN + "print('\n')", "unrunnable", "Without the r"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_the_cause_is_named(source, verdict, words):
    report = check("rain", source)
    assert report.verdict == verdict and words in report.message
    assert repr(report).startswith(f"your program (rain): {verdict}\n")


def test_a_total_that_is_never_added_to_is_not_blamed_on_the_input():
    need("cpp")
    report = check("tornado", program("tornado", "cpp", "else ans += part;", ""))
    assert report.verdict == "wrong" and "whatever the input" not in report.message


def test_a_shortcut_that_fails_only_on_a_nearly_empty_grid():
    gives_up = "        dry = 0 if sand else dry + 1\n        if dry > 100: print(ans); exit()\n"
    edits = "ans = 0", "ans = dry = 0", "        for r, c, p", gives_up + "        for r, c, p"
    assert check("tornado", program("tornado", "py", *edits)).verdict == "wrong"


@pytest.mark.parametrize("path", ["C:\new\rain.py", "C:\\Users\\me\tornado.py", "work\new.cpp"])
def test_a_windows_path_is_not_taken_for_a_program(path):
    with pytest.raises(InputError, match="Put r before the name"):
        check("rain", path)


@pytest.mark.parametrize("status", [0xC00000FD, 0xC00000FD - 2**32])
def test_windows_crash_codes_are_put_in_words(status):
    assert "stack overflow" in how_it_ended(status)


def test_an_option_is_spelled_for_both_places_and_a_notebook_gets_links():
    message = check("rain", "t = int(input())\nprint(f'#{t}', 0)\n").message
    assert "with --samsung" in message and "with samsung=True" in message
    page = check("rain", EIGHT)._repr_mimebundle_()["text/html"]
    assert '<a href="05_rain_turn.ipynb">' in page


@pytest.mark.parametrize("width", [20, 45, 79])
def test_no_grid_is_wider_than_the_screen(width):
    row = " ".join(["1000"] * 7)
    report = Report(
        "a", "rain", "wrong", "", input=f"7\n{row}\n", expected=1, states=[["step", row]] * 9
    )
    rows = [line for line in report.text(width).splitlines() if "1000" in line]
    assert all(len(line) <= width for line in rows)
    assert "".join(rows).count(row) == (10 if width >= len(row) else 0)
    for block in report._repr_mimebundle_()["text/html"].split("<pre"):
        assert row not in block or "white-space:pre;" in block


def test_a_folder_of_members_files(tmp_path):
    need("cpp")
    c = program("rain", "cpp", "<cstdio>", "<stdio.h>", "int next()", "int class; int next()")
    for name, source in {"a.c": c, "b.kt": "fun main() {}", "notes.md": "Hello"}.items():
        (tmp_path / name).write_text(source)
    in_c, in_kotlin = map(json.loads, shark("check", "rain", tmp_path, "--json")[1].splitlines())
    assert (in_c["verdict"], in_kotlin["verdict"]) == ("pass", "unrunnable")
    assert "not Kotlin" in in_kotlin["message"] and "shark solve" in in_kotlin["message"]


def test_an_interrupt_keeps_the_verdicts_so_far(monkeypatch):
    def examine(examiner, *_):
        if "second" in examiner.program.source:
            raise KeyboardInterrupt
        return Report("first", "rain", "pass", "")

    monkeypatch.setattr(checker, "examine", examine)
    reports = check("rain", "first\n", "second\n", "third\n")
    assert [report.file for report in reports] == ["first"] and "2 still to do" in repr(reports)
