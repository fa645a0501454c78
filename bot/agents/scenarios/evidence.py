"""Holds a model's index of a scenario to the document, and notes whatever does not stand in it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from bot.agents.scenarios.forms import Quote
from bot.game.campaign.fields import MAX_NAME_LENGTH, MAX_SOURCES, MAX_TEXT_LENGTH
from bot.game.campaign.scenario import Passage
from bot.text.normalize import plain
from bot.text.quotations import letters, quotation
from bot.text.similarity import terms


class Problem(NamedTuple):
    """Something that was not understood. It is worded by the message `scenario-problem-KEY`."""

    key: str
    about: str
    source: tuple[str, ...] = ()


class Evidence:
    """One piece of a document."""

    def __init__(self, passages: Sequence[Passage], document: str, problems: list[Problem]) -> None:
        """`document` is the `letters` of the whole, in which a name may stand anywhere."""
        self._texts = {each.id: each.text for each in passages}
        self._document, self._problems = document, problems

    def note(self, key: str, about: str, source: Iterable[int] = ()) -> None:
        self._problems.append(Problem(key, about[:200], self.source(source)))

    def source(self, numbers: Iterable[int], also: Iterable[str] = ()) -> tuple[str, ...]:
        """Turn numbers into the ids of this piece's passages, in the document's order."""
        wanted = {*(f"p{number}" for number in numbers), *also}
        return tuple(each for each in self._texts if each in wanted)[:MAX_SOURCES]

    def name(self, written: str, source: Iterable[int], *, may_be_reworded: bool = False) -> str:
        """Return a name if it stands in the document, or note that it does not.

        A place is often described and not named, so its words need only stand in its passages.
        """
        name = " ".join(written.split())
        told = terms(self._text(source)) if may_be_reworded else frozenset()
        is_there = letters(name) in self._document or frozenset() < terms(name) <= told
        if is_there and letters(name) and len(name) <= MAX_NAME_LENGTH:
            return name
        self.note("name", name, source)
        return ""

    def number(self, value: int, source: Iterable[int]) -> int | None:
        """Return a figure if it stands in its passages."""
        is_written = regex.search(rf"(?<!\d){value}(?!\d)", plain(self._text(source)))
        return value if value and is_written else None

    def has_dice(self, formula: str, source: Iterable[int]) -> bool:
        """Whether a formula's first dice stand in its passages. A bonus may be written apart."""
        return regex.split(r"[+-]", formula)[0] in plain(self._text(source))

    def quote(self, quote: Quote | None, source: Sequence[int]) -> tuple[str, tuple[str, ...]]:
        """Cut out a quotation, with the passages that it is from. A wrong number is forgiven."""
        if quote is None or not quote.first_words:
            return "", self.source(source)
        listed = self.source(source)
        for ids in (*((each,) for each in listed), listed, *pairwise(self._texts)):
            text = "\n\n".join(self._texts[each] for each in ids)
            found = quotation(text, quote.first_words, quote.last_words)
            if 0 < len(found) <= MAX_TEXT_LENGTH:
                return found, self.source(source, ids)
        self.note("quotation", quote.first_words, source)
        return "", listed

    def _text(self, source: Iterable[int]) -> str:
        return "\n".join(self._texts[each] for each in self.source(source))
