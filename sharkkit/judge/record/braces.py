"""Put the recorder's calls into Java, C or C++. Every line keeps its number."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from sharkkit.judge.record.outlines import Outline, Place

FUNCTIONS = {"function_definition", "method_declaration", "constructor_declaration"}
FUNCTIONS |= {"lambda_expression"}
LOOPS = {"for_statement", "for_range_loop", "enhanced_for_statement"}
LOOPS |= {"while_statement", "do_statement"}
BLOCKS = {"compound_statement", "block", "constructor_body"}
CASES = {"case_statement", "switch_block_statement_group"}
DECLARATIONS = {"declaration", "local_variable_declaration"}
STATEMENTS = LOOPS | BLOCKS | DECLARATIONS | {"switch_expression"}


class Scope(NamedTuple):
    function: str = ""
    level: str = ""  # the copy's variable for the innermost call or loop; empty if not recorded
    variables: Mapping[str, int] = {}  # each local, and how many subscripts it takes
    labels: Mapping[str, str] = {}  # the level of each labelled loop


class Rewriter(ABC):
    def __init__(self, language: object, source: str, outline: Outline) -> None:
        self.source, self.outline = source.encode(), outline
        self.root = Parser(Language(language)).parse(self.source).root_node
        self.levels = 0
        self.survey(self.root, "")

    @abstractmethod
    def declared(self, node: Node) -> dict[str, int]:
        """The variables that have a value after this statement, parameter or loop's header."""

    @abstractmethod
    def hook(self, scope: Scope, event: str, place: int = 0) -> str:
        """A statement that shows the variables to the recorder, and tells it of an event."""

    @abstractmethod
    def within(self, scope: Scope, event: str, loop: int, code: str) -> str:
        """A block that runs the code as a level: a "call" or a "loop"."""

    def last(self, statement: Node, code: str) -> str:
        """The last statement of a body, in a form that a hook may follow."""
        return code

    def may_fall_off(self, function: Node) -> bool:
        return True

    def survey(self, node: Node, function: str) -> None:
        if node.type in FUNCTIONS:
            function = name_of(node)
            self.outline.functions.append(Place(function, *lines(node)))
        elif node.type.endswith("identifier") and not node.children:
            self.outline.named["", lines(node)[0]].add(text(node))
            if self.is_called(node):
                self.outline.called["", lines(node)[0]].add(text(node))
        elif node.type in ("init_declarator", "variable_declarator") and _is_table(node):
            self.outline.tables.append((name_of(node), Place(function, *lines(node))))
        for child in node.named_children:
            self.survey(child, function)

    def is_called(self, name: Node) -> bool:
        holder = name.parent.type if name.parent else ""
        has_brackets = self.source[name.end_byte : name.end_byte + 9].lstrip().startswith(b"(")
        return has_brackets and holder not in FUNCTIONS | {"function_declarator"}

    def code(self, node: Node, scope: Scope) -> str:
        if node.type in FUNCTIONS:
            return self.function(node)
        if scope.level and node.type in BLOCKS | CASES:
            return self.block(node, scope)
        branches = [field(node, "consequence"), field(node, "alternative")]
        if node.type in ("else_clause", "labeled_statement"):
            branches = [node.named_children[-1]]
        braced = [each for each in branches if each and scope.level and _is_statement(each)]
        return self.joined(node, scope, {each: self.block(each, scope) for each in braced})

    def joined(self, node: Node, scope: Scope, ready: Mapping[Node, str]) -> str:
        parts, at = [], node.start_byte
        for child in node.children:
            parts.append(self.source[at : child.start_byte].decode())
            parts.append(ready[child] if child in ready else self.code(child, scope))
            at = child.end_byte
        return "".join(parts) + self.source[at : node.end_byte].decode()

    def block(self, node: Node, scope: Scope, ending: str = "") -> str:
        """Braces and all, even for a lone statement. `ending` is the event of a last hook."""
        is_lone = node.type not in BLOCKS | CASES
        statements = [node] if is_lone else list(filter(_is_statement, node.children))
        ready = {}
        for statement in statements:
            ready[statement] = self.statement(statement, scope)
            scope = self.with_variables(scope, statement)
        if ending and statements:
            ready[statements[-1]] = self.last(statements[-1], ready[statements[-1]])
        closing = (self.hook(scope, ending) if ending else "") + "}"
        if is_lone:
            return "{" + ready[node] + closing
        return self.joined(node, scope, ready | ({node.children[-1]: closing} if ending else {}))

    def statement(self, node: Node, scope: Scope) -> str:
        if node.type in BLOCKS | CASES:
            return self.block(node, scope)
        loop = node.named_children[-1] if node.type == "labeled_statement" else node
        head = node if node.type in LOOPS else field(node, "condition") or node
        place = self.outline.number(Place(scope.function, *lines(head)))
        before = self.hook(scope, "step", place)
        if loop.type in LOOPS and not field(node, "label"):  # a goto's label stays outside
            return before + self.loop(node, loop, scope, place)
        if node.type == "labeled_statement" and loop.type in DECLARATIONS:
            return self.joined(node, scope, {})  # braces would end the variable's scope
        if node.type == "continue_statement":
            level = scope.labels.get(name_of(node), scope.level)
            before += self.hook(scope._replace(level=level), "pass")
        return before + self.code(node, scope)

    def loop(self, labelled: Node, node: Node, scope: Scope, place: int) -> str:
        scope = scope._replace(level=self.new_level())
        if labelled is not node:
            scope = scope._replace(labels={**scope.labels, name_of(labelled): scope.level})
        inner = self.with_variables(scope, field(node, "initializer") or field(node, "init"))
        body = field(node, "body") or node.children[-1]
        passing = self.block(body, self.with_variables(inner, node, is_header=True), "pass")
        code = self.joined(node, scope, {body: passing})
        if labelled is not node:
            code = self.joined(labelled, scope, {node: code})
        return self.within(scope, "loop", place, code)

    def function(self, node: Node) -> str:
        name, body = name_of(node), field(node, "body")
        place = Place(name, *lines(node))
        kinds = {part.type for part in walk(node)}
        is_fixed = kinds & {"constexpr", "explicit_constructor_invocation"}  # not shown
        is_worth = kinds & LOOPS or self.outline.calls(place)
        if not body or body.type not in BLOCKS or is_fixed or not is_worth:
            return self.joined(node, Scope(), {})
        scope = self.with_variables(Scope(name, self.new_level()), node, is_header=True)
        callees = (field(part, "function") or field(part, "name") for part in walk(body))
        recurs = any(
            e and text(e) == name and self.is_called(e) and not e.prev_sibling for e in callees
        )
        loop = self.outline.number(place) if recurs and self.outline.count(name) == 1 else 0
        code = self.block(body, scope, "step" if self.may_fall_off(node) else "")
        return self.joined(node, Scope(), {body: self.within(scope, "call", loop, code)})

    def with_variables(self, scope: Scope, node: Node | None, is_header: bool = False) -> Scope:
        if not node or (node.type in LOOPS | FUNCTIONS and not is_header):
            return scope
        return scope._replace(variables={**scope.variables, **self.declared(node)})

    def new_level(self) -> str:
        self.levels += 1
        return f"sharkkit_level{self.levels}"


def field(node: Node, name: str) -> Node | None:
    return node.child_by_field_name(name)


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def lines(node: Node) -> tuple[int, int]:
    return node.start_point[0] + 1, node.end_point[0] + 1


def walk(node: Node) -> Iterator[Node]:
    yield node
    for child in node.children:
        yield from walk(child)


def name_of(node: Node) -> str:
    """Of what it defines or declares. A lambda goes by the variable that holds it."""
    if node.type == "lambda_expression":
        return (
            name_of(node.parent) if node.parent and "declarator" in node.parent.type else "lambda"
        )
    inner = (
        field(node, "name") or field(node, "declarator") or next(iter(node.named_children), None)
    )
    return name_of(inner) if inner else text(node)


def _is_statement(node: Node) -> bool:
    return node.type in STATEMENTS or node.type.endswith("_statement")


def _is_table(declarator: Node) -> bool:
    value = field(declarator, "value")
    parts = list(walk(value)) if value else []
    kinds = {part.type for part in parts}
    constants = {text(part) for part in parts if part.type.endswith("literal")}
    is_list = bool(kinds & {"initializer_list", "array_initializer"}) and not kinds & BLOCKS
    return is_list and len(constants) > 1
