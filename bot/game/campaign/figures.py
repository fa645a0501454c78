"""The people of a campaign file: player characters, foes and everyone else."""

from typing import Annotated, Literal, Self, cast

from pydantic import BeforeValidator, Field

from bot.game.campaign.fields import (
    MAX_ARMOUR,
    MAX_ATTACK,
    MAX_HIT_POINTS,
    AnyCase,
    Attitude,
    FileName,
    FoeGrade,
    Formula,
    HitPoints,
    Id,
    Image,
    Key,
    Level,
    Money,
    Name,
    Part,
    Source,
    Text,
    Title,
)
from bot.game.campaign.powers import Power, Resource
from bot.game.world.conditions import Condition

MAX_ITEMS = 200

Coin = Literal["gp", "sp", "cp", "ep", "pp"]


def _ranked(skills: object) -> object:
    """Read a list of skills as proficiency in each."""
    is_a_list = isinstance(skills, list) and all(isinstance(each, str) for each in skills)
    return dict.fromkeys(cast(list[str], skills), 1) if is_a_list else skills


class Seed(Part):
    """A memory that a character starts with. It may be written as its text alone."""

    text: Text = Field(min_length=1)
    importance: int = Field(5, ge=1, le=10)
    secret: bool = False

    short_for = "text"


class Figure(Part):
    """Anyone in the story."""

    name: Name = ""
    pronouns: Name = ""
    description: Text = ""
    secret: Text = ""
    age: int | None = Field(None, ge=0, le=1_000_000)
    job: Title = ""
    hobby: Title = ""
    temperament: Title = ""
    traits: tuple[Id, ...] = Field((), max_length=20)
    status: Title = ""
    memories: tuple[Seed, ...] = Field((), max_length=100)

    def in_public(self) -> Self:
        return self.model_copy(update={"secret": "", "memories": ()})


class Npc(Figure):
    manner: Text = ""
    wants: Text = ""
    attitude: Annotated[Attitude, AnyCase] = "neutral"
    goods: tuple[Id, ...] = Field((), max_length=40)
    money: Money | None = None
    """With none given, what they pay out is held to the daily limit on windfalls."""
    grade: Annotated[FoeGrade, AnyCase] = "ordinary"
    """How dangerous they are, if it comes to a fight."""
    creature: Name = ""
    """Under `5e`, the creature or the challenge rating whose numbers they have."""
    source: Source = ()

    def in_public(self) -> Self:
        hidden = {"wants": "", "goods": (), "money": None, "grade": "ordinary", "creature": ""}
        return super().in_public().model_copy(update=hidden | {"source": ()})


class Character(Figure):
    role: Annotated[Literal["protagonist", "sidekick"] | None, AnyCase] = None
    voice: Text = ""
    greeting: Text = ""
    stats: dict[Key, int] = Field({})
    skills: Annotated[dict[Key, int], BeforeValidator(_ranked)] = Field({}, max_length=200)
    totals: dict[Key, int] = Field({}, max_length=60)
    """What a check or `initiative` adds up to, where the sheet says so outright."""
    level: Level = 1
    character_class: Title = Field("", alias="class")
    """Such as `wizard`, or `fighter 3 / wizard 2`."""
    subclass: Name = ""
    species: Name = ""
    spells: tuple[Id, ...] = Field((), max_length=320)
    abilities: tuple[Power, ...] = Field((), max_length=80)
    attacks: tuple[Power, ...] = Field((), max_length=20)
    """Weapons whose figures are their own, and not the rule system's."""
    resources: dict[Id, Resource] = Field({}, max_length=40)
    hit_points: HitPoints | None = None
    wounds: int = Field(0, ge=0, le=MAX_HIT_POINTS)
    """The hit points that they have already lost."""
    sanity: int | None = Field(None, ge=0, le=99)
    luck: int | None = Field(None, ge=0, le=99)
    armour: int | None = Field(None, ge=0, le=MAX_ARMOUR)
    damage: Formula = ""
    items: tuple[Id, ...] = Field((), max_length=MAX_ITEMS)
    money: Money | None = None
    coins: dict[Annotated[Coin, AnyCase], Money] = Field({})
    """Added to `money`, which under `5e` is in gold pieces."""
    goal: Text = ""
    """What they are after. The others know it, unlike their secret."""
    good_at: tuple[Name, ...] = Field((), max_length=20)
    """Under Cthulhu, the skills that have no number yet, on which their points are spent first."""
    handout: Name = ""
    """The id of the handout that is theirs, unless a player takes it first."""
    sheet: dict[Id, Title] = Field({}, max_length=200)
    """Values from another tool's character sheet, such as `SAN: 55/99`."""
    palette: tuple[Title, ...] = Field((), max_length=500)
    """Dice commands that its player keeps at hand."""
    imported: bool = False
    """Whether it is a player's own sheet, to which the author adds nothing."""
    unread: tuple[Title, ...] = Field((), max_length=100)
    """What an import found and could not read."""
    image: FileName = ""
    portrait: Image = Field("", repr=False)


class Enemy(Part):
    name: Id
    grade: Annotated[FoeGrade, AnyCase] = "ordinary"
    count: int = Field(1, ge=1, le=8)
    description: Text = ""
    loot: Name = ""
    inflicts: Annotated[Condition | None, AnyCase] = None
    hit_points: HitPoints | None = None
    armour: int | None = Field(None, ge=0, le=MAX_ARMOUR)
    damage: Formula = ""
    creature: Name = ""
    """Under `5e`, the creature or the challenge rating whose numbers it has."""
    far: bool = False
    """Under `5e`, whether it starts more than one move away."""
    attack: int | None = Field(None, ge=-5, le=MAX_ATTACK)
    """What it adds to an attack's roll or, under percentile rules, its chance to hit."""
    source: Source = ()
