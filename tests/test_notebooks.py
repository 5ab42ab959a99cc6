"""About the notebooks as files. `pytest --nbval` runs their cells."""

import re
import subprocess
import sys

import nbformat
import pytest
from helpers import KOREAN_LESSONS, LESSONS, ROOT, cells
from nbformat.v4 import new_code_cell, new_notebook


@pytest.mark.parametrize("path", LESSONS + KOREAN_LESSONS, ids=lambda path: path.stem)
def test_every_cell_is_compared_and_the_file_is_small(path):
    code = [cell for cell in cells(path) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        unchecked = any(tag.startswith("nbval") for tag in cell.metadata.get("tags", []))
        assert unchecked == cell.source.startswith("# Live timing")
        assert all(
            output.output_type != "error" and output.get("name") != "stderr"
            for output in cell.outputs
        )
    assert path.stat().st_size < 1_500_000
    assert not re.search(
        r"np\.(int|float|True)\w*\(|/tmp/|/home/|/root/",
        re.sub(r"[\w+/=]{200,}", "", path.read_text("utf-8")),
    )


def nbval(path):
    command = [sys.executable, "-m", "pytest", "--nbval", "-c", "pyproject.toml", "-q", path]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )


def refresh(path):
    subprocess.run(
        [sys.executable, ROOT / "tools/refresh.py", path], check=True, capture_output=True
    )
    return path.read_bytes()


def test_a_second_refresh_changes_no_byte_and_a_wrong_figure_fails_nbval(tmp_path):
    """The data changes where no caption or total shows it, so only the drawing can tell."""
    sources = [
        "from shark import play, show, tornado\nrun = tornado.run(tornado.load('grid.in'))",
        "show(run, 0)",
        "play(run, stop=1)",
        "show([[1, 2]])",
        "play([[[1]], [[2]]])",
    ]
    timed = new_code_cell("import time\ntime.time()", metadata={"tags": ["nbval-ignore-output"]})
    path = tmp_path / "figure.ipynb"
    nbformat.write(new_notebook(cells=[*map(new_code_cell, sources), timed]), path)
    (tmp_path / "grid.in").write_text("3\n0 0 5\n0 0 0\n0 0 0\n")
    assert refresh(path) == refresh(path)
    (tmp_path / "grid.in").write_text("3\n0 0 0\n0 0 0\n0 0 5\n")
    printed = nbval(path).stdout
    assert "2 failed, 4 passed" in printed
    assert re.findall(r"FAILED .*Cell (\d)", printed) == ["1", "2"]
