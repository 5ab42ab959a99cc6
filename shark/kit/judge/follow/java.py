"""Record a Java program's variables, through the JDK's own debugger interface."""

import shutil
import zlib
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from shark.kit.judge.languages import Program
from shark.kit.judge.languages.java import JAVA_FLAGS, compile_java

TRACER = Path(__file__).with_name("Tracer.java")


def command(program: Program, record_file: Path, size: int) -> list[str]:
    """A command that runs the program on its own standard input, and writes the recording."""
    java, *options, main = program.command
    classes = _compiled_tracer(Path(java), program.copy.with_name("tracer"))
    quick = "-XX:TieredStopAtLevel=1"
    arguments = [str(record_file), str(size), str(program.copy), main, *options, quick]
    return [java, *JAVA_FLAGS, quick, "-cp", str(classes), "Tracer", *arguments]


def _compiled_tracer(java: Path, scratch: Path) -> Path:
    """The classes are kept where Python keeps its own compiled files, if we may write there."""
    version = zlib.crc32(TRACER.read_bytes() + str(java.stat().st_mtime).encode())
    kept = TRACER.with_name("__pycache__") / f"tracer-{version:08x}"
    for classes in kept, scratch:
        if (classes / "Tracer.class").exists():
            return classes
    compile_java([TRACER], scratch)
    with suppress(OSError):  # renamed last, so that another checker never finds it half copied
        shutil.copytree(scratch, kept.with_name(uuid4().hex)).rename(kept)
    return scratch
