"""The operations that a ruling may ask of the world, with things named as a model names them.

`engine/operations/` checks each against the books, and turns it into changes.
"""

from typing import Annotated, Literal, get_args

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic.json_schema import SkipJsonSchema

from bot.game.campaign.fields import Attitude
from bot.game.campaign.figures import Coin
from bot.game.world.loose_fields import (
    Flag,
    Loose,
    Name,
    Names,
    Number,
    Prose,
    Title,
    as_list,
    one_of,
)
from bot.game.world.things import QuestStatus

MAX_OPERATIONS = 24


class Tell(Loose):
    op: Literal["tell"] = "tell"
    text: Prose = ""
    to: Names = ()
    clue: Name = ""
    """The id of the scenario's clue that it gives."""


class Show(Loose):
    op: Literal["show"] = "show"
    passage: Name = ""
    to: Names = ()


class NoteFact(Loose):
    op: Literal["fact"] = "fact"
    text: Prose = ""
    about: Names = ()
    hidden: Flag = False
    to: Names = ()
    replaces: Name = ""


class Reveal(Loose):
    op: Literal["reveal"] = "reveal"
    fact: Name = ""
    to: Names = ()


class Move(Loose):
    op: Literal["move"] = "move"
    who: Names = ()
    to: Name = ""
    description: Prose = ""
    minutes: Number = 0


class SetPlace(Loose):
    op: Literal["place"] = "place"
    name: Name = ""
    description: Prose = ""
    near: Name = ""
    minutes: Number = 0
    rename: Name = ""


class SetPerson(Loose):
    op: Literal["npc"] = "npc"
    name: Name = ""
    description: Prose = ""
    manner: Prose = ""
    wants: Prose = ""
    attitude: Annotated[Literal["same", Attitude], one_of("same", *get_args(Attitude))] = "same"
    at: Name = ""
    follows: Name = ""
    """The character whom they go along with, or `nobody` to stop."""


class Dies(Loose):
    op: Literal["dies"] = "dies"
    name: Name = ""


Leaving = Literal["left", "fled", "surrendered", "appeased", "defeated", "eluded"]


class Leaves(Loose):
    op: Literal["leaves"] = "leaves"
    name: Name = ""
    how: Annotated[Leaving, one_of(*get_args(Leaving))] = "left"


class MoveItem(Loose):
    op: Literal["item"] = "item"
    name: Name = ""
    count: Number = 1
    giver: Name = Field("", alias="from")
    to: Name = ""
    effect: Title = ""


class Pay(Loose):
    op: Literal["pay"] = "pay"
    amount: Number = 0
    coin: Annotated[Coin, one_of(*get_args(Coin))] = "gp"
    giver: Name = Field("", alias="from")
    to: Name = ""


class Harm(Loose):
    op: Literal["harm"] = "harm"
    who: Names = ()
    dice: Name = ""


class Heal(Loose):
    op: Literal["heal"] = "heal"
    who: Names = ()
    dice: Name = ""


class SetCondition(Loose):
    op: Literal["condition"] = "condition"
    who: Names = ()
    name: Name = ""
    rounds: Number = 0
    removed: Flag = False


class Sanity(Loose):
    op: Literal["sanity"] = "sanity"
    who: Names = ()
    dice: Name = ""
    """`0/1d4` calls for a sanity roll, `-1` takes some with none, and `+1d6` wins some back."""


class Train(Loose):
    op: Literal["sheet"] = "sheet"
    who: Names = ()
    change: Name = ""
    """A skill or a stat, or else a whole level."""


class Wait(Loose):
    op: Literal["wait"] = "wait"
    minutes: Number = 0
    until: Name = ""


class Rest(Loose):
    op: Literal["rest"] = "rest"
    who: Names = ()
    length: Annotated[Literal["short", "long"], one_of("short", "long")] = "short"
    until: Name = ""
    hit_dice: Number = 0
    """The most that the actor spends, if they say."""


class FoeGroup(Loose):
    name: Name = ""
    count: Number = 1
    kind: Name = ""
    far: Flag = False


def _groups(given: object) -> list[object]:
    return [{"name": each} if isinstance(each, str) else each for each in as_list(given)]


class Fight(Loose):
    op: Literal["fight"] = "fight"
    foes: Annotated[tuple[FoeGroup, ...], BeforeValidator(_groups)] = ()
    allies: Names = ()


class SetQuest(Loose):
    op: Literal["quest"] = "quest"
    title: Title = ""
    status: Annotated[QuestStatus, one_of(*get_args(QuestStatus))] = "open"
    lead: Prose = ""


class SetClock(Loose):
    op: Literal["clock"] = "clock"
    title: Title = ""
    size: Number = 0
    ticks: Number = 0
    due: Name = ""
    then: Prose = ""
    hidden: Flag = False
    called_off: Flag = False


class Ask(Loose):
    op: Literal["ask"] = "ask"
    text: Prose = ""


class Fate(Loose):
    name: Name = ""
    text: Prose = ""


def _fates(given: object) -> object:
    return [{"name": k, "text": v} for k, v in given.items()] if isinstance(given, dict) else given


class End(Loose):
    op: Literal["end"] = "end"
    outcome: Annotated[Literal["win", "loss"], one_of("win", "loss")] = "win"
    ending: Name = ""
    """The id of the written ending that it is."""
    text: Prose = ""
    fates: Annotated[tuple[Fate, ...], BeforeValidator(_fates)] = ()


class Unreadable(Loose):
    """Stands for whatever is no operation, and refuses its branch."""

    op: Literal["unreadable"] = "unreadable"


Operation = (
    Tell
    | Show
    | NoteFact
    | Reveal
    | Move
    | SetPlace
    | SetPerson
    | Dies
    | Leaves
    | MoveItem
    | Pay
    | Harm
    | Heal
    | SetCondition
    | Sanity
    | Train
    | Wait
    | Rest
    | Fight
    | SetQuest
    | SetClock
    | Ask
    | End
    | SkipJsonSchema[Unreadable]
)


def _readable(given: object, read: ValidatorFunctionWrapHandler) -> object:
    """Read a list of operations. One that is too long, or holds anything else, is `Unreadable`."""
    listed = as_list(given)
    try:
        return read(listed) if len(listed) <= MAX_OPERATIONS else (Unreadable(),)
    except ValidationError:
        return (Unreadable(),)


Operations = Annotated[
    tuple[Annotated[Operation, Field(discriminator="op")], ...], WrapValidator(_readable)
]
