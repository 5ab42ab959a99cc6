"""What `shark lab` gave a reader, so that an upgrade can tell what they have edited."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Self

RECORD = ".wizard-shark.json"
FORMAT = 3

# The fingerprint of each lesson that was released with format 1 or 2, by what that format stored.
RELEASED: dict[str, str] = json.loads(
    Path(__file__).with_name("released_lessons.json").read_bytes()
)
NOT_BY_HAND = {  # metadata that comes of running and saving, that folds an output, or that is ours
    "kernelspec", "language_info", "widgets", "orig_nbformat", "interpreter", "vscode", "trusted",
    "execution", "ExecuteTime", "collapsed", "scrolled", "outputs_hidden", "english",
}  # fmt: skip
UNSET = {"editable": True, "deletable": True}  # JupyterLab writes these when a cell is inspected


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def fingerprint(data: bytes) -> str:
    """A checksum that editing a file changes, but running and saving it does not."""
    try:
        notebook = json.loads(data)
        written: list[object] = []
        for cell in notebook["cells"]:
            source, marks = "".join(cell["source"]), _marks(cell)
            if source.strip() or marks:  # Shift+Enter in the last cell adds an empty one
                written.append([cell["cell_type"], source, *marks])
        return checksum(json.dumps(written + _marks(notebook), sort_keys=True).encode())
    except (ValueError, KeyError, TypeError, AttributeError):  # not a notebook, or a broken one
        return checksum(data.replace(b"\r\n", b"\n"))


def _marks(part: dict[str, dict[str, object]]) -> list[object]:
    """The tags, slide types, attachments and so on of a cell or a notebook."""
    return list(filter(None, [_by_hand(part.get("metadata", {})), part.get("attachments")]))


def _by_hand(metadata: dict[str, object]) -> dict[str, object]:
    marks = {}
    for key, value in metadata.items():
        value = _by_hand(value) if isinstance(value, dict) else value
        if key not in NOT_BY_HAND and bool(value) != UNSET.get(key, False):
            marks[key] = value
    return marks


@dataclass
class Record:
    """The last version of each file that the reader was given, in its place or beside it."""

    checksums: dict[str, str] = field(default_factory=dict)
    fingerprints: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """A record that is missing or broken is empty, so that whatever differs is kept."""
        try:
            stored = json.loads((folder / RECORD).read_bytes())
            checksums = dict(stored["files"])
            sources = checksums | stored.get("sources", {})
            return cls(checksums, {name: RELEASED.get(old, old) for name, old in sources.items()})
        except (OSError, ValueError, KeyError, TypeError):
            return cls()

    def add(self, name: str, data: bytes) -> None:
        self.checksums[name] = checksum(data)
        self.fingerprints[name] = fingerprint(data)

    def is_untouched(self, name: str, data: bytes) -> bool:
        """Is this, byte for byte, what the reader was last given?"""
        return checksum(data) == self.checksums.get(name)

    def is_last_version(self, name: str, data: bytes) -> bool:
        """Is this what the reader was last given, apart from its outputs?"""
        return self.is_untouched(name, data) or fingerprint(data) == self.fingerprints.get(name)

    def is_unedited(self, name: str, data: bytes) -> bool:
        return self.is_last_version(name, data) or fingerprint(data) in RELEASED.values()

    def as_bytes(self) -> bytes:
        stored = {"format": FORMAT, "files": self.checksums, "sources": self.fingerprints}
        return json.dumps(stored, indent=1).encode()
