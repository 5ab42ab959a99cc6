"""The Java tracer's recordings."""

import json
import shutil

import psutil
import pytest
from helpers import need

from sharkkit.judge.follow import java
from sharkkit.judge.run.languages import java as language
from sharkkit.judge.run.languages import prepare
from sharkkit.judge.run.processes import run_together


@pytest.fixture(scope="module", autouse=True)
def jdk():
    need("java")


PROGRAM = """\
public class Main {
    static int[][] big = new int[500][500];
    static long 합;
    boolean[][] seen = new boolean[2][2];
    static int twice(int k) {
        switch (k) { case 1: case 2: case 3: k += 1000; k -= 1000; }
        switch (k) { case 1: case 900: return k + k; }
        return 2 * k;
    }
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        double[] flat = new double[100];
        big[1][2] = twice(n);
        Main solver = new Main();
        solver.seen[1][0] = true;
        java.util.Arrays.fill(flat, 0.5);
        합 += 5000000000L;
        if (n == 1) Integer.parseInt("one");
        while (n == 2) { }
        System.out.println(big[1][2]);
    }
}
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return prepare("a.java", PROGRAM, "java", tmp_path_factory.mktemp("with space "))


def record(program, n):
    file = program.copy.with_name(f"{n}.jsonl")
    (done,) = run_together(java.command(program, file, 3), [f"{n}\n"], file.parent, 60)
    return done, [json.loads(line) for line in file.read_text().splitlines()]


def test_every_kind_of_variable_is_recorded_with_the_line_that_changed_it(program):
    done, (*changes, end) = record(program, 3)
    assert (done.status, done.stdout.strip(), end["end"]) == (0, "6", "exit")
    last = {change["name"]: (change["line"], change["value"]) for change in changes}
    assert last == {
        "n": (11, 3),
        "k": (6, 3),
        "big": (13, [[0, 0, 0], [0, 0, 6], [0, 0, 0]]),
        "seen": (15, [[0, 0], [1, 0]]),
        "flat": (16, [0.5] * 9),
        "합": (17, 5_000_000_000),
    }


def test_a_crash_in_the_library_gives_the_learners_line(program):
    done, recording = record(program, 1)
    assert recording[-1] == {"end": "crash", "line": 18}
    assert "NumberFormatException" in done.stderr


def test_the_package_may_lie_where_java_cannot_spell_its_path(tmp_path_factory, monkeypatch):
    package = shutil.copytree(language.HOSTS, tmp_path_factory.mktemp("course") / "상어")
    sources = [shutil.copyfile(file, package / file.name) for file in java.SOURCES]
    monkeypatch.setattr(language, "HOSTS", package)
    monkeypatch.setattr(java, "SOURCES", sources)
    monkeypatch.setenv("LC_ALL", "C")
    for _ in "compiled", "kept":
        program = prepare("a.java", PROGRAM, "java", tmp_path_factory.mktemp("scratch"))
        assert record(program, 3)[1][-1]["end"] == "exit"


def test_an_endless_loop_is_capped_and_leaves_no_process(program):
    done, recording = record(program, 2)
    assert (recording[-1], done.stopped_for) == ({"end": "limit", "line": 19}, "")
    commands = [" ".join(p.info["cmdline"] or []) for p in psutil.process_iter(["cmdline"])]
    assert not [command for command in commands if str(program.copy.parent) in command]
