"""Python programs and functions."""

import ast
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

import cloudpickle

from sharkkit.judge.run.languages.program import Program, Unrunnable
from sharkkit.judge.run.processes import HOSTS
from sharkkit.translation import tr, tr_later

PYTHON = [sys.executable, "-P", "-B", "-X", "utf8"]
PYTHON_HOST = [*PYTHON, "-I", "-S", str(HOSTS / "python.py")]
NOT_STANDARD = tr_later(
    "Line {line} imports {module}, but the judge has only Python's standard"
    " library, and takes one file."
)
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
def plain(value):
    if hasattr(value, "tolist"):  # NumPy's
        return value.tolist()
    return type(value)(map(plain, value)) if type(value) in (tuple, list) else value
answer = plain(answer)
is_lines = isinstance(answer, tuple | list) and (len(answer) > 1 or {any_text})
for line in answer if is_lines else [answer]:
    print(*line if is_lines and isinstance(line, tuple | list) else [line])
"""


def prepare_function(
    name: str, function: Callable[..., object], folder: Path, any_text: bool = False
) -> Program:
    """A function runs in its own process too, so that an endless loop can be stopped.

    A list that it returns is printed an item to a line. Only `any_text` takes [5] for 5.
    """
    try:
        (folder / "function").write_bytes(cloudpickle.dumps(function))
    except Exception as error:
        fault = tr("It uses something that cannot go to another process: {error}", error=error)
        raise Unrunnable(fault) from None
    paths = [str(Path(path).absolute()) for path in sys.path]
    script = folder / "call.py"
    pickled = str(folder / "function")
    script.write_text(CALL_FUNCTION.format(paths=paths, pickled=pickled, any_text=any_text))
    host = [*PYTHON, str(HOSTS / "python.py"), str(script)]
    command = [*host, "once"]
    return Program(name, "python", command, folder / "function", host=host, function=function)


def build(name: str, source: str, copy: Path) -> Program:
    # The copy is UTF-8, whatever a "coding" comment says about the original.
    copy.write_bytes(re.sub(r"(?m)^([ \t]*#.*?coding)[:=]", r"\1 ", source).encode())
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(copy.read_bytes(), str(copy))
            compile(tree, str(copy), "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = "".join(traceback.format_exception_only(error)).rstrip()
        raise Unrunnable("\n".join([tr("It does not compile."), reason])) from None
    for line, module in _imports(tree):
        if module not in sys.stdlib_module_names:
            raise Unrunnable(tr(NOT_STANDARD, line=line, module=module))
    host = [*PYTHON_HOST, str(copy)]
    return Program(name, "python", [*host, "once"], copy, source, host)


def _imports(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Lines and packages. An import under `if`, or in a `try`, may be meant for home only."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module:
        yield node.lineno, node.module.partition(".")[0]
    elif isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
        for statement in node.body:
            yield from _imports(statement)
