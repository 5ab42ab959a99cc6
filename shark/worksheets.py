"""A printable worksheet: a page of questions for each spell, and then the answer key."""

from importlib import import_module
from pathlib import Path
from random import Random

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from shark import SPELLS
from shark.limits import Limit
from shark.practice.sheets import page
from shark.reading import FileName

SEED = Limit("the seed", 0, 10**12)


def worksheet(seed: int, path: FileName | None = None) -> str:
    """Write worksheet-SEED.pdf, or `path`, and return its name. Each seed gives other numbers."""
    seed = SEED.check(seed, "worksheet")
    file = Path(path or f"worksheet-{seed}.pdf")
    with PdfPages(
        file, metadata={"Title": f"Wizard Shark worksheet {seed}", "CreationDate": None}
    ) as pdf:
        for figure in pages(seed):
            pdf.savefig(figure)
    return str(file)


def pages(seed: int) -> list[Figure]:
    asked = {s: import_module(f"shark.{s}.questions").questions(Random(seed)) for s in SPELLS}
    return [
        page(f"{kind} {seed}: the {spell}", questions, answered)
        for kind, answered in [("Worksheet", False), ("Answer key", True)]
        for spell, questions in asked.items()
    ]
