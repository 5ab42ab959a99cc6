"""From a learner's source, as it was saved, to a command. All the work is on a copy."""

import ast
import re
import shutil
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cloudpickle

from shark.kit.judge.processes import HOSTS, MB, run_together

LANGUAGES = {".py": "python", ".java": "java", ".c": "c"}
LANGUAGES |= dict.fromkeys([".cpp", ".cc", ".cxx"], "cpp")
COPIES = {"python": "main.py", "java": "Main.java", "cpp": "main.cpp", "c": "main.c"}
COMPILE_SECONDS = 60
PYTHON = [sys.executable, "-P", "-B", "-X", "utf8"]
PYTHON_HOST = [*PYTHON, "-I", "-S", str(HOSTS / "python.py")]
STACK_BYTES = 512 * MB
BIG_STACK = {
    "win32": [f"-Wl,--stack,{STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
    "linux": [f"-DSTACK_BYTES={STACK_BYTES}", str(HOSTS / "stack.c")],
}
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

FUNCTION_HEAD = r"\b(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^;{}()]*\)\s*(?:const\s*)?\{"
ONLY_IN_VISUAL_STUDIO = {
    r"\b(scanf|printf|freopen|fopen)_s\s*\(": (
        "Line {line} calls {name}_s, which is Visual Studio's. The judge has only {name}."
    ),
    r"\bvoid\s+(main)\s*\(": (
        "Line {line} has `void main`, which is Visual Studio's. Write `int main`, and return 0."
    ),
}

CALL_FUNCTION = """\
import contextlib, json, pickle, sys
sys.path[:] = {paths!a}
with open({pickled!a}, "rb") as file:
    function = pickle.load(file)
try:
    with contextlib.redirect_stdout(sys.stderr):
        answer = function(*json.load(sys.stdin))
except Exception as error:
    import traceback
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
    host: Sequence[str] = ()  # in Python and Java, a command that takes "serve" or "busy"
    warnings: tuple[str, ...] = ()  # whole sentences, worth showing with any verdict
    function: Callable[..., Any] | None = None

    def line(self, number: int) -> str:
        return "".join(self.source.split("\n")[number - 1 : number]).strip()

    def restore_names(self, message: str) -> str:
        return _restore_names(message, self.copy, self.name)

    def file_reading_line(self) -> tuple[int, str] | None:
        """The first line that opens a file for input, comments aside."""
        code = _without_comments(self.source, self.language)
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
    copy = folder / COPIES[language]
    try:
        if language == "python":
            command = _python(source, copy)
            return Program(name, language, command, copy, source, host=command)
        if language == "java":
            command, host = _java(source, copy)
            return Program(name, language, command, copy, source, host)
        command, cautions = _native(source, copy)
        return Program(name, "cpp", command, copy, source, warnings=cautions)
    except Unrunnable as error:
        raise Unrunnable(_restore_names(str(error), copy, name)) from None


def prepare_function(name: str, function: Callable[..., Any], folder: Path) -> Program:
    """A function runs in its own process too, so that an endless loop can be stopped."""
    try:
        (folder / "function").write_bytes(cloudpickle.dumps(function))
    except Exception as error:
        raise Unrunnable(f"It uses something that cannot go to another process: {error}") from None
    paths = [str(Path(path).absolute()) for path in sys.path]
    script = folder / "call.py"
    script.write_text(CALL_FUNCTION.format(paths=paths, pickled=str(folder / "function")))
    command = [*PYTHON, str(HOSTS / "python.py"), str(script)]
    return Program(name, "python", command, folder / "function", host=command, function=function)


def _python(source: str, copy: Path) -> list[str]:
    # The copy is UTF-8, whatever a "coding" comment says about the original.
    copy.write_bytes(re.sub(r"(?m)^([ \t]*#.*?coding)[:=]", r"\1 ", source).encode())
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(copy.read_bytes(), str(copy))
            compile(tree, str(copy), "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = "".join(traceback.format_exception_only(error)).rstrip()
        raise Unrunnable(f"It does not compile.\n{reason}") from None
    for line, module in _imports(tree):
        if module not in sys.stdlib_module_names:
            raise Unrunnable(
                f"Line {line} imports {module}, but the judge has only Python's standard library,"
                " and takes one file."
            )
    return [*PYTHON_HOST, str(copy)]


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Lines and packages. An import under `if`, or in a `try`, may be meant for home only."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.lineno, node.module.partition(".")[0]
    elif isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
        for statement in node.body:
            yield from _imports(statement)


def _native(source: str, copy: Path) -> tuple[list[str], tuple[str, ...]]:
    """The command for a C or C++ program, and its warnings."""
    copy.write_bytes(source.encode())
    stand_in = copy.parent / "include/bits/stdc++.h"  # Apple's clang has none
    stand_in.parent.mkdir(parents=True)
    stand_in.write_text("".join(f"#include <{header}>\n" for header in HEADERS.split()))
    code = _without_comments(source, "cpp")
    try:
        command, messages = link_native(copy, "main", ["-O2", "-Wreturn-type"])
    except Unrunnable as error:
        raise Unrunnable("\n".join([str(error), *_visual_studio_habits(code)])) from None
    return command, (*_missing_returns(messages, code, copy), *_visual_studio_habits(code))


def link_native(file: Path, name: str, flags: list[str]) -> tuple[list[str], str]:
    """Build a program with a judge's big stack. Gives its command, and the compiler's messages."""
    binary = file.with_name(f"{name}.exe")
    messages = compile_native(file, binary, [*flags, *BIG_STACK.get(sys.platform, [])])
    return [str(binary)], messages


def compile_native(file: Path, output: Path, flags: list[str]) -> str:
    compiler = _find(
        ["g++", "clang++"],
        "Install g++ from MSYS2 (Windows), xcode-select --install (macOS) or apt install g++.",
    )
    dialect = {".c": ["-x", "c"], ".cpp": ["-std=gnu++17"]}.get(file.suffix, [])
    common = ["-DONLINE_JUDGE", "-idirafter", str(file.with_name("include")), "-o", str(output)]
    return _compile([compiler, *common, *dialect, str(file), *flags], file)


def _missing_returns(messages: str, code: str, copy: Path) -> Iterator[str]:
    warning = rf"{re.escape(copy.name)}:(\d+):.*non-void.*\[-Wreturn-(?:type|mismatch)"
    for line in dict.fromkeys(re.findall(warning, messages)):
        names = re.findall(FUNCTION_HEAD, "\n".join(code.split("\n")[: int(line)]))
        if names and names[-1] != "main":
            yield (
                f"The function `{names[-1]}` can end on line {line} without returning a value. "
                "With the judge's -O2 that can crash or loop. Return a value, or make it `void`."
            )


def _visual_studio_habits(code: str) -> Iterator[str]:
    for pattern, sentence in ONLY_IN_VISUAL_STUDIO.items():
        if found := re.search(pattern, code):
            yield sentence.format(line=code.count("\n", 0, found.start()) + 1, name=found[1])


def _java(source: str, copy: Path) -> tuple[list[str], list[str]]:
    """The command for a Java program, and that of its host."""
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
    compile_java([copy, HOSTS / "Worker.java"], classes)
    mains = [
        file
        for file in sorted(classes.rglob("*.class"))
        if file != classes / "shark/Worker.class"
        and b"\x00\x04main" in file.read_bytes()
        and b"([Ljava/lang/String;)V" in file.read_bytes()
    ]
    if not mains:
        raise Unrunnable("No class has a public static void main(String[] args).")
    main = min(mains, key=lambda file: (file.stem not in public_classes, file.stem != "Main"))
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    java = [_find(["java"], GET_JAVA), *JAVA_FLAGS, "-Xmx512m", "-Xss256m", "-DONLINE_JUDGE=1"]
    java += ["-cp", str(classes)]
    return [*java, name], [*java, "-XX:TieredStopAtLevel=1", "shark.Worker", str(classes), name]


def compile_java(files: list[Path], classes: Path) -> None:
    flags = [f"-J{flag}" for flag in [*JAVA_FLAGS, "-XX:TieredStopAtLevel=1"]]
    flags += ["-XDstringConcat=inline", "-proc:none"]  # each saves time at the start
    flags += ["-g", "-encoding", "UTF-8", "-nowarn", "-d", str(classes)]
    _compile([_find(["javac"], GET_JAVA), *flags, *map(str, files)], classes)


def _without_comments(source: str, language: str) -> str:
    """Every line keeps its number."""
    comment = PYTHON_COMMENT if language == "python" else C_COMMENT
    return re.sub(
        f"({comment})|{STRING}", lambda m: "\n" * m[0].count("\n") if m[1] else m[0], source
    )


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


def _compile(command: list[str], copy: Path) -> str:
    (done,) = run_together(command, [""], copy.parent, COMPILE_SECONDS)
    if done.stopped_for:
        raise Unrunnable(f"The compiler was stopped: it used too much {done.stopped_for}.")
    if done.status:
        lines = (done.stderr + done.stdout).strip().splitlines()
        errors = (i for i, line in enumerate(lines) if re.search("error:|undefined", line))
        first = next(errors, 0)  # warnings may come before it
        raise Unrunnable("\n".join(["It does not compile.", *lines[first : first + 20]]))
    return done.stderr
