"""What the table should be doing, worked out afresh from the state after every change.

A plan names the events that are due and the jobs that should be running. The table starts the jobs
that are new to it and cancels those that have dropped out. Resuming, pausing and changing seats
therefore need no code of their own: each just changes the state, and so the plan.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.clock import Clock
from bot.game.dice import dice_for
from bot.game.events import Awaited, Event
from bot.game.resolution import Dice
from bot.game.state import State
from bot.models.asking import Models

Report = Callable[[Event], None]
"""Hands the table an event before the job has finished."""


@dataclass(frozen=True)
class Crew:
    """What a table works with."""

    models: Models
    clock: Clock
    turn_seconds: float | None = None
    """How long a person has to act. None waits for ever, as in a terminal."""
    dice: Dice = dice_for

    def ask(self, seat: str) -> Awaited:
        deadline = self.clock.now() + self.turn_seconds if self.turn_seconds else None
        return Awaited(seat=seat, deadline=deadline)


@dataclass(frozen=True)
class Stamp:
    """What a job is for. Once no plan has its stamp, its results are stale."""

    task: str
    since: int = 0
    """The entry that made the job necessary. Entry numbers are never reused."""
    seat: str = ""


@dataclass(frozen=True)
class Job:
    stamp: Stamp
    run: Callable[[Report], Awaitable[Sequence[Event]]]
    waits_for_readers: bool = False


@dataclass(frozen=True)
class Plan:
    events: Sequence[Event] = ()
    jobs: Sequence[Job] = ()


SceneKind = Callable[[State, Crew], Plan]
"""Plans a round from `RoundOpened` to `RoundClosed`."""
