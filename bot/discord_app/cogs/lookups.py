"""`/lookup`, which shows a spell's or a creature's figures and needs no table."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.ui.controls import MAX_OPTION_LENGTH, MAX_OPTIONS
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import described, reply, words_for
from bot.game.campaign.powers import Spell
from bot.presentation.lookup import card, completions, find, find_other, not_found, title


class Lookups(TableCog):
    @app_commands.command(description=described("command-lookup"))
    @app_commands.describe(name=described("option-lookup-name"))
    async def lookup(
        self, interaction: discord.Interaction, name: app_commands.Range[str, 1, MAX_OPTION_LENGTH]
    ) -> None:
        say, own = words_for(interaction), self._own_spells(interaction)
        if not (found := find(name, "any", own) or find_other(name)):
            raise not_found(name, "any", own)
        shown = card(found, say)
        lines = [f"**{escaped(shown.title)}**", *map(escaped, shown.lines)]
        if found not in own:
            lines.append(f"-# {say('lookup-srd')}")
        await reply(interaction, "\n".join(lines))

    @lookup.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        say = words_for(interaction)
        names = completions(typed, say, self._own_spells(interaction))[:MAX_OPTIONS]
        return [Choice(name=title(each, say)[:MAX_OPTION_LENGTH], value=each) for each in names]

    def _own_spells(self, interaction: discord.Interaction) -> tuple[Spell, ...]:
        """Give the spells that the channel's campaign adds. Its creatures could be spoilers."""
        state = self.registry.state_in(interaction.channel_id)
        return state.campaign.spells if state and state.campaign.rules == "5e" else ()
