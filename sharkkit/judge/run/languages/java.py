"""Java programs."""

import re
import shutil
from pathlib import Path

from sharkkit.judge.run.languages.compilers import find_compiler, run_compiler
from sharkkit.judge.run.languages.program import C_COMMENT, STRING, Program, Unrunnable, ascii_name
from sharkkit.judge.run.processes import HOSTS
from sharkkit.translation import tr, tr_later

# Up to JDK 17 the first sets the encoding of all output. Later each stream has its own.
ENCODINGS = ["file", "stdout", "stderr", "sun.stdout", "sun.stderr"]
JAVA_FLAGS = ["-XX:-UsePerfData", "-XX:+UseSerialGC"]
JAVA_FLAGS += [f"-D{name}.encoding=UTF-8" for name in ENCODINGS]
JAVAC_FLAGS = [f"-J{flag}" for flag in [*JAVA_FLAGS, "-XX:TieredStopAtLevel=1"]]
GET_JAVA = tr_later(
    "Install a JDK, such as Temurin from adoptium.net. Debian: apt install default-jdk"
)


def find_jdk() -> tuple[str, str]:
    """A javac, and the java of the same install. The PATH's own java is often an older one."""
    question = [*JAVAC_FLAGS, "-J-XshowSettings:properties", "-J-version"]
    javac, settings = find_compiler(["javac"], question, tr(GET_JAVA))
    home = re.search(r"java\.home = ([^\r\n]+)", settings)
    java = home and shutil.which("java", path=Path(home[1], "bin"))
    if not java:
        fault = tr_later("Found {javac}, but no java that belongs to it. {advice}")
        raise Unrunnable(tr(fault, javac=javac, advice=tr(GET_JAVA)))
    return javac, java


def build(name: str, source: str, copy: Path) -> Program:
    public_classes = []

    def adapt(match: re.Match[str]) -> str:
        if match["public"]:  # only a public class must share its file's name
            public_classes.append(ascii_name(match["name"]))
            return " " * len("public")
        return ascii_name(match[0]) if match["letter"] else match[0]

    public = r"(?P<public>\bpublic)(?=(\s+\w+)*?\s+(class|interface|enum|record)\s+(?P<name>\w+))"
    letter = r"(?P<letter>[^\W\x00-\x7f])"  # class files named in Korean fail in some locales
    copy.write_bytes(re.sub(f"{C_COMMENT}|{STRING}|{public}|{letter}", adapt, source).encode())
    classes = copy.parent / "classes"
    try:
        compile_java([copy, *copied([HOSTS / "Worker.java"], copy.parent / "host")], classes)
    except Unrunnable as error:
        if "Worker.java" not in str(error):
            raise
        compile_java([copy], classes)  # the fault may be ours, and it can run with no worker
    worker = classes / "shark/Worker.class"
    mains = [
        file
        for file in sorted(classes.rglob("*.class"))
        if file != worker
        and b"\x00\x04main" in file.read_bytes()
        and b"([Ljava/lang/String;)V" in file.read_bytes()
    ]
    if not mains:
        raise Unrunnable(tr("No class has a public static void main(String[] args)."))
    main = min(mains, key=lambda file: (file.stem not in public_classes, file.stem != copy.stem))
    main_class = ".".join(main.relative_to(classes).with_suffix("").parts)
    _, launcher = find_jdk()
    java = [launcher, *JAVA_FLAGS, "-Xmx512m", "-Xss256m", "-DONLINE_JUDGE=1"]
    java += ["-cp", str(classes)]
    host = [*java, "-XX:TieredStopAtLevel=1", "shark.Worker", str(classes), main_class]
    return Program(name, "java", [*java, main_class], copy, source, host if worker.exists() else ())


def copied(files: list[Path], folder: Path) -> list[Path]:
    """Java is given no path inside the package, because its locale may be unable to spell it."""
    folder.mkdir(exist_ok=True)
    return [shutil.copyfile(file, folder / file.name) for file in files]


def compile_java(files: list[Path], classes: Path) -> None:
    javac, _ = find_jdk()
    classes.mkdir(exist_ok=True)  # JDK 8 does not make it
    flags = [*JAVAC_FLAGS, "-J-Duser.language=en"]  # we read its messages
    flags += ["-XDstringConcat=inline", "-proc:none"]  # each saves time at the start
    flags += ["-g", "-encoding", "UTF-8", "-nowarn", "-d", str(classes)]
    run_compiler([javac, *flags, *map(str, files)], classes.parent)
