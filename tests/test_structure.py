"""Which module may import which, read from the source. pyproject.toml has the layers."""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from helpers import LESSONS, ROOT, as_python, cells

from shark import SPELLS


def imported(code, package="", modules=()):
    """Every module that the code imports, inside a function or under TYPE_CHECKING too."""
    found = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                child = f"{parent}.{alias.name}"
                found.add(child if child in modules else parent)
    return found


def import_graph(folder):
    """Each module's imports. To import a.b is not to depend on a/__init__.py."""
    files = {}
    for path in folder.rglob("*.py"):
        parts = path.relative_to(folder.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = path, ".".join(parts[:-1])
    return {
        module: imported(path.read_text("utf-8"), package, files)
        for module, (path, package) in files.items()
    }


def cycle(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return []


GRAPH = import_graph(ROOT / "shark") | import_graph(ROOT / "sharkkit")


def under(modules, *packages):
    return {m for m in modules for package in packages if f"{m}.".startswith(f"{package}.")}


def test_no_import_cycle():
    assert cycle(GRAPH) == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import toy.a", {"toy.a", "toy.b"}),
        ("from toy import a", {"toy.a", "toy.b"}),
        ("from .a import thing", {"toy.a", "toy.b"}),
        ("def late():\n    from toy.a import thing", {"toy.a", "toy.b"}),
        ("if TYPE_CHECKING:\n    from toy.a import Thing", {"toy.a", "toy.b"}),
        ("from toy import thing", {"toy", "toy.a", "toy.b"}),
        ("from toy import c", set()),
    ],
)
def test_the_cycle_finder_sees_every_form_of_import(code, expected, tmp_path):
    folder = tmp_path / "toy"
    folder.mkdir()
    files = {"__init__": "from toy.a import thing", "a": "import toy.b", "b": code, "c": ""}
    for name, text in files.items():
        (folder / f"{name}.py").write_text(text)
    assert set(cycle(import_graph(folder))) == expected


@pytest.mark.parametrize("spell", SPELLS)
def test_the_plain_solution_imports_nothing(spell):
    assert GRAPH[f"shark.{spell}.plain"] == set()


def test_the_courses_own_code_is_small():
    files = ROOT.glob("shark/**/*.py")
    assert sum(len(path.read_bytes().splitlines()) for path in files) <= 3500


def test_the_packages_do_not_grow():
    """The goal is 17,000. Lower the limit as they shrink."""
    files = [path for package in ("shark", "sharkkit") for path in (ROOT / package).rglob("*.*")]
    code = [path for path in files if path.suffix in (".py", ".java", ".c", ".h", ".js")]
    code = [path for path in code if "__pycache__" not in path.parts]  # 1.2.0 left Java there
    assert sum(len(path.read_bytes().splitlines()) for path in code) <= 18_910


@pytest.mark.parametrize("spell", SPELLS)
def test_a_spells_folder_holds_only_the_course(spell):
    names = {path.stem for path in ROOT.glob(f"shark/{spell}/*.py")} - {"legs", "mask"}
    assert names == {"__init__", "problem", "plain", "rules", "figures", "exercises"}


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_lessons_import_only_from_shark_and_its_spells(path):
    code = "\n".join(as_python(cell.source) for cell in cells(path) if cell.cell_type == "code")
    allowed = {"shark", *(f"shark.{spell}" for spell in SPELLS)}
    used = under(imported(code), "shark")
    assert used and used <= allowed
