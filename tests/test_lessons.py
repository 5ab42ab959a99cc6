"""What the lessons say and show: their imports, their code, and the answers in their prose."""

import re
from importlib import import_module

import pytest
from helpers import LESSONS, ROOT, cells

from shark import SPELLS, rain, source, tornado

PLAIN = {spell: import_module(f"shark.{spell}.plain") for spell in SPELLS}
EXERCISES = {spell: import_module(f"shark.{spell}.exercises") for spell in SPELLS}
TAUGHT = {spell: [path for path in LESSONS if spell in path.stem.split("_")] for spell in SPELLS}
SPELL_LESSONS = [
    pytest.param(spell, path, id=path.stem) for spell in TAUGHT for path in TAUGHT[spell]
]


def text(path, kind):
    return "\n".join(cell.source for cell in cells(path) if cell.cell_type == kind)


def tagged(path, tag, kind):
    return [
        cell.source
        for cell in cells(path)
        if tag in cell.metadata.get("tags", []) and cell.cell_type == kind
    ]


def defined(code):
    return re.findall(r"^def (\w+)", code, re.M)


def exercises_of(path):
    """Each exercise's name, the constants that its cell gives, and its folded solution."""
    stubs, folds = tagged(path, "exercise", "code"), tagged(path, "solution", "markdown")
    assert stubs
    for stub, fold in zip(stubs, folds, strict=True):
        solution = re.search(r"```python\n(.*?)\n```", fold, re.S)[1]
        yield defined(stub)[0], stub.split("def ")[0], solution


@pytest.mark.parametrize("spell", PLAIN)
def test_the_lessons_show_every_plain_function(spell):
    code = "\n".join(text(path, "code") for path in TAUGHT[spell])
    shown = re.findall(r"plain\.(\w+)", " ".join(re.findall(r"source\(.*\)", code)))
    assert set(shown) == set(defined(source(PLAIN[spell].__file__).text))


@pytest.mark.parametrize(("spell", "path"), SPELL_LESSONS)
def test_a_folded_solution_is_the_plain_code_and_passes_in_its_lesson(spell, path):
    names = {"plain": PLAIN[spell]}
    exec("\n".join(tagged(path, "lent", "code")), names)
    for name, constants, solution in exercises_of(path):
        functions = [getattr(PLAIN[spell], each) for each in defined(solution)]
        assert solution == source(*functions).text
        exec(constants + solution, names)
        assert getattr(EXERCISES[spell], name).check(names[name]).status == "pass"


@pytest.mark.parametrize("spell", [spell for spell in SPELLS if len(TAUGHT[spell]) > 1])
def test_any_one_earlier_solution_can_be_pasted_below_the_lent_parts(spell):
    *earlier, last = TAUGHT[spell]
    (lent,) = tagged(last, "lent", "code")
    rest = [constants + solution for _, constants, solution in exercises_of(last)]
    for path in earlier:
        for name, _, solution in exercises_of(path):
            names = {"plain": PLAIN[spell]}
            exec(lent, names)
            assert set(defined(solution)) <= set(names)
            exec("\n".join([solution, *rest]), names)
            for exercise in name, "solve":
                assert getattr(EXERCISES[spell], exercise).check(names[exercise]).status == "pass"


@pytest.mark.parametrize(("spell", "path"), SPELL_LESSONS)
def test_no_output_lies_right_under_a_prediction(spell, path):
    lesson = cells(path)
    under = [below for cell, below in zip(lesson, lesson[1:]) if "**Predict.**" in cell.source]
    assert under and all(cell.cell_type == "markdown" for cell in under)


def test_the_worked_examples_end_in_the_real_answers():
    inputs = re.findall(r'read\("""(.*?)"""', text(LESSONS[0], "code"), re.S)
    stated = re.findall(r"he answer is (\d+)\.", text(LESSONS[0], "markdown"))
    assert list(map(int, stated)) == [tornado.solve_text(inputs[0]), rain.solve_text(inputs[1])]


def test_lesson_07_quotes_the_real_samsung_frames():
    quoted = r"end of \[.*?\]\((.*?)\):\n\n```\w+\n(.*?)```"
    frames = re.findall(quoted, text(LESSONS[7], "markdown"), re.S)
    assert len(frames) == 3
    for name, frame in frames:
        program = (ROOT / "notebooks" / name).read_text()
        assert " ".join(frame.split()) in " ".join(program.split())


def test_lesson_01_saves_the_feedback_on_a_wrong_attempt():
    shown = [
        output.data["text/plain"]
        for cell in cells(LESSONS[1])
        if "exercises." in cell.source and cell.cell_type == "code"
        for output in cell.outputs
    ]
    assert "✗" in shown[0] and "differ" in shown[1]
