"""One warm process that runs a Python or Java program many times, with fresh state for each.

For each run we fill the file .stdin, empty .stdout and .stderr, and send one byte. The host
answers with a byte on its own standard error: 0 if the run ended well, and 1 if not.
"""

from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.processes import Finished, Process, read_ends

REPLIES = b"\0", b"\1"


class Worker:
    def __init__(self, program: Program, kept: int) -> None:
        self.program, self.kept = program, kept
        self.process: Process | None = None

    def run(self, text: str, seconds: float) -> Finished:
        """If the process dies or has to be stopped, the status is 1."""
        if not self.process:
            self.folder: Path = self.program.new_folder()
            self.process = Process([*self.program.host, "serve"], self.folder, PIPE, DEVNULL)
            seconds += self.program.start_seconds
        process, folder = self.process, self.folder
        process.stderr.clear()
        (folder / ".stdin").write_bytes(text.encode())
        with open(folder / ".stdout", "w+b") as stdout, open(folder / ".stderr", "w+b") as stderr:
            assert process.popen.stdin
            with suppress(OSError):
                process.popen.stdin.write(b"\n")
            reason = process.watch(seconds, [stdout, stderr], lambda said: said.endswith(REPLIES))
            if reason != "enough":
                self.close()
            status = process.stderr[-1] if reason == "enough" else 1
            return Finished(status, read_ends(stdout, self.kept), read_ends(stderr), "")

    def close(self) -> None:
        if self.process:
            self.process.close()
        self.process = None
