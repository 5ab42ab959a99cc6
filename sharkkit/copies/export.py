"""`shark export`: the reader's lessons as HTML pages that need no network."""

import os
import sys
from html import escape
from pathlib import Path
from unicodedata import normalize
from urllib.parse import quote, unquote

from sharkkit.copies import pages
from sharkkit.copies.lab import FIRST_LESSON, NEWER_MARK, home, visible_files, write_whole
from sharkkit.copies.record import RECORD, Record
from sharkkit.core import InputError, progress
from sharkkit.translation import language, speaking, tr, tr_later

INDEX = Path("index.html")
TITLE = "Wizard Shark"
USUAL_COPY = "shark-course"


def course_folder(here: Path) -> Path:
    """The course that a reader in this folder means: their own copy sooner than ours."""
    if (here / RECORD).is_file():
        return here
    for folder in here / USUAL_COPY, here, *here.parents, home() / USUAL_COPY:
        if (folder / RECORD).is_file() or (folder / FIRST_LESSON).is_file():
            return folder
    return home()


def lesson_files(course: Path) -> list[Path]:
    """Every notebook, but for the newer versions that we put there and the reader has left."""
    record = Record.read(course)

    def is_spare(path: Path) -> bool:
        name, marks = NEWER_MARK.subn("", path.relative_to(course).as_posix())
        return (
            marks > 0 and (course / name).exists() and record.is_unedited(name, path.read_bytes())
        )

    paths = visible_files(course, "notebooks/**/*.ipynb") + visible_files(course, "*.ipynb")
    return [path for path in paths if not is_spare(path)]


def twin_of(lesson: Path) -> Path:
    """Where the same lesson in the other language would be."""
    if lesson.parent.name == "ko":
        return lesson.parent.parent / lesson.name
    return lesson.parent / "ko" / lesson.name


def language_of(lesson: Path) -> str:
    """A lesson that the reader added gets the language of the command."""
    if lesson.parent.name == "ko":
        return "ko"
    return "en" if twin_of(lesson).exists() else language()


class Site:
    """The pages of one course. `contents` has each page's HTML, by its place in the export."""

    def __init__(self, course: Path, lessons: dict[Path, pages.Lesson]) -> None:
        self.course, self.lessons = course, lessons
        self.places: dict[str, Path] = {}  # by the `_key` of the file that the page shows
        self.contents = {INDEX: ""}
        folders: dict[Path, list[Path]] = {}
        for path in lessons:
            folders.setdefault(self._reserve(path, path.stem).parent, []).append(path)
        editions = {Path(): "en", Path("ko"): "ko"} if Path("ko") in folders else {}
        index = [f"<h1>{TITLE}</h1>"]
        for folder in sorted(folders, key=lambda each: (editions.get(each) != language(), each)):
            if folder in editions:
                index.append(f"<h2>{pages.EDITIONS[editions[folder]]}</h2>")
            elif folder.name:
                index.append(f"<h2>{escape(folder.as_posix())}/</h2>")
            index += self._add_lessons(folders[folder])
        self.contents[INDEX] = pages.page(TITLE, "".join(index))

    def _reserve(self, path: Path, name: str) -> Path:
        """Find the file's page a place of its own, even if it is called index.ipynb."""
        notebooks = self.course / "notebooks"
        folder = path.parent.relative_to(notebooks if notebooks in path.parents else self.course)
        while _key(folder / f"{name}.html") in map(_key, self.contents):
            name += "_"
        place = self.places[_key(path)] = folder / f"{name}.html"
        self.contents[place] = ""
        return place

    def _add_lessons(self, paths: list[Path]) -> list[str]:
        """Add one folder's lessons, each linked to its neighbours. Returns their index entries."""
        places = [self.places[_key(path)] for path in paths]
        neighbours = ["", *(quote(place.name) for place in places), ""]
        entries = []
        for path, place, previous, following in zip(paths, places, neighbours, neighbours[2:]):
            lesson = self.lessons[path]
            self._point_links_at_pages(path, place)
            index = _address(INDEX, place)
            twin = self.places.get(_key(twin_of(path)))
            links = index, previous, following, _address(twin, place) if twin else ""
            with speaking(language_of(path)):
                self.contents[place] = pages.page(lesson.title, str(lesson.body), *links)
            link = f'<a href="{_address(place, INDEX)}">{escape(lesson.title)}</a>'
            entries.append(f"<h3>{link}</h3><p>{escape(lesson.question)}</p>")
        return entries

    def _point_links_at_pages(self, path: Path, place: Path) -> None:
        """A link to a file that can have no page would be dead, so it becomes plain text."""
        for link in self.lessons[path].body.find_all("a", href=True):
            name, hash_sign, section = str(link["href"]).partition("#")
            if not name or ":" in name or name.startswith("//"):  # in this page, or on the web
                continue
            target = Path(os.path.normpath(path.parent / unquote(name)))
            if linked := self.places.get(_key(target)) or self._add_listing(target):
                link["href"] = _address(linked, place) + hash_sign + section
            else:
                link.unwrap()

    def _add_listing(self, path: Path) -> Path | None:
        if self.course not in path.parents or path.suffix not in pages.LANGUAGES:
            return None
        try:
            body = pages.listing(path)
        except InputError:  # it is missing, or not text
            return None
        place = self._reserve(path, path.name)
        self.contents[place] = pages.page(path.name, body, _address(INDEX, place))
        return place


def _key(path: Path) -> str:
    """The same for two names that Windows or a Mac would take for one."""
    return normalize("NFC", str(path)).lower()


def _address(target: Path, page: Path) -> str:
    return quote(Path(os.path.relpath(target, page.parent)).as_posix())


def _is_our_page(path: Path) -> bool:
    return path.is_file() and pages.SIGNATURE.encode() in path.read_bytes()[:300]


def _write(folder: Path, contents: dict[Path, str]) -> list[Path]:
    """Returns the pages of an earlier export, whose lessons have since been renamed or removed."""
    files = {folder / place: html for place, html in contents.items()}
    for path in files:
        # An empty file is nobody's work, and a full disk leaves such files behind.
        if path.exists() and not _is_our_page(path) and (path.is_dir() or path.stat().st_size):
            fault = tr_later("{path} is not a page of this course; choose another folder")
            raise InputError(fault, path=path)
    for path in reversed(files):  # the index last, so that it never lists a missing page
        write_whole(path, files[path].encode(errors="replace"))
    written, folders = set(map(_key, files)), {path.parent for path in files}
    found = sorted(path for each in folders for path in each.glob("*.html"))
    return [path for path in found if _key(path) not in written and _is_our_page(path)]


def command(directory: str) -> int:
    """The status is 1 if a notebook had to be left out."""
    course, folder = course_folder(Path.cwd()), Path(directory).expanduser().resolve()
    paths, lessons = lesson_files(course), {}
    for path in progress(paths, tr("lessons")):
        try:
            with speaking(language_of(path)):
                lessons[path] = pages.lesson(path)
        except Exception as error:  # a broken notebook can fail anywhere in nbconvert
            cause = str(error).partition("\n")[0]
            why = tr("left out {path}, which cannot be read: {cause:.100}", path=path, cause=cause)
            print(f"shark: {why}", file=sys.stderr)
    if not lessons:
        raise InputError("there is no lesson to export in {folder}", folder=course / "notebooks")
    contents = Site(course, lessons).contents
    try:
        left_over = _write(folder, contents)
    except OSError as error:
        fault = tr_later("cannot write to {folder}: {cause}")
        raise InputError(fault, folder=folder, cause=error.strerror) from None
    done = tr_later("Exported the course in {course}. Lessons: {count}.")
    print(tr(done, course=course, count=len(lessons)))
    stale = tr_later("{path} is left from an earlier export. Delete it if you do not want it.")
    for path in left_over:
        print(tr(stale, path=path))
    print(tr("Open {path}", path=folder / INDEX))
    return 0 if len(lessons) == len(paths) else 1
