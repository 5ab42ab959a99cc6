"""Second builds of a C or C++ program, which name a faulty line. They never decide a verdict."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from shark.kit.judge.languages import Program, Unrunnable
from shark.kit.judge.languages.native import compile_and_link
from shark.kit.judge.processes import run_together

SLOWER = 3  # times the limit, for a build that is not optimised
CAUSES = {
    "FPE": "divides by zero",
    "stack-overflow": "is in a recursion that never ends",
    "ABRT": "is where the program stops, often for an index outside a vector",
}


@dataclass(frozen=True)
class Fault:
    line: int
    input: str
    index: int | None
    message: str


class Sanitisers:
    """Each build is made when it is first needed. Where a compiler has none, nothing is found."""

    def __init__(self, program: Program, seconds: float) -> None:
        self.program, self.seconds = program, SLOWER * seconds
        self.place = rf"{re.escape(program.copy.name)}:(\d+)"

    def build_ahead(self) -> None:
        _ = self._with_bounds

    def out_of_bounds(self, inputs: Iterable[str]) -> Fault | None:
        for text in inputs:
            stderr = self._stderr(self._with_bounds, text)
            if found := re.search(rf"index (-?\d+) leaves (.*) at .*{self.place}", stderr):
                what = f"uses index {found[1]}, which is outside its array, {found[2]}"
                return self._fault(int(found[3]), text, int(found[1]), what)
        return None

    def bad_access(self, text: str) -> Fault | None:
        stderr = self._stderr(self._with_addresses, text)
        found = re.search(rf"AddressSanitizer: ([\w-]+).*?{self.place}", stderr, re.DOTALL)
        if not found:
            return None
        what = CAUSES.get(found[1], "reaches outside an array or a vector")
        return self._fault(int(found[2]), text, None, what)

    @cached_property
    def _with_bounds(self) -> list[str]:
        return self._build("bounds", ["-fsanitize=bounds"], [])

    @cached_property
    def _with_addresses(self) -> list[str]:
        sanitise = "-fsanitize=address"
        return self._build("addresses", ["-g1", sanitise, "-D_GLIBCXX_ASSERTIONS"], [sanitise])

    def _build(self, name: str, flags: list[str], link_flags: list[str]) -> list[str]:
        if self.program.language != "cpp":
            return []
        try:
            return compile_and_link(self.program.copy, name, flags, f"{name}.c", link_flags)[0]
        except Unrunnable:
            return []

    def _stderr(self, command: list[str], text: str) -> str:
        if not command:
            return ""
        return run_together(command, [text], self.program.copy.parent, self.seconds)[0].stderr

    def _fault(self, line: int, text: str, index: int | None, what: str) -> Fault:
        return Fault(line, text, index, f"Line {line} {what}:\n    {self.program.line(line)}")
