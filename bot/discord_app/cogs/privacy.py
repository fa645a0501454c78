"""`/privacy`: what is stored, and a button to erase it."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import acknowledge, described, explain, reply, words_for
from bot.models.endpoints import configured_endpoint, configured_fallback, configured_images
from bot.store import scrubbing

ERASE = Control("erase")


class Privacy(TableCog):
    @app_commands.command(description=described("command-privacy"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        await acknowledge(interaction)
        say, settings = words_for(interaction), self.registry.settings
        endpoints = (configured_endpoint(settings), configured_fallback(settings))
        providers = dict.fromkeys(each.provider for each in endpoints if each and each.provider)
        images = configured_images(settings)
        notes = [
            say("privacy", provider=escaped(say.listed(providers)) or "none"),
            say("privacy-characters"),
            say("privacy-private-play"),
            say("privacy-meetings"),
            say("privacy-pictures", provider=images.provider or say("the-endpoint"))
            if images
            else "",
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
                await self._erase(interaction)
            except Exception as error:
                await explain(interaction, error)

    async def _erase(self, interaction: discord.Interaction) -> None:
        say, is_admin = words_for(interaction), interaction.permissions.manage_guild
        count = await self.registry.erase(
            interaction.guild_id or 0, interaction.user.id, is_admin=is_admin
        )
        notes = [say("privacy-erased", count=count)]
        if await self.registry.store.read(scrubbing.latest_request):
            notes.append(say("privacy-scrub-pending"))
        await reply(interaction, "\n".join(notes))
