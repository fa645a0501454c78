"""Events of councils, debates and performances, in which speakers take turns."""

from typing import Literal

from pydantic import Field

from bot.game.audience import Only
from bot.game.session.events.base import BaseEvent, ForGM, Person, Public
from bot.game.session.speakers import Source, Speaker
from bot.game.world.changes import Change

Mood = Literal["open", "agreed", "circling"]


class DiscussionOpened(Public):
    """A discussion begins. `text` is the moderator's opening."""

    kind: Literal["convened"] = "convened"
    speaker: str
    topic: str
    speakers: tuple[Speaker, ...]


class Briefed(BaseEvent):
    """Sources were looked up for a person who is about to speak, and may cite them."""

    kind: Literal["briefed"] = "briefed"
    seat: str
    sources: tuple[Source, ...]

    @property
    def audience(self) -> Only:
        return Only(seats=(self.seat,))


class SpeechGiven(Public):
    kind: Literal["said"] = "said"
    speaker: str
    by_person: bool = False
    sources: tuple[Source, ...] = ()
    """The sources that it cites, without their text."""


class Called(ForGM):
    """The moderator proposes a council's next speaker. The rules may overrule it."""

    kind: Literal["called"] = "called"
    speaker: str = ""
    mood: Mood = "open"


class DiscussionClosed(Public):
    kind: Literal["summed"] = "summed"
    speaker: str
    choice: int | None = None
    """Which of the scene's outcomes the council came to."""


class Judged(Public):
    """The judge's verdict. With neither a winner nor scores, the judge gave none."""

    kind: Literal["judged"] = "judged"
    speaker: str
    winner: str = ""
    scores: dict[str, int] = Field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum(self.scores.values())


class Backed(BaseEvent):
    """A spectator votes for one side of a debate."""

    lasting = True
    kind: Literal["backed"] = "backed"
    person: Person
    side: str


class VotesClosed(BaseEvent):
    kind: Literal["votes_closed"] = "votes_closed"


class Polled(Public):
    """The spectators' votes for each side are announced."""

    kind: Literal["polled"] = "polled"
    votes: dict[str, int]


class Decided(Public):
    """A discussion's outcome takes effect. `text` is the outcome's title."""

    kind: Literal["decided"] = "decided"
    changes: tuple[Change, ...] = ()


Speaking = (
    DiscussionOpened
    | Briefed
    | SpeechGiven
    | Called
    | DiscussionClosed
    | Judged
    | Backed
    | VotesClosed
    | Polled
    | Decided
)
