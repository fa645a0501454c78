"""What the table should be doing, worked out afresh from the state after every change.

A plan names the events that are due and the jobs that should be running. The table starts the jobs
that are new to it and cancels those that have dropped out. Resuming, pausing and changing seats
therefore need no code of their own: each just changes the state, and so the plan.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bot.agents.protocols import Roles
from bot.agents.selection import roles_for
from bot.clock import Clock
from bot.game.dice import dice_for
from bot.game.engine.ledger import Dice
from bot.game.session.events import Awaited, Event, Pacing, Person
from bot.game.session.state import State
from bot.memory.bank import Bank
from bot.models.embeddings import Embedder, NoEmbedder
from bot.models.images import Painter
from bot.models.interface import Models
from bot.table.recall import Recall
from bot.table.timing import Timing
from bot.web import Web

Report = Callable[[Event], None]
"""Hands the table an event before the job has finished."""


@dataclass(frozen=True)
class Services:
    """The models, clock, dice and memory that a table uses."""

    models: Models
    clock: Clock
    timing: Timing | None = None
    dice: Dice = dice_for
    personal: Callable[[Person], Models] | None = None
    web: Web | None = None
    painter: Painter | None = None
    embedder: Embedder = field(default_factory=NoEmbedder)
    bank: Bank = field(default_factory=Bank)
    """The session's memories. The table fills this in."""

    @cached_property
    def roles(self) -> Roles:
        return roles_for(self.models.profile)

    async def recall(self, state: State) -> Recall:
        """Return a `Recall` over the session's memories.

        With people seated, it waits for a long log to finish loading. AIs alone play on meanwhile.
        """
        bank = await self.bank.whole() if state.seats.holders else self.bank
        return Recall(state, bank, self.models.profile)

    def deadline(
        self, state: State, wait: Callable[[Timing, Pacing], float] = Timing.turn
    ) -> float | None:
        """Return when a wait that starts now runs out, or None at a table with no time limits."""
        if self.timing is None:
            return None
        return self.clock.now() + wait(self.timing.under(state.house), state.pacing)

    def lobby_deadline(self, state: State) -> float | None:
        """A scenario waits for its host, since the AIs would spoil it for those who came late."""
        return None if state.campaign.is_scenario else self.deadline(state, Timing.lobby)

    def models_for(self, person: Person) -> Models:
        """Return the models for one person's request, which counts against their own cap."""
        return self.personal(person) if self.personal else self.models

    def ask(self, state: State, seat: str) -> Awaited:
        """Build the event that asks a seat's holder to act."""
        if state.may_listen(seat):
            return Awaited(seat=seat, deadline=None)
        wait = Timing.grace if state.round.turn(seat).reminded else Timing.turn
        return Awaited(seat=seat, deadline=self.deadline(state, wait))


@dataclass(frozen=True)
class JobKey:
    """Identifies a job. Once no plan has its key, it is cancelled and its results are dropped."""

    task: str
    since: int = 0
    """The entry that made the job necessary. Entry numbers are never reused."""
    seat: str = ""


@dataclass(frozen=True)
class Job:
    key: JobKey
    run: Callable[[Report], Awaitable[Sequence[Event]]]
    waits_for_readers: bool = False
    finish: Callable[[State], Sequence[Event]] | None = None
    """Gives more events once it has run, from the state as it is by then."""


@dataclass(frozen=True)
class Plan:
    events: Sequence[Event] = ()
    jobs: Sequence[Job] = ()


def timer(services: Services, key: JobKey, until: float, then: Callable[[], Event]) -> Job:
    """Build a job that waits for a moment in time, and then produces one event."""

    async def run(_: Report) -> list[Event]:
        await services.clock.sleep(until - services.clock.now())
        return [then()]

    return Job(key, run)


SceneKind = Callable[[State, Services], Plan]
"""Plans a round from `RoundOpened` to `RoundClosed`."""
