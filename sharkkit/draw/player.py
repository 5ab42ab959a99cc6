"""A small HTML player that needs no kernel and no network."""

import json
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from typing import Any, NamedTuple

from sharkkit.core import FileName, InputError, Limit, pair, writing
from sharkkit.draw.film import Scene, Size, film, slides
from sharkkit.draw.picture import few_colours, image_tag, png_base64
from sharkkit.translation import tr, tr_later

PIXELS = Limit(tr_later("each of the width and the height"), 200, 4000)
MOST_PIXELS = 250 * 1920 * 1080  # in all the frames of a GIF, which are held in memory together
LABELS = {  # for player.js
    "back": tr_later("‹ Back"),
    "next": tr_later("Next ›"),
    "play": tr_later("Play"),
    "pause": tr_later("Pause"),
    "stepBack": tr_later("Step back"),
    "stepForward": tr_later("Step forward"),
    "playOrPause": tr_later("Play or pause"),
    "frame": tr_later("Frame"),
    "speed": tr_later("Playback speed"),
}


class Frame(NamedTuple):
    png_base64: str
    caption: str
    checksum: str  # lets nbval check the picture


class Player:
    """Shows itself in a notebook. Where no script may run, the opening frame still shows."""

    def __init__(
        self, scenes: Sequence[Scene], captions: Sequence[str], opening: int = 0, remark: str = ""
    ) -> None:
        self.scenes, self.opening, self.remark = scenes, opening, remark
        self.frames: list[Frame] = []
        for caption, (image, checksum) in zip(captions, film(scenes)):
            self.frames.append(Frame(png_base64(few_colours(image)), caption, checksum))
        self.width, self.height = image.size

    def html(self) -> str:
        first = self.frames[self.opening]
        frames = [[f"data:image/png;base64,{f.png_base64}", f.caption] for f in self.frames]
        labels = {key: tr(label) for key, label in LABELS.items()}
        settings = {"frames": frames, "opening": self.opening, "labels": labels}
        data = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
        still = tr(
            "A still from a player of {count} frames. "
            "For the controls, choose Run ▸ Run All Cells in JupyterLab.",
            count=len(frames),
        )
        script = files("sharkkit.draw").joinpath("player.js").read_text("utf-8")
        return (
            '<div class="shark-player tex2jax_ignore mathjax_ignore" style="word-break:keep-all">'
            f"{image_tag(first.png_base64, self.width, first.caption)}"
            f'<div class="shark-controls"><em>{escape(still)}</em></div>'
            '<div><div class="shark-caption" style="white-space:pre-wrap">'
            f"{escape(first.caption)}</div></div>"
            f"<div><em>{escape(self.remark)}</em></div>"
            f"<script>({script.strip()})(document.currentScript.parentElement, {data})</script>"
            "</div>"
        )

    def save_gif(
        self,
        path: FileName,
        seconds_per_frame: float = 0.6,
        *,
        size: Size | None = None,
        captions: Sequence[str] | None = None,
    ) -> None:
        """Write a looping GIF with captions. For a projector, give size=(1920, 1080)."""
        count = len(self.frames)
        if not (isinstance(seconds_per_frame, int | float) and 0.01 <= seconds_per_frame <= 60):
            raise InputError("seconds_per_frame must be a number from 0.01 to 60")
        if captions is None:
            captions = [frame.caption for frame in self.frames]
        if not isinstance(captions, list | tuple) or len(captions) != count:
            fault = tr_later("captions must be a list with one text for each frame: {count} in all")
            raise InputError(fault, count=count)
        usual = max(self.width, 640), max(round(1.25 * self.height), 400)  # with room for captions
        width, height = usual if size is None else pair(size, PIXELS, "size")
        if count * width * height > MOST_PIXELS:
            raise InputError("this GIF would be too big: give a smaller size, or play fewer frames")
        with writing(path, tell=True) as file:
            if file.suffix.lower() != ".gif":
                raise ValueError(tr("a GIF's name must end in .gif"))
            first, *rest = slides(self.scenes, list(map(str, captions)), (width, height))
            duration = 1000 * seconds_per_frame
            first.save(file, save_all=True, append_images=rest, duration=duration, loop=0)
        wrote = tr_later("Wrote the GIF {file}. Frames: {count}. Pixels: {width}×{height}.")
        print(tr(wrote, file=file.as_posix(), count=count, width=width, height=height))

    def __repr__(self) -> str:
        size = tr("A player of {count} frames.", count=len(self.frames))
        head = f"{size} {self.remark}".strip()
        return "\n".join([head, *(f"{f.caption} [{f.checksum}]" for f in self.frames)])

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.html(), "text/plain": repr(self)}
