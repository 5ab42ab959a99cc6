import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from helpers import ROOT, SHARK, marking, need, shark
from programs import WRONG_C_LIKE, WRONG_PY, program

from shark import InputError, check

WRONG = [("py", *row) for row in WRONG_PY]
WRONG += [("cpp", *row) for row in WRONG_C_LIKE]
WRONG += [("java", *row) for row in WRONG_C_LIKE[::3]]  # each is followed in a debugger
SOLUTIONS = sorted(ROOT.glob("notebooks/solutions/*[Ss]amsung.*"))
SOLUTIONS.append(ROOT / "notebooks/solutions/tornado_flat.py")


def saved(folder, name, source, encoding="utf-8"):
    (folder / name).write_bytes(source.encode(encoding))
    return folder / name


@pytest.mark.parametrize("path", SOLUTIONS, ids=lambda p: p.name)
def test_the_other_exam_room_solutions_pass(path):
    need(path.suffix[1:])
    name = path.stem.lower()
    spell = "rain" if name.startswith("rain") else "tornado"
    assert check(spell, path, samsung=name.endswith("samsung")).verdict == "pass"
    assert path.suffix != ".py" or "import" not in path.read_text()


@pytest.mark.parametrize("name", ["RainSamsung.java", "rain_samsung.cpp"])
def test_the_samsung_frames_need_their_reset(name, tmp_path):
    need(name.split(".")[1])
    right = (ROOT / "notebooks/solutions" / name).read_text()
    forgetful = saved(tmp_path, name, right.replace("clouds.clear();  // Reset", "//"))
    report = check("rain", forgetful, samsung=True)
    assert report.verdict == "wrong" and "reset your variables" in report.message


@pytest.mark.parametrize("language", ["py", "cpp"])
@pytest.mark.parametrize("spell", ["tornado", "rain"])
def test_the_programs_that_we_spoil_start_right(spell, language):
    need(language)
    assert check(spell, program(spell, language)).verdict == "pass"


@pytest.mark.parametrize("row", WRONG, ids=lambda row: f"{row[0]}-{row[1]}-{row[2]}")
def test_wrong_programs_get_a_tiny_input_and_the_right_name_or_none(row):
    language, spell, mistake, *edits = row
    need(language)
    report = check(spell, program(spell, language, *edits))
    assert (report.verdict, report.mistake) == ("wrong", mistake)
    judge = marking(spell)
    case = judge.problem.read(report.input)
    assert judge.is_legal(case) and len(case[0]) <= 7
    assert report.got != report.expected == judge.problem.solve(*case)
    assert ("This input shows the fault" in repr(report)) == (
        not mistake and not report.first_wrong
    )
    assert report.first_wrong or mistake or language == "cpp"


def test_a_mistake_mixed_with_a_rare_fault_gets_no_name():
    edits = (
        " and (x, y) not in seen",
        "",
        "print(sum(map(sum, a)))",
        "print(sum(map(sum, a)) + (n == 7))",
    )
    report = check("rain", program("rain", "py", *edits))
    assert (report.verdict, report.mistake) == ("wrong", None)


def test_one_recursive_call_for_each_cell_is_shrunk_to_the_smallest_crash():
    source = program("tornado", "py") + "def go(k):\n    k and go(k - 1)\ngo(n * n)\n"
    report = check("tornado", source)
    assert (report.verdict, report.input.split()) == ("crash", ["33"] + ["0"] * 33**2)
    assert "RecursionError" in report.message


def test_a_negative_remainder_in_java_keeps_its_name_and_line(tmp_path):
    need("java")
    source = program("rain", "java", "50 * n", "n", "class Main", "class 비바라기")
    report = check("rain", saved(tmp_path, "내 풀이.java", source))
    assert report.verdict == "crash"
    assert "(a % n + n) % n" in report.message
    assert "비바라기.main(" in report.message and "내 풀이.java:15)" in report.message


def test_java_as_people_save_it(tmp_path):
    need("java")
    helper = "package 삼성.기출;\nimport java.io.*;\nclass Helper {}  // 도우미 public class X\n"
    edits = "import java.io.*;\n", helper, "class Main", "class 마법사_상어", "\n", "\r\n"
    path = saved(tmp_path, "21610\u2005비 바라기.java", program("rain", "java", *edits), "cp949")
    before = path.read_bytes()
    status, stdout, _ = shark("check", "rain", path, "--json", env={**os.environ, "LC_ALL": "C"})
    assert (status, json.loads(stdout)["verdict"]) == (0, "pass")
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "encoding", "head"),
    [
        ("random.py", "cp949", "# -*- coding: cp949 -*-\nimport random; random.seed(1)  # 비\n"),
        ("-x; $(echo hi) 비.py", "utf-8-sig", "# sys.stdin = open('21610.txt')\n"),
        ("비 바라기.CPP", "utf-16", "#include <bits/stdc++.h>  // 구름\n"),
    ],
)
def test_other_files_as_people_save_them(name, encoding, head, tmp_path):
    language = name.split(".")[1].lower()
    need(language)
    source = (head + program("rain", language)).replace("\n", "\r\n")
    assert check("rain", saved(tmp_path, name, source, encoding)).verdict == "pass"


@pytest.mark.parametrize(
    ("language", "old", "new", "line"),
    [
        ("py", "n, m =", "import sys\nsys.stdin = open('21610.txt')\nn, m =", 2),
        ("cpp", "int main() {", 'int main() { freopen("in.txt", "r", stdin);', 5),
        ("java", "    int n =", 'System.setIn(new FileInputStream("in.txt")); int n =', 8),
    ],
)
def test_reading_a_file_is_reported_with_its_line(language, old, new, line):
    need(language)
    report = check("rain", program("rain", language, old, new))
    assert report.verdict == "unrunnable"
    assert f"instead of standard input, on line {line}:" in report.message


@pytest.mark.parametrize(
    ("name", "source", "place"),
    [
        ("내 것.py", "x = 1\ndef f(:\n", '내 것.py", line 2'),
        ("내 것.py", "x = 1\nx / 0\n", '내 것.py", line 2'),
        ("내 것.cpp", "int main() {\n  oops;\n}\n", "내 것.cpp:2"),
        ("내 것.java", "package a;\npublic class 가 {\n  oops;\n}\n", "내 것.java:3"),
    ],
)
def test_errors_keep_the_file_name_and_line(name, source, place, tmp_path):
    need(name.split(".")[1])
    report = check("rain", saved(tmp_path, name, source))
    assert report.verdict == ("crash" if "/ 0" in source else "unrunnable")
    assert place in report.message and "shark-" not in report.message


def test_a_missing_compiler_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    java, cpp = check("rain", program("rain", "java"), program("rain", "cpp"))
    assert java.verdict == cpp.verdict == "unrunnable"
    assert "Install a JDK" in java.message and "Install g++" in cpp.message


def test_a_silent_program_and_a_forgotten_option():
    assert "the form that the judge wants" in check("rain", "def main():\n    print(1)\n").message
    assert "samsung=True" in check("rain", "t = int(input())\nprint(f'#{t}', 0)\n").message


def test_debug_prints():
    noisy = "    clouds = fresh\n", "    clouds = fresh\n    print('<b>', d, '\\x1b[2J')\n"
    report = check("rain", program("rain", "py", *noisy) + "print('done')\n")
    assert (report.verdict, report.mistake) == ("wrong", None)
    assert "debug prints" in report.message
    assert "\x1b" not in repr(report) and "<b>" not in report._repr_mimebundle_()["text/html"]
    report = check("rain", program("rain", "py", *noisy, "range(1, 8, 2)", "range(8)"))
    assert report.mistake == "copy-eight-neighbours" and "debug prints" in report.message


def test_a_running_total_is_not_taken_for_the_answer():
    """The total before the last leg is just what last-leg-missing would print."""
    edits = "    d = leg % 4", "    print(ans); d = leg % 4", "\nprint(ans)", "\nprint(2 * ans)"
    report = check("tornado", program("tornado", "py", *edits))
    assert (report.verdict, report.mistake) == ("wrong", None)


def test_samsung_format():
    def looped(*edits):
        body = program(
            "rain", "py", "print(sum(map(sum, a)))", "print(f'#{t}', sum(map(sum, a)))", *edits
        )
        return "extra = 0\nfor t in range(1, int(input()) + 1):\n    " + body.replace(
            "\n", "\n    "
        )

    assert check("rain", looped(), samsung=True).verdict == "pass"
    assert "'#t answer'" in check("rain", looped("f'#{t}', ", ""), samsung=True).message
    report = check("rain", looped("range(1, 8, 2)", "range(8)"), samsung=True)
    assert report.mistake == "copy-eight-neighbours" and report.input.startswith("1\n")
    report = check(
        "rain", looped("sum(map(sum, a))", "(extra := extra + sum(map(sum, a)))"), samsung=True
    )
    assert report.input.startswith("2\n") and "reset your variables" in report.message
    repeats_last = looped("print(f'#{t}', sum(map(sum, a)))", "last = sum(map(sum, a))")
    repeats_last += "\nfor k in range(t): print(f'#{k + 1}', last)"
    report = check("rain", repeats_last, samsung=True)
    assert "Test case #1 fails" in report.message and report.got != report.expected
    assert "with t from 1" in check("rain", looped("#{t}", "#{t - 1}"), samsung=True).message


def test_codetree_brings_its_directions_and_its_limits(tmp_path):
    relies = "    moved =", "    assert 3 <= n <= 15 and s <= min(n, 10)\n    moved ="
    mirrored = program("rain", "py", "y + dy[d - 1]", "y - dy[d - 1]", *relies)
    assert check("rain", mirrored, directions="codetree").verdict == "pass"
    report = check("rain", program("rain", "py", *relies), directions="codetree")
    assert report.mistake == "directions-mirrored"
    saved(tmp_path, "a.in", "3 1\n0 0 0\n0 0 0\n0 0 0\n1 4\n")
    saved(tmp_path, "a.out", "8")
    with pytest.raises(InputError, match="the distance must be from 1 to 3, not 4"):
        check("rain", mirrored, directions="codetree", cases=tmp_path)


def test_a_function():
    def total(water, moves):
        print("prints do not matter")
        return sum(map(sum, water)) + 1 // (len(water) - 2)

    report = check("rain", total)
    assert (report.file, report.verdict) == ("total", "crash")
    assert "ZeroDivisionError" in report.message and "dynamic-code" not in report.message
    report = check("tornado", lambda grid: sum(map(sum, grid)))
    assert report.verdict == "wrong" and report.got == sum(map(int, report.input.split()[1:]))


def test_the_users_own_cases(tmp_path):
    saved(tmp_path, "a.in", "2 1\n77 77\n77 77\n1 1\n")
    out = saved(tmp_path, "a.out", "316\r\n", "utf-16")
    picky = program("rain", "py", "seen = set()", "assert a != [[77, 77], [77, 77]]")
    assert check("rain", picky, cases=tmp_path).expected == 316
    out.write_text("5")
    with pytest.raises(InputError, match="a.in says '5', but the answer is 316"):
        check("rain", picky, cases=tmp_path)
    saved(tmp_path, "a.in", "2 1\n777 77\n77 77\n1 1\n")
    with pytest.raises(InputError, match="a.in is not an input that the problem allows"):
        check("rain", picky, cases=tmp_path)


def test_a_slow_program_gets_its_line_and_the_lesson_on_speed():
    report = check("rain", program("rain", "py", "seen = set()", "while n == 50: pass"))
    assert report.verdict == "slow" and report.input.startswith("50 100\n")
    assert "line 5:" in report.message and "09_speed" in report.message


def test_an_endless_loop_gets_its_step_and_line():
    stuck = "        x += dx[d]", "        while leg == 2: pass\n        x += dx[d]"
    report = check("tornado", program("tornado", "py", *stuck))
    assert report.verdict == "slow" and "never ends" in report.message
    assert [report.first_wrong[key] for key in ("state", "cells", "lines")] == [3, [], [15]]


def test_the_first_wrong_cell_replaces_the_right_states():
    report = check("tornado", program("tornado", "py", "(2,0,2)", "(2,1,2)"))
    assert report.first_wrong["state"] == 1 and "The right states" not in repr(report)
    right = marking("tornado").problem.run(*marking("tornado").problem.read(report.input))[1].grid
    cells = report.first_wrong["cells"]
    assert cells and all(right[row, col] == expected != got for row, col, expected, got in cells)
    page = report._repr_mimebundle_()["text/html"]
    assert "<img" in page and "shark-player" in page


def test_a_lucky_pass_names_the_line_that_leaves_the_array():
    need("cpp")
    peeks = "ans = 0;", "ans = 0, spare[49] = {}; volatile int last = spare[n - 1];"
    report = check("rain", program("rain", "cpp", *peeks))
    assert report.verdict == "pass" and "Line 6 uses index 49" in report.message


def test_a_crash_in_cpp_names_its_line():
    need("cpp")
    report = check("rain", program("rain", "cpp", "a[r][c]++;", "a[r - 99999999][c]++;"))
    assert report.verdict == "crash" and "Line 13 uses index -9999" in report.message
    assert report.first_wrong and "that of a recorded copy" in report.message


def test_a_failed_assertion_in_cpp_gives_its_own_line():
    need("cpp")
    edits = "<cstdio>", "<cstdio>\n#include <cassert>", "a[r][c]++;", "assert(r < 0);"
    report = check("rain", program("rain", "cpp", *edits))
    assert report.first_wrong["lines"] == [14] and "that of a recorded copy" in report.message


def spawner(folder, then):
    """A program that starts a detached child, notes both their ids, and goes on with `then`."""
    return (
        "import os, subprocess, sys\n"
        "sleep = [sys.executable, '-c', 'import time; time.sleep(99)']\n"
        "child = subprocess.Popen(sleep, start_new_session=True)\n"
        f"open({str(folder / 'pids')!r}, 'a').write(f'{{os.getpid()}} {{child.pid}} ')\n"
        f"open('litter', 'w').close()\n{then}\n"
    )


def start(tmp_path, then, *words):
    (tmp_path / "temp").mkdir()
    env = os.environ | dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(tmp_path / "temp"))
    path = saved(tmp_path, "a.py", spawner(tmp_path, then))
    command = [*SHARK, "check", "rain", path, "--json", *words]
    return subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def assert_nothing_is_left(tmp_path):
    pids = set(map(int, (tmp_path / "pids").read_text().split()))
    found = [p for p in psutil.process_iter(["status"]) if p.pid in pids]
    assert pids and {p.info["status"] for p in found} <= {psutil.STATUS_ZOMBIE}
    assert not list((tmp_path / "temp").iterdir())


@pytest.mark.parametrize(
    ("then", "limit", "verdict", "words"),
    [
        ("while True: pass", "0.5", "slow", "never ends"),
        ("while True: print('x' * 999)", "30", "wrong", "output passed"),
        (
            "a = [bytearray(b'x') * 10**7 for _ in range(200)]; child.wait()",
            "30",
            "crash",
            "memory",
        ),
        ("print(-1)", "30", "wrong", "whatever the input"),
    ],
)
def test_runaway_programs_are_stopped_and_leave_nothing(then, limit, verdict, words, tmp_path):
    report = json.loads(start(tmp_path, then, "--time-limit", limit).communicate()[0])
    assert report["verdict"] == verdict and words in report["message"]
    assert_nothing_is_left(tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_leaves_nothing(name, tmp_path):
    # A test run started in the background ignores SIGINT, and its children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    checker = start(tmp_path, "while True: pass", "--time-limit", "60")
    signal.signal(signal.SIGINT, previous)
    while not (tmp_path / "pids").exists() and checker.poll() is None:
        time.sleep(0.05)
    time.sleep(0.2)
    checker.send_signal(getattr(signal, name))
    assert checker.communicate(timeout=30) == (b"", b"") and checker.returncode == 130
    assert_nothing_is_left(tmp_path)


def test_a_group_gets_a_table_or_a_line_each(tmp_path):
    wrong = saved(tmp_path, "민지.py", program("rain", "py", "range(1, 8, 2)", "range(8)"))
    files = ROOT / "notebooks/solutions/rain.py", wrong, saved(tmp_path, "notes.txt", "hello")
    status, stdout, _ = shark("check", "rain", *files, "--json")
    rows = [json.loads(line) for line in stdout.splitlines()]
    assert status == 1 and [row["verdict"] for row in rows] == ["pass", "wrong", "unrunnable"]
    assert rows[0]["first_wrong"] is None and rows[1]["first_wrong"]["lines"] == [12]
    answers = str(rows[1]["expected"]), str(rows[1]["got"])
    table = shark("check", "rain", "민지.py", "notes.txt", cwd=tmp_path)[1].splitlines()
    assert table[1].split()[-4:] == ["wrong", "copy-eight-neighbours", *answers]


@pytest.mark.parametrize(
    "words",
    [
        ["missing.py"],
        ["docs"],
        ["run.py", "--time-limit", "0"],
        ["run.py", "--cases", "nowhere"],
        [],
    ],
)
def test_a_bad_call_exits_with_2(words):
    status, stdout, stderr = shark("check", "rain", *words, cwd=ROOT)
    assert (status, stdout) == (2, "") and "Traceback" not in stderr
