"""Calling a reader's function, which may be unwritten, may crash or may never end."""

import ast
import inspect
import sys
import sysconfig
from collections.abc import Callable
from concurrent.futures import Future, wait
from textwrap import dedent
from threading import Event, Thread
from tokenize import TokenError
from types import FrameType
from typing import Any

from sharkkit.practice.forms import built_in

Function = Callable[..., Any]
Arguments = tuple[Any, ...]

MOST_STEPS = 3_000_000  # lines or instructions: far more than any exercise needs
MOST_SECONDS = 10  # for a loop in which each step is slow
LIBRARIES = (*map(sysconfig.get_path, ["stdlib", "purelib", "platlib"]), "<frozen")


class Endless(Exception):
    """The call was given up."""


def is_stub(function: Function) -> bool:
    """Is the body still only `...`, `pass` or a docstring? Without its source, say no."""
    try:
        definition = ast.parse(dedent(inspect.getsource(function))).body[0]
    except (OSError, TypeError, SyntaxError, TokenError):
        return False
    return isinstance(definition, ast.FunctionDef) and all(map(_does_nothing, definition.body))


def _does_nothing(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.Pass)


def call_with_limit(function: Function, arguments: Arguments) -> Any:
    """The function's result, or its exception, or Endless.

    A bare `except` would swallow an exception that was meant to stop a loop. So the call has a
    thread of its own, which is put to sleep for good when its steps run out.
    """
    outcome: Future[Any] = Future()
    left = MOST_STEPS

    def count(frame: FrameType, event: str, _: object) -> Function | None:
        nonlocal left
        left -= 1
        if event == "call":
            file = frame.f_code.co_filename
            if file.startswith(LIBRARIES) and file != built_in.__code__.co_filename:
                return None  # a library is not followed, so it never sleeps holding a lock
            # Python 3.11 reports no line for `while True: pass`. Later ones do, and
            # in 3.12 it can crash the interpreter to trace instructions.
            frame.f_trace_opcodes = sys.version_info < (3, 12)
        if left < 0:
            outcome.set_exception(Endless())
            Event().wait()
        return count

    def call() -> None:
        sys.settrace(count)
        try:
            outcome.set_result(built_in(function(*arguments)))
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=call, daemon=True).start()
    try:
        if not wait([outcome], MOST_SECONDS).done:
            raise Endless
    finally:
        left = 0  # also when the reader interrupts the cell
    return outcome.result()
