"""`/journal`, and the buttons that turn its pages."""

from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.stories import as_posted
from bot.discord_app.ui.controls import Control, view_of
from bot.discord_app.ui.journal_pages import MAX_SEARCH_LENGTH, VERB, Bookmark, page
from bot.discord_app.ui.replies import acknowledge, choice, described, explain, reply
from bot.game.audience import Audience, SeatViewer
from bot.game.session.views.journal import journal
from bot.presentation.journal import SECTIONS, Section


class Journals(TableCog):
    @app_commands.command(description=described("command-journal"))
    @app_commands.describe(search=described("option-search"), section=described("option-section"))
    @app_commands.choices(section=[choice(f"journal-{each}", each) for each in SECTIONS])
    async def journal(
        self,
        interaction: discord.Interaction,
        search: app_commands.Range[str, 1, MAX_SEARCH_LENGTH] | None = None,
        section: str | None = None,
    ) -> None:
        await acknowledge(interaction)
        words = " ".join((search or "").split())
        await self._show(interaction, Bookmark(cast(Section | None, section), words))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (control := Control.of(interaction)) and control.verb == VERB:
            try:
                self.registry.access.require_served(interaction)
                interaction.extras["keeps_message"] = True
                await interaction.response.defer()
                await self._show(interaction, Bookmark.of(control))
            except Exception as error:
                await explain(interaction, error)

    async def _show(self, interaction: discord.Interaction, at: Bookmark) -> None:
        _, state, seat = await as_posted(interaction, self.registry)
        viewer = SeatViewer(seat) if seat else Audience.PUBLIC
        shown = await self.registry.work.run(
            interaction.guild_id, lambda: page(journal(state, viewer), at)
        )
        await reply(interaction, shown.content, view=view_of(shown.buttons))
