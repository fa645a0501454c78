"""Reads a scenario's document, and cuts it into numbered passages at its headings."""

import unicodedata
from collections.abc import Iterator

import regex

from bot.errors import UserError
from bot.game.campaign.scenario import Passage
from bot.library.files import require_small
from bot.library.lore import text_of
from bot.models.profiles import tokens_in
from bot.text.sentences import SENTENCE_END

MIN_TOKENS, MAX_TOKENS = 12, 450
"""Of a passage. A shorter one is little but its heading, and joins the next."""
MIN_DOCUMENT_TOKENS, MAX_SECTIONS, MAX_TITLE_LENGTH = 60, 1_500, 80

_HEADING = regex.compile(
    r"""(?mx) ^\ {0,3} (?:
        \#{1,6} \ + (?P<title>.+) $
      | (?P<title>[^\s|>].{0,119}) \n (?:={3,}|-{3,}) \ * $
      | [■□◆◇●▼▶★◎] \s? (?P<title>[^\n。]{1,60}) $
      | (?<=\n\n|\A) (?P<title>[\p{Lu}\p{N}\p{Lo}] .{0,58} [^\s\p{Term}"”」]) (?=\n\n)
    )"""
)
"""A Markdown heading, a marked one as Japanese and Korean texts have, or a short line by itself."""
_BREAKS = (r"\n\s*\n\K", r"\n\K", rf"(?:{SENTENCE_END.pattern})\K", r"(?s).{200}\K")


def scenario_text(data: bytes, name: str) -> str:
    require_small(len(data), name)
    text = unicodedata.normalize("NFC", text_of(data, name, by_layout=True)).replace("\xa0", " ")
    text = regex.sub(r"\r\n?|[\f\u2028\u2029]", "\n", text)
    text = "\n".join(row.rstrip() for row in regex.sub(r"[^\P{Cc}\n\t]", "", text).split("\n"))
    if is_too_short(text):
        raise UserError("scenario-too-short", name=name)
    return text


def is_too_short(text: str) -> bool:
    return tokens_in(text) < MIN_DOCUMENT_TOKENS


def passages_of(text: str) -> list[Passage]:
    """Cut a text into passages `p1`, `p2` and so on, which together hold all of it."""
    least = max(MIN_TOKENS, tokens_in(text) // MAX_SECTIONS)
    cut = (
        (title, each.strip()) for title, part in _sections(text, least) for each in _packed(part)
    )
    return [
        Passage(id=f"p{number}", title=title, text=each)
        for number, (title, each) in enumerate((pair for pair in cut if pair[1]), start=1)
    ]


def _sections(text: str, least: int) -> Iterator[tuple[str, str]]:
    title, start = "", 0
    for heading in _HEADING.finditer(text):
        if tokens_in(text[start : heading.start()]) >= least:
            yield title, text[start : heading.start()]
            start = heading.start()
        title = regex.sub(r"\s*\{#.*\}$|[*_#]", "", heading["title"])[:MAX_TITLE_LENGTH]
    yield title, text[start:]


def _packed(text: str) -> Iterator[str]:
    """Part a section into as few passages as fit, at the largest breaks that it has."""
    passage = ""
    for piece in _pieces(text):
        if passage and tokens_in(passage + piece) > MAX_TOKENS:
            yield passage
            passage = ""
        passage += piece
    yield passage


def _pieces(text: str, depth: int = 0) -> Iterator[str]:
    if tokens_in(text) <= MAX_TOKENS or depth == len(_BREAKS):
        yield text
    else:
        for piece in regex.split(_BREAKS[depth], text):
            yield from _pieces(piece, depth + 1)
