"""Everything that can happen in a session.

An event is private unless it says otherwise. Its prose is in `text`, which no rule reads, and
people appear as numbers, so both can be erased without changing the game.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.game.campaign import Campaign
from bot.game.values import Change, Conclusion, Outcome, Result, Roll, Ruling, Sheet, Stance, Value

VERSION = 1
"""Stored with each event. If a shape changes, raise it and convert older events on reading."""

Person = int
"""Someone's number within one session. Only the store knows who that is."""


class Private(Value):
    public: ClassVar[bool] = False
    text: str = ""


class Public(Private):
    public: ClassVar[bool] = True


class Opened(Private):
    kind: Literal["opened"] = "opened"
    campaign: Campaign
    seed: int


class Authored(Private):
    """The author agent has filled in more of the campaign."""

    kind: Literal["authored"] = "authored"
    campaign: Campaign


class QuestGiven(Public):
    kind: Literal["quest_given"] = "quest_given"
    speaker: str
    title: str


class Introduced(Public):
    kind: Literal["introduced"] = "introduced"
    seat: str
    sheet: Sheet


class SceneEntered(Public):
    kind: Literal["scene_entered"] = "scene_entered"
    speaker: str
    scene: str
    title: str


class Recovered(Public):
    kind: Literal["recovered"] = "recovered"
    seat: str
    hit_points: int


class RoundOpened(Public):
    kind: Literal["round_opened"] = "round_opened"
    number: int
    of: int


class Seated(Public):
    kind: Literal["seated"] = "seated"
    seat: str
    person: Person


class Unseated(Public):
    kind: Literal["unseated"] = "unseated"
    seat: str


class Awaited(Public):
    kind: Literal["awaited"] = "awaited"
    seat: str
    deadline: float | None


class Missed(Public):
    """The deadline passed, so the AI stands in for this round."""

    kind: Literal["missed"] = "missed"
    seat: str


class Passed(Public):
    kind: Literal["passed"] = "passed"
    seat: str


class Declared(Public):
    kind: Literal["declared"] = "declared"
    seat: str
    by_person: bool


class Ruled(Private):
    kind: Literal["ruled"] = "ruled"
    seat: str
    ruling: Ruling


class Resolved(Public):
    """One action's result. `text` is the title of the challenge, if it was one."""

    kind: Literal["resolved"] = "resolved"
    seat: str
    result: Result
    roll: Roll | None = None
    changes: tuple[Change, ...] = ()
    won: str = ""
    about: str = ""
    """Who was helped or spoken to, or which item was lacking."""
    stance: Stance | None = None


class Revealed(Public):
    kind: Literal["revealed"] = "revealed"
    secret: str
    keeper: str = ""


class Settled(Private):
    """The round's dice are all rolled. This is where the story goes once they are narrated."""

    kind: Literal["settled"] = "settled"
    goto: str = ""
    conclusion: Conclusion | None = None


class Narrated(Public):
    kind: Literal["narrated"] = "narrated"
    speaker: str
    opens_paragraph: bool = True


class RoundClosed(Private):
    kind: Literal["round_closed"] = "round_closed"


class Summarised(Private):
    """`text` stands for the public story up to and including entry `through`."""

    kind: Literal["summarised"] = "summarised"
    through: int


class Paused(Public):
    """`text` is the reason, where the table paused itself."""

    kind: Literal["paused"] = "paused"


class Resumed(Public):
    kind: Literal["resumed"] = "resumed"


class Ended(Public):
    kind: Literal["ended"] = "ended"
    speaker: str
    outcome: Outcome


Event = Annotated[
    Opened
    | Authored
    | QuestGiven
    | Introduced
    | SceneEntered
    | Recovered
    | RoundOpened
    | Seated
    | Unseated
    | Awaited
    | Missed
    | Passed
    | Declared
    | Ruled
    | Resolved
    | Revealed
    | Settled
    | Narrated
    | RoundClosed
    | Summarised
    | Paused
    | Resumed
    | Ended,
    Field(discriminator="kind"),
]


@dataclass(frozen=True)
class Entry:
    """An event in its place in the log."""

    seq: int
    round: int
    event: Event
