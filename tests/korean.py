"""What the tests of the Korean edition look for."""

import ast
import re
import runpy
from pathlib import Path
from string import Formatter

from sharkkit.draw.style import MARKS

KEYWORDS = runpy.run_path(Path(__file__).parents[1] / "tools/translate.py")["KEYWORDS"]

HANGUL = re.compile("[가-힣]")
CHOSEN_PARTICLE = re.compile(
    r"""\}[)\]'"`%]*(은|는|이|가|을|를|과|와|으?로|으?로는|이?[고며면나라란]|이?라서|이?라는|이?므로"""
    r"|이어야|여야|이었|였)(?![가-힣])|[은이을과]\([는가를와]\)|\(으\)로|\(이\)"
)
WORDS = re.compile(r"\b[A-Za-z][a-z]*[,.:]? [a-z]{2,}\b|^[A-Z][a-z]{2,}[:. ]*$")
TAG = re.compile(r"<[!/a-z][^>]*(>|$)")
CODE = re.compile(
    r"#pragma|\bvoid\b|[;{]\s*$|^\s*(import|from|def|for|#include) .*\n|\\[sdwb]", re.M
)


def fields(message):
    try:
        parts = Formatter().parse(message)
        return {(name, spec, how) for _, name, spec, how in parts if name is not None}
    except ValueError:  # a comment with a lone brace
        return set()


def faults(english, korean):
    found = []
    if fields(english) != fields(korean):
        found.append("its fields differ")
    if fields(english) and (particle := CHOSEN_PARTICLE.search(korean)):
        found.append(f"the particle in {particle[0]} depends on a field")
    return found


def bare_english(code):
    """The lines and texts of strings that read as English, but are in no catalogue."""
    tree, lines, excused = ast.parse(code), code.splitlines(), set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            excused.add(node.value)
        elif isinstance(node, ast.Call):
            name = ast.unparse(node.func)
            if name in KEYWORDS:
                excused.update(each for each in node.args if isinstance(each, ast.Constant))
            elif name.startswith("re.") or name in ("TypeVar", "AttributeError"):
                excused.update(each for first in node.args[:1] for each in ast.walk(first))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
            excused.update(ast.walk(node))
        if isinstance(node, ast.stmt | ast.expr) and "# not shown" in lines[node.lineno - 1]:
            excused.update(ast.walk(node))
    texts = [n for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    return sorted(
        (node.lineno, node.value)
        for node in texts
        if node not in excused
        and node.value not in MARKS
        and WORDS.search(TAG.sub("|", node.value))
        and not CODE.search(node.value)
    )
