"""The format of creatures and classes, for the `5e` tables and for a campaign's own."""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.campaign.fields import AnyCase, HitPoints, Id, Key, Level, Part
from bot.game.campaign.powers import Amount, AnyScore, Power, Words

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]


class Casting(Part):
    """A creature's spells, each with its uses in one fight. With 0 it has no limit."""

    dc: int = Field(ge=1, le=30)
    bonus: int = Field(0, ge=-5, le=20)
    level: Level = 1
    spells: dict[Id, Annotated[int, Field(ge=0, le=9)]] = Field({}, max_length=20)


class Creature(Part):
    """A kind of foe. The numbers that it leaves out come from its challenge rating."""

    name: Id
    challenge: float = Field(ge=0, le=30)
    type: Key = "humanoid"
    size: Annotated[Size, AnyCase] = "medium"
    armour: int | None = Field(None, ge=0, le=30)
    hit_points: HitPoints | None = None
    stats: tuple[Annotated[int, Field(ge=1, le=30)], ...] = Field((), max_length=6)
    """From strength to charisma."""
    saves: dict[AnyScore, int] = Field({})
    skills: dict[Key, int] = Field({}, max_length=20)
    resists: Words = ()
    immune: Words = ()
    vulnerable: Words = ()
    traits: tuple[Id, ...] = Field((), max_length=20)
    regenerates: int = Field(0, ge=0, le=99)
    sneak_attack: Amount = ""
    """Extra damage once a turn, with advantage or beside an ally."""
    multiattack: tuple[Id, ...] = Field((), max_length=8)
    actions: tuple[Power, ...] = Field((), max_length=12)
    casts: Casting | None = None


class Spellcasting(Part):
    score: AnyScore
    slots: Literal["full", "half", "pact"] = "full"
    cantrips: dict[Level, int] = Field({})
    known: dict[Level, int] = Field({})
    """How many spells from each level on. With none, the class prepares them."""
    book: bool = False
    """Whether it starts with six spells, and learns two at each level."""
    rituals: bool = False
    favourites: tuple[Id, ...] = ()
    """What a character who has not chosen gets, the best first."""


class Subclass(Part):
    name: Id
    features: dict[Level, tuple[Id, ...]] = Field({})
    spells: dict[Level, tuple[Id, ...]] = Field({})
    """Those that are always prepared."""
    may_learn: tuple[Id, ...] = ()
    trained_in: Words = ()


class Pick(Part):
    """Features to choose from. A character who has not chosen gets the first."""

    count: dict[Level, int]
    options: tuple[Id, ...]


class CharacterClass(Part):
    name: Id
    hit_die: Literal[6, 8, 10, 12]
    saves: tuple[AnyScore, ...] = Field((), max_length=6)
    scores: tuple[AnyScore, ...] = Field((), max_length=6)
    """What it needs most, first."""
    skills: Words = ()
    """What a character who has not chosen is trained in."""
    trained_in: Words = ()
    """Kinds of armour and weapon, and single weapons."""
    gear: tuple[Id, ...] = Field((), max_length=20)
    expertise: dict[Level, int] = Field({})
    picks: dict[Id, Pick] = Field({})
    improvements: tuple[Level, ...] = (4, 8, 12, 16, 19)
    casts: Spellcasting | None = None
    features: dict[Level, tuple[Id, ...]] = Field({})
    subclass: Subclass | None = None
