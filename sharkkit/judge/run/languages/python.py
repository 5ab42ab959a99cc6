"""Python programs and functions."""

import ast
import pickle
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
HOST = str(HOSTS / "python.py")
NOT_STANDARD = tr_later(
    "Line {line} imports {module}, but the judge has only Python's standard"
    " library, and takes one file."
)


def prepare_function(
    name: str, function: Callable[..., object], folder: Path, any_text: bool = False
) -> Program:
    """A function runs in its own process too, so that an endless loop can be stopped.

    A list that it returns is printed an item to a line. Only `any_text` takes [5] for 5.
    """
    copy, paths = folder / "function", [str(Path(path).absolute()) for path in sys.path]
    try:
        copy.write_bytes(pickle.dumps((paths, any_text)) + cloudpickle.dumps(function))
    except Exception as error:
        fault = tr("It uses something that cannot go to another process: {error}", error=error)
        raise Unrunnable(fault) from None
    host = [*PYTHON, HOST, str(copy)]
    return Program(name, "python", [*host, "once"], copy, host=host, function=function)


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
    host = [*PYTHON, "-I", "-S", HOST, str(copy)]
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
