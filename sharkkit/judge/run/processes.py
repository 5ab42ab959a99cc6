"""Run commands under limits on CPU time, output and memory, and leave no process behind."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import mkdtemp
from threading import Event, Thread
from typing import IO, NamedTuple
from uuid import uuid4

import psutil

MB = 2**20
MOST_OUTPUT = 16 * MB
MOST_MEMORY = 1024 * MB
KEPT = 2**17  # bytes, at each end of what is printed
MARK = "SHARK_RUN"  # children inherit this variable, so we find them even if they are orphaned
OURS = uuid4().hex  # how the marks of this checker begin
HOSTS = Path(__file__).with_name("hosts")
LOOK_EVERY = 0.05  # seconds
BUSIEST = 20  # a program is taken to be asleep if it gets less than one part in this of a core


class Finished(NamedTuple):
    status: int
    stdout: str
    stderr: str
    stopped_for: str  # "time", "output", "memory", "flood" (of stderr, if asked), or "" if it ended


def run_apart(
    command: Sequence[str], text: str, folder: Path, seconds: float, kept: int = KEPT
) -> Finished:
    """Run a command in a new subfolder."""
    return run_in(command, Path(mkdtemp(dir=folder)), seconds, text, kept)


def run_in(
    command: Sequence[str],
    folder: Path,
    seconds: float,
    text: str = "",
    kept: int = KEPT,
    stop_flood: bool = False,
    cancel: Event | None = None,
) -> Finished:
    """Run a command in the folder itself, with this text as its input."""
    given, output = (folder / f".{stream}-{uuid4().hex}" for stream in ("stdin", "stdout"))
    given.write_bytes(text.encode())
    with open(given, "rb") as stdin, open(output, "wb") as stdout:
        process = Process(command, folder, stdin, stdout)
    limits = Limits(process, seconds, [output], stop_flood=stop_flood)
    try:
        while limits.may_go_on() and not (cancel and cancel.is_set()):
            time.sleep(0.002)
    finally:
        process.kill()
    printed, stderr = read_ends(output, kept), process.stderr.decode(errors="replace")
    with suppress(OSError):
        output.unlink()
    return Finished(process.popen.returncode, printed, stderr, limits.stopped_for)


class Process:
    """A command, and all the processes that it starts."""

    def __init__(
        self, command: Sequence[str], folder: Path, stdin: IO[bytes] | int, stdout: IO[bytes] | int
    ) -> None:
        _guard()
        self.mark = OURS + uuid4().hex
        self.older = set(psutil.pids())
        self.cpu_by_pid: dict[int, float] = {}
        self.stderr = bytearray()
        self.killed = False
        scratch = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(folder))
        self.popen = subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, **scratch, MARK: self.mark, "PYTHONIOENCODING": "utf-8"},
            start_new_session=True,
        )
        self.reader = Thread(target=self._keep_ends_of_stderr, daemon=True)
        self.reader.start()

    def usage(self) -> tuple[float, int]:
        """Seconds of CPU time so far, and bytes of memory now."""
        memory = 0
        for member in self._family():
            with suppress(psutil.Error):
                times = member.cpu_times()
                self.cpu_by_pid[member.pid] = times.user + times.system
                memory += member.memory_info().rss
        return sum(self.cpu_by_pid.values()), memory

    def kill(self) -> None:
        if self.killed:
            return
        family = self._family()  # while its members still have their parents
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.popen.pid, signal.SIGKILL)
        self.popen.kill()
        self.popen.wait()
        while family:
            for member in family:
                with suppress(psutil.Error):
                    member.kill()
            family = self._family()
        self.reader.join(timeout=5)
        self.killed = True

    def _keep_ends_of_stderr(self) -> None:
        assert self.popen.stderr
        with self.popen.stderr as pipe:
            while data := pipe.read(KEPT):
                self.stderr += data
                del self.stderr[KEPT:-KEPT]
                if len(data) < 1024:  # waking us for each small write would cost the program time
                    time.sleep(0.0005)

    def _family(self) -> set[psutil.Process]:
        """The child and its descendants, and any orphans whose mark can be read."""
        family = set()
        if self.popen.poll() is None:
            with suppress(psutil.Error):
                family.add(child := psutil.Process(self.popen.pid))
                family.update(child.children(recursive=True))
        for pid in set(psutil.pids()) - self.older:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.environ().get(MARK) == self.mark:
                    family.add(process)
        return family


@dataclass
class Limits:
    """Watches one run, and kills the process when it ends or passes a limit."""

    process: Process
    seconds: float
    outputs: list[Path]
    cpu_before: float | None = 0  # None: count from the first look, which most runs never get
    stop_flood: bool = False

    def __post_init__(self) -> None:
        self.started = self.looked = time.monotonic()
        self.stopped_for = ""

    def may_go_on(self) -> bool:
        running = self.process.popen.poll() is None
        if any(path.stat().st_size > MOST_OUTPUT for path in self.outputs):
            self.stopped_for = "output"
        elif running and self.stop_flood and len(self.process.stderr) >= 2 * KEPT:
            self.stopped_for = "flood"
        elif running and time.monotonic() > self.looked + min(LOOK_EVERY, self.seconds):
            self._look()
        if running and not self.stopped_for:
            return True
        self.process.kill()
        return False

    def _look(self) -> None:
        cpu, memory = self.process.usage()
        if self.cpu_before is None:
            self.cpu_before = cpu
        cpu -= self.cpu_before
        self.looked = time.monotonic()
        wall = self.looked - self.started
        too_slow = min(cpu, wall) > self.seconds  # Java's own threads can make CPU time the greater
        asleep = wall > 2 * self.seconds + 1 + BUSIEST * cpu
        if memory > MOST_MEMORY:
            self.stopped_for = "memory"
        elif too_slow or asleep:
            self.stopped_for = "time"


def read_ends(path: Path, kept: int = KEPT) -> str:
    """What was printed; of a great deal, the two ends."""
    with open(path, "rb") as file:
        data = file.read(kept)
        file.seek(max(path.stat().st_size - kept, len(data)))
        return (data + file.read()).decode(errors="replace")


@cache
def _guard() -> subprocess.Popen[bytes]:
    """A process that outlives this one, however it ends, to kill what is still running."""
    return subprocess.Popen(
        [sys.executable, "-P", str(HOSTS / "guard.py"), MARK, OURS],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=Path(sys.executable).anchor,  # Windows cannot delete a folder that a process is in
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # out of reach of Ctrl-C
    )
