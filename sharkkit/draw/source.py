"""Live source: what a lesson shows is the code that runs.

Its comments and docstrings are translated like any other message.
"""

import ast
import inspect
import re
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String

from sharkkit.core import InputError, file_text
from sharkkit.translation import language, tr, tr_later

LANGUAGES = {".py": "python", ".java": "java", ".cpp": "cpp"}
FOR_TOOLS = re.compile(r"(fmt|noqa|type|ruff):")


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


class Remark(NamedTuple):
    start: int  # of the words in the source, after the # or // or quotes
    stop: int
    words: str
    margin: str  # what starts each further line


def remarks(code: str, syntax: str) -> list[Remark]:
    """Comments that fill neighbouring lines are one remark."""
    found: list[Remark] = []
    for remark in _pieces(code, syntax):
        if found and code[found[-1].stop : remark.start] == "\n" + found[-1].margin:
            last = found.pop()
            remark = last._replace(stop=remark.stop, words=f"{last.words}\n{remark.words}")
        found.append(remark)
    return [r for r in found if re.search("[A-Za-z]{2}", r.words) and not FOR_TOOLS.match(r.words)]


def translated(code: str, syntax: str) -> str:
    if language() == "en":
        return code
    for start, stop, words, margin in reversed(remarks(code, syntax)):
        if (new := tr(words)) != words:
            first, *rest = new.split("\n")
            lines = [first, *((margin + line).rstrip() for line in rest)]
            code = code[:start] + "\n".join(lines) + code[stop:]
    return code


def _pieces(code: str, syntax: str) -> Iterator[Remark]:
    for at, kind, text in get_lexer_by_name(syntax).get_tokens_unprocessed(code):
        column = at - code.rfind("\n", 0, at) - 1
        if kind is String.Doc and text.startswith('"""'):
            inside = text[3:-3].rstrip()
            yield Remark(at + 3, at + 3 + len(inside), inspect.cleandoc(inside), " " * column)
        elif kind is Comment.Single:
            sign = text[: len(text) - len(text.lstrip("#/ "))]
            words = text[len(sign) :].rstrip()
            yield Remark(at + len(sign), at + len(sign) + len(words), words, " " * column + sign)
