"""Time every interface on fresh inputs, beside any other programs. See docs/speed.md."""

import argparse
import compileall
import secrets
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import course
import solving

import shark
from shark.kit.judge.languages import LANGUAGES

PARTS = [*shark.SPELLS, "drawing", "checking", "notebooks"]
SIZES = list(solving.SIZES["rain"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", nargs=2, action="append", default=[], metavar=("SPELL", "FILE"))
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32), help="default: fresh")
    args = parser.parse_args()
    for spell, file in args.peer:
        if (
            spell not in shark.SPELLS
            or Path(file).suffix not in LANGUAGES
            or not Path(file).is_file()
        ):
            parser.error(f"--peer takes a spell and a .py, .java or .cpp file, not {spell} {file}")
    print(f"Seed {args.seed}. A ratio above 1 means faster than the program named after it.")
    compileall.compile_dir(Path(shark.__file__).parent, quiet=1)  # as an installation does
    random = Random(args.seed)
    with TemporaryDirectory() as name:
        folder = Path(name)
        for spell in (spell for spell in shark.SPELLS if spell in args.only):
            peers = [Path(file) for peer_spell, file in args.peer if peer_spell == spell]
            solving.run(spell, peers, random, folder, args.sizes)
        if "drawing" in args.only:
            course.drawing(random, folder)
        if "checking" in args.only:
            course.checking(folder)
        if "notebooks" in args.only:
            course.notebooks()


if __name__ == "__main__":
    main()
