import inspect
import json
import re
import shlex
import tomllib
from pkgutil import resolve_name

import pytest
from helpers import KOREAN_LESSONS, LESSONS, ROOT, cells, marking, shark
from programs import program
from test_promises import run_cell

from shark import SPELLS, check
from sharkkit.spells import TWIN_NAMES

README = (ROOT / "README.md").read_text("utf-8")
READMES_PROGRAM = program("rain", "py", "a[r][c] > 0", "a[r][c] > 1")
PAGES = [
    ROOT / "README.md",
    ROOT / "README.ko.md",
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/*.md")),
]


def prose(path):
    if path.suffix == ".md":
        return path.read_text("utf-8")
    return "\n".join(cell.source for cell in cells(path) if cell.cell_type == "markdown")


def test_links_lead_somewhere():
    links = [
        (path, link)
        for path in PAGES + LESSONS
        for link in re.findall(r"\]\(([^):#]+)(?:#[\w-]+)?\)", prose(path))
    ]
    assert [(path.name, link) for path, link in links if not (path.parent / link).exists()] == []


def test_a_link_to_a_heading_finds_it():
    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([^):#]*)#([\w-]+)\)", prose(page)):
            headings = re.findall(r"(?m)^#+ (.*)", prose(page.parent / name if name else page))
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert anchor in anchors, (page.name, name)


def test_each_readme_links_its_lessons_its_pages_and_the_twins():
    korean = [page for page in PAGES[2:] if page.name.endswith(".ko.md")]
    english = [page for page in PAGES[1:] if page not in korean]
    for readme, paths in zip(PAGES, [LESSONS + english, KOREAN_LESSONS + korean]):
        for path in paths:
            assert f"({path.relative_to(ROOT).as_posix()})" in prose(readme)
        for slug in TWIN_NAMES.values():
            assert f"/{slug}/description)" in prose(readme)


def test_next_leads_to_every_lesson():
    endings = "".join(prose(lesson).splitlines()[-1] for lesson in LESSONS)
    assert [lesson.name for lesson in LESSONS if f"({lesson.name})" not in endings] == []


def test_nothing_links_to_the_closed_judge():
    assert [path for path in PAGES + LESSONS + KOREAN_LESSONS if "acmicpc" in prose(path)] == []


def test_the_docs_give_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert f"wizard_shark-{version}-" in prose(ROOT / "docs/install.md")
    assert f"The current version is {version}." in prose(ROOT / "CHANGELOG.md")


@pytest.mark.parametrize("name", [*SPELLS, *TWIN_NAMES.values()])
def test_the_documented_time_limits_are_the_checkers(name):
    rows = re.findall(r"\| (.*) \| (\d+) \| (\d+) \| (\d+) \|", prose(ROOT / "docs/checker.md"))
    _, *seconds = next((row for row in rows if f"`{name}`" in row[0]), rows[-1])
    assert dict(zip(["cpp", "java", "python"], map(int, seconds))) == marking(name).time_limits


@pytest.mark.parametrize(
    "name",
    ["README.md", "docs/reference.md", "docs/checker.md", "docs/own-problems.md", "docs/spells.md"],
)
def test_python_examples_run(name):
    blocks = re.findall(r"```python\n(.*?)```", prose(ROOT / name), re.S)
    assert blocks
    names = {}
    for block in blocks:
        run_cell(block, name, names)


def documented_calls(page, heading):
    """The code that starts a row, and looks like a call, in one section of a page."""
    section = prose(ROOT / f"docs/{page}.md").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    starts = [row.split(" | ")[0] for row in section.splitlines() if row.startswith("| `")]
    return re.findall(r"`([\w.]+)(\(.*?\))`", " ".join(starts))


def outline(function):
    """Each argument's name and kind, and its default."""
    return [(p.name, p.kind, p.default) for p in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize(
    "section",
    [("reference", "Solving"), ("reference", "Pictures and players"), ("spells", "Solving")],
)
def test_the_references_signatures_are_the_codes(section):
    calls = documented_calls(*section)
    assert len(calls) > 8
    for name, arguments in calls:
        home = name.rpartition(".")[0]
        names = {"RULES": resolve_name(f"shark:{home}.RULES")} if home else {}
        exec(f"def written{arguments}: ...", names)
        assert outline(names["written"]) == outline(resolve_name(f"shark:{name}")), name


@pytest.mark.parametrize("page", PAGES[:2], ids=lambda page: page.name)
def test_the_readmes_transcript_is_real(page, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")
    command, shown = re.search(r"```console\n\$ shark (.*?)\n(.*?)```", prose(page), re.S).groups()
    (tmp_path / "mine.py").write_text(READMES_PROGRAM)
    assert shark(*shlex.split(command), cwd=tmp_path) == (1, shown, "")


def test_so_is_its_first_wrong():
    shown = re.search(r"```json\n(.*?)```", prose(ROOT / "docs/checker.md"), re.S)[1]
    assert check("rain", READMES_PROGRAM).first_wrong == json.loads(shown)


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("", ["-m", "shark", "lab", str(ROOT / "shark-course")]),
        (" test", ["-m", "pytest", "--nbval", "-n", "auto", "--dist", "loadgroup"]),
    ],
)
def test_the_readmes_two_commands_start_the_right_thing(words, ending, monkeypatch):
    """The browser tests cover `shark lab`, and CI itself goes through run.py's set-up."""
    assert f"`python3 run.py{words}`" in README and f"`py run.py{words}`" in README
    monkeypatch.syspath_prepend(ROOT / "tools")
    monkeypatch.setenv("PATH", "")  # so that it is put back
    import launch as run

    started = []
    monkeypatch.setattr(run, "set_up", lambda: None)
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: started.append(command))
    run.main(words.split())
    assert [command[-len(ending) :] for command in started] == [ending]


def test_lesson_08_shows_every_mistake():
    shown = re.findall(r'mistake\("(.*?)"\)', "\n".join(cell.source for cell in cells(LESSONS[8])))
    known = [m.id for spell in ("tornado", "rain") for m in marking(spell).mistakes]
    assert sorted(shown) == sorted(known)


def test_the_files_and_modules_that_the_editors_pages_name_exist():
    text = prose(ROOT / "docs/editing.md") + prose(ROOT / "docs/korean.md")
    paths = re.findall(r"`((?:sharkkit|tests|tools|notebooks)/[a-zA-Z_/.]*)`", text)
    real = [path for path in paths if not re.search("NAME|COMMIT", path)]
    assert real and [path for path in real if not (ROOT / path).exists()] == []
    for module in re.findall(r"`(sharkkit\.[\w.]+)`", text):
        resolve_name(module)
