"""What run.py does. It runs before anything is installed, so it has only the standard library."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))
from sharkkit.translation import tr, without_language  # noqa: E402

NEWEST = os.environ.get("SHARK_NEWEST") == "1"
ENVIRONMENT = ROOT / (".venv-newest" if NEWEST else ".venv")
SCRIPTS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")

MADE_FOR = ENVIRONMENT / "shark-made-for"  # only in an environment that we made
MADE_BY_1_X = ENVIRONMENT / "installed"  # what releases 1.0 and 1.1 left there instead
INSTALLED = ENVIRONMENT / "shark-installed"
LOG = ENVIRONMENT / "pip.log"

IN_THE_CLONE = {
    "test": ["-m", "pytest", "--nbval", "-n", "auto", "--dist", "loadgroup"],
    "refresh": ["tools/refresh.py"],
    "translate": ["tools/translate.py"],
}


def set_up() -> None:
    """Install once, and again when the requirements, the Python or the folder change."""
    home = checksum(os.fsencode(ROOT), os.fsencode(sys.base_prefix), sys.version.encode())
    lists = ["requirements.txt", "pyproject.toml", "tools/build_backend.py"]
    packages = checksum(os.fsencode(ROOT), *((ROOT / name).read_bytes() for name in lists))
    if is_ours() and not (holds(MADE_FOR, home) and PYTHON.exists()):
        discard()
    if holds(INSTALLED, packages) and PYTHON.exists():
        return
    print(
        tr("Setting up {name}. The first time takes a minute or two.", name=ENVIRONMENT.name),
        file=sys.stderr,
    )
    if not ENVIRONMENT.exists() or not any(ENVIRONMENT.iterdir()):
        create(home)
    elif not ((ENVIRONMENT / "pyvenv.cfg").exists() and PYTHON.exists()):
        sys.exit(
            tr(
                "{folder} is not a working environment. Rename it, and run this again.",
                folder=ENVIRONMENT,
            )
        )
    install()
    INSTALLED.write_bytes(packages)


def checksum(*parts: bytes) -> bytes:
    return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()


def holds(stamp: Path, wanted: bytes) -> bool:
    return stamp.is_file() and stamp.read_bytes() == wanted


def is_ours() -> bool:
    """May we delete it? Not if the reader made it or linked to it, nor while we run in it."""
    if ENVIRONMENT.resolve() != ENVIRONMENT or Path(sys.prefix).resolve() == ENVIRONMENT:
        return False
    return MADE_FOR.is_file() or (MADE_BY_1_X.is_file() and (ENVIRONMENT / "pyvenv.cfg").is_file())


def discard() -> None:
    """Moved away first, which fails as a whole if Windows finds it in use."""
    with TemporaryDirectory(prefix=".venv-old-", dir=ROOT, ignore_cleanup_errors=True) as trash:
        ENVIRONMENT.rename(Path(trash, "old"))


def create(home: bytes) -> None:
    ENVIRONMENT.mkdir(exist_ok=True)
    MADE_FOR.touch()  # if we are interrupted, the next run knows that it may start afresh
    try:
        venv.create(ENVIRONMENT.resolve(), with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit(
            tr("This Python cannot install pip. On Debian or Ubuntu: apt install python3-venv")
        )
    MADE_FOR.write_bytes(home)


def install() -> None:
    for packages in [ENVIRONMENT / "Lib/site-packages", *ENVIRONMENT.glob("lib/*/site-packages")]:
        for left_by_1_x in packages.glob("*wizard_shark.pth"):  # it can stop Python, and so pip
            left_by_1_x.unlink()
    what = ["-r", "requirements.txt"]
    if NEWEST:
        what = ["--upgrade", "--upgrade-strategy=eager", "--prefer-binary", "-e", ".[test]"]
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input", *what]
    with open(LOG, "wb") as log:
        done = subprocess.run(pip, cwd=ROOT, stdout=log, stderr=subprocess.PIPE)
        log.write(done.stderr)
    if done.returncode:
        sys.stderr.buffer.writelines(done.stderr.splitlines(keepends=True)[-20:])
        sys.exit(
            tr(
                "\nThe installation failed. All that pip printed is in {log}\n"
                "Check the network, and run this again. If it fails again, rename the folder"
                " {name} to start afresh.",
                log=LOG,
                name=ENVIRONMENT.name,
            )
        )


def main(words: list[str]) -> int:
    words = without_language(words)
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit(tr("Stopped. Run this again to finish setting up."))
    except OSError as error:
        sys.exit(
            tr(
                "Cannot set up {folder}: {error}\n"
                "Close JupyterLab if it is open, and keep the course in a folder that you may"
                " write to.",
                folder=ENVIRONMENT,
                error=error,
            )
        )
    # So JupyterLab's terminal, and `!shark` in a cell, find this environment's commands.
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), *os.get_exec_path()])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program that we start
    if words and words[0] in IN_THE_CLONE:
        return subprocess.call([PYTHON, *IN_THE_CLONE[words[0]], *words[1:]], cwd=ROOT)
    if words[:1] == ["benchmark"]:
        return subprocess.call([PYTHON, ROOT / "benchmarks/benchmark.py", *words[1:]])
    words = words or ["lab", str(ROOT / "shark-course")]
    return subprocess.call([PYTHON, "-P", "-m", "shark", *words])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
