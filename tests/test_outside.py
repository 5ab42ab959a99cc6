"""Against the judges' samples and other people's accepted programs, kept in ../shared."""

import subprocess

import pytest
from helpers import ROOT, need, shark

from shark import check, rain, tornado
from sharkkit.core.files import file_text
from sharkkit.judge.run.languages import LANGUAGES, prepare

SHARED = ROOT.parent / "shared"
PEERS = {"tornado.py": "tornado", "BaekJoon_20057.java": "tornado", "rain.cpp": "rain"}


@pytest.mark.parametrize(
    "path", sorted(SHARED.glob("**/samples/*/*.in")), ids=lambda p: p.parent.name + p.stem
)
def test_samples(path):
    spell, _, directions = path.parent.name.partition("-")
    status, stdout, _ = shark(
        "solve", spell, path, *["--directions", directions] * bool(directions)
    )
    assert (status, stdout.split()) == (0, path.with_suffix(".out").read_text().split())


@pytest.mark.parametrize("name", PEERS)
def test_peers_agree_on_random_inputs(name, tmp_path):
    path = SHARED / "peers" / name
    need(path.suffix[1:])
    command = prepare(name, file_text(path), LANGUAGES[path.suffix], tmp_path).command
    if PEERS[name] == "tornado":
        sizes = [3, 3, 5, 7, 9, 33, 499]
        cases = [(tornado, [tornado.random_grid(n, seed)]) for seed, n in enumerate(sizes)]
    else:
        sizes = [(2, 1), (2, 100), (3, 7), (7, 30), (50, 1), (50, 100)]
        cases = [
            (rain, rain.random_input(n, m, n + m, most)) for n, m in sizes for most in (1, 100)
        ]
    for spell, case in cases:
        printed = subprocess.check_output(command, input=spell.write(*case), text=True)
        assert int(printed) == spell.solve(*case)


@pytest.mark.parametrize("name", PEERS)
def test_the_checker_passes_the_peers(name):
    need(name.split(".")[1])
    spell = PEERS[name]
    assert check(spell, SHARED / "peers" / name, cases=SHARED / "samples" / spell).verdict == "pass"


def test_stopping_without_clouds_passes_the_samples_as_the_lessons_say():
    from shark import mistake

    for path in SHARED.glob("samples/rain/*.in"):
        answer = mistake("stops-without-clouds").run(*rain.load(path)).answer
        assert answer == int(path.with_suffix(".out").read_text())
