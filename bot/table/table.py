"""A table: one task that owns a session's state, and the inbox through which all change comes.

Model calls and timers run as child tasks, so a command never waits for one.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

from bot.errors import UserError
from bot.game.session.events import Entry, Event, Paused, Rewound
from bot.game.session.fold import extend
from bot.game.session.state import Phase, State
from bot.locales import catalogue
from bot.memory.bank import Bank
from bot.models.interface import CapReached, ModelUnusable, ThinkingShown
from bot.store import snapshots
from bot.store.database import StoreUnusable
from bot.store.posts import Post
from bot.store.sessions import Session
from bot.table import flow
from bot.table.commands.base import Command, Situation
from bot.table.commands.hosting import Recover
from bot.table.commands.turns import AskAgain
from bot.table.plans import Job, JobKey, Services
from bot.table.restore import SNAPSHOT_EVERY, Restored, refolded, restore

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _RunningJob:
    """A running job, and its events that have yet to be committed."""

    job: Job
    task: asyncio.Task[None] = field(init=False)
    events: list[Event] = field(default_factory=list)
    is_done: bool = False
    began_after: int | None = None
    """The entry just before its first committed event."""


@dataclass(frozen=True)
class _Request:
    command: Command
    answer: asyncio.Future[State]

    def settle(self, outcome: State | BaseException) -> None:
        if self.answer.done():
            return
        if isinstance(outcome, State):
            self.answer.set_result(outcome)
        else:
            self.answer.set_exception(outcome)


class Table:
    def __init__(self, session: Session, restored: Restored, services: Services) -> None:
        self.session, self.state, self.delivered = session, restored.state, restored.delivered
        self.shown = restored.shown
        """The state as far as the front end has shown it, which spoils nothing."""
        self._unshown = deque([self.state])
        self._snapshot_seq = restored.snapshot_seq
        self._services = replace(services, bank=restored.bank)
        self._inbox: asyncio.Queue[_Request | _RunningJob | StoreUnusable | None] = asyncio.Queue()
        self._working: dict[JobKey, _RunningJob] = {}
        self._changed = asyncio.Event()
        self._is_nudged = False
        self._failure: BaseException | None = None

    async def send(self, command: Command) -> State:
        """Run a command. Return the state once it is in the log, or raise its `UserError`."""
        if self._failure:
            raise self._failure
        request = _Request(command, asyncio.get_running_loop().create_future())
        self._inbox.put_nowait(request)
        return await request.answer

    async def until(self, condition: Callable[[State], object]) -> State:
        """Wait until the state meets a condition, and return it."""
        while not condition(self.state):
            if self._failure:
                raise self._failure
            await self._services.clock.idle(self._changed.wait())
        return self.state

    async def news(self) -> list[Entry]:
        """Return the entries not yet acknowledged, once there are any or after a `nudge`."""
        await self.until(lambda state: state.seq > self.delivered or self._is_nudged)
        self._is_nudged = False
        return await self.session.entries(after=self.delivered)

    def nudge(self) -> None:
        """Make `news` return even if there is nothing new."""
        self._is_nudged = True
        self._announce()

    async def acknowledge(self, seq: int, posts: Sequence[Post] = ()) -> None:
        """Record that the front end has shown everything up to `seq`."""
        await self.session.mark_delivered(seq, posts)
        self.delivered = seq
        while self._unshown and self._unshown[0].seq <= seq:
            self.shown = self._unshown.popleft()
        if self.shown.seq - self._snapshot_seq >= SNAPSHOT_EVERY:
            self._snapshot_seq = self.shown.seq
            snapshots.keep(self.session, self.shown)
        self._inbox.put_nowait(None)

    def state_after(self, seq: int) -> State:
        """Return the earliest state that has an entry which is yet to be shown."""
        return next((each for each in self._unshown if each.seq >= seq), self.state)

    @property
    def services(self) -> Services:
        return self._services

    @property
    def bank(self) -> Bank:
        return self._services.bank

    @property
    def thinking(self) -> str:
        """The seat that an AI is playing just now, or a blank."""
        return next((key.seat for key in self._working if key.task == "declare"), "")

    @property
    def is_finished(self) -> bool:
        return self.state.round.phase is Phase.ENDED and self.delivered >= self.state.seq

    async def _run(self) -> None:
        try:
            while not self._failure:
                await self._follow_plan()
                match await self._services.clock.idle(self._inbox.get()):
                    case _Request() as request:
                        await self._answer(request)
                    case _RunningJob() as work:
                        await self._take_results(work)
                    case StoreUnusable() as error:
                        raise error
        except Exception as error:
            self._failure = error
        finally:
            await self._shut_down()

    async def _follow_plan(self) -> None:
        """Commit the events that are due, start new jobs, and cancel those no longer wanted."""
        if (bank := self.bank.current()) is not self.bank:
            self._services = replace(self._services, bank=bank)
        while (plan := flow.plan(self.state, self._services)).events:
            await self._commit(plan.events)
        wanted = {job.key: job for job in plan.jobs}
        for key in self._working.keys() - wanted.keys():
            self._working.pop(key).task.cancel()
        # With nobody seated, the table works one turn ahead of its readers and no more.
        is_ahead = not self.state.seats.holders and self.delivered < self.state.story.last_turn_seq
        for key, job in wanted.items():
            if key not in self._working and not (job.waits_for_readers and is_ahead):
                work = self._working[key] = _RunningJob(job)
                work.task = asyncio.create_task(self._perform(work))

    async def _perform(self, work: _RunningJob) -> None:
        def report(event: Event) -> None:
            work.events.append(event)
            self._inbox.put_nowait(work)

        job, language = work.job, self.state.campaign.language
        try:
            results = await job.run(report)
        except CapReached as cap:
            results = [Paused(text=cap.words(language), until=cap.until)]
        except ThinkingShown:
            work.events, to = [], work.began_after
            results = [] if to is None else [Rewound(to=to, reason="thinking")]
        except StoreUnusable as error:
            self._inbox.put_nowait(error)
            return
        except ModelUnusable as reason:
            log.info("session %d is paused: %s", self.session.id, reason)
            # The endpoint's address is for the operator's eyes.
            reason.details["host"] = catalogue(language)("the-endpoint")
            results = [Paused(text=reason.words(language))]
        except Exception:
            log.exception("session %d could not %s", self.session.id, job.key.task)
            results = [Paused(text=UserError("unexpected").words(language))]
        work.events += results
        work.is_done = True
        self._inbox.put_nowait(work)

    async def _take_results(self, work: _RunningJob) -> None:
        if self._working.get(work.job.key) is not work:
            return
        events, work.events = work.events, []
        if work.is_done:
            del self._working[work.job.key]
            events += work.job.finish(self.state) if work.job.finish else ()
        if events and work.began_after is None:
            work.began_after = self.state.seq
        await self._commit_and_replan(events)

    async def _answer(self, request: _Request) -> None:
        failure: BaseException | None = UserError("table-stopping")
        try:
            await self._run_command(request.command)
            failure = None
        except Exception as error:
            failure = error
        finally:
            request.settle(failure or self.state)

    async def _run_command(self, command: Command) -> None:
        entries = await self.session.entries() if command.reads_log else []
        events = command.decide(Situation(self.state, self._services, self.delivered, entries))
        await self._commit_and_replan(events)

    async def _commit_and_replan(self, events: Sequence[Event]) -> None:
        await self._commit(events)
        if any(isinstance(event, Rewound) for event in events):
            for key in list(self._working):
                self._working.pop(key).task.cancel()
            await self._run_command(AskAgain())

    async def _commit(self, events: Sequence[Event]) -> None:
        if events:
            state, entries = extend(self.state, events)
            await self.session.append(entries, self._services.clock.now())
            if state.rewound_seq > self.state.seq:
                state = await self._refold()
            else:
                self._services.bank.feed(entries)
            self.state = state
            self._unshown.append(state)
            self._announce()

    async def _refold(self) -> State:
        """Rebuild the state after a rewind.

        If this fails, the log has a rewind that the state lacks, so the table must stop.
        """
        try:
            state, bank = await refolded(
                self.session, await self.session.entries(), self._services.embedder
            )
        except StoreUnusable as error:
            self._failure = error
            raise
        self.bank.close()
        self._services, self._snapshot_seq = replace(self._services, bank=bank), 0
        return state

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _shut_down(self) -> None:
        self._failure = self._failure or UserError("table-stopping")
        self._announce()
        while not self._inbox.empty():
            if isinstance(request := self._inbox.get_nowait(), _Request):
                request.settle(self._failure)
        self.bank.close()
        tasks = [work.task for work in self._working.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


@asynccontextmanager
async def running(
    session: Session, services: Services, first: Sequence[Command] = ()
) -> AsyncIterator[Table]:
    """Restore a session and run its table. The `first` commands go in before anything else."""
    await session.claim()
    table = Table(session, await restore(session, services.embedder), services)
    try:
        for command in (*first, Recover()) if table.state.round.phase is not Phase.ENDED else ():
            await table._run_command(command)
    except BaseException:
        table.bank.close()
        raise
    task = asyncio.create_task(table._run())
    try:
        yield table
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
