"""Words and pictures as one notebook output. The words stay text, whatever they hold."""

from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from shark.display.picture import Picture

# Colours and fonts are left to the page, so that both of JupyterLab's themes work.
TEXT = '<pre style="white-space:pre-wrap;word-break:normal;margin:0.4em 0">{}</pre>'


class Note:
    def __init__(self, *parts: "str | Picture") -> None:
        self.parts = parts

    def __repr__(self) -> str:
        return "\n".join(map(str, self.parts))

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        html = [TEXT.format(escape(p)) if isinstance(p, str) else p.html() for p in self.parts]
        # The classes stop MathJax from typesetting what stands between two dollar signs.
        page = f'<div class="tex2jax_ignore mathjax_ignore">{"".join(html)}</div>'
        return {"text/html": page, "text/plain": repr(self)}
