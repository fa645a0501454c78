"""Everything that can happen in a session.

Each event has an audience, which is nobody unless its class says otherwise. No rule reads its
prose, and people appear as numbers, so both can be erased without changing the game. What a person
types is in `text`. `copies.py` lists the fields in which the referee may have repeated it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import regex
from pydantic import Field

from bot.game.audience import Audience, Only
from bot.game.session.events.base import VERSION, Aspect, MayAnswerTalk, Pacing, Person, Ref
from bot.game.session.events.discussions import (
    Backed,
    Briefed,
    Called,
    Decided,
    DiscussionClosed,
    DiscussionOpened,
    Judged,
    Mood,
    Polled,
    Speaking,
    SpeechGiven,
    VotesClosed,
)
from bot.game.session.events.halts import FirstPartTold, Halted, Halts, HeldBack
from bot.game.session.events.hosting import (
    Amended,
    Corrected,
    Directed,
    Ended,
    Hosting,
    HouseRuled,
    Paused,
    Proposed,
    Resumed,
    Rewound,
    RoundsSet,
    XCardPlayed,
)
from bot.game.session.events.memory import (
    BeliefUpdated,
    InsightFormed,
    MemoriesScored,
    Recalled,
    Reflected,
    Remembering,
)
from bot.game.session.events.people import (
    ApprovalAsked,
    Arrived,
    Awaited,
    Carried,
    ConsentAnswered,
    ConsentAsked,
    Declared,
    Declined,
    DiceRolled,
    Listened,
    Missed,
    Nominated,
    Obsolete,
    Passed,
    Portrayed,
    Queried,
    Recruited,
    Reminded,
    Ruled,
    Seated,
    Seating,
    SeatKept,
    Spectating,
    Suggested,
    Turns,
    TwistChosen,
    Twisted,
    TwistRuled,
    Unseated,
    Voted,
)
from bot.game.session.events.pictures import Painting, Pictured, PictureTried, Setback
from bot.game.session.events.private import (
    Concealable,
    Concealed,
    Confided,
    ForOneSeat,
    HandoutTaken,
    HostWrote,
    Private,
    SecretRead,
    SecretsKnown,
    SecretsOpened,
    SwapAllowed,
)
from bot.game.session.events.story import (
    Answered,
    Authored,
    AutomaticRoll,
    EpilogueTold,
    Introduced,
    LobbyClosed,
    LobbyOpened,
    Narrated,
    Noted,
    Opened,
    Opening,
    Ordered,
    QuestGiven,
    Recapped,
    Recovered,
    Resolved,
    Revealed,
    RoundClosed,
    RoundOpened,
    Rounds,
    SceneEntered,
    Settled,
    Shown,
    Storytelling,
    Summarised,
    Talked,
    Whispered,
    WhisperedBack,
)
from bot.text.sentences import sentences
from bot.text.similarity import phrasing

__all__ = [
    "VERSION",
    "Amended",
    "Answered",
    "ApprovalAsked",
    "Arrived",
    "Aspect",
    "Authored",
    "AutomaticRoll",
    "Awaited",
    "Backed",
    "BeliefUpdated",
    "Briefed",
    "Called",
    "Carried",
    "Concealable",
    "Concealed",
    "Confided",
    "ConsentAnswered",
    "ConsentAsked",
    "Corrected",
    "Decided",
    "Declared",
    "Declined",
    "DiceRolled",
    "Directed",
    "DiscussionClosed",
    "DiscussionOpened",
    "Ended",
    "Entry",
    "EpilogueTold",
    "Event",
    "FirstPartTold",
    "ForOneSeat",
    "Halted",
    "HandoutTaken",
    "Happening",
    "HeldBack",
    "HostWrote",
    "Hosting",
    "HouseRuled",
    "InsightFormed",
    "Introduced",
    "Judged",
    "Listened",
    "LobbyClosed",
    "LobbyOpened",
    "MayAnswerTalk",
    "MemoriesScored",
    "Missed",
    "Mood",
    "Narrated",
    "Nominated",
    "Noted",
    "Opened",
    "Opening",
    "Ordered",
    "Pacing",
    "Passed",
    "Paused",
    "Person",
    "PictureTried",
    "Pictured",
    "Polled",
    "Portrayed",
    "Private",
    "Proposed",
    "Queried",
    "QuestGiven",
    "Recalled",
    "Recapped",
    "Recovered",
    "Recruited",
    "Ref",
    "Reflected",
    "Remembering",
    "Reminded",
    "Resolved",
    "Resumed",
    "Returning",
    "Revealed",
    "Rewound",
    "RoundClosed",
    "RoundOpened",
    "Rounds",
    "RoundsSet",
    "Ruled",
    "SceneEntered",
    "SeatKept",
    "Seated",
    "Seating",
    "SecretRead",
    "SecretsKnown",
    "SecretsOpened",
    "Setback",
    "Settled",
    "Shown",
    "Speaking",
    "Spectating",
    "SpeechGiven",
    "Storytelling",
    "Suggested",
    "Summarised",
    "SwapAllowed",
    "Talked",
    "Turns",
    "TwistChosen",
    "TwistRuled",
    "Twisted",
    "Unseated",
    "Voted",
    "VotesClosed",
    "Whispered",
    "WhisperedBack",
    "XCardPlayed",
]

Event = Annotated[
    Opening
    | Seating
    | Turns
    | Rounds
    | Halts
    | Storytelling
    | Spectating
    | Speaking
    | Remembering
    | Hosting
    | Private
    | Painting
    | Obsolete,
    Field(discriminator="kind"),
]

Returning = Seated | SecretsKnown
"""What a session that goes on from another starts with, for the people of that one."""

Happening = Resolved | AutomaticRoll | Revealed | Twisted | SceneEntered | Shown
"""What the narrator has to tell."""


@dataclass(frozen=True)
class Entry:
    """An event in its place in the log."""

    seq: int
    round: int
    event: Event

    @cached_property
    def audience(self) -> Audience | Only:
        return self.event.audience

    @cached_property
    def phrasings(self) -> tuple[str, ...]:
        """Each of its sentences, normalised. An action's deed and speech count as two."""
        text = self.event.text
        parted = regex.sub(r"[*“”「」]", "\n", text) if isinstance(self.event, Declared) else text
        return tuple(phrasing(sentence.text) for sentence in sentences(parted))
