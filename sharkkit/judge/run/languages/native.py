"""C and C++ programs.

Some MinGW builds cannot open a path that has Korean in it, and both TEMP and the course may lie
under a Korean user name. So the compiler gets only bare file names, in the program's own folder.
"""

import re
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from sharkkit.judge.run.languages.compilers import find_compiler, run_compiler
from sharkkit.judge.run.languages.program import Program, Unrunnable
from sharkkit.judge.run.processes import MB, Until
from sharkkit.translation import tr, tr_later

GET_COMPILER = tr_later(
    "Install g++ from MSYS2 (Windows), xcode-select --install (macOS) or apt install g++."
)
ADDRESSES = "-fsanitize=address"
STACK_BYTES = 512 * MB
BIG_STACK = {
    "win32": [f"-Wl,--stack,{STACK_BYTES}"],
    "darwin": [f"-Wl,-stack_size,{STACK_BYTES:#x}"],
}
HEADERS = (  # not shown
    """algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint
    cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list
    map memory numeric queue random set sstream stack string tuple unordered_map unordered_set
    utility vector"""
)
NO_RETURN = tr_later(
    "A function can end on line {line} without returning a value. "
    "With the judge's -O2 that can crash or loop. Return a value, or make it `void`."
)


def find_cpp(suffix: str = ".cpp") -> list[str]:
    """The compiler, told the language of this suffix. Left alone, a new one would take C23."""
    compiler, version = find_compiler(["g++", "clang++"], ["--version"], tr(GET_COMPILER))
    if suffix == ".cpp":
        return [compiler, "-std=gnu++17"]
    # Clang would refuse a variable called `index` or `round`, which a judge's gcc allows. With
    # no built-ins, an undeclared malloc would crash, so that must not compile.
    for_clang = ["-fno-builtin", "-Werror=implicit-function-declaration"]
    return [compiler, "-x", "c", "-std=gnu17", *(for_clang if "clang" in version else [])]


def build(name: str, source: str, copy: Path) -> Program:
    copy.write_bytes(source.encode())
    stand_in = copy.parent / "include/bits/stdc++.h"  # Apple's clang has none
    stand_in.parent.mkdir(parents=True, exist_ok=True)
    stand_in.write_text("".join(f"#include <{header}>\n" for header in HEADERS.split()))
    command, messages = compile_and_link(copy, "main", ["-O2", "-Wreturn-type"])
    lines = re.findall(rf"{copy.name}:(\d+):.*non-void.*\[-Wreturn-(?:type|mismatch)", messages)
    warnings = tuple(tr(NO_RETURN, line=line) for line in dict.fromkeys(lines))
    return Program(name, "cpp", command, copy, source, warnings=warnings)


def compile_and_link(
    copy: Path, name: str, flags: list[str], host: Path | None = None, until: Until | None = None
) -> tuple[list[str], str]:
    """Build with a judge's big stack, and perhaps with a C file of ours.

    Gives the program's command, and the compiler's messages.
    """
    compiler, folder = find_cpp()[0], copy.parent
    messages = run_compiler([*_compiling(copy, f"{name}.o"), *flags], folder, until)
    linking = BIG_STACK.get(sys.platform, []) + [ADDRESSES] * (ADDRESSES in flags)
    if host:
        shutil.copyfile(host, folder / host.name)
        run_compiler(_compiling(host, f"{name}-host.o"), folder, until)
        linking.append(f"{name}-host.o")
    run_compiler([compiler, f"{name}.o", *linking, "-o", f"{name}.exe"], folder)
    return [*_launcher(), str(folder / f"{name}.exe")], messages


def _launcher() -> list[str]:
    """On Linux the stack's size is fixed at the start. The usual one does for most programs."""
    limit = f"--stack={STACK_BYTES}:"
    if sys.platform == "linux":
        with suppress(Unrunnable):
            return [find_compiler(["prlimit"], [limit, "true"], "")[0], limit]
    return []


def _compiling(file: Path, output: str) -> list[str]:
    """With -pipe and -c there are no temporary files, which would get absolute paths."""
    common = ["-pipe", "-c", "-DONLINE_JUDGE", "-idirafter", "include"]
    return [*find_cpp(file.suffix), *common, file.name, "-o", output]
