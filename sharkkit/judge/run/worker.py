"""One warm process that runs a Python or Java program many times, with fresh state for each.

For each run we fill the file .stdin, empty .stdout and .stderr, and send one byte. The host
answers with a line that holds the exit status.
"""

import subprocess
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import mkdtemp
from threading import Thread

from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import Finished, Limits, Process, read_ends

START_SECONDS = 0.5  # more for the first run, which starts a JVM or does a function's imports


class Worker:
    def __init__(self, program: Program, kept: int) -> None:
        self.kept = kept  # bytes, at each end of the output
        self.folder = Path(mkdtemp(dir=program.copy.parent))
        pipe = subprocess.PIPE
        self.process = Process([*program.host, "serve"], self.folder, pipe, pipe)
        self.replies: SimpleQueue[bytes] = SimpleQueue()
        self.is_new = True
        self.start_seconds = START_SECONDS if program.language == "java" or program.function else 0
        Thread(target=self._listen, daemon=True).start()

    def run(self, text: str, seconds: float) -> Finished:
        """If the worker dies or has to be stopped, the status is not 0."""
        outputs = [self.folder / ".stdout", self.folder / ".stderr"]
        (self.folder / ".stdin").write_bytes(text.encode())
        for path in outputs:
            path.write_bytes(b"")
        if self.is_new:
            limits = Limits(self.process, seconds + self.start_seconds, outputs)
        else:
            limits = Limits(self.process, seconds, outputs, cpu_before=None)
        self.is_new = False
        assert self.process.popen.stdin
        with suppress(OSError):
            self.process.popen.stdin.write(b"\n")
        reply = b""
        while not reply and limits.may_go_on():
            with suppress(Empty):
                reply = self.replies.get(timeout=0.01)
        status = 0 if reply.strip() == b"0" else 1
        stdout, stderr = read_ends(outputs[0], self.kept), read_ends(outputs[1])
        return Finished(status, stdout, stderr, limits.stopped_for)

    def close(self) -> None:
        self.process.kill()
        assert self.process.popen.stdin
        self.process.popen.stdin.close()

    def _listen(self) -> None:
        assert self.process.popen.stdout
        with self.process.popen.stdout as pipe:
            for line in pipe:
                self.replies.put(line)
