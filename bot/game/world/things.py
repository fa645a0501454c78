"""The lasting things of a world. Each has a stable id, and none is ever evicted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bot.game.campaign.figures import Npc
from bot.game.world.sheets import Sheet
from bot.text.names import proper_name_terms
from bot.text.similarity import terms

QuestStatus = Literal["open", "done", "failed"]
Spot = tuple[int, int]


@dataclass(frozen=True)
class Place:
    id: str
    """A written scene's id, or else the name that the place had when it was made."""
    name: str
    description: str = ""
    ways: Mapping[str, int] = field(default_factory=dict)
    """The minutes that it takes to reach each neighbour, by id."""
    items: Mapping[str, int] = field(default_factory=dict)
    money: int = 0
    is_known: bool = False
    """Whether the party has been there, or has heard of it."""


@dataclass(frozen=True)
class Resident:
    """A non-player character as they are now. Their name is their id."""

    npc: Npc
    at: str = ""
    """Blank once they have gone off to nowhere in particular."""
    items: Mapping[str, int] = field(default_factory=dict)
    money: int = 0
    wounds: int = 0
    """The hit points that they have lost."""
    follows: str = ""
    """The player character whom they go along with."""
    is_met: bool = False
    seen_at: str = ""
    """Where the party last knew them to be."""

    @property
    def name(self) -> str:
        return self.npc.name


@dataclass(frozen=True)
class Fact:
    """A secret, a clue, a promise or a lasting change."""

    id: str
    text: str
    """Blank once it has been replaced or erased."""
    about: tuple[str, ...] = ()
    """The ids of the places and people that call it to mind."""
    is_hidden: bool = False
    known_to: tuple[str, ...] = ()
    """The player characters who know it. If it is not hidden, none means all of them."""
    keeper: str = ""
    """Whose own secret it is."""
    clues: tuple[str, ...] = ()
    is_clue: bool = False
    """Whether it is there to be found, at the place that it is about."""

    @cached_property
    def terms(self) -> frozenset[str]:
        return terms(self.text)

    @cached_property
    def names(self) -> frozenset[str]:
        """The terms of the proper names in it."""
        return proper_name_terms(self.text)

    def is_known_by(self, seat: str) -> bool:
        """Whether a character knows it. A blank `seat` is the table, which hears a split party."""
        if self.is_hidden:
            return seat in self.known_to
        return not (seat and self.known_to) or seat in self.known_to


@dataclass(frozen=True)
class Quest:
    id: str
    title: str
    status: QuestStatus = "open"
    leads: tuple[str, ...] = ()


@dataclass(frozen=True)
class Countdown:
    """A clock as it stands. One that is `due` also fills as time passes."""

    id: str
    title: str
    size: int
    filled: int = 0
    started: int = 0
    due: int | None = None
    """Like `started`, in minutes since the campaign began."""
    then: str = ""
    ending: str = ""
    is_hidden: bool = False
    is_over: bool = False
    """The referee has played what happens when it fills, or has called it off."""
    is_appointed: bool = False
    """Whether it goes off at its very hour, before anyone acts again."""

    @property
    def is_full(self) -> bool:
        return self.filled >= self.size


@dataclass(frozen=True)
class Owner:
    """Whoever or whatever gives or takes goods and money."""

    kind: Literal["seat", "person", "place", "world"] = "world"
    id: str = ""
    name: str = ""


@dataclass(frozen=True)
class Windfall:
    """What has come from nowhere on one day of the story."""

    day: int = 0
    money: int = 0
    items: int = 0


@dataclass(frozen=True)
class Unseen:
    """What the table has not seen of one player character. `unseen.py` keeps it up to date."""

    sheet: Sheet | None = None
    at: str = ""
    """Their sheet and their place as the others take them to be, where those are wrong."""
    places: frozenset[str] = frozenset()
    entered: frozenset[str] = frozenset()
    people: frozenset[str] = frozenset()
    dead: frozenset[str] = frozenset()
    """What they alone have heard of, been to, met and seen die."""
    states: frozenset[str] = frozenset()
    """The lasting effects, such as a madness, that came over them in private."""
