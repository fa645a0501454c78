"""Fits names into a width, in the one font that has all three languages' letters."""

from functools import cache

import regex
from noto_cjk_sans_jp_regular import FONT_PATH
from PIL import ImageFont

_NOT_IN_THE_FONT = regex.compile(
    r"[\p{Emoji_Presentation}\p{Cc}\p{Cf}\p{Cs}\ufe0f\U0001f000-\U0001faff]"
)
_PIECE = regex.compile(
    r"""\s*[「『（(]?(?:
        [\p{Katakana}ー]+・? | \p{Han}+\p{Hiragana}{0,2}(?:\p{Han}$)? | \p{Hiragana}+
        | [^\s\p{Han}\p{Hiragana}\p{Katakana}「『（-]+-? | \S
    )[、。」』）)]*(?:\s\d{1,3}\b)?""",
    regex.VERBOSE,
)
"""What is best kept on one line: a word or, in Japanese, a run of one script with its particle."""


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(FONT_PATH), size, layout_engine=ImageFont.Layout.BASIC)


def fitted(text: str, sizes: range, width: float, max_lines: int) -> tuple[list[str], int]:
    """Wrap a text at the largest size that breaks no word. At the smallest it may be cut."""
    text = " ".join(_NOT_IN_THE_FONT.sub(" ", text).split())
    words = _PIECE.findall(text)
    for size in sorted(sizes, reverse=True):
        lines = _wrapped(words, size, width)
        if len(lines) <= max_lines and all(font(size).getlength(e) <= width for e in lines):
            return lines, size
    size = min(sizes)
    pieces = [p for w in words for p in ([w] if font(size).getlength(w) <= width else list(w))]
    lines = _wrapped(pieces, size, width)
    if len(lines) > max_lines:
        last = lines[max_lines - 1]
        while font(size).getlength(f"{last}…") > width:
            last = last[:-1]
        lines[max_lines - 1 :] = [f"{last.rstrip()}…"]
    return lines, size


def _wrapped(pieces: list[str], size: int, width: float) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1] and font(size).getlength(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] = (lines[-1] + piece).lstrip()
    return lines
