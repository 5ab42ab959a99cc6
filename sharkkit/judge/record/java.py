"""The copy of a Java program."""

from pathlib import Path

import tree_sitter_java
from tree_sitter import Node

from sharkkit.judge.record import braces
from sharkkit.judge.record.braces import Rewriter, Scope, field, name_of, text, walk
from sharkkit.judge.record.outlines import Outline
from sharkkit.judge.run.languages import Program, java

RECORDER = Path(__file__).with_name("hosts") / "SharkLevel.java"


def build(program: Program, outline: Outline) -> list[str]:
    outline.sources[""] = program.source.split("\n")
    rewriter = Java(tree_sitter_java.language(), program.source, outline)
    source = f"{rewriter.code(rewriter.root, Scope())}\n{RECORDER.read_text()}"
    copy = java.build(program.name, source, program.new_folder() / "Main.java", with_worker=False)
    return [copy.command[0], "-XX:TieredStopAtLevel=1", *copy.command[1:]]


class Java(Rewriter):
    def code(self, node: Node, scope: Scope) -> str:
        """A class shows its statics once they are set, so that we never set them early."""
        if node.type != "class_body":
            return super().code(node, scope)
        code, holder = super().code(node, Scope()), node.parent or node
        if holder.parent == self.root or "static" in _modifiers(holder):
            return f"{code[:-1]} static {{ SharkLevel.show({name_of(holder)}.class); }} }}"
        return code

    def declared(self, node: Node) -> dict[str, int]:
        names = []
        if node.type == "local_variable_declaration":
            parts = node.children_by_field_name("declarator")
            names = [name_of(part) for part in parts if field(part, "value")]
        elif node.type == "enhanced_for_statement":
            names = [name_of(node)]
        elif node.type in ("method_declaration", "constructor_declaration"):
            parameters = (field(node, "parameters") or node).children
            names = [name_of(each) for each in parameters if each.type == "formal_parameter"]
            names += [] if "static" in _modifiers(node) else ["this"]
        elif node.type == "expression_statement":
            target = field(node.children[0], "left")
            names = [text(target)] if target and self.is_local(target) else []
        return dict.fromkeys(names, 0)

    def is_local(self, name: Node) -> bool:
        holder = name.parent
        while holder and holder.type not in braces.FUNCTIONS:
            nearby = (e for e in holder.children if e.type == "local_variable_declaration")
            parts = (part for each in nearby for part in each.children_by_field_name("declarator"))
            if any(name_of(e) == text(name) and e.end_byte < name.end_byte for e in parts):
                return True
            holder = holder.parent
        return False

    def hook(self, scope: Scope, event: str, place: int = 0) -> str:
        pairs = "".join(f',"{scope.function} {name}",{name}' for name in scope.variables)
        level = scope.level
        return f'if ({level}.isSeen) {level}.tell("{event}",{place}{pairs});'  # not shown

    def within(self, scope: Scope, event: str, loop: int, code: str) -> str:
        level = scope.level
        return (  # not shown
            f"{{ SharkLevel {level} = new SharkLevel({loop});"
            f" try {{ {self.hook(scope, event, loop)} {code} }}"
            f" catch (Throwable {level}_) {{ {level}.isLoop = false; throw {level}_; }}"
            f" finally {{ {self.hook(scope, 'leave')}"
            f" if (SharkLevel.top == {level}) SharkLevel.top = {level}.before; }} }}"
        )

    def last(self, statement: Node, code: str) -> str:
        """Java refuses what follows a jump as unreachable, unless the jump is under an `if`."""
        return code if statement.type in braces.DECLARATIONS else f"if (true) {{{code}}}"

    def may_fall_off(self, function: Node) -> bool:
        return text(field(function, "type")) == "void"


def _modifiers(node: Node) -> list[str]:
    return [each.type for each in walk(node.children[0]) if node.children[0].type == "modifiers"]
