"""Rulings: what the referee decides that an action amounts to, before any roll."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, BeforeValidator

from bot.game.campaign.fields import Difficulty
from bot.game.frozen_model import Value
from bot.game.rules.combat_rules import Option
from bot.game.world.calendar import DAY
from bot.game.world.loose_fields import (
    Flag,
    Loose,
    Name,
    Names,
    NamesWithRepeats,
    Number,
    Title,
    one_of,
)
from bot.game.world.operations import End, Leaves, Move, Operation, Operations, Rest, Wait

MAX_STEPS = 8
"""For one action, or for the world's own moves in one round."""

Edge = Literal["none", "eased", "hindered"]
Standing = Literal["no", "always", "never"]
Sequel = Literal["anything", "success", "failure", "attacked"]


class Check(Loose):
    skill: Name = ""
    difficulty: Annotated[Difficulty, one_of("normal", "easy", "hard")] = "normal"
    edge: Annotated[Edge, one_of(*get_args(Edge))] = "none"
    against: Name = ""
    """Who opposes it, and rolls too."""
    number: Number = 0
    """The total to reach, in place of the difficulty's, under rules that roll high."""
    modifier: Number = 0
    """What a scenario adds to the roll, under rules that roll high."""
    group: Names = ()
    """Who else rolls. It works if at least half of them all succeed."""
    blind: Flag = False
    """Whether the roll is kept from the table."""


def _check(given: object) -> object:
    """Read a bare word as a check's skill."""
    if isinstance(given, str):
        return {"skill": given}
    return given if isinstance(given, dict | Check) else None


def _unless_empty(check: Check | None) -> Check | None:
    return check if check and check.skill.lower() not in ("", "none") else None


class Step(Loose):
    """One thing that is tried, with what follows if it works and if it does not."""

    who: Name = ""
    """Blank for the world's own move."""
    at: Name = ""
    """Where it happens, if the party is split or is about to move."""
    tries: Title = ""
    after: Annotated[Sequel, one_of(*get_args(Sequel))] = "anything"
    """How their step before has to have gone. An attack that waits for a foe's is "attacked"."""
    impossible: Flag = False
    talks_to: Name = ""
    helps: Name = ""
    challenge: Title = ""
    use: Name = ""
    targets: NamesWithRepeats = ()
    """A name is listed once for each dart or blow that goes to it."""
    level: Number = 0
    """The slot to spend, if not the lowest that will do."""
    riders: Names = ()
    """What is added to it, such as a smite."""
    standing: Annotated[Standing, one_of(*get_args(Standing))] = "no"
    """Makes what is used a standing order, or ends one."""
    check: Annotated[Check | None, BeforeValidator(_check), AfterValidator(_unless_empty)] = None
    success: Operations = ()
    failure: Operations = ()
    fumble: Operations = ()
    """What a scenario adds to the failure on the worst of rolls."""
    to: Names = ()
    """The characters who alone learn of it."""

    @property
    def operations(self) -> tuple[Operation, ...]:
        return (*self.success, *self.failure, *self.fumble)


class Ruling(Value):
    """With no steps, an action is narrated as it stands."""

    steps: tuple[Step, ...] = ()
    confesses: bool = False
    """Whether the character tells their own secret, which only their player can decide."""
    position: int = 0
    """Its place in the order in which the referee has written the round. 0 if it did not."""
    follows_a_move: bool = False
    """Whether the referee put it after someone else's going, and so means it to happen there."""

    @property
    def leaves(self) -> bool:
        return any(isinstance(each, Move | End) for step in self.steps for each in step.success)

    @property
    def takes_long(self) -> bool:
        """Whether it is a rest, or a wait of days."""
        planned = [each for step in self.steps for each in step.success]
        waited = sum(each.minutes for each in planned if isinstance(each, Wait))
        return waited >= DAY or any(isinstance(each, Rest) for each in planned)

    @property
    def makes_peace(self) -> bool:
        """Whether it starts by appeasing a foe, with nothing to roll."""
        first = self.steps[0] if self.steps else Step()
        is_sure = not (first.check or first.targets)
        return is_sure and any(isinstance(e, Leaves) and e.how == "appeased" for e in first.success)


class Reading(Value):
    """One thing that a player may have meant."""

    text: str
    steps: tuple[Step, ...]


@lru_cache(maxsize=1024)
def attempt(challenge: str) -> Ruling:
    """Rule that an action is a try at a written challenge."""
    return Ruling(steps=(Step(challenge=challenge),))


def attack(foe: str) -> Ruling:
    return Ruling(steps=(Step(targets=(foe,)),))


def helping(seat: str) -> Ruling:
    return Ruling(steps=(Step(helps=seat),))


def using(item: str, on: str = "") -> Ruling:
    return Ruling(steps=(Step(use=item, targets=(on,)),))


def taking(turn: Sequence[Option]) -> Ruling:
    """Rule that an action is one of the turns that the rule system has suggested."""
    steps = (Step(use=e.use, targets=e.targets, level=e.level, riders=e.riders) for e in turn)
    return Ruling(steps=tuple(steps))
