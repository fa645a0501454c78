"""An effect that stays on someone for a while, such as a spell, a rage or a madness."""

from typing import Literal

from bot.game.campaign.powers import Modifiers
from bot.game.frozen_model import Value
from bot.game.world.conditions import Condition


class Lasting(Value):
    """Its amounts are plain dice and numbers. It ends at whichever of its limits comes first."""

    who: str
    name: str
    by: str = ""
    conditions: tuple[Condition, ...] = ()
    gives: Modifiers = Modifiers()
    more_hit_points: int = 0
    is_concentration: bool = False
    last_minute: int | None = None
    last_round: int | None = None
    ends_with_turn: Literal["start", "end"] | None = None
    """Which end of `by`'s turn in the last round is its own."""
    ends_on: tuple[str, ...] = ()
    save: str = ""
    dc: int = 0
    half: bool = False
    each_turn: str = ""
    level: int = 0
    """The slot that it was cast with, or how far a condition such as exhaustion has gone."""
    form: str = ""
    """The creature whose shape it gives."""

    @property
    def key(self) -> tuple[str, str]:
        """Two effects of one name do not add up, and the later takes the other's place."""
        return self.who, self.name
