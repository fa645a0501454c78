"""The base classes and shared types of events."""

from typing import ClassVar, Literal

from bot.game.audience import Audience, Only
from bot.game.frozen_model import Value

VERSION = 1
"""Stored with each event. If a shape changes, raise it and convert older events on reading."""

Person = int
"""Someone's number within one session. Only the store knows who that is."""


Pacing = Literal["free", "live", "post"]
Ref = str
"""The id of a memory: its session's number in the chronicle, and the entry it comes from."""
Aspect = Literal["self", "plan", "status", "opinion"]


class BaseEvent(Value):
    """An event that only code reads, unless a subclass gives it an audience."""

    lasting: ClassVar[bool] = False
    """Whether it survives a rewind, as events about the people at the table do."""
    text: str = ""

    @property
    def audience(self) -> Audience | Only:
        return Audience.NOBODY


class Public(BaseEvent):
    @property
    def audience(self) -> Audience:
        return Audience.PUBLIC


class MayAnswerTalk(BaseEvent):
    """An event that comes of a round's actions, or else of something said outside them."""

    aside: int = 0
    """The entry of the talk that it comes of, if it does."""


class MayBeSecret(BaseEvent):
    """A part of a seat's turn, which the table sees unless the action is a secret one."""

    seat: str
    is_secret: bool = False

    @property
    def audience(self) -> Audience | Only:
        return Only(seats=(self.seat,)) if self.is_secret else Audience.PUBLIC


class ForGM(BaseEvent):
    @property
    def audience(self) -> Audience:
        return Audience.GM


class ForReferee(BaseEvent):
    @property
    def audience(self) -> Audience:
        return Audience.REFEREE
