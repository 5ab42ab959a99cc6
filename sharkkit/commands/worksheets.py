"""A printable worksheet, with a page of questions for each spell, and its answer key."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from random import Random

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from shark import SPELLS
from sharkkit.core import FileName, InputError, Limit, tr, tr_later, writing
from sharkkit.practice.sheets import Question, page
from sharkkit.spells.questions import SHEETS

SEED = Limit(tr_later("the seed"), 0, 10**12)
FIRST_SPELLS = SPELLS[:2]  # those of the course's first part
SEAL = re.compile(rb"%sha256 (\w{64})\n")  # a comment in the PDF, with the checksum of the rest


def worksheet(
    seed: int, path: FileName | None = None, *, spells: str | Iterable[str] = FIRST_SPELLS
) -> str:
    """Write the questions as a PDF, and the answers as NAME-key.pdf. Returns the sheet's name."""
    seed, chosen = SEED.check(seed, "worksheet"), _chosen(spells)
    named = path is not None  # our own choice of name replaces nothing that was changed
    if path is None:
        name = "-".join(["worksheet", str(seed), *(() if chosen == FIRST_SPELLS else chosen)])
        path = _free_name(Path(f"{name}.pdf"))
    with writing(path, tell=named) as sheet:
        if sheet.suffix.lower() != ".pdf":
            raise ValueError(tr("a worksheet's name must end in .pdf"))
        title = tr("Worksheet {seed}", seed=seed)
        sheet.write_bytes(_pdf(title, pages(seed, chosen, answered=False)))
    print(tr("Wrote the worksheet {file}.", file=sheet.as_posix()))
    with writing(_free_name(sheet.with_stem(f"{sheet.stem}-key"))) as key:
        title = tr("Answer key {seed}", seed=seed)
        key.write_bytes(_pdf(title, pages(seed, chosen, answered=True)))
    print(tr("Wrote the answer key {file}.", file=key.as_posix()))
    return str(path)


def questions(spell: str, seed: int) -> list[Question]:
    random = Random(seed)
    return [ask(random) for ask in SHEETS[spell][1]]


def pages(seed: int, spells: Sequence[str], answered: bool) -> list[Figure]:
    key, sheet = tr_later("Answer key {seed}: {spell}"), tr_later("Worksheet {seed}: {spell}")
    headings = [tr(key if answered else sheet, seed=seed, spell=tr(SHEETS[s][0])) for s in spells]
    return [page(words, questions(s, seed), answered) for words, s in zip(headings, spells)]


def _chosen(spells: str | Iterable[str]) -> tuple[str, ...]:
    names = [spells] if isinstance(spells, str) or not isinstance(spells, Iterable) else [*spells]
    if not names or any(name not in SPELLS for name in names):
        fault = tr_later("spells must be a list of some of {known}, not {given!r:.60}")
        raise InputError(fault, known=list(SPELLS), given=spells)
    return tuple(dict.fromkeys(names))


def _pdf(title: str, figures: Sequence[Figure]) -> bytes:
    """The pages, sealed, so that a later call can tell whether someone has written on them."""
    file, metadata = BytesIO(), {"Title": title, "CreationDate": None}  # not shown
    with rc_context({"savefig.bbox": None}), PdfPages(file, metadata=metadata) as document:
        for figure in figures:
            document.savefig(figure, facecolor="white")
    pdf = file.getvalue()
    end = pdf.rindex(b"startxref")
    return pdf[:end] + f"%sha256 {sha256(pdf).hexdigest()}\n".encode() + pdf[end:]


def _free_name(wanted: Path) -> Path:
    """That name, or else NAME-2.pdf and so on: only a file just as we wrote it may be replaced."""
    file, copy = wanted, 1
    with writing(wanted):
        while file.exists() and not (file.is_file() and _is_sealed(file.read_bytes())):
            copy += 1
            file = wanted.with_stem(f"{wanted.stem}-{copy}")
    return file


def _is_sealed(pdf: bytes) -> bool:
    return SEAL.findall(pdf) == [sha256(SEAL.sub(b"", pdf)).hexdigest().encode()]
