"""All the ways to run one program: quickly, alone, or watched for a fault."""

import math
import re
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from tempfile import mkdtemp
from threading import Event
from typing import Self

from sharkkit.judge.run.debug_prints import without_debug_prints
from sharkkit.judge.run.languages import LANGUAGES, Program, Unrunnable, prepare
from sharkkit.judge.run.processes import KEPT, MOST_OUTPUT, Finished, run_in
from sharkkit.judge.run.sanitisers import Fault, Sanitisers
from sharkkit.judge.run.worker import Worker

PAST_THE_WORKER = re.compile(r"FileDescriptor|/dev/std|addShutdownHook")
SHORT_INPUT = 1000  # characters


class Runner:
    """Limits are in seconds of CPU time. Close a runner, or use it in a `with`."""

    def __init__(self, program: Program, seconds: float, whole_output: bool = False) -> None:
        self.program, self.seconds = program, seconds
        self._kept = MOST_OUTPUT if whole_output else KEPT
        self._suits_worker = bool(program.host) and not PAST_THE_WORKER.search(program.source)
        self._worker: Worker | None = None
        self._warm_output: dict[str, str] = {}
        self._printing_run = "", ""  # the input and output of the last that wrote to stderr too
        self._floods_from = math.inf  # an input any longer goes straight to the quiet copy
        self._closed = Event()
        self._background = ThreadPoolExecutor(1)
        self._ahead: dict[str, Future[Finished]] = {}
        self._sanitisers = Sanitisers(program, seconds)
        self._building: Future[None] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._closed.set()
        self._stop_worker()
        self._background.shutdown(cancel_futures=True)

    def run(self, text: str, seconds: float | None = None) -> Finished:
        """For a small input. A crash or a stop is confirmed alone; a wrong answer is not."""
        if self._suits_worker and self._program_for(text) is self.program:
            return self._run_warm(text, seconds or self.seconds)
        return self.run_alone(text, seconds)

    def run_ahead(self, inputs: Iterable[str]) -> None:
        """Start on these in the background, for `run_alone` to pick up."""
        self._building = self._background.submit(self._sanitisers.build_ahead)
        run = partial(self._run, self.program, limit=self.seconds, stop_flood=True)
        for text in inputs:
            self._ahead[text] = self._background.submit(run, text)

    def run_alone(self, text: str, seconds: float | None = None) -> Finished:
        """In a process of its own, as the judge does. A flood of debug prints is not waited for."""
        seconds = seconds or self.seconds
        ahead = self._ahead.pop(text, None)
        floods = len(text) > self._floods_from
        program = self._program_for(text)
        if ahead and not floods:
            finished = ahead.result()
        else:
            finished = self._run(program, text, seconds, stop_flood=not floods)
        if finished.stopped_for == "flood":
            self._floods_from = max(len(text), SHORT_INPUT)  # a short input's prints may be read
            quiet = self._run(self._quiet, text, seconds)
            finished = quiet._replace(stderr=quiet.stderr or finished.stderr)
        elif finished.stopped_for == "time" and ahead:  # it shared the computer's caches
            finished = self._run(program, text, seconds)
        if self._warm_output.get(text, finished.stdout) != finished.stdout:
            self._suits_worker = False
        self._note(text, finished)
        return finished

    def run_with(self, argument: str) -> Finished:
        """Alone, with an argument and no input."""
        program = replace(self.program, command=[*self.program.command, argument])
        return self._run(program, "", self.seconds)

    def out_of_bounds(self, inputs: Iterable[str]) -> Fault | None:
        """In C or C++, the first place where an index leaves an array."""
        if self._building:
            self._building.result()
        return self._sanitisers.out_of_bounds(inputs)

    def crash_site(self, text: str) -> Fault | None:
        """In C or C++, where a run that crashes goes wrong."""
        return self.out_of_bounds([text]) or self._sanitisers.bad_access(text)

    def busy_line(self, text: str) -> int | None:
        """In a Python or Java program, the line that takes the most time."""
        if not (self.program.host and self.program.source):
            return None
        folder = Path(mkdtemp(dir=self.program.copy.parent))
        seconds = 0.2 if len(text) < SHORT_INPUT else 1
        command = [*self.program.host, "busy", str(seconds)]
        run_in(command, folder, seconds + 2, text)
        with suppress(OSError, ValueError):
            return int((folder / ".busy").read_text())
        return None

    def _program_for(self, text: str) -> Program:
        return self._quiet if len(text) > self._floods_from else self.program

    @cached_property
    def _quiet(self) -> Program:
        """A copy with no debug prints, unless a print is seen to do some of the work."""
        program, (text, output) = self.program, self._printing_run
        source = without_debug_prints(program.source, program.language)
        if source != program.source:
            folder = Path(mkdtemp(dir=program.copy.parent))
            with suppress(Unrunnable):
                quiet = prepare(program.name, source, LANGUAGES[program.copy.suffix], folder)
                if not output or self._run(quiet, text, self.seconds).stdout == output:
                    self._sanitisers = Sanitisers(quiet, self.seconds, "-O2")  # for empty loops
                    return quiet
        return program

    def _note(self, text: str, finished: Finished) -> None:
        if finished.stderr and not (finished.status or finished.stopped_for):
            self._printing_run = text, finished.stdout

    def _run(self, program: Program, text: str, limit: float, stop_flood: bool = False) -> Finished:
        folder = Path(mkdtemp(dir=program.copy.parent))
        done = run_in(program.command, folder, limit, text, self._kept, stop_flood, self._closed)
        return done._replace(stderr=done.stderr.replace(str(program.copy), str(self.program.copy)))

    def _run_warm(self, text: str, seconds: float) -> Finished:
        self._worker = self._worker or Worker(self.program, self._kept)
        warm = self._worker.run(text, seconds / 3)  # a stop is tried again with the whole limit
        if not warm.status:
            self._warm_output[text] = warm.stdout
            self._note(text, warm)
            return warm
        if self._worker.process.killed:
            self._stop_worker()
        alone = self.run_alone(text, seconds)
        if alone.stopped_for and "StackOverflowError" in warm.stderr:
            return warm  # alone, it was stopped before it could fill the far bigger stack
        if not (alone.status or alone.stopped_for):
            self._suits_worker = False
        return alone

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None
