"""Finds where a person's words have been copied into the books, and blanks those copies.

The referee rewords what people type, so a copy is told by its words. Prose is theirs if it says
what they tried, quotes them, or uses words that they brought into the story. Names and ids stay,
since the world is built on them.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import regex
from pydantic import JsonValue

from bot.game.session import events as ev
from bot.game.session.events import Entry, Event
from bot.text.similarity import phrasing, terms
from bot.text.words import CJK

PROSE_FIELDS = frozenset(
    {"text", "tries", "title", "description", "manner", "wants", "lead", "leads", "then"}
    | {"effect", "effects"}
)
NAME_FIELDS = frozenset({"name", "item"})
PREPARED_FIELDS = frozenset({"campaign", "character", "card"})
"""These hold a campaign or a character, which erasure leaves alone."""
BULKY_FIELDS = frozenset({"lore", "passages", "portrait", "portraits", "picture"})

BOOKKEEPING = (
    *(ev.Opened, ev.Ruled, ev.TwistRuled, ev.Proposed, ev.Queried, ev.Confided, ev.Noted),
    *(ev.Resolved, ev.AutomaticRoll, ev.Twisted, ev.Amended, ev.Revealed, ev.SceneEntered),
    *(ev.Halted, ev.Settled, ev.Ended, ev.Concealed, ev.Pictured, ev.TwistChosen),
)
"""The events that hold the referee's prose."""
NARRATION = (ev.Narrated, ev.Answered)
"""The events that are erased only where they quote someone."""

QUOTED_WORDS, QUOTED_CHARACTERS = 5, 10
MIN_WORDS_LATER = 2
"""How many new words of one line make a copy of it, once the round after it is over."""
_WIDE = regex.compile(f"[{CJK}]")


@dataclass
class Tracer:
    """Follows one person's words through a chronicle. Give it the sessions in their order."""

    _heard: set[str] = field(default_factory=set)
    """Every word that the story has used."""
    _brought: set[str] = field(default_factory=set)
    """The words that the person was the first to use."""
    _lines_with: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    _phrases: set[str] = field(default_factory=set)
    _judged: set[str] = field(default_factory=set)
    """Each text is judged where it first appears, so that nothing older passes for a copy."""
    _copies: set[str] = field(default_factory=set)
    titles: set[str] = field(default_factory=set)
    """The copies that are titles, which the twists on a serial's ballot repeat."""
    _sitters: set[str] = field(default_factory=set)
    """Those whose portraits were painted from a copy. Each later session inherits a portrait."""

    def blanked(self, entries: Sequence[Entry], own: Collection[int]) -> dict[int, Event]:
        """Return the entries that hold copies, without them. `own` are the person's own lines."""
        dumps = {entry.seq: entry.event.model_dump(mode="json") for entry in entries}
        texts = {seq: list(_texts(dump)) for seq, dump in dumps.items()}
        names = {text for each in texts.values() for key, text in each if key in NAME_FIELDS}
        self._heard.update(*map(_words, names))
        self._judged |= names
        rounds: defaultdict[int, list[Event]] = defaultdict(list)
        for entry in (each for each in entries if each.seq in own):
            rounds[entry.round].append(entry.event)
        found: dict[int, Event] = {}
        for entry in entries:
            if entry.seq in own:
                self._learn(entry.event.text)
            lately = (*rounds[entry.round - 1], *rounds[entry.round])
            for held in entry.event.rest if isinstance(entry.event, ev.Halted) else ():
                self._judge(held, list(_texts(held.model_dump(mode="json"))), lately)
            self._judge(entry.event, texts[entry.seq], lately)
            is_copied = any(text in self._copies for _, text in texts[entry.seq])
            if is_copied and isinstance(entry.event, ev.Pictured):
                self._sitters.add(entry.event.name)
            may_inherit = bool(self._sitters) and isinstance(entry.event, ev.Opened)
            if may_inherit or (is_copied and isinstance(entry.event, (*BOOKKEEPING, *NARRATION))):
                found[entry.seq] = entry.event.model_validate(self._without(dumps[entry.seq]))
        return found

    def _learn(self, line: str) -> None:
        self._copies |= {line} - self._judged
        self._brought |= _words(line) - self._heard
        self._phrases |= _phrases(line)
        for word in _words(line) & self._brought:
            self._lines_with[word].add(line)

    def _judge(
        self, event: Event, texts: Sequence[tuple[str, str]], lately: Sequence[Event]
    ) -> None:
        """Note which of an event's texts are copies. `lately` are the lines that it may answer."""
        for key, text in texts:
            if key in PROSE_FIELDS and isinstance(event, (*BOOKKEEPING, *NARRATION)):
                if text not in self._judged and self._is_a_copy(event, key, text, lately):
                    self._copies.add(text)
                    self.titles |= {text} if key == "title" else set()
                self._judged.add(text)
            elif key == "prepared":
                self._judged.add(text)
            self._heard |= _words(text)

    def _is_a_copy(self, event: Event, key: str, text: str, lately: Sequence[Event]) -> bool:
        if self._phrases and not self._phrases.isdisjoint(_phrases(text)):
            return True
        if isinstance(event, NARRATION):
            return False
        if isinstance(event, ev.TwistChosen) and any(title in text for title in self.titles):
            return True
        if key == "tries" and _seat(event) in map(_seat, lately):
            return True
        shared = Counter(line for word in _words(text) for line in self._lines_with.get(word, ()))
        is_fresh = any(line.text in shared for line in lately)
        return is_fresh or max(shared.values(), default=0) >= MIN_WORDS_LATER

    def _without(self, value: JsonValue, key: str = "") -> JsonValue:
        if key in PREPARED_FIELDS:
            return value
        if isinstance(value, dict) and key == "portraits":
            return {name: each for name, each in value.items() if name not in self._sitters}
        if isinstance(value, dict):
            fields = {k: self._without(v, _field(key, k)) for k, v in value.items()}
            if fields.get("kind") == "pictured" and not fields["text"]:
                return fields | {"picture": "", "portrait": ""}
            # A clock whose title is gone could not be shown or named, so it is called off.
            is_a_lost_clock = key != "effects" and "is_over" in fields and not fields["title"]
            return fields | {"is_over": True} if is_a_lost_clock else fields
        if isinstance(value, list):
            kept = [self._without(each, key) for each in value]
            return list(filter(None, kept)) if key in PROSE_FIELDS else kept
        return "" if key in PROSE_FIELDS and value in self._copies else value


def _texts(value: JsonValue, key: str = "") -> Iterator[tuple[str, str]]:
    """Yield every string in a dumped event, with its field, or `prepared` in place of that."""
    if isinstance(value, dict):
        for inner, each in value.items():
            if inner not in BULKY_FIELDS:
                is_prepared = key == "prepared" or inner in PREPARED_FIELDS
                yield from _texts(each, "prepared" if is_prepared else _field(key, inner))
    elif isinstance(value, list):
        for each in value:
            yield from _texts(each, key)
    elif isinstance(value, str) and value:
        yield key, value


def _field(outer: str, key: str) -> str:
    """Name the field that a key's value is in. The keys of `effects` are items, and no fields."""
    return outer if outer == "effects" else key


def _seat(event: Event) -> str:
    """Name the seat that an event is about. A twist and a correction are the world's, so blank."""
    return getattr(event, "seat", "")


def _words(text: str) -> frozenset[str]:
    return terms(text) | frozenset(regex.findall(r"\d{3,}", text))


def _phrases(text: str) -> set[str]:
    units, size = phrasing(text).split(), QUOTED_CHARACTERS if _WIDE.search(text) else QUOTED_WORDS
    return {" ".join(units[at : at + size]) for at in range(len(units) - size + 1)}
