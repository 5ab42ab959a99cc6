"""All the ways to run one program: quickly, alone, or watched for a fault."""

import re
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import Self

from sharkkit.judge.run.debug_prints import without_debug_prints
from sharkkit.judge.run.languages import LANGUAGES, Program, Unrunnable, prepare
from sharkkit.judge.run.processes import KEPT, MOST_OUTPUT, Finished, Until, run_in
from sharkkit.judge.run.sanitisers import Fault, Sanitisers
from sharkkit.judge.run.worker import Worker

PAST_THE_WORKER = re.compile(r"FileDescriptor|/dev/std|addShutdownHook")
SHORT_INPUT = 1000  # characters


class Runner:
    """Limits are in seconds of CPU time. Close a runner, or use it in a `with`."""

    def __init__(self, program: Program, seconds: float, whole_output: bool = False) -> None:
        self.program, self.seconds = program, seconds
        self._kept = MOST_OUTPUT if whole_output else KEPT
        self._worker = Worker(program, self._kept)
        self._suits_worker = bool(program.host) and not PAST_THE_WORKER.search(program.source)
        self._for_long_inputs = program  # after a flood, its quiet copy
        self._ended_well: dict[str, Finished] = {}  # by input
        self._is_closed = False
        self._background = ThreadPoolExecutor(1)
        self._ahead: dict[str, Future[Finished]] = {}
        self._sanitisers = self._sanitised(program, "-O0")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._is_closed = True
        self._worker.close()
        self._background.shutdown(cancel_futures=True)

    def run(self, text: str, seconds: float | None = None) -> Finished:
        """For a small input. A crash or a stop is confirmed alone; a wrong answer is not."""
        if not self._suits_worker or self._program_for(text) is not self.program:
            return self.run_alone(text, seconds)
        is_quick = len(text) < SHORT_INPUT and self.program.language == "python"
        share = 1 / 6 if is_quick else 1 / 3  # of the limit; a stop is tried again with the whole
        warm = self._worker.run(text, share * (seconds or self.seconds))
        if not warm.status:
            self._ended_well[text] = warm
            return warm
        alone = self.run_alone(text, seconds)
        if alone.stopped_for and "StackOverflowError" in warm.stderr:
            return warm  # alone, it was stopped before it could fill the far bigger stack
        if not (alone.status or alone.stopped_for):
            self._suits_worker = False
        return alone

    def run_ahead(self, inputs: Iterable[str]) -> None:
        """Start on these in the background, for `run_alone` to pick up."""
        run = partial(self._run, self.program, seconds=self.seconds, until=self._is_needless)
        for text in inputs:
            self._ahead[text] = self._background.submit(run, text)

    def run_alone(self, text: str, seconds: float | None = None) -> Finished:
        """In a process of its own, as the judge does. A flood of debug prints is not waited for."""
        seconds, program = seconds or self.seconds, self._program_for(text)
        ahead = self._ahead.pop(text, None) if program is self.program else None
        finished = ahead.result() if ahead else self._run(program, text, seconds, self._is_needless)
        if finished.stopped_for == "enough":
            self._for_long_inputs = self._quiet  # a short input's prints may be read
            quiet = self._run(self._quiet, text, seconds)
            finished = quiet._replace(stderr=quiet.stderr or finished.stderr)
        elif finished.stopped_for == "time" and ahead:  # it shared the computer's caches
            finished = self._run(program, text, seconds)
        if self._ended_well.get(text, finished).stdout != finished.stdout:
            self._suits_worker = False
        if not (finished.status or finished.stopped_for):
            self._ended_well[text] = finished
        return finished

    def run_with(self, argument: str) -> Finished:
        """Alone, with an argument and no input."""
        program = replace(self.program, command=[*self.program.command, argument])
        return self._run(program, "", self.seconds)

    def out_of_bounds(self, inputs: Iterable[str]) -> Fault | None:
        """In C or C++, the first place where an index leaves an array."""
        return self._sanitisers.first_fault(self._sanitisers.bounds.result(), inputs)

    def crash_site(self, text: str) -> Fault | None:
        """In C or C++, where a run that crashes goes wrong."""
        builds = self._sanitisers
        return self.out_of_bounds([text]) or builds.first_fault(builds.addresses, [text])

    def busy_line(self, text: str) -> int | None:
        """In a Python or Java program, the line that takes the most time."""
        program, folder = self.program, self.program.new_folder()
        if not (program.host and program.source):
            return None
        seconds = 0.2 if len(text) < SHORT_INPUT else 1
        (folder / ".stacks").touch()
        run_in([*program.host, "busy", str(seconds)], folder, seconds + program.start_seconds, text)
        dumps = (folder / ".stacks").read_text(errors="replace").split("Timeout")  # not shown
        samples = Counter(line for dump in dumps for line in program.lines_in(dump)[:1])
        return samples.most_common(1)[0][0] if samples else None

    def _program_for(self, text: str) -> Program:
        return self._for_long_inputs if len(text) > SHORT_INPUT else self.program

    def _sanitised(self, program: Program, level: str) -> Sanitisers:
        return Sanitisers(program, self.seconds, level, self._background, self._is_needless)

    def _is_needless(self, stderr: bytearray) -> bool:
        return self._is_closed or len(stderr) >= 2 * KEPT

    @cached_property
    def _quiet(self) -> Program:
        """A copy with no debug prints, unless a print is seen to do some of the work."""
        program, runs = self.program, self._ended_well
        source = without_debug_prints(program.source, program.language)
        last = [text for text in runs if runs[text].stderr][-1:]
        if source != program.source:
            with suppress(Unrunnable):
                language = LANGUAGES[program.copy.suffix]
                quiet = prepare(program.name, source, language, program.new_folder())
                if all(self._run(quiet, t, self.seconds).stdout == runs[t].stdout for t in last):
                    self._sanitisers = self._sanitised(quiet, "-O2")  # which drops empty loops
                    return quiet
        return program

    def _run(
        self, program: Program, text: str, seconds: float, until: Until | None = None
    ) -> Finished:
        done = run_in(program.command, program.new_folder(), seconds, text, self._kept, until)
        return done._replace(stderr=done.stderr.replace(str(program.copy), str(self.program.copy)))
