"""Record a Java program's variables, through the JDK's own debugger interface."""

import shutil
import zlib
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from sharkkit.judge.run.languages import Program
from sharkkit.judge.run.languages.java import JAVA_FLAGS, compile_java, copied

SOURCES = [Path(__file__).with_name(name) for name in ("Tracer.java", "LoopTracer.java")]


def command(program: Program, record_file: Path, size: int, depth: int = 0) -> list[str]:
    """A command that runs the program on its own standard input, and writes the recording."""
    java, *options, main = program.command
    classes = program.copy.with_name("tracer")
    if not (classes / "Tracer.class").exists():
        _build_tracer(Path(java), classes)
    quick = "-XX:TieredStopAtLevel=1"
    arguments = [str(record_file), str(size), str(depth), str(program.copy), main, *options, quick]
    return [java, *JAVA_FLAGS, quick, "-cp", str(classes), "Tracer", *arguments]  # not shown


def _build_tracer(java: Path, scratch: Path) -> None:
    """The classes are kept where Python keeps its own compiled files, if we may write there."""
    sources = b"".join(file.read_bytes() for file in SOURCES)
    version = zlib.crc32(sources + str(java.stat().st_mtime).encode())
    kept = SOURCES[0].with_name("__pycache__") / f"tracer-{version:08x}"
    if (kept / "Tracer.class").exists():
        copied(list(kept.glob("*.class")), scratch)
        return
    compile_java(copied(SOURCES, scratch), scratch)
    with suppress(OSError):  # renamed last, so that another checker never finds it half copied
        shutil.copytree(scratch, kept.with_name(uuid4().hex)).rename(kept)
