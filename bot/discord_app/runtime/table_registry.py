"""Opens, finds and stops the tables that this process hosts, one for each channel."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

import discord

from bot.discord_app.delivery.rate_limits import WriteBudget
from bot.discord_app.delivery.webhooks import Venue, Webhooks, parent_id
from bot.discord_app.runtime.access import Access
from bot.discord_app.runtime.hosted_table import HostedTable, SharedResources
from bot.discord_app.runtime.server_work import ServerLocks, ServerWork
from bot.discord_app.runtime.shards import Shards
from bot.discord_app.ui.avatars import Avatars
from bot.errors import UserError
from bot.fair_semaphore import Claim
from bot.game.session.events import Opened, Returning
from bot.game.session.state import Phase, State
from bot.models.budgets import Budgets, Tab, day_of
from bot.models.interface import Models
from bot.settings import Settings
from bot.store import erasure, sessions
from bot.store.characters import Roster
from bot.store.database import Store
from bot.store.guild_campaigns import GuildCampaigns
from bot.store.guild_settings import Guilds
from bot.store.scenarios import Scenarios
from bot.store.sessions import Arranged, Channel, Session
from bot.table.commands.hosting import End
from bot.table.commands.seats import Withdraw
from bot.table.plans import Services
from bot.table.table import Table


class TableRegistry:
    def __init__(
        self,
        client: discord.Client,
        settings: Settings,
        store: Store,
        services: Services,
        shards: Shards,
    ) -> None:
        self.settings, self.store, self.services = settings, store, services
        self.shards = shards
        # Discord's limit is for the whole bot, however many processes it has.
        rate = settings.requests_a_second * shards.share
        self.requests = WriteBudget(services.clock, settings.writes_a_minute, rate)
        self.webhooks, self.avatars = Webhooks(self.requests), Avatars(client)
        self.guilds = Guilds(store)
        self.access = Access(settings, self.guilds)
        self.budgets = Budgets(store, self.guilds, settings, services.clock)
        self.locked_drafts: set[int] = set()
        self.compiling: set[int] = set()
        self.erasures = self.restarts = 0
        self.has_deleted = asyncio.Event()
        """Set after a deletion, so that `retention.py` scrubs the database file."""
        self.work = ServerWork()
        self._erasing = ServerLocks()
        self._opening = asyncio.Lock()
        self._hosted: dict[int, HostedTable] = {}
        self._shared = SharedResources(
            client,
            settings,
            services,
            self.guilds,
            self.access,
            self.budgets,
            self.requests,
            self.webhooks,
            self.avatars,
            self._count_restart,
        )

    @property
    def tables(self) -> list[Table]:
        return [hosted.table for hosted in self._hosted.values() if hosted.table]

    def table_in(self, channel_id: int | None) -> Table:
        if not (hosted := self._hosted_in(channel_id)):
            raise UserError("table-none")
        if not hosted.table:
            raise UserError("table-held-up" if hosted.is_held_up else "table-stopping")
        return hosted.table

    def has_table(self, channel_id: int) -> bool:
        return (hosted := self._hosted_in(channel_id)) is not None and hosted.table is not None

    def is_private_thread(self, channel_id: int | None) -> bool:
        """Whether a channel is a player's own thread, from which they can play at its table."""
        return channel_id not in self._hosted and self._hosted_in(channel_id) is not None

    def state_in(self, channel_id: int | None) -> State | None:
        """Return the state of a channel's table, or None if it has none running."""
        return self.table_in(channel_id).state if self.has_table(channel_id or 0) else None

    def is_forbidden_to_post(self, channel_id: int | None) -> bool:
        """Whether Discord has forbidden the table there to post."""
        hosted = self._hosted.get(channel_id or 0)
        return bool(hosted and hosted.is_forbidden_to_post)

    def require_free(self, channel_id: int | None) -> None:
        if hosted := self._hosted_in(channel_id):
            is_over = hosted.table and hosted.table.state.round.phase is Phase.ENDED
            raise UserError("table-finishing" if is_over else "table-exists")

    async def open(
        self,
        opening: Opened,
        channel: Channel,
        host_id: int,
        follows: int | None,
        returning: Sequence[Returning],
        arranged: Sequence[Arranged] = (),
    ) -> Session:
        async with self._erasing.of(channel.guild_id), self._opening:
            await self.require_capacity(channel.guild_id)
            now = self.services.clock.now()
            session = await sessions.create(
                self.store, opening, now, host_id, channel, follows, returning, arranged
            )
            self._host(session)
        return session

    async def require_capacity(self, guild_id: int) -> None:
        limit = (await self.guilds.settings(guild_id)).limit("tables", self.settings)
        if len(channels := await sessions.channels_in_use(self.store, guild_id)) >= limit:
            raise UserError("tables-too-many", max=limit, count=len(channels))
        playing = len(self._hosted) - sum(bool(table.state.paused) for table in self.tables)
        if playing >= self.settings.capacity or self.requests.is_full:
            raise UserError("tables-all-taken")

    def guild_campaigns(self, interaction: discord.Interaction) -> GuildCampaigns:
        return GuildCampaigns(self.store, interaction.guild_id or 0)

    def scenarios(self, interaction: discord.Interaction) -> Scenarios:
        return Scenarios(self.store, interaction.guild_id or 0)

    def roster(self, interaction: discord.Interaction) -> Roster:
        return Roster(self.store, interaction.guild_id or 0, interaction.user.id)

    def models_for(self, interaction: discord.Interaction) -> Models:
        """Return models whose calls count against the member's own cap."""
        tab = Tab(self.budgets, interaction.guild_id or 0, interaction.user.id)
        return self.services.models.metered(tab)

    def note_chatter(self, channel_id: int) -> None:
        if (hosted := self._hosted.get(channel_id)) and hosted.delivery:
            hosted.delivery.note_chatter()

    async def note_deleted_channel(self, channel_id: int) -> None:
        """End the table in a deleted channel. A paused one would otherwise never notice."""
        if not self.is_private_thread(channel_id):
            with suppress(UserError):
                await self.table_in(channel_id).send(End())

    def note_deleted_message(self, channel_id: int, message_id: int) -> None:
        hosted = self._hosted.get(channel_id)
        if hosted and hosted.delivery and hosted.delivery.panel.message_id == message_id:
            hosted.delivery.note_chatter()

    def note_form(self, interaction: discord.Interaction, *, is_open: bool) -> None:
        hosted = self._hosted.get(interaction.channel_id or 0)
        if interaction.message and hosted and hosted.delivery:
            hosted.delivery.panel.note_form(
                interaction.message.id, interaction.user.id, is_open=is_open
            )

    async def follow_settings(self, guild_id: int) -> None:
        """Apply a server's changed settings to its running tables."""
        for hosted in [each for each in self._hosted.values() if each.session.guild_id == guild_id]:
            await hosted.follow_settings()

    async def erase(self, guild_id: int, user_id: int, *, is_admin: bool = False) -> int:
        """Erase a member's words, and return how many lines they had.

        Tables that hold those words in memory are stopped first, and restored afterwards.
        """
        async with self._erasing.of(guild_id):
            touched = await erasure.sessions_of(self.store, guild_id, user_id)
            for table in (each for each in self.tables if each.session.id in touched):
                with suppress(UserError):
                    await table.send(Withdraw(await table.session.known_person(user_id)))
            stopped = await self.stop(lambda session: session.id in touched)
            try:
                now = self.services.clock.now()
                return await erasure.erase(
                    self.store, guild_id, user_id, touched, day_of(now), now=now, is_admin=is_admin
                )
            finally:
                self.erasures += 1
                self.has_deleted.set()
                for session in stopped:
                    self._host(session)

    async def spend_a_write(self, venue: Venue) -> None:
        await self.requests.spend(parent_id(venue), Claim(venue.guild.id))

    async def restore(self, guild_id: int | None = None) -> None:
        """Restart the unfinished sessions of one server, or of all this process's servers."""
        for session in await sessions.unfinished_in_discord(self.store):
            server = session.guild_id
            is_ours = self.shards.hold(server) and self.access.serves(server)
            if is_ours and guild_id in (None, server):
                self._host(session)

    async def stop(self, wanted: Callable[[Session], bool]) -> list[Session]:
        """Stop the matching tables and return their sessions, which stay unfinished."""
        stopping = [hosted for hosted in self._hosted.values() if wanted(hosted.session)]
        await asyncio.gather(*(hosted.stop() for hosted in stopping))
        return [hosted.session for hosted in stopping]

    def _hosted_in(self, channel_id: int | None) -> HostedTable | None:
        of_a_thread = (
            each
            for each in self._hosted.values()
            if each.delivery and channel_id in each.delivery.threads.ids.values()
        )
        return self._hosted.get(channel_id or 0) or next(of_a_thread, None)

    def _count_restart(self) -> None:
        self.restarts += 1

    def _host(self, session: Session) -> None:
        assert session.channel
        if (channel_id := session.channel.channel_id) not in self._hosted:
            hosted = self._hosted[channel_id] = HostedTable(self._shared, session, channel_id)
            hosted.task.add_done_callback(lambda _: self._hosted.pop(channel_id))
