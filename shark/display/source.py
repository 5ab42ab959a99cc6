"""Live source: what a lesson shows is the code that runs."""

import inspect
from os import PathLike
from pathlib import Path
from typing import Any

from shark.kit.reading import file_text

LANGUAGES = {".py": "python", ".java": "java", ".cpp": "cpp"}


class source:
    """Shows the source of functions and classes, or of files given by name."""

    def __init__(self, *things: Any) -> None:
        self.language, texts = "python", []
        for thing in things:
            if isinstance(thing, str | PathLike):
                self.language = LANGUAGES.get(Path(thing).suffix, "text")
                texts.append(file_text(thing).replace("\r\n", "\n"))
            else:
                texts.append(inspect.getsource(thing))
        self.text = "\n\n".join(texts).rstrip()

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        fence = "```"
        while fence in self.text:
            fence += "`"
        return f"{fence}{self.language}\n{self.text}\n{fence}"
