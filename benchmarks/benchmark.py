"""Print the table of docs/speed.md, from fresh inputs. A missed target gives exit status 1."""

import argparse
import secrets
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import course
import solving
from timing import Row, byte_compile, print_table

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
            yield solving.largest(spell, peers, args.seed, folder)
    if "limits" in args.only:
        yield solving.limits(args.seed, folder)
    if "drawing" in args.only:
        yield from course.drawing(args.seed)
    if "checking" in args.only:
        yield from course.checking()
    if "notebooks" in args.only:
        yield course.notebooks()


def main() -> int:
    args = parse()
    byte_compile()
    print(f"Seed {args.seed}.\n")
    with TemporaryDirectory() as folder:
        return print_table(measure(args, Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
