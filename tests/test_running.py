"""Running programs: limits, stacks, the warm worker, and the lines that faults are on."""

import subprocess
import sys
import time

import psutil
import pytest
from helpers import ROOT, need

from shark import check
from sharkkit.judge.run import processes
from sharkkit.judge.run.languages import Unrunnable, prepare, prepare_function
from sharkkit.judge.run.runner import Runner


@pytest.fixture
def start(tmp_path):
    runners = []

    def start(language, source, seconds=5):
        need(language)
        runners.append(Runner(prepare("mine", source, language, tmp_path), seconds))
        return runners[-1]

    yield start
    for runner in runners:
        runner.close()


def java(body, members=""):
    main = "public static void main(String[] args) throws Exception"
    read = "int n = new java.util.Scanner(System.in).nextInt();"
    return f"class Main {{ {members} {main} {{ {read}\n{body} }} }}"


def words(finished):
    return [each.stdout.split() for each in finished]


def test_waiting_is_not_counted_as_time(start):
    runner = start("python", "import time; time.sleep(0.4); print(1)", seconds=0.2)
    assert runner.run_alone("").stopped_for == ""


@pytest.mark.parametrize("source", ["while True: pass", "import time; time.sleep(999)"])
def test_a_loop_and_a_sleeper_are_stopped(start, source):
    assert start("python", source, seconds=0.1).run("").stopped_for == "time"


def test_a_flood_on_stderr_is_no_failure_and_keeps_its_ends(start):
    source = (
        "from sys import stderr as e; print('first', 'x' * 4 * 10**7, 'last', file=e); print(7)"
    )
    done = start("python", source).run("")
    assert (done.status, done.stopped_for, done.stdout.strip()) == (0, "", "7")
    assert done.stderr.split()[::2] == ["first", "last"]
    assert len(done.stderr) <= 2 * processes.KEPT


def test_the_stack_is_as_big_as_a_judges(start):
    source = """#include <cstdio>
        int f(int n) { volatile int pad[40]; pad[0] = 1; return n ? f(n - 1) + pad[0] : 0; }
        int main() { int n; scanf("%d", &n); printf("%d", f(n)); }"""
    assert words([start("cpp", source).run("1000000")]) == [["1000000"]]


def test_so_is_javas_and_yet_an_endless_recursion_is_a_crash(start):
    count = "static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }"
    runner = start("java", java("System.out.print(f(n));", count))
    done = runner.run("-1", seconds=0.6)
    assert "StackOverflowError" in done.stderr and not done.stopped_for
    assert words([runner.run("1000000")]) == [["1000000"]]


JVM = "java.lang.management.ManagementFactory.getRuntimeMXBean().getName()"  # it holds the pid
ADDS_TO_A_GLOBAL = [
    ("python", "t = globals().get('t', 0) + int(input()); print(t, os.getpid()); exit()"),
    ("python", "t = int(open(0).read()); open(1, 'w').write(f'{t} {os.getpid()}')"),
    ("python", "threading.Thread(target=lambda: print(input(), os.getpid())).start()"),
    ("python", "atexit.register(print, int(sys.stdin.buffer.read()), os.getpid())"),
    ("java", f't += n; System.out.print(t + " " + {JVM}); System.exit(0);'),
]


@pytest.mark.parametrize(("language", "body"), ADDS_TO_A_GLOBAL)
def test_one_worker_runs_every_case_with_fresh_state(start, language, body):
    python = f"import atexit, os, sys, threading\n{body}"
    runner = start(language, python if language == "python" else java(body, "static int t;"))
    totals, pids = zip(*words(map(runner.run, ["1\n", "2\n", "3\n"])))
    assert totals == ("1", "2", "3") and len(set(pids)) == 1


@pytest.mark.parametrize("imported", ["exit", "*"])
def test_javas_exit_may_be_imported(start, imported):
    body = f"System.out.print({JVM}); exit(n); System.out.print(n);"
    runner = start("java", f"import static java.lang.System.{imported}; {java(body)}")
    first, second, failed = map(runner.run, "003")
    assert first.stdout == second.stdout and (first.status, failed.status) == (0, 3)


def test_a_line_with_javas_exit_is_quoted_as_it_was_written(start):
    with pytest.raises(Unrunnable, match=r"\nSystem\.exit\(typo\)"):
        start("java", java("System.exit(typo);"))


def test_a_program_that_breaks_the_worker_runs_alone(start):
    runner = start("python", "import os; print(input(), flush=True); os._exit(0)")
    assert [(done.status, done.stdout.strip()) for done in map(runner.run, "12")] == [
        (0, "1"),
        (0, "2"),
    ]


def test_the_worker_is_retired_when_state_lingers(start):
    runner = start("python", "import math; math.t = getattr(math, 't', 0) + 1; print(math.t)")
    assert words(map(runner.run, "ab")) == [["1"], ["2"]]
    assert words([runner.run_alone("b"), *map(runner.run, "cd")]) == [["1"]] * 3


def test_only_a_function_may_use_numpy(start, tmp_path):
    with pytest.raises(Unrunnable, match="Line 2 imports numpy.*standard library"):
        start("python", "import sys\nfrom numpy.linalg import norm")
    guarded = "try: import numpy\nexcept ImportError: print('none')"
    assert words([start("python", guarded).run("")]) == [["none"]]
    function = prepare_function("f", lambda row: __import__("numpy").sum(row), tmp_path)
    with Runner(function, 5) as runner:
        assert words([runner.run("[[1, 2]]")]) == [["3"]]


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_the_line_that_leaves_an_array_is_named(start, language):
    source = '#include <stdio.h>\nint a[5][5], n;\nint main() { scanf("%d", &n);\na[1][n] = 1; }'
    runner = start(language, source)
    runner.run_ahead(["5"])
    assert runner.run_alone("5").status == 0
    assert runner.out_of_bounds(["0", "4"]) is None
    fault = runner.out_of_bounds(["4", "-1"])
    assert (fault.line, fault.input, fault.index) == (4, "-1", -1)
    assert "a[1][n] = 1" in runner.crash_site("5").message


@pytest.mark.skipif(sys.platform != "linux", reason="needs the address sanitiser")
def test_a_crash_in_a_vector_has_a_line(start):
    source = "#include <vector>\nstd::vector<int> v;\nint main() {\nreturn v[3]; }"
    assert start("cpp", source).crash_site("").line == 4


def test_a_function_with_no_return_gets_its_line(start):
    source = "int f(int n) { return n; }\nint fill(int n) {\nif (n) { f(n); }\n}\nint main() {}"
    (warning,) = start("cpp", source).program.warnings
    assert "line 4 without returning" in warning


BUSY = {
    "python": "cells = list(range(99999))\nwhile True:\n  if -1 in cells:\n    break\n  n = 1",
    "java": "class Main { public static void main(String[] args) {\nint n = 1;\n"
    "while (n > 0) n = n % 7 + 1;\nSystem.out.print(n); } }",
}


@pytest.mark.parametrize("language", BUSY)
def test_the_busy_line_is_found(start, language):
    assert start(language, BUSY[language]).busy_line("") == 3


RUNAWAYS = {"time": "while True: pass", "memory": "a = b'x' * 10**8\nwhile True: pass"}


@pytest.mark.parametrize("limit", RUNAWAYS)
@pytest.mark.parametrize("through_a_child", [False, True])
def test_limits_hold_where_no_environment_can_be_read(limit, through_a_child, start, monkeypatch):
    def refuse(process):
        raise psutil.AccessDenied

    monkeypatch.setattr(psutil.Process, "environ", refuse)
    monkeypatch.setattr(processes, "MOST_MEMORY", 80 * processes.MB)
    source = RUNAWAYS[limit]
    if through_a_child:
        source = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {source!r}])"
    runner = start("python", source, seconds=0.1 if limit == "time" else 5)
    looks, usage = [], processes.Process.usage
    monkeypatch.setattr(processes.Process, "usage", lambda p: looks.append(usage(p)) or looks[-1])
    assert runner.run_alone("").stopped_for == limit
    assert limit == "memory" or looks[-1][0] > 0.1  # it was not merely taken to be asleep


PRINTS_IN_A_LOOP = {
    "python": "import sys\nn = int(input())\nfor i in range(n):\n  for j in range(n): "
    "print('칸', (i,\n j), file=sys.stderr)  # why\nprint(n)",
    "java": java(
        'for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) System.err.println(i + ")");'
        "System.out.print(n);"
    ),
    "cpp": """#include <iostream>
        #define SHOW(x) std::cerr << #x << ';' \\
            << (x) << "\\n"
        int main() { int n; std::cin >> n;
        for (int i = 0; i < n; i++, std::cerr << std::endl) for (int j = 0; j < n; j++) SHOW(j);
        std::cout << n; }""",
    "c": """#include <stdio.h>
        int main() { int n; scanf("%d", &n);
        for (int r = 0; r < n; r++, fputs("\\n", stderr))
            for (int c = 0; c < n; c++) fprintf(stderr, "%d ", (int) c);
        fprintf(stdout, "%d", n); }""",
}


@pytest.mark.parametrize("language", PRINTS_IN_A_LOOP)
def test_debug_prints_that_would_take_hours_are_not_waited_for(start, language):
    runner = start(language, PRINTS_IN_A_LOOP[language])
    small, large = runner.run_alone("2"), runner.run_alone("100000")
    assert words([small, large]) == [["2"], ["100000"]] and not large.stopped_for
    assert small.stderr and large.stderr.startswith(small.stderr[:2])


def test_a_right_program_that_prints_its_grid_at_every_step_passes():
    need("cpp")
    prints = """for (int r = 0; r < n; r++, fputs("\\n", stderr))
        for (int c = 0; c < n; c++) fprintf(stderr, "%d ", grid[r][c]);"""
    before, step, after = (ROOT / "notebooks/solutions/tornado.cpp").read_text().partition("row +=")
    assert step and check("tornado", before + prints + step + after).verdict == "pass"


def test_a_print_that_does_some_of_the_work_is_kept(start):
    source = "import sys\na = [0] * int(input())\nfor _ in a[1:]: print(a.pop(), file=sys.stderr)"
    runner = start("python", f"{source}\nprint(len(a))")
    assert words(map(runner.run_alone, ["3", "200000"])) == [["1"], ["1"]]


def test_an_endless_loop_with_a_debug_print_is_still_stopped(start):
    source = "import sys\nwhile True: print('x' * 999, file=sys.stderr)"
    assert start("python", source, seconds=0.2).run_alone("").stopped_for == "time"


def test_a_killed_checker_leaves_no_program_running(tmp_path):
    sleeper = [sys.executable, "-c", "import os, time; os.mkdir(str(os.getpid())); time.sleep(60)"]
    code = f"import {processes.__name__} as p; p.run_in({sleeper}, {str(tmp_path)!r}, 60)"
    with subprocess.Popen([sys.executable, "-c", code]) as checker:
        while not (started := list(tmp_path.glob("[0-9]*"))) and checker.poll() is None:
            time.sleep(0.01)
        program = psutil.Process(int(started[0].name))
        checker.kill()
    try:
        for _ in range(3000):
            if program.status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(0.01)
    except psutil.NoSuchProcess:
        return
    pytest.fail("the program is still running")
