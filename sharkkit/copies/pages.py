"""The HTML of an export: a page for a lesson, for a linked program, and for the index."""

import re
from base64 import b64encode
from html import escape
from importlib.resources import files
from mimetypes import guess_type
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import nbformat
from bs4 import BeautifulSoup, Tag
from nbconvert import HTMLExporter
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from sharkkit.core import file_text
from sharkkit.translation import language, tr

SIGNATURE = '<meta name="generator" content="Wizard Shark">'
STYLE = HtmlFormatter().get_style_defs(".highlight") + "\n"
STYLE += files("sharkkit.copies").joinpath("export.css").read_text("utf-8")

LANGUAGES = {".py": "python", ".java": "java", ".c": "c", ".cpp": "cpp", ".md": "markdown"}
LANGUAGES |= dict.fromkeys([".in", ".out", ".txt"], "text")
FENCE_OR_HEADING = re.compile(r"(?ms)^```.*?^```|^(?P<heading> {0,3}#{1,6} [^\n]*)")
EDITIONS = {"en": "English", "ko": "한국어"}  # not shown in any other language
PHONE_WIDTH = 420  # a wider figure is shrunk enough on a phone to need enlarging

# The "basic" template is the one that loads nothing from a CDN.
EXPORTER = HTMLExporter(
    template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True
)


class Lesson(NamedTuple):
    title: str
    question: str
    body: BeautifulSoup


def lesson(path: Path) -> Lesson:
    """A notebook with its saved outputs. Its title is its first heading, or else its name."""
    notebook = nbformat.reads(file_text(path), as_version=4)
    _keep_title_as_text(notebook)
    html, _ = EXPORTER.from_notebook_node(notebook)
    body = BeautifulSoup(html, "html.parser")
    for anchor in body.find_all(class_="anchor-link"):
        anchor.decompose()
    for image in body.find_all("img", src=True):
        _build_in(image, path.parent.resolve())
        _let_enlarge(image, body)

    heading = body.select_one(".text_cell_render :is(h1, h2, h3, h4, h5, h6)")
    if heading is None or not heading.text.strip():
        return Lesson(path.stem, "", body)
    below = heading.find_next_sibling()
    is_question = below is not None and below.strong and below.strong.text == below.text
    return Lesson(heading.text.strip(), below.text if below and is_question else "", body)


def _keep_title_as_text(notebook: nbformat.NotebookNode) -> None:
    """Markdown would take the <int> of "# vector<int>" for a tag, except between backticks."""
    for cell in notebook.cells:
        found = FENCE_OR_HEADING.finditer(cell.source if cell.cell_type == "markdown" else "")
        if title := next((match for match in found if match["heading"]), None):
            text = re.sub(r"(`[^`]*`)|\\?<", lambda match: match[1] or "&lt;", title[0])
            cell.source = cell.source[: title.start()] + text + cell.source[title.end() :]
            return


def _build_in(image: Tag, folder: Path) -> None:
    """Only images from the lesson's folder, so that a shared page leaks no other file."""
    if ":" in (address := str(image["src"])):  # built in already, or on the web
        return
    file = (folder / unquote(address)).resolve()
    kind, _ = guess_type(file)
    if kind and kind.startswith("image/") and folder in file.parents and file.is_file():
        image["src"] = f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}"


def _let_enlarge(image: Tag, body: BeautifulSoup) -> None:
    """Put a wide figure in a checkbox's label, so that a tap enlarges it with no script."""
    width = str(image.get("width"))
    if width.isdecimal() and int(width) > PHONE_WIDTH and image.find_parent(class_="output_area"):
        label = image.wrap(body.new_tag("label", attrs={"class": "figure"}))
        label.insert(0, body.new_tag("input", type="checkbox"))
        image.wrap(body.new_tag("span", attrs={"class": "frame"}))
        label.append(body.new_tag("small", attrs={"class": "small"}, string=tr("Tap to enlarge.")))
        hint = tr("Scroll sideways. Tap to shrink.")
        label.append(body.new_tag("small", attrs={"class": "large"}, string=hint))


def listing(path: Path) -> str:
    """A program or an input that a lesson links to."""
    code = highlight(file_text(path), get_lexer_by_name(LANGUAGES[path.suffix]), HtmlFormatter())
    return f'<h1>{escape(path.name)}</h1><div class="input_area">{code}</div>'


def page(
    title: str, body: str, index: str = "", previous: str = "", following: str = "", twin: str = ""
) -> str:
    """A whole page. The last four are the addresses of its links, where it has them.

    Its twin is the same lesson in the other language.
    """
    links = [
        ("prev", previous, tr("‹ Previous")),
        ("index", index, tr("All lessons")),
        ("next", following, tr("Next ›")),
    ]
    anchors = "".join(f'<a rel="{rel}" href="{to}">{words}</a>' for rel, to, words in links if to)
    if twin:
        other = "en" if language() == "ko" else "ko"
        anchors += f'<a rel="alternate" hreflang="{other}" href="{twin}">{EDITIONS[other]}</a>'
    navigation = f"<nav>{anchors}</nav>" if anchors else ""
    read_only = tr("This page is read-only. Run code in JupyterLab.")
    return f"""<!doctype html>
<html lang="{language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{SIGNATURE}
<title>{escape(title)}</title>
<style>{STYLE}</style>
</head>
<body>
{navigation}
<p class="read-only">{read_only}</p>
<main>{body}</main>
{navigation}
</body>
</html>
"""
