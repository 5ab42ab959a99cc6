"""Settings for the tests and for nbval."""

import os
from pathlib import Path

# The first import builds matplotlib's font cache. In a notebook its message would fail a cell.
import matplotlib.font_manager  # noqa: F401
import pytest

# Kernels and commands must test this clone, even if another copy of the course is installed.
os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [str(Path(__file__).parent), os.environ.get("PYTHONPATH")])
)

os.environ["SHARK_LANG"] = "en"

# Other people's samples and programs are not in the project. Use them if they lie beside it.
collect_ignore = (
    [] if (Path(__file__).parent.parent / "shared/peers").is_dir() else ["tests/test_outside.py"]
)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """So that a test's `set_language` ends with it."""
    monkeypatch.setenv("SHARK_LANG", "en")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config):
    config.option.mpl = True  # compare the baseline images; as a flag, it would need pytest-mpl


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SHARK_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip here: {report.longrepr}"
    return report
