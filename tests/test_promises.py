"""What a study group wrote against commit 125678c (version 1.2.0) still runs.

`released/` holds the code of that version's lessons and docs, with `# %%` between the cells. The
tables below hold every name of its reference, spells, checker and own-problems pages. Both are a
record: never edit them to make a test pass.
"""

import ast
import inspect
import json
import shutil
import zlib
from pkgutil import resolve_name

import IPython.display
import pytest
from helpers import ROOT
from helpers import shark as command

import shark

RELEASED = sorted(ROOT.glob("tests/released/*.txt"))
SPELL = "RULES Rules load read run solve solve_text write"
RULES = {
    "tornado": "mask path face scattered_cell share alpha inside land land_alpha count_lost",
    "rain": "directions first_clouds move_clouds rain_on bar copy_water threshold form_clouds",
    "firestorm": "turn melt find_lumps",
    "fireball": "move collide vanish",
    "blizzard": "shatter close_up least explode transform",
    "duplicate": "move_fish best_path eat fade add_copies",
}
# Those that stand for a rule, and the others. Each spell has `solve` too.
EXERCISES = {
    "tornado": ("leg_lengths spiral turn_left turn_table split", ""),
    "rain": ("direction move_clouds wet_diagonals rain_and_copy form_clouds", ""),
    "firestorm": ("turn melt find_lumps", "turn_cell icy_neighbours flood"),
    "fireball": ("move collide", "group split"),
    "blizzard": ("shatter close_up explode transform", "unroll find_runs"),
    "duplicate": ("swim move_fish best_path eat", "paths"),
}
NAMES = {
    "shark": """InputError cells chart check compare coordinates exercise filmstrip mistake play
        set_language show source worksheet write_cases""",
    "shark.display.figures": "chart coordinates",
    "shark.tornado": f"{SPELL} random_grid read_mask",
    "shark.tornado.plain": "leg_lengths walk spiral turn_left turn_table split scatter solve",
    "shark.tornado.rules": "MASK alpha count_lost face inside land scattered_cell share spiral",
    "shark.tornado.figures": "path legs growth masks follow matrices flat",
    "shark.rain": f"{SPELL} BOJ CODETREE random_input",
    "shark.rain.plain": """direction first_clouds move_clouds wet_diagonals rain_and_copy
        form_clouds solve""",
    "shark.rain.rules": "bar copy_water first_clouds form_clouds move_clouds rain_on",
    "shark.rain.figures": "compass remainders diagonals",
    "shark.firestorm": f"{SPELL} random_input",
    "shark.firestorm.rules": "turn melt find_lumps",
    "shark.fireball": f"{SPELL} convoy random_input",
    "shark.fireball.rules": "move collide vanish",
    "shark.blizzard": f"{SPELL} coil random_input",
    "shark.blizzard.rules": "shatter close_up explode transform",
    "shark.duplicate": f"{SPELL} random_input",
    "shark.duplicate.rules": "move_fish best_path eat fade add_copies",
}
# Each argument that may be given by its name. A `*` stands before those that must be.
ARGUMENTS = {
    "tornado.solve": "grid",
    "tornado.write": "grid",
    "tornado.run": "grid rules",
    "tornado.random_grid": "n seed most",
    "rain.solve": "grid moves directions",
    "rain.solve_text": "text directions",
    "rain.write": "grid moves",
    "rain.run": "grid moves rules",
    "rain.random_input": "n m seed most",
    "firestorm.solve": "grid levels",
    "firestorm.run": "grid levels rules",
    "firestorm.random_input": "n q seed most",
    "fireball.solve": "n fireballs k",
    "fireball.run": "n fireballs k rules",
    "fireball.random_input": "n m k seed most",
    "fireball.convoy": "n k",
    "blizzard.solve": "grid casts",
    "blizzard.run": "grid casts rules",
    "blizzard.random_input": "n m seed",
    "blizzard.coil": "line n",
    "duplicate.solve": "fish rounds shark",
    "duplicate.run": "fish rounds shark rules",
    "duplicate.random_input": "m rounds seed most",
    "show": "run number * move centre title ax",
    "filmstrip": "run numbers * move title centre first",
    "compare": "run other number * move names centre",
    "play": "run other * start stop move names centre",
    "coordinates": "n cell",
    "chart": "title xs lines xlabel ylabel log * ax",
    "cells": "flags",
    "mistake": "id spell",
    "worksheet": "seed path * spells",
    "check": "spell * cases time_limit samsung directions rules reference generator seeds",
    "write_cases": "spell folder * rules directions count",
    "exercise": "right calls * sort keeps wants draw plug examples",
}
RUNS = {
    "tornado": ([[0, 0, 0], [100, 0, 0], [0, 0, 0]],),
    "rain": ([[0, 0], [0, 0]], [(1, 1)]),
    "firestorm": ([[1, 1], [1, 2]], [1]),
    "fireball": (4, [(1, 1, 5, 2, 2), (1, 4, 7, 1, 6)], 1),
    "blizzard": ([[0, 0, 0], [1, 0, 0], [2, 0, 0]], [(3, 1)]),
    "duplicate": ([(1, 1, 1)], 1, (4, 4)),
}
STATE = "number move phase title caption"
ATTRIBUTES = {
    **dict.fromkeys(RUNS, "answer first_difference numbers_of_move states"),
    "tornado[1]": "number cell grid lost path title caption step",
    "tornado[1].step": "heading landings lost sand x y",
    "rain.after(1, phase=2)": f"{STATE} barred clouds gained total water",
    "firestorm[1]": f"{STATE} ice level lumps total",
    "fireball[1]": f"{STATE} fireballs balls total",
    "blizzard[1]": f"{STATE} line grid score cast wave removed",
    "duplicate[1]": f"{STATE} fish copies smell shark path total",
    "shark.show(tornado)": "figure save",
    "shark.play(tornado, stop=1)": "html save_gif",
    "shark.mistake('copy-wraps')": "run",
}
PHASES = {
    "rain": [0, 1, 2, 3, 4, 5],
    "firestorm": ["start", "turn", "melt", "lumps"],
    "fireball": ["start", "move", "collide", "vanish"],
    "blizzard": ["start", "shatter", "close_up", "transform"],
    "duplicate": ["start", "copy", "swim", "eat", "fade", "appear"],
}
KEYS = "file verdict mistake input expected got first_wrong message"
OPTIONS = {
    "solve": "--directions --lang",
    "check": "--cases --time-limit --samsung --directions --json --reference --generator --seeds",
    "lab": "--copy-only --lang",
    "export": "--lang",
}
# The checksum of each random input, which is "the same on every machine".
RANDOM = {
    "tornado.random_grid(7, 3, 50)": 1012920117,
    "rain.random_input(5, 4, 3, 9)": 1384361853,
    "firestorm.random_input(3, 4, 3, 9)": 3312500633,
    "fireball.random_input(6, 9, 4, 3, 50)": 1748962213,
    "fireball.convoy(4, 2)": 1389241174,
    "blizzard.random_input(7, 4, 3)": 665649138,
    "duplicate.random_input(6, 40, 3, 500)": 1469110441,
}
MISTAKES = {
    "tornado": """alpha-55-percent alpha-keeps-lost alpha-keeps-landed alpha-loss-uncounted
        shares-rounded divides-first mask-not-turned mask-turned-clockwise scatters-old-cell
        overwrites first-line-outside negative-index-wraps spiral-clockwise last-leg-missing""",
    "rain": """stops-without-clouds copy-eight-neighbours copy-to-neighbours count-to-neighbours
        copy-wraps copy-while-raining more-than-two rows-shared old-clouds-reform skips-start-cells
        marks-never-cleared same-clouds-forever clouds-not-emptied negative-remainder
        directions-mirrored""",
    "firestorm": """no-ice-unhandled search-starts-on-bare-cell bare-start-counted
        counts-all-icy-cells melts-in-place melts-below-zero outside-is-ice melts-before-turning
        level-zero-skipped turns-anticlockwise turns-in-place quarters-slide""",
    "fireball": """negative-remainder speed-stored-mod-n parity-of-sum only-even-is-alike
        weightless-balls-kept cell-key-off-by-one row-zero-lost moves-in-place parity-swapped
        lone-ball-splits lone-ball-dropped pieces-move-at-once speed-over-four falls-off-edge""",
    "blizzard": """last-run-never-explodes last-group-dropped stale-tail last-cell-never-moves
        overflow-kept empty-line-crashes explodes-one-run-at-a-time one-wave-only shattered-score
        scores-count-only pair-swapped directions-clockwise deletes-while-shattering""",
    "duplicate": """start-cell-counted revisit-counted-twice shark-never-revisits hungry-shark-stays
        ties-go-to-last steps-in-wrong-order fish-turn-clockwise stuck-fish-vanish stuck-fish-turned
        counts-overwritten smell-on-whole-path smell-fades-early smell-fades-late smell-not-renewed
        copies-alias-originals eaten-fish-linger""",
}


def missing(thing, names):
    return [name for name in names.split() if not hasattr(thing, name)]


def run_of(spell):
    return getattr(shark, spell).run(*RUNS[spell])


@pytest.mark.parametrize("module", NAMES)
def test_promised_names(module):
    assert missing(resolve_name(module), NAMES[module]) == []


@pytest.mark.parametrize("name", ARGUMENTS)
def test_promised_arguments(name):
    in_order, _, by_name = (part.split() for part in ARGUMENTS[name].partition("*"))
    signature = inspect.signature(resolve_name(f"shark:{name}"))
    assert list(signature.parameters)[: len(in_order)] == in_order
    assert set(by_name) <= set(signature.parameters)


@pytest.mark.parametrize("expression", ATTRIBUTES)
def test_promised_attributes(expression):
    thing = eval(expression, {"shark": shark}, {spell: run_of(spell) for spell in RUNS})
    assert missing(thing, ATTRIBUTES[expression]) == []


@pytest.mark.parametrize("spell", PHASES)
def test_promised_phases(spell):
    assert [state.phase for state in run_of(spell)] == PHASES[spell]


@pytest.mark.parametrize("call", RANDOM)
def test_promised_random_inputs(call):
    spell = getattr(shark, call.partition(".")[0])
    case = eval(f"shark.{call}")
    text = spell.write(*case) if isinstance(case, tuple) else spell.write(case)
    assert zlib.crc32(" ".join(text.split()).encode()) == RANDOM[call]


@pytest.mark.parametrize("spell", MISTAKES)
def test_promised_mistakes(spell):
    for id in MISTAKES[spell].split():
        assert shark.mistake(id, spell).run(*RUNS[spell])[0].number == 0


@pytest.mark.parametrize("name", RULES)
def test_promised_rules_can_be_replaced(name):
    spell = getattr(shark, name)
    for rule in RULES[name].split():
        assert spell.Rules(**{rule: getattr(spell.RULES, rule)}) == spell.RULES


@pytest.mark.parametrize("spell", EXERCISES)
def test_promised_parts_of_exercises(spell):
    rules, others = EXERCISES[spell]
    parts = dict.fromkeys(rules.split(), "check rules watch") | {"solve": "check watch"}
    for name, wanted in (parts | dict.fromkeys(others.split(), "check")).items():
        exercise = resolve_name(f"shark.{spell}.exercises:{name}")
        assert missing(exercise, wanted) == []
        assert exercise.right is resolve_name(f"shark.{spell}.plain:{name}")


@pytest.mark.parametrize("name", OPTIONS)
def test_promised_options(name):
    status, usage, _ = command(name, "--help")
    assert status == 0 and set(OPTIONS[name].split()) <= set(usage.split())


def test_promised_keys_of_a_report(tmp_path):
    right = (ROOT / "notebooks/solutions/rain.py").read_text("utf-8")
    (tmp_path / "mine.py").write_text(right.replace("-= 2", "-= 1"), "utf-8")
    status, printed, _ = command("check", "rain", tmp_path / "mine.py", "--json")
    report = json.loads(printed)
    assert status == 1 and set(KEYS.split()) <= set(report)
    assert {"state", "cells", "lines"} <= set(report["first_wrong"])
    assert missing(shark.check("tornado", lambda grid: 0), KEYS) == []


def render(*outputs, **_):
    """Ask for every form that a notebook would, but let an error through."""
    for output in outputs:
        repr(output)
        for method in "_ipython_display_", "_repr_mimebundle_", "_repr_html_", "_repr_markdown_":
            if hasattr(output, method):
                getattr(output, method)()


def run_cell(code, label, names):
    cell = ast.parse(code)
    last = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, label, "exec"), names)
    if last:
        render(eval(compile(ast.Expression(last.value), label, "eval"), names))


def test_the_record_is_whole():
    assert len(RELEASED) == 22  # seventeen lessons and five pages


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_released_code_runs(path, tmp_path, monkeypatch):
    for folder in "data", "notebooks/solutions":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path / "notebooks")
    monkeypatch.setattr(IPython.display, "display", render)
    names = {"__name__": "__main__"}
    for number, code in enumerate(path.read_text("utf-8").split("\n# %%\n")):
        file = tmp_path / f"cell_{number}.py"  # as in a notebook, a function's source can be found
        file.write_text(code, "utf-8")
        run_cell(code, str(file), names)
