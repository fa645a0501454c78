"""`/session status|pause|resume|end|export|review`."""

import io
from collections.abc import Sequence
from typing import cast

import discord
from discord import app_commands

from bot.discord_app.cogs.base import JUDGE_CHOICES, TableCog
from bot.discord_app.cogs.stories import chronicle_of
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import acknowledge, described, reply, words_for
from bot.errors import UserError
from bot.exports.html import replay
from bot.exports.markdown import markdown
from bot.game.campaign.format import Strictness
from bot.game.session.events import Entry
from bot.game.session.views import view
from bot.models.budgets import Tab
from bot.presentation.sheets import status
from bot.store import sessions
from bot.table import reviews
from bot.table.commands.hosting import End, Pause, Resume
from bot.table.interviews import Story

MAX_UPLOAD, MAX_MESSAGES = 10 * 2**20, 25
"""A boosted server takes larger files, but no request may pass 25 MiB."""


class Session(TableCog):
    session = app_commands.Group(name="session", description=described("command-session"))

    @session.command(description=described("command-session-status"))
    async def status(self, interaction: discord.Interaction) -> None:
        context = await self.context(interaction)
        await context.show(status(view(context.table.shown)))

    @session.command(description=described("command-session-pause"))
    async def pause(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).pause_or_resume(Pause())

    @session.command(description=described("command-session-resume"))
    async def resume(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).pause_or_resume(Resume())

    @session.command(description=described("command-session-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await (await self.context(interaction)).do_as_host(End(), "discord-ended")

    @session.command(description=described("command-session-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        """Export the channel's latest story, finished or not, as far as it has been posted."""
        await acknowledge(interaction)
        session = await sessions.latest_in(self.registry.store, interaction.channel_id or 0)
        logs = [await each.shown() for each in await chronicle_of(session, interaction)]
        limit, say = min(interaction.filesize_limit, MAX_UPLOAD), words_for(interaction)
        files, *more = await self.registry.work.run(
            interaction.guild_id, _uploads, logs, session.id, limit
        )
        if len(more) >= MAX_MESSAGES or any(
            len(data) > limit for each in (files, *more) for _, data in each
        ):
            raise UserError("export-too-large", id=str(session.id))
        told = say.prose([say("discord-exported"), say("replay-in-parts") if more else ""])
        await reply(interaction, told, attachments=_files(files))
        for files in more:
            await interaction.followup.send(files=_files(files), ephemeral=True)

    @session.command(description=described("command-session-review"))
    @app_commands.describe(judge=described("option-judge"))
    @app_commands.choices(judge=JUDGE_CHOICES)
    async def review(self, interaction: discord.Interaction, judge: str = "balanced") -> None:
        await acknowledge(interaction)
        registry, tab = (
            self.registry,
            Tab(self.registry.budgets, interaction.guild_id or 0, interaction.user.id),
        )
        story = await Story.so_far(
            await sessions.latest_in(registry.store, interaction.channel_id or 0)
        )
        verdict = await reviews.review(
            story, registry.services.models.metered(tab), cast(Strictness, judge)
        )
        await reply(
            interaction, f"### ⚖️ {words_for(interaction)('title-judged')}\n{escaped(verdict.text)}"
        )


Upload = list[tuple[str, bytes]]


def _uploads(logs: Sequence[Sequence[Entry]], session_id: int, limit: int) -> list[Upload]:
    """Give each message's files: the last session's text, and the replay or its parts."""
    stem = f"tablekeep-{session_id}"
    first, *rest = [(page.name, page.text.encode()) for page in replay(logs, stem, limit)]
    return [[(f"{stem}.md", markdown(logs[-1]).encode()), first], *([each] for each in rest)]


def _files(upload: Upload) -> list[discord.File]:
    return [discord.File(io.BytesIO(data), name) for name, data in upload]
