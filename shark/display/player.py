"""A small HTML player that needs no kernel and no network."""

import json
from base64 import b64decode
from html import escape
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image

from shark.display.picture import Picture, image_tag
from shark.kit.reading import FileName


class Frame(NamedTuple):
    png_base64: str
    width: int
    caption: str
    checksum: str  # lets nbval check the picture

    @classmethod
    def of(cls, picture: Picture, caption: str) -> "Frame":
        return cls(picture.png_base64(), picture.width, caption, repr(picture).split()[-1])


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
            "Run this cell in JupyterLab to get the controls.</em></div>"
            f'<div class="shark-caption" style="white-space:pre-wrap">{escape(first.caption)}</div>'
            f"<div><em>{escape(self.remark)}</em></div>"
            f"<script>({script.strip()})(document.currentScript.parentElement, {data})</script>"
            "</div>"
        )

    def save_gif(self, path: FileName, seconds_per_frame: float = 0.6) -> None:
        """Write the frames as a looping GIF, for slides."""
        images = [Image.open(BytesIO(b64decode(frame.png_base64))) for frame in self.frames]
        size = max(image.width for image in images), max(image.height for image in images)
        pages = [Image.new("RGB", size, "white") for _ in images]
        for page, image in zip(pages, images):
            page.paste(image)
        options = {"duration": 1000 * seconds_per_frame, "loop": 0}
        pages[0].save(path, "gif", save_all=True, append_images=pages[1:], **options)

    def __repr__(self) -> str:
        head = f"A player of {len(self.frames)} frames. {self.remark}".strip()
        return "\n".join([head, *(f"{f.caption} [{f.checksum}]" for f in self.frames)])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.html(), "text/plain": repr(self)}
