"""Finds a name in a text or among other names, in full or shortened."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from bot.text.normalize import plain
from bot.text.similarity import terms
from bot.text.words import tokens

MAX_CACHED = 32_768
_TRIMMINGS = regex.compile(
    r"^(?:the|an?) (?=\D)|(?<=\w)(?:さん|さま|様|くん|君|ちゃん|殿|氏| ?씨| ?님)$"
)
_OWNER = regex.compile(r"^.*(?:['’]s |の|의 )(?=\w)")


def is_named(name: str, text: str) -> bool:
    """Whether any form of the name is in the text as a whole word, in any case."""
    pattern = r"(?<!\p{Latin})\L<forms>(?!\p{Latin})"
    return regex.search(pattern, text, regex.I, forms=name_forms(name)) is not None


def stands_in(name: str, text: str) -> bool:
    """Whether the whole name is in the text, and not as a part of a longer word."""
    sought = _TRIMMINGS.sub("", plain(name).strip())
    pattern = rf"(?<!\p{{Latin}}){regex.escape(sought)}(?![\p{{Latin}}\d])"
    return any(map(str.isalpha, sought)) and regex.search(pattern, plain(text)) is not None


def name_forms(name: str) -> set[str]:
    """Return the name and its short forms.

    `Ada Byron` is also `Ada` and `Byron`, `The caretaker` is `caretaker`, and 갑순이 is 갑순.
    """
    parts = (part for part in regex.split(r"[\s・＝]+", name) if terms(part))
    return {name, *parts, regex.sub(r"(?<=\p{Hangul}{2})이$", "", name)}


@lru_cache(maxsize=MAX_CACHED)
def name_words(name: str) -> tuple[str, ...]:
    """Cut a name into words, without its case, its article or its honorific."""
    words = tuple(token.text for token in tokens(_TRIMMINGS.sub("", plain(name).strip())))
    return words or tuple(name.split())


@lru_cache(maxsize=MAX_CACHED)
def name_terms(name: str) -> frozenset[str]:
    """Return a name's terms, from a cache that passing sentences do not crowd."""
    return terms(name)


def same_name(wanted: str, names: Iterable[str]) -> str:
    """Find the name that has just the same words, or return a blank."""
    sought = _unspaced(wanted)
    return next((name for name in names if _unspaced(name) == sought), "") if sought else ""


def is_short_for(short: str, name: str) -> bool:
    """Whether every word of one name is in another.

    `Nan` is short for `Nan Pickle` and 山田 for 山田太郎, but `Nan` is not for `Nan's brother`, nor
    `Mile 1` for `Mile 10`.
    """
    wanted, words = name_words(short), _own_words(name)
    return bool(wanted) and all(any(_is_part(each, word) for word in words) for each in wanted)


def is_given_name(short: str, name: str) -> bool:
    """Whether a person's name ends in another, as 水無瀬灯 does in 灯.

    One character is too little for `is_short_for`, which also compares places and things.
    """
    return not short.isascii() and name.endswith(short)


def counted(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def proper_names(text: str) -> list[str]:
    """List the words that have a capital in the middle of a sentence."""
    return regex.findall(r"(?<=\p{Ll},? )\p{Lu}\p{Ll}+", text)


def proper_name_terms(text: str) -> frozenset[str]:
    return terms(" ".join(proper_names(text)))


@lru_cache(maxsize=MAX_CACHED)
def _unspaced(name: str) -> str:
    """Join a name's words. Japanese and Korean names are written both with a space and without."""
    return regex.sub(r"(?<=\P{ASCII}) (?=\P{ASCII})", "", " ".join(name_words(name)))


@lru_cache(maxsize=MAX_CACHED)
def _own_words(name: str) -> tuple[str, ...]:
    return name_words(_OWNER.sub("", name))


def _is_part(short: str, word: str) -> bool:
    is_unspaced = len(short) > 1 and not short.isascii()
    return short == word or (is_unspaced and (word.startswith(short) or word.endswith(short)))
