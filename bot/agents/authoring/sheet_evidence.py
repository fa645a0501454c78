"""Checks that a number or a word which a model reports does stand in the player's own text."""

from dataclasses import dataclass
from functools import cached_property

import regex

from bot.game.rules.names import spelling
from bot.locales import LANGUAGES, catalogue
from bot.text.normalize import plain
from bot.text.similarity import terms

MIN_SHARE = 0.6
"""How many of a passage's words have to be the player's."""
_DIGITS = r"[0-9]{1,9}"
_GROUPED = regex.compile(r"[0-9]{1,3}(?:,[0-9]{3}){1,2}")
_MYRIADS = regex.compile(r"([0-9]{1,5}) ?[万만]")
_CLAUSE_END = regex.compile(r"[\n;；、。]|[,，.](?![0-9])")


@dataclass(frozen=True)
class Evidence:
    text: str

    def number(self, answer: str) -> int | None:
        """Read the number in an answer, or return None if the player has not written it."""
        found = regex.search(rf"-?{_DIGITS}", plain(answer).replace(",", "").replace("−", "-"))
        return int(found[0]) if found and abs(int(found[0])) in self._numbers else None

    def dice(self, answer: str) -> str:
        """Return a formula if every number in it is the player's. `d8` is the same as `1d8`."""
        is_stated = _numbers_in(answer) <= self._numbers | {1}
        return plain(answer) if is_stated and not regex.search(r"[d/]0+\b", plain(answer)) else ""

    def has(self, words: str) -> bool:
        """Whether a name or a passage is the player's, allowing for inflection and rewording."""
        if not spelling(words) or not _numbers_in(words) <= self._numbers:
            return False
        if spelling(words) in spelling(self.text):
            return True
        own = terms(words)
        return bool(own) and len(own & terms(self.text)) >= MIN_SHARE * len(own)

    def passed_over(self, reported: str) -> list[str]:
        """List the clauses with numbers in them, of which none has been reported."""
        used = _numbers_in(reported)
        clauses = (each.strip() for each in _CLAUSE_END.split(self.text))
        return [
            each
            for each in clauses
            if _numbers_in(each) and used.isdisjoint(_numbers_in(each)) and terms(each)
        ]

    def without(self, passage: str) -> str:
        """Give the text less a passage, and less any clause that rewords a part of it."""
        text, parts = (
            self.text.replace(passage, ""),
            list(filter(terms, _CLAUSE_END.split(passage))),
        )
        for clause in _CLAUSE_END.split(text):
            if any(map(Evidence(clause).has, parts)):
                text = text.replace(clause, "")
        return text

    @cached_property
    def _numbers(self) -> set[int]:
        text = plain(self.text)
        spelt = {
            number
            for language in LANGUAGES
            for number, words in enumerate(catalogue(language)("sheet-number-words").split(), 1)
            if regex.search(rf"(?<![a-z\p{{Hangul}}])(?:{words})(?![a-z])", text)
        }
        return _numbers_in(text) | spelt


def _numbers_in(text: str) -> set[int]:
    text = plain(text)
    return {
        *map(int, regex.findall(_DIGITS, text)),
        *(int(each.replace(",", "")) for each in _GROUPED.findall(text)),
        *(int(each) * 10_000 for each in _MYRIADS.findall(text)),
    }
