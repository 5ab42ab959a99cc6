"""Lesson 17: its problem judges programs, and its exercises judge their parts."""

import inspect
import re
import sys
from random import Random

import pytest
from helpers import ROOT, cells

from shark import InputError, check

sys.path.insert(0, str(ROOT / "notebooks/problems"))
import harbour  # noqa: E402
import harbour_exercises as exercises  # noqa: E402

LESSON = ROOT / "notebooks/17_pushing.ipynb"
PROGRAM = (ROOT / "notebooks/solutions/harbour.py").read_text("utf-8")

# It keeps no list, grows the chain until it is closed, and builds a new grid.
GRID_ONLY = """
h, w, k, q = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(h)]
total = 0
for _ in range(q):
    i, d = map(int, input().split())
    y, x = (-1, 0, 1, 0)[d], (0, 1, 0, -1)[d]
    at = {(r, c): a[r][c] for r in range(h) for c in range(w) if a[r][c]}
    ids, ahead = set(), {i} & set(at.values())
    while not ahead <= ids:
        ids |= ahead
        front = [(r + y, c + x) for (r, c), v in at.items() if v in ids and v > 0]
        ahead = {at.get(p, 0) if p[0] in range(h) and p[1] in range(w) else -1 for p in front} - {0}
    if -1 not in ids:
        total += len(ids)
        at = {(r + y, c + x) if v in ids else (r, c): v for (r, c), v in at.items()}
        gone = {v for (r, c), v in at.items() if c == w - 1 and v > 0}
        at = {p: v for p, v in at.items() if v not in gone}
        a = [[at.get((r, c), 0) for c in range(w)] for r in range(h)]
print(total)
for row in a:
    print(*row)
"""
ERASE = "        for row, col in crates[i]:\n            grid[row][col] = 0\n"
# Each slip is the function that has it, a piece of that function, and what stands there instead.
SLIPS = {
    "one list for all": ("list_crates", "[[] for _ in range(k + 1)]", "[[]] * (k + 1)"),
    "a post is the last crate": ("list_crates", "> 0", "!= 0"),
    "lists a square": ("list_crates", "len(grid[0])", "len(grid)"),
    "only neighbours": ("find_chain", "in chain:  #", "in [first]:  #"),
    "one branch": ("find_chain", "(grid[r][c])\n", "(grid[r][c])\n                break\n"),
    "one cell": ("find_chain", "in crates[i]:", "in crates[i][:1]:"),
    "rejoins twice": ("find_chain", "not in chain", "not in chain[: chain.index(i) + 1]"),
    "searches a square": ("find_chain", "c < w", "c < h"),
    "only the first is tested": ("is_blocked", "in chain:", "in chain[:1]:"),
    "only the last is tested": ("is_blocked", "in chain:", "in chain[-1:]:"),
    "tests a square": ("is_blocked", "c < w", "c < h"),
    "negative index": ("is_blocked", "0 <= r < h", "r < h"),
    "crates block": ("is_blocked", "== POST", "not in (0, i)"),
    "one at a time": ("move", "= 0\n    for i in chain:\n", "= 0\n"),
    "last first": ("move", f"chain:\n{ERASE}    for i in chain:\n", f"chain[::-1]:\n{ERASE}"),
    "leaves a trail": ("move", "grid[row][col] = 0", "pass"),
    "stays in the list": ("carry_off", "crates[i] = []", "pass"),
    "stays on the grid": ("carry_off", "grid[row][col] = 0", "pass"),
    "renumbers": ("carry_off", "return grid, crates", "return grid, [[], *filter(None, crates)]"),
    "only one goes": ("carry_off", "crates[i] = []", "crates[i] = []; break"),
    "waits for every cell": ("carry_off", "any(", "all("),
    "the dead obey": ("solve", "not crates[first]", "False"),
}
SEARCH_SLIPS = [("% w", "% h"), ("% h", "% w"), ("popleft", "pop"), ("grid[r][c] != POST", "True")]
OTHER_STYLES = """
def list_crates(a, k):
    cells = [(r, c) for r in range(len(a)) for c in range(len(a[0]))]
    return [{(r, c) for r, c in cells if i and a[r][c] == i} for i in range(k + 1)]

def find_chain(a, crates, first, d):
    seen = set()
    def visit(i):
        seen.add(i)
        ahead = {(r + STEPS[d][0], c + STEPS[d][1]) for r, c in crates[i]}
        for j, cells in enumerate(crates):
            if j not in seen and ahead & set(cells):
                visit(j)
    visit(first)
    return seen

def is_blocked(a, crates, chain, d):
    free = {(r, c) for r, row in enumerate(a) for c, v in enumerate(row) if v != -1}
    y, x = STEPS[d]
    return int(any((r + y, c + x) not in free for i in chain for r, c in crates[i]))

def move(a, crates, chain, d):
    y, x = STEPS[d]
    new = [[[r + y * (i in chain), c + x * (i in chain)] for r, c in cells[::-1]]
           for i, cells in enumerate(crates)]
    b = [[min(v, 0) for v in row] for row in a]
    for i, cells in enumerate(new):
        for r, c in cells:
            b[r][c] = i
    return [b, new]

def carry_off(a, crates):
    gone = {row[-1] for row in a} - {0, -1}
    for i in gone:
        crates[i].clear()
    return [[0 if v in gone else v for v in row] for row in a], crates
"""


def code_of(name):
    return inspect.getsource(getattr(exercises, name).right)


def spoiled(name, old, new):
    assert code_of(name).count(old) == 1
    return code_of(name).replace(old, new)


def status(name, code):
    exec(code, names := {**vars(exercises), **vars(harbour)})
    return getattr(exercises, name).check(names[name]).status


def test_right_programs_pass():
    assert [report.verdict for report in check(harbour.PROBLEM, PROGRAM, GRID_ONLY)] == ["pass"] * 2


def test_the_plain_solution_agrees_with_the_declaration():
    for seed in range(50):
        case = harbour.random_case(Random(seed))
        score, *grid = harbour.PROBLEM.solve(*case)
        assert harbour.solve(*case) == (score, grid)


def test_no_crate_starts_on_the_belt():
    with pytest.raises(InputError, match="last column"):
        harbour.PROBLEM.read("2 2 1 1\n0 1\n0 0\n1 1")


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_fails_its_exercise(slip):
    assert status(SLIPS[slip][0], spoiled(*SLIPS[slip])) == "fail"


@pytest.mark.parametrize(
    "slip", ["rejoins twice", "only the first is tested", "tests a square", "stays in the list"]
)
def test_a_classic_slip_fails_the_check(slip):
    program = PROGRAM.replace(code_of(SLIPS[slip][0]), spoiled(*SLIPS[slip]))
    assert check(harbour.PROBLEM, program).verdict in ("wrong", "crash")


def test_a_wrong_move_is_shown_with_its_turn_and_phase():
    report = check(harbour.PROBLEM, PROGRAM.replace(code_of("move"), spoiled(*SLIPS["last first"])))
    run = harbour.PROBLEM.run(*harbour.PROBLEM.read(report.input))
    assert run[report.first_wrong["state"]].move == report.first_wrong["turn"]
    assert re.search("goes wrong (in|somewhere from) the phase “move the chain”", report.message)
    assert "shark-player" in report._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(("old", "new"), SEARCH_SLIPS)
def test_a_wrong_search_fails(old, new):
    assert status("distances", spoiled("distances", old, new)) == "fail"


@pytest.mark.parametrize("name", re.findall(r"^def (\w+)", OTHER_STYLES, re.M))
def test_a_right_function_in_another_style_passes(name):
    assert status(name, OTHER_STYLES) == "pass"


def test_each_folded_solution_is_the_code_that_runs_and_passes():
    folds = [cell.source for cell in cells(LESSON) if "solution" in cell.metadata.get("tags", [])]
    assert len(folds) == 7
    for fold in folds:
        code, name = re.search(r"```python\n.*?(def (\w+).*?)```", fold, re.S).groups()
        assert code == code_of(name) and status(name, code) == "pass"
        assert name == "distances" or code in PROGRAM


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("0 <= c < w) or", "0 < c < w) or", "goes wrong"),  # nothing moves, though a chain should
        ("0 <= c < w and", "0 < c < w and", "somewhere from"),  # a half-moved grid is no phase
        ("score += len", "score -= len", "something else"),
    ],
)
def test_a_slip_is_followed_and_suspected(old, new, words):
    right = (ROOT / "notebooks/solutions/harbour.py").read_text("utf-8")
    report = check(ROOT / "notebooks/problems/harbour.py", right.replace(old, new))
    line = right[: right.index(old)].count("\n") + 1
    assert words in report.message
    assert any(first <= line <= last for first, last in report.first_wrong["suspects"])
