"""Cuts an action into the things that it does, so that a small model can take one at a time."""

import regex

from bot.agents.guard.flaws import pattern
from bot.locales import Language
from bot.presentation.events import deeds
from bot.text.sentences import QUOTATION, sentences

MAX_PARTS = 4


def parts_of(action: str, language: Language) -> list[str]:
    """Cut at quotations, sentences and words such as "then". One with too many stays whole."""
    found = [
        part
        for piece, _ in deeds(action)
        for stretch in regex.splititer(f"({QUOTATION.pattern})", piece)
        for part in _parts(stretch, language)
        if any(map(str.isalnum, part))
    ]
    return [part.strip(" ,、") for part in found] if 1 < len(found) <= MAX_PARTS else [action]


def _parts(stretch: str, language: Language) -> list[str]:
    if QUOTATION.fullmatch(stretch):
        return [stretch]
    return [
        part for s in sentences(stretch) for part in pattern(language, "next_deed").split(s.text)
    ]
