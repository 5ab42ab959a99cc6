"""A printable worksheet: a page of questions for each spell, and then the answer key."""

from importlib import import_module
from io import BytesIO
from pathlib import Path
from random import Random

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from shark import SPELLS
from shark.display.files import writing
from shark.kit.limits import Limit
from shark.kit.practice.sheets import page
from shark.kit.reading import FileName

SEED = Limit("the seed", 0, 10**12)


def worksheet(seed: int, path: FileName | None = None) -> str:
    """Write a PDF to `path`, or to worksheet-SEED.pdf, and return its name."""
    seed = SEED.check(seed, "worksheet")
    pdf = BytesIO()
    with PdfPages(pdf, metadata={"Title": f"Worksheet {seed}", "CreationDate": None}) as document:
        for figure in pages(seed):
            document.savefig(figure, facecolor="white")
    file, copy = Path(f"worksheet-{seed}.pdf"), 1
    while path is None and file.exists() and file.read_bytes() != pdf.getvalue():
        copy += 1  # someone may have written their answers on that one
        file = Path(f"worksheet-{seed}-{copy}.pdf")
    with writing(path or file):
        Path(path or file).write_bytes(pdf.getvalue())
    return str(path or file)


def pages(seed: int) -> list[Figure]:
    asked = {s: import_module(f"shark.{s}.kit.questions").questions(Random(seed)) for s in SPELLS}
    return [
        page(f"{kind} {seed}: the {spell}", questions, answered)
        for kind, answered in [("Worksheet", False), ("Answer key", True)]
        for spell, questions in asked.items()
    ]
