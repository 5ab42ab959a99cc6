"""No wrong program passes, and no right one fails, in the ways that each once did."""

import sys

import numpy as np
import pytest
from helpers import ROOT, need
from programs import program

from shark import InputError, blizzard, check, fireball, firestorm, rain, write_cases
from shark.fireball import plain

PROGRAMS = ROOT / "tests/verdicts"
TOTAL = "\ninput()\nprint(sum(map(int, input().split())))\n"
SAMSUNG_TOTAL = """
for t in range(int(input())):
    n = int(input())
    print(f"#{t + 1}", sum(map(int, input().split())))
"""


def numbers(seed):
    return [[2], [seed, 2 * seed]]


@pytest.mark.parametrize("name", ["blizzard-samsung-keeps-score", "firestorm-samsung-keeps-border"])
def test_forgetting_to_reset_is_caught_with_two_test_cases(name):
    report = check(name.split("-")[0], PROGRAMS / f"{name}.py", samsung=True)
    assert report.verdict == "wrong" and report.input.startswith("2\n")
    assert "reset your variables" in report.message


@pytest.mark.parametrize("n", [8, 13, 16, 47])
def test_a_rain_that_is_wrong_at_one_size(n):
    wrong = program(
        "rain", "py", "print(sum(map(sum, a)))", f"print(sum(map(sum, a)) + (n == {n}))"
    )
    report = check("rain", wrong)
    assert report.verdict == "wrong" and report.input.startswith(f"{n} ")


@pytest.mark.parametrize(
    ("language", "line", "reference"),
    [
        ("py", 2, "import io, sys\nsys.stdin = io.StringIO('1\\n5')" + TOTAL),
        ("py", 2, "import sys\nsys.stdin = open('input.txt')" + TOTAL),
        (
            "cpp",
            3,
            '#include <cstdio>\nint n, x, s; int main() {\nfreopen("input.txt", "r", stdin);\n'
            'scanf("%d", &n); while (n--) scanf("%d", &x), s += x; printf("%d", s); }',
        ),
        (
            "java",
            2,
            "class A { public static void main(String[] v) {\n"
            'System.setIn(new java.io.ByteArrayInputStream("1 5".getBytes()));\n'
            "System.out.println(new java.util.Scanner(System.in).nextInt()); } }",
        ),
    ],
)
def test_a_reference_that_sets_its_own_input_is_refused(language, line, reference):
    need(language)
    with pytest.raises(InputError, match=f"reference does not read standard input.*line {line}"):
        check("custom", TOTAL, reference=reference, generator=numbers, seeds=3)


def test_a_reference_that_reads_a_file_only_at_home_is_used():
    guarded = "import os, sys\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')" + TOTAL
    assert check("custom", TOTAL, reference=guarded, generator=numbers, seeds=3).verdict == "pass"


def test_a_reference_with_a_sample_written_into_it_is_refused():
    with pytest.raises(InputError, match="same for every input"):
        check("custom", TOTAL, reference="\nprint(sum([1, 5]))", generator=numbers, seeds=3)


def test_a_reference_that_remembers_blames_no_one(tmp_path, monkeypatch):
    (tmp_path / "blog.py").write_text(
        "seen = []\ndef total(text):\n    seen.extend(text.split()[1:])\n"
        "    return sum(map(int, seen))\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    from blog import total

    right, wrong = check("custom", TOTAL, "\nprint(3)", reference=total, generator=numbers, seeds=5)
    del sys.modules["blog"]
    assert (right.verdict, wrong.verdict, wrong.expected) == ("pass", "wrong", 6)


def test_samsung_format_from_files_that_end_in_blank_lines(tmp_path):
    for name, text, answer in ("a", "1\n5\n\n", "5"), ("b", "\n2\n1 2\r\n \r\n", "3\n\n"):
        (tmp_path / f"{name}.in").write_bytes(text.encode())
        (tmp_path / f"{name}.out").write_text(answer)
    assert check("custom", SAMSUNG_TOTAL, cases=tmp_path, samsung=True).verdict == "pass"


def test_a_function_may_return_rows_of_numpy():
    options = {"reference": lambda text: text + text, "generator": lambda seed: [[seed, 2]]}
    twice = lambda text: [np.array(text.split(), int)] * 2  # noqa: E731
    assert check("custom", twice, seeds=3, **options).verdict == "pass"


def test_a_variant_that_is_more_work_does_not_make_its_program_slow():
    rules = fireball.Rules(vanish=lambda balls: balls)
    report = check("fireball", PROGRAMS / "fireball-variant-nothing-vanishes.py", rules=rules)
    assert report.verdict == "pass" and "standard answers" not in report.message


def copy_then_read(water, rained):
    new = [row[:] for row in water]
    for r in range(len(water)):
        for c in range(len(water)):
            new[r][c] += rained[r][c] and water[r - 1][c - 1]
    return new


def copy_with_arrays(water, rained):
    return water + rained * np.roll(water, (1, 1), axis=(0, 1))


def copy_from_a_copy(water, rained):
    new = water.copy()
    for r, c in np.argwhere(rained):
        new[r][c] += water[r - 1][c - 1]
    return new


def test_a_rule_gives_the_same_on_lists_and_on_arrays():
    case = rain.random_input(3, 9, seed=2, most=3)
    rules = copy_then_read, copy_with_arrays, copy_from_a_copy
    answers = {rain.run(*case, rain.Rules(copy_water=rule)).answer for rule in rules}
    assert len(answers) == 1 and answers != {rain.solve(*case)}


def zero_the_twos(line, room):
    line[line == 2] = 1
    return line


@pytest.mark.parametrize(
    ("rule", "after"),
    [
        (lambda line, room: line + [3], [1, 2, 2, 3]),
        (lambda line, room: line[1:] + line[:1], [2, 2, 1]),
        (lambda line, room: line[::-1] if line != [] else line, [2, 2, 1]),
        (lambda line, room: line + 1, [2, 3, 3]),
        (lambda line, room: line * 2, [2, 4, 4]),
        (lambda line, room: np.where(line == 2, 3, line), [1, 3, 3]),
        (lambda line, room: line[np.flatnonzero(line[1:] != line[:-1])], [1]),
        (zero_the_twos, [1, 1, 1]),
    ],
)
def test_code_that_runs_on_both_means_what_its_writer_meant(rule, after):
    run = blizzard.run(blizzard.coil([1, 2, 2], 3), [(1, 1)], blizzard.Rules(transform=rule))
    assert run[-1].line.tolist() == after


@pytest.mark.parametrize(
    ("rule", "error"),
    [
        (lambda ice: [[row[9]] for row in ice], "list index out of range"),
        (lambda ice: ice[9, 9], "index 9 is out of bounds"),
    ],
)
def test_an_error_in_a_rule_is_its_own_even_in_a_slice(rule, error):
    with pytest.raises(IndexError, match=error):
        firestorm.run([[1, 1], [1, 1]], [1], firestorm.Rules(melt=rule))[::2]


def test_a_rule_that_melts_below_zero_is_refused():
    with pytest.raises(InputError, match="melt.*cannot be negative"):
        _ = firestorm.run([[1, 1], [1, 1]], [1], firestorm.Rules(melt=lambda ice: ice - 5)).answer


def test_mass_may_grow_and_stays_exact():
    def in_parts(parts):
        def collide(balls, n):
            after = []
            for here in plain.group(balls).values():
                mass = sum(ball[2] for ball in here) // parts
                pieces = [(r, c, mass, s, d) for r, c, _, s, d in plain.split(here)]
                after += here if len(here) == 1 else pieces
            return after

        return collide

    n, balls, k = fireball.random_input(10, 100, 100, most=100)
    thirds = fireball.run(n, balls, k, fireball.Rules(collide=in_parts(3)))[::3]
    listed = [(r - 1, c - 1, *rest) for r, c, *rest in balls]
    for _ in range(k):
        listed = [ball for ball in in_parts(3)(plain.move(listed, n), n) if ball[2]]
    assert thirds[-1].total == sum(ball[2] for ball in listed) > 10**12
    with pytest.raises(InputError, match="collide.*mass must be from 0 to"):
        fireball.run(n, balls, k, fireball.Rules(collide=in_parts(2)))[::3]


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    write_cases("rain", "~/cases", count=2)
    assert [path.name for path in tmp_path.iterdir()] == ["cases"]
    assert rain.load("~/cases/01.in") and check("custom", "\npass", cases="~/cases").input
