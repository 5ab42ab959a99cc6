"""Print the table of docs/speed.md, from fresh inputs. A missed target gives exit status 1."""

import argparse
import compileall
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import course
import solving
from timing import Row

import shark
from sharkkit.judge.run.languages import LANGUAGES

PARTS = [*shark.SPELLS, "limits", "drawing", "checking", "notebooks"]


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", nargs=2, action="append", default=[], metavar=("SPELL", "FILE"))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="default: fresh")
    args = parser.parse_args()
    for spell, file in args.peer:
        is_program = Path(file).suffix in LANGUAGES and Path(file).is_file()
        if spell not in shark.SPELLS or not is_program:
            parser.error(f"--peer takes a spell and a .py, .java or .cpp file, not {spell} {file}")
    return args


def measure(args: argparse.Namespace, folder: Path) -> Iterator[Row]:
    for spell in shark.SPELLS:
        if spell in args.only:
            peers = [Path(file) for peer_spell, file in args.peer if peer_spell == spell]
            yield from solving.largest(spell, peers, args.seed, folder)
    if "limits" in args.only:
        yield from solving.limits(args.seed, folder)
    if "drawing" in args.only:
        yield from course.drawing(args.seed)
    if "checking" in args.only:
        yield from course.checking()
    if "notebooks" in args.only:
        yield from course.notebooks()


def main() -> int:
    args = parse()
    compileall.compile_dir(Path(shark.__file__).parent, quiet=1)  # as an installation does
    print(f"Seed {args.seed}.\n\n| What | Measured | Target |\n|---|---|---|")
    missed = False
    with TemporaryDirectory() as folder:
        for row in measure(args, Path(folder)):
            print(row, flush=True)
            missed = missed or row.missed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
