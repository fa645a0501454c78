"""The tables that this process hosts, one a channel, each kept going whatever the others do."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.discord_app.budget import WriteBudget
from bot.discord_app.delivery import Delivery
from bot.discord_app.outlet import Outlet, Venue, Webhooks
from bot.errors import Refusal
from bot.game.campaign import Campaign
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import Store
from bot.store.sessions import Channel, Session
from bot.table.commands import End
from bot.table.opening import opening
from bot.table.plans import Crew
from bot.table.table import Table, running

FIRST_RETRY, LONGEST_RETRY = 2, 120
UNKNOWN_CHANNEL = 10003

log = logging.getLogger(__name__)


class Rooms:
    def __init__(
        self, client: discord.Client, settings: Settings, store: Store, crew: Crew
    ) -> None:
        self._client, self._settings, self._store, self._crew = client, settings, store, crew
        self._budget = WriteBudget(crew.clock, settings.writes_a_minute)
        self._webhooks = Webhooks(self._budget)
        self._tables: dict[int, Table] = {}
        self._hosting: dict[int, asyncio.Task[None]] = {}

    def table_in(self, channel_id: int | None) -> Table:
        if table := self._tables.get(channel_id or 0):
            return table
        raise Refusal("table-stopping" if channel_id in self._hosting else "table-none")

    async def open(self, campaign: Campaign, channel: Channel, host_id: int) -> Session:
        """Stores a new session, which `host` then starts."""
        first = opening(campaign, self._crew.models.profile)
        return await sessions.create(self._store, first, self._crew.clock.now(), host_id, channel)

    async def take_up_all(self) -> None:
        for session in await sessions.unfinished_in_discord(self._store):
            self.host(session)

    def host(self, session: Session) -> None:
        assert session.channel
        channel_id = session.channel.channel_id
        self._hosting[channel_id] = asyncio.create_task(self._keep_going(session, channel_id))

    async def close(self) -> None:
        tasks = list(self._hosting.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_going(self, session: Session, channel_id: int) -> None:
        """Whatever goes wrong, the log is whole, so the cure is to start again from it."""
        while True:
            try:
                await self._play_out(session, channel_id)
                break
            except Refusal as refusal:
                log.warning("session %d is held up: %s", session.id, refusal)
            except Exception:
                log.exception("session %d stopped, and will be taken up again", session.id)
            await self._crew.clock.sleep(LONGEST_RETRY / 4)
        if self._hosting.get(channel_id) is asyncio.current_task():
            del self._hosting[channel_id]

    async def _play_out(self, session: Session, channel_id: int) -> None:
        async with running(session, self._crew) as table:
            self._tables[channel_id] = table
            try:
                await self._crew.clock.idle(self._client.wait_until_ready())
                await self._deliver(table, channel_id)
            finally:
                del self._tables[channel_id]
        await session.finish()

    async def _deliver(self, table: Table, channel_id: int) -> None:
        wait, delivered = FIRST_RETRY, table.delivered
        while True:
            try:
                outlet = Outlet(await self._venue(channel_id), self._webhooks, self._budget)
                return await Delivery(table, outlet, self._crew.clock, self._settings.pace).run()
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                code = getattr(error, "code", 0)
                if code == UNKNOWN_CHANNEL:
                    with suppress(Refusal):
                        await table.send(End())
                    return None
                # The error's own text may hold the webhook's address, which is a secret.
                log.warning(
                    "cannot post in channel %d: %s %s", channel_id, type(error).__name__, code
                )
            wait = FIRST_RETRY if table.delivered > delivered else min(wait * 2, LONGEST_RETRY)
            delivered = table.delivered
            await self._crew.clock.sleep(wait)

    async def _venue(self, channel_id: int) -> Venue:
        """An archived thread is not in the cache."""
        channel = self._client.get_channel(channel_id) or await self._client.fetch_channel(
            channel_id
        )
        assert isinstance(channel, Venue)
        return channel
