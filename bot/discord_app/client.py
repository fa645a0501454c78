"""The Discord client: logs in, registers the cogs and passes gateway events on."""

import asyncio
import logging
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_app.cogs import COGS
from bot.discord_app.cogs.meeting_buttons import MeetingButtons
from bot.discord_app.delivery.cancellation import make_safe_to_cancel
from bot.discord_app.permissions import invite_link, require_bot
from bot.discord_app.runtime.connecting import explained, setup_warnings
from bot.discord_app.runtime.login_backoff import LoginBackoff
from bot.discord_app.runtime.metrics import published
from bot.discord_app.runtime.retention import purge, run_retention
from bot.discord_app.runtime.scheduler import Scheduler
from bot.discord_app.runtime.shards import ALONE, Shards
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.replies import NO_PINGS, Translator, explain
from bot.errors import UserError
from bot.locales import catalogue
from bot.settings import Settings
from bot.store.database import Store
from bot.table.plans import Services

WORK_WITHOUT_THE_BOT = ("help", "privacy", "roll")

log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree[commands.AutoShardedBot]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        try:
            cast(Tablekeep, self.client).registry.access.require_served(interaction)
            if (
                interaction.command
                and interaction.command.qualified_name not in WORK_WITHOUT_THE_BOT
            ):
                require_bot(interaction)
        except UserError as error:
            if interaction.type is discord.InteractionType.application_command:
                texts = (value for _, value in interaction.namespace if isinstance(value, str))
                interaction.extras["typed"] = "\n".join(texts)
                await explain(interaction, error)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await explain(interaction, error)


class Tablekeep(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, store: Store, services: Services, shards: Shards = ALONE
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(
                guilds=True, guild_messages=True, message_content=settings.message_content
            ),
            allowed_mentions=NO_PINGS,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_ids=list(shards.ids),
            shard_count=shards.count,
        )
        make_safe_to_cancel(self)
        self.registry = TableRegistry(self, settings, store, services, shards)
        self.scheduler = Scheduler(self, self.registry)
        self._login_backoff = LoginBackoff(store, services.clock, shards)
        self._housekeeping: asyncio.Task[None] | None = None

    async def serve(self, token: str) -> None:
        try:
            # Wait before any table is restored, or its deadlines would run out during the wait.
            await self._login_backoff.wait(self.registry.shards.ids[0])
            with explained():
                async with published(self.registry), self:
                    await self.start(token)
        except asyncio.CancelledError:
            self._login_backoff.release()
            raise

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._login_backoff.log_in(shard_id or 0)
        await super().before_identify_hook(shard_id, initial=initial)

    async def setup_hook(self) -> None:
        for warning in setup_warnings(self, self.registry.settings):
            log.warning("%s", warning)
        for cog in COGS:
            await self.add_cog(cog(self.registry))
        await self.add_cog(MeetingButtons(self.registry, self.scheduler))
        await self.tree.set_translator(Translator())
        if 0 in self.registry.shards.ids:
            await self.tree.sync()
        await self.registry.restore()
        await self.scheduler.restore()
        self._housekeeping = asyncio.create_task(run_retention(self, self.registry))

    async def on_ready(self) -> None:
        log.info(
            "%s", catalogue("en")("discord-ready", name=str(self.user), invite=invite_link(self))
        )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("added to server %d", guild.id)
        await self.registry.restore(guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await purge(self.registry, guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.registry.note_deleted_channel(channel.id)
        await self.scheduler.note_deleted_channel(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self.registry.note_deleted_channel(deleted.thread_id)
        await self.scheduler.note_deleted_channel(deleted.guild_id, deleted.thread_id)

    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self.registry.note_deleted_message(deleted.channel_id, deleted.message_id)
        await self.scheduler.note_deleted_message(deleted.message_id)

    async def on_message(self, message: discord.Message, /) -> None:
        """Ignore the message. The bot has no prefix commands."""

    async def close(self) -> None:
        if self._housekeeping:
            self._housekeeping.cancel()
        await self.scheduler.stop()
        await self.registry.stop(lambda _: True)
        self.registry.avatars.close()
        await super().close()
