import json

import pytest
from helpers import LESSONS, ROOT, shark

from shark.kit import lab


def test_copy_only_gives_the_whole_course_and_keeps_edits(tmp_path):
    folder = tmp_path / "마법사 상어"
    assert shark("lab", folder, "--copy-only")[0] == 0
    assert len(list(folder.glob("notebooks/*.ipynb"))) == len(LESSONS) == 11
    programs = [sorted(top.glob("notebooks/solutions/*.*")) for top in (folder, ROOT)]
    assert [path.name for path in programs[0]] == [path.name for path in programs[1]] != []
    assert len(list(folder.glob("data/**/*.*"))) == len(list(ROOT.glob("data/**/*.*")))
    (folder / lab.FIRST_LESSON).write_text("mine")
    status, stdout, _ = shark("lab", "--copy-only", folder)
    assert status == 0 and f"Kept your edited {lab.FIRST_LESSON}" in stdout
    assert (folder / lab.FIRST_LESSON).read_text() == "mine"


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Publishes a pretend course of two lessons."""
    (tmp_path / "home/notebooks").mkdir(parents=True)
    monkeypatch.setattr(lab, "home", lambda: tmp_path / "home")

    def publish(text):
        for name in "ab":
            (tmp_path / f"home/notebooks/{name}.ipynb").write_text(text)

    return publish


def test_an_upgrade_renews_only_unedited_files(release, tmp_path):
    mine = tmp_path / "mine"
    release("one")
    lab.copy_course(mine)
    (mine / "notebooks/a.ipynb").write_text("edited")
    for version in "two", "three":
        release(version)
        assert lab.copy_course(mine) == (["notebooks/b.ipynb"], ["notebooks/a.ipynb"])
        assert [path.read_text() for path in sorted(mine.glob("notebooks/*"))] == [
            "edited",
            version,
        ]


def test_a_format_1_record_is_understood_and_a_broken_one_loses_nothing(release, tmp_path):
    mine = tmp_path / "mine"
    (mine / "notebooks").mkdir(parents=True)
    (mine / "notebooks/a.ipynb").write_text("")
    release("new")
    (mine / lab.RECORD).write_text("{")
    assert lab.copy_course(mine)[1] == ["notebooks/a.ipynb"]
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    (mine / lab.RECORD).write_text(json.dumps({"format": 1, "files": {"notebooks/a.ipynb": empty}}))
    assert lab.copy_course(mine) == (["notebooks/a.ipynb"], [])


@pytest.mark.parametrize("words", [["lab", "--copy-only"], ["export"]])
def test_a_file_in_the_folders_place_is_a_clear_error(words, tmp_path):
    (tmp_path / "file").write_text("mine")
    status, _, stderr = shark(*words, tmp_path / "file")
    assert (status, stderr.count("\n"), (tmp_path / "file").read_text()) == (2, 1, "mine")


def test_export_does_not_replace_someone_elses_page(tmp_path):
    (tmp_path / "index.html").write_text("my blog")
    assert shark("export", tmp_path)[0] == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my blog"]
