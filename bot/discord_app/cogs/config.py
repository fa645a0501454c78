"""`/config`, for a server's admins."""

import discord
from discord import app_commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.replies import acknowledge, described, reply, words_for
from bot.errors import Refusal


class Config(TableCog):
    config = app_commands.Group(
        name="config",
        description=described("command-config"),
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @config.command(description=described("command-config-suggestions"))
    @app_commands.describe(enabled=described("option-enabled"))
    async def suggestions(self, interaction: discord.Interaction, enabled: bool) -> None:
        await self._change(interaction, suggestions=enabled)

    @config.command(description=described("command-config-messages"))
    @app_commands.describe(enabled=described("option-enabled"))
    async def messages(self, interaction: discord.Interaction, enabled: bool) -> None:
        if enabled and not self.rooms.settings.message_content:
            raise Refusal("intent-missing")
        await self._change(interaction, messages=enabled)

    async def _change(self, interaction: discord.Interaction, **changes: bool) -> None:
        # A server can override the command's default permission, so it is checked here too.
        if not interaction.permissions.manage_guild:
            raise Refusal("admin-only")
        await acknowledge(interaction)
        await self.rooms.guilds.change(interaction.guild_id or 0, **changes)
        self.rooms.refresh_panels()
        await reply(interaction, words_for(interaction)("discord-done"))
