"""`/levelup`: the choices that a new level brings."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord_app.cogs.base import TableCog, matching
from bot.discord_app.ui.replies import described, words_for
from bot.errors import UserError
from bot.game.campaign.powers import Spell
from bot.presentation.effects import term
from bot.presentation.sheet_figures import choice_lines
from bot.table.commands.sheets import LevelUp


class Levelling(TableCog):
    @app_commands.command(description=described("command-levelup"))
    @app_commands.describe(
        choice=described("option-choice"), instead_of=described("option-instead-of")
    )
    async def levelup(
        self, interaction: discord.Interaction, choice: str = "", instead_of: str = ""
    ) -> None:
        context = await self.context(interaction, choice)
        if not (seat := context.seat) or seat not in context.table.state.world.sheets:
            raise UserError("seat-not-held")
        state = context.table.state
        if choice:
            state = await context.send(LevelUp(context.person, choice, instead_of))
        say = words_for(interaction)
        await context.show([seat, *choice_lines(state.world.sheets[seat], state.system, say)])

    @levelup.autocomplete("choice")
    async def _choices(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        state, seat = await self.own_seat(interaction)
        if not (state and seat):
            return []
        sheet, say = state.world.sheets[seat], words_for(interaction)
        choices = state.system.open_choices(
            sheet, or_exchanges=bool(interaction.namespace.instead_of)
        )
        return matching(
            dict.fromkeys(term(o, say) for each in choices for o in each.options), typed
        )

    @levelup.autocomplete("instead_of")
    async def _spells(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        state, seat = await self.own_seat(interaction)
        powers = state.system.powers(state.world.sheets[seat]) if state and seat else []
        spells = (each.name for each in powers if isinstance(each, Spell) and each.level)
        return matching(map(words_for(interaction).name, spells), typed)
