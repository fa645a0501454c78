"""Cheap measures of what two texts share, in languages with and without spaces."""

from functools import lru_cache
from unicodedata import normalize

import regex

from bot.locales import catalogue

_CJK = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー"
_UNIT = regex.compile(rf"[{_CJK}]|[^\W{_CJK}]+")
_CONTENT = regex.compile(
    r"\p{Latin}{3,}|\p{Han}+|[\p{Katakana}ー]{2,}|\p{Hangul}{2}(?:\p{Hangul}*)"
)
_ENDING = regex.compile(r"(?<=\w{3})(?:ing|ed|es|e|s)$")
REPEATED = 0.6


def terms(text: str) -> set[str]:
    """The words that carry meaning, roughly stemmed."""
    common = _common_words()
    words = (
        word for word in _CONTENT.findall(normalize("NFKC", text).lower()) if word not in common
    )
    return {
        word[:2] if regex.match(r"\p{Hangul}", word) else _ENDING.sub("", word) for word in words
    }


def repeats(sentence: str, earlier: str) -> bool:
    """Whether most of a sentence's phrasing is already in an earlier one."""
    new, old = _phrases(sentence), _phrases(earlier)
    if len(new) < 4:
        return new == old
    return len(new & old) >= REPEATED * len(new)


@lru_cache(maxsize=4096)
def _phrases(text: str) -> frozenset[tuple[str, ...]]:
    units = _UNIT.findall(text.lower())
    size = 3 if regex.search(f"[{_CJK}]", text) else 2
    return frozenset(tuple(units[i : i + size]) for i in range(max(len(units) - size + 1, 1)))


@lru_cache(maxsize=1)
def _common_words() -> frozenset[str]:
    return frozenset(" ".join(catalogue("en").patterns["common_words"]).split())
