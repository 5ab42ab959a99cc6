"""What the lessons say and show: their imports, their code, and the answers in their prose."""

import ast
import re
from dataclasses import fields
from importlib import import_module
from itertools import takewhile

import pytest
from helpers import KOREAN_LESSONS, LESSONS, ROOT, as_python, cells

from shark import SPELLS, blizzard, duplicate, fireball, firestorm, rain, source, tornado
from sharkkit.spells import TWIN_NAMES

PLAIN = {spell: import_module(f"shark.{spell}.plain") for spell in SPELLS}
EXERCISES = {spell: import_module(f"shark.{spell}.exercises") for spell in SPELLS}
TAUGHT = {spell: [path for path in LESSONS if spell in path.stem.split("_")] for spell in SPELLS}
SPELL_LESSONS = [
    pytest.param(spell, path, id=path.stem) for spell in TAUGHT for path in TAUGHT[spell]
]
# The spells that are taught in one lesson each, with an input of the largest size.
LARGEST = {
    "firestorm": lambda: firestorm.write(*firestorm.random_input(6, 1000)),
    "fireball": lambda: fireball.write(*fireball.random_input(50, 2500, 1000)),
    "blizzard": lambda: blizzard.write(*blizzard.random_input(49, 100)),
    "duplicate": lambda: duplicate.write(*duplicate.random_input(10, 100)),
}
WHOLE_LESSONS = [
    pytest.param(spell, path, id=f"{path.parent.name}/{path.stem}")
    for spell in LARGEST
    for path in LESSONS + KOREAN_LESSONS
    if path.name == TAUGHT[spell][0].name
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
    for path in TAUGHT[spell]:
        shown += defined("\n".join(tagged(path, "solution", "markdown")))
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


def predictions(path):
    """Each Predict cell, and the cells after it."""
    lesson = cells(path)
    found = [(c, lesson[n + 1 :]) for n, c in enumerate(lesson) if "**Predict.**" in c.source]
    assert found
    return found


@pytest.mark.parametrize(("spell", "path"), SPELL_LESSONS)
def test_a_predictions_answer_is_folded_and_no_output_lies_right_under_it(spell, path):
    for cell, below in predictions(path):
        assert re.search(r"<details><summary>Reveal</summary>.+</details>$", cell.source, re.S)
        assert below[0].cell_type == "markdown"


@pytest.mark.parametrize("spell", LARGEST)
def test_a_prediction_ends_its_topic_so_no_later_output_can_answer_it(spell):
    for _, below in predictions(TAUGHT[spell][0]):
        same_topic = takewhile(lambda cell: not cell.source.startswith("##"), below)
        assert [cell.source for cell in same_topic] == []


@pytest.mark.parametrize("spell", LARGEST)
def test_the_exercises_are_spread_through_the_lesson_and_come_before_its_appendix(spell):
    section, sections = "", []
    for cell in cells(TAUGHT[spell][0]):
        if cell.source.startswith("## "):
            section = cell.source.splitlines()[0]
        if "solution" in cell.metadata.get("tags", []):
            sections.append(section)
        if re.search(r"^\| `\w+-[\w-]+`", cell.source, re.M):
            assert section.startswith("## Appendix")  # a table of mistakes' ids
    assert all(sections.count(each) <= 2 and "Appendix" not in each for each in sections)


def names_in(code, use):
    nodes = ast.walk(ast.parse(as_python(code)))
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


@pytest.mark.parametrize("spell", LARGEST)
def test_the_largest_paste_reaches_the_player_and_no_other_cell(spell, monkeypatch):
    (path,) = TAUGHT[spell]
    code = [cell.source for cell in cells(path) if cell.cell_type == "code"]
    (own,) = [each for each in code if each.startswith("my_input = ")]
    read_elsewhere = {name for each in code if each != own for name in names_in(each, ast.Load)}
    assert not names_in(own, ast.Store) & read_elsewhere

    monkeypatch.chdir(path.parent)
    before, _, after = own.split('"""')
    *steps, last_line = f'{before}"""\n{LARGEST[spell]()}"""{after}'.splitlines()
    names = {}
    exec("\n".join([code[0], *steps]), names)
    assert repr(eval(last_line, names)).startswith("A player of")


@pytest.mark.parametrize(("spell", "path"), WHOLE_LESSONS)
def test_a_lesson_checks_a_pasted_program_and_names_its_twin(spell, path):
    code = [cell.source for cell in cells(path) if cell.cell_type == "code"]
    paste = code[code.index(f'check("{spell}", mine)') - 1]
    assert paste.startswith("%%program mine\n")
    prose, twin = text(path, "markdown"), TWIN_NAMES[spell]
    assert f"/problems/{twin}/description)" in prose and f'`check("{twin}", mine)`' in prose
    assert not re.search("acmicpc|PyPy", prose)


@pytest.mark.parametrize(("spell", "path"), WHOLE_LESSONS)
def test_a_data_file_that_the_prose_names_is_found_from_the_lesson(spell, path):
    named = re.findall(r"[./]*data/[\w/-]+\.in", text(path, "markdown"))
    assert [name for name in named if not (path.parent / name).exists()] == []


@pytest.mark.parametrize("folder", ["notebooks", "notebooks/ko"])
def test_lesson_11_shows_the_search_of_its_exam_program(folder):
    program = (ROOT / folder / "solutions/firestorm.py").read_text("utf-8")
    search = re.search(r"def lump_size.*?\n\n\n", program, re.S)[0]
    assert "deque" in search and search in text(ROOT / folder / "11_firestorm.ipynb", "code")


def test_lesson_14_lists_the_rules_that_can_be_replaced():
    listed = re.search(r"give `Rules` (.*)", text(TAUGHT["duplicate"][0], "markdown"))[1]
    assert set(re.findall(r"`(\w+)`", listed)) == {each.name for each in fields(duplicate.Rules)}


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
