"""Record a Java program's variables, through the JDK's own debugger interface."""

from pathlib import Path

from shark.kit.judge.languages import Program, compile_java

TRACER = Path(__file__).with_name("Tracer.java")


def command(program: Program, record_file: Path, size: int) -> list[str]:
    """A command that runs the program on its own standard input, and writes the recording."""
    classes = program.copy.parent / "tracer"
    if not (classes / "Tracer.class").exists():
        compile_java([TRACER], classes)
    java, *options, main = program.command
    quick = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]
    arguments = [str(record_file), str(size), str(program.copy), main, *options]
    return [java, *quick, "-cp", str(classes), "Tracer", *arguments]
