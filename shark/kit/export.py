"""`shark export`: the lessons as HTML pages that need no network."""

import re
from html import escape
from importlib.resources import files
from pathlib import Path

import nbformat
from nbconvert import HTMLExporter
from pygments.formatters import HtmlFormatter

from shark.kit.lab import home
from shark.kit.limits import InputError
from shark.kit.progress import progress

SIGNATURE = '<meta name="generator" content="Wizard Shark">'
PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{signature}
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<nav><a href="index.html">Wizard Shark: all lessons</a></nav>
<main>{body}</main>
</body>
</html>
"""


def pages() -> dict[str, str]:
    """Each page by its file name."""
    # The "basic" template is the one that loads nothing from a CDN.
    exporter = HTMLExporter(
        template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True
    )
    style = files("shark.kit").joinpath("export.css").read_text("utf-8")
    style += HtmlFormatter().get_style_defs(".highlight")
    contents, index = {}, []
    for path in progress(sorted(home().glob("notebooks/*.ipynb")), "lessons"):
        notebook = nbformat.read(path, as_version=4)
        heading, question, *_ = notebook.cells[0].source.split("\n\n")
        name, title = f"{path.stem}.html", escape(heading.removeprefix("# "))
        body, _ = exporter.from_notebook_node(notebook)
        contents[name] = title, re.sub(r'(href="\w+)\.ipynb', r"\1.html", body)
        index.append(f'<h2><a href="{name}">{title}</a></h2><p>{escape(question.strip("*"))}</p>')
    contents["index.html"] = "Wizard Shark", f"<h1>Wizard Shark</h1>{''.join(index)}"
    return {
        name: PAGE.format(signature=SIGNATURE, title=title, style=style, body=body)
        for name, (title, body) in contents.items()
    }


def command(directory: str) -> int:
    folder = Path(directory).expanduser()
    written = {folder / name: page for name, page in pages().items()}
    try:
        for path in written:
            if path.exists() and SIGNATURE.encode() not in path.read_bytes():
                raise InputError(f"{path} is not a page of this course; choose another folder")
        folder.mkdir(parents=True, exist_ok=True)
        for path, page in written.items():
            path.write_text(page, "utf-8")
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from None
    print(f"Wrote {len(written)} pages. Open {folder / 'index.html'}")
    return 0
