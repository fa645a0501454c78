"""Turns texts and queries into the terms of a word search.

Japanese and Korean are indexed as single characters and pairs, because their words are often one or
two characters long and are joined to their particles. Other words are indexed by their stems.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

import regex

from bot.locales import Language, catalogue
from bot.text.normalize import plain
from bot.text.words import CJK, Token, stem, stop_words, tokens


def index_terms(text: str) -> list[str]:
    """Return every term by which a text can be found."""
    found: list[str] = []
    for word, script, _ in tokens(text):
        found += [stem(word)] if script == "other" else [*word, *_pairs(word)]
        if script == "hangul":
            found.append(_first_syllable(word))
    return found


@lru_cache(maxsize=256)
def query_words(query: str) -> tuple[tuple[str, ...], ...]:
    """Return the terms of each word in a query.

    Particles and stop words are left out, unless the query has nothing else.
    """
    found = [tuple(_meaningful_terms(token)) for token in tokens(query)]
    if not any(found):
        found = [
            (stem(word),) if script == "other" else tuple(_pairs(word) or word)
            for word, script, _ in tokens(query)
        ]
    return tuple(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=4096)
def query_terms(query: str) -> frozenset[str]:
    return frozenset(term for word in query_words(query) for term in word)


def has_words(text: str, key: str) -> bool:
    """Whether a key is in the text as whole words, or as their plural."""
    key, text = plain(key), plain(text)
    edge = rf"[^\W{CJK}]"
    whole = rf"(?:(?<!{edge})|(?!{edge})){regex.escape(key)}(?:(?<!{edge})|(?:e?s)?(?!{edge}))"
    return bool(key) and key in text and regex.search(whole, text) is not None


def _meaningful_terms(token: Token) -> Iterator[str]:
    word = token.text
    match token.script:
        case "han":
            yield from (*word, *_pairs(word))
        case "katakana":
            yield from _pairs(word)
        case "hiragana":
            # At the start, or before を, what looks like a particle is a word, as in ももを.
            noun = None if token.follows_a_letter else regex.match(r"(\w{2,4}?)[をが]", word)
            rest = f"{noun[1] if noun else ''} {_pattern('ja', 'grammar').sub(' ', word)}"
            yield from dict.fromkeys(pair for piece in rest.split() for pair in _pairs(piece))
        case "hangul":
            root = _pattern("ko", "grammar").sub("", word)
            if word not in stop_words() and (root not in stop_words() or word[-1] in "을를"):
                # What looks like a particle may be the end of the word, as in 마을.
                yield from _pairs(root[:4]) or (root, *_pairs(word[:2]))
                yield from [_first_syllable(word)] if _pattern("ko", "verb").search(word) else []
        case "other" if word not in stop_words() and (len(word) > 1 or word.isdecimal()):
            yield stem(word)


def _first_syllable(word: str) -> str:
    """Make a term of a Korean word's first syllable, which is what its inflections share."""
    return f"0{word[0]}"


def _pairs(run: str) -> list[str]:
    return [first + second for first, second in pairwise(run)]


@cache
def _pattern(language: Language, key: str) -> regex.Pattern[str]:
    return regex.compile("|".join(catalogue(language).patterns[key]))
