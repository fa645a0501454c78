"""The parts of a campaign file that hold its plot: clocks, facts, quests and endings."""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.campaign.fields import (
    MAX_MINUTES,
    AnyCase,
    Id,
    Key,
    KeyOrBlank,
    Part,
    Source,
    Text,
    Title,
)

MAX_CLOCK_SIZE = 20
HOUR_OF_THE_STORY = r"^((day [1-9]\d{0,2} )?([01]?\d|2[0-3]):[0-5]\d)?$"


class Clock(Part):
    size: int = Field(ge=1, le=MAX_CLOCK_SIZE)
    title: Title = ""
    ending: KeyOrBlank = ""
    hours: int | None = Field(None, ge=1, le=MAX_MINUTES // 60)
    """It fills by itself over this many hours of the story, wherever the party is."""
    at: Annotated[str, Field(pattern=HOUR_OF_THE_STORY), AnyCase] = ""
    """Or it goes off at this hour, such as `00:00` or `day 2 06:00`, and no wait runs past it."""
    then: Text = ""
    """What the referee makes happen when it is full."""
    hidden: bool = False
    source: Source = ()


class Fact(Part):
    """Something that is true. A hidden one is for the referee alone, until it is found out."""

    id: Key
    text: Text = Field(min_length=1)
    about: tuple[Id, ...] = Field((), max_length=20)
    """The scenes and people that call it to the referee's mind."""
    hidden: bool = False
    clues: tuple[Text, ...] = Field((), max_length=10)
    """The ways in which it can be found out."""
    source: Source = ()


class Quest(Part):
    title: Title = Field(min_length=1)
    leads: tuple[Text, ...] = Field((), max_length=10)


class Ending(Part):
    outcome: Annotated[Literal["win", "loss"], AnyCase]
    title: Title = ""
    text: Text = ""
    when: Text = ""
    """What brings it about, if that is for the referee to judge."""
    source: Source = ()
