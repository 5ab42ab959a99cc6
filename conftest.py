"""Settings for the tests and for nbval."""

import compileall
import gc
import os
from pathlib import Path

# The first import builds matplotlib's font cache. In a notebook its message would fail a cell.
import matplotlib.font_manager  # noqa: F401
import pytest

ROOT = Path(__file__).parent

# Kernels and commands must test this clone, even if another copy of the course is installed.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))

os.environ["SHARK_LANG"] = "en"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # hundreds of processes then start sooner

# Other people's samples and programs are not in the project. Use them if they lie beside it.
collect_ignore = [] if (ROOT.parent / "shared/peers").is_dir() else ["tests/test_outside.py"]


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """So that a test's `set_language` ends with it."""
    monkeypatch.setenv("SHARK_LANG", "en")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.option.mpl = True  # compare the baseline images; as a flag, it would need pytest-mpl
    for package in "shark", "sharkkit":  # hundreds of processes import them, and may keep no .pyc
        compileall.compile_dir(ROOT / package, quiet=2)


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage would search all the tests and notebooks


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """With several workers, a notebook's cells must go to one, in order."""
    for item in items:
        if item.path.suffix == ".ipynb" or item.path.name == "test_browser.py":
            item.add_marker(pytest.mark.xdist_group(item.path.relative_to(ROOT).as_posix()))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SHARK_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip here: {report.longrepr}"
    return report
