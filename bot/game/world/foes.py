"""A non-player character in a fight, on either side."""

from pydantic import Field

from bot.game.campaign.fields import FoeGrade
from bot.game.frozen_model import Value
from bot.game.world.conditions import Condition


class Foe(Value):
    name: str
    grade: FoeGrade
    description: str
    hit_points: int
    max_hit_points: int = Field(alias="most_hit_points")
    armour: int
    attack: int
    damage: str
    inflicts: Condition | None = None
    loot: str = ""
    at: str = ""
    is_ally: bool = False
    creature: str = ""
    """The kind of creature, or the challenge rating, that gives the rest of its numbers."""
    starts_far: bool = False
    used: dict[str, int] = Field(default_factory=dict)
    """How often it has used each of the things that it can run out of."""
