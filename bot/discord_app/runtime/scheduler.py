"""Keeps one task for each scheduled session, which sleeps until its next step is due."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.discord_app.delivery.webhooks import Venue
from bot.discord_app.runtime.meeting_board import Board, remove_event
from bot.discord_app.runtime.meeting_steps import Step
from bot.discord_app.runtime.server_work import ServerLocks
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.errors import UserError
from bot.fair_semaphore import Claim
from bot.meetings.meeting import Meeting
from bot.store.meetings import Meetings

MAX_SLEEP_SECONDS = 15 * 60
"""A sleep does not count the time that the machine was suspended, so none is long."""
RETRY_SECONDS = 120

log = logging.getLogger(__name__)


class Scheduler:
    def __init__(self, client: discord.Client, registry: TableRegistry) -> None:
        self._client, self._registry, self._clock = client, registry, registry.services.clock
        self.meetings = Meetings(registry.store)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._cards: dict[int, int] = {}
        """The message that is each meeting's card."""
        self._locks = ServerLocks()

    async def restore(self) -> None:
        shards, access = self._registry.shards, self._registry.access
        for meeting in await self.meetings.confirmed():
            if shards.hold(meeting.guild_id) and access.serves(meeting.guild_id):
                self.watch(meeting)

    def watch(self, meeting: Meeting) -> None:
        """Take a meeting's next step now, and go on from there. Call it between steps only."""
        if earlier := self._tasks.get(meeting.id):
            earlier.cancel()
        self._tasks[meeting.id] = asyncio.create_task(self._run(meeting.id, meeting.guild_id))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @asynccontextmanager
    async def interrupting(self, seen: Meeting) -> AsyncIterator[Step]:
        """Let a person take a step, unless the meeting has moved on since they saw it."""
        async with self._locks.of(seen.guild_id):
            meeting = await self.meetings.find(seen.id)
            if (
                not meeting
                or meeting.starts_at != seen.starts_at
                or not (step := await self._step(meeting))
            ):
                raise UserError("meeting-gone")
            yield step
            self.watch(meeting)

    async def note_deleted_channel(self, guild_id: int, channel_id: int) -> None:
        """A thread goes with its channel, and is found to be gone at its next step."""
        async with self._locks.of(guild_id):
            for meeting in await self.meetings.confirmed(guild_id):
                if meeting.channel_id == channel_id:
                    await self._lose(meeting)

    async def note_deleted_message(self, message_id: int) -> None:
        """Have a deleted card posted again, since nobody could sign up without it."""
        for meeting_id in [key for key, card in self._cards.items() if card == message_id]:
            with suppress(UserError):
                await self.meetings.change(meeting_id, lambda m: m.changed(card_id=0))

    async def _run(self, meeting_id: int, guild_id: int) -> None:
        await self._clock.idle(self._client.wait_until_ready())
        while True:
            wait: float = RETRY_SECONDS
            try:
                async with self._locks.of(guild_id):
                    meeting = await self.meetings.find(meeting_id)
                    if not meeting or meeting.stopped_for:
                        break
                    if step := await self._step(meeting):
                        wait = await step.take()
                    after = await self.meetings.find(meeting_id)
                    self._cards[meeting_id] = after.card_id if after else 0
            except (UserError, discord.HTTPException) as error:
                log.warning("scheduled session %d is held up: %s", meeting_id, error)
            except Exception:
                log.exception("scheduled session %d failed a step", meeting_id)
            await self._clock.sleep(min(wait, MAX_SLEEP_SECONDS))
        self._tasks.pop(meeting_id, None)
        self._cards.pop(meeting_id, None)

    async def _step(self, meeting: Meeting) -> Step | None:
        """Return None while the server cannot be reached, or if the channel is gone."""
        guild = self._client.get_guild(meeting.guild_id)
        if not guild or guild.unavailable:
            return None
        if not (
            venue := self._client.get_channel(meeting.channel_id)
        ):  # As for an archived thread.
            await self._registry.requests.spend(None, Claim(meeting.guild_id))
            try:
                venue = await self._client.fetch_channel(meeting.channel_id)
            except (discord.NotFound, discord.Forbidden):
                await self._lose(meeting)
                return None
        assert isinstance(venue, Venue)
        return Step(self._client, self._registry, Board(self._registry, venue), meeting)

    async def _lose(self, meeting: Meeting) -> None:
        await self.meetings.change(meeting.id, lambda m: m.stopped("meeting-channel-gone"))
        await remove_event(self._client, self._registry, meeting)
