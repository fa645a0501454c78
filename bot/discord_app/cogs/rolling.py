"""`/roll`, which needs no table and is the only command with a public answer."""

from contextlib import suppress

import discord
from discord import app_commands
from discord.app_commands import Choice
from discord.ext import commands

from bot.discord_app.cogs.base import RULES_CHOICES, TableCog, matching
from bot.discord_app.ui.controls import MAX_OPTION_LENGTH, Button, Control, view_of
from bot.discord_app.ui.markup import escaped, split, unescaped
from bot.discord_app.ui.replies import NO_PINGS, described, explain, words_for
from bot.errors import UserError
from bot.game import dice
from bot.game.dice.default_rules import rules_for
from bot.game.engine.adjustments import shorthand_in
from bot.game.rules.dice_variables import command_for, palette, sheet_values
from bot.store import rolls
from bot.table.commands.sheets import Adjust
from bot.table.commands.talk import KeepRoll

VERB, MARK = "reveal", "🎲"
MAX_ROLL_LENGTH = 1_900


class Rolling(TableCog):
    @app_commands.command(description=described("command-roll"))
    @app_commands.describe(command=described("option-dice"), rules=described("option-dice-rules"))
    @app_commands.choices(rules=RULES_CHOICES)
    async def roll(
        self, interaction: discord.Interaction, command: str, rules: str | None = None
    ) -> None:
        if shorthand_in(command):
            context = await self.context(interaction, command)
            if context.is_in_a_private_thread:
                raise UserError("adjustment-in-private")
            return await context.do(
                Adjust(context.person, command, context.is_host), "discord-done"
            )
        interaction.extras["typed"] = command
        say, (state, seat) = words_for(interaction), await self.own_seat(interaction)
        rolled = dice.roll(
            (state and seat and command_for(state, seat, command)) or command,
            rules=rules or rules_for(command, state.campaign.rules if state else None),
            language=state.campaign.language if state else say.language,
            sheet=sheet_values(state, seat) if state and seat else None,
        )
        shown = _fitted(f"{MARK} {escaped(f'{seat}: ' if seat else '')}{escaped(rolled.text)}")
        self.registry.note_chatter(interaction.channel_id or 0)
        if not rolled.secret:
            await interaction.response.send_message(
                shown, allowed_mentions=NO_PINGS, suppress_embeds=True
            )
            return await self._keep(interaction, shown)
        await interaction.response.defer(thinking=True)
        number = await rolls.keep(
            self.registry.store,
            interaction.guild_id or 0,
            interaction.user.id,
            shown,
            self.registry.services.clock.now(),
        )
        reveal = view_of([Button(Control(VERB, target_id=number), say("button-reveal"), 0)])
        await interaction.edit_original_response(
            content=say("roll-secret"), view=reveal, allowed_mentions=NO_PINGS
        )
        await interaction.followup.send(shown, ephemeral=True, allowed_mentions=NO_PINGS)

    @roll.autocomplete("command")
    async def _palette(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        state, seat = await self.own_seat(interaction)
        offered = palette(state, seat) if state and seat else []
        return matching((each for each in offered if len(each) <= MAX_OPTION_LENGTH), typed)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Reveal a secret roll by editing its notice, which shows when it was rolled."""
        if (control := Control.of(interaction)) and control.verb == VERB:
            try:
                shown = await rolls.own(
                    self.registry.store,
                    interaction.guild_id or 0,
                    interaction.user.id,
                    control.target_id,
                )
                told = f"{shown}\n-# {words_for(interaction)('roll-revealed')}"
                await interaction.response.edit_message(
                    content=told, view=None, allowed_mentions=NO_PINGS
                )
                await self._keep(interaction, shown)
            except Exception as error:
                await explain(interaction, error)

    async def _keep(self, interaction: discord.Interaction, shown: str) -> None:
        """Add an open roll to the story of the table in its channel, if there is one."""
        if not self.registry.is_private_thread(interaction.channel_id):
            with suppress(UserError):
                table = self.registry.table_in(interaction.channel_id)
                person = await table.session.person(interaction.user.id)
                await table.send(KeepRoll(person, unescaped(shown).removeprefix(f"{MARK} ")))


def _fitted(text: str) -> str:
    """Shorten a roll to fit one message by cutting its middle, since the result is last."""
    pieces = split(text, MAX_ROLL_LENGTH // 2)
    return text if len(pieces) <= 2 else f"{pieces[0]}\n…\n{pieces[-1]}"
