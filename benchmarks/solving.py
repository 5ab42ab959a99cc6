"""Every way to get an answer, side by side on the same fresh inputs."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import Any

import numpy as np
from jupyter_client.manager import run_kernel
from timing import Timed, best, call, process, target

from shark import rain, tornado
from shark.kit.judge.languages import LANGUAGES, Unrunnable, prepare
from shark.kit.lab import home
from shark.kit.reading import file_text

SIZES = {
    "tornado": {"tiny": (5, 1), "typical": (99, 1), "largest": (499, 1), "ten times": (4999, 1)},
    "rain": {"tiny": (5, 4), "typical": (20, 50), "largest": (50, 100), "ten times": (500, 1000)},
}
SHARK = str(Path(sys.executable).with_name("shark"))
BASELINE = "exam-room Python"


def commands(spell: str, peers: list[Path], folder: Path) -> dict[str, list[str]]:
    ours = [p for p in sorted(home().glob("notebooks/solutions/*.*")) if p.stem.lower() == spell]
    names = {".py": BASELINE, ".java": "exam-room Java", ".cpp": "exam-room C++"}
    found = {}
    for name, path in [(names[p.suffix], p) for p in ours] + [(f"peer {p.name}", p) for p in peers]:
        try:
            scratch = Path(mkdtemp(dir=folder))
            found[name] = prepare(name, file_text(path), LANGUAGES[path.suffix], scratch).command
        except Unrunnable as reason:
            print(f"Left out {name}: {reason}")
    return found


def make(spell: str, n: int, m: int, dense: bool, seed: int) -> tuple[Any, ...]:
    case = [tornado.random_grid(n, seed)] if spell == "tornado" else rain.random_input(n, m, seed)
    if not dense:
        case[0][np.random.default_rng(seed).random((n, n)) > 0.02] = 0
    return tuple(case)


def in_a_cell(kernel: Any, code: str) -> int:
    shown = []
    kernel.execute_interactive(code, output_hook=lambda message: shown.append(message["content"]))
    return int(next(content["data"]["text/plain"] for content in shown if "data" in content))


def run(spell: str, peers: list[Path], random: Random, folder: Path, sizes: list[str]) -> None:
    module: Any = {"tornado": tornado, "rain": rain}[spell]
    programs, path, results = commands(spell, peers, folder), folder / "input", {}
    kernel: Any
    with run_kernel() as kernel:
        kernel.execute_interactive(f"from shark import {spell}")
        for size in sizes:
            for dense in True, False:
                n, m = SIZES[spell][size]
                case = make(spell, n, m, dense, random.randrange(2**32))
                path.write_text(module.write(*case))
                lists = case[0].tolist(), *case[1:]
                code = f"{spell}.solve({'*' * (spell == 'rain')}{spell}.load({str(path)!r}))"
                jobs: dict[str, Callable[[], Timed]] = {
                    "function, array": partial(call, partial(module.solve, *case)),
                    "function, lists": partial(call, partial(module.solve, *lists)),
                    "cell, from a file": partial(call, partial(in_a_cell, kernel, code)),
                    "shark solve": partial(process, [SHARK, "solve", spell], path),
                }
                if size != "ten times":  # the others are written for the judge's limits
                    jobs |= {name: partial(process, c, path) for name, c in programs.items()}
                jobs["import numpy"] = partial(process, [sys.executable, "-c", "import numpy"])
                timed = best({"ten times": 1, "largest": 7}.get(size, 3), **jobs)
                print(f"\n{spell}, {size}, {'dense' if dense else 'sparse'}: N={n}, M={m}")
                report(timed)
                if dense:
                    results[size] = timed, path.stat().st_size
    print(f"\n{spell}: targets, on the dense inputs")
    targets(spell, results)


def report(timed: dict[str, Timed]) -> None:
    answers = {name: int(t.result) for name, t in timed.items() if name != "import numpy"}
    if len(set(answers.values())) > 1:
        sys.exit(f"The answers differ: {answers}")
    baselines = [name for name in timed if name == BASELINE or name.startswith("peer")]
    for name, each in timed.items():
        peak = f"{each.megabytes:5.0f} MB" if each.megabytes else ""
        ratios = "  ".join(f"{timed[b].seconds / each.seconds:7.2f}x {b}" for b in baselines)
        print(f"  {name:26} {each.seconds * 1000:9.2f} ms {peak:8} {ratios}", flush=True)


def targets(spell: str, results: dict[str, tuple[dict[str, Timed], int]]) -> None:
    def seconds(size: str, name: str) -> float:
        return results[size][0][name].seconds

    if "tiny" in results:
        target(
            "a 5×5 input through the function",
            1000 * seconds("tiny", "function, lists"),
            "ms",
            most=1,
        )
    if "largest" in results and spell == "rain":
        faster = seconds("largest", BASELINE) / seconds("largest", "function, lists")
        target(f"the function against the {BASELINE}", faster, "x", least=50)
        slower = seconds("largest", "shark solve") / seconds("largest", "import numpy")
        target("the command against import numpy", slower, "x", most=1.5)
    if {"tiny", "largest", "ten times"} <= set(results):
        each = {
            size: seconds(size, "function, array") / n**2 / m
            for size, (n, m) in SIZES[spell].items()
            if size in results
        }
        growth = each["ten times"] / each["largest"]
        target("time per cell and move, ten times against largest", growth, "x", most=1)
        tiny, huge = (results[s][0]["shark solve"].megabytes or 0 for s in ("tiny", "ten times"))
        grids = ((huge - tiny) * 2**20 - results["ten times"][1]) / (
            8 * SIZES[spell]["ten times"][0] ** 2
        )
        target("memory above a tiny run's and the text, in int64 grids", grids, "x", most=4)
