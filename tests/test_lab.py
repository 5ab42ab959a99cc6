"""`shark lab`: the reader's copy, and what an upgrade does to it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from helpers import LESSONS, ROOT, SHARK, shark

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
    saved["cells"].append({"cell_type": "code", "source": []})
    path.write_text(json.dumps(saved, indent=2), newline="\r\n")


def edit(path):
    saved = json.loads(path.read_bytes())
    saved["cells"].append({"cell_type": "markdown", "source": ["내 메모"]})
    path.write_text(json.dumps(saved))
    return path.read_bytes()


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


@pytest.mark.parametrize("commit", ["ae9b3ca", "a29fac2"])
def test_a_copy_made_by_a_release_of_format_1_is_upgraded(commit, tmp_path):
    """Each archive is cut from its commit, so that this needs no git history.

    It holds the code that `shark lab` ran, the data, the programs and the lessons. The smallest
    lesson is whole; the others lack their outputs.
    """
    with ZipFile(ROOT / f"tests/released/{commit}.zip") as archive:
        archive.extractall(tmp_path / "old")
    folder = tmp_path / "mine"
    old_command = [sys.executable, "-m", "shark", "lab", folder, "--copy-only"]
    subprocess.run(old_command, cwd=tmp_path / "old", check=True, capture_output=True)
    assert json.loads((folder / RECORD).read_bytes())["format"] == 1

    for lesson in folder.glob("notebooks/*.ipynb"):
        run_and_save(lesson)
    edited = edit(folder / lab.FIRST_LESSON)
    (folder / "notebooks/solutions/rain.py").write_text("mine")
    status, stdout, _ = shark("lab", folder, "--copy-only")
    newer = lab.FIRST_LESSON.replace(".ipynb", ".new.ipynb")
    assert status == 0 and f"{lab.FIRST_LESSON}. Its newer version is {newer}." in stdout
    assert list(folder.glob("notebooks/*.new*")) == [folder / newer]
    assert (folder / lab.FIRST_LESSON).read_bytes() == edited
    assert (folder / "notebooks/solutions/rain.py").read_text() == "mine"
    for ours, theirs in zip(LESSONS, [newer, *(f"notebooks/{p.name}" for p in LESSONS[1:])]):
        assert lab.fingerprint((folder / theirs).read_bytes()) == lab.fingerprint(ours.read_bytes())
    assert shark("lab", folder, "--copy-only")[1].count("\n") == 1


def test_format_1_tells_that_an_edited_lesson_has_only_newer_outputs(tmp_path, monkeypatch):
    with ZipFile(ROOT / "tests/released/a29fac2.zip") as archive:
        archive.extractall(tmp_path / "old")
    folder = tmp_path / "mine"
    old_command = [sys.executable, "-m", "shark", "lab", folder, "--copy-only"]
    subprocess.run(old_command, cwd=tmp_path / "old", check=True, capture_output=True)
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
