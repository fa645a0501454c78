"""`/session status|pause|resume|end`."""

import discord
from discord import app_commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.permissions import is_host
from bot.discord_app.replies import described, reply, words_for
from bot.discord_app.text import escaped
from bot.errors import Refusal
from bot.game.sheets import sheet, standing
from bot.game.views import view
from bot.table.commands import End, Pause, Resume


class Hosting(TableCog):
    session = app_commands.Group(name="session", description=described("command-session"))

    @session.command(description=described("command-session-status"))
    async def status(self, interaction: discord.Interaction) -> None:
        table, person = await self.approach(interaction)
        shown = standing(view(table.state))
        if seat := table.state.seat_of(person):
            shown += ["", *sheet(view(table.state, seat), seat)]
        await reply(interaction, escaped("\n".join(shown)))

    @session.command(description=described("command-session-pause"))
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, Pause(), "discord-paused")

    @session.command(description=described("command-session-resume"))
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, Resume(), "discord-resumed")

    @session.command(description=described("command-session-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, End(), "discord-ended")

    async def _order(
        self, interaction: discord.Interaction, command: Pause | Resume | End, done: str
    ) -> None:
        table, person = await self.approach(interaction)
        if not is_host(interaction, person):
            if isinstance(command, End):
                raise Refusal("host-only")
            if not table.state.seat_of(person):
                raise Refusal("host-or-player-only")
        await table.send(command)
        await reply(interaction, words_for(interaction)(done))
