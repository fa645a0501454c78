"""`/map` and `/catchup`, which tell someone where the story is. Both work after it has ended."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.stories import as_posted, chronicle_of
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.images import Image
from bot.discord_app.ui.replies import acknowledge, described, reply, words_for
from bot.discord_app.ui.results import note_line
from bot.errors import UserError
from bot.game.session.state import State
from bot.game.session.views.chart import chart
from bot.store.sessions import Session
from bot.table.retelling import missed


class Bearings(TableCog):
    @app_commands.command(description=described("command-map"))
    async def map(self, interaction: discord.Interaction) -> None:
        await show_map(interaction, self.registry)

    @app_commands.command(description=described("command-catchup"))
    async def catchup(self, interaction: discord.Interaction) -> None:
        await catch_up_here(interaction, self.registry)


async def show_map(interaction: discord.Interaction, registry: TableRegistry) -> None:
    await acknowledge(interaction)
    _, state, seat = await as_posted(interaction, registry)
    if not (known := chart(state, seat)):
        raise UserError("map-empty")
    image = await registry.work.run(interaction.guild_id, Image.of_a_map, known)
    await interaction.edit_original_response(attachments=[image.as_file()])


async def catch_up_here(interaction: discord.Interaction, registry: TableRegistry) -> None:
    await acknowledge(interaction)
    session, state, _ = await as_posted(interaction, registry)
    await catch_up(interaction, registry, session, state)


async def catch_up(
    interaction: discord.Interaction, registry: TableRegistry, session: Session, state: State
) -> None:
    say, chain = words_for(interaction), await chronicle_of(session, interaction)
    services = replace(registry.services, models=registry.models_for(interaction))
    if not (notes := await missed(chain, interaction.user.id, state, services)):
        return await reply(interaction, say("catch-up-nothing"))
    return await reply(
        interaction, "\n".join([f"### {say('catch-up-heading')}", *map(note_line, notes)])
    )
