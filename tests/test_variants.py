"""Programs judged against changed rules, and a variant's cases as files."""

from dataclasses import fields, replace
from functools import partial
from importlib import import_module

import pytest
from helpers import ROOT, marking

from shark import SPELLS, InputError, check, rain, tornado, write_cases

THREE = rain.Rules(threshold=3)
STANDARD = "\n" + (ROOT / "notebooks/solutions/rain.py").read_text("utf-8")
ADAPTED = STANDARD.replace(">= 2", ">= 3").replace("-= 2", "-= 3")


def test_a_variant_passes_its_own_program_and_locates_the_standard_one():
    adapted, standard = check("rain", ADAPTED, STANDARD, rules=THREE)
    assert adapted.verdict == "pass" and "standard answers" not in adapted.message
    assert standard.expected == rain.run(*rain.read(standard.input), THREE).answer
    assert standard.first_wrong["state"] == 5
    assert "solves the standard rules" in standard.message
    assert "In the right run: Move 1, phase 5." in standard.message


def test_the_table_shows_who_solves_only_the_standard_rules():
    neither = STANDARD.replace(">= 2", ">= 5")
    _, *rows = repr(check("rain", STANDARD, neither, rules=THREE)).split("\n")
    assert ["solves the standard rules" in row for row in rows[:2]] == [True, False]


def test_no_mistake_of_the_true_rules_is_named_in_a_variant():
    more_than_two = STANDARD.replace(">= 2", "> 2")
    assert check("rain", more_than_two).mistake == "more-than-two"
    assert check("rain", more_than_two, rules=rain.Rules()).mistake == "more-than-two"
    report = check("rain", more_than_two, rules=THREE)
    assert (report.verdict, report.mistake) == ("wrong", None)
    assert "standard" not in report.message


def test_a_variants_failure_is_shrunk():
    rules = tornado.Rules(share=lambda sand, percent: sand * percent // 200)
    report = check("tornado", lambda grid: 0, rules=rules)
    assert (report.input.split().count("0"), report.expected) == (8, 1)


@pytest.mark.parametrize("spell", SPELLS)
def test_every_spell_is_judged_by_the_rules_that_it_is_given(spell):
    true, used = import_module(f"shark.{spell}").RULES, set()

    def noted(name, *arguments):
        used.add(name)
        return getattr(true, name)(*arguments)

    names = [each.name for each in fields(true) if callable(getattr(true, each.name))]
    judge = marking(spell, rules=replace(true, **{n: partial(noted, n) for n in names}))
    case = judge.small_cases()[-1]
    assert used and not judge.mistakes
    assert (
        judge.problem.solve(*case)
        == judge.problem.run(*case).answer
        == judge.standard.problem.solve(*case)
    )


def test_rules_that_change_no_answer_are_pointed_out():
    same = rain.Rules(rain_on=lambda water, clouds: clouds + water)
    assert "standard answers" in check("rain", STANDARD, rules=same).message


@pytest.mark.parametrize(
    ("rules", "words"),
    [(tornado.Rules(), r"rain\.Rules"), (rain.Rules(threshold="3"), "threshold must be a number")],
)
def test_bad_rules_are_refused(rules, words):
    with pytest.raises(InputError, match=words):
        check("rain", STANDARD, rules=rules)


def test_written_cases_serve_both_checks(tmp_path, capsys):
    folder = tmp_path / "새 폴더" / "three"
    write_cases("rain", folder, rules=THREE, count=4)
    assert "Wrote 4 cases" in capsys.readouterr().out and len(list(folder.iterdir())) == 8
    assert check("rain", ADAPTED, rules=THREE, cases=folder).verdict == "pass"
    reports = check("custom", ADAPTED, STANDARD, cases=folder)
    assert [report.verdict for report in reports] == ["pass", "wrong"]
    with pytest.raises(InputError, match="01.in says .*but the answer is"):
        check("rain", STANDARD, cases=folder)


def test_writing_cases_never_replaces_a_different_file(tmp_path):
    write_cases("rain", tmp_path, count=3)
    write_cases("rain", tmp_path, count=3)
    (tmp_path / "01.in").unlink()
    (tmp_path / "03.out").write_text("mine")
    with pytest.raises(InputError, match="03.out holds something else"):
        write_cases("rain", tmp_path, count=3)
    assert (tmp_path / "03.out").read_text() == "mine" and not (tmp_path / "01.in").exists()
