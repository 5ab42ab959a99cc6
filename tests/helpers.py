import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from sharkkit.commands.problems import problem_of
from sharkkit.judge.run.languages import Unrunnable
from sharkkit.judge.run.languages.java import find_jdk
from sharkkit.judge.run.languages.native import find_cpp
from sharkkit.spells.markings import marking_of

ROOT = Path(__file__).resolve().parents[1]
LESSONS = sorted(ROOT.glob("notebooks/*.ipynb"))
KOREAN_LESSONS = sorted(ROOT.glob("notebooks/ko/*.ipynb"))
SOURCES = [path for package in ("shark", "sharkkit") for path in ROOT.glob(f"{package}/**/*.py")]
SHARK = [sys.executable, "-m", "shark"]


def shark(*words, stdin=b"", **options):
    options.setdefault("env", os.environ | {"PYTHONIOENCODING": "utf-8"})  # even on Windows
    done = subprocess.run([*SHARK, *map(str, words)], input=stdin, capture_output=True, **options)
    stdout, stderr = (
        data.decode(errors="replace").replace("\r\n", "\n") for data in (done.stdout, done.stderr)
    )
    return done.returncode, stdout, stderr


def cells(path):
    return nbformat.read(path, as_version=4).cells


def need(language):
    """Skip unless this computer has a compiler that works. A Mac may have only a stub."""
    try:
        if language == "java":
            find_jdk()
        elif language in ("c", "cpp"):
            find_cpp()
    except Unrunnable as reason:
        pytest.skip(str(reason))


def marking(name, directions=None, rules=None):
    """The judge's cases and mistakes for a problem."""
    return marking_of(problem_of(name, directions)).under(rules)


def as_python(code):
    """A cell's code. A `%%program` cell becomes the assignment that it stands for."""
    first, _, rest = code.partition("\n")
    return f"{first.split()[1]} = {rest!r}" if first.startswith("%%program") else code


def as_java_8():
    """The options that hold javac to Java 8. JDK 8 itself needs none, and knows none."""
    version = subprocess.run([find_jdk()[0], "-version"], capture_output=True)
    return [] if b" 1.8" in version.stdout + version.stderr else ["--release", "8"]
