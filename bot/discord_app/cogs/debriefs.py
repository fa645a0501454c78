"""`/host debrief`, and the button that opens a finished story's secrets to its channel."""

import discord
from discord.ext import commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.delivery.webhooks import Venue
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import escaped, split
from bot.discord_app.ui.replies import NO_PINGS, acknowledge, explain, reply, words_for
from bot.errors import UserError
from bot.store import sessions
from bot.store.sessions import HOST, Session
from bot.table import debriefs

VERB = "debrief"
MAX_MESSAGES = 6


class Debriefs(TableCog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if (control := Control.of(interaction)) and control.verb == VERB:
            try:
                self.registry.access.require_served(interaction)
                await interaction.response.defer()
                await self._open(interaction, control.target_id)
            except Exception as error:
                await explain(interaction, error)

    async def _open(self, interaction: discord.Interaction, session_id: int) -> None:
        session, channel = await _finished(interaction, self.registry), interaction.channel
        if session.id != session_id or not isinstance(channel, Venue):
            raise UserError("stale")
        sections = await debriefs.open_secrets(session, self.registry.services.clock.now())
        rows = (
            row
            for each in sections
            for row in (f"### 🔓 {each.title}", *(f"- {escaped(line)}" for line in each.lines))
        )
        pieces = split("\n".join(rows))
        for piece in pieces[:MAX_MESSAGES]:
            await self.registry.spend_a_write(channel)
            try:
                await channel.send(piece, allowed_mentions=NO_PINGS, suppress_embeds=True)
            except discord.HTTPException:
                raise UserError("debrief-not-posted") from None
        key = "discord-debriefed-in-part" if len(pieces) > MAX_MESSAGES else "discord-debriefed"
        await reply(interaction, words_for(interaction)(key), view=None)


async def offer(interaction: discord.Interaction, registry: TableRegistry) -> None:
    """Say what would be opened, and ask first, since it cannot be taken back."""
    await acknowledge(interaction)
    session, say = await _finished(interaction, registry), words_for(interaction)
    ended, sections = await debriefs.preview(session)
    is_unfinished = ended.goes_on or ended.outcome in ("stopped", "out_of_rounds")
    asked = [
        say("discord-debrief-sure", parts=say.listed(each.title for each in sections)),
        say("discord-debrief-spoils") if is_unfinished else "",
    ]
    button = Button(
        Control(VERB, target_id=session.id), say("button-debrief"), 0, discord.ButtonStyle.danger
    )
    await reply(interaction, say.prose(asked), view=view_of([button]))


async def _finished(interaction: discord.Interaction, registry: TableRegistry) -> Session:
    session = await sessions.latest_in(registry.store, interaction.channel_id or 0)
    is_its_host = await session.known_person(interaction.user.id) == HOST
    if not (is_its_host or interaction.permissions.manage_guild):
        raise UserError("host-only")
    if registry.has_table(interaction.channel_id or 0):
        raise UserError("debrief-unfinished")
    return session
