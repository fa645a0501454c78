"""Events about seats, turns and spectators."""

from typing import Literal

from bot.game.audience import Audience, Only
from bot.game.campaign.figures import Character
from bot.game.engine.rulings import Reading, Ruling
from bot.game.rules.rolls import Boost
from bot.game.session.events.base import (
    BaseEvent,
    ForReferee,
    MayAnswerTalk,
    MayBeSecret,
    Person,
    Public,
)
from bot.game.world.changes import Change


class Seated(Public):
    lasting = True
    kind: Literal["seated"] = "seated"
    seat: str
    person: Person


class Unseated(Public):
    lasting = True
    kind: Literal["unseated"] = "unseated"
    seat: str
    reserved_until: float | None = None
    barred_until: float | None = None


class SeatKept(BaseEvent):
    """A seat is reserved for its owner, who has not signed up for this session."""

    lasting = True
    kind: Literal["seat_kept"] = "seat_kept"
    seat: str
    person: Person
    until: float


class Recruited(BaseEvent):
    """Someone wants a new character, which `text` describes or a `card` gives."""

    lasting = True
    kind: Literal["recruited"] = "recruited"
    person: Person
    card: Character | None = None
    portrait: str = ""
    handout: str = ""
    is_host: bool = False
    """Whether they may approve characters, and so need no approval."""

    @property
    def audience(self) -> Only:
        return Only(person=self.person)


class Nominated(BaseEvent):
    """A newly written character has to wait for the host's approval."""

    lasting = True
    kind: Literal["nominated"] = "nominated"
    person: Person
    character: Character

    @property
    def audience(self) -> Only:
        return Only(person=self.person)


class ApprovalAsked(Public):
    """The host is told whose character is waiting. `text` is its name and the reasons."""

    lasting = True
    kind: Literal["approval_asked"] = "approval_asked"
    person: Person


class Declined(BaseEvent):
    """A request for a new character comes to nothing. `text` is the character's name."""

    lasting = True
    kind: Literal["declined"] = "declined"
    person: Person
    reason: Literal["refused", "withdrawn", "name_taken"]

    @property
    def audience(self) -> Audience | Only:
        return Audience.PUBLIC if self.reason == "refused" else Only(person=self.person)


class Arrived(BaseEvent):
    """A newly written character joins the cast."""

    lasting = True
    kind: Literal["arrived"] = "arrived"
    person: Person
    character: Character

    @property
    def audience(self) -> Only:
        return Only(person=self.person)


class Portrayed(BaseEvent):
    """A seat's holder gives its character a portrait."""

    lasting = True
    kind: Literal["portrayed"] = "portrayed"
    seat: str
    portrait: str


class Awaited(Public):
    """A person is asked to act."""

    kind: Literal["awaited"] = "awaited"
    seat: str
    deadline: float | None


class Reminded(Public):
    kind: Literal["reminded"] = "reminded"
    seat: str
    person: Person
    deadline: float


class Missed(Public):
    """The deadline passed, so the AI stands in for this round."""

    kind: Literal["missed"] = "missed"
    seat: str
    skipped: bool = False


class Passed(Public):
    kind: Literal["passed"] = "passed"
    seat: str


class Listened(BaseEvent):
    """The round goes on without a person who has not acted. It is not held against them."""

    kind: Literal["listened"] = "listened"
    seat: str


class Declared(MayBeSecret):
    """A seat says what it does this round."""

    kind: Literal["declared"] = "declared"
    by_person: bool
    replaces: int = 0
    """The entry of the action that this one revises."""
    boost: Boost | None = None


class Carried(BaseEvent):
    """A turn that came too late for its round, or that a rewind took back. No `text` is a pass."""

    kind: Literal["carried"] = "carried"
    seat: str
    boost: Boost | None = None
    is_secret: bool = False

    @property
    def audience(self) -> Only:
        return Only(seats=(self.seat,))


class ConsentAsked(Public):
    kind: Literal["consent_asked"] = "consent_asked"
    seat: str
    target: str
    deadline: float | None
    may_rob: bool = False
    """False in the first release, where only an attack took consent."""


class ConsentAnswered(BaseEvent):
    kind: Literal["consent_answered"] = "consent_answered"
    seat: str
    allowed: bool
    target: str = ""
    """Given where nobody was asked."""


class Ruled(ForReferee, MayAnswerTalk):
    kind: Literal["ruling"] = "ruling"
    seat: str
    """Blank for the world's own moves."""
    ruling: Ruling
    action: int = 0
    """The entry of the action, which may have been revised since. 0 is the seat's latest."""
    clocks: tuple[str, ...] = ()
    """The full clocks that the referee was told to play in the world's moves."""


class Queried(MayBeSecret):
    """The GM asks a person what they meant, and gives them their turn back."""

    kind: Literal["queried"] = "queried"
    speaker: str
    action: int
    is_a_refusal: bool = False
    """Whether it says why the rules do not allow the action, and asks nothing."""
    readings: tuple[Reading, ...] = ()
    """What they may pick from by number, in place of acting again."""


class Obsolete(BaseEvent):
    """A ruling in the first release's form. If its action is still open, it is ruled on again."""

    kind: Literal["ruled", "twist_ruled"]


class Suggested(BaseEvent):
    lasting = True
    kind: Literal["suggested"] = "suggested"
    person: Person
    closes: float


class Voted(BaseEvent):
    lasting = True
    kind: Literal["voted"] = "voted"
    person: Person
    twist: int


class TwistChosen(Public):
    lasting = True
    kind: Literal["twist_chosen"] = "twist_chosen"


class TwistRuled(ForReferee):
    kind: Literal["twist_ruling"] = "twist_ruling"
    ruling: Ruling


class Twisted(Public):
    """The spectators' twist happens, unless the referee found that it does not fit."""

    kind: Literal["twisted"] = "twisted"
    fits: bool
    changes: tuple[Change, ...] = ()


class DiceRolled(Public):
    """Someone has used `/roll` at the table. It changes nothing, and is kept for the replay."""

    lasting = True
    kind: Literal["dice_rolled"] = "dice_rolled"
    person: Person
    seat: str = ""


Seating = (
    Seated
    | Unseated
    | SeatKept
    | Recruited
    | Nominated
    | ApprovalAsked
    | Declined
    | Arrived
    | Portrayed
)
Turns = (
    Carried
    | Awaited
    | Reminded
    | Missed
    | Passed
    | Listened
    | Declared
    | Ruled
    | Queried
    | ConsentAsked
    | ConsentAnswered
)
Spectating = Suggested | Voted | TwistChosen | TwistRuled | Twisted | DiceRolled
