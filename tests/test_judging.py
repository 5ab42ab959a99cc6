"""Answers of two numbers, a second right answer, and mistakes that crash."""

from dataclasses import replace

import pytest
from helpers import ROOT, marking, need

from shark import InputError, check, firestorm, mistake
from sharkkit.judge.checker import Checker
from sharkkit.judge.shrinking import shrink

TOTAL, LUMP = "print(sum(map(sum, ice)))", "print(max(sizes))"
NO_LONE_LUMP = LUMP, "print(max(sizes) if max(sizes) > 1 else 0)"
NO_ICE = "sizes = [0]", "sizes = []"


def edited(name, *edits):
    source = "\n" + (ROOT / "notebooks/solutions" / name).read_text("utf-8")
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in source
        source = source.replace(old, new)
    return source


def small_check(spell, solution, **options):
    judge = replace(marking(spell), large_cases=list)
    return Checker(judge, **options).report(solution)


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ((LUMP, "pass"), "the form that the judge wants"),
        ((TOTAL, "print(0 + max(sizes))", LUMP, TOTAL), "the form that the judge wants"),
        ((TOTAL, "print(sum(map(sum, ice)), end=' ')"), "Lines wanted: 2"),
        ((TOTAL, f"print('ice', ice); {TOTAL}"), "debug prints"),
        ((TOTAL, "print(sum(map(sum, ice)) / 1)"), "decimal point"),
    ],
)
def test_advice_on_the_form_fits_two_numbers(edits, words):
    report = small_check("firestorm", edited("firestorm.py", *edits))
    assert (report.verdict, report.mistake) == ("wrong", None) and words in report.message
    assert report.first_wrong is None
    assert report.expected == list(firestorm.solve_text(report.input))
    assert "Expected: {}\n          {}\n".format(*report.expected) in repr(report)


def test_a_function_gives_a_tuple_or_a_list():
    as_list = small_check("firestorm", lambda grid, levels: list(firestorm.solve(grid, levels)))
    assert as_list.verdict == "pass"
    assert small_check("firestorm", lambda grid, levels: (7, 7)).got == [7, 7]
    assert "the form" in small_check("firestorm", lambda grid, levels: 7).message


def test_samsung_format_has_both_numbers_on_the_line():
    edits = "def main():", "def main(t):", TOTAL, "print(f'#{t}', sum(map(sum, ice)), end=' ')"
    edits += "\nmain()", "\nfor t in range(int(input())): main(t + 1)"
    assert small_check("firestorm", edited("firestorm.py", *edits), samsung=True).verdict == "pass"


def test_a_second_right_answer_passes_and_hides_no_mistake():
    assert small_check("firestorm", edited("firestorm.py", *NO_LONE_LUMP)).verdict == "pass"
    in_place = edited("firestorm.py", *NO_LONE_LUMP, "[row[:] for row in ice]", "ice")
    assert small_check("firestorm", in_place).mistake == "melts-in-place"


def test_a_pair_may_hold_either_right_answer(tmp_path):
    (tmp_path / "lone.in").write_text("2 1\n5 0 0 0\n" + "0 0 0 0\n" * 3 + "0\n")
    for lump in 0, 1:
        (tmp_path / "lone.out").write_text(f"4\n{lump}\n")
        assert check("firestorm", "\npass", cases=tmp_path).verdict == "wrong"
    (tmp_path / "lone.out").write_text("4\n2\n")
    with pytest.raises(InputError, match=r"the answer is \[4, 1\]"):
        check("firestorm", "\npass", cases=tmp_path)


def test_a_crash_is_named_only_if_it_comes_on_just_the_mistakes_inputs():
    report = small_check("firestorm", edited("firestorm.py", *NO_ICE))
    assert (report.verdict, report.mistake, report.expected) == (
        "crash",
        "no-ice-unhandled",
        [0, 0],
    )
    assert "ValueError" in report.message
    for also in "1 / 0", "assert n != 8":
        source = edited("firestorm.py", *NO_ICE, LUMP, f"{LUMP}; {also}")
        assert small_check("firestorm", source).mistake is None
    assert "crashes" in repr(mistake("no-ice-unhandled"))


@pytest.mark.parametrize(
    ("name", "edits", "named"),
    [
        ("fireball.cpp", (") % n + n) % n", ") + n) % n"), "negative-remainder"),
        ("fireball.cpp", ("m, s, d});", "m, s % n, d});"), "speed-stored-mod-n"),
        ("firestorm.cpp", ("total, largest);", "total, total ? largest : -1);"), None),
    ],
)
def test_in_cpp_a_crash_may_be_silent_but_needs_proof(name, edits, named):
    need("cpp")
    report = small_check(name.split(".")[0], edited(name, *edits))
    assert report.verdict != "pass" and report.mistake == named


def test_an_id_that_two_spells_share():
    shown = (repr(mistake("negative-remainder", spell)) for spell in (None, "rain", "fireball"))
    default, rain, fireball = shown
    assert default == rain != fireball


def test_shrinking_keeps_to_legal_cases():
    judge = marking("rain")
    grid, anything_fails = [[0, 0], [0, 0]], lambda cases: next(iter(cases), None)
    assert shrink(judge, (grid, [(8, 40), (3, 7)]), anything_fails) == (grid, [(1, 1)])


def test_a_short_input_of_the_readers_gets_the_whole_time_limit():
    case = ([[0, 0, 0], [7, 0, 0], [0, 0, 0]],)
    with Checker(marking("tornado")).examiner("\npass") as examiner:
        text = examiner.problem.write(*case)
        assert examiner.seconds_for(text) == 1
        examiner.allow_full_time([case])
        assert examiner.seconds_for(text) == 5


def test_a_program_for_another_spell_is_recognised():
    assert "It solves firestorm" in check("rain", edited("firestorm.py")).message
