"""The parts that views are made of. None of them holds a secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.game.campaign.figures import Character, Npc
from bot.game.campaign.format import Consumable, GameMaster
from bot.game.campaign.scenario import Handout
from bot.game.engine.results import Conclusion
from bot.game.rules import RuleSystem
from bot.game.session.events import Aspect, Declared, Entry, Happening, Narrated, Resolved
from bot.game.session.house_rules import HouseRules
from bot.game.session.speakers import Speaker
from bot.game.world.calendar import Moment
from bot.game.world.conditions import Condition
from bot.game.world.sheets import Sheet
from bot.game.world.things import Fact, Quest


@dataclass(frozen=True)
class Member:
    character: Character
    """With its secret blanked."""
    sheet: Sheet | None
    held_by_person: bool
    awaited: bool
    deadline: float | None
    conditions: tuple[Condition, ...]
    is_gone: bool
    """Dead, or out of their mind."""
    away: str
    """Where they are, if that is not the view's `setting`."""
    armour: int = 0
    effects: tuple[str, ...] = ()
    """The spells and the like that are on them, besides their conditions."""
    concentration: str = ""
    handout: Handout | None = None
    """Its public part."""
    engaged: tuple[str, ...] = ()
    is_far: bool = False


@dataclass(frozen=True)
class Threat:
    """A foe or an ally, without its numbers."""

    name: str
    description: str
    health: str
    conditions: tuple[Condition, ...]
    engaged: tuple[str, ...] = ()
    is_far: bool = False


@dataclass(frozen=True)
class Goal:
    """A challenge, without what comes of it."""

    id: str
    title: str
    check: str | None
    lacking: tuple[str, ...]
    is_exit: bool
    is_open: bool
    """Not yet won, and with something left to give."""
    is_taken: bool
    """An AI has gone for it this round."""
    is_detour: bool
    """It leads back to where the party has no business now."""


@dataclass(frozen=True)
class Gauge:
    id: str
    title: str
    filled: int
    size: int


class Route(NamedTuple):
    to: str
    """A place's name."""
    minutes: int
    is_visited: bool


@dataclass(frozen=True)
class Setting:
    """A place where someone of the party is."""

    id: str = ""
    title: str = ""
    description: str = ""
    seats: tuple[str, ...] = ()
    npcs: tuple[Npc, ...] = ()
    followers: tuple[str, ...] = ()
    ways: tuple[Route, ...] = ()
    items: Mapping[str, int] = field(default_factory=dict)
    goals: tuple[Goal, ...] = ()
    foes: tuple[Threat, ...] = ()
    allies: tuple[Threat, ...] = ()
    order: tuple[str, ...] = ()
    """Who takes their turn when, once initiative has been rolled."""
    hint: str = ""
    """Blank until the party is stuck."""

    @property
    def nearest(self) -> tuple[Npc, ...]:
        """As many of the latest non-player characters as a prompt has room for."""
        return self.npcs[-6:]


@dataclass(frozen=True)
class Thought:
    owner: str
    aspect: Aspect | Literal["memory"]
    about: str
    text: str


@dataclass(frozen=True)
class Recollection:
    """What the viewer has called to mind for one turn."""

    memories: tuple[str, ...] = ()
    lore: tuple[str, ...] = ()
    facts: tuple[str, ...] = ()
    thoughts: tuple[Thought, ...] = ()
    reminder: str = ""
    passages: tuple[str, ...] = ()
    """For the referee, the ids of the passages that a search has found."""


class Whisper(NamedTuple):
    said: str
    answer: str


@dataclass(frozen=True)
class CampaignNotes:
    """What stays the same for a whole session."""

    title: str
    premise: str
    genre: str
    tone: str
    quest: str
    past: str
    gm: GameMaster
    open_ended: bool
    currency: str
    system: RuleSystem
    house: HouseRules
    is_scenario: bool


@dataclass(frozen=True)
class Results:
    """What has been tried in this round, and what came of it."""

    actions: Mapping[str, Declared]
    """By seat."""
    events: tuple[Happening, ...]
    """In the order that they happened. There are none until the dice are rolled."""

    @property
    def of_actions(self) -> list[Resolved]:
        return [event for event in self.events if isinstance(event, Resolved) and event.seat]


@dataclass(frozen=True)
class Round:
    number: int
    of: int
    is_counted: bool
    """Whether people play to the count of rounds: in a one-shot whose turns are timed."""
    results: Results
    is_paused: bool
    is_led_by_people: bool
    is_leaving: bool
    """The party goes to another scene after this round."""
    is_halted: bool
    """Someone is about to set off, and only what came before that is to be told."""
    conclusion: Conclusion | None
    is_over: bool
    """Only the epilogue is left to tell."""

    @property
    def left(self) -> int:
        return self.of - self.number


@dataclass(frozen=True)
class World:
    """What the books hold beyond the present place: of each kind, the latest few that are known."""

    now: Moment
    clocks: tuple[Gauge, ...]
    """The fullest first."""
    quests: tuple[Quest, ...]
    """The open ones."""
    facts: tuple[Fact, ...]
    dead: tuple[str, ...]
    absent: tuple[str, ...]
    """Those whom the party has met, and who are alive and somewhere else."""
    consumables: Mapping[str, Consumable]
    """Those that the party holds."""
    pictures: Mapping[str, str]
    """Of the scenes that the party has been to, by id."""
    portraits: Mapping[str, str]
    """Those that an image model has made, by name."""


@dataclass(frozen=True)
class Story:
    summary: str
    recent: tuple[Entry, ...]
    """The story since the summary."""
    told: tuple[Narrated, ...]
    """The narration in progress."""
    x_card_played: bool
    """An X-card has just been played."""


@dataclass(frozen=True)
class Discussion:
    """A council, a debate or a performance."""

    is_talk: bool
    """The scene is one of these, whether or not it has been opened."""
    topic: str
    speakers: tuple[Speaker, ...]
