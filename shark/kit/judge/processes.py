"""Run commands under limits on time, output and memory, and leave no process behind."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

import psutil

MB = 2**20
MOST_OUTPUT = 16 * MB
MOST_MEMORY = 1024 * MB
MARK = "SHARK_RUN"  # children inherit this variable, so we find them even if they are orphaned


class Finished(NamedTuple):
    status: int
    stdout: str
    stderr: str
    stopped_for: str  # "time", "output", "memory", or "" if it ended by itself


def run_together(
    command: Sequence[str], inputs: Sequence[str], folder: Path, seconds: float
) -> list[Finished]:
    """Run one command on each input, all at once, each in a new subfolder."""
    with ExitStack() as cleanup:
        processes = []
        for text in inputs:
            processes.append(_Process(command, text, Path(mkdtemp(dir=folder)), seconds))
            cleanup.callback(processes[-1].kill)
        running = processes
        while running := [process for process in running if process.may_go_on()]:
            time.sleep(0.001)
    return [process.finished() for process in processes]


class _Process:
    def __init__(self, command: Sequence[str], text: str, folder: Path, seconds: float) -> None:
        self.folder, self.stopped_for = folder, ""
        self.older = set(psutil.pids())
        self.streams = [folder / f".{name}" for name in ("stdin", "stdout", "stderr")]
        self.streams[0].write_bytes(text.encode())
        scratch = dict.fromkeys([MARK, "TMPDIR", "TEMP", "TMP"], str(folder))
        with ExitStack() as files:
            stdin, stdout, stderr = (
                files.enter_context(open(path, mode))
                for path, mode in zip(self.streams, ["rb", "wb", "wb"])
            )
            self.process = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env={**os.environ, **scratch, "PYTHONIOENCODING": "utf-8"},
                start_new_session=True,
            )
        self.memory_checked = time.monotonic()
        self.deadline = self.memory_checked + seconds

    def may_go_on(self) -> bool:
        if self.process.poll() is None:
            now = time.monotonic()
            if now > self.deadline:
                self.stopped_for = "time"
            elif self._printed_too_much():
                self.stopped_for = "output"
            elif now > self.memory_checked + 0.05:
                self.memory_checked = now
                if sum(map(_memory, self._family())) > MOST_MEMORY:
                    self.stopped_for = "memory"
            if not self.stopped_for:
                return True
        self.kill()
        return False

    def kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        while family := self._family():
            for member in family:
                with suppress(psutil.Error):
                    member.kill()

    def finished(self) -> Finished:
        stopped_for = self.stopped_for or ("output" if self._printed_too_much() else "")
        stdout, stderr = (_take(path) for path in self.streams[1:])
        return Finished(self.process.returncode, stdout, stderr, stopped_for)

    def _printed_too_much(self) -> bool:
        return sum(path.stat().st_size for path in self.streams[1:]) > MOST_OUTPUT

    def _family(self) -> list[psutil.Process]:
        family = []
        for pid in set(psutil.pids()) - self.older:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if process.environ().get(MARK) == str(self.folder):
                    family.append(process)
        return family


def _memory(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return int(process.memory_info().rss)
    return 0


def _take(path: Path) -> str:
    """What was printed; of a great deal, the two ends. The file is removed."""
    with open(path, "rb") as file:
        data = file.read(2**17)
        file.seek(max(path.stat().st_size - 2**17, len(data)))
        data += file.read()
    with suppress(OSError):
        path.unlink()
    return data.decode(errors="replace")
