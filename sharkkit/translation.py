"""English or Korean. Every message's Korean is in sharkkit/locale/ko/LC_MESSAGES/shark.po."""

import argparse
import gettext
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ko")
LOCALE = Path(__file__).resolve().with_name("locale")
VARIABLE = "SHARK_LANG"


def language() -> str:
    """The chosen one, or else the system's."""
    chosen = os.environ.get(VARIABLE, "")
    return chosen if chosen in LANGUAGES else system_language()


def choose(name: str) -> None:
    """Programs that start from this one, such as JupyterLab's kernels, inherit the choice."""
    os.environ[VARIABLE] = name


@contextmanager
def speaking(name: str) -> Iterator[None]:
    """Another language, for the length of a `with`."""
    before = language()
    choose(name)
    try:
        yield
    finally:
        choose(before)


def without_language(words: list[str]) -> list[str]:
    """Obey a command's --lang, wherever it stands, and return the other words."""
    parser = argparse.ArgumentParser("shark", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=LANGUAGES, default=language())
    options, others = parser.parse_known_args(words)
    choose(options.lang)
    return others


@cache
def system_language() -> str:
    return "ko" if re.match(r"ko(?![a-z])", _system_locale()) else "en"


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":  # a Mac's terminals often set LANG to English, or not at all
        import plistlib

        try:
            settings = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(settings.read_bytes())["AppleLanguages"][0])
        except (OSError, ValueError, LookupError):
            pass
    names = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # in the order that gettext reads them
    return next(filter(None, map(os.environ.get, names)), "")


def tr(message: str, /, **fields: object) -> str:
    """The message in the reader's language, with its {fields} filled in."""
    text = _catalogue(language()).gettext(message) if message else ""
    return text.format(**fields) if fields else text


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The same, for a message whose English depends on its {count}."""
    return _catalogue(language()).ngettext(singular, plural, count).format(count=count, **fields)


def tr_later(message: str) -> str:
    """Marks a constant for the catalogue. The language may change, so `tr` it where it is used."""
    return message


@cache
def _catalogue(name: str) -> gettext.NullTranslations:
    return gettext.translation("shark", LOCALE, [name], fallback=name == "en")
