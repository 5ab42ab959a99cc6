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
COMPILING = ["-g", "-encoding", "UTF-8", "-nowarn", "-J-Duser.language=en"]  # we read its messages
COMPILING += ["-XDstringConcat=inline", "-proc:none"]  # each saves time at the start
EXIT = "sharkkit.Worker.exit"  # which ends the run, and not the worker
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


def build(name: str, source: str, copy: Path, with_worker: bool = True) -> Program:
    public_classes = []

    def adapt(match: re.Match[str]) -> str:
        if match["public"]:  # only a public class must share its file's name
            public_classes.append(ascii_name(match["name"]))
            return " " * len("public")
        if match["exit"] and with_worker:
            return f"{match[0]} import static {EXIT};" if "*" in match[0] else EXIT  # not shown
        return ascii_name(match[0]) if match["letter"] else match[0]

    public = r"(?P<public>\bpublic)(?=(\s+\w+)*?\s+(class|interface|enum|record)\s+(?P<name>\w+))"
    letter = r"(?P<letter>[^\W\x00-\x7f])"  # class files named in Korean fail in some locales
    exits = r"(?P<exit>\b(java\.lang\.)?System\.(exit\b|\*;))"  # a static import may bring it
    changed = f"{public}|{letter}|{exits}"
    copy.write_bytes(re.sub(f"{C_COMMENT}|{STRING}|{changed}", adapt, source).encode())
    classes, files = copy.parent / "classes", [str(copy)]
    classes.mkdir(exist_ok=True)  # JDK 8 does not make it
    if with_worker:  # a copy, because Java's locale may be unable to spell the package's path
        files.append(str(shutil.copyfile(HOSTS / "Worker.java", copy.with_name("Worker.java"))))
    javac, launcher = find_jdk()
    try:
        run_compiler([javac, *JAVAC_FLAGS, *COMPILING, "-d", str(classes), *files], copy.parent)
    except Unrunnable as error:
        if not with_worker or "Worker." not in str(error):  # not shown
            raise
        return build(name, source, copy, with_worker=False)  # the fault may be ours
    mains = [file for file in sorted(classes.rglob("*.class")) if _has_main(file)]
    if not mains:
        raise Unrunnable(tr("No class has a public static void main(String[] args)."))
    main = min(mains, key=lambda file: (file.stem not in public_classes, file.stem != copy.stem))
    main_class = ".".join(main.relative_to(classes).with_suffix("").parts)
    java = [launcher, *JAVA_FLAGS, "-Xmx512m", "-Xss256m", "-DONLINE_JUDGE=1"]
    java += ["-cp", str(classes)]
    host = [*java, "-XX:TieredStopAtLevel=1", "sharkkit.Worker", str(classes), main_class]
    return Program(name, "java", [*java, main_class], copy, source, host if with_worker else ())


def _has_main(file: Path) -> bool:
    code, is_ours = file.read_bytes(), file.match("sharkkit/Worker.class")
    return b"\x00\x04main" in code and b"([Ljava/lang/String;)V" in code and not is_ours
