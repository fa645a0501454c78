"""The tables that this process hosts, one a channel, each kept going whatever the others do."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

import aiohttp
import discord

from bot.discord_app.access import Access
from bot.discord_app.avatars import Avatars
from bot.discord_app.budget import WriteBudget
from bot.discord_app.delivery import Delivery
from bot.discord_app.outlet import Outlet
from bot.discord_app.webhooks import Venue, Webhooks, parent_id
from bot.errors import Refusal
from bot.game.events import Opened, Person
from bot.game.state import Phase
from bot.models.budgets import Budgets, Tab, day_of
from bot.settings import Settings
from bot.store import erasure, sessions
from bot.store.database import Store
from bot.store.guilds import Guilds
from bot.store.sessions import HOST, Channel, Session
from bot.store.shelves import Shelf
from bot.table.commands.hosting import End, SetHouseRules
from bot.table.commands.seats import Leave
from bot.table.plans import Crew
from bot.table.table import Table, running

FIRST_RETRY, LONGEST_RETRY = 2, 120
UNKNOWN_CHANNEL = 10003

log = logging.getLogger(__name__)


class Rooms:
    def __init__(
        self, client: discord.Client, settings: Settings, store: Store, crew: Crew
    ) -> None:
        self._client, self.settings, self.store, self.crew = client, settings, store, crew
        self._budget = WriteBudget(crew.clock, settings.writes_a_minute)
        self._webhooks = Webhooks(self._budget)
        self._avatars = Avatars(client)
        self.guilds = Guilds(store)
        self.access = Access(settings, self.guilds)
        self.budgets = Budgets(store, self.guilds, settings, crew.clock)
        self.drafts_in_hand: set[int] = set()
        self.erasures = 0
        self.heavy_work = asyncio.Lock()
        """Held while a thread reads an upload or simulates, which would slow every table."""
        self._opening = asyncio.Lock()
        self._deliveries: dict[int, Delivery] = {}
        self._tables: dict[int, Table] = {}
        self._hosting: dict[int, asyncio.Task[None]] = {}

    def table_in(self, channel_id: int | None) -> Table:
        if table := self._tables.get(channel_id or 0):
            return table
        raise Refusal("table-stopping" if channel_id in self._hosting else "table-none")

    def has_table(self, channel_id: int) -> bool:
        return channel_id in self._tables

    def require_free(self, channel_id: int | None) -> None:
        if channel_id in self._hosting:
            table = self._tables.get(channel_id)
            is_over = table and table.state.phase is Phase.ENDED
            raise Refusal("table-finishing" if is_over else "table-exists")

    async def open(
        self, opening: Opened, channel: Channel, host_id: int, follows: int | None
    ) -> None:
        async with self._opening:
            await self.require_room(channel.guild_id)
            now = self.crew.clock.now()
            self._host(await sessions.create(self.store, opening, now, host_id, channel, follows))

    async def require_room(self, guild_id: int) -> None:
        most = (await self.guilds.settings(guild_id)).limit("tables", self.settings)
        if len(channels := await sessions.channels_in_use(self.store, guild_id)) >= most:
            raise Refusal("tables-too-many", most=most, count=len(channels))

    def shelf(self, interaction: discord.Interaction) -> Shelf:
        return Shelf(self.store, interaction.guild_id or 0)

    def note_chatter(self, channel_id: int) -> None:
        if delivery := self._deliveries.get(channel_id):
            delivery.note_chatter()

    def note_form(self, interaction: discord.Interaction, *, is_open: bool) -> None:
        if interaction.message and (delivery := self._deliveries.get(interaction.channel_id or 0)):
            delivery.panel.note_form(interaction.message.id, interaction.user.id, is_open=is_open)

    async def follow_settings(self, guild_id: int) -> None:
        """Brings a change to the tables that are being played."""
        for channel_id, table in list(self._tables.items()):
            if table.session.channel and table.session.channel.guild_id == guild_id:
                await self._set_house_rules(table, guild_id, self._client.get_channel(channel_id))
                table.nudge()

    async def _set_house_rules(self, table: Table, guild_id: int, venue: object) -> None:
        rules = self.access.house_rules(await self.guilds.settings(guild_id), venue)
        with suppress(Refusal):
            await table.send(SetHouseRules(rules))

    def _crew_for(self, session: Session) -> Crew:
        """The table's calls are charged to whoever started it."""

        def tab(person: Person, whose: str | None = None) -> Tab:
            assert session.channel
            user = partial(session.user_id, person)
            return Tab(self.budgets, session.channel.guild_id, 0, session.id, user, whose)

        crew, hosts = self.crew, tab(HOST, "host")
        return replace(
            crew,
            models=crew.models.metered(hosts),
            embedder=crew.embedder.metered(hosts),
            personal=lambda person: crew.models.metered(tab(person)),
        )

    async def erase(self, guild_id: int, user_id: int) -> int:
        """Tables that hold the member's words in memory are stopped, and taken up again after."""
        async with self._opening:
            touched = await erasure.sessions_of(self.store, guild_id, user_id)
            live = {channel: t for channel, t in self._tables.items() if t.session.id in touched}
            for channel_id, table in live.items():
                with suppress(Refusal):
                    await table.send(Leave(await table.session.known_person(user_id)))
                if task := self._hosting.get(channel_id):
                    task.cancel()
                    await asyncio.gather(task, return_exceptions=True)
            try:
                today = day_of(self.crew.clock.now())
                return await erasure.erase(self.store, guild_id, user_id, touched, today)
            finally:
                self.erasures += 1
                for table in live.values():
                    self._host(table.session)

    async def spend_a_write(self, venue: Venue) -> None:
        await self._budget.spend(parent_id(venue))

    async def take_up_all(self) -> None:
        for session in await sessions.unfinished_in_discord(self.store):
            if session.channel and self.access.serves(session.channel.guild_id):
                self._host(session)

    def _host(self, session: Session) -> None:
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
            await self.crew.clock.sleep(LONGEST_RETRY / 4)
        if self._hosting.get(channel_id) is asyncio.current_task():
            del self._hosting[channel_id]

    async def _play_out(self, session: Session, channel_id: int) -> None:
        async with running(session, self._crew_for(session)) as table:
            self._tables[channel_id] = table
            try:
                await self.crew.clock.idle(self._client.wait_until_ready())
                await self._deliver(table, channel_id)
            finally:
                del self._tables[channel_id]
                self._deliveries.pop(channel_id, None)
        await session.finish()

    async def _deliver(self, table: Table, channel_id: int) -> None:
        wait, delivered = FIRST_RETRY, table.delivered
        while True:
            try:
                venue = await self._venue(channel_id)
                await self._set_house_rules(table, venue.guild.id, venue)
                outlet = Outlet(venue, self._webhooks, self._avatars, self._budget)
                settings = partial(self.guilds.settings, venue.guild.id)
                delivery = Delivery(table, outlet, self.crew.clock, self.settings.pace, settings)
                self._deliveries[channel_id] = delivery
                return await delivery.run()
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
            await self.crew.clock.sleep(wait)

    async def _venue(self, channel_id: int) -> Venue:
        """An archived thread is not in the cache."""
        channel = self._client.get_channel(channel_id) or await self._client.fetch_channel(
            channel_id
        )
        assert isinstance(channel, Venue)
        return channel
