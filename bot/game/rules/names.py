"""Matches the names of the rules' things, such as spells and skills, in any language."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from bot.locales import LANGUAGES, catalogue
from bot.text.normalize import plain

ROLL_WORD = r"(?:ロール|チェック|判定|판정|체크| roll| check)"
"""A pattern for what may follow the name of a check, as in `SANチェック`."""


@lru_cache(maxsize=8192)
def spelling(name: str) -> str:
    """Reduce a name to what is compared: no case, width, spaces or marks, and American spelling."""
    return regex.sub(r"[^\p{L}\p{N}]|(?<=(?:arm|col|fav)o)u(?=r)", "", plain(name))


@lru_cache(maxsize=8192)
def spellings(english: str) -> frozenset[str]:
    """Spell a name, and each that it has in any language."""
    others = (each for lang in LANGUAGES for each in catalogue(lang).names.get(plain(english), ()))
    return frozenset(map(spelling, (english, *others))) - {""}


def without_roll_word(label: str) -> str:
    return regex.sub(f"{ROLL_WORD}$", "", label)


def same_term(wanted: str, names: Iterable[str]) -> str:
    """Find the name that `wanted` is a spelling or a translation of, or return a blank."""
    return next((name for name in names if spelling(wanted) in spellings(name)), "")
