"""The round being played: its phase, each seat's turn, and where it leads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.game.engine.results import Conclusion
from bot.game.engine.rulings import Reading, Ruling, Step
from bot.game.session import events as ev
from bot.game.session.events import Person
from bot.game.session.speakers import Speaker


class Phase(Enum):
    BETWEEN = auto()
    DECLARE = auto()
    NARRATE = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Offer:
    """An action that was given back, and the readings of it that its player may pick from."""

    action: ev.Declared
    action_seq: int
    readings: tuple[Reading, ...]


@dataclass(frozen=True)
class Turn:
    """One seat's part in the current round."""

    awaited: int = 0
    """The entry that asked a person to act, while the table still waits for them."""
    deadline: float | None = None
    reminded: bool = False
    stand_in: bool = False
    """Whether an AI plays this turn because the seat's holder missed it."""
    passed: bool = False
    action: ev.Declared | None = None
    action_seq: int = 0
    revisions: int = 0
    ruling: Ruling | None = None
    asking: ev.ConsentAsked | None = None
    consent: bool | None = None
    consent_of: str = ""
    """The character whose player was asked."""
    was_queried: bool = False
    """Whether the GM has already asked what they meant."""
    refusals: int = 0
    offer: Offer | None = None

    @property
    def taken(self) -> bool:
        return self.passed or self.action is not None

    @property
    def is_secret(self) -> bool:
        return self.action is not None and self.action.is_secret


@dataclass(frozen=True)
class Discussion:
    """A council, a debate or a performance that is under way."""

    topic: str
    speakers: tuple[Speaker, ...]
    changed: int
    """The entry of the latest speech, or of the opening."""
    speeches: tuple[ev.SpeechGiven, ...] = ()
    call: ev.Called | None = None
    brief: ev.Briefed | None = None
    result: ev.DiscussionClosed | ev.Judged | None = None
    votes: Mapping[Person, str] = field(default_factory=dict)
    is_polled: bool = False
    left: Mapping[Person, str] = field(default_factory=dict)
    """The part that each person has given up. They may have read that side's documents."""

    @property
    def names(self) -> list[str]:
        return [speaker.name for speaker in self.speakers]

    @property
    def order(self) -> list[str]:
        """The speaker of each speech so far, without the moderator."""
        names = self.names
        return [speech.speaker for speech in self.speeches if speech.speaker in names]


@dataclass(frozen=True)
class Round:
    """The current round, or between rounds the one that has just closed."""

    number: int = 0
    opened_seq: int = 0
    """The entry that opened this round. Unlike its number, this is not reused after an undo."""
    phase: Phase = Phase.BETWEEN
    turns: Mapping[str, Turn] = field(default_factory=dict)
    moves: tuple[Step, ...] | None = None
    """The world's own moves. None until the referee has had its say in this round."""
    clocks_played: tuple[str, ...] = ()
    results: tuple[ev.Happening, ...] = ()
    concealed: tuple[ev.Concealed, ...] = ()
    """The results that only some characters see."""
    held_back: tuple[ev.Event, ...] = ()
    """The results that wait until the earlier ones have been told."""
    discussion: Discussion | None = None
    goto: str = ""
    """The scene that the party enters next."""
    conclusion: Conclusion | None = None
    """How the story ends, if this round has ended it."""

    @property
    def may_rewrite_moves(self) -> bool:
        """Whether the world's move can still be changed. One that plays a clock is never lost."""
        return not self.clocks_played

    @property
    def is_rolling(self) -> bool:
        """Whether more results can still come."""
        return self.phase is Phase.DECLARE or bool(self.held_back)

    def results_for(self, seat: str) -> tuple[ev.Happening, ...]:
        """List the results that a character has seen in private."""
        return tuple(each.event for each in self.concealed if seat in each.to)

    def turn(self, seat: str) -> Turn:
        return self.turns.get(seat) or Turn()
