import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).resolve().parents[1]
LESSONS = sorted(ROOT.glob("notebooks/*.ipynb"))
SHARK = [sys.executable, "-m", "shark"]


def shark(*words, stdin=b"", **options):
    done = subprocess.run([*SHARK, *map(str, words)], input=stdin, capture_output=True, **options)
    stdout, stderr = (
        data.decode(errors="replace").replace("\r\n", "\n") for data in (done.stdout, done.stderr)
    )
    return done.returncode, stdout, stderr


def cells(path):
    return nbformat.read(path, as_version=4).cells


def need(language):
    tools = {"py": [sys.executable], "java": ["javac"], "cpp": ["g++", "clang++"]}[language]
    if not any(map(shutil.which, tools)):
        pytest.skip(f"{tools[0]} is not installed")
