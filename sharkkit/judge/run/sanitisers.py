"""Second builds of a C or C++ program, which name a faulty line. They never decide a verdict."""

import re
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sharkkit.judge.run.languages import Program, Unrunnable
from sharkkit.judge.run.languages.native import ADDRESSES, compile_and_link
from sharkkit.judge.run.processes import HOSTS, Until, run_apart
from sharkkit.translation import tr, tr_later

BOUNDS = "-fsanitize=bounds"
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
    """Where a compiler has none, nothing is found. Most checks need the bounds' build."""

    def __init__(
        self, program: Program, seconds: float, level: str, background: Executor, until: Until
    ) -> None:
        self.program, self.seconds, self.level, self.until = program, SLOWER * seconds, level, until
        self.place = rf"{re.escape(program.copy.name)}:(\d+)"
        self.bounds = background.submit(self._build, "bounds", [BOUNDS], [HOSTS / "bounds.c"])

    def out_of_bounds(self, inputs: Iterable[str]) -> Fault | None:
        for text in inputs:
            stderr = self._stderr(self.bounds.result(), text)
            if found := re.search(rf"index (-?\d+) leaves (.*) at .*{self.place}", stderr):
                index, array, line = int(found[1]), found[2], int(found[3])
                words = tr(OUTSIDE, line=line, index=index, array=array)
                return Fault(line, text, index, self.program.quoted(words, line))
        return None

    def bad_access(self, text: str) -> Fault | None:
        stderr = self._stderr(self.addresses, text)
        found = re.search(rf"AddressSanitizer: ([\w-]+).*?{self.place}", stderr, re.DOTALL)
        if not found:
            return None
        line = int(found[2])
        words = tr(CAUSES.get(found[1], USUAL_CAUSE), line=line)
        return Fault(line, text, None, self.program.quoted(words, line))

    @cached_property
    def addresses(self) -> list[str]:
        return self._build("addresses", ["-g1", ADDRESSES, "-D_GLIBCXX_ASSERTIONS"], [])

    def _build(self, name: str, flags: list[str], hosts: list[Path]) -> list[str]:
        program, flags = self.program, [self.level, "-w", *flags]
        if program.language == "cpp":
            with suppress(Unrunnable):
                return compile_and_link(program.copy, name, flags, hosts, self.until)[0]
        return []

    def _stderr(self, command: list[str], text: str) -> str:
        folder = self.program.copy.parent
        return run_apart(command, text, folder, self.seconds).stderr if command else ""
