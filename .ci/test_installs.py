"""Install the committed course in both documented ways, and use it away from the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_gives_the_whole_course(way, tmp_path):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    python, shark = tmp_path / "env/bin/python", tmp_path / "env/bin/shark"
    what = f"git+{ROOT.as_uri()}"
    if way == "wheel":
        run(python, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ROOT, cwd=tmp_path)
        (what,) = tmp_path.glob("dist/wizard_shark-*.whl")
    run(python, "-m", "pip", "install", what, cwd=tmp_path)
    assert run(python, "-m", "jupyterlab", "--version", cwd=tmp_path).startswith("4.")

    folder = tmp_path / "마법사 상어"
    run(shark, "lab", folder, "--copy-only", cwd=tmp_path)
    assert len(list(folder.glob("notebooks/*.ipynb"))) == len(list(ROOT.glob("notebooks/*.ipynb")))
    assert run(shark, "solve", "tornado", "data/tornado/small-run.in", cwd=folder) == "186\n"
    run(shark, "export", cwd=tmp_path)
    assert (tmp_path / "site/index.html").exists()

    run(python, "-m", "pip", "install", "nbval", cwd=tmp_path)
    options = "--nbval", "--nbval-current-env", "--nbval-sanitize-with", ROOT / "tests/nbval.cfg"
    assert " passed" in run(python, "-m", "pytest", *options, "notebooks", cwd=folder)
