"""The changes that an action can make to the world. `updates.py` applies them.

Each holds the resulting value, so folding a log never runs a rule again. `Reached`, `Altered` and
`Befriended` are found only in the logs of the first release.
"""

from typing import Annotated, Literal

from pydantic import Field

from bot.game.campaign.figures import Npc
from bot.game.frozen_model import Value
from bot.game.world.conditions import Condition
from bot.game.world.foes import Foe
from bot.game.world.lasting import Lasting
from bot.game.world.sheets import Sheet
from bot.game.world.things import Countdown, Fact, Owner, QuestStatus


class Gained(Value):
    kind: Literal["gained"] = "gained"
    seat: str
    item: str
    source: str = ""
    """The challenge that gave it, which never gives a second."""


class Health(Value):
    kind: Literal["health"] = "health"
    seat: str
    by: int
    now: int
    max_hit_points: int = Field(alias="most")


class Ticked(Value):
    kind: Literal["ticked"] = "ticked"
    clock: str
    title: str
    now: int
    size: int


class Learned(Value):
    kind: Literal["learned"] = "learned"
    clue: str


class Met(Value):
    kind: Literal["met"] = "met"
    name: str


class Reached(Value):
    kind: Literal["reached"] = "reached"
    place: str
    seat: str = ""
    """Who has gone there, if not the whole party."""


class Altered(Value):
    kind: Literal["altered"] = "altered"
    fact: str


class Befriended(Value):
    kind: Literal["befriended"] = "befriended"
    name: str


class Lost(Value):
    kind: Literal["lost"] = "lost"
    seat: str
    item: str
    is_given: bool = False
    has_more: bool = False


class Shaken(Value):
    kind: Literal["shaken"] = "shaken"
    seat: str
    by: int
    now: int
    is_veiled: bool = False
    """Whether what is left is kept from the table."""


class Saved(Value):
    kind: Literal["saved"] = "saved"
    seat: str
    made: int
    failed: int


class Afflicted(Value):
    kind: Literal["afflicted"] = "afflicted"
    who: str
    condition: Condition
    until: int
    """Its last round, or 0 when it is cured."""


class Appeared(Value):
    kind: Literal["appeared"] = "appeared"
    foe: Foe


class Struck(Value):
    kind: Literal["struck"] = "struck"
    name: str
    by: int
    now: int
    max_hit_points: int = Field(alias="most")


Parting = Literal["defeated", "fled", "surrendered", "eluded", "appeased"]


class Left(Value):
    kind: Literal["left"] = "left"
    name: str
    how: Parting


class Died(Value):
    kind: Literal["died"] = "died"
    name: str
    is_seen: bool = True


class Raised(Value):
    """Someone who was dead lives again."""

    kind: Literal["raised"] = "raised"
    name: str


class Told(Value):
    """Something that is seen, found or said. It changes nothing, and is for the narrator."""

    kind: Literal["told"] = "told"
    text: str


class Transferred(Value):
    """Goods change hands or, with no `item`, money does."""

    kind: Literal["transferred"] = "transferred"
    item: str = ""
    count: int
    giver: Owner
    taker: Owner
    made: int = 0
    """How many of them the giver did not have, and so are new to the world."""
    source: str = ""
    """The challenge whose prize it is."""
    currency: str = ""
    is_taken: bool = False
    """Whether it was the taker's doing, and not the giver's."""
    coppers: int = 0
    """Hundredths of a unit of money besides. Only a player character's purse keeps them."""


class ItemDescribed(Value):
    kind: Literal["item_described"] = "item_described"
    item: str
    effect: str


class Beheld(Value):
    """A latecomer has seen what there is to shake them in a scene."""

    kind: Literal["beheld"] = "beheld"
    seat: str
    place: str


class Went(Value):
    kind: Literal["went"] = "went"
    who: tuple[str, ...]
    to: str
    """A place's id, or blank for nowhere in particular."""
    name: str = ""
    minutes: int = 0
    is_seen: bool = True
    """Whether the party knows where they have gone."""


class PlaceDescribed(Value):
    kind: Literal["place_described"] = "place_described"
    id: str
    name: str
    description: str
    is_known: bool


class WayFound(Value):
    kind: Literal["way_found"] = "way_found"
    ends: tuple[str, str]
    minutes: int


class PersonDescribed(Value):
    kind: Literal["person_described"] = "person_described"
    npc: Npc
    follows: str = ""
    at: str = ""
    """Where someone new starts."""
    is_heard_of: bool = False
    """Whether the story has already told the party of them, and of where they are."""


class FactNoted(Value):
    kind: Literal["fact_noted"] = "fact_noted"
    fact: Fact
    replaces: str = ""


class QuestUpdated(Value):
    kind: Literal["quest_updated"] = "quest_updated"
    id: str
    title: str
    status: QuestStatus
    lead: str = ""
    is_news: bool = True
    """Whether the quest or its status is new, and not only its lead."""


class ClockSet(Value):
    kind: Literal["clock_set"] = "clock_set"
    clock: Countdown


class Waited(Value):
    """Someone waits or rests. The hour moves on with `TimePassed`, once the round is over."""

    kind: Literal["waited"] = "waited"
    minutes: int
    is_rest: bool = False


class TimePassed(Value):
    kind: Literal["time_passed"] = "time_passed"
    now: int


class Trained(Value):
    kind: Literal["trained"] = "trained"
    seat: str
    sheet: Sheet
    """All of it is taken over, but for its present hit points, its death saves and its goods."""
    is_earned: bool = True
    """Whether it is the one improvement that a session allows, and not a choice or a note."""


class Spent(Value):
    """A resource is used or, if `by` is negative, comes back."""

    kind: Literal["spent"] = "spent"
    seat: str
    resource: str
    by: int
    now: int
    max: int


class Warded(Value):
    """Temporary hit points are gained or, if `by` is negative, lost."""

    kind: Literal["warded"] = "warded"
    seat: str
    by: int
    now: int


class Began(Value):
    kind: Literal["began"] = "began"
    effect: Lasting


class WoreOff(Value):
    kind: Literal["wore_off"] = "wore_off"
    who: str
    name: str


class Stepped(Value):
    """Someone moves in a fight. Unless they close with another, they leave everyone's reach."""

    kind: Literal["stepped"] = "stepped"
    who: str
    zone: int
    closes_with: str = ""


class Tallied(Value):
    """A foe's or an ally's count of the uses of something, or one of a sheet's `tallies`."""

    kind: Literal["tallied"] = "tallied"
    who: str
    name: str
    now: int


class OrderGiven(Value):
    kind: Literal["order_given"] = "order_given"
    seat: str
    name: str
    is_on: bool


class Thrown(Value):
    """The dice behind an amount. It changes nothing, and is shown so that people can check it."""

    kind: Literal["thrown"] = "thrown"
    amount: str
    dice: tuple[int, ...] = ()
    total: int
    type: str = ""
    source: str = ""
    """What added it, such as a sneak attack."""


class Remarked(Value):
    """A rule has come into play. It changes nothing, and is worded by the message `remark-KEY`."""

    kind: Literal["remarked"] = "remarked"
    key: str
    who: str = ""
    about: str = ""
    amount: int = 0
    against: int = 0
    is_story: bool = False
    """Whether the narrator is told of it too."""


Change = Annotated[
    Gained
    | Health
    | Ticked
    | Learned
    | Met
    | Reached
    | Beheld
    | Died
    | Raised
    | Altered
    | Befriended
    | Lost
    | Shaken
    | Saved
    | Afflicted
    | Appeared
    | Struck
    | Left
    | Told
    | Transferred
    | ItemDescribed
    | Went
    | PlaceDescribed
    | WayFound
    | PersonDescribed
    | FactNoted
    | QuestUpdated
    | ClockSet
    | Waited
    | TimePassed
    | Trained
    | Spent
    | Warded
    | Began
    | WoreOff
    | Stepped
    | Tallied
    | OrderGiven
    | Thrown
    | Remarked,
    Field(discriminator="kind"),
]
