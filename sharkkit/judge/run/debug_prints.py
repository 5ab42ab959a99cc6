"""A program with its prints on standard error taken out. They are no part of the answer."""

import ast
import re
from collections.abc import Iterator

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
    lines = source.encode().split(b"\n")  # columns are counted in bytes
    for node in reversed(list(_prints_in(ast.parse(source)))):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + b"pass" + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines).decode()


def _prints_in(tree: ast.AST) -> Iterator[ast.stmt]:
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.stmt) and _only_prints(node):
            yield node
        else:
            yield from _prints_in(node)


def _only_prints(node: ast.stmt) -> bool:
    """A loop of prints goes too. In the other languages, the compiler drops it."""
    if isinstance(node, ast.For):
        return all(map(_only_prints, node.body + node.orelse))
    return isinstance(node, ast.Expr) and bool(PYTHON_PRINT.match(ast.unparse(node)))
