"""How pip builds the package: with hatchling, but an editable install has no .pth file.

Python 3.11 on Korean Windows reads a .pth as CP949, and so cannot even start if the clone's path
has Korean in it. In a Mac's iCloud folders a .pth is marked as hidden, and Python skips it.
"""

import os
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.build import build_sdist, build_wheel
from hatchling.builders.wheel import WheelBuilder

__all__ = ["build_editable", "build_sdist", "build_wheel"]

ROOT = Path(__file__).resolve().parents[1]
PACKAGES = "shark", "sharkkit"
POINTER = '''\
"""Stands in for the package in the course's clone, so that edits there take effect."""

import os
import sys
from importlib.util import module_from_spec, spec_from_file_location

clone = os.fsdecode({clone!r})
file = os.path.join(clone, __name__, "__init__.py")
if not os.path.isfile(file):
    raise ImportError(
        f"The course was installed from {{clone}}, and is no longer there."
        " Go to its new folder, and run `python run.py` or `pip install -r requirements.txt`."
    )
spec = spec_from_file_location(__name__, file)
sys.modules[__name__] = package = module_from_spec(spec)
spec.loader.exec_module(package)
'''


def build_editable(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    """An ordinary wheel, whose only modules point at the clone."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with TemporaryDirectory() as folder:
        pointers = {str(Path(folder, name)): f"{name}/__init__.py" for name in PACKAGES}
        for pointer in pointers:
            Path(pointer).write_text(POINTER.format(clone=os.fsencode(ROOT)), encoding="ascii")
        files = {"bypass-selection": True, "force-include": pointers}
        config = {"project": project, "tool": {"hatch": {"build": {"targets": {"wheel": files}}}}}
        builder = WheelBuilder(str(ROOT), config=config)
        (wheel,) = builder.build(directory=wheel_directory, versions=["standard"])
    return Path(wheel).name
