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
from sharkkit.judge.record.outlines import Outline, Place
from sharkkit.judge.run.languages import PYTHON, Program, prepare_function

ROOT = Path(__file__).parents[3]
COURSE = tuple(str(ROOT / package / "_")[:-1] for package in ["shark", "sharkkit"])
LIBRARIES = (sys.prefix, sys.base_prefix, "<frozen", *COURSE)
COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
TABLES = ast.List | ast.Tuple | ast.Dict | ast.Set
PARSING = Lock()  # in Python 3.11, ast.parse can fail if two threads call it at once


def build(program: Program, outline: Outline) -> list[str]:
    folder = program.new_folder()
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
        outline.functions.append(Place(node.name, *_lines(node), file))
        scope = node.name
    elif isinstance(node, ast.Call):
        parts = [node.func, *node.args, *(keyword.value for keyword in node.keywords)]
        outline.called[file, node.lineno].update(map(_name, parts))
    elif isinstance(node, ast.Name | ast.Attribute):
        outline.named[file, node.lineno].add(_name(node))
    elif isinstance(node, ast.Assign | ast.AnnAssign) and _is_table(node.value):
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        for name in filter(None, map(_name, ast.walk(target))):
            outline.tables.append((name, Place(scope, *_lines(node), file)))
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
    def __init__(self, outline: Outline, file: str) -> None:
        self.outline, self.file, self.function = outline, file, ""

    def rewrite(self, tree: ast.Module) -> None:
        for node in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
            kinds = set(map(type, ast.walk(node)))
            self.function, place = node.name, Place(node.name, *_lines(node), self.file)
            is_worth = kinds & {ast.For, ast.While} or self.outline.calls(place)
            if is_worth and not kinds & {ast.Yield, ast.YieldFrom}:
                recurs = {node.name, f"self.{node.name}"} & set(map(ast.unparse, _callees(node)))
                node.body = [self.whole(node.body, self.outline.number(place) if recurs else 0)]
        if not self.file:
            self.function = ""
            future = [each for each in tree.body if getattr(each, "module", "") == "__future__"]
            tree.body = [*future, self.whole([e for e in tree.body if e not in future], 0)]

    def whole(self, body: list[ast.stmt], loop: int) -> ast.stmt:
        return self.level("call", loop, [*self.block(body), _hook("step(0)")])

    def level(self, event: str, loop: int, body: list[ast.stmt]) -> ast.stmt:
        return _parsed(f"with _shark.enter{event, loop, self.function}: pass", body)

    def block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in body for new in self.statement(statement)]

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Global | ast.Nonlocal):
            return [node]
        if isinstance(node, ast.For | ast.While):
            return self.loop(node)
        head = getattr(node, "test", None) or getattr(node, "subject", None) or node
        number = self.outline.number(Place(self.function, *_lines(head), self.file))
        parts = [] if head is node and hasattr(node, "body") else ast.walk(head)
        inside = (e for part in parts if isinstance(part, COMPREHENSIONS) for e in _callees(part))
        hides = any(map(self.outline.count, map(_name, inside)))
        for holder in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for field in ["body", "orelse", "finalbody"]:
                if hasattr(holder, field):
                    setattr(holder, field, self.block(getattr(holder, field)))
        ending = [_hook("end()")] if isinstance(node, ast.Continue) else []
        return [_hook(f"step({number}, {hides})"), *ending, node]

    def loop(self, node: ast.For | ast.While) -> list[ast.stmt]:
        """Its `else` is no part of any pass, so that is moved to after it."""
        number = self.outline.number(Place(self.function, *_lines(node), self.file))
        node.body = [*self.block(node.body), _hook("end()")]
        code = [_hook(f"step({number})"), self.level("loop", number, [node])]
        if node.orelse:
            after = _parsed(f"if _shark{number}: pass", self.block(node.orelse))
            node.orelse = [_parsed(f"_shark{number} = True")]
            return [_parsed(f"_shark{number} = False"), *code, after]
        return code


def _callees(node: ast.AST) -> list[ast.expr]:
    return [part.func for part in ast.walk(node) if isinstance(part, ast.Call)]


def _hook(call: str) -> ast.stmt:
    return _parsed(f"if not _shark.hidden: _shark.{call}")  # not shown


def _parsed(code: str, body: list[ast.stmt] | None = None) -> ast.stmt:
    statement = ast.parse(code).body[0]
    if body and isinstance(statement, ast.With | ast.If):
        statement.body = body
    return statement
