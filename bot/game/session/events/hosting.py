"""Events that steer a session: directions, corrections, rewinds, pauses and its end."""

from typing import Literal

from pydantic import Field

from bot.game.engine.results import Outcome
from bot.game.engine.rulings import Ruling
from bot.game.session.events.base import ForGM, ForReferee, Person, Public
from bot.game.session.house_rules import HouseRules
from bot.game.world.changes import Change
from bot.game.world.operations import Fate


class Directed(ForGM):
    """The host gives the GM a direction."""

    lasting = True
    kind: Literal["directed"] = "directed"
    person: Person = 0
    """Who gave it. It is 0 in logs that did not record this."""


class HouseRuled(ForGM):
    lasting = True
    kind: Literal["house_ruled"] = "house_ruled"
    rules: HouseRules


class XCardPlayed(ForGM):
    """An X-card, which names nobody. `text` is what to avoid, if that was said."""

    lasting = True
    kind: Literal["steered"] = "steered"


class Corrected(Public):
    """The host, or else its own player, edits a character's sheet."""

    kind: Literal["corrected"] = "corrected"
    seat: str
    hit_points: int | None = None
    gives: str = ""
    takes: str = ""
    stats: dict[str, int] = Field(default_factory=dict)
    changes: tuple[Change, ...] = ()
    """Whatever the fields above cannot hold."""
    by_player: bool = False


class Proposed(ForReferee):
    """What the referee makes of the host's correction in `text`, until the host confirms it."""

    kind: Literal["proposed"] = "proposed"
    person: Person
    ruling: Ruling


class Amended(Public):
    """The host's correction to the world is applied."""

    kind: Literal["amended"] = "amended"
    changes: tuple[Change, ...] = ()


class RoundsSet(Public):
    """The host adds rounds to the session, or wraps it up. A round past `rounds` is dropped."""

    lasting = True
    kind: Literal["rounds_set"] = "rounds_set"
    rounds: int
    is_wrapping_up: bool = False


class Rewound(Public):
    """Takes back the entries after `to`, except those in `keeps`, and also those in `also`."""

    lasting = True
    kind: Literal["rewound"] = "rewound"
    to: int
    also: tuple[int, ...] = ()
    keeps: tuple[int, ...] = ()
    reason: Literal["undo", "retell", "xcard", "thinking", "correction", "rounds"]
    is_of_talk: bool = False
    """Whether it is one exchange of talk that is undone, and not a round."""


class Paused(Public):
    """The table pauses. `text` is the reason if something failed. `idle` means nobody was there."""

    lasting = True
    kind: Literal["paused"] = "paused"
    idle: bool = False
    until: float | None = None
    """When the spending cap that paused it lifts."""


class Resumed(Public):
    lasting = True
    kind: Literal["resumed"] = "resumed"


class Ended(Public):
    lasting = True
    kind: Literal["ended"] = "ended"
    speaker: str
    outcome: Outcome
    goes_on: bool = False
    """Whether it is a campaign, which the next session picks up from here."""
    title: str = ""
    """The ending's name, if its author gave it one."""
    fates: tuple[Fate, ...] = ()


Hosting = (
    HouseRuled
    | Directed
    | XCardPlayed
    | Corrected
    | Proposed
    | Amended
    | RoundsSet
    | Rewound
    | Paused
    | Resumed
    | Ended
)
