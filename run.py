"""Set up the course's own environment in .venv, and then do one thing in it.

    python run.py            open the first lesson in JupyterLab
    python run.py test       run the tests and the notebooks; further words go to pytest
    python run.py refresh    run the notebooks and save their outputs
    python run.py benchmark  time everything
    python run.py ...        any `shark` command, such as: check rain my.py

With SHARK_NEWEST=1 it uses the newest releases that pyproject.toml allows, in .venv-newest.
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
NEWEST = os.environ.get("SHARK_NEWEST") == "1"
ENVIRONMENT = ROOT / (".venv-newest" if NEWEST else ".venv")
PYTHON = str(ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
IN_THE_CLONE = {
    "test": ["-m", "pytest", "--nbval"],
    "refresh": ["tools/refresh.py"],
}


def set_up() -> None:
    """Install once, and again when the requirements, the Python or the folder change."""
    lists = b"".join((ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    wanted = hashlib.sha256(lists + os.fsencode(ROOT) + sys.version.encode()).hexdigest()
    stamp = ENVIRONMENT / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT.name}. The first time takes a minute or two.", file=sys.stderr)
    if Path(sys.prefix) != ENVIRONMENT:
        for link in (ENVIRONMENT / "bin").glob("python*"):  # they may point at another Python
            link.unlink()
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    what = ["--upgrade", "-e", ".[test]"] if NEWEST else ["-r", "requirements.txt"]
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", *what]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The installation failed; see pip's message above.")
    stamp.write_text(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Wizard Shark needs Python 3.11 or newer.")
    set_up()
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program that we start
    if words and words[0] in IN_THE_CLONE:
        return subprocess.call([PYTHON, *IN_THE_CLONE[words[0]], *words[1:]], cwd=ROOT)
    if words[:1] == ["benchmark"]:
        return subprocess.call([PYTHON, str(ROOT / "benchmarks/benchmark.py"), *words[1:]])
    words = words or ["lab", str(ROOT / "shark-course")]
    return subprocess.call([PYTHON, "-P", "-m", "shark", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
