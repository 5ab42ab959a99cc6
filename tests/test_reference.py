"""Your program, someone's right one and an input give the first wrong turn, in any problem."""

import json

import pytest
from helpers import ROOT, need, shark

from shark import InputError, check

# Lesson 16's dunes: the highest cell slides, and its row shifts. In a tie, MINE takes the last.
MINE = """
n, k = map(int, input().split())
sand = [list(map(int, input().split())) for _ in range(n)]

def highest():
    height, r, c = max((sand[r][c], r, c) for r in range(n) for c in range(n))
    return r, c

def slide(r, c):
    share = sand[r][c] // 5
    sand[r][c] -= 4 * share
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < n and 0 <= nc < n:
            sand[nr][nc] += share

def wind(r):
    sand[r] = sand[r][-1:] + sand[r][:-1]

for _ in range(k):
    r, c = highest()
    slide(r, c)
    wind(r)
print(sum(map(sum, sand)))
"""
BLOG = """
N, K = map(int, input().split())
A = [[0] * (N + 2) for _ in range(N + 2)]
for i in range(1, N + 1):
    A[i][1:N + 1] = map(int, input().split())
dx, dy = [0, 0, 1, -1], [1, -1, 0, 0]
while K > 0:
    K -= 1
    x, y = 1, 1
    for i in range(1, N + 1):
        for j in range(1, N + 1):
            if A[i][j] > A[x][y]:
                x, y = i, j
    q = A[x][y] // 5
    for d in range(4):
        A[x + dx[d]][y + dy[d]] += q
        A[x][y] -= q
    A[x].insert(1, A[x].pop(N))
print(sum(sum(A[i][1:N + 1]) for i in range(1, N + 1)))
"""
NEGATED = """
n, k = map(int, input().split())
s = {(r, c): -x for r in range(n) for c, x in enumerate(map(int, input().split()))}
for _ in range(k):
    r, c = min(sorted(s), key=s.get)
    q = -(-s[r, c] // 5)
    s[r, c] -= 4 * q
    for at in s.keys() & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
        s[at] += q
    s.update({(r, j): s[r, (j - 1) % n] for j in range(n)})
print(-sum(s.values()))
"""
MENDED = MINE.replace("max((sand[r][c]", "min((-sand[r][c]")
GRID = "1 11 18 19\n0 7 16 10\n15 9 13 20\n12 0 5 16\n"  # the first tie is met in turn 5
FAILING, PASSING = f"4 8\n{GRID}", f"4 4\n{GRID}"
DOUBT = "Only a generated input"


@pytest.fixture(scope="module")
def pasted():
    return check("custom", MINE, reference=BLOG, cases=f"\n{FAILING}")


def command(folder, cases, *options):
    (folder / "mine.py").write_text(MINE.lstrip())
    (folder / "blog.py").write_text(BLOG.lstrip())
    words = "check", "custom", "mine.py", "--reference", "blog.py", "--cases", cases
    return shark(*words, *options, cwd=folder)


def test_a_pasted_input_gives_the_turn_the_cells_and_the_code(pasted):
    assert (pasted.verdict, pasted.expected, pasted.got) == ("wrong", 125, 127)
    found = pasted.first_wrong
    assert (found["turn"], found["state"], len(found["cells"])) == (5, 5, 9)
    assert [1, 3, 25, 20] in found["cells"]
    assert any(first <= 5 <= last for first, last in found["suspects"])  # the line of `max`
    assert "`sand`" in pasted.message and "`A`" in pasted.message
    assert "the reference ran" in pasted.message and DOUBT not in pasted.message


def test_a_notebook_gets_a_player_that_marks_the_turn(pasted):
    shown = pasted._repr_mimebundle_()
    assert "shark-player" in shown["text/html"]
    assert "After turn 4. Wrong cells: 0." in shown["text/plain"]
    assert "After turn 5. Wrong cells: 9.\nThe frames first differ here." in shown["text/plain"]


def test_the_mended_program_passes():
    report = check("custom", MENDED, reference=BLOG, cases=FAILING)
    assert (report.verdict, report.first_wrong) == ("pass", None)


def test_one_file_gives_both_grids_in_a_terminal(tmp_path):
    (tmp_path / "입력.txt").write_text(FAILING, "utf-16", newline="\r\n")
    status, printed, errors = command(tmp_path, "입력.txt")
    assert (status, errors) == (1, "")
    assert "입력.txt" in printed and "first differ after turn 5" in printed
    assert "[ 5][ 7][ 1][15]    [ 7][ 1][11][25]" in printed


def test_a_folder_may_hold_inputs_alone(tmp_path):
    (tmp_path / "samples").mkdir()
    (tmp_path / "samples/1.in").write_text(PASSING)
    assert command(tmp_path, "samples")[0] == 0
    (tmp_path / "samples/2.in").write_text(FAILING)
    status, printed, _ = command(tmp_path, "samples", "--json")
    report = json.loads(printed)
    assert (status, report["input"], report["first_wrong"]["turn"]) == (1, FAILING, 5)
    assert "2.in" in report["message"]


def test_only_the_learner_reads_samsungs_format():
    body = MINE.replace("print(", 'print(f"#{t + 1}", ').replace("\n", "\n    ")
    mine = f"\nfor t in range(int(input())):{body}"
    report = check("custom", mine, reference=BLOG, cases=FAILING, samsung=True)
    assert report.first_wrong["turn"] == 5


def test_a_pasted_reference_is_not_called_yours():
    with pytest.raises(InputError, match='File "the reference", line 1'):
        check("custom", MINE, reference="\nprint(1 / 0)", cases="4 8")


def test_an_empty_file_is_not_the_references_fault(tmp_path):
    (tmp_path / "input.txt").write_text("\n")
    assert command(tmp_path, "input.txt") == (2, "", "shark: input.txt is empty\n")


def test_inputs_alone_need_a_reference():
    with pytest.raises(InputError, match="reference"):
        check("custom", MINE, cases=FAILING)


# Dust spreads from a cell of 5 or more. Here none has just 5 until the first turn has ended.
DUST = "6 4 12\n0 0 0 0\n0 0 25 0\n-1 0 0 0\n-1 0 0 0\n0 0 0 0\n0 0 0 0\n"


@pytest.mark.parametrize(
    ("language", "mine", "reference"), [("cpp", "b.cpp", "a.py"), ("java", "a.py", "c.java")]
)
def test_the_two_programs_may_be_in_different_languages(language, mine, reference):
    need(language)
    folder = ROOT / "tests/pairs/dev/dust"
    slip = (folder / mine).read_text("utf-8").replace(">= 5", "> 5").replace("] <= 0", "] <= 5")
    found = check("custom", slip, reference=folder / reference, cases=DUST).first_wrong
    assert found["turn"] == 2 and found["cells"]


def test_grids_that_agree_leave_the_fault_elsewhere():
    report = check(
        "custom", MENDED.replace("sum, sand", "max, sand"), reference=BLOG, cases=FAILING
    )
    assert (report.verdict, report.first_wrong) == ("wrong", None)
    assert "agree up to the end of turn 8" in report.message


def test_grids_that_do_not_line_up_get_no_turn_but_the_lines_that_differ():
    mine = MINE + "for row in sand: print(*row)\n"
    blog = NEGATED + "for r in range(n): print(*[-s[r, c] for c in range(n)])\n"
    report = check("custom", mine, reference=blog, cases=FAILING)
    assert (report.verdict, report.first_wrong) == ("wrong", None)
    assert "do not line up" in report.message
    assert "Line 1 should be '125'. Yours is '127'." in report.message


def test_prints_give_the_turn_where_the_variables_do_not():
    def printing(program, cell):
        row = f"print(*[{cell} for j in range(n)], file=sys.stderr)"
        return "import sys" + program.replace("\nprint(", f"\n    for i in range(n): {row}\nprint(")

    mine, blog = printing(MINE, "sand[i][j]"), printing(NEGATED, "-s[i, j]")
    assert check("custom", mine, reference=blog, cases=FAILING).first_wrong["turn"] == 5


@pytest.mark.parametrize(
    ("own", "doubts"), [(None, 1), (PASSING, 1), (FAILING, 0)], ids=["none", "passes", "fails"]
)
def test_one_line_doubts_a_generated_input_that_is_the_only_evidence(own, doubts):
    generator = f"import sys\nprint(4, 7 + int(sys.argv[1]))\nprint({GRID!r})\n"
    report = check("custom", MINE, reference=BLOG, generator=generator, seeds=2, cases=own)
    assert report.first_wrong["turn"] == 5
    lines = [line for line in report.message.splitlines() if DOUBT in line and "Problem" in line]
    assert len(lines) == doubts
