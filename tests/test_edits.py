"""A reader may edit the rules' files. Runs then follow the edit, and no verdict or answer does."""

import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, SHARK

from sharkkit.spells.runs import CHECKSUMS, checksum


def test_the_checksums_are_those_of_our_files():
    fresh = {
        spell: {name: checksum(spell, name) for name in CHECKSUMS[spell]} for spell in CHECKSUMS
    }
    assert fresh == CHECKSUMS


def in_a_clone(folder, file, old, new):
    path = shutil.copytree(ROOT / "shark", folder / "shark") / file
    text = path.read_text("utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new).replace("\n", "\r\n").encode())

    def run(*words):
        command = [sys.executable, "-c", *words[1:]] if words[0] == "python" else [*SHARK, *words]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.parametrize(
    ("spell", "old", "new"),
    [
        ("blizzard", "least: int = 4", "least: int = 3"),
        ("rain", "threshold: int = 2", "threshold: int = 3"),
        ("tornado", "sand * percent // 100", "sand * percent // 200"),
        ("firestorm", "(ice) < 3", "(ice) < 4"),
        ("fireball", "mass // 5", "mass // 4"),
        ("duplicate", "rules.fade(smell)", "rules.fade(rules.fade(smell))"),
    ],
)
def test_edited_rules_change_only_runs(spell, old, new, tmp_path):
    run, tour = in_a_clone(tmp_path, f"{spell}/rules.py", old, new), ROOT / f"data/{spell}/tour.in"
    assert run("solve", spell, tour) == (0, tour.with_suffix(".out").read_text())
    status, said = run("check", spell, ROOT / f"notebooks/solutions/{spell}.py")
    assert status == 2 and f"shark/{spell}/rules.py has been edited" in said
    code = f"from shark.{spell} import PROBLEM as P; case = P.load({str(tour)!r});"
    assert run("python", f"{code} print(P.run(*case).answer != P.solve(*case))") == (0, "True\n")


def test_an_edited_plain_solution_gives_no_answer(tmp_path):
    run = in_a_clone(tmp_path, "rain/plain.py", "(n - 2, 0), ", "")
    status, said = run("solve", "rain", ROOT / "data/rain/tour.in")
    assert status == 2 and "shark/rain/plain.py has been edited" in said


def test_a_note_in_the_margin_is_no_edit(tmp_path):
    run = in_a_clone(
        tmp_path, "rain/rules.py", "RULES = Rules()", "\n# 내 메모\nRULES = Rules()  # !"
    )
    assert run("check", "rain", ROOT / "notebooks/solutions/rain.py")[0] == 0
