"""Run commands under limits on CPU time, output and memory, and leave no process behind."""

import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event, Thread
from typing import IO, NamedTuple, TypeAlias
from uuid import uuid4

import psutil

MB = 2**20
MOST_OUTPUT = 16 * MB
MOST_MEMORY = 1024 * MB
KEPT = 2**17  # bytes, at each end of what is printed
MARK = "SHARK_RUN"  # children inherit this variable, so we find them even if they are orphaned
OURS = uuid4().hex  # how the marks of this checker begin
THREAD_CRASH = "Exception in thread"  # not shown: Python and Java both print it
HOSTS = Path(__file__).with_name("hosts")
LOOK_EVERY = 0.05  # seconds
BUSIEST = 20  # a program is taken to be asleep if it gets less than one part in this of a core
SETTINGS = {
    "PYTHONIOENCODING": "utf-8",
    "ASAN_OPTIONS": "handle_abort=1:detect_leaks=0",  # a failed assertion gives its line too
}

Until: TypeAlias = Callable[[bytearray], bool]  # from stderr so far: has there been enough?


class Finished(NamedTuple):
    status: int
    stdout: str
    stderr: str
    stopped_for: str  # "time", "output", "memory", "enough" (by an Until), or "" if it ended


def run_in(
    command: Sequence[str],
    folder: Path,
    seconds: float,
    text: str = "",
    kept: int = KEPT,
    until: Until | None = None,
) -> Finished:
    """Run a command in the folder itself, with this text as its input."""
    with TemporaryFile(dir=folder) as stdin, TemporaryFile(dir=folder) as stdout:
        stdin.write(text.encode())
        stdin.seek(0)
        with closing(Process(command, folder, stdin, stdout)) as process:
            stopped_for = process.watch(seconds, [stdout], until)
        stderr = process.stderr.decode(errors="replace")
        return Finished(process.popen.returncode, read_ends(stdout, kept), stderr, stopped_for)


class Process:
    """A command, and all the processes that it starts."""

    def __init__(
        self, command: Sequence[str], folder: Path, stdin: IO[bytes] | int, stdout: IO[bytes] | int
    ) -> None:
        _guard()
        self.mark = OURS + uuid4().hex
        self.older = set(psutil.pids())
        self.cpu_by_pid: dict[int, float] = {}
        self.is_new = True
        self.stderr = bytearray()
        self.has_news = Event()  # it has written to stderr, or ended
        scratch = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(folder))
        self.popen = subprocess.Popen(
            command,
            bufsize=0,
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=folder,
            env={**os.environ, **scratch, **SETTINGS, MARK: self.mark},
            start_new_session=True,
        )
        self.listener = Thread(target=self._listen, daemon=True)
        self.listener.start()

    def watch(self, seconds: float, outputs: list[IO[bytes]], until: Until | None) -> str:
        """Wait for it to end, or for a reason to stop it."""
        started = looked = time.monotonic()
        # A later run is counted from the first look at it, which most runs never get.
        cpu_before, self.is_new = 0.0 if self.is_new else math.inf, False
        while True:
            self.has_news.wait(0.01)
            self.has_news.clear()
            has_ended = self.popen.poll() is not None
            if any(os.fstat(file.fileno()).st_size > MOST_OUTPUT for file in outputs):
                return "output"
            if has_ended:
                return ""
            if until and until(self.stderr):
                return "enough"
            if time.monotonic() > looked + min(LOOK_EVERY, seconds):
                cpu, memory = self.usage()
                cpu_before, looked = min(cpu_before, cpu), time.monotonic()
                cpu, wall = cpu - cpu_before, looked - started
                if memory > MOST_MEMORY:
                    return "memory"
                # Java's own threads can make CPU time the greater.
                if min(cpu, wall) > seconds or wall > 2 * seconds + 1 + BUSIEST * cpu:
                    return "time"

    def usage(self) -> tuple[float, int]:
        """Seconds of CPU time so far, and bytes of memory now."""
        memory = 0
        for member in self._family():
            with suppress(psutil.Error):
                times = member.cpu_times()
                self.cpu_by_pid[member.pid] = times.user + times.system
                memory += member.memory_info().rss
        return sum(self.cpu_by_pid.values()), memory

    def close(self) -> None:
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
        self.listener.join(timeout=5)
        if self.popen.stdin:
            self.popen.stdin.close()

    def _listen(self) -> None:
        assert self.popen.stderr
        with self.popen.stderr as pipe:
            while data := pipe.read(KEPT):
                self.stderr.extend(data)
                del self.stderr[KEPT:-KEPT]
                self.has_news.set()
                # Waking for each small write would cost the program time. A worker only replies.
                if len(data) < 1024 and not self.popen.stdin:
                    time.sleep(0.0005)
        self.popen.wait()
        self.has_news.set()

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


def read_ends(file: IO[bytes], kept: int = KEPT) -> str:
    """What was printed; of a great deal, the two ends."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    start = file.read(min(kept, size))
    file.seek(max(size - kept, len(start)))
    return (start + file.read()).decode(errors="replace")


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
