"""From a learner's source, as it was saved, to a command. All the work is on a copy."""

import json
import re
import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cloudpickle

from shark.kit.judge.processes import run_together

LANGUAGES = {".py": "python", ".java": "java"} | dict.fromkeys([".cpp", ".cc", ".cxx"], "cpp")
COMPILE_SECONDS = 60
PYTHON = [sys.executable, "-P", "-B", "-X", "utf8"]
JAVA_FLAGS = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"]
GET_JAVA = "Install a JDK, such as Temurin from adoptium.net. Debian: apt install default-jdk"

C_COMMENT = r"//[^\n]*|/\*[\s\S]*?\*/"
STRING = r'"(?:\\.|[^"\\\n])*"' + r"|'(?:\\.|[^'\\\n])*'"
PYTHON_COMMENT = r'#[^\n]*|"""[\s\S]*?"""' + r"|'''[\s\S]*?'''"
READS_FILE = {
    "python": r"\bopen\s*\((?!\s*0|.*(/dev/stdin|['\"][wa]\+?['\"]))|\.read_text\(",
    "java": r"System\s*\.\s*setIn|new\s+(java\.io\.)?File(InputStream|Reader)?\s*\(",
    "cpp": r"\bfreopen(_s)?\s*\(.*stdin|\bfopen\s*\(|\bifstream\b",
}
HEADERS = """algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list
    map memory numeric queue random set sstream stack string tuple unordered_map unordered_set
    utility vector"""

CALL_FUNCTION = """\
import contextlib, json, pickle, sys, traceback
sys.path[:] = json.loads(sys.argv[2])
with open(sys.argv[1], "rb") as file:
    function = pickle.load(file)
try:
    with contextlib.redirect_stdout(sys.stderr):
        answer = function(*json.load(sys.stdin))
except Exception as error:
    traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
    sys.exit(1)
print(answer)
"""


class Unrunnable(Exception):
    """The program cannot be started. The message says why."""


@dataclass(frozen=True)
class Program:
    name: str
    language: str
    command: list[str]
    copy: Path  # the file that tracebacks name
    source: str = ""  # empty for a function, which takes its arguments as JSON

    def restore_names(self, message: str) -> str:
        return _restore_names(message, self.copy, self.name)

    def file_reading_line(self) -> tuple[int, str] | None:
        """The first line that opens a file for input, comments aside."""
        comment = PYTHON_COMMENT if self.language == "python" else C_COMMENT
        code = re.sub(
            f"({comment})|{STRING}",
            lambda m: "\n" * m[0].count("\n") if m[1] else m[0],
            self.source,
        )
        for number, line in enumerate(code.split("\n"), 1):
            if re.search(READS_FILE[self.language], line):
                return number, line.strip()
        return None


def language_of(source: str) -> str:
    """For a program that has no file name."""
    if re.search(r"^\s*#\s*include\s*[<\"]", source, re.MULTILINE):
        return "cpp"
    return "java" if re.search(r"\bvoid\s+main\s*\(", source) else "python"


def prepare(name: str, source: str, language: str, folder: Path) -> Program:
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    if not source.strip():
        raise Unrunnable("The program is empty.")
    build = {"python": _python, "java": _java, "cpp": _cpp}[language]
    copy = folder / {"python": "main.py", "java": "Main.java", "cpp": "main.cpp"}[language]
    try:
        return Program(name, language, build(source, copy), copy, source)
    except Unrunnable as error:
        raise Unrunnable(_restore_names(str(error), copy, name)) from None


def prepare_function(name: str, function: Callable[..., Any], folder: Path) -> Program:
    """A function runs in its own process too, so that an endless loop can be stopped."""
    try:
        (folder / "function").write_bytes(cloudpickle.dumps(function))
    except Exception as error:
        raise Unrunnable(f"It uses something that cannot go to another process: {error}") from None
    paths = json.dumps([str(Path(path).absolute()) for path in sys.path])
    command = [*PYTHON, "-c", CALL_FUNCTION, str(folder / "function"), paths]
    return Program(name, "python", command, folder / "function")


def _python(source: str, copy: Path) -> list[str]:
    # The copy is UTF-8, whatever a "coding" comment says about the original.
    copy.write_bytes(re.sub(r"(?m)^([ \t]*#.*?coding)[:=]", r"\1 ", source).encode())
    _compile([*PYTHON, "-m", "py_compile", str(copy)], copy)
    return [*PYTHON, str(copy)]


def _cpp(source: str, copy: Path) -> list[str]:
    compiler = _find(
        ["g++", "clang++"],
        "Install g++ from MSYS2 (Windows), xcode-select --install (macOS) or apt install g++.",
    )
    copy.write_bytes(source.encode())
    stand_in = copy.parent / "include/bits/stdc++.h"  # Apple's clang has none
    stand_in.parent.mkdir(parents=True)
    stand_in.write_text("".join(f"#include <{header}>\n" for header in HEADERS.split()))
    binary = str(copy.with_suffix(".exe"))
    flags = ["-O2", "-std=gnu++17", "-w", "-DONLINE_JUDGE", "-idirafter", str(stand_in.parents[1])]
    _compile([compiler, *flags, str(copy), "-o", binary], copy)
    return [binary]


def _java(source: str, copy: Path) -> list[str]:
    public_classes = []

    def adapt(match: re.Match[str]) -> str:
        if match["public"]:  # only a public class must share its file's name
            public_classes.append(_ascii(match["name"]))
            return " " * len("public")
        return _ascii(match[0]) if match["letter"] else match[0]

    public = r"(?P<public>\bpublic)(?=(\s+\w+)*?\s+(class|interface|enum|record)\s+(?P<name>\w+))"
    letter = r"(?P<letter>[^\W\x00-\x7f])"  # class files named in Korean fail in some locales
    copy.write_bytes(re.sub(f"{C_COMMENT}|{STRING}|{public}|{letter}", adapt, source).encode())
    classes = copy.parent / "classes"
    compile_java([copy], classes)
    mains = [
        file
        for file in sorted(classes.rglob("*.class"))
        if b"\x00\x04main" in file.read_bytes() and b"([Ljava/lang/String;)V" in file.read_bytes()
    ]
    if not mains:
        raise Unrunnable("No class has a public static void main(String[] args).")
    main = min(mains, key=lambda file: (file.stem not in public_classes, file.stem != "Main"))
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    java = _find(["java"], GET_JAVA)
    return [java, *JAVA_FLAGS, "-Xmx512m", "-DONLINE_JUDGE=1", "-cp", str(classes), name]


def compile_java(files: list[Path], classes: Path) -> None:
    flags = [f"-J{flag}" for flag in [*JAVA_FLAGS, "-XX:TieredStopAtLevel=1"]]
    flags += ["-g", "-encoding", "UTF-8", "-nowarn", "-d", str(classes)]
    _compile([_find(["javac"], GET_JAVA), *flags, *map(str, files)], classes)


def _ascii(name: str) -> str:
    return re.sub(r"[^\x00-\x7f]", lambda letter: f"_U{ord(letter[0]):05X}", name)


def _restore_names(message: str, copy: Path, name: str) -> str:
    message = re.sub(r"_U([0-9A-F]{5})", lambda code: chr(int(code[1], 16)), message)
    message = re.sub(r'File "[^"]*ipykernel[^"]*"', "Your cell", message)
    return re.sub(f"{re.escape(str(copy))}|{re.escape(copy.name)}(?=:)", lambda _: name, message)


def _find(names: list[str], advice: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return str(Path(path).absolute())
    raise Unrunnable(f"Found no {' or '.join(names)} on this computer's PATH. {advice}")


def _compile(command: list[str], copy: Path) -> None:
    (done,) = run_together(command, [""], copy.parent, COMPILE_SECONDS)
    if done.stopped_for:
        raise Unrunnable(f"The compiler was stopped: it used too much {done.stopped_for}.")
    if done.status:
        lines = (done.stderr + done.stdout).strip().splitlines()
        raise Unrunnable("\n".join(["It does not compile.", *lines[:20]]))
