"""Events about characters' memories and thoughts. No rule reads these."""

from typing import Literal

from bot.game.audience import Audience, Only
from bot.game.session.events.base import Aspect, BaseEvent, Ref


class MemoriesScored(BaseEvent):
    """A model has rated how important some memories are."""

    kind: Literal["weighed"] = "weighed"
    scores: dict[Ref, int]


class Recalled(BaseEvent):
    """Someone's memories were put in a prompt."""

    kind: Literal["recalled"] = "recalled"
    owner: str
    memories: tuple[Ref, ...]


class _Thought(BaseEvent):
    owner: str
    """The character who thinks it, or blank for the GM."""

    @property
    def audience(self) -> Audience | Only:
        return Only(seats=(self.owner,)) if self.owner else Audience.GM


class InsightFormed(_Thought):
    """An insight, which becomes a memory."""

    kind: Literal["realised"] = "realised"
    evidence: tuple[Ref, ...]


class BeliefUpdated(_Thought):
    """Someone's new belief, which replaces their earlier one on the same subject."""

    kind: Literal["minded"] = "minded"
    aspect: Aspect
    about: str = ""


class Reflected(BaseEvent):
    kind: Literal["reflected"] = "reflected"
    owner: str


Remembering = MemoriesScored | Recalled | InsightFormed | BeliefUpdated | Reflected
