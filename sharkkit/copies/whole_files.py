"""Writing a file all at once or not at all."""

import time
from pathlib import Path
from uuid import uuid4


def write_whole(path: Path, data: bytes) -> None:
    """An interrupted write leaves the old file, and two writers do not mix their bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex[:12]}.shark-partial")
    try:
        partial.write_bytes(data)
        try:
            partial.replace(path)
        except PermissionError:  # Windows refuses while another program is reading the file
            time.sleep(0.5)
            partial.replace(path)
    finally:
        if partial.exists():
            partial.unlink()
