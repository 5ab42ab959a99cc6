"""`shark export`: whose lessons it takes, what it makes of them, and what it leaves alone."""

from base64 import b64decode
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from shark import InputError
from sharkkit.copies import export, lab
from sharkkit.copies.record import RECORD


def save(path, *cells):
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells), path)


def page(path):
    return BeautifulSoup(Path(path).read_text("utf-8"), "html.parser")


def follow(path, selector):
    """The pages that these links lead to."""
    links = page(path).select(selector)
    return [Path(path).parent / unquote(link["href"].partition("#")[0]) for link in links]


def titles():
    return [page(path).title.text for path in follow("site/index.html", "main a")]


@pytest.fixture
def course(tmp_path, monkeypatch):
    """The reader's copy of a pretend clone's one lesson. They stand in it."""
    clone = tmp_path / "clone"
    save(clone / lab.FIRST_LESSON, "# Stock\n\n**Why?**")
    for module in lab, export:
        monkeypatch.setattr(module, "home", lambda: clone)
    lab.copy_course(clone / "shark-course")
    monkeypatch.chdir(clone / "shark-course")
    return clone / "shark-course"


@pytest.mark.parametrize("where", [".", "notebooks", "..", "../.."])
def test_the_readers_own_lessons_are_exported(where, course, monkeypatch, capsys):
    save(course / lab.FIRST_LESSON, "# Adapted")
    save(course / "notebooks/extra.ipynb", "# Added")
    save(course / "notebooks/.ipynb_checkpoints/extra.ipynb", "# Checkpoint")
    monkeypatch.chdir(where)
    assert export.command("site") == 0 and titles() == ["Adapted", "Added"]
    assert f"course in {course}." in capsys.readouterr().out


def test_which_folder_is_meant(course, tmp_path):
    clone, other = course.parent, tmp_path / "other"
    assert export.course_folder(clone / "notebooks") == clone
    lab.copy_course(other)
    lab.copy_course(other / "shark-course")
    assert export.course_folder(other) == other
    (course / RECORD).unlink()  # a hidden file is easily lost when a folder is handed on
    assert export.course_folder(course / "notebooks") == course
    course.rename(tmp_path / "moved")
    assert export.course_folder(clone) == export.course_folder(tmp_path) == clone


def test_a_newer_version_is_exported_only_once_edited(course):
    save(course / lab.FIRST_LESSON, "# Adapted")
    save(course.parent / lab.FIRST_LESSON, "# Newer")
    (newer,) = lab.copy_course(course)[1].values()
    assert export.command("site") == 0 and titles() == ["Adapted"]
    save(course / newer, "# Newer, adapted")
    assert export.command("site") == 0 and titles() == ["Adapted", "Newer, adapted"]


def test_any_name_and_any_heading(course):
    lessons = {
        "1 주차 #2 100%": (["## vector<int> & `a<b` {x}"], "vector<int> & a<b {x}"),
        "INDEX": (["# </title><script>alert(1)</script>"], "</title><script>alert(1)</script>"),
        "a&amp;'b": ([new_code_cell("# a comment")], "a&amp;'b"),
        "empty": ([], "empty"),
        "late": (["```\n# a<b\n```", "words\n\n# **Late** one"], "Late one"),
        "../late": (["# At the top"], "At the top"),
    }
    for name, (cells, _) in lessons.items():
        save(course / f"notebooks/{name}.ipynb", *cells)
    assert export.command("site") == 0
    assert sorted(titles()) == sorted(["Stock", *(title for _, title in lessons.values())])
    assert [link.text for link in page("site/index.html").select("main a")] == titles()
    assert not any(page(path).script for path in Path("site").iterdir())
    assert "# a<b" in page("site/late.html").text and "Why?" in page("site/index.html").text


def test_links_at_both_ends_stay_within_a_folder(course):
    for name in "b", "ko/a", "ko/b", "z":
        save(course / f"notebooks/{name}.ipynb", f"# {name}")
    export.command("site")
    assert titles() == ["Stock", "b", "z", "ko/a", "ko/b"]
    for name, expected in {
        "b": ["Stock", "Wizard Shark", "z", "ko/b"],
        "z": ["b", "Wizard Shark"],
        "ko/a": ["Wizard Shark", "ko/b"],
    }.items():
        path = f"site/{name}.html"
        assert [page(linked).title.text for linked in follow(path, "nav a")] == expected * 2
        assert page(path).text.count("읽기 전용" if name == "ko/a" else "read-only") == 1


def test_links_and_images_in_a_lesson_still_work(course):
    save(course / "notebooks" / normalize("NFD", "둘 째.ipynb"), "# Second")
    (course / "notebooks/my.cpp").write_bytes("vector<int> 격자;".encode("cp949"))
    (course.parent / "outside.py").write_text("not part of the course")
    dot = "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
    (course / "notebooks/ko").mkdir()
    (course / "notebooks/ko/dot.gif").write_bytes(b64decode(dot))
    links = "[a](<../둘 째.ipynb#part>) [b](../my.cpp) [c](gone.py) [d](../../../outside.py)"
    web = "https://example.com/a.ipynb"
    save(course / "notebooks/ko/a.ipynb", f"{links} [e]({web}) ![dot](dot.gif)")
    export.command("site")
    lesson, program, _ = follow("site/ko/a.html", "main a")
    assert page(lesson).title.text == "Second" and "vector<int> 격자;" in page(program).text
    linking = page("site/ko/a.html")
    first, _, last = (link["href"] for link in linking.select("main a"))
    assert first.endswith("#part") and last == web and linking.img["src"].endswith(dot)


@pytest.mark.parametrize("text", ["", "{", "[]", '{"nbformat": 4, "cells": [{}]}'])
def test_a_broken_notebook_is_named_and_the_rest_exported(text, course, capsys):
    (course / "notebooks/broken.ipynb").write_text(text)
    assert export.command("site") == 1 and titles() == ["Stock"]
    assert "broken.ipynb, which cannot be read" in capsys.readouterr().err


def test_a_failed_export_does_not_block_the_next(course, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("<!doc")
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="No space left"):
        patch.setattr(Path, "write_bytes", fill_the_disk)
        export.command("site")
    assert list(Path("site").iterdir()) == []
    Path("site/index.html").touch()
    assert export.command("site") == 0 and titles() == ["Stock"]


@pytest.mark.parametrize("name", ["site", "site/index.html", "site/00_start_here.html/notes"])
def test_other_files_are_never_replaced(name, course):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text("my blog")
    before = set(course.rglob("*"))
    with pytest.raises(InputError, match="site"):
        export.command("site")
    assert set(course.rglob("*")) == before and Path(name).read_text() == "my blog"


def test_the_page_of_a_removed_lesson_is_pointed_out(course, capsys):
    save(course / "notebooks/answers.ipynb", "# Answers")
    export.command("site")
    (course / "notebooks/answers.ipynb").unlink()
    export.command("site")
    assert capsys.readouterr().out.count("answers.html is left from an earlier export") == 1
    assert titles() == ["Stock"]


def test_an_image_with_a_korean_name_is_built_in_but_none_from_above(course):
    for name in "notebooks/비교.gif", "secret.gif":
        (course / name).write_bytes(b"GIF89a")
    save(course / "notebooks/mine.ipynb", "![a](비교.gif) ![b](../secret.gif)")
    export.command("site")
    inside, above = (image["src"] for image in page("site/mine.html").select("img"))
    assert b64decode(inside.removeprefix("data:image/gif;base64,")) == b"GIF89a"
    assert above == "../secret.gif"
