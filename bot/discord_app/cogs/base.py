"""The base class of the cogs, and the option choices that they share."""

from collections.abc import Iterable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_app.cogs.interaction_context import InteractionContext
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.controls import MAX_OPTIONS
from bot.discord_app.ui.replies import choice
from bot.errors import UserError
from bot.game.campaign.format import LENGTHS
from bot.game.rules import SYSTEMS
from bot.game.session.state import State
from bot.locales import LANGUAGES, catalogue

LANGUAGE_CHOICES = [
    app_commands.Choice(name=catalogue(each)("language-name"), value=str(each))
    for each in LANGUAGES
]
RULES_CHOICES = [app_commands.Choice(name=each, value=each) for each in SYSTEMS]
JUDGE_CHOICES = [choice(f"option-judge-{each}", each) for each in ("strict", "balanced", "kind")]
LENGTH_CHOICES = [choice(f"length-{each}", each) for each in LENGTHS]
PACING_CHOICES = [choice(f"option-pacing-{each}", each) for each in ("free", "live", "post")]


class TableCog(commands.Cog):
    def __init__(self, registry: TableRegistry) -> None:
        self.registry = registry

    async def context(
        self, interaction: discord.Interaction, typed: str | None = None
    ) -> InteractionContext:
        return await InteractionContext.begin(interaction, self.registry, typed or "")

    async def own_seat(self, interaction: discord.Interaction) -> tuple[State | None, str | None]:
        """Find the channel's table and the seat of whoever asks, without answering them."""
        with suppress(UserError):
            table = self.registry.table_in(interaction.channel_id)
            if not table.state.seats.holders:
                return table.state, None
            return table.state, table.state.seats.seat_of(
                await table.session.known_person(interaction.user.id)
            )
        return None, None

    def seats(
        self, interaction: discord.Interaction, typed: str, *, held: bool | None = None
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete seats: all of them, or only those that people do or do not hold."""
        if not (state := self.registry.state_in(interaction.channel_id)):
            return []
        return matching(
            (s for s in state.campaign.names if held in (None, s in state.seats.holders)), typed
        )


def matching(options: Iterable[str], typed: str) -> list[app_commands.Choice[str]]:
    found = [each for each in options if typed.strip().casefold() in each.casefold()]
    return [app_commands.Choice(name=each, value=each) for each in found[:MAX_OPTIONS]]
