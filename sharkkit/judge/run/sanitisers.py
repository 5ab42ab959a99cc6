"""Second builds of a C or C++ program, which name a faulty line. They never decide a verdict."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from sharkkit.judge.run.languages import Program, Unrunnable
from sharkkit.judge.run.languages.native import compile_and_link
from sharkkit.judge.run.processes import run_apart
from sharkkit.translation import tr, tr_later

SLOWER = 3  # times the limit, for a build that is not optimised
CAUSES = {
    "FPE": tr_later("Line {line} divides by zero:"),
    "stack-overflow": tr_later("Line {line} is in a recursion that never ends:"),
    "ABRT": tr_later(
        "Line {line} is where the program stops, often for an index outside a vector:"
    ),
}
OUTSIDE = tr_later("Line {line} uses index {index}, which is outside its array, {array}:")
USUAL_CAUSE = tr_later("Line {line} reaches outside an array or a vector:")


@dataclass(frozen=True)
class Fault:
    line: int
    input: str
    index: int | None
    message: str


class Sanitisers:
    """Each build is made when it is first needed. Where a compiler has none, nothing is found."""

    def __init__(self, program: Program, seconds: float, level: str = "-O0") -> None:
        self.program, self.seconds, self.level = program, SLOWER * seconds, level
        self.place = rf"{re.escape(program.copy.name)}:(\d+)"

    def build_ahead(self) -> None:
        _ = self._with_bounds

    def out_of_bounds(self, inputs: Iterable[str]) -> Fault | None:
        for text in inputs:
            stderr = self._stderr(self._with_bounds, text)
            if found := re.search(rf"index (-?\d+) leaves (.*) at .*{self.place}", stderr):
                index, array, line = int(found[1]), found[2], int(found[3])
                words = tr(OUTSIDE, line=line, index=index, array=array)
                return Fault(line, text, index, self.program.quoted(words, line))
        return None

    def bad_access(self, text: str) -> Fault | None:
        stderr = self._stderr(self._with_addresses, text)
        found = re.search(rf"AddressSanitizer: ([\w-]+).*?{self.place}", stderr, re.DOTALL)
        if not found:
            return None
        line = int(found[2])
        words = tr(CAUSES.get(found[1], USUAL_CAUSE), line=line)
        return Fault(line, text, None, self.program.quoted(words, line))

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
        flags = [self.level, *flags]
        try:
            return compile_and_link(self.program.copy, name, flags, f"{name}.c", link_flags)[0]
        except Unrunnable:
            return []

    def _stderr(self, command: list[str], text: str) -> str:
        if not command:
            return ""
        return run_apart(command, text, self.program.copy.parent, self.seconds).stderr
