"""The catalogue: each mistake is named in a program that makes it, and no two are alike."""

# ruff: noqa: E501  (one wrong program to a line)

import pytest
from helpers import ROOT, marking, need
from programs import WRONG_EXAM, WRONG_PY, exam_program, outputs_of, program

from shark import SPELLS, check

SHARE = "sand * p // 100"
MOVE = "((x + dx[d - 1] * s) % n, (y + dy[d - 1] * s) % n)"
FLAGS = "seen = [[False] * n] * n\n    for x, y in moved: seen[x][y] = True"
COUNT_TO_EACH = """\
        wet = [(x + i, y + j) for i in (-1, 1) for j in (-1, 1)]
        wet = [(r, c) for r, c in wet if 0 <= r < n and 0 <= c < n and a[r][c]]
        for r, c in wet: a[r][c] += len(wet)
        for k in []:
"""

# (language, spell, the mistake's id or None, edits...)
# fmt: off
SLIPS = [
    ("py", "tornado", "divides-first", SHARE, "sand // 100 * p"),
    ("py", "tornado", "divides-first", SHARE, "int(sand / 100) * p"),
    ("java", "tornado", "divides-first", "sand * percent[j] / 100", "sand / 100 * percent[j]"),
    ("py", "tornado", None, SHARE, "sand * (p // 100)"),  # all the sand leaves: so it does for many slips
    ("cpp", "rain", "more-than-two", ">= 2", "> 2"),
    ("py", "rain", None, ">= 2", "> 2", "-= 2", "-= 3"),
    ("py", "rain", "rows-shared", "seen = set(moved)", FLAGS, "(x, y) not in seen", "not seen[x][y]"),
    ("py", "rain", "rows-shared", "seen = set(moved)", FLAGS,
     "if a[x][y] >= 2 and (x, y) not in seen", "if seen[x][y]: seen[x][y] = False\n            elif a[x][y] >= 2"),
    ("py", "rain", "count-to-neighbours", "        for k in range(1, 8, 2):\n", COUNT_TO_EACH),
    ("py", "rain", "clouds-not-emptied", "fresh = []", "fresh = moved"),
    ("py", "rain", "clouds-not-emptied", "fresh = []", "fresh = clouds"),
    ("py", "rain", "clouds-not-emptied", "clouds = fresh", "clouds = set(clouds) | set(fresh)"),
    ("py", "rain", "clouds-not-emptied", "    fresh = []\n", "", "seen = set()", "fresh = []"),
    ("py", "rain", "clouds-not-emptied", "moved = [(", "moved += [(", "seen = set()", "moved = []"),
    ("py", "rain", "negative-remainder", MOVE, "(abs(x + dx[d - 1] * s) % n, abs(y + dy[d - 1] * s) % n)"),
    ("cpp", "rain", "negative-remainder", "#include <cstdio>", "#include <cstdio>\n#include <cstdlib>",
     "(x + dx[d] * s + 50 * n) % n", "abs((x + dx[d] * s) % n)", "(y + dy[d] * s + 50 * n) % n", "abs((y + dy[d] * s) % n)"),
    ("java", "rain", "negative-remainder", "50 * n", "n", "r = (x + dx[d]", "r = Math.abs(x + dx[d]", "c = (y + dy[d]", "c = Math.abs(y + dy[d]"),
]
# fmt: on


NAMED_IN_PYTHON = [row[1:] for row in SLIPS if row[0] == "py" and row[2]]


@pytest.mark.parametrize("row", NAMED_IN_PYTHON + WRONG_EXAM, ids=lambda row: row[1])
def test_a_wrong_program_prints_what_its_mistake_does_on_every_small_case(row):
    """That names it, since tests/test_problems.py holds that no other mistake prints the same."""
    spell, id, *edits = row
    source = exam_program(spell, *edits) if row in WRONG_EXAM else program(spell, "py", *edits)
    judge = marking(spell)
    (forms,) = [each.forms for each in judge.mistakes if each.id == id]
    for case, printed in outputs_of(source, judge):
        forms = [form for form in forms if form.output(judge.problem, case) == printed]
        assert forms, judge.text(case)


@pytest.mark.parametrize(
    "row",
    [row for row in SLIPS if row[1:] not in NAMED_IN_PYTHON],
    ids=lambda row: f"{row[0]}-{row[2]}",
)
def test_a_compiled_slip_is_named_and_an_unknown_one_is_not(row):
    language, spell, mistake, *edits = row
    need(language)
    report = check(spell, program(spell, language, *edits))
    assert (report.verdict, report.mistake) == ("wrong", mistake)


@pytest.mark.parametrize("spell", SPELLS)
def test_every_mistake_has_a_wrong_program_a_lesson_and_two_sentences(spell):
    mistakes = marking(spell).mistakes
    rows = [*WRONG_PY, *WRONG_EXAM, *(row[1:] for row in SLIPS)]
    assert {m.id for m in mistakes} == {row[1] for row in rows if row[0] == spell} - {None}
    for mistake in mistakes:
        assert (ROOT / f"notebooks/{mistake.lesson}.ipynb").exists()
        assert len(mistake.explanation.splitlines()) == 2
