"""Signs of life, for work that turns out to be long."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from operator import length_hint
from typing import Any, TypeVar

Item = TypeVar("Item")
QUIET_SECONDS = 0.5


def progress(items: Iterable[Item], label: str, total: int = 0) -> Iterator[Item]:
    """Yield the items. Short work shows nothing, and does not pay for importing tqdm."""
    rest, total = iter(items), total or length_hint(items)
    if sys.stderr and sys.stderr.isatty():
        deadline = time.monotonic() + QUIET_SECONDS
        for done, item in enumerate(rest, 1):
            yield item
            if time.monotonic() > deadline:
                from tqdm import tqdm

                yield from tqdm(rest, label, total or None, leave=False, initial=done)
    yield from rest


@contextmanager
def counter(label: str, unit: str) -> Iterator[Callable[[], object]]:
    """Count work of unknown length, on a terminal or in a notebook. It vanishes at the end."""
    ipython = sys.modules.get("IPython")
    if not hasattr(ipython and ipython.get_ipython(), "kernel"):
        from tqdm import tqdm

        with tqdm(desc=label, unit=f" {unit}", leave=False, disable=None) as bar:
            yield bar.update
        return

    from IPython.display import DisplayHandle

    line: Any = DisplayHandle()
    counts = count(1)
    line.display({"text/plain": ""}, raw=True)
    try:
        yield lambda: line.update({"text/plain": f"{label}: {next(counts)} {unit}"}, raw=True)
    finally:
        line.update({"text/plain": ""}, raw=True)
