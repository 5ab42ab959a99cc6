"""Keep requirements.txt installable without a C compiler. It needs uv, and the network.

python tools/pins.py check     is every package pinned, with a wheel for each laptop and Python?
python tools/pins.py update    follow a change in pyproject.toml, and keep the other pins
python tools/pins.py renew     take the newest releases
"""

import subprocess
import sys
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
REQUIREMENTS = ROOT / "requirements.txt"
CLONE = "-e .\n"  # the pins follow this line
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
PLATFORMS = [
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
]
IMPOSSIBLE = [("aarch64-pc-windows-msvc", "3.11")]  # no release of PyYAML has a wheel for it


def resolve(*options: str | Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra", "test"]
    style = ["--no-header", "--no-annotate", "--python", sys.executable]
    return subprocess.run(
        [*command, *style, *options], cwd=ROOT, capture_output=True, encoding="utf-8"
    )


def problems(pins: Path) -> list[str]:
    pinned = {line.split(" ;")[0] for line in pins.read_text().splitlines()}
    found = []
    for platform, python in product(PLATFORMS, PYTHONS):
        if (platform, python) in IMPOSSIBLE:
            continue
        target = ["--python-platform", platform, "--python-version", python]
        done = resolve("--constraints", pins, "--only-binary", ":all:", *target)
        if done.returncode:
            found.append(f"{platform}, Python {python}: {done.stderr}")
        elif loose := sorted(set(done.stdout.split()) - pinned):
            found.append(f"{platform}, Python {python}: not pinned: {', '.join(loose)}")
    return found


def main(action: str) -> None:
    head, _, old_pins = REQUIREMENTS.read_text().partition(CLONE)
    with TemporaryDirectory() as folder:
        pins = Path(folder, "pins.txt")
        pins.write_text("" if action == "renew" else old_pins)
        if action != "check":
            done = resolve("--universal", "--python-version", PYTHONS[0], "--output-file", pins)
            if done.returncode:
                sys.exit(done.stderr)
        if found := problems(pins):
            sys.exit("\n".join(found))
        if action != "check":
            REQUIREMENTS.write_text(head + CLONE + pins.read_text(), newline="\n")
    print("Every package is pinned, and has wheels.")


if __name__ == "__main__":
    if sys.argv[1:] not in (["check"], ["update"], ["renew"]):
        sys.exit(__doc__)
    main(sys.argv[1])
