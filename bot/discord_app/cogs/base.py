"""What every cog starts from."""

import discord
from discord.ext import commands

from bot.discord_app.replies import acknowledge
from bot.discord_app.rooms import Rooms
from bot.game.events import Person
from bot.table.table import Table


class TableCog(commands.Cog):
    def __init__(self, rooms: Rooms) -> None:
        self.rooms = rooms

    async def approach(self, interaction: discord.Interaction) -> tuple[Table, Person]:
        """Acknowledges the interaction, and finds the channel's table and who is asking."""
        await acknowledge(interaction)
        table = self.rooms.table_in(interaction.channel_id)
        return table, await table.session.person(interaction.user.id)
