"""A player character's sheet."""

from collections import Counter

from pydantic import Field

from bot.game.campaign.powers import Power, Resource
from bot.game.frozen_model import Value
from bot.text.names import counted

POCKET_MONEY = 20
"""What a character starts with, unless the campaign says."""


class Build(Value):
    """What the `5e` rules add to a sheet."""

    classes: dict[str, int]
    """The level in each, the first taken first."""
    subclass: str = ""
    species: str = ""
    spells: tuple[str, ...] = ()
    bonuses: dict[str, int] = Field(default_factory=dict)
    """What makes each check add up to the total that its player gave."""
    improvements: int = 0
    """The ability points that are still to be placed."""
    first_armour: int = 0
    """What their gear came to when the sheet's own armour class was given."""


class Sheet(Value):
    stats: dict[str, int]
    hit_points: int
    max_hit_points: int = Field(alias="most_hit_points")
    items: tuple[str, ...] = ()
    money: int = POCKET_MONEY
    skills: dict[str, int] = Field(default_factory=dict)
    level: int = 1
    armour: int = 0
    damage: str = "2"
    luck: int = 0
    sanity: int | None = None
    saves: tuple[int, int] = (0, 0)
    """Death saves made and failed."""
    practised: tuple[str, ...] = ()
    """The checks that have succeeded this session."""
    temporary: int = 0
    """Hit points that are lost first, and are never healed."""
    coppers: int = 0
    """Hundredths of a unit of `money`."""
    abilities: tuple[Power, ...] = ()
    attacks: tuple[Power, ...] = ()
    resources: dict[str, Resource] = Field(default_factory=dict)
    orders: dict[str, bool] = Field(default_factory=dict)
    """Whether to use each reaction when the chance comes."""
    tallies: dict[str, int] = Field(default_factory=dict)
    """A rule system's own notes, such as the sanity with which the day began."""
    build: Build | None = None

    @property
    def is_down(self) -> bool:
        return self.hit_points <= 0

    @property
    def counted_items(self) -> list[str]:
        return [counted(item, n) for item, n in Counter(self.items).items()]
