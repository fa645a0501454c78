"""The frozen values that events are made of: rulings, rolls, changes and sheets."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.game.campaign import Difficulty, Effects, Npc, Stat


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class Sheet(Value):
    stats: dict[Stat, int]
    hit_points: int
    most_hit_points: int
    items: tuple[str, ...] = ()

    @property
    def is_down(self) -> bool:
        return self.hit_points <= 0

    @property
    def counted_items(self) -> list[str]:
        return [f"{item} ×{n}" if n > 1 else item for item, n in Counter(self.items).items()]


class Roll(Value):
    stat: Stat
    dice: tuple[int, ...]
    modifier: int
    bonus: int
    total: int
    target: int


# Rulings: what an action amounts to.

Stance = Literal["open", "evade", "lie", "bargain", "reveal"]
Manner = Literal["plain", "clever", "workaround"]


class Attempt(Value):
    """A go at one of the scene's challenges, perhaps with another stat than its own."""

    kind: Literal["attempt"] = "attempt"
    challenge: str
    stat: Stat | None = None
    manner: Manner = "plain"


class Improvisation(Value):
    """Something the campaign did not foresee. With no `check`, it simply happens."""

    kind: Literal["improvisation"] = "improvisation"
    check: Stat | None = None
    difficulty: Difficulty = "normal"
    success: Effects = Effects()
    failure: Effects = Effects()
    tends: str = ""
    """Who is healed, if not whoever acts."""
    meets: str = ""
    reaches: str = ""


class Help(Value):
    kind: Literal["help"] = "help"
    seat: str


class Talk(Value):
    kind: Literal["talk"] = "talk"
    npc: str = ""
    stance: Stance | None = None


class Strike(Value):
    """An attack on another player character."""

    kind: Literal["strike"] = "strike"
    seat: str
    stat: Stat


class Confession(Value):
    kind: Literal["confession"] = "confession"


class Impossible(Value):
    kind: Literal["impossible"] = "impossible"


Ruling = Annotated[
    Attempt | Improvisation | Help | Talk | Strike | Confession | Impossible,
    Field(discriminator="kind"),
]


# Changes: what an action did. Each holds the resulting value, so the fold reruns no rule.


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
    most: int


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


class Died(Value):
    kind: Literal["died"] = "died"
    name: str


Change = Annotated[
    Gained | Health | Ticked | Learned | Met | Reached | Died, Field(discriminator="kind")
]

Result = Literal[
    "success",
    "failure",
    "costly",  # failed, but time is short, so the story moves on at a price
    "done",  # needed no roll
    "talked",
    "helped",
    "lacking",  # the party has not got what the challenge needs
    "impossible",
    "down",
    "already",  # there was nothing left to win
    "deferred",  # an AI went for an exit, which is for people to take
    "refused",  # it would harm a person's character, and they did not agree
    "overtaken",  # the party had already left by another exit
]
Outcome = Literal["win", "loss", "defeat", "out_of_rounds", "stopped", "finished"]


Prize = Literal["item", "clue", "secret", "healing", "way", "ending"]


class Stakes(Value):
    """What a roll could win and cost, vague enough to spoil nothing."""

    prizes: tuple[Prize, ...] = ()
    harm: int = 0
    clock: str = ""


Rating = Literal["everyone", "mature"]


class HouseRules(Value):
    """What a server's admins ask of every table."""

    rating: Rating = "everyone"
    lines: tuple[str, ...] = ()
    """Never in the story."""
    veils: tuple[str, ...] = ()
    """Only ever off stage."""
    turn_seconds: int | None = None
    post_hours: int | None = None


class Speaker(Value):
    """Someone with a part in a council, a debate or a performance."""

    name: str
    stance: str = ""
    description: str = ""


class Source(Value):
    title: str
    text: str = ""
    url: str = ""


class Chronicle(Value):
    """What a session takes over from the one before. Memories are read from the earlier logs."""

    title: str
    number: int
    sheets: dict[str, Sheet]
    met: tuple[Npc, ...] = ()
    dead: tuple[str, ...] = ()
    avoided: tuple[str, ...] = ()


class Conclusion(Value):
    outcome: Outcome
    text: str = ""
    ending: str = ""
