"""Runs one table and its delivery, and restarts them after any fault."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import aiohttp
import discord

from bot.discord_app.delivery.channel_writer import ChannelWriter
from bot.discord_app.delivery.log_delivery import Delivery
from bot.discord_app.delivery.private_threads import PrivateThreads
from bot.discord_app.delivery.rate_limits import WriteBudget
from bot.discord_app.delivery.watchdog import STALL_SECONDS, Stalled, Watchdog
from bot.discord_app.delivery.webhooks import Venue, Webhooks
from bot.discord_app.runtime.access import Access
from bot.discord_app.ui.avatars import Avatars
from bot.errors import UserError
from bot.fair_semaphore import Claim
from bot.game.session.events import Person
from bot.locales import Catalogue, catalogue
from bot.models.budgets import Budgets, Tab
from bot.models.images import CappedPainter
from bot.settings import Settings
from bot.store.database import StoreUnusable
from bot.store.guild_settings import Guilds
from bot.store.sessions import HOST, Session
from bot.table.commands.hosting import End, Pause, SetHouseRules
from bot.table.commands.turns import AskAgain
from bot.table.plans import Services
from bot.table.table import Table, running

FIRST_RETRY_SECONDS, MAX_RETRY_SECONDS = 1, 120
UNSEEN_SECONDS = 30
"""How long a table with people goes on while nothing can be posted, before it pauses."""
UNKNOWN_CHANNEL = 10003
_DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SharedResources:
    """What all the tables of a process have in common."""

    client: discord.Client
    settings: Settings
    services: Services
    guilds: Guilds
    access: Access
    budgets: Budgets
    requests: WriteBudget
    webhooks: Webhooks
    avatars: Avatars
    count_restart: Callable[[], None]


class HostedTable:
    def __init__(self, shared: SharedResources, session: Session, channel_id: int) -> None:
        self._shared, self._client, self._clock = shared, shared.client, shared.services.clock
        self.session, self._channel_id = session, channel_id
        self.table: Table | None = None
        self.delivery: Delivery | None = None
        self.is_held_up = False
        """Whether the table is waiting for the database to work again."""
        self._forbidden_at: int | None = None
        """How far delivery had got when Discord last forbade a request."""
        self._writer: ChannelWriter | None = None
        self._say: Catalogue = catalogue("en")
        self._delivered = 0
        self._watchdog = Watchdog(self._clock)
        self.task = asyncio.create_task(self._run_with_restarts())

    @property
    def is_forbidden_to_post(self) -> bool:
        return bool(self.table and self.table.delivered == self._forbidden_at)

    async def stop(self) -> None:
        self.task.cancel()
        await asyncio.gather(self.task, return_exceptions=True)

    async def follow_settings(self, venue: Venue | None = None) -> None:
        chosen = await self._shared.guilds.settings(self.session.guild_id)
        rules = self._shared.access.house_rules(
            chosen, venue or self._client.get_channel(self._channel_id)
        )
        if table := self.table:
            with suppress(UserError):
                await table.send(SetHouseRules(rules))
            table.nudge()

    async def _run_with_restarts(self) -> None:
        """Run the table, and after any fault restart it from its log, with backoff."""
        wait = FIRST_RETRY_SECONDS
        while True:
            before = self._delivered
            try:
                return await self._run()
            except UserError as error:
                log.warning("session %d is held up: %s", self.session.id, error)
                if isinstance(error, StoreUnusable):
                    await self._say_it_is_held_up()
            except Exception:
                log.exception("session %d stopped, and will be restarted", self.session.id)
            self._shared.count_restart()
            wait = (
                FIRST_RETRY_SECONDS
                if self._delivered > before
                else min(wait * 2, MAX_RETRY_SECONDS // 4)
            )
            await self._clock.sleep(wait)

    async def _say_it_is_held_up(self) -> None:
        """Post once that the database is unusable.

        The notice cannot be recorded, so the sweep removes it when play goes on.
        """
        was_held_up, self.is_held_up = self.is_held_up, True
        if self._writer and not was_held_up:
            with suppress(Stalled, *_DISCORD_FAULTS):
                async with self._watchdog.watching():
                    await self._writer.send_own(self._say("table-held-up"))

    async def _run(self) -> None:
        async with running(self.session, self._services()) as table:
            self.table, self._say = table, catalogue(table.state.campaign.language)
            self.is_held_up, self._delivered = False, table.delivered
            try:
                await self._clock.idle(self._client.wait_until_ready())
                await self._deliver(table)
            finally:
                self.table, self.delivery, self._delivered = None, None, table.delivered
        await self.session.finish()

    async def _deliver(self, table: Table) -> None:
        wait, waited = FIRST_RETRY_SECONDS, 0
        while True:
            before, stalled = table.delivered, 0
            try:
                async with self._watchdog.watching():
                    return await (await self._new_delivery(table)).run()
            except Stalled:
                stalled = STALL_SECONDS
                await self._note_stall(table)
            except _DISCORD_FAULTS as error:
                if (code := getattr(error, "code", 0)) == UNKNOWN_CHANNEL:
                    with suppress(UserError):
                        await table.send(End())
                    return None
                # Another error's text may hold the webhook's address, which is a secret.
                cause = type(error).__name__
                if isinstance(error, discord.Forbidden):
                    cause, self._forbidden_at = error.text, table.delivered
                log.warning("cannot post in channel %d: %s %s", self._channel_id, cause, code)
            if table.delivered > before:
                wait, waited = FIRST_RETRY_SECONDS, 0
            if waited >= UNSEEN_SECONDS and table.state.seats.holders:
                with suppress(UserError):
                    await table.send(Pause(self._say("table-unseen")))
            await self._clock.sleep(wait)
            wait, waited = min(wait * 2, MAX_RETRY_SECONDS), waited + stalled + wait

    async def _note_stall(self, table: Table) -> None:
        """Log a stalled delivery and restart the turn timers.

        A player may not have been told that it is their turn.
        """
        log.warning(
            "delivery to channel %d made no progress for %d seconds, and is restarted",
            self._channel_id,
            STALL_SECONDS,
        )
        self._shared.count_restart()
        with suppress(UserError):
            await table.send(AskAgain())

    async def _new_delivery(self, table: Table) -> Delivery:
        shared, venue = self._shared, await self._venue()
        await self.follow_settings(venue)

        def writer_for(where: Venue) -> ChannelWriter:
            return ChannelWriter(
                where, shared.webhooks, shared.avatars, shared.requests, self._claim, self._watchdog
            )

        self._writer, threads = writer_for(venue), PrivateThreads(table, venue, writer_for)
        settings = partial(shared.guilds.settings, venue.guild.id)
        self.delivery = Delivery(
            table,
            self._writer,
            threads,
            self._clock,
            shared.settings.pace,
            settings,
            self._watchdog,
        )
        return self.delivery

    async def _venue(self) -> Venue:
        """Return the table's channel. An archived thread is not cached, so it is fetched."""
        if not (channel := self._client.get_channel(self._channel_id)):
            await self._watchdog.excuse(self._shared.requests.spend(None, self._claim()))
            channel = await self._client.fetch_channel(self._channel_id)
        assert isinstance(channel, Venue)
        return channel

    def _claim(self) -> Claim:
        return Claim(self.session.guild_id, bool(self.table and self.table.state.seats.holders))

    def _services(self) -> Services:
        """Return services whose model calls are charged to whoever started the table."""
        session, services = self.session, self._shared.services

        def tab(person: Person, whose: str | None = None) -> Tab:
            user = partial(session.user_id, person)
            return Tab(self._shared.budgets, session.guild_id, 0, session.id, user, whose)

        hosts = replace(tab(HOST, "host"), has_people=lambda: self._claim().has_people)
        painter = services.painter and CappedPainter(
            services.painter, session.store, session.guild_id, self._picture_cap, self._clock
        )
        return replace(
            services,
            painter=painter,
            models=services.models.metered(hosts),
            embedder=services.embedder.metered(hosts),
            personal=lambda person: services.models.metered(tab(person)),
        )

    async def _picture_cap(self) -> int:
        chosen = await self._shared.guilds.settings(self.session.guild_id)
        return chosen.limit("server_pictures", self._shared.settings)
