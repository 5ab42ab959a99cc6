"""The second mock exam: its statement, its worked solution and its declaration agree."""

import re
import runpy

import pytest
from helpers import ROOT, cells, marking

from shark import InputError, check

DECLARATION = ROOT / "notebooks/problems/icebergs.py"
ICEBERGS = runpy.run_path(str(DECLARATION))["icebergs"]
SOURCE = (ROOT / "notebooks/solutions/icebergs.py").read_text("utf-8")
SAMPLES = sorted(ROOT.glob("data/icebergs/samples/*.in"))
EDITIONS = pytest.mark.parametrize("folder", ["notebooks", "notebooks/ko"])

# Slips in the worked solution, each as its pairs of old and new text.
SLIPS = {
    "shark-stays-inside": ("steps[r][c] == -1:", "steps[r][c] == -1 and abs(c - col) < 2:"),
    "steps-in-the-orders-order": ("[LEFT, RIGHT, UP, DOWN]", "HEADINGS"),
    "right-before-left": ("[LEFT, RIGHT, UP, DOWN]", "[RIGHT, LEFT, UP, DOWN]"),
    "down-before-up": ("[LEFT, RIGHT, UP, DOWN]", "[LEFT, RIGHT, DOWN, UP]"),
    "height-for-width": ("col, height, width, amount =", "col, width, height, amount ="),
    "swims-under-ice": (" and ids[r][c] == 0 and", " and"),
    "avoids-warm-water": ("sea[r][c] != ROCK and", "sea[r][c] < 9 and sea[r][c] != ROCK and"),
    "already-there": ("if steps[r][c] != -1:", "if steps[r][c] > 0:"),
    "first-spot-wins": ("min(keys)[1:]", "min(keys, key=lambda key: key[0])[1:]"),
    "largest-row": ("min(keys)[1:]", "min(keys, key=lambda k: (k[0], -k[1], k[2]))[1:]"),
    "largest-column": ("min(keys)[1:]", "min(keys, key=lambda k: (k[0], k[1], -k[2]))[1:]"),
    "path-from-the-target": (
        "in route(shark, target):",
        "in [target, *route(target, shark)][-2::-1]:",
    ),
    "warms-the-cell-it-leaves": (
        "in route(shark, target):",
        "in [shark, *route(shark, target)][:-1]:",
    ),
    "warmth-is-a-flag": ("sea[r][c] += 1", "sea[r][c] = max(sea[r][c], 1)"),
    "warmth-stops-at-9": ("sea[r][c] += 1", "sea[r][c] = min(sea[r][c] + 1, 9)"),
    "no-swim-if-blocked": (
        "target is None:",
        "target is None or not chain(target, berg, HEADINGS[d]):",
    ),
    "stops-with-no-target": ("is None:\n        continue", "is None:\n        break"),
    "pushes-onto-the-shark": (" or (r, c) == shark", ""),
    "shark-where-it-was": (
        "    shark = target\n    moving = chain(shark, berg, HEADINGS[d])",
        "    moving = chain(shark, berg, HEADINGS[d])\n    shark = target",
    ),
    "only-the-first-meets-rocks": (
        "sea[r][c] == ROCK or",
        "sea[r][c] == ROCK and berg == first or",
    ),
    "chain-of-two": ("not in moving:", "not in moving and berg == first:"),
    "pushed-twice": ("ids[r][c] not in moving:", "ids[r][c] != berg and len(moving) < 99:"),
    "ring-is-blocked": ("(r, c) == shark:", "(r, c) == shark or ids[r][c] == first != berg:"),
    "moves-one-by-one": (
        "        paint(berg, 0)\n    for berg in moving:\n",
        "        paint(berg, 0)\n",
    ),
    "farthest-first": (
        "        paint(berg, 0)\n    for berg in moving:\n",
        "        paint(berg, 0)\n",
        "push(moving, HEADINGS",
        "push(moving[::-1], HEADINGS",
    ),
    "only-the-first-melts": ("    melt(moving)", "    melt(moving[:1])"),
    "blocked-one-melts": ("    melt(moving)", "    melt(moving or [berg])"),
    "all-melt": (
        "    melt(moving)",
        "    melt([i for i in range(count + 1) if ice[i] and moving])",
    ),
    "warmth-stays": ("            sea[r][c] = 0\n", ""),
    "warmth-is-left-over": ("sea[r][c] = 0", "sea[r][c] = min(sea[r][c], max(0, -ice[berg]))"),
    "lives-on-at-0": ("ice[berg] <= 0", "ice[berg] < 0"),
    "ice-below-0": ("            ice[berg] = 0\n", "", "ice[berg] == 0", "ice[berg] <= 0"),
    "dead-stays-on-the-grid": ("= 0\n            paint(berg, 0)", "= 0"),
    "dead-obeys": ("if ice[berg] == 0:", "if False:"),
}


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


def prose(folder):
    lesson = cells(ROOT / folder / "18_second_mock_exam.ipynb")
    return "\n".join(cell.source for cell in lesson if cell.cell_type == "markdown")


@pytest.fixture(scope="module")
def small_cases():
    """The judge's own, with their answers. Running them here is quicker than a whole check."""
    judge = marking(DECLARATION)
    return [(judge.text(case), judge.outputs(case)[0].split()) for case in judge.small_cases()]


def test_the_worked_solution_passes_on_cases_that_reach_every_limit():
    report = check(ICEBERGS, SOURCE)
    assert report.verdict == "pass" and "No case has" not in report.message


@pytest.mark.parametrize("name", SLIPS)
def test_a_small_case_catches_each_slip(name, small_cases):
    program = compile(with_slip(name), name, "exec")
    assert any(answer(program, text) != right for text, right in small_cases)


@pytest.mark.parametrize(
    ("name", "phase"), [("moves-one-by-one", "push"), ("warmth-stays", "melt")]
)
def test_a_wrong_answer_gets_its_phase_and_a_player(name, phase):
    report = check(ICEBERGS, with_slip(name))
    assert re.search(f"goes wrong (in|somewhere from) the phase “{phase}”", report.message)
    assert "shark-player" in report._repr_mimebundle_()["text/html"]


def test_the_slips_of_the_lessons_table_pass_both_samples():
    names = """
        already-there first-spot-wins right-before-left down-before-up warms-the-cell-it-leaves
        only-the-first-meets-rocks pushed-twice blocked-one-melts lives-on-at-0 warmth-stays
    """
    for name in names.split():
        for text in (path.read_text() for path in SAMPLES):
            assert answer(with_slip(name), text) == answer(SOURCE, text)


def test_an_input_with_the_shark_on_an_iceberg_blames_nobody():
    overlapping = SAMPLES[0].read_text().replace("\n1 5\n", "\n2 2\n")
    with pytest.raises(InputError, match="do not overlap"):
        check(ICEBERGS, SOURCE, cases=overlapping)


@EDITIONS
def test_the_statements_samples_are_the_files(folder):
    blocks = re.findall(r"```text\n(.*?)```", prose(folder), re.S)
    texts = [path.with_suffix(end).read_text() for path in SAMPLES for end in (".in", ".out")]
    assert blocks[:4] == texts
    for text, right in zip(texts[::2], texts[1::2]):
        assert answer(SOURCE, text) == right.split()


@EDITIONS
def test_the_lessons_functions_are_the_programs(folder):
    program = (ROOT / folder / "solutions/icebergs.py").read_text("utf-8")
    functions = re.findall(r"^def .*?(?=\n\n\n)", program, re.S | re.M)
    assert functions and [each for each in functions if each not in prose(folder)] == []


@pytest.mark.parametrize("name", ["all-melt", "only-the-first-meets-rocks"])
def test_a_phase_that_was_right_is_not_blamed(name):
    (blame,) = re.findall("goes wrong .*", check(ICEBERGS, with_slip(name)).message)
    assert "goes wrong in the phase “swim”" not in blame
