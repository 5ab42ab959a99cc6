"""The comments and docstrings in shown source, which are translated like any other message."""

import inspect
import re
from collections.abc import Iterator
from typing import NamedTuple

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String

from sharkkit.translation import language, tr

FOR_TOOLS = re.compile(r"(fmt|noqa|type|ruff):")


class Remark(NamedTuple):
    start: int  # of the words in the source, after the # or // or quotes
    stop: int
    words: str
    margin: str  # what starts each further line


def remarks(source: str, syntax: str) -> list[Remark]:
    """Comments that fill neighbouring lines are one remark."""
    found: list[Remark] = []
    for remark in _pieces(source, syntax):
        if found and source[found[-1].stop : remark.start] == "\n" + found[-1].margin:
            last = found.pop()
            remark = last._replace(stop=remark.stop, words=f"{last.words}\n{remark.words}")
        found.append(remark)
    return [r for r in found if re.search("[A-Za-z]{2}", r.words) and not FOR_TOOLS.match(r.words)]


def translated(source: str, syntax: str) -> str:
    if language() == "en":
        return source
    for start, stop, words, margin in reversed(remarks(source, syntax)):
        if (new := tr(words)) != words:
            first, *rest = new.split("\n")
            lines = [first, *((margin + line).rstrip() for line in rest)]
            source = source[:start] + "\n".join(lines) + source[stop:]
    return source


def _pieces(source: str, syntax: str) -> Iterator[Remark]:
    for at, kind, text in get_lexer_by_name(syntax).get_tokens_unprocessed(source):
        column = at - source.rfind("\n", 0, at) - 1
        if kind is String.Doc and text.startswith('"""'):
            inside = text[3:-3].rstrip()
            yield Remark(at + 3, at + 3 + len(inside), inspect.cleandoc(inside), " " * column)
        elif kind is Comment.Single:
            sign = text[: len(text) - len(text.lstrip("#/ "))]
            words = text[len(sign) :].rstrip()
            yield Remark(at + len(sign), at + len(sign) + len(words), words, " " * column + sign)
