"""Everything that can happen in a session.

An event is private unless it says otherwise. Its prose is in `text`, which no rule reads, and
people appear as numbers, so both can be erased without changing the game.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from bot.game.campaign import Campaign, Character, Stat
from bot.game.values import (
    Change,
    Chronicle,
    Conclusion,
    HouseRules,
    Outcome,
    Result,
    Roll,
    Ruling,
    Sheet,
    Stakes,
    Stance,
    Value,
)

VERSION = 1
"""Stored with each event. If a shape changes, raise it and convert older events on reading."""

Person = int
"""Someone's number within one session. Only the store knows who that is."""


Pacing = Literal["live", "post"]
Ref = str
"""Names a memory, by its session's place in the chronicle and the entry that it comes from."""
Aspect = Literal["self", "plan", "status", "opinion"]


class Private(Value):
    public: ClassVar[bool] = False
    lasting: ClassVar[bool] = False
    """Whether it outlives a rewind, as what concerns the people at the table does."""
    text: str = ""


class Public(Private):
    public: ClassVar[bool] = True


class Opened(Private):
    kind: Literal["opened"] = "opened"
    campaign: Campaign
    seed: int
    pacing: Pacing = "live"
    lobby: bool = False
    house: HouseRules = HouseRules()
    chronicle: Chronicle | None = None


class Authored(Private):
    """The author agent has filled in more of the campaign. Its lore is not stored again."""

    kind: Literal["authored"] = "authored"
    campaign: Campaign


class Recapped(Public):
    """`text` tells the chronicle so far, and `threads` are what it has left open."""

    lasting = True
    kind: Literal["recapped"] = "recapped"
    speaker: str
    title: str
    threads: tuple[Ref, ...] = ()


class QuestGiven(Public):
    lasting = True
    kind: Literal["quest_given"] = "quest_given"
    speaker: str
    title: str


class Introduced(Public):
    lasting = True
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


class Recruited(Private):
    """Someone wants a new character, which `text` describes or a `card` gives."""

    lasting = True
    kind: Literal["recruited"] = "recruited"
    person: Person
    card: Character | None = None


class Arrived(Private):
    lasting = True
    kind: Literal["arrived"] = "arrived"
    person: Person
    character: Character


class Portrayed(Private):
    lasting = True
    kind: Literal["portrayed"] = "portrayed"
    seat: str
    portrait: str


class LobbyOpened(Public):
    lasting = True
    kind: Literal["lobby_opened"] = "lobby_opened"
    deadline: float | None


class LobbyClosed(Private):
    lasting = True
    kind: Literal["lobby_closed"] = "lobby_closed"


class Awaited(Public):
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


class Declared(Public):
    kind: Literal["declared"] = "declared"
    seat: str
    by_person: bool
    replaces: int = 0
    """The entry of the action that this one revises."""


class Carried(Private):
    """A person's turn that a rewind took back, to be played again. No `text` means a pass."""

    kind: Literal["carried"] = "carried"
    seat: str


class ConsentAsked(Public):
    kind: Literal["consent_asked"] = "consent_asked"
    seat: str
    target: str
    deadline: float | None


class ConsentAnswered(Private):
    kind: Literal["consent_answered"] = "consent_answered"
    seat: str
    allowed: bool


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
    stakes: Stakes | None = None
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


class EpilogueTold(Private):
    kind: Literal["epilogue_told"] = "epilogue_told"


class Spoke(Public):
    """Talk in character or a question for the GM, which spends no round."""

    kind: Literal["spoke"] = "spoke"
    seat: str
    person: Person
    is_question: bool
    at: float


class Answered(Public):
    kind: Literal["answered"] = "answered"
    speaker: str
    to: int


class Whispered(Private):
    lasting = True
    kind: Literal["whispered"] = "whispered"
    seat: str
    person: Person
    at: float


class WhisperedBack(Private):
    lasting = True
    kind: Literal["whispered_back"] = "whispered_back"
    to: int


class Suggested(Private):
    lasting = True
    kind: Literal["suggested"] = "suggested"
    person: Person
    closes: float


class Voted(Private):
    lasting = True
    kind: Literal["voted"] = "voted"
    person: Person
    twist: int


class TwistChosen(Public):
    lasting = True
    kind: Literal["twist_chosen"] = "twist_chosen"


class TwistRuled(Private):
    kind: Literal["twist_ruled"] = "twist_ruled"
    ruling: Ruling


class Twisted(Public):
    """The audience's twist happens, unless the referee found that it does not `fit`."""

    kind: Literal["twisted"] = "twisted"
    fits: bool
    changes: tuple[Change, ...] = ()


class Directed(Private):
    """The host's word to the GM."""

    lasting = True
    kind: Literal["directed"] = "directed"


class HouseRuled(Private):
    lasting = True
    kind: Literal["house_ruled"] = "house_ruled"
    rules: HouseRules


class Steered(Private):
    """An X-card, which names nobody. `text` is what to avoid, if that was said."""

    lasting = True
    kind: Literal["steered"] = "steered"


class Corrected(Public):
    kind: Literal["corrected"] = "corrected"
    seat: str
    hit_points: int | None = None
    gives: str = ""
    takes: str = ""
    stats: dict[Stat, int] = Field(default_factory=dict)


class Rewound(Public):
    """Takes back the story after entry `to`, and the entries in `also`."""

    lasting = True
    kind: Literal["rewound"] = "rewound"
    to: int
    also: tuple[int, ...] = ()
    reason: Literal["undo", "retell", "xcard"]


class Summarised(Private):
    """`text` stands for the public story up to and including entry `through`."""

    kind: Literal["summarised"] = "summarised"
    through: int


class Weighed(Private):
    kind: Literal["weighed"] = "weighed"
    scores: dict[Ref, int]


class Recalled(Private):
    kind: Literal["recalled"] = "recalled"
    owner: str
    memories: tuple[Ref, ...]


class Realised(Private):
    """An insight, which becomes a memory."""

    kind: Literal["realised"] = "realised"
    owner: str
    evidence: tuple[Ref, ...]


class Minded(Private):
    """What someone now thinks, in place of what they thought before."""

    kind: Literal["minded"] = "minded"
    owner: str
    aspect: Aspect
    about: str = ""


class Reflected(Private):
    kind: Literal["reflected"] = "reflected"
    owner: str


class Paused(Public):
    """`text` is the reason, where something went wrong. `idle` means that nobody was there."""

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


Opening = Opened | Authored | Recapped | QuestGiven | Introduced | LobbyOpened | LobbyClosed
Seating = Seated | Unseated | Recruited | Arrived | Portrayed
Turns = (
    Carried
    | Awaited
    | Reminded
    | Missed
    | Passed
    | Declared
    | Ruled
    | ConsentAsked
    | ConsentAnswered
)
Rounds = SceneEntered | Recovered | RoundOpened | Resolved | Revealed | Settled | RoundClosed
Telling = Narrated | EpilogueTold | Summarised | Spoke | Answered | Whispered | WhisperedBack
Watching = Suggested | Voted | TwistChosen | TwistRuled | Twisted
Remembering = Weighed | Recalled | Realised | Minded | Reflected
Hosting = HouseRuled | Directed | Steered | Corrected | Rewound | Paused | Resumed | Ended
Event = Annotated[
    Opening | Seating | Turns | Rounds | Telling | Watching | Remembering | Hosting,
    Field(discriminator="kind"),
]


@dataclass(frozen=True)
class Entry:
    """An event in its place in the log."""

    seq: int
    round: int
    event: Event
