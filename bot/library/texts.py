"""Turns a file's bytes into text, however it was saved."""

import codecs
from collections.abc import Callable

import regex

from bot.errors import Refusal

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
LIKELY = 0.8
_INSIDE_A_WORD = regex.compile(r"(?<![^\x00-\x7f])\p{L}(?<![\x00-\x7f])(?![^\x00-\x7f])")


def decoded(data: bytes, name: str) -> str:
    """Refuses what could be read in two ways, or in none."""
    readings = [text for text in _readings(data) if text is not None and "\0" not in text]
    if len(readings) != 1:
        raise Refusal("file-encoding-ambiguous" if readings else "file-encoding", where=name)
    return regex.sub(r"\r\n?", "\n", readings[0].lstrip("\ufeff"))


def whole(text: str) -> str:
    """JSON and YAML can spell surrogates, and half a pair is more than a database will take."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore").replace("\0", "")


def _readings(data: bytes) -> list[str | None]:
    if marked := next((codec for mark, codec in _MARKS.items() if data.startswith(mark)), None):
        return [_as(data, marked)]
    if b"\0" in data:
        is_little = data[1::2].count(0) > data[::2].count(0)
        return [_as(data, "utf-16-le" if is_little else "utf-16-be")]
    if (text := _as(data, "utf-8")) is not None:
        return [text]
    legacy = (
        (_as(data, "cp932"), _is_everyday_japanese),
        (_as(data, "cp949"), _is_everyday_korean),
    )
    return [text for text, is_everyday in legacy if text and _is_likely(text, is_everyday)]


def _as(data: bytes, codec: str) -> str | None:
    try:
        return data.decode(codec)
    except UnicodeError:
        return None


def _is_likely(text: str, is_everyday: Callable[[str], bool]) -> bool:
    """Either codec will read most of the other's files, but as rare characters.

    Both also read a Western accent or curly quote, with the letter after it, as one character.
    """
    wide = regex.findall(r"[^\x00-\x7f]", text)
    strays = sum(
        bool(regex.search(r"[A-Za-z]", text[max(found.start() - 1, 0) : found.end() + 1]))
        for found in _INSIDE_A_WORD.finditer(text)
    )
    return sum(map(is_everyday, wide)) - strays >= LIKELY * len(wide)


def _is_everyday_japanese(character: str) -> bool:
    """Full-width signs, kana and the common kanji."""
    code = character.encode("cp932")
    return len(code) == 2 and code[0] <= 0x98


def _is_everyday_korean(character: str) -> bool:
    """Signs and the 2,350 common syllables."""
    lead, trail = character.encode("cp949")
    return trail >= 0xA1 and (
        0xA1 <= lead <= 0xA3 or character in "ㅋㅎㅠㅜ" or 0xB0 <= lead <= 0xC8
    )
