"""Put the recorder's calls into a Python program, or into a function and its helpers."""

import ast
import inspect
import linecache
import marshal
import sys
import warnings
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from threading import Lock
from types import CodeType, FunctionType, ModuleType

import cloudpickle

from sharkkit.judge.record.hosts import python as host
from sharkkit.judge.record.outlines import Definition, Outline, Place
from sharkkit.judge.run.languages import PYTHON, Program, prepare_function

ROOT = Path(__file__).parents[3]
COURSE = tuple(str(ROOT / package / "_")[:-1] for package in ["shark", "sharkkit"])
LIBRARIES = (sys.prefix, sys.base_prefix, "<frozen", *COURSE)
COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
TABLES = ast.List | ast.Tuple | ast.Dict | ast.Set
PARSING = Lock()  # in Python 3.11, ast.parse can fail if two threads call it at once


def build(program: Program, outline: Outline, folder: Path) -> list[str]:
    if program.function is None:
        (folder / "code").write_bytes(marshal.dumps(_compiled({"": program.source}, outline)[0]))
        return [*PYTHON, "-I", "-S", host.__file__, str(folder / "code")]
    functions = [each for each in _reachable(program.function) if _is_followed(each.__code__)]
    files = dict.fromkeys(each.__code__.co_filename for each in functions)
    outline.lent = {file for file in files if file.startswith(COURSE)}
    modules = _compiled({file: "".join(linecache.getlines(file)) for file in files}, outline)
    codes = {_identity(code): code for module in modules for code in _codes(module)}
    swaps = [(each, codes.get(_identity(each.__code__))) for each in functions]
    packed = [(each, marshal.dumps(code)) for each, code in swaps if code]
    cloudpickle.register_pickle_by_value(host)  # so that the run need not import our package
    call = partial(host.call, program.function, packed)
    return prepare_function(program.name, call, folder).command


def _is_followed(code: CodeType) -> bool:
    return Path(code.co_filename).name == "plain.py" or not code.co_filename.startswith(LIBRARIES)


def _identity(code: CodeType) -> tuple[object, ...]:
    return code.co_filename, code.co_qualname, code.co_firstlineno, code.co_freevars


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _reachable(start: object) -> Iterator[FunctionType]:
    things, seen = [start], set()
    for thing in things:
        if id(thing) in seen:
            continue
        seen.add(id(thing))
        if isinstance(thing, FunctionType):
            yield thing
            things += inspect.getclosurevars(thing).nonlocals.values()
            if _is_followed(thing.__code__):
                names = [name for code in _codes(thing.__code__) for name in code.co_names]
                used = [thing.__globals__.get(name) for name in names]
                modules = [vars(each) for each in used if isinstance(each, ModuleType)]
                things += used + [module.get(name) for module in modules for name in names]
        elif isinstance(thing, partial):
            things += [thing.func, *thing.args, *thing.keywords.values()]
        elif callable(thing) and host.is_programs(thing):
            things += [type(thing), *getattr(thing, "__dict__", {}).values()]
        elif callable(thing):  # a method, or a function under a decorator
            things += [getattr(thing, name, None) for name in ["__func__", "__wrapped__"]]


def _compiled(sources: dict[str, str], outline: Outline) -> list[CodeType]:
    with PARSING, warnings.catch_warnings(action="ignore"):
        trees = {file: ast.parse(source) for file, source in sources.items()}
        for file, tree in trees.items():
            outline.sources[file] = sources[file].split("\n")
            _survey(tree, outline, file)
        for file, tree in trees.items():
            Rewriter(outline, file).rewrite(tree)
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        return [compile(tree, file, "exec", flags) for file, tree in trees.items()]


def _survey(node: ast.AST, outline: Outline, file: str, scope: str = "") -> None:
    if isinstance(node, ast.FunctionDef):
        outline.functions.append(Definition(node.name, *_lines(node), file, scope))
        scope = node.name
    elif isinstance(node, ast.Call):
        parts = [node.func, *node.args, *(keyword.value for keyword in node.keywords)]
        outline.called[file, node.lineno].update(map(_name, parts))
    elif isinstance(node, ast.Name | ast.Attribute):
        outline.named[file, node.lineno].add(_name(node))
    elif isinstance(node, ast.Assign | ast.AnnAssign) and _is_table(node.value):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        for name in filter(None, map(_name, ast.walk(target))):
            outline.tables.append(Definition(name, *_lines(node), file, scope))
    for child in ast.iter_child_nodes(node):
        _survey(child, outline, file, scope)


def _is_table(value: ast.expr | None) -> bool:
    if not isinstance(value, TABLES):
        return False
    parts = list(ast.walk(value))
    constants = {part.value for part in parts if isinstance(part, ast.Constant)}
    return len(constants) > 1 and not any(isinstance(p, ast.Call | ast.Subscript) for p in parts)


def _name(node: ast.AST) -> str:
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def _lines(node: ast.stmt | ast.expr) -> tuple[int, int]:
    return node.lineno, node.end_lineno or node.lineno


class Rewriter:
    """`_shark0` holds a function's own level, and `_shark1` that of a loop in it, and so on."""

    def __init__(self, outline: Outline, file: str) -> None:
        self.outline, self.file, self.function = outline, file, ""
        self.functions = {function.name for function in outline.functions}

    def rewrite(self, tree: ast.Module) -> None:
        for node in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
            kinds = set(map(type, ast.walk(node)))
            is_generator = kinds & {ast.Yield, ast.YieldFrom}
            self.function = node.name
            place = Place(node.name, *_lines(node), self.file)
            calls = self.outline.calls(place)
            if not is_generator and (calls or kinds & {ast.For, ast.While}):
                callees = {ast.unparse(e.func) for e in ast.walk(node) if isinstance(e, ast.Call)}
                recurs = callees & {node.name, f"self.{node.name}"}
                node.body = self.whole(node.body, self.outline.number(place) if recurs else 0)
        if not self.file:
            self.function = ""
            future = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
            tree.body = future + self.whole([each for each in tree.body if each not in future], 0)

    def called_in(self, node: ast.AST) -> set[str]:
        calls = (part for part in ast.walk(node) if isinstance(part, ast.Call))
        return {_name(call.func) for call in calls} & self.functions

    def whole(self, body: list[ast.stmt], loop: int) -> list[ast.stmt]:
        opening = f"with _shark.call({self.function!r}, {loop}) as _shark0: pass"
        return [_around(opening, [*self.block(body, 0), _hook(0, "step(0)")])]

    def block(self, body: list[ast.stmt], level: int) -> list[ast.stmt]:
        return [new for statement in body for new in self.statement(statement, level)]

    def statement(self, node: ast.stmt, level: int) -> list[ast.stmt]:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Global | ast.Nonlocal):
            return [node]
        head = getattr(node, "test", None) or getattr(node, "subject", None) or node
        is_loop = isinstance(node, ast.For | ast.While)
        first, last = _lines(node if is_loop else head)
        number = self.outline.number(Place(self.function, first, last, self.file))
        is_compound = head is node and hasattr(node, "body")
        parts = [] if is_compound else ast.walk(head)
        hides = any(isinstance(part, COMPREHENSIONS) and self.called_in(part) for part in parts)
        before = [_hook(level, f"step({number}, {hides})")]
        if isinstance(node, ast.For | ast.While):
            body = self.block(node.body, level + 1)
            node.body = [_hook(level + 1, "begin()"), *body, _hook(level + 1, "end()")]
            node.orelse = self.block(node.orelse, level)
            opening = f"with _shark.loop(_shark{level}, {number}) as _shark{level + 1}: pass"
            return [*before, _around(opening, [node])]
        for holder in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field in ["body", "orelse", "finalbody"]:
                if hasattr(holder, field):
                    setattr(holder, field, self.block(getattr(holder, field), level))
        if isinstance(node, ast.Continue):
            before.append(_hook(level, "end()"))
        return [*before, node]


def _hook(level: int, call: str) -> ast.stmt:
    return ast.parse(f"_shark{level} and _shark{level}.{call}").body[0]


def _around(opening: str, body: list[ast.stmt]) -> ast.stmt:
    statement = ast.parse(opening).body[0]
    assert isinstance(statement, ast.With)
    statement.body = body
    return statement
