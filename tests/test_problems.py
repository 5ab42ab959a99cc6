"""One contract, for the six spells, their twins and the declared problems."""

from functools import cache
from importlib import import_module
from itertools import combinations

import pytest
from helpers import ROOT, marking, need

from shark import SPELLS, check, compare, filmstrip, play, show, write_cases
from sharkkit.commands.cli import main
from sharkkit.core.inputs import as_lists
from sharkkit.judge.marking import random_cases
from sharkkit.judge.mistakes import replacing
from sharkkit.judge.shrinking import shrink
from sharkkit.spells import TWIN_NAMES

DECLARED = [
    pytest.param(str(ROOT / f"notebooks/problems/{name}.py"), id=name)
    for name in ("whirlpool", "harbour", "icebergs")
]
EVERY_PROBLEM = pytest.mark.parametrize("name", [*SPELLS, *TWIN_NAMES.values(), *DECLARED])
EVERY_SPELL = pytest.mark.parametrize("spell", SPELLS)
SAVED_INPUTS = [
    path
    for spell in SPELLS
    for folder in ("data", "tests/edges")
    for path in sorted(ROOT.glob(f"{folder}/{spell}/*.in"))
]
marking = cache(marking)


@cache
def all_cases(name):
    return [*marking(name).small_cases(), *marking(name).large_cases()]


@EVERY_PROBLEM
def test_every_case_is_legal_and_reads_back(name):
    judge = marking(name)
    assert len(judge.small_cases()) >= 50
    for case in all_cases(name):
        assert judge.is_legal(case)
        assert as_lists(judge.problem.read(judge.text(case))) == case


@pytest.mark.parametrize("name", [*SPELLS, *TWIN_NAMES.values()])
def test_every_size_is_tried(name):
    """Of the tornado's 249, only those up to 51 and the largest: the rest would take a minute."""
    layout = marking(name).problem.input
    first, number = next(iter(layout.ints.items()))
    tried = {layout.numbers(case)[first] for case in all_cases(name)}
    sizes = {*range(number.low, min(number.high, 51), 1 + number.odd), number.high}
    assert sizes <= tried


@EVERY_PROBLEM
def test_a_run_agrees_with_itself(name):
    problem = marking(name).problem
    for case in random_cases(problem, 4):
        run = problem.run(*case)
        states = list(run)
        assert [state.number for state in states] == list(range(len(run)))
        assert [s.caption for s in run.states([2, 0, -1])] == [
            states[k].caption for k in (2, 0, -1)
        ]
        assert run.answer == problem.solve(*case) == problem.solve_text(problem.write(*case))
        assert run.first_difference(problem.run(*case)) is None
        assert {states[number].move for number in run.numbers_of_move(1)} == {0, 1}


@EVERY_PROBLEM
def test_the_four_views_take_its_run(name):
    judge = marking(name)
    run = judge.problem.run(*judge.small_cases()[10])
    for view in show(run, 1), filmstrip(run, [1]), compare(run, run, 1):
        assert run[1].title in " ".join(repr(view).split())
    assert run[1].caption in repr(play(run, stop=1))


@EVERY_PROBLEM
def test_shrinking_ends_at_a_smallest_legal_input(name):
    judge, tried = marking(name), []

    def first_failing(cases):
        tried.append(next(iter(cases), None))
        return tried[-1]

    smallest = shrink(judge, judge.small_cases()[-1], first_failing)
    assert all(judge.is_legal(case) for case in filter(None, tried))
    layout = judge.problem.input
    assert layout.numbers(smallest) == {name: each.low for name, each in layout.ints.items()}


@EVERY_PROBLEM
def test_the_small_cases_tell_every_mistake_from_the_others_and_from_the_truth(name):
    """Two mistakes with the same answers could never be named."""
    judge = marking(name)
    forms = [(each.id, form) for each in judge.mistakes for form in each.forms]
    truth = [("", replacing())] * (name in SPELLS)  # within a twin's limits, a form may be right
    alike = [(a, b) for a, b in combinations(truth + forms, 2) if a[0] != b[0]]
    for case in reversed(judge.small_cases()):
        left = {form for pair in alike for _, form in pair}
        outputs = {form: form.output(judge.problem, case) for form in left}
        alike = [(a, b) for a, b in alike if outputs[a[1]] == outputs[b[1]]]
    assert [(a[0], b[0]) for a, b in alike] == []


@EVERY_PROBLEM
def test_its_written_cases_are_its_own_answers(name, tmp_path, capsys):
    write_cases(name, tmp_path, count=3)
    assert len(list(tmp_path.iterdir())) == 6
    capsys.readouterr()
    assert main(["solve", name, str(tmp_path / "02.in")]) == 0
    assert capsys.readouterr() == ((tmp_path / "02.out").read_text(), "")


@pytest.mark.parametrize("path", SAVED_INPUTS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_saved_input_is_legal_and_has_its_answer(path):
    judge, text = marking(path.parent.name), path.read_text("utf-8")
    case = as_lists(judge.problem.load(path))
    assert judge.is_legal(case) and judge.text(case).split() == text.split()
    assert judge.outputs(case)[0] == path.with_suffix(".out").read_text("utf-8")
    assert import_module(f"shark.{judge.name}.plain").solve(*case) == judge.problem.solve(*case)


@EVERY_SPELL
def test_the_plain_solution_agrees_with_the_rules(spell):
    problem, plain = marking(spell).problem, import_module(f"shark.{spell}.plain")
    for case in [*all_cases(spell)[:-2], *random_cases(problem, 30)]:
        assert plain.solve(*case) == problem.solve(*case)


@pytest.mark.parametrize("name", ["{spell}.py", "{Spell}.java", "{spell}.cpp"])
@EVERY_SPELL
def test_the_exam_room_program_passes(spell, name):
    need(name.split(".")[1])
    edges = ROOT / "tests/edges" / spell
    file = ROOT / "notebooks/solutions" / name.format(spell=spell, Spell=spell.title())
    report = check(spell, file, cases=edges if edges.is_dir() else None)
    assert report.verdict == "pass" and report.message.count("\n") == 0
    assert spell not in SPELLS[:2] or file.suffix != ".py" or "import" not in file.read_text()
