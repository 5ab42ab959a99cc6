"""A small HTML player that needs no kernel and no network."""

import json
from base64 import b64decode
from html import escape
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image

from shark.display.files import writing
from shark.display.picture import image_tag
from shark.kit.limits import InputError
from shark.kit.reading import FileName


class Frame(NamedTuple):
    png_base64: str
    width: int
    caption: str
    checksum: str  # lets nbval check the picture


class Player:
    """Shows itself in a notebook. Where no script may run, the opening frame still shows."""

    def __init__(self, frames: list[Frame], opening: int, remark: str) -> None:
        self.frames, self.opening, self.remark = frames, opening, remark

    def html(self) -> str:
        first = self.frames[self.opening]
        frames = [[f"data:image/png;base64,{f.png_base64}", f.caption] for f in self.frames]
        data = json.dumps({"frames": frames, "opening": self.opening}).replace("<", "\\u003c")
        script = files("shark.display").joinpath("player.js").read_text("utf-8")
        return (
            '<div class="shark-player tex2jax_ignore mathjax_ignore">'
            f"{image_tag(first.png_base64, first.width, first.caption)}"
            f'<div class="shark-controls"><em>A still from a player of {len(frames)} frames. '
            "For the controls, choose Run ▸ Run All Cells in JupyterLab.</em></div>"
            f'<div class="shark-caption" style="white-space:pre-wrap">{escape(first.caption)}</div>'
            f"<div><em>{escape(self.remark)}</em></div>"
            f"<script>({script.strip()})(document.currentScript.parentElement, {data})</script>"
            "</div>"
        )

    def save_gif(self, path: FileName, seconds_per_frame: float = 0.6) -> None:
        """Write the frames as a looping GIF, for slides."""
        if not (isinstance(seconds_per_frame, int | float) and 0.01 <= seconds_per_frame <= 60):
            raise InputError("seconds_per_frame must be a number from 0.01 to 60")
        pngs = (BytesIO(b64decode(frame.png_base64)) for frame in self.frames)
        first, *rest = (Image.open(png).convert("RGB") for png in pngs)
        with writing(path):
            duration = 1000 * seconds_per_frame
            first.save(path, "gif", save_all=True, append_images=rest, duration=duration, loop=0)

    def __repr__(self) -> str:
        head = f"A player of {len(self.frames)} frames. {self.remark}".strip()
        return "\n".join([head, *(f"{f.caption} [{f.checksum}]" for f in self.frames)])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.html(), "text/plain": repr(self)}
