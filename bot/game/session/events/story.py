"""Events of a session's opening, its rounds and their narration."""

from typing import Literal

from pydantic import Field

from bot.game.audience import Only
from bot.game.campaign.format import Campaign
from bot.game.engine.results import Conclusion, Reason, Result, Stakes, Stance
from bot.game.rules.rolls import Roll
from bot.game.session.chronicles import Chronicle
from bot.game.session.events.base import (
    BaseEvent,
    ForReferee,
    MayAnswerTalk,
    Pacing,
    Person,
    Public,
    Ref,
)
from bot.game.session.house_rules import HouseRules
from bot.game.world.changes import Change
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet


class Opened(BaseEvent):
    kind: Literal["opened"] = "opened"
    campaign: Campaign
    seed: int
    pacing: Pacing = "live"
    lobby: bool = False
    house: HouseRules = HouseRules()
    chronicle: Chronicle | None = None


class Authored(ForReferee):
    """The author agent has filled in more of the campaign. Its lore is not stored again."""

    kind: Literal["authored"] = "authored"
    campaign: Campaign
    is_region: bool = False
    """Whether it was written behind the play, and adds only scenes, facts, quests and clocks."""


class Recapped(Public):
    """The GM retells the chronicle so far. `threads` are the memories of what is left open."""

    lasting = True
    kind: Literal["recapped"] = "recapped"
    speaker: str
    title: str
    threads: tuple[Ref, ...] = ()
    story: str = ""
    """The title of the story that goes on, where no new quest follows."""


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
    foes: tuple[Foe, ...] = ()
    seats: tuple[str, ...] = ()
    """Who arrives, if not the whole party."""
    witnesses: tuple[str, ...] = ()


class Recovered(Public):
    kind: Literal["recovered"] = "recovered"
    seat: str
    hit_points: int


class RoundOpened(Public):
    kind: Literal["round_opened"] = "round_opened"
    number: int
    of: int


class LobbyOpened(Public):
    lasting = True
    kind: Literal["lobby_opened"] = "lobby_opened"
    deadline: float | None


class LobbyClosed(BaseEvent):
    lasting = True
    kind: Literal["lobby_closed"] = "lobby_closed"


class Resolved(Public, MayAnswerTalk):
    """One step's result. `text` is the title of the challenge, if it was one."""

    kind: Literal["resolved"] = "resolved"
    seat: str
    """Blank for the world's own move."""
    result: Result
    tries: str = ""
    reason: Reason | None = None
    roll: Roll | None = None
    stakes: Stakes | None = None
    changes: tuple[Change, ...] = ()
    won: str = ""
    about: str = ""
    """Who was helped or struck, or whatever the `reason` is about."""
    using: str = ""
    """The spell or ability that is used."""
    cannot: str = ""
    """Why the rules do not allow it, if the `reason` is that. It is worded by `cannot-WHY`."""
    is_blind: bool = False
    """Dice were rolled, and the table is not told how they fell."""
    talks_to: str = ""
    stance: Stance | None = None
    is_quiet: bool = False
    """Whether it has nothing to show but what the narrator will tell."""
    witnesses: tuple[str, ...] = ()
    """Everyone who was there. The logs of the first release do not say."""


class Noted(ForReferee, MayAnswerTalk):
    """Changes to the books that nobody at the table sees happen."""

    kind: Literal["noted"] = "noted"
    changes: tuple[Change, ...]
    by_host: bool = False
    """Whether they are part of a correction."""
    to: tuple[str, ...] = ()
    """The characters whose private doings they are part of."""


class Shown(Public, MayAnswerTalk):
    """An author's text is read out, or a document is handed over, word for word."""

    kind: Literal["shown"] = "shown"
    speaker: str
    passage: str
    title: str = ""
    witnesses: tuple[str, ...] = ()


class AutomaticRoll(Public, MayAnswerTalk):
    """Something that nobody chose: such as a foe's turn, a sanity check or a death save."""

    kind: Literal["tested"] = "tested"
    who: str
    test: str
    """Such as `attack`, `save` or `sanity`. It is worded by the message `tested-TEST`."""
    using: str = ""
    """The weapon, spell or ability."""
    is_a_foes: bool = False
    """Whether whoever rolls is against the party. A foe's `attack` always is."""
    about: str = ""
    roll: Roll | None = None
    changes: tuple[Change, ...] = ()
    witnesses: tuple[str, ...] = ()


class Ordered(Public):
    """Initiative has been rolled."""

    kind: Literal["ordered"] = "ordered"
    order: tuple[str, ...]
    rolls: dict[str, int] = Field(default_factory=dict)
    """Under rules that show them, and keep them for the whole fight."""


class Revealed(Public, MayAnswerTalk):
    kind: Literal["revealed"] = "revealed"
    secret: str
    keeper: str = ""
    is_clue: bool = False
    witnesses: tuple[str, ...] = ()


class Settled(ForReferee):
    """The round's dice are all rolled. Its fields say where the story goes after the narration."""

    kind: Literal["settled"] = "settled"
    goto: str = ""
    conclusion: Conclusion | None = None


class Narrated(Public):
    kind: Literal["narrated"] = "narrated"
    speaker: str
    opens_paragraph: bool = True


class RoundClosed(BaseEvent):
    kind: Literal["round_closed"] = "round_closed"


class EpilogueTold(BaseEvent):
    kind: Literal["epilogue_told"] = "epilogue_told"


class Talked(Public):
    """Talk in character or a question for the GM, which spends no round."""

    kind: Literal["spoke"] = "spoke"
    seat: str
    person: Person
    is_question: bool
    at: float


class Answered(Public):
    """An answer to the talk or the action at entry `to`. With no `text`, none was needed."""

    kind: Literal["answered"] = "answered"
    speaker: str
    to: int


class Whispered(BaseEvent):
    lasting = True
    kind: Literal["whispered"] = "whispered"
    seat: str
    person: Person
    at: float

    @property
    def audience(self) -> Only:
        return Only(person=self.person)


class WhisperedBack(BaseEvent):
    lasting = True
    kind: Literal["whispered_back"] = "whispered_back"
    to: int
    person: Person = 0
    """Who whispered. It is 0 in logs that did not record it."""

    @property
    def audience(self) -> Only:
        return Only(person=self.person)


class Summarised(BaseEvent):
    """`text` summarises the public story up to and including entry `through`."""

    kind: Literal["summarised"] = "summarised"
    through: int


Opening = Opened | Authored | Recapped | QuestGiven | Introduced | LobbyOpened | LobbyClosed
Rounds = (
    SceneEntered
    | Recovered
    | RoundOpened
    | Resolved
    | Noted
    | Shown
    | AutomaticRoll
    | Ordered
    | Revealed
    | Settled
    | RoundClosed
)
Storytelling = Narrated | EpilogueTold | Summarised | Talked | Answered | Whispered | WhisperedBack
