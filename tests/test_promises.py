"""What a study group wrote against version 1.0.0 still runs.

`released/` holds the code of that version's lessons and docs, with `# %%` between the cells.
It is a record: never edit it to make a test pass.
"""

import ast
import shutil
from pkgutil import resolve_name

import IPython.display
import pytest
from helpers import ROOT

import shark
from shark import rain, tornado

RELEASED = sorted(ROOT.glob("tests/released/*.txt"))
SPELL = "RULES Rules load read run solve solve_text write"
NAMES = {
    "shark": "InputError check compare filmstrip mistake play rain show source tornado worksheet",
    "shark.display.figures": "chart coordinates",
    "shark.grid": "cells",
    "shark.rain": f"{SPELL} BOJ CODETREE random_input",
    "shark.rain.exercises": "direction form_clouds move_clouds rain_and_copy solve wet_diagonals",
    "shark.rain.figures": "compass diagonals list_and_flags remainders tiled totals",
    "shark.rain.rules": """bar copy_water first_clouds form_clouds move_clouds rain_on
        wet_diagonals wrap""",
    "shark.tornado": f"{SPELL} random_grid read_mask",
    "shark.tornado.exercises": "leg_lengths solve spiral split turn_left turn_table",
    "shark.tornado.figures": """ahead_and_side flat follow growth heat legs losses masks matrices
        numbered_masks one_step path table""",
    "shark.tornado.legs": "follow_line",
    "shark.tornado.rules": """HEADINGS HEADING_NAMES MASK SOUTH WEST alpha count_lost face inside
        land leg_lengths scattered_cell share spiral turn_left walk""",
}
RULES = {
    "tornado": "mask path face scattered_cell share alpha inside land land_alpha count_lost",
    "rain": "directions first_clouds move_clouds rain_on bar copy_water threshold form_clouds",
}
RUN = "answer first_difference states"
ATTRIBUTES = {
    "storm": f"{RUN} grid",
    "storm[1]": "caption cell grid lost number step",
    "storm[1].step": "heading landings lost sand x y",
    "shower": f"{RUN} after",
    "shower[1]": "barred caption clouds gained move phase total water",
    "tornado.rules.MASK": "alpha shares",
    "shark.show(storm)": "figure save",
    "shark.play(storm, stop=1)": "html save_gif",
    "shark.mistake('copy-wraps')": "run",
    "shark.check('tornado', lambda grid: 0)": "expected file got input message mistake verdict",
}


def missing(thing, names):
    return [name for name in names.split() if not hasattr(thing, name)]


@pytest.mark.parametrize("module", NAMES)
def test_promised_names(module):
    assert missing(resolve_name(module), NAMES[module]) == []


@pytest.mark.parametrize("expression", ATTRIBUTES)
def test_promised_attributes(expression):
    storm = tornado.run([[0, 0, 0], [100, 0, 0], [0, 0, 0]])
    shower = rain.run([[0, 0], [0, 0]], [(1, 1)])
    thing = eval(expression, globals(), {"storm": storm, "shower": shower})
    assert missing(thing, ATTRIBUTES[expression]) == []


@pytest.mark.parametrize("name", RULES)
def test_promised_rules_can_be_replaced(name):
    spell = getattr(shark, name)
    for rule in RULES[name].split():
        assert spell.Rules(**{rule: getattr(spell.RULES, rule)}) == spell.RULES


@pytest.mark.parametrize("module", ["shark.tornado.exercises", "shark.rain.exercises"])
def test_promised_parts_of_exercises(module):
    for name in NAMES[module].split():
        parts = "check right" if name == "solve" else "check right rules watch"
        assert missing(resolve_name(f"{module}:{name}"), parts) == []


def render(*outputs, **_):
    """Ask for every form that a notebook would, but let an error through."""
    for output in outputs:
        repr(output)
        for method in "_ipython_display_", "_repr_mimebundle_", "_repr_html_", "_repr_markdown_":
            if hasattr(output, method):
                getattr(output, method)()


def run_cell(code, label, names):
    cell = ast.parse(code)
    last = cell.body.pop() if isinstance(cell.body[-1], ast.Expr) else None
    exec(compile(cell, label, "exec"), names)
    if last:
        render(eval(compile(ast.Expression(last.value), label, "eval"), names))


def test_the_record_is_whole():
    assert len(RELEASED) == 13  # eleven lessons and two pages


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
