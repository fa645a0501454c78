"""The result of one roll under any rule system."""

from typing import Literal

from bot.game.dice.percentile import FAILURES, Grade
from bot.game.frozen_model import Value

Boost = Literal["luck", "push"]
"""What a player will do about their roll if it fails."""


class Roll(Value):
    system: str = "light"
    stat: str
    dice: tuple[int, ...]
    modifier: int = 0
    bonus: int = 0
    total: int
    target: int
    grade: Grade = "failure"
    soaks: int = 0
    """The damage that the target's armour absorbs."""
    luck: int = 0
    """The luck that was spent on it."""
    instead_of: int | None = None
    """The total of the first roll, if this is a reroll."""
    is_pushed: bool = False
    is_veiled: bool = False
    """Whether its target is kept from the table."""
    extras: tuple[tuple[str, int], ...] = ()
    """What else is in the total, such as a blessing's die, each with its source."""
    why: tuple[str, ...] = ()
    """The sources of its advantage and disadvantage or, for a percentile roll, notes on it."""

    @property
    def passes(self) -> bool:
        return self.grade not in FAILURES
