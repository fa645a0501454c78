"""`/privacy`: what is stored, and a button to erase it."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.controls import Button, Control, view_of
from bot.discord_app.replies import acknowledge, described, explain, reply, words_for
from bot.discord_app.text import escaped
from bot.models.endpoints import configured_endpoint, configured_fallback

ERASE = Control("erase")


class Privacy(TableCog):
    @app_commands.command(description=described("command-privacy"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await acknowledge(interaction)
        say, settings = words_for(interaction), self.rooms.settings
        endpoints = (configured_endpoint(settings), configured_fallback(settings))
        providers = dict.fromkeys(each.provider for each in endpoints if each and each.provider)
        notes = [
            say("privacy", provider=escaped(say.listed(providers)) or "none"),
            say("privacy-kept", days=settings.retention_days),
            settings.tracing and say("privacy-tracing"),
            settings.web_search != "off" and say("privacy-search", service=settings.web_search),
            settings.privacy_url and say("privacy-policy", url=settings.privacy_url),
        ]
        told = "\n".join(each for each in notes if each)
        button = Button(ERASE, say("button-erase"), 0, discord.ButtonStyle.danger)
        await reply(interaction, told, view=view_of([button]))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if Control.of(interaction) == ERASE:
            try:
                await acknowledge(interaction)
                count = await self.rooms.erase(interaction.guild_id or 0, interaction.user.id)
                await reply(interaction, words_for(interaction)("privacy-erased", count=count))
            except Exception as error:
                await explain(interaction, error)
