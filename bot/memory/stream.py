"""Reads a chronicle's logs into memories, which are stored nowhere else.

An event's owners share one memory of it. An insight or a seed has one owner.
"""

from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from bot.game.session import events as ev
from bot.game.session.events import Entry, Ref
from bot.memory.observations import Memory, Observer

Mind = dict[tuple[ev.Aspect, str], str]
"""A character's beliefs, keyed by aspect and, for an opinion, by whom it is about."""


NEVER = -1


def place(chapter: int, seq: int) -> int:
    """Return a number that orders the entries of a whole chronicle."""
    return chapter << 32 | seq


@dataclass
class Stream:
    memories: list[Memory] = field(default_factory=list)
    numbers: dict[Ref, int] = field(default_factory=dict)
    unweighed: dict[Ref, Memory] = field(default_factory=dict)
    recalled: dict[str, dict[int, int]] = field(default_factory=dict)
    """For each owner, when they last recalled each memory."""
    minds: dict[str, Mind] = field(default_factory=dict)
    unreflected: Counter[str] = field(default_factory=Counter)
    """The importance of what each has witnessed since they last reflected."""
    reflected: dict[str, int] = field(default_factory=dict)
    threads: tuple[Ref, ...] = ()
    """What was left open when this session began."""
    summary: str = ""
    """The summary of the session before this one."""
    observer: Observer = field(default_factory=Observer)
    # Ranking reads these in bulk, so that it takes no longer late in a story than early.
    importances: "array[float]" = field(default_factory=lambda: array("f"))
    places: "array[int]" = field(default_factory=lambda: array("q"))
    unobserved: "array[int]" = field(default_factory=lambda: array("q"))
    secrets: "array[int]" = field(default_factory=lambda: array("q"))
    _owned: "dict[str, tuple[array[int], array[int]]]" = field(default_factory=dict)
    """The numbers of each owner's memories, and when each happened or was last recalled."""
    _told: str = ""

    @property
    def now(self) -> int:
        """Return the number of rounds so far in the whole chronicle."""
        return self.observer.time

    def feed(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            for memory in self.observer.observe(entry):
                self._add(memory)
            self._follow(entry.event)

    def find(self, refs: Iterable[Ref]) -> list[Memory]:
        return [self.memories[self.numbers[ref]] for ref in refs if ref in self.numbers]

    def times_for(self, owner: str) -> NDArray[np.int32]:
        """Return when each memory happened or was last recalled, or `NEVER` if not the owner's."""
        numbers, times = self._owned.get(owner, ((), ()))
        found = np.full(len(self.memories), NEVER, np.int32)
        found[np.array(numbers, np.intp)] = times
        return found

    def _add(self, memory: Memory) -> None:
        for owner in memory.owners:
            numbers, times = self._owned.setdefault(owner, (array("i"), array("i")))
            numbers.append(len(self.memories))
            times.append(memory.time)
        self.importances.append(memory.importance)
        self.places.append(place(memory.chapter, memory.seq))
        self.unobserved.extend([len(self.memories)] * (memory.kind != "observation"))
        self.secrets.extend([len(self.memories)] * memory.is_secret)
        self.numbers[memory.ref] = len(self.memories)
        self.memories.append(memory)
        if memory.kind == "observation":
            self.unweighed[memory.ref] = memory
            self.unreflected.update(dict.fromkeys(memory.owners, memory.importance))

    def _follow(self, event: ev.Event) -> None:
        match event:
            case ev.Opened():
                self.unweighed.clear()
                self.summary, self._told = self._told, ""
            case ev.Summarised(text=text):
                self._told = text
            case ev.Recapped(threads=threads, text=text):
                self.threads, self._told = threads, text
            case ev.MemoriesScored(scores=scores):
                for ref, score in scores.items():
                    if memory := self.unweighed.pop(ref, None):
                        self._weigh(memory, score)
            case ev.Recalled(owner=owner, memories=refs):
                for memory in (each for each in self.find(refs) if owner in each.owners):
                    number = self.numbers[memory.ref]
                    self.recalled.setdefault(owner, {})[number] = self.now
                    numbers, times = self._owned[owner]
                    times[bisect_left(numbers, number)] = self.now
            case ev.BeliefUpdated(owner=owner, aspect=aspect, about=about, text=text) if text:
                self.minds.setdefault(owner, {})[aspect, about] = text
            case ev.Reflected(owner=owner):
                self.unreflected[owner], self.reflected[owner] = 0, self.now

    def _weigh(self, memory: Memory, score: int) -> None:
        for owner in memory.owners:
            if memory.time > self.reflected.get(owner, -1):
                self.unreflected[owner] += score - memory.importance
        self.importances[self.numbers[memory.ref]] = memory.importance = score
