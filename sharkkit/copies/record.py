"""What `shark lab` gave a reader, so that an upgrade can tell what they have edited."""

import json
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Self

RECORD = ".wizard-shark.json"
FORMAT = 2

# Format 1 held only checksums. These are the fingerprints of the lessons that it can stand for.
FORMAT_1_LESSONS: dict[str, str] = json.loads(
    Path(__file__).with_name("format_1_lessons.json").read_bytes()
)


def checksum(data: bytes) -> str:
    return sha256(data).hexdigest()


def fingerprint(data: bytes) -> str:
    """A checksum that editing a file changes, but running and saving it does not."""
    try:
        cells = [(cell["cell_type"], "".join(cell["source"])) for cell in json.loads(data)["cells"]]
    except (ValueError, KeyError, TypeError):  # not a notebook, or a broken one
        return checksum(data.replace(b"\r\n", b"\n"))
    # Shift+Enter in the last cell adds an empty one.
    written = [(kind, source) for kind, source in cells if source.strip()]
    return checksum(json.dumps(written).encode())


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
            known = {name: FORMAT_1_LESSONS.get(value, value) for name, value in checksums.items()}
            return cls(checksums, known | stored.get("sources", {}))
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
        return self.is_last_version(name, data) or fingerprint(data) in FORMAT_1_LESSONS.values()

    def as_bytes(self) -> bytes:
        stored = {"format": FORMAT, "files": self.checksums, "sources": self.fingerprints}
        return json.dumps(stored, indent=1).encode()
