"""`/join`, `/leave`, `/act` and `/pass`."""

import discord
from discord import app_commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.replies import described, reply, words_for
from bot.discord_app.text import escaped
from bot.errors import Refusal
from bot.game.sheets import sheet
from bot.game.views import view
from bot.table.commands import Act, Join, Leave, Pass


class Seats(TableCog):
    @app_commands.command(description=described("command-join"))
    @app_commands.describe(character=described("option-character"))
    async def join(self, interaction: discord.Interaction, character: str | None = None) -> None:
        table, person = await self.approach(interaction)
        state = await table.send(Join(person, character))
        seat = state.seat_of(person) or ""
        shown = escaped("\n".join(sheet(view(state, seat), seat)))
        await reply(interaction, f"{shown}\n\n{words_for(interaction)('discord-joined')}")

    @join.autocomplete("character")
    async def _free_seats(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            party = view(self.rooms.table_in(interaction.channel_id).state).party
        except Refusal:
            return []
        return [
            app_commands.Choice(name=name, value=name)
            for name, member in party.items()
            if not member.held_by_person and typed.casefold() in name.casefold()
        ]

    @app_commands.command(description=described("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        table, person = await self.approach(interaction)
        await table.send(Leave(person))
        await reply(interaction, words_for(interaction)("discord-left"))

    @app_commands.command(description=described("command-act"))
    @app_commands.describe(action=described("option-action"))
    async def act(self, interaction: discord.Interaction, action: str) -> None:
        interaction.extras["typed"] = action
        table, person = await self.approach(interaction)
        await table.send(Act(person, action))
        await reply(interaction, words_for(interaction)("discord-acted"))

    @app_commands.command(name="pass", description=described("command-pass"))
    async def pass_(self, interaction: discord.Interaction) -> None:
        table, person = await self.approach(interaction)
        await table.send(Pass(person))
        await reply(interaction, words_for(interaction)("discord-passed"))
