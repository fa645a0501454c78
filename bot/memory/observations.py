"""Turns a log's entries into memories, and decides who owns each."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

import regex

from bot.game.campaign.figures import Figure
from bot.game.campaign.format import Campaign
from bot.game.session import events as ev
from bot.game.session.events import Entry, Ref
from bot.game.world.changes import Change, Health, Went
from bot.locales import Catalogue, Language, catalogue
from bot.memory.company import Company
from bot.presentation.changes import change_without_numbers
from bot.presentation.events import revelation
from bot.presentation.rolls import outcome_in_words

GM = ""
"""The game master as an owner, by a name that no character can have."""
_GM_ALONE = frozenset([GM])
PASSAGE = 200
"""Sentences of a narration make one memory until it is this long."""
SCENERY, TALK, DEED, EVENT, INSIGHT, PROMISE = 2, 4, 4, 7, 7, 9
"""Importance until a model has scored it."""


@dataclass(slots=True)
class Memory:
    ref: Ref
    chapter: int
    seq: int
    time: int
    text: str
    gist: str
    """What is embedded: the words alone, without who said them or how the dice fell."""
    owners: frozenset[str]
    importance: int
    kind: Literal["observation", "insight", "seed"] = "observation"
    speaker: str = ""
    by_person: bool = False
    is_promise: bool = False
    is_ending: bool = False
    is_secret: bool = False
    hurt: frozenset[str] = frozenset()
    """Who lost hit points in this event."""


class Observer:
    """Makes memories from entries: one for an action with its result, and some for a narration."""

    def __init__(self) -> None:
        self.chapter, self.time = -1, 0
        self._start = 0
        self._campaign = Campaign(premise="?")
        self._company = Company()
        self._talk: dict[int, tuple[str, bool]] = {}
        """Who said each line of talk, and whether it was a question."""
        self._seeded: set[tuple[str, str]] = set()
        self._actions: dict[str, Entry] = {}
        self._narration: list[Entry] = []

    def observe(self, entry: Entry) -> list[Memory]:
        event = entry.event
        breaks = (ev.FirstPartTold, ev.RoundClosed, ev.EpilogueTold, ev.Ended, ev.Opened)
        found = list(self._told()) if isinstance(event, breaks) else []
        if isinstance(event, ev.Opened):
            self.chapter, self._start = self.chapter + 1, self.time + (self.chapter >= 0)
            self._actions, self._talk = {}, {}
        self.time = self._start + entry.round
        if not isinstance(event, ev.Resolved):
            for change in getattr(event, "changes", ()):
                self._company.change(change, "")
        return [memory for memory in (*found, *self._witnessed(entry)) if memory.gist]

    @property
    def _say(self) -> Catalogue:
        return catalogue(self._campaign.language)

    def _witnessed(self, entry: Entry) -> Iterator[Memory]:
        match event := entry.event:
            case ev.Opened(campaign=campaign, chronicle=past):
                self._campaign = campaign
                self._company = Company(past.world if past else None)
            case ev.Authored(campaign=campaign):
                self._campaign = campaign
            case ev.Introduced(seat=seat):
                self._company.introduce(seat)
                yield from self._seeds(entry, [c for c in self._campaign.cast if c.name == seat])
            case ev.Twisted(fits=True, text=text):
                yield self._memory(entry, text, text, EVENT)
            case ev.SceneEntered():
                npcs = [n for s in self._campaign.scenes if s.id == event.scene for n in s.npcs]
                self._company.enter(event, [npc.name for npc in npcs])
                yield from self._seeds(entry, npcs)
                text = self._say("prompt-scene", title=event.title, description=event.text)
                yield self._memory(entry, text, event.text, DEED)
            case ev.Declared(seat=seat, is_secret=True):
                self._actions.pop(seat, None)
            case ev.Declared(seat=seat):
                self._actions[seat] = entry
            case ev.Resolved():
                yield from self._deed(entry, event)
            case ev.Confided(seat=seat, text=text):
                yield self._in_private(entry, text, [seat])
            case ev.Concealed(to=to, event=happening) if to:
                for change in getattr(happening, "changes", ()):
                    self._company.change(change, event.seat)
                if isinstance(happening, ev.Resolved | ev.AutomaticRoll):
                    yield self._in_private(entry, outcome_in_words(happening, self._say), to)
                else:
                    yield self._in_private(entry, happening.text, to)
            case ev.Shown(text=text):
                yield self._memory(entry, text, text, EVENT)
            case ev.AutomaticRoll() if event.changes:
                text = outcome_in_words(event, self._say)
                yield replace(self._memory(entry, text, text, EVENT), hurt=_hurt(event.changes))
            case ev.Revealed():
                yield self._memory(entry, revelation(event, self._say), event.text, EVENT)
            case ev.Talked(seat=name, is_question=is_question):
                self._talk[entry.seq] = name, is_question
                yield self._in_talk(self._said(entry, name, TALK), entry.seq)
            case ev.Answered(speaker=name, to=to):
                yield self._in_talk(self._said(entry, name, TALK), to)
            case ev.SpeechGiven(speaker=name):
                yield self._said(entry, name, TALK)
            case ev.DiscussionClosed(text=text) | ev.Judged(text=text) | ev.Decided(text=text):
                yield self._memory(entry, text, text, EVENT)
            case ev.Narrated():
                self._narration.append(entry)
            case ev.InsightFormed(owner=owner, text=text):
                insight = self._memory(entry, text, text, INSIGHT)
                insight.kind, insight.owners = "insight", frozenset([owner])
                yield insight
            case ev.Ended():
                text = self._say.prose([self._say(f"ending-{event.outcome}"), event.text])
                yield replace(self._memory(entry, text, text, PROMISE), is_ending=True)

    def _deed(self, entry: Entry, result: ev.Resolved) -> Iterator[Memory]:
        """Remember an action with its result, and apart from that what is found after a journey."""
        self._company.act(result)
        nothing = Entry(entry.seq, entry.round, ev.Passed(seat=""))
        action = nothing if result.aside else self._actions.pop(result.seat, nothing)
        before, after = _split_at_departure(result)
        memory = self._said(action, result.seat, EVENT if result.changes else DEED)
        for change in result.changes:
            self._company.change(change, result.seat)
        memory.owners = self._owners(result.witnesses)
        if result.roll or result.changes or result.result not in ("done", "talked"):
            seen = {"changes": before, "tries": "" if memory.gist else result.tries}
            # A step that needed no roll says nothing of how the whole action went.
            plain = {"is_quiet": result.result == "done" and not result.using}
            outcome = outcome_in_words(result.model_copy(update=seen | plain), self._say)
            memory.text = self._say.prose([memory.text if memory.gist else "", outcome])
            memory.gist = self._say.prose([memory.gist, outcome]) if result.changes else memory.gist
        memory.hurt = _hurt(before)
        yield self._in_talk(memory, result.aside)
        if after:
            text = self._say.prose(change_without_numbers(each, self._say) for each in after)
            found, there = self._memory(entry, text, text, EVENT), self._company.around(result.seat)
            yield replace(
                found, ref=f"{found.ref}.0", owners=self._owners(there), hurt=_hurt(after)
            )

    def _in_private(self, entry: Entry, text: str, seats: Collection[str]) -> Memory:
        """Make a memory that is never scored, reflected on or told to anyone else."""
        memory = self._memory(entry, text, text, EVENT)
        return replace(memory, owners=frozenset(seats), is_secret=True, kind="seed")

    def _in_talk(self, memory: Memory, line: int) -> Memory:
        """Keep what comes of talk to those who are with its speaker, and a question to the GM."""
        if line not in self._talk:
            return memory
        seat, is_question = self._talk[line]
        if is_question:
            return replace(memory, owners=_GM_ALONE, is_promise=False, importance=TALK)
        return replace(memory, owners=self._owners(self._company.around(seat)))

    def _said(self, entry: Entry, speaker: str, importance: int) -> Memory:
        words = " ".join(entry.event.text.replace("*", "").split())
        memory = self._memory(
            entry, self._say("prompt-about", name=speaker, text=words), words, importance
        )
        memory.speaker, memory.owners = speaker, self._owners(self._company.around(speaker))
        memory.by_person = getattr(entry.event, "by_person", isinstance(entry.event, ev.Talked))
        if speaker in self._company.at and _promise(self._campaign.language).search(words):
            memory.is_promise, memory.importance = True, PROMISE
        return memory

    def _told(self) -> Iterator[Memory]:
        waiting, self._narration, first = self._narration, [], 0
        for at in range(len(waiting)):
            text = self._say.prose(self._voiced(entry) for entry in waiting[first : at + 1])
            if len(text.encode()) >= PASSAGE or at == len(waiting) - 1:
                memory = self._memory(waiting[first], text, text, SCENERY)
                # It tells of every place, so those of a split party remember only the results.
                yield replace(memory, owners=_GM_ALONE) if self._company.is_split else memory
                first = at + 1

    def _voiced(self, entry: Entry) -> str:
        event = entry.event
        is_marked = (
            isinstance(event, ev.Narrated)
            and event.opens_paragraph
            and event.speaker != self._campaign.gm.name
        )
        speaker = getattr(event, "speaker", "")
        return self._say("prompt-about", name=speaker, text=event.text) if is_marked else event.text

    def _owners(self, witnesses: Collection[str]) -> frozenset[str]:
        """With no witnesses on record, everyone who is about has seen it."""
        return _shared(frozenset({GM, *(witnesses or self._company.around(""))}))

    def _seeds(self, entry: Entry, characters: Sequence[Figure]) -> Iterator[Memory]:
        for c, character in enumerate(characters):
            for s, seed in enumerate(character.memories):
                if (character.name, seed.text) not in self._seeded:
                    self._seeded.add((character.name, seed.text))
                    memory = self._memory(entry, seed.text, seed.text, seed.importance)
                    memory.ref, memory.kind = f"{memory.ref}.{c}.{s}", "seed"
                    memory.owners, memory.is_secret = frozenset([character.name]), seed.secret
                    yield memory

    def _memory(self, entry: Entry, text: str, gist: str, importance: int) -> Memory:
        owners = self._owners(getattr(entry.event, "witnesses", ()))
        ref, time = f"{self.chapter}.{entry.seq}", self._start + entry.round
        return Memory(ref, self.chapter, entry.seq, time, text, gist, owners, importance)


@lru_cache(maxsize=1024)
def _shared(owners: frozenset[str]) -> frozenset[str]:
    """Intern a set of owners, which thousands of memories may share."""
    return owners


@cache
def _promise(language: Language) -> regex.Pattern[str]:
    return regex.compile("|".join(catalogue(language).patterns["promise"]), regex.I)


def _split_at_departure(result: ev.Resolved) -> tuple[tuple[Change, ...], tuple[Change, ...]]:
    """Split a result's changes into those up to the actor's going somewhere, and the rest."""
    for count, change in enumerate(result.changes, 1):
        if isinstance(change, Went) and result.seat in change.who:
            return result.changes[:count], result.changes[count:]
    return result.changes, ()


def _hurt(changes: tuple[Change, ...]) -> frozenset[str]:
    return frozenset(each.seat for each in changes if isinstance(each, Health) and each.by < 0)
