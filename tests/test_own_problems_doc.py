"""The manual of one's own problems: its two editions are in step, and their code runs."""

import re
import shlex

import pytest
from helpers import ROOT, shark
from test_promises import run_cell

from shark import set_language

ENGLISH, KOREAN = (
    (ROOT / "docs" / name).read_text("utf-8") for name in ("own-problems.md", "own-problems.ko.md")
)
LEFTWARD = """
n, k = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
score = 0
for _ in range(k):
    r, gain = map(int, input().split())
    a[r - 1].append(a[r - 1].pop(0))
    a[r - 1][0] += gain
    score += a[r - 1][0]
print(score)
"""


def blocks(page, language=r"\w+"):
    return re.findall(rf"```{language}\n(.*?)```", page, re.S)


def layout(page):
    """How each heading, table row and item of a list starts."""
    return re.findall(r"^(#+|\||-) ", page, re.M)


def test_the_editions_have_the_same_code_and_layout_and_link_to_each_other():
    assert blocks(ENGLISH) == blocks(KOREAN) != []
    assert layout(ENGLISH) == layout(KOREAN)
    assert "(own-problems.ko.md)" in ENGLISH and "(own-problems.md)" in KOREAN


def test_the_korean_has_every_name_and_option_of_the_english():
    english, korean = (set(re.findall(r"`([^`{\n]+)`", page)) for page in (ENGLISH, KOREAN))
    assert english - korean == set()


@pytest.mark.parametrize("page", [ENGLISH, KOREAN], ids=["en", "ko"])
def test_a_link_to_a_section_finds_its_heading(page):
    for name, anchor in re.findall(r"\]\(([\w.-]*)#([\w-]+)\)", page):
        target = (ROOT / "docs" / name).read_text("utf-8") if name else page
        headings = re.findall(r"^#+ (.*)", target, re.M)
        assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_examples_run_in_korean():
    """test_docs.py runs them in English."""
    set_language("ko")
    names = {}
    for block in blocks(KOREAN, "python"):
        run_cell(block, "own-problems.ko.md", names)
    assert names["belts"].name == "belts"


def test_the_declaration_serves_the_commands_as_a_file(tmp_path):
    (declaration,) = [block for block in blocks(ENGLISH, "python") if "Problem(" in block]
    (commands,) = [block for block in blocks(ENGLISH, "sh") if "belts.py" in block]
    (tmp_path / "belts.py").write_text(declaration)
    (tmp_path / "mine.py").write_text(LEFTWARD)
    (tmp_path / "input.txt").write_text("3 1\n1 2 3\n4 5 6\n7 8 9\n1 2\n")
    checked, solved = (
        shark(*shlex.split(line)[1:], cwd=tmp_path) for line in commands.splitlines()
    )
    assert checked[0] == 1 and "“shift” of turn 1" in checked[1]
    assert solved == (0, "5\n", "")
