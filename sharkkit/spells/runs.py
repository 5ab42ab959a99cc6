"""What the six spells' runs share: `solve` gives the judge's answer, whatever has been edited."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar
from zlib import crc32

import shark
from sharkkit.core import Answer, Check, InputError, Run, World, as_lists, edited_error, tr_later

# Of the code that states the rules. After a change to ours, tests/test_edits.py gives the new one.
CHECKSUMS: dict[str, dict[str, int]] = {
    "tornado": {
        "plain.py": 0x7CBB67CE,
        "rules.py": 0x41E5D44E,
        "mask.py": 0x6DFE37C9,
        "legs.py": 0x55A582C4,
    },
    "rain": {"plain.py": 0xFF4ABE9C, "rules.py": 0x821C3EAC},
    "firestorm": {"plain.py": 0x02C3F817, "rules.py": 0x4853D39E},
    "fireball": {"plain.py": 0xAD5CE591, "rules.py": 0xAAFC4A34},
    "blizzard": {"plain.py": 0x7EFD0664, "rules.py": 0x4DAD637F},
    "duplicate": {"plain.py": 0xFA62CB8B, "rules.py": 0xFBED6AC2},
}


def checksum(spell: str, name: str) -> int:
    """Comments, blank lines and line endings do not count."""
    code = (Path(shark.__file__).parent / spell / name).read_bytes()
    lines = (re.sub(rb"#.*", b"", line).rstrip() for line in code.splitlines())
    return crc32(b"\n".join(filter(None, lines)))


def edited_files(spell: str) -> list[str]:
    changed = (name for name, ours in CHECKSUMS[spell].items() if checksum(spell, name) != ours)
    return [f"shark/{spell}/{name}" for name in changed]


def pair_of(**checks: Check) -> Check:
    """For a rule that returns two things: the name of each, and its check."""

    def check_both(result: object, where: str) -> tuple[object, ...]:
        if not (isinstance(result, list | tuple) and len(result) == 2):
            fault = tr_later("{where} must be a pair ({names}), not {result!r:.40}")
            raise InputError(fault, where=where, names=", ".join(checks), result=result)
        return tuple(checks[name](part, f"{where}, {name}") for name, part in zip(checks, result))

    return check_both


class SpellRun(Run[World]):
    plain_solve: ClassVar[Callable[..., Answer]]

    @property
    def true_answer(self) -> Answer:
        self._require_plain()
        return type(self).plain_solve(*as_lists(self.case)) if self.edited else self.answer

    def _require_plain(self) -> None:
        """Only an edit to the replaceable rules leaves a way to the judge's answer."""
        if not all(name.endswith(("rules.py", "mask.py")) for name in self.edited):
            raise edited_error(self.edited)
