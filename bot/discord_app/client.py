"""The bot itself."""

import logging
from typing import cast

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_app.cogs import COGS
from bot.discord_app.outlet import NO_PINGS
from bot.discord_app.permissions import INVITED
from bot.discord_app.replies import Translator, explain
from bot.discord_app.rooms import Rooms
from bot.errors import Refusal
from bot.locales import catalogue
from bot.settings import Settings
from bot.store.database import Store
from bot.table.plans import Crew

log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree[commands.Bot]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        try:
            cast(Tablekeep, self.client).rooms.access.require_served(interaction)
        except Refusal as refusal:
            if interaction.type is discord.InteractionType.application_command:
                await explain(interaction, refusal)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        await explain(interaction, error)


class Tablekeep(commands.Bot):
    def __init__(self, settings: Settings, store: Store, crew: Crew) -> None:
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
        )
        self.rooms = Rooms(self, settings, store, crew)

    async def serve(self, token: str) -> None:
        if not (token.isascii() and token.isprintable()):
            raise Refusal("token-refused")
        try:
            async with self:
                await self.start(token)
        except discord.PrivilegedIntentsRequired:
            raise Refusal("intent-refused") from None
        except discord.LoginFailure:
            raise Refusal("token-refused") from None
        except (
            discord.HTTPException,
            discord.GatewayNotFound,
            aiohttp.ClientError,
            OSError,
        ) as error:
            raise Refusal("discord-unreachable", cause=str(error)) from None

    async def setup_hook(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.rooms))
        await self.tree.set_translator(Translator())
        await self.tree.sync()
        await self.rooms.take_up_all()

    async def on_ready(self) -> None:
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=INVITED)
        log.info("%s", catalogue("en")("discord-ready", name=str(self.user), invite=invite))

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.rooms.close()
        await super().close()
