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
from sharkkit.judge.run.processes import HOSTS, Until, run_in
from sharkkit.translation import tr, tr_later

BOUNDS = "-fsanitize=bounds"
REPORT = r"index (?P<index>-?\d+) leaves (?P<array>.*?) at |AddressSanitizer: (?P<cause>[\w-]+)"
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
        self.bounds = background.submit(self._build, "bounds", [BOUNDS], HOSTS / "bounds.c")

    @cached_property
    def addresses(self) -> list[str]:
        return self._build("addresses", ["-g1", ADDRESSES, "-D_GLIBCXX_ASSERTIONS"])

    def first_fault(self, command: list[str], inputs: Iterable[str]) -> Fault | None:
        """The command is that of either build."""
        report = rf"({REPORT}).*?{re.escape(self.program.copy.name)}:(?P<line>\d+)"
        for text in inputs if command else []:
            stderr = run_in(command, self.program.new_folder(), self.seconds, text).stderr
            if found := re.search(report, stderr, re.DOTALL):
                line, index = int(found["line"]), int(found["index"]) if found["index"] else None
                cause = OUTSIDE if found["array"] else CAUSES.get(found["cause"], USUAL_CAUSE)
                words = tr(cause, line=line, index=index, array=found["array"])
                return Fault(line, text, index, self.program.quoted(words, line))
        return None

    def _build(self, name: str, flags: list[str], host: Path | None = None) -> list[str]:
        program, flags = self.program, [self.level, "-w", *flags]
        if program.language == "cpp":
            with suppress(Unrunnable):
                return compile_and_link(program.copy, name, flags, host, self.until)[0]
        return []
