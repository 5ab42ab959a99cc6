"""The mock exam: its statement's pictures, its worked solution and its cases agree."""

import re

import pytest
from helpers import ROOT, cells

from shark import check

LESSON = cells(ROOT / "notebooks/15_mock_exam.ipynb")
SOLUTION = ROOT / "notebooks/solutions/whirlpool.py"
GENERATOR = ROOT / "notebooks/solutions/whirlpool_inputs.py"
CASES = ROOT / "data/whirlpool/hidden"
SOURCE = SOLUTION.read_text("utf-8")
FUNCTIONS = SOURCE.split("\n\nn, turns")[0]

# Slips in the worked solution. The hidden cases are made to show them, in this order.
SLIPS = {
    "nearest-first": ("(steps[r][c], -sea", "(abs(r - shark[0]) + abs(c - shark[1]), -sea"),
    "richest-next": ("-sea[r][c], -r", "sea[r][c], -r"),
    "lowest-row": ("-r, c))", "r, c))", "return -minus_row", "return minus_row"),
    "leftmost": ("-r, c))", "-r, -c))", "return -minus_row, col", "return -minus_row, -col"),
    "walled-off": (" and steps[r][c] != -1", ""),
    "step-order": ("(0, 1), (1, 0)", "(1, 0), (0, 1)"),
    "carried": ("new_shark = top + new_r, left + new_c", "pass"),
    "which-way": ("clockwise=points > 0", "clockwise=target is not None"),
    "fading": ("held - 1 if held > 0", "held - 1 if held > 1"),
    "set-free": ("range(turns):", "range(turns):\n    if not choose(sea, shark): break"),
    "the-largest": (),
    "many-steps": ("min(most, to_go", "min(n, most, to_go"),
    "long-way": (" and steps[r][c] != -1", " and 0 <= steps[r][c] <= 2 * len(sea)"),
}  # fmt: skip
SLIPPED = [name for name in SLIPS if SLIPS[name]]


def with_slip(name):
    text, edits = SOURCE, SLIPS[name]
    for old, new in zip(edits[::2], edits[1::2]):
        assert text.count(old) == 1
        text = text.replace(old, new)
    return text


def answer(program, text):
    lines, printed = iter(text.splitlines()), []
    exec(program, {"input": lambda: next(lines), "print": lambda *words: printed.extend(words)})
    return list(map(str, printed))


def test_the_worked_solution_passes_the_cases_and_a_slip_does_not():
    judge = {"cases": CASES, "reference": SOLUTION, "generator": GENERATOR}
    right, wrong = check("custom", SOLUTION, with_slip("step-order"), **judge)
    assert (right.verdict, wrong.verdict) == ("pass", "wrong")


@pytest.mark.parametrize("name", SLIPPED)
def test_each_case_shows_its_slip(name):
    number = list(SLIPS).index(name) + 1
    text, right = ((CASES / f"{number:02}.{end}").read_text() for end in ("in", "out"))
    assert answer(SOURCE, text) == right.split() != answer(with_slip(name), text)


@pytest.mark.parametrize("name", SLIPPED)
def test_the_declarations_own_cases_catch_each_slip(name):
    report = check(ROOT / "notebooks/problems/whirlpool.py", with_slip(name))
    assert report.verdict != "pass"


def test_the_lessons_functions_are_the_programs():
    code = [cell.source for cell in LESSON if cell.cell_type == "code"]
    functions = re.findall(r"^def .*?(?=\n\n\n|\Z)", FUNCTIONS.strip(), re.S | re.M)
    assert len(functions) == 5
    for function in functions:
        assert any(function in cell for cell in code)


def test_the_statements_samples_are_the_files():
    prose = "\n".join(cell.source for cell in LESSON if cell.cell_type == "markdown")
    for name in "sample-1", "sample-2":
        text, right = ((CASES / f"../samples/{name}.{end}").read_text() for end in ("in", "out"))
        assert f"```text\n{text}```\n\n```text\n{right}```" in prose
        assert answer(SOURCE, text) == right.split()


def test_the_statements_pictures_follow_the_rules():
    """Each is typed out, so that the statement gives away no code."""
    names, strips = {}, []
    exec(FUNCTIONS, names)
    for cell in LESSON:
        if "statement" in cell.metadata.get("tags", []):
            exec(cell.source, {"filmstrip": lambda grids, **_: strips.append([*grids.values()])})
    assert len(strips) == 3

    def read(rows):
        sea = [[int({"#": -1, " ": 0, "@": 0}.get(x, x)) for x in r] for r in rows]
        return sea, divmod("".join(rows).index("@"), len(rows))

    for start, *_, end in strips:
        assert names["turn"](*read(start), 2)[:2] == read(end)
