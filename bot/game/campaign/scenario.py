"""The parts of a campaign file that a written scenario needs: passages, clues and handouts."""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.campaign.fields import AnyCase, HitPoints, Id, Key, Part, Source, Text, Title
from bot.game.campaign.powers import Power

MAX_PASSAGES, MAX_CLUES, MAX_KIT = 10_000, 40, 20

PassageKind = Literal["notes", "standing", "read_aloud", "document"]


class Passage(Part):
    """A piece of the author's own text.

    The referee reads `notes` when they bear on the moment, and a `standing` one always. The other
    two kinds are quoted from their `source`, and can be shown to the players word for word.
    """

    id: Key
    kind: Annotated[PassageKind, AnyCase] = "notes"
    title: Title = ""
    text: Text = Field(min_length=1)
    source: Source = ()

    @property
    def is_for_players(self) -> bool:
        return self.kind in ("read_aloud", "document")


class Clue(Part):
    """Something that can be learned at a place."""

    id: Key
    text: Text = Field(min_length=1)
    found_by: Text = ""
    source: Source = ()


class Kit(Part):
    """What a scenario gives a character, besides what they bring."""

    hit_points: HitPoints | None = None
    """For a character whose player has not stated their own."""
    items: tuple[Id, ...] = Field((), max_length=MAX_KIT)
    abilities: tuple[Power, ...] = Field((), max_length=MAX_KIT)
    choices: Text = ""
    """What each player is to pick besides, such as a special item."""


class Handout(Part):
    """A part in the story for one player character."""

    id: Id
    text: Text = ""
    """What everyone is told of it."""
    secret: Text = ""
    items: tuple[Id, ...] = Field((), max_length=MAX_KIT)
    """What its character carries without the others knowing."""
    kit: Kit = Kit()
    source: Source = ()

    def in_public(self) -> "Handout":
        return Handout(id=self.id, text=self.text)
