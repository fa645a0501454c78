"""What the engine lends a rule system while a round is resolved, and what it asks of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from bot.game.dice import Draw
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.changes import Afflicted, Change
from bot.game.world.conditions import Condition
from bot.game.world.foes import Foe
from bot.game.world.state import World

READY = "ready for "
"""With a reaction's name, it marks in a round's `used` that it is to be taken in this round."""


@dataclass(frozen=True)
class Report:
    """One line for the table. It is worded by the message `tested-TEST`."""

    who: str
    test: str
    about: str = ""
    using: str = ""
    roll: Roll | None = None
    changes: tuple[Change, ...] = ()


class Arena(Protocol):
    """The round so far. Whatever is reported or noted is in `world` at once."""

    used: Counter[tuple[str, str]]
    """What each has used in this round, such as their action."""
    have_acted: set[str]
    """Those whose turn in this round has begun."""

    @property
    def world(self) -> World: ...

    @property
    def round_number(self) -> int: ...

    @property
    def now(self) -> int:
        """The story's minute, with the time that the round has taken so far."""

    @property
    def day(self) -> int: ...

    def draw(self, who: str) -> Draw: ...

    def conditions_of(self, who: str) -> list[Condition]: ...

    def footing(self, who: str) -> int:
        """Return the edge that someone's place gives to every attack there: -1, or 0."""

    def is_able(self, who: str) -> bool:
        """Whether a character or a fighter can act."""

    def is_a_persons(self, seat: str) -> bool:
        """Whether a person plays this character."""

    def body(self, name: str) -> Foe:
        """Give the numbers of a foe, an ally or a person."""

    def wounding(self, name: str, harm: int, by: str = "") -> list[Change]:
        """Work out what harm, or if negative healing, would do to anyone."""

    def stun(self, who: str) -> Afflicted:
        """Build a stun that lasts until its victim has lost one turn."""

    def roll_with_boost(self, seat: str, throw: Callable[[], Roll], boost: Boost | None) -> Roll:
        """Roll, and apply the player's boost if the roll fails."""

    def report(self, report: Report) -> None: ...

    def note(self, *changes: Change) -> None:
        """Enter changes that need no line."""


@dataclass(frozen=True)
class Attempt:
    """How a character means to use a power. Its targets are present, under their exact names."""

    targets: tuple[str, ...] = ()
    level: int = 0
    riders: tuple[str, ...] = ()
    edge: int = 0
    boost: Boost | None = None


@dataclass(frozen=True)
class Move:
    """A use of a power that the rules allow. Nothing has happened until it is played."""

    cost: tuple[Change, ...] = ()
    play: Callable[[], bool | None] = lambda: None
    """Reports what happens. Returns whether it worked, or None if it rolled nothing to decide."""
    minutes: int = 0
    may_go_on_to_attack: bool = False
    """Whether the step's targets are still to be attacked in the ordinary way."""


@dataclass(frozen=True)
class OpenChoice:
    """Something that a character's level lets them choose, and that they have not yet."""

    kind: str
    """It is worded by the message `choice-KIND`."""
    count: int
    options: tuple[str, ...]


class CannotUse(Exception):
    """The rules do not allow it. `why` is worded by the message `cannot-WHY`."""

    def __init__(self, why: str, about: str = "") -> None:
        self.why, self.about = why, about
