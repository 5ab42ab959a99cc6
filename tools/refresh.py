"""Run the notebooks and save their outputs. When nothing has changed, no byte changes.

Name notebooks to refresh only those. Cells that print live timings (tagged nbval-ignore-output)
keep their old output; clear it to get a new one.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from shark import set_language, tornado
from shark.tornado.figures import one_step

ROOT = Path(__file__).resolve().parents[1]
LESSONS = [*sorted(ROOT.glob("notebooks/*.ipynb")), *sorted(ROOT.glob("notebooks/ko/*.ipynb"))]
KEPT = "tags", "english"  # of a cell's metadata; tools/translate.py writes the second
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path: Path) -> bool:
    """Returns whether the file changed."""
    notebook = nbformat.read(path, as_version=4)
    timed = [c for c in notebook.cells if "nbval-ignore-output" in c.metadata.get("tags", [])]
    old_outputs = [list(cell.outputs) for cell in timed]
    NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute(cwd=path.parent)
    for cell, outputs in zip(timed, old_outputs):
        cell.outputs = outputs or cell.outputs
    for cell in notebook.cells:
        cell.metadata = {
            key: value for key, value in cell.metadata.items() if key in KEPT and value
        }
    notebook.metadata = nbformat.from_dict(METADATA)
    fresh = (nbformat.writes(notebook) + "\n").encode()
    if changed := fresh != path.read_bytes():
        path.write_bytes(fresh)
    return changed


def draw_readme_picture() -> None:
    run = tornado.run(tornado.load(ROOT / "data/tornado/tour.in"))
    for language, name in ("en", "one-step.png"), ("ko", "one-step.ko.png"):
        set_language(language)
        one_step(run, 1).image.save(ROOT / "docs" / name)


if __name__ == "__main__":
    named = [Path(name) for name in sys.argv[1:]]
    for notebook_path in named or LESSONS:
        print(notebook_path, "changed" if refresh(notebook_path) else "unchanged")
    if not named:
        draw_readme_picture()
