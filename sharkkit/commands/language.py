"""English or Korean, for a notebook."""

from sharkkit.core import InputError
from sharkkit.translation import LANGUAGES, choose


def set_language(name: str) -> None:
    """Show pictures, reports and errors in English ("en") or Korean ("ko") from now on."""
    if not isinstance(name, str) or name not in LANGUAGES:
        raise InputError('the language must be "en" or "ko", not {given!r:.40}', given=name)
    choose(name)
    if name == "ko":
        from sharkkit.draw.text import allow_hangul_everywhere  # commands never pay for matplotlib

        allow_hangul_everywhere()
