"""Live source: what a lesson shows is the code that runs."""

import ast
import inspect
from os import PathLike
from pathlib import Path
from typing import Any

from sharkkit.core import InputError, file_text, tr_later
from sharkkit.draw.remarks import translated

LANGUAGES = {".py": "python", ".java": "java", ".cpp": "cpp"}


class source:
    """Shows the source of functions and classes, or of files given by name."""

    def __init__(self, *things: Any) -> None:
        self.language, texts = "python", []
        for thing in things:
            if isinstance(thing, str | PathLike):
                self.language = LANGUAGES.get(Path(thing).suffix, "text")
                text = file_text(thing).replace("\r\n", "\n")
                texts.append(translated(text, self.language))
            else:
                texts.append(translated(_source_of(thing), "python"))
        self.text = "\n\n".join(texts).rstrip()

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        fence = "```"
        while fence in self.text:
            fence += "`"
        return f"{fence}{self.language}\n{self.text}\n{fence}"


def _source_of(thing: Any) -> str:
    """A function of a plain solution is shown as one types it in the exam, with no types."""
    try:
        text = inspect.getsource(thing)
    except (TypeError, OSError):
        fault = tr_later("source takes functions and file names, not {thing!r:.40}")
        raise InputError(fault, thing=thing) from None
    if not (inspect.isfunction(thing) and thing.__module__.endswith(".plain")):
        return text
    (function,) = ast.parse(text).body
    assert isinstance(function, ast.FunctionDef)
    for argument in function.args.args:
        argument.annotation = None
    body = text.splitlines(keepends=True)[function.body[0].lineno - 1 :]
    return f"def {function.name}({ast.unparse(function.args)}):\n{''.join(body)}"
