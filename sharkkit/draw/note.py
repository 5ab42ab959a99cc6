"""Words and pictures as one notebook output. The words stay text, whatever they hold."""

import re
from html import escape
from typing import Any, Protocol

from sharkkit.translation import tr

# Colours and fonts are left to the page, so that both of JupyterLab's themes work.
TEXT = '<pre style="white-space:pre-wrap;word-break:keep-all;margin:0.4em 0">{}</pre>'
GRIDS = '<pre style="white-space:pre;overflow-x:auto;margin:0.4em 0">{}</pre>'
HANGUL = re.compile("[가-힣]+")


class Part(Protocol):
    def html(self) -> str: ...


class Unwrapped:
    """Text that scrolls sideways on a narrow screen. A wrapped grid would read as another grid."""

    def __init__(self, text: str) -> None:
        self.text = text

    def html(self) -> str:
        return GRIDS.format(HANGUL.sub(_two_columns_each, escape(self.text)))

    def __repr__(self) -> str:
        return self.text


def _two_columns_each(hangul: re.Match[str]) -> str:
    """As in a terminal. In a browser Hangul is narrower, and a table would go crooked."""
    return f'<span style="display:inline-block;width:{2 * len(hangul[0])}ch">{hangul[0]}</span>'


class LessonLink:
    """A link that works from any notebook in the lessons' folder."""

    def __init__(self, lesson: str) -> None:
        self.lesson = lesson

    def html(self) -> str:
        label = tr("Open lesson {name}", name=self.lesson)
        return f'<p><a href="{escape(self.lesson)}.ipynb">{escape(label)}</a></p>'


class Note:
    def __init__(self, *parts: str | Part) -> None:
        self.parts = parts

    def __repr__(self) -> str:
        return "\n".join(str(part) for part in self.parts if not isinstance(part, LessonLink))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        html = [TEXT.format(escape(p)) if isinstance(p, str) else p.html() for p in self.parts]
        # The classes stop MathJax from typesetting what stands between two dollar signs.
        page = f'<div class="tex2jax_ignore mathjax_ignore">{"".join(html)}</div>'
        return {"text/html": page, "text/plain": repr(self)}
