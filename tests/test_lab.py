"""`shark lab`: the reader's copy, and what an upgrade does to it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from helpers import KOREAN_LESSONS, LESSONS, ROOT, SHARK, shark

from shark import InputError
from sharkkit.copies import lab
from sharkkit.copies.record import RECORD

A, B, KOREAN = "notebooks/a.ipynb", "notebooks/b.ipynb", "notebooks/ko/a.ipynb"
NEW, NEW2 = "notebooks/a.new.ipynb", "notebooks/a.new2.ipynb"


def notebook(source, outputs=()):
    return json.dumps({"cells": [{"cell_type": "code", "source": [source], "outputs": outputs}]})


def source(path):
    return "".join(json.loads(path.read_bytes())["cells"][0]["source"])


def run_and_save(path):
    """Change what JupyterLab changes when a reader presses Shift+Enter to the end."""
    saved = json.loads(path.read_bytes())
    saved["metadata"] = {"language_info": {"version": "3.12.1"}}
    for cell in saved["cells"]:
        cell.update(source="".join(cell["source"]), outputs=["theirs"], execution_count=99)
        inspected = {"editable": True, "slideshow": {"slide_type": ""}, "tags": []}
        run = {"trusted": True, "execution": {"iopub.status.idle": "now"}, "scrolled": True}
        cell["metadata"] = inspected | run | cell.get("metadata", {})
    saved["cells"].append({"cell_type": "code", "source": []})
    path.write_text(json.dumps(saved, indent=2), newline="\r\n")


def edit(path):
    saved = json.loads(path.read_bytes())
    saved["cells"].append({"cell_type": "markdown", "source": ["내 메모"]})
    path.write_text(json.dumps(saved))
    return path.read_bytes()


def mark(path, **fields):
    saved = json.loads(path.read_bytes())
    saved["cells"][0].update(fields)
    path.write_text(json.dumps(saved))
    return path.read_bytes()


def copy_made_by(commit, tmp_path):
    """Each archive is cut from its commit, so that this needs no git history.

    It holds the code that `shark lab` ran, and lessons, most of them without their outputs.
    """
    with ZipFile(ROOT / f"tests/released/{commit}.zip") as archive:
        archive.extractall(tmp_path / "old")
    code = "import shark.kit.copies.lab as lab, sys; lab.command(sys.argv[1], True)"
    words = ["-c", code] if commit == "125678c" else ["-m", "shark", "lab", "--copy-only"]
    command = [sys.executable, *words, tmp_path / "mine"]
    subprocess.run(command, cwd=tmp_path / "old", check=True, capture_output=True)
    return tmp_path / "mine"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_copy_only_gives_the_whole_course_and_says_nothing_of_an_edit(tmp_path):
    folder = tmp_path / "마법사 상어"
    assert shark("lab", folder, "--copy-only")[0] == 0
    for pattern in "notebooks/*.ipynb", "notebooks/solutions/*.*", "data/**/*.*":
        theirs, ours = ({path.name for path in top.glob(pattern)} for top in (folder, ROOT))
        assert theirs == ours != set()
    edit(folder / lab.FIRST_LESSON)
    before = contents(folder)
    status, stdout, _ = shark("lab", "--copy-only", folder)
    assert (status, stdout.count("\n"), contents(folder)) == (0, 1, before)


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Publishes a pretend course."""
    monkeypatch.setattr(lab, "home", lambda: tmp_path / "home")

    def publish(text, outputs=()):
        for name in A, B, KOREAN, "notebooks/.ipynb_checkpoints/a.ipynb":
            (tmp_path / "home" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "home" / name).write_text(notebook(text, outputs))

    return publish


@pytest.fixture
def mine(release, tmp_path):
    release("one")
    assert lab.copy_course(tmp_path / "mine") == ([A, B, KOREAN], {})
    return tmp_path / "mine"


def test_a_lesson_that_was_only_run_is_renewed_when_its_cells_change(release, mine):
    run_and_save(mine / A)
    assert lab.copy_course(mine) == ([], {})
    release("one", outputs=["a better figure"])
    assert lab.copy_course(mine) == ([B, KOREAN], {})
    release("two")
    assert lab.copy_course(mine) == ([A, B, KOREAN], {})
    assert source(mine / A) == "two"


@pytest.mark.parametrize("edited", [notebook("mine"), '{"cells": [', "", "[]", '{"cells": [1]}'])
def test_an_edited_lesson_gets_its_newer_version_beside_it_once(edited, release, mine):
    (mine / KOREAN).write_text(edited)
    release("one", outputs=["a better figure"])
    assert lab.copy_course(mine) == ([A, B], {})
    release("two")
    newer = "notebooks/ko/a.new.ipynb"
    assert lab.copy_course(mine) == ([A, B], {KOREAN: newer})
    assert ((mine / KOREAN).read_text(), source(mine / newer)) == (edited, "two")
    assert lab.copy_course(mine) == ([], {})
    (mine / newer).unlink()
    assert lab.copy_course(mine) == ([], {}) and not (mine / newer).exists()


@pytest.mark.parametrize(
    "fields",
    [
        {"metadata": {"tags": ["review"]}},
        {"metadata": {"slideshow": {"slide_type": "slide"}}},
        {"metadata": {"editable": False}},
        {"metadata": {"jupyter": {"source_hidden": True}}},
        {"attachments": {"a.png": {"image/png": "AAAA"}}},
    ],
)
@pytest.mark.parametrize("newer", ["one", "two"])
def test_what_is_set_by_hand_is_an_edit(fields, newer, release, mine):
    marked = mark(mine / A, **fields)
    release(newer, outputs=["a better figure"])
    assert lab.copy_course(mine) == ([B, KOREAN], {A: NEW} if newer == "two" else {})
    assert (mine / A).read_bytes() == marked


def test_so_is_a_notebooks_own_metadata(release, mine):
    saved = json.loads((mine / A).read_bytes()) | {"metadata": {"rise": {"theme": "sky"}}}
    (mine / A).write_text(json.dumps(saved))
    release("two")
    assert lab.copy_course(mine)[1] == {A: NEW}


def test_a_declared_problem_is_copied(release, mine):
    (lab.home() / "notebooks/problems").mkdir()
    (lab.home() / "notebooks/problems/whirlpool.py").write_text("")
    assert lab.copy_course(mine) == (["notebooks/problems/whirlpool.py"], {})


def test_the_newer_version_is_itself_renewed_or_kept(release, mine):
    first_edit = edit(mine / A)
    for version in "two", "three":
        release(version)
        assert lab.copy_course(mine)[1] == {A: NEW} and source(mine / NEW) == version
        run_and_save(mine / NEW)
    second_edit = edit(mine / NEW)
    release("four")
    assert lab.copy_course(mine)[1] == {A: NEW2} and source(mine / NEW2) == "four"
    assert ((mine / A).read_bytes(), (mine / NEW).read_bytes()) == (first_edit, second_edit)
    (mine / NEW2).replace(mine / A)  # the reader takes it in place of their own
    release("five")
    assert lab.copy_course(mine) == ([A, B, KOREAN], {})


@pytest.mark.parametrize("broken", ["{", "[]", '{"files": {"x": []}}', '{"files":{},"sources":1}'])
def test_a_broken_record_loses_nothing(broken, release, mine):
    edited = edit(mine / A)
    (mine / RECORD).write_text(broken)
    assert lab.copy_course(mine) == ([], {A: NEW})
    assert (mine / A).read_bytes() == edited


@pytest.mark.parametrize(("commit", "form"), [("ae9b3ca", 1), ("a29fac2", 1), ("125678c", 2)])
def test_a_copy_made_by_an_earlier_release_is_upgraded(commit, form, tmp_path):
    folder = copy_made_by(commit, tmp_path)
    assert json.loads((folder / RECORD).read_bytes())["format"] == form
    for lesson in folder.rglob("*.ipynb"):
        run_and_save(lesson)
    edited = edit(folder / lab.FIRST_LESSON)
    (folder / "notebooks/solutions/rain.py").write_text("mine")
    status, stdout, _ = shark("lab", folder, "--copy-only")
    first = (tmp_path / "old" / lab.FIRST_LESSON).read_bytes()
    renewed = {path.relative_to(ROOT).as_posix(): path for path in LESSONS + KOREAN_LESSONS}
    ours = renewed.pop(lab.FIRST_LESSON)
    if lab.fingerprint(first) != lab.fingerprint(ours.read_bytes()):
        newer = lab.FIRST_LESSON.replace(".ipynb", ".new.ipynb")
        assert f"{lab.FIRST_LESSON}. Its newer version is {newer}." in stdout
        renewed[newer] = ours
    assert status == 0 and set(folder.rglob("*.new.ipynb")) <= {folder / name for name in renewed}
    assert (folder / lab.FIRST_LESSON).read_bytes() == edited
    assert (folder / "notebooks/solutions/rain.py").read_text() == "mine"
    for name, path in renewed.items():
        assert lab.fingerprint((folder / name).read_bytes()) == lab.fingerprint(path.read_bytes())
    assert shark("lab", folder, "--copy-only")[1].count("\n") == 1


@pytest.mark.parametrize("commit", ["ae9b3ca", "a29fac2", "125678c"])
def test_marks_made_in_an_earlier_release_are_kept(commit, tmp_path, monkeypatch):
    folder = copy_made_by(commit, tmp_path)
    lessons = sorted(folder.rglob("*.ipynb"))
    for lesson in lessons:
        run_and_save(lesson)
        edit(tmp_path / "old" / lesson.relative_to(folder))  # every lesson has a newer version
    tagged, slide, untagged = lessons[:3]
    untagged.write_text(untagged.read_text().replace('"exercise"', '"solution"'))
    kept = {
        tagged: mark(tagged, metadata={"tags": ["exercise"]}),
        slide: mark(slide, metadata={"slideshow": {"slide_type": "slide"}}),
        untagged: untagged.read_bytes(),
    }
    monkeypatch.setattr(lab, "home", lambda: tmp_path / "old")
    copied, beside = lab.copy_course(folder)
    assert {folder / name: (folder / name).read_bytes() for name in beside} == kept
    assert {folder / name for name in copied} == set(lessons) - set(kept)


@pytest.mark.parametrize("commit", ["a29fac2", "125678c"])
def test_an_earlier_record_tells_that_an_edited_lesson_has_only_newer_outputs(
    commit, tmp_path, monkeypatch
):
    folder = copy_made_by(commit, tmp_path)
    whole = max(folder.glob("notebooks/*.ipynb"), key=lambda path: path.stat().st_size)
    edit(whole)
    run_and_save(tmp_path / "old/notebooks" / whole.name)
    monkeypatch.setattr(lab, "home", lambda: tmp_path / "old")
    assert lab.copy_course(folder) == ([], {})


@pytest.mark.parametrize("writes", range(4))
def test_an_interrupted_upgrade_is_finished_by_the_next(writes, release, mine, monkeypatch):
    edit(mine / A)
    release("two")
    undisturbed = shutil.copytree(mine, mine.with_name("undisturbed"))
    lab.copy_course(undisturbed)
    write, allowed = Path.write_bytes, iter(range(writes))

    def write_until_interrupted(path, data):
        if next(allowed, None) is None:
            write(path, data[:10])
            raise KeyboardInterrupt
        write(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "write_bytes", write_until_interrupted)
        lab.copy_course(mine)
    assert lab.copy_course(mine)[1] == {A: NEW}
    assert contents(mine) == contents(undisturbed)


@pytest.mark.parametrize("writes", range(4))
def test_a_second_upgrade_in_the_middle_of_a_write(writes, release, mine, monkeypatch):
    edit(mine / A)
    release("two")
    undisturbed = shutil.copytree(mine, mine.with_name("undisturbed"))
    lab.copy_course(undisturbed)
    write, written = Path.write_bytes, []

    def write_and_be_overtaken(path, data):
        write(path, data)
        written.append(path)
        if len(written) == writes + 1:
            lab.copy_course(mine)

    monkeypatch.setattr(Path, "write_bytes", write_and_be_overtaken)
    lab.copy_course(mine)
    assert len(written) > writes + 1 and contents(mine) == contents(undisturbed)


def test_two_commands_at_once(tmp_path):
    command = [*SHARK, "lab", tmp_path / "both", "--copy-only"]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    lab.copy_course(tmp_path / "alone")
    assert contents(tmp_path / "both") == contents(tmp_path / "alone")


@pytest.mark.parametrize("has_record", [True, False])
def test_a_read_only_folder_opens_unless_it_needs_a_file(has_record, release, mine, monkeypatch):
    def refuse(path, data):  # permissions would not stop root, or anyone on Windows
        raise PermissionError(13, "Permission denied")

    if not has_record:
        (mine / RECORD).unlink()
    before = contents(mine)
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert lab.command(str(mine), copy_only=True) == 0
    release("two")
    with pytest.raises(InputError, match="cannot copy the course to .*: Permission denied"):
        lab.command(str(mine), copy_only=True)
    assert contents(mine) == before


def test_a_file_in_the_folders_place_is_a_clear_error(tmp_path):
    (tmp_path / "file").write_text("mine")
    status, _, stderr = shark("lab", "--copy-only", tmp_path / "file")
    assert (status, stderr.count("\n"), (tmp_path / "file").read_text()) == (2, 1, "mine")
