"""The compilers that laptops really have: stubs, mismatched, or unable to read Korean paths."""

import os
import shlex
import shutil
import sys

import pytest
from helpers import as_java_8, need

from sharkkit.judge.run.languages import Unrunnable, java, native, prepare
from sharkkit.judge.run.languages.java import find_jdk
from sharkkit.judge.run.languages.native import find_cpp
from sharkkit.judge.run.processes import run_in
from sharkkit.judge.run.runner import Runner

MAIN = "class Main {{ public static void main(String[] args) {{ {} }} }}"
PRINTS_ITS_ARGUMENT = {
    "python": "import sys; print(sys.argv[1])",
    "java": MAIN.format("System.out.println(args[0]);"),
    "cpp": "#include <cstdio>\nint main(int, char **words) { puts(words[1]); }",
}
MAC_STUB = "echo 'Unable to locate a Runtime.' >&2; exit 1"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a shell script first on the PATH."""
    if sys.platform == "win32":
        pytest.skip("needs shell scripts")
    folder = tmp_path / "bin"
    folder.mkdir()

    def install(name, script):
        (folder / name).write_bytes(os.fsencode(f"#!/bin/sh\n{script}\n"))
        (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
        return folder

    return install


def echo(language, folder):
    program = prepare("mine", PRINTS_ITS_ARGUMENT[language], language, folder)
    return run_in([*program.command, "42"], folder, 10).stdout.strip()


def test_a_python_program_takes_arguments_as_the_others_do(tmp_path):
    assert echo("python", tmp_path) == "42"


@pytest.mark.parametrize(
    ("language", "name", "advice"),
    [("java", "javac", "Install a JDK"), ("cpp", "g++", "xcode-select --install")],
)
def test_a_stub_is_not_blamed_on_the_program(
    language, name, advice, install, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", str(install(name, MAC_STUB)))
    with pytest.raises(Unrunnable, match=f"(?s)does not work.*{advice}.*Unable to") as refusal:
        echo(language, tmp_path)
    assert "does not compile" not in str(refusal.value)
    with pytest.raises(pytest.skip.Exception, match="does not work"):
        need(language)


@pytest.mark.parametrize(("language", "name"), [("java", "javac"), ("cpp", "g++")])
def test_a_compiler_behind_a_stub_is_found(language, name, install, tmp_path):
    need(language)
    install(name, MAC_STUB)
    install("java", "echo UnsupportedClassVersionError >&2; exit 1")  # not of javac's own install
    assert echo(language, tmp_path) == "42"


@pytest.mark.parametrize("name", ["g++", "clang++"])
def test_a_c_variable_may_have_the_name_of_a_function_that_is_not_included(name, install, tmp_path):
    if not (compiler := shutil.which(name)):
        pytest.skip(f"needs {name}")
    install("g++", f'exec {shlex.quote(compiler)} "$@"')  # a Mac's g++ is clang
    source = (
        '#include <stdio.h>\nint index, round = 7;\nint main() { printf("%d", index + round); }'
    )
    assert run_in(prepare("mine", source, "c", tmp_path).command, tmp_path, 10).stdout == "7"


def test_c_is_not_read_as_c23(install, tmp_path):
    """The stand-in has that for its default, as GCC 15 has. There `bool` is a keyword."""
    need("cpp")
    compiler = shlex.quote(find_cpp()[0])
    install(
        "g++",
        f'case "$*" in *"-x c "*) exec {compiler} -std=gnu2x "$@";; esac; exec {compiler} "$@"',
    )
    source = '#include <stdio.h>\nint main() { printf("%ld", __STDC_VERSION__); }'
    printed = run_in(prepare("mine", source, "c", tmp_path).command, tmp_path, 10).stdout
    assert printed == "201710"


def test_java_runs_on_jdk_8(install, tmp_path):
    """The stand-in knows only 8's options and classes, and does not make the folder of -d."""
    need("java")
    install(
        "javac",
        f"""for word; do
            case "$word" in --*|-J--*) echo "javac: invalid flag: $word"; exit 2;; esac
            if [ "$last" = -d ] && [ ! -d "$word" ]; then echo "directory not found"; exit 2; fi
            last=$word
        done
        exec {shlex.quote(find_jdk()[0])} {" ".join(as_java_8())} "$@" """,
    )
    program = prepare("mine", MAIN.format("System.out.print(8);"), "java", tmp_path)
    with Runner(program, 5) as runner:
        assert program.host and runner.run("").stdout == runner.run_alone("").stdout == "8"


def test_a_failure_of_our_own_code_is_not_the_programs(tmp_path, monkeypatch):
    need("java")
    (tmp_path / "hosts").mkdir()
    (tmp_path / "hosts/Worker.java").write_text("this does not compile")
    monkeypatch.setattr(java, "HOSTS", tmp_path / "hosts")
    assert echo("java", tmp_path) == "42"


@pytest.mark.skipif(not shutil.which("prlimit"), reason="needs prlimit")
def test_nor_is_a_system_that_refuses_the_big_stack(tmp_path, monkeypatch):
    need("cpp")
    monkeypatch.setattr(native, "STACK_BYTES", "too much")
    assert echo("cpp", tmp_path) == "42"


def test_korean_survives_in_javas_messages_on_a_korean_console(tmp_path, monkeypatch):
    need("java")
    streams = "file", "stdout", "stderr", "sun.stdout", "sun.stderr"  # as Korean Windows has them
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", " ".join(f"-D{s}.encoding=MS949" for s in streams))
    with pytest.raises(Unrunnable, match="구름"):
        prepare("mine", MAIN.format('int n = "구름";'), "java", tmp_path)
    source = MAIN.format('System.out.print("물"); throw new Error("구름");')
    done = run_in(prepare("mine", source, "java", tmp_path).command, tmp_path, 10)
    assert done.stdout == "물" and "구름" in done.stderr


def test_the_cpp_compiler_needs_no_absolute_path(install, tmp_path):
    """The stand-in refuses one, both among its arguments and in a temporary file's name."""
    need("cpp")
    compiler = shlex.quote(find_cpp()[0])
    install(
        "g++",
        f"""case "$*" in *\\ /*|/*) exit 1;; esac
        if {compiler} -### "$@" 2>&1 | grep -E "$TMPDIR/[^ /]*[.][so]( |$)"; then exit 1; fi
        exec {compiler} "$@" """,
    )
    folder = tmp_path / "홍길동"
    folder.mkdir()
    source = "#include <cstdio>\nint a[2], n = 2;\nint main() { a[n] = 1; }"
    with Runner(prepare("mine", source, "cpp", folder), 5) as runner:
        assert runner.out_of_bounds([""]).line == 3
