"""One course in two languages: the Korean is whole, is up to date, and runs the same code."""

import ast
import json
import os
import plistlib
import re
import runpy
import shutil
import sys
from io import BytesIO
from types import SimpleNamespace

import nbformat
import pytest
from babel.messages.mofile import read_mo
from helpers import LESSONS, ROOT, SOURCES, as_python, cells, shark
from korean import HANGUL, bare_english, faults
from pygments.lexers import get_lexer_for_filename
from pygments.token import Comment, String

from shark import InputError, rain, set_language, source
from shark.rain import plain
from sharkkit import translation
from sharkkit.draw.source import translated

TOOL = SimpleNamespace(**runpy.run_path(ROOT / "tools/translate.py"))
CATALOGUE = TOOL.korean_messages()
EACH_LESSON = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def korean(path):
    return path.parent / "ko" / path.name


def test_every_message_has_its_korean_and_it_is_compiled():
    ids = [{m.id for m in each if m.id} for each in (TOOL.english_messages(), CATALOGUE)]
    assert ids[0] == ids[1] and len(ids[0]) > 1000, "see `python run.py translate`"
    assert list(TOOL.untranslated(CATALOGUE)) == []
    saved, fresh = (  # not as bytes, because the header names Babel's version
        {str(m.id): m.string for m in read_mo(BytesIO(data)) if m.id}
        for data in (TOOL.PO.with_suffix(".mo").read_bytes(), TOOL.compiled(CATALOGUE))
    )
    assert saved == fresh


def test_a_message_keeps_its_fields_and_no_particle_depends_on_one():
    pairs = [(m.id[1], m.string[0]) if m.pluralizable else (m.id, m.string) for m in CATALOGUE]
    # Korean calls a lesson by its number alone, which is the start of its name.
    pairs = [(english, other.replace(":.2}강", "}강")) for english, other in pairs]
    assert [(pair, faults(*pair)) for pair in pairs if pair[0] and faults(*pair)] == []
    assert faults("{n} is odd", "{n}은 홀수") and faults("{n} is odd", "{m}: 홀수")


def test_no_english_in_the_package_bypasses_the_catalogue():
    texts = {path: path.read_text("utf-8") for path in SOURCES}
    classes = set(re.findall(r"^class (\w+)", "\n".join(texts.values()), re.M))  # quoted as types
    found = {
        path: [(line, words) for line, words in bare_english(text) if words not in classes]
        for path, text in texts.items()
    }
    assert {path: lines for path, lines in found.items() if lines} == {}
    assert bare_english('print(f"It is {x}.", tr("It is fine."))') == [(1, "It is ")]


@EACH_LESSON
def test_the_korean_lesson_was_written_from_todays_english(path):
    assert list(TOOL.stale_cells(korean(path))) == []


def test_a_changed_english_cell_is_stale_until_it_is_accepted(tmp_path):
    english = tmp_path / LESSONS[4].name
    (tmp_path / "ko").mkdir()
    shutil.copy(korean(LESSONS[4]), korean(english))
    notebook = nbformat.read(LESSONS[4], as_version=4)
    notebook.cells[2].source += " One more sentence."
    nbformat.write(notebook, english)
    (stale,) = TOOL.stale_cells(korean(english))
    assert "English cell 3 " in stale
    TOOL.accept(korean(english))
    assert list(TOOL.stale_cells(korean(english))) == []


def outline(code):
    """The code without its comments and strings, and then the strings. Fields may change places."""
    tree, strings = ast.parse(as_python(code)), []
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            fields = [each for each in node.values if isinstance(each, ast.FormattedValue)]
            words = "".join(each.value for each in node.values if each not in fields)
            node.values = [ast.Constant(words), *sorted(fields, key=ast.dump)]
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.append(node.value)
            node.value = ""
    return ast.dump(tree), strings


@EACH_LESSON
def test_both_editions_run_the_same_code(path):
    languages = []
    for ours, theirs in zip(cells(path), cells(korean(path)), strict=True):
        assert ours.cell_type == theirs.cell_type
        assert ours.metadata.get("tags") == theirs.metadata.get("tags")
        if ours.cell_type == "markdown":
            continue
        (code, strings), (same_code, translations) = outline(ours.source), outline(theirs.source)
        assert code == same_code, theirs.source
        for english, other in zip(strings, translations):
            if (english, other) == ("en", "ko"):
                languages.append(other)
            else:  # data, such as an input or a mistake's id, may not differ
                assert other in (english, f"../{english}") or HANGUL.search(other), other
    assert languages == ["ko"]


@EACH_LESSON
def test_the_korean_prose_has_the_same_links_and_folded_solutions(path):
    def links(lesson):
        found = re.findall(r"\]\(([^)#]+)", "\n".join(c.source for c in cells(lesson)))
        assert all(":" in link or (lesson.parent / link).exists() for link in found)
        return {link.split("/")[-1].replace(".ko.", ".") for link in found} - {path.name}

    assert links(path) == links(korean(path))
    set_language("ko")
    for ours, theirs in zip(cells(path), cells(korean(path))):
        assert ours.cell_type == "code" or HANGUL.search(theirs.source)
        if "solution" in ours.metadata.get("tags", []):
            code = re.search(r"```python\n(.*?)\n```", ours.source, re.S)[1]
            assert translated(code, "python") in theirs.source


def test_a_link_calls_a_korean_lesson_by_its_title():
    prose = [(ROOT / "README.ko.md").read_text("utf-8")]
    prose += [cell.source for path in LESSONS for cell in cells(korean(path))]
    titles = {cells(korean(path))[0].source.splitlines()[0].split(" · ")[1] for path in LESSONS}
    named = set(re.findall(r"\[\d\d (?:· )?([^\]]+)\]\(", "\n".join(prose)))
    assert named == titles


def test_shown_source_is_the_same_code_with_korean_comments():
    english = source(plain.form_clouds).text
    set_language("ko")
    shown = source(plain.form_clouds).text
    assert len([line for line in shown.splitlines() if HANGUL.search(line)]) == 2
    assert outline(shown)[0] == outline(english)[0]


def test_the_korean_solutions_are_in_step_and_differ_only_in_comments():
    def code(path):
        tokens = get_lexer_for_filename(path).get_tokens(path.read_text("utf-8"))
        remarks = Comment.Single, String.Doc
        return "".join(text for kind, text in tokens if kind not in remarks).split()

    saved = {path.name: path.read_text("utf-8") for path in TOOL.KOREAN_SOLUTIONS.glob("[!.]*.*")}
    assert saved == TOOL.korean_solutions(), "see `python run.py translate`"
    assert HANGUL.search(saved["rain.py"])
    for name in saved:
        assert code(TOOL.KOREAN_SOLUTIONS / name) == code(TOOL.SOLUTIONS / name)


@EACH_LESSON
def test_a_korean_lesson_links_to_no_solution_with_english_comments(path):
    assert [cell.source for cell in cells(korean(path)) if "](../solutions/" in cell.source] == []


def test_a_readers_copy_and_its_export_have_the_korean_solutions(tmp_path):
    assert shark("lab", "--copy-only", tmp_path)[0] == 0
    for lesson in tmp_path.glob("notebooks/**/*.ipynb"):
        if lesson.name != "07_exam_room.ipynb":
            lesson.unlink()
    assert shark("export", cwd=tmp_path)[0] == 0
    lesson, listing = (
        (tmp_path / f"site/ko/{name}.html").read_text("utf-8")
        for name in ("07_exam_room", "solutions/RainSamsung.java")
    )
    assert 'href="solutions/RainSamsung.java.html"' in lesson and "초기화" in listing


def test_the_language_can_change_in_one_kernel():
    def message():
        with pytest.raises(InputError) as error:
            rain.read("2 1\n0 -1\n0 0\n1 1")
        return str(error.value)

    english = message()
    set_language("ko")
    assert HANGUL.search(message()) and not re.search("[a-z]", message())
    set_language("en")
    assert message() == english
    with pytest.raises(InputError, match="kr"):
        set_language("kr")


@pytest.mark.parametrize("command", ["solve", "check", "lab", "export"])
def test_every_command_takes_lang_before_or_after_its_name(command):
    utf_8 = os.environ | {"PYTHONUTF8": "1"}
    for words in [command, "--lang", "ko"], ["--lang=ko", command]:
        status, stdout, _ = shark(*words, "--help", env=utf_8)
        assert status == 0 and f"shark {command} " in stdout and "기본값: " in stdout


@pytest.mark.parametrize(
    ("platform", "setting", "expected"),
    [
        ("linux", "ko_KR.eucKR", "ko"),
        ("linux", "kok_IN.UTF-8", "en"),
        ("linux", "", "en"),
        ("darwin", "ko-KR", "ko"),
        ("darwin", "en-KR", "en"),
        ("win32", 0x412, "ko"),
        ("win32", 0x409, "en"),
    ],
)
def test_the_default_is_the_systems_language(platform, setting, expected, monkeypatch, tmp_path):
    for name in "SHARK_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", setting if platform == "linux" else "en_US.UTF-8")
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": [setting]}))
    monkeypatch.setattr(translation.Path, "home", lambda: tmp_path)
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: setting)
    windows = SimpleNamespace(windll=SimpleNamespace(kernel32=kernel32))
    monkeypatch.setitem(sys.modules, "ctypes", windows)
    monkeypatch.setattr(translation, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(translation, "system_language", translation.system_language.__wrapped__)
    assert translation.language() == expected


def test_lab_opens_the_korean_first_lesson(tmp_path, monkeypatch):
    from jupyterlab.labapp import LabApp

    from sharkkit.commands import cli

    started = []
    monkeypatch.setattr(LabApp, "launch_instance", started.extend)
    monkeypatch.setenv("PATH", os.environ["PATH"])
    monkeypatch.chdir(tmp_path)
    assert cli.main(["lab", "--lang", "ko"]) == 0
    first = "notebooks/ko/00_start_here.ipynb"
    assert f"--LabApp.default_url=/lab/tree/{first}" in started
    assert json.loads((tmp_path / "shark-course" / first).read_bytes())["cells"]


def test_an_export_links_the_editions_page_to_page(tmp_path):
    (tmp_path / "notebooks/ko").mkdir(parents=True)
    for lesson in LESSONS[0], korean(LESSONS[0]):
        shutil.copy(lesson, tmp_path / lesson.relative_to(ROOT))
    assert shark("export", "--lang", "ko", cwd=tmp_path)[0] == 0
    index, english, other = (
        (tmp_path / f"site/{name}.html").read_text("utf-8")
        for name in ("index", "00_start_here", "ko/00_start_here")
    )
    assert index.index("<h2>한국어") < index.index("<h2>English")
    assert '<html lang="en">' in english and "read-only. Run" in english
    assert '<html lang="ko">' in other and "읽기 전용" in other
    assert english.count('hreflang="ko" href="ko/00_start_here.html"') == 2
    assert other.count('hreflang="en" href="../00_start_here.html"') == 2
