"""Words and pictures as one notebook output. The words stay text, whatever they hold."""

from html import escape
from typing import Any, Protocol

# Colours and fonts are left to the page, so that both of JupyterLab's themes work.
TEXT = '<pre style="white-space:pre-wrap;word-break:normal;margin:0.4em 0">{}</pre>'
GRIDS = '<pre style="white-space:pre;overflow-x:auto;margin:0.4em 0">{}</pre>'


class Part(Protocol):
    def html(self) -> str: ...


class Unwrapped:
    """Text that scrolls sideways on a narrow screen. A wrapped grid would read as another grid."""

    def __init__(self, text: str) -> None:
        self.text = text

    def html(self) -> str:
        return GRIDS.format(escape(self.text))

    def __repr__(self) -> str:
        return self.text


class LessonLink:
    """A link that works from any notebook in the lessons' folder."""

    def __init__(self, lesson: str) -> None:
        self.lesson = lesson

    def html(self) -> str:
        name = escape(self.lesson)
        return f'<p><a href="{name}.ipynb">Open lesson {name}</a></p>'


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
