"""The result of one roll under any rule system."""

from typing import Literal, Self

from bot.game.dice.percentile import FAILURES, Grade
from bot.game.frozen_model import Value

MAX_EXTRA = 5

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

    @property
    def is_the_worst(self) -> bool:
        """Whether it is a fumble or, where the rules have none, a 1 on each die kept."""
        kept = min(self.dice) if self.system == "d20" and self.bonus < 0 else max(self.dice)
        return self.grade == "fumble" or (kept == 1 and not self.passes)

    def plus(self, source: str, amount: int, *, may_cost: bool = False) -> Self:
        """Add to a roll that has to reach its target. With `may_cost`, 1 short passes at a cost."""
        if not (amount := max(min(amount, MAX_EXTRA), -MAX_EXTRA)):
            return self
        short = self.target - self.total - amount
        grade = "success" if short <= 0 else "costly" if may_cost and short == 1 else "failure"
        return self.model_copy(
            update={
                "total": self.total + amount,
                "extras": (*self.extras, (source, amount)),
                "grade": self.grade if self.grade in ("critical", "fumble") else grade,
            }
        )
