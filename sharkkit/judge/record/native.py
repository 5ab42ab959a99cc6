"""The copy of a C or C++ program."""

import re
import shutil
from pathlib import Path

import tree_sitter_c
import tree_sitter_cpp
from tree_sitter import Node

from sharkkit.judge.record import braces
from sharkkit.judge.record.braces import Rewriter, Scope, field, name_of, text, walk
from sharkkit.judge.record.outlines import Outline
from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.languages.compilers import run_compiler
from sharkkit.judge.run.languages.native import compile_and_link, find_cpp

HOSTS = Path(__file__).with_name("hosts")
STRUCTS = {"struct_specifier", "class_specifier"}
MOST_SUBSCRIPTS = 4


def build(program: Program, outline: Outline) -> list[str]:
    outline.sources[""] = program.source.split("\n")
    copy = program.copy.with_stem("recorded")  # beside the original, for its stand-in headers
    is_c = copy.suffix == ".c"
    grammar = tree_sitter_c if is_c else tree_sitter_cpp
    rewriter = Native(grammar.language(), _expanded(program.source, copy), outline)
    rewriter.is_c, rewriter.writers = is_c, ""
    copy.write_bytes(rewriter.code(rewriter.root, Scope()).encode())
    shutil.copyfile(HOSTS / "recorder.h", copy.with_name("recorder.h"))
    flags = ["-O0", "-w", "-include", "recorder.h", "-Iinclude"]  # our bits/stdc++.h is lighter
    return compile_and_link(copy, "recorded", flags, HOSTS / "recorder.c")[0]


def _expanded(source: str, copy: Path) -> str:
    """With the program's own macros and #ifs worked out, since a macro may hide a loop."""
    copy.write_bytes(re.sub(r"(?m)^[ \t]*#\s*include", "#pragma include ", source).encode())
    flags = ["-E", "-DONLINE_JUDGE", "-Dregister=", "-o", "expanded"]
    run_compiler([*find_cpp(copy.suffix), *flags, copy.name], copy.parent)
    lines, number = [""] * (source.count("\n") + 2), 0
    for line in (copy.parent / "expanded").read_text("utf-8", "replace").split("\n"):
        if marker := re.match(r'# (\d+) "(.*)"', line):
            number = int(marker[1]) if marker[2] == copy.name else len(lines)
            continue
        if number < len(lines) and not re.match("#pragma (?!include)", line):
            lines[number] += line.replace("#pragma include", "#include")
        number += 1
    letters = r"\\U([0-9a-f]{8})"  # how g++ spells a Korean name
    return re.sub(letters, lambda code: chr(int(code[1], 16)), "\n".join(lines[1:]))


class Native(Rewriter):
    is_c: bool
    writers: str  # in C, the structs so far, as the cases of a _Generic

    def code(self, node: Node, scope: Scope) -> str:
        code = super().code(node, scope)
        holder = node.parent or node
        if node.type == "field_declaration_list" and holder.type in STRUCTS:
            if self.is_c:
                return code if field(holder, "name") else f" {_tag(holder)} {code}"
            return f"{code[:-1]} public: void sharkkit_write() const {self.fields(node, 'this')} }}"
        if holder.type not in ("translation_unit", "declaration_list") or node == self.root:
            return code
        if self.is_c and node.type != "function_definition":
            code += self.struct_writers(node)
        prefix = "::" if holder == self.root and not self.is_c else ""
        for name, rank in self.declared(node).items() if node.type == "declaration" else []:
            shown = self.shown("sharkkit_keep", f" {name}", prefix + name, rank)
            code += (
                f" __attribute__((constructor)) static void {self.new_level()}(void) {{{shown}}}"
            )
        return code

    def struct_writers(self, declaration: Node) -> str:
        code = ""
        for struct in reversed(list(walk(declaration))):
            if struct.type in STRUCTS and (body := field(struct, "body")):
                kind, writer = f"struct {_tag(struct)}", self.new_level()
                fields = self.fields(body, f"((const {kind} *)at)")
                code += f"; static void {writer}(const void *at) {fields}"
                self.writers += f"{kind}: {writer},"
        return code

    def fields(self, body: Node, pointer: str) -> str:
        members = (each for each in body.children if each.type == "field_declaration")
        ranks = {name: rank for each in members for name, rank in self.declared(each).items()}
        shown = (self.shown("sharkkit_field", e, f"{pointer}->{e}", ranks[e]) for e in ranks)
        return '{ sharkkit_open("{");' + "".join(shown) + 'sharkkit_close("}"); }'

    def shown(self, call: str, name: str, variable: str, rank: int) -> str:
        parts = [variable + "[0]" * count for count in range(rank + 1)]
        sizes = [f"sizeof({part})" for part in parts] + ["0"] * (MOST_SUBSCRIPTS - rank)
        writer = f"SHARK_WRITER({parts[-1]}, {self.writers})"
        return f'{call}("{name}",(const void *)&{variable},{writer},{",".join(sizes)});'

    def declared(self, node: Node) -> dict[str, int]:
        if node.type in braces.FUNCTIONS:
            header = walk(field(node, "declarator") or node.children[0])
            listed = next((each.children for each in header if each.type == "parameter_list"), [])
            ranks = {name: rank for each in listed for name, rank in self.declared(each).items()}
            return {name: 0 for name in ranks if not ranks[name]}  # an array is passed as a pointer
        words = {text(child) for child in node.children if "specifier" in child.type}
        is_apart = "extern" in words or (node.type == "field_declaration" and "static" in words)
        has_bits = any(child.type == "bitfield_clause" for child in node.children)
        if is_apart or has_bits or node.type == "type_definition":
            return {}
        declarators = node.children_by_field_name("declarator")
        found = (pair for each in declarators for pair in self.named(each, node).items())
        return {name: rank for name, rank in found if rank <= MOST_SUBSCRIPTS}

    def named(self, declarator: Node, declaration: Node, rank: int = 0) -> dict[str, int]:
        """Nothing is read through a pointer, which may point anywhere."""
        kind, parts = declarator.type, declarator.named_children
        if kind in ("identifier", "field_identifier"):
            return {text(declarator): rank}
        if kind == "structured_binding_declarator":
            return dict.fromkeys(map(text, parts), 0)
        if kind == "function_declarator":  # vector<int> row(n) reads as one
            is_function = self.outline.count(name_of(declarator))
            is_local = declaration.parent and declaration.parent.type in braces.BLOCKS
            is_vector = "vector" in text(field(declaration, "type")) and text(parts[-1])[1] != ")"
            if is_function or declaration.type != "declaration" or not (is_local or is_vector):
                return {}
        elif kind not in ("init_declarator", "array_declarator", "reference_declarator"):
            return {}
        return self.named(parts[0], declaration, rank + (kind == "array_declarator"))

    def loop(self, labelled: Node, node: Node, scope: Scope, place: int) -> str:
        """The recorder already has the addresses of the variables around it."""
        return super().loop(labelled, node, scope._replace(variables={}), place)

    def hook(self, scope: Scope, event: str, place: int = 0) -> str:
        ranks = scope.variables
        kept = (self.shown("sharkkit_keep", f"{scope.function} {e}", e, ranks[e]) for e in ranks)
        code = f'sharkkit_forget(); {"".join(kept)} sharkkit_tell("{event}", {place});'
        return f"if ({scope.level}.is_seen) {{ {code} }}"  # not shown

    def within(self, scope: Scope, event: str, loop: int, code: str) -> str:
        is_main = int(scope.function == "main")
        return (  # not shown
            f"{{ struct sharkkit_level {scope.level} __attribute__((cleanup(sharkkit_leave)));"
            f' sharkkit_enter(&{scope.level}, "{event}", {loop}, {is_main}); {code} }}'
        )


def _tag(struct: Node) -> str:
    return text(field(struct, "name")) or f"sharkkit_struct{struct.start_byte}"
