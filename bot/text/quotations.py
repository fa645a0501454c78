"""Finds a quotation in a document by its letters and digits alone.

So it is found however the lines were wrapped, and whatever marks stand between its words.
"""

import regex

from bot.text.normalize import plain

MIN_WRAPPED_WIDTH = 30
_LETTER = regex.compile(r"[\p{L}\p{N}]")
_LINK = regex.compile(r"\[([^\]]{1,200})\]\([^)\s]{0,500}\)")
_OPENING = regex.compile(r"(?r)[\p{Ps}\p{Pi}\"'*_]*")
_CLOSING = regex.compile(r"[^\s\p{L}\p{N}\p{Ps}\p{Pi}]*")
_ENDED = regex.compile(r"[\p{STerm}:：…\p{Pe}\p{Pf}\"]$")
_WIDE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}、。ー]")


def is_quoted(text: str, source: str) -> bool:
    return letters(text) in letters(_LINK.sub(r"\1", source))


def quotation(source: str, first_words: str, last_words: str) -> str:
    """Cut out the shortest text that starts and ends with these words, or return a blank."""
    source = _LINK.sub(r"\1", source)
    found = [(at, each) for at, sign in enumerate(source) for each in letters(sign)]
    spelled = "".join(each for _, each in found)
    first, last = letters(first_words), letters(last_words)
    start = spelled.find(first) if first else -1
    end = spelled.find(last, max(start, start + len(first) - len(last))) if last else start
    if start < 0 or end < 0:
        return ""
    stop = max(end + len(last), start + len(first))
    start = spelled.rfind(first, start, stop)
    before = _OPENING.match(source, 0, found[start][0])
    after = _CLOSING.match(source, found[stop - 1][0] + 1)
    assert before and after
    return _unwrapped(source[before.start() : after.end()])


def letters(text: str) -> str:
    return "".join(_LETTER.findall("".join(map(plain, text))))


def _unwrapped(text: str) -> str:
    """Join the lines that only the page's width has parted, and drop Markdown's quotation marks."""
    rows = [regex.sub(r"^(?:> ?)+", "", row.strip()) for row in text.splitlines()]
    widths = [len(row) + len(_WIDE.findall(row)) for row in rows]
    joined, is_filled = rows[0], any(row[:1].islower() for row in rows[1:])
    for row, width, following in zip(rows, widths, rows[1:], strict=False):
        is_full = width >= max(MIN_WRAPPED_WIDTH, 0.7 * max(widths))
        goes_on = is_full and (is_filled or not _ENDED.search(row))
        is_wrapped = following and (following[0].islower() or goes_on)
        gap = "" if row and _WIDE.match(row[-1]) else " "
        joined += (gap if row and is_wrapped else "\n") + following
    return joined
