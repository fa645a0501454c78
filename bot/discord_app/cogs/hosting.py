"""`/host`, for whoever started the story and for admins."""

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord_app.cogs import corrections, debriefs
from bot.discord_app.cogs.base import TableCog
from bot.discord_app.ui.controls import MAX_OPTIONS
from bot.discord_app.ui.replies import described, words_for
from bot.errors import UserError
from bot.game.campaign.format import MAX_ROUNDS
from bot.game.engine.adjustments import value_names
from bot.presentation.effects import term
from bot.table.commands.hosting import Correct, Direct, Rewind, Skip, Unseat
from bot.table.commands.private import AllowSwap, TellPlayer
from bot.table.commands.session_length import AddRounds, WrapUp
from bot.text.normalize import plain


class Hosting(TableCog):
    host = app_commands.Group(name="host", description=described("command-host"))

    @host.command(description=described("command-host-skip"))
    async def skip(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).do_as_host(Skip(), "discord-done")

    @host.command(description=described("command-host-unseat"))
    @app_commands.describe(character=described("option-whose"))
    async def unseat(self, interaction: discord.Interaction, character: str) -> None:
        await (await self.context(interaction)).do_as_host(Unseat(character), "discord-done")

    @host.command(description=described("command-host-direct"))
    @app_commands.describe(direction=described("option-direction"))
    async def direct(self, interaction: discord.Interaction, direction: str) -> None:
        context = await self.context(interaction, direction)
        await context.do_as_host(Direct(direction, context.person), "discord-directed")

    @host.command(description=described("command-host-tell"))
    @app_commands.describe(character=described("option-whose"), words=described("option-tell"))
    async def tell(self, interaction: discord.Interaction, character: str, words: str) -> None:
        context = await self.context(interaction, words)
        await context.do_as_host(TellPlayer(context.person, character, words), "discord-done")

    @host.command(description=described("command-host-swap"))
    @app_commands.describe(member=described("option-swapper"))
    async def swap(self, interaction: discord.Interaction, member: discord.Member) -> None:
        context = await self.context(interaction)
        person = await context.table.session.known_person(member.id)
        await context.do_as_host(AllowSwap(person), "discord-may-swap")

    @host.command(description=described("command-host-debrief"))
    async def debrief(self, interaction: discord.Interaction) -> None:
        await debriefs.offer(interaction, self.registry)

    @host.command(description=described("command-host-retell"))
    async def retell(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).do_as_host(Rewind("retell"), "discord-done")

    @host.command(description=described("command-host-undo"))
    async def undo(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).do_as_host(Rewind("undo"), "discord-done")

    @host.command(description=described("command-host-wrap"))
    async def wrap(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).do_as_host(WrapUp(), "discord-wrapping-up")

    @host.command(description=described("command-host-rounds"))
    @app_commands.describe(add=described("option-add"))
    async def rounds(
        self, interaction: discord.Interaction, add: app_commands.Range[int, 1, MAX_ROUNDS]
    ) -> None:
        await (await self.context(interaction)).do_as_host(AddRounds(add), "discord-done")

    @host.command(name="set", description=described("command-host-set"))
    @app_commands.describe(correction=described("option-correction"))
    async def set_(self, interaction: discord.Interaction, correction: str) -> None:
        await corrections.propose(await self.context(interaction, correction), correction)

    @host.command(description=described("command-host-correct"))
    @app_commands.describe(
        character=described("option-whose"),
        hit_points=described("option-hit-points"),
        give=described("option-give"),
        take=described("option-take"),
        stat=described("option-stat"),
        value=described("option-value"),
        spell=described("option-spell"),
    )
    async def correct(
        self,
        interaction: discord.Interaction,
        character: str,
        hit_points: int | None = None,
        give: str | None = None,
        take: str | None = None,
        stat: str | None = None,
        value: int | None = None,
        spell: str = "",
    ) -> None:
        context = await self.context(interaction)
        if (stat is None) != (value is None):
            raise UserError("correction-half-a-stat")
        stats = {} if value is None else {stat or "": value}
        await context.do_as_host(
            Correct(character, hit_points, give, take, stats, spell), "discord-done"
        )

    @tell.autocomplete("character")
    @unseat.autocomplete("character")
    @correct.autocomplete("character")
    async def _seats(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self.seats(interaction, typed)

    @correct.autocomplete("stat")
    async def _stats(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        state, say = self.registry.state_in(interaction.channel_id), words_for(interaction)
        if not (state and (sheets := state.world.sheets)):
            return []
        sheet = sheets.get(interaction.namespace.character or "") or next(iter(sheets.values()))
        shown = {name: term(name, say) for name in value_names(sheet, state.system)}
        found = [name for name in shown if plain(typed) in plain(f"{name} {shown[name]}")]
        return [Choice(name=shown[name], value=name) for name in found[:MAX_OPTIONS]]
