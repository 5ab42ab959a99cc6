"""The `shark` command. Each subcommand imports only what it needs, so that it starts fast."""

import argparse
import gc
import io
import os
import sys

import shark
from sharkkit.spells import TWIN_NAMES
from sharkkit.translation import LANGUAGES, tr, tr_later, without_language

CHECK_OPTIONS = {  # those that take a value
    "cases": ("PATH", str, tr_later("an input, or a folder of NAME.in / NAME.out")),
    "reference": ("FILE", str, tr_later("custom: a program that is right")),
    "generator": ("FILE", str, tr_later("custom: gets a seed as its argument, prints an input")),
    "seeds": ("N", int, tr_later("custom: how many to try")),
    "time_limit": ("SECONDS", float, tr_later("for one run")),
}


def solve(args: argparse.Namespace) -> int:
    gc.disable()  # start-up is most of this command's time, and it makes no garbage
    from sharkkit.commands.problems import problem_of
    from sharkkit.core.answers import as_output
    from sharkkit.core.files import file_text

    problem = problem_of(args.spell, args.directions)
    print(as_output(problem.solve_text(file_text(None if args.file == "-" else args.file))), end="")
    gc.freeze()  # and so the exit need not search for any
    return 0


def check(args: argparse.Namespace) -> int:
    from sharkkit.commands.check import command

    options = {name: getattr(args, name) for name in ["samsung", "directions", *CHECK_OPTIONS]}
    return command(args.spell, args.files, args.json, **options)


def lab(args: argparse.Namespace) -> int:
    from sharkkit.copies.lab import command

    return command(args.dir, copy_only=args.copy_only)


def export(args: argparse.Namespace) -> int:
    from sharkkit.copies.export import command

    return command(args.dir)


def parse(arguments: list[str]) -> argparse.Namespace:
    arguments = without_language(arguments)
    top = argparse.ArgumentParser(prog="shark", description=tr("The Wizard Shark course."))
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    solving = commands.add_parser("solve", help=tr("print the answer to an input"))
    checking = commands.add_parser("check", help=tr("find out why a program is wrong"))
    names = ", ".join([*shark.SPELLS, *TWIN_NAMES.values(), "PROBLEM.py"])
    solving.add_argument("spell", metavar="PROBLEM", help=names)
    checking.add_argument("spell", metavar="PROBLEM", help=f"{names}, custom")
    for command in solving, checking:
        command.add_argument(
            "--directions", choices=["boj", "codetree"], help=tr("rain's direction numbers")
        )
    solving.add_argument("file", nargs="?", default="-", help=tr("default: standard input"))
    solving.set_defaults(command=solve)
    languages = tr("Python, Java, C, C++, or a folder")
    checking.add_argument("files", nargs="+", metavar="FILE", help=languages)
    for name, (value, kind, words) in CHECK_OPTIONS.items():
        checking.add_argument(
            f"--{name}".replace("_", "-"), metavar=value, type=kind, help=tr(words)
        )
    checking.add_argument("--samsung", action="store_true", help=tr("T cases, and '#1 answer'"))
    checking.add_argument("--json", action="store_true", help=tr("one JSON object for each file"))
    checking.set_defaults(command=check)

    opening = commands.add_parser("lab", help=tr("copy the course to your folder and open it"))
    opening.add_argument("dir", nargs="?", default="shark-course", help=tr("default: shark-course"))
    opening.add_argument("--copy-only", action="store_true", help=tr("do not start JupyterLab"))
    opening.set_defaults(command=lab)

    exporting = commands.add_parser("export", help=tr("write your lessons as offline HTML pages"))
    exporting.add_argument("dir", nargs="?", default="site", help=tr("default: site"))
    exporting.set_defaults(command=export)
    for command in top, *commands.choices.values():  # only for --help: it is obeyed above
        command.add_argument("--lang", choices=LANGUAGES, help=tr("default: the system's language"))
    if arguments and arguments[0] in commands.choices:  # options may stand between the names
        return commands.choices[arguments[0]].parse_intermixed_args(arguments[1:])
    return top.parse_args(arguments)


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # Korean names and α, on any console
        sys.stdout.reconfigure(errors="backslashreplace")
    args = parse(sys.argv[1:] if arguments is None else arguments)
    if args.command is not lab:  # NumPy starts sooner with no BLAS threads, and we use none
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        status = int(args.command(args))
        sys.stdout.flush()
        return status
    except shark.InputError as error:
        print(f"shark: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # whatever read our output, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
