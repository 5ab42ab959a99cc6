"""A program with its prints on standard error taken out. They are no part of the answer."""

import ast
import re
from typing import TypeGuard

from sharkkit.judge.run.languages.program import STRING, without_comments

PYTHON_PRINT = re.compile(r"[\w.]*print\(.*=(sys\.)?stderr\b|(sys\.)?stderr\.")
BRACKETS = r"\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)"  # up to four deep
DEBUG_PRINT = {  # an expression that may write to standard error, and one that does nothing
    "java": (rf"\bSystem\.err\.\w+\s*{BRACKETS}", '"".length()'),
    "cpp": (
        rf"(std::)?\b((fprintf|fputs|f?putc|fflush)\s*{BRACKETS}"
        rf"|(cerr|clog)(\s*<<|\\\n|[^();,\n]|{BRACKETS})*)",
        "0",
    ),
}


def without_debug_prints(source: str, language: str) -> str:
    """Every line keeps its number."""
    if language == "python":
        return _python_without_prints(source)
    pattern, nothing = DEBUG_PRINT[language]
    code = without_comments(source, language)
    masked = re.sub(STRING, lambda string: "_" * len(string[0]), code)
    for found in reversed(list(re.finditer(pattern, masked))):
        if re.search(r"System\.err|\b(stderr|cerr|clog)\b", found[0]):
            breaks = "\n" * found[0].count("\n")
            source = code = code[: found.start()] + nothing + breaks + code[found.end() :]
    return source


def _python_without_prints(source: str) -> str:
    """Each print, and what a loop of them goes over, gets `() and` before it."""
    lines = source.encode().split(b"\n")  # columns are counted in bytes
    prints = filter(_only_prints, ast.walk(ast.parse(source)))
    starts = [node.iter if isinstance(node, ast.For) else node for node in prints]
    for row, column in sorted(((e.lineno - 1, e.col_offset) for e in starts), reverse=True):
        lines[row] = lines[row][:column] + b"() and " + lines[row][column:]
    return b"\n".join(lines).decode()


def _only_prints(node: ast.AST) -> TypeGuard[ast.stmt]:
    """A loop of prints goes too. In the other languages, the compiler drops it."""
    if isinstance(node, ast.For):
        return all(map(_only_prints, node.body + node.orelse))
    return isinstance(node, ast.Expr) and bool(PYTHON_PRINT.match(ast.unparse(node)))
