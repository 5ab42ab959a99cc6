import inspect
import re
import shlex
from pkgutil import resolve_name

import pytest
from helpers import LESSONS, ROOT, cells, marking, shark
from programs import program
from test_promises import run_cell

README = (ROOT / "README.md").read_text("utf-8")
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
    for path in LESSONS + PAGES[1:]:
        assert f"({path.relative_to(ROOT).as_posix()})" in README
    for lesson, following in zip(LESSONS, LESSONS[1:] + LESSONS[:1]):
        assert f"({following.name})" in prose(lesson).splitlines()[-1]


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
    (tmp_path / "mine.py").write_text(program("rain", "py", "a[r][c] > 0", "a[r][c] > 1"))
    assert shark(*shlex.split(command), cwd=tmp_path) == (1, shown, "")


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
