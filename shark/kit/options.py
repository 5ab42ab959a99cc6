"""The options that only some spells take."""

from importlib import import_module

from shark.kit.limits import InputError


def spell_options(spell: str, directions: str | None) -> dict[str, str]:
    """Keywords for the spell's `solve_text` and `problem`."""
    if not directions:
        return {}
    if not import_module(f"shark.{spell}").DIRECTIONS:
        raise InputError(f"{spell} takes no --directions {directions}")
    return {"directions": directions}
