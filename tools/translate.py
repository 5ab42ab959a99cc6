"""Keep the Korean edition in step with the English.

With no arguments: bring shark.po up to date with the code, compile it, write the solutions with
Korean comments, and list what needs Korean.
With the names of Korean lessons: record that they now say what the English ones say.
"""

import ast
import sys
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import nbformat
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from sharkkit.draw.source import LANGUAGES, remarks, translated
from sharkkit.translation import speaking

ROOT = Path(__file__).resolve().parents[1]
PO = ROOT / "sharkkit/locale/ko/LC_MESSAGES/shark.po"
SOLUTIONS = ROOT / "notebooks/solutions"
KOREAN_SOLUTIONS = ROOT / "notebooks/ko/solutions"
# The calls that translate a message, and its place among their arguments. tr_n has a plural too.
KEYWORDS = dict.fromkeys(["tr", "tr_n", "tr_later", "InputError", "FaultyProblem", "OutOfRange"], 0)
KEYWORDS |= {"mistake": 1, "Mistake": 1}
# The files that lessons show with `source`.
SHOWN = (
    "shark/*/plain.py",
    "shark/rain/rules.py",
    "shark/tornado/legs.py",
    "notebooks/solutions/*.*",
)


def messages_in(code: str) -> Iterator[str | tuple[str, str]]:
    """Only an argument that is written out whole is a message."""
    calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (name := ast.unparse(call.func)) in KEYWORDS:
            match call.args[KEYWORDS[name] :]:
                case [ast.Constant(str(singular)), ast.Constant(str(plural)), *_] if name == "tr_n":
                    yield singular, plural
                case [ast.Constant(str(message)), *_]:
                    yield message


def english_messages() -> Catalog:
    found = Catalog()
    for path in [
        *sorted(ROOT.glob("shark/**/*.py")),
        *sorted(ROOT.glob("sharkkit/**/*.py")),
        *sorted(ROOT.glob("notebooks/problems/*.py")),
        ROOT / "tools/launch.py",
    ]:
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for message in messages_in(path.read_text("utf-8")):
            found.add(message, locations=place)
    for path in sorted(path for pattern in SHOWN for path in ROOT.glob(pattern)):
        place = [(path.relative_to(ROOT).as_posix(), 0)]
        for remark in remarks(path.read_text("utf-8"), LANGUAGES[path.suffix]):
            found.add(remark.words, locations=place)
    return found


def korean_messages() -> Catalog:
    return read_po(BytesIO(PO.read_bytes()), "ko")


def compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def save(catalogue: Catalog) -> None:
    file = BytesIO()
    write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    PO.write_bytes(file.getvalue())
    PO.with_suffix(".mo").write_bytes(compiled(korean_messages()))


def untranslated(catalogue: Catalog) -> Iterator[str]:
    """A fuzzy message has the Korean of an older English one."""
    for message in catalogue:
        korean = message.string[0] if isinstance(message.string, tuple) else message.string
        if message.id and (message.fuzzy or not korean):
            yield f"{PO.name}: {message.id!r}"


def korean_solutions() -> dict[str, str]:
    """Each solution by its name, with the comments that the compiled catalogue gives it."""
    with speaking("ko"):
        return {
            path.name: translated(path.read_text("utf-8"), LANGUAGES[path.suffix])
            for path in SOLUTIONS.glob("[!.]*.*")
        }


def write_solutions() -> None:
    KOREAN_SOLUTIONS.mkdir(exist_ok=True)
    for name, text in korean_solutions().items():
        (KOREAN_SOLUTIONS / name).write_bytes(text.encode())


def checksums(korean: Path) -> list[str]:
    """Of each cell of the English lesson of this name."""
    english = nbformat.read(korean.parent.parent / korean.name, as_version=4)
    return [sha256(cell.source.encode()).hexdigest()[:8] for cell in english.cells]


def stale_cells(korean: Path) -> Iterator[str]:
    """Each Korean cell records the checksum of the English cell that it was written from."""
    if not korean.exists():
        yield f"ko/{korean.name}: it is missing"
        return
    cells, wanted = nbformat.read(korean, as_version=4).cells, checksums(korean)
    recorded = [cell.metadata.get("english") for cell in cells]
    for number, checksum in enumerate(wanted, 1):
        if checksum not in recorded:
            yield f"ko/{korean.name}: English cell {number} is new or has changed"
    if recorded != wanted and set(wanted) <= set(recorded):
        yield f"ko/{korean.name}: English cells were removed or moved"


def accept(korean: Path) -> None:
    notebook, wanted = nbformat.read(korean, as_version=4), checksums(korean)
    if len(notebook.cells) != len(wanted):
        sys.exit(f"{korean} has {len(notebook.cells)} cells, and the English one {len(wanted)}.")
    for cell, checksum in zip(notebook.cells, wanted):
        cell.metadata["english"] = checksum
    korean.write_bytes((nbformat.writes(notebook) + "\n").encode())


def main(names: list[str]) -> int:
    for name in names:
        if Path(name).resolve().parent != ROOT / "notebooks/ko" or not Path(name).is_file():
            sys.exit(f"{name} is not a lesson in notebooks/ko.")
        accept(Path(name).resolve())
    catalogue = korean_messages()
    catalogue.update(english_messages(), update_creation_date=False)
    save(catalogue)
    write_solutions()
    to_do = list(untranslated(catalogue))
    for english in sorted(ROOT.glob("notebooks/*.ipynb")):
        to_do += stale_cells(english.parent / "ko" / english.name)
    print("\n".join(to_do) or "The Korean edition is up to date.")
    return 1 if to_do else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
