"""The format of effects, in which spells, abilities, weapons and creatures' actions are written."""

from typing import Annotated, Literal, NamedTuple, get_args

import regex
from pydantic import AfterValidator, BeforeValidator, Field

from bot.game.campaign.fields import AnyCase, Id, Key, Level, Name, Part, Text
from bot.game.world.conditions import Condition

Score = Literal["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
SCORES: tuple[Score, ...] = get_args(Score)
DAMAGE_TYPES = (
    *("bludgeoning", "piercing", "slashing", "acid", "cold", "fire", "force", "lightning"),
    *("necrotic", "poison", "psychic", "radiant", "thunder"),
)
Reach = Literal["self", "engaged", "near", "far"]
Timing = Literal["action", "bonus", "reaction", "free", "rider", "passive"]
Recovery = Literal["turn", "short rest", "long rest", "session", "never"]

VARIABLES = ("mod", "level", "proficiency", "scale", "db", *(each[:3] for each in SCORES))
"""The words that an amount may hold besides dice and numbers."""

_TERM = rf"(?:\d{{0,2}}d[1-9]\d{{0,2}}|\d{{1,3}}|{'|'.join(VARIABLES)})(?:[*/][1-9]\d?)?"
_AMOUNT = regex.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM}){{0,7}}")
_HARM = regex.compile(rf"(?P<amount>.+?)(?: (?P<kind>{'|'.join(DAMAGE_TYPES)}))?")


class Harm(NamedTuple):
    amount: str
    kind: str


def harms(damage: str) -> list[Harm]:
    """Split `2d8 bludgeoning and 4d6 cold` into its parts."""
    found = filter(None, map(_HARM.fullmatch, damage.split(" and ")))
    return [Harm(each["amount"].replace(" ", ""), each["kind"] or "") for each in found]


def dice_of(damage: str) -> str:
    """Add up a damage's parts, without their types."""
    return "+".join(each.amount for each in harms(damage))


def _amount(text: str) -> str:
    if (amount := text.replace(" ", "")) and not _AMOUNT.fullmatch(amount):
        raise ValueError("write dice and numbers, such as 2d6+3")
    return amount


def _damage(text: str) -> str:
    return " and ".join(f"{_amount(each.amount)} {each.kind}".strip() for each in harms(text))


def _lower_text(given: object) -> object:
    is_plain = isinstance(given, str | int) and not isinstance(given, bool)
    return " ".join(str(given).lower().split()) if is_plain else given


def _in_full(given: object) -> object:
    """Read `dex` as `dexterity`."""
    short = _lower_text(given)
    return next((each for each in SCORES if short in (each, each[:3])), given)


def _listed(given: object) -> object:
    return [given] if isinstance(given, str) else given


_Text = Annotated[str, Field(max_length=80), BeforeValidator(_lower_text, str | int)]
Amount = Annotated[_Text, AfterValidator(_amount)]
Damage = Annotated[_Text, AfterValidator(_damage)]
_Short = Literal["str", "dex", "con", "int", "wis", "cha"]
_Ending = Literal["save", "harm", "attack"]
AnyScore = Annotated[Score, BeforeValidator(_in_full, Score | _Short)]
Words = Annotated[tuple[Key, ...], Field(max_length=40), BeforeValidator(_listed, str | list[str])]
Conditions = Annotated[
    tuple[Annotated[Condition, AnyCase], ...], BeforeValidator(_listed, Condition | list[Condition])
]


class Modifiers(Part):
    """What something changes for as long as it lasts. Rolls are named by their tags."""

    adds: dict[Key, Damage] = Field({}, max_length=20)
    advantage: Words = ()
    disadvantage: Words = ()
    resists: Words = ()
    immune: Words = ()
    once: bool = False
    """Whether the first roll that it changes uses it up."""


class Effect(Part):
    """What happens to each target."""

    save: AnyScore | None = None
    dc: int | None = Field(None, ge=1, le=30)
    half: bool = False
    """Whether a target that saves takes half the damage."""
    damage: Damage = ""
    heal: Amount = ""
    temporary: Amount = ""
    condition: Conditions = ()
    cures: Conditions = ()
    gives: Modifiers | None = None
    lasts: Annotated[int, Field(ge=1)] | Literal["turn", "next turn"] | None = None
    """Minutes, or until its user's next turn starts or ends."""
    ends_on: Annotated[tuple[_Ending, ...], BeforeValidator(_listed, _Ending | list[_Ending])] = ()
    """The target repeats the save after each turn, is hurt, or attacks or casts a spell."""
    each_turn: Damage = ""
    """The damage at the start of each of the target's turns, with the same save."""
    only: Words = ()
    never: Words = ()
    """With `only`, the types of creature that it does and does not work on."""
    below: int = Field(0, ge=0, le=999)
    """It works only on a target with at most this many hit points."""
    does_also: Literal["kill", "revive", "stabilise", "drain", "escape", "dispel"] | None = None


class Upcast(Part):
    """What each higher slot adds or, for a cantrip, each of the levels 5, 11 and 17."""

    damage: Amount = ""
    heal: Amount = ""
    temporary: Amount = ""
    pool: Amount = ""
    targets: int = Field(0, ge=0, le=9)
    shots: int = Field(0, ge=0, le=9)
    every: int = Field(1, ge=1, le=9)


class Power(Effect):
    """Anything that someone can use. What its figures do not say is left to the referee."""

    name: Id
    does: Text = ""
    time: Annotated[Timing, AnyCase] = "action"
    minutes: int = Field(0, ge=0, le=1_440)
    """How long it takes, if that is more than a turn."""
    trigger: Literal["hit", "harmed", "spell"] | None = None
    """What sets off a reaction."""
    range: Annotated[Reach | None, AnyCase] = None
    targets: int = Field(1, ge=1, le=20)
    area: bool = False
    shots: int = Field(1, ge=1, le=12)
    """Rays or darts, each of which is aimed and rolled on its own."""
    attack: Literal["melee", "ranged"] | None = None
    bonus: int | None = Field(None, ge=-10, le=99)
    """To hit or, under percentile rules, the chance to."""
    skill: Name = ""
    pool: Amount = ""
    """It works on the weakest targets first, until it has covered this many hit points."""
    then: Effect | None = None
    """What follows for a target that it has hit, with a save of its own."""
    again: Literal["action", "bonus"] | None = None
    """While it lasts, it can be used again at no cost in this time."""
    concentration: bool = False
    upcast: Upcast = Upcast()
    scale: dict[Level, Amount] = Field({})
    """What `scale` stands for from each level on."""
    uses: Amount = ""
    more_uses: dict[Level, int] = Field({})
    """In place of `uses`, how many from each level on."""
    cost: dict[Id, Amount] = Field({}, max_length=4)
    """The resources that it spends, besides its own uses."""
    returns: Annotated[Recovery, AnyCase] = "long rest"
    recharge: int = Field(0, ge=0, le=6)
    """A creature gets it back when a d6 shows this or more."""

    short_for = "name"


class Spell(Power):
    level: int = Field(ge=0, le=9)
    classes: Words = ()
    ritual: bool = False


class Resource(Part):
    """A counter, such as ki or bullets. It may be written as its maximum alone."""

    max: int = Field(ge=0, le=9_999)
    now: int | None = Field(None, ge=0, le=9_999)
    returns: Annotated[Recovery, AnyCase] = "long rest"

    short_for = "max"

    @property
    def left(self) -> int:
        return self.max if self.now is None else self.now
