"""The language, and the options that only some spells take."""

from importlib import import_module

from sharkkit.core.limits import InputError
from sharkkit.core.translation import LANGUAGES, choose, tr


def set_language(name: str) -> None:
    """Show pictures, reports and errors in English ("en") or Korean ("ko") from now on."""
    if not isinstance(name, str) or name not in LANGUAGES:
        raise InputError(tr('the language must be "en" or "ko", not {given!r:.40}', given=name))
    choose(name)
    if name == "ko":
        from sharkkit.draw.text import allow_hangul_everywhere  # commands never pay for matplotlib

        allow_hangul_everywhere()


def spell_options(spell: str, directions: str | None) -> dict[str, str]:
    """Keywords for the spell's `solve_text` and `problem`."""
    if not directions:
        return {}
    if not hasattr(import_module(f"shark.{spell}"), "DIRECTIONS"):
        raise InputError(tr("{spell} takes no --directions {given}", spell=spell, given=directions))
    return {"directions": directions}
