"""The commands of seated players: `/act`, `/secret`, `/say`, `/whisper` and the like."""

from typing import cast

import discord
from discord import app_commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.interaction_context import InteractionContext
from bot.discord_app.ui.replies import choice, described
from bot.game.rules.rolls import Boost
from bot.table.commands.talk import Say, Whisper
from bot.table.commands.turns import Act, Confess, Pass


class Playing(TableCog):
    @app_commands.command(description=described("command-act"))
    @app_commands.describe(action=described("option-action"), if_it_fails=described("option-boost"))
    @app_commands.choices(
        if_it_fails=[choice(f"option-boost-{each}", each) for each in ("luck", "push")]
    )
    async def act(
        self, interaction: discord.Interaction, action: str, if_it_fails: str | None = None
    ) -> None:
        context = await self.context(interaction, action)
        await context.act(Act(context.person, action, boost=cast(Boost | None, if_it_fails)))

    @app_commands.command(description=described("command-secret"))
    @app_commands.describe(action=described("option-action"))
    async def secret(self, interaction: discord.Interaction, action: str) -> None:
        context = await self.context(interaction, action)
        await context.act(Act(context.person, action, is_secret=True))

    @app_commands.command(name="pass", description=described("command-pass"))
    async def pass_(self, interaction: discord.Interaction) -> None:
        context = await self.context(interaction)
        await context.do(Pass(context.person), "discord-passed")

    @app_commands.command(description=described("command-confess"))
    @app_commands.describe(words=described("option-words"))
    async def confess(self, interaction: discord.Interaction, words: str = "") -> None:
        context = await self.context(interaction, words)
        await context.do(Confess(context.person, words), "discord-acted")

    @app_commands.command(description=described("command-say"))
    @app_commands.describe(words=described("option-words"))
    async def say(self, interaction: discord.Interaction, words: str) -> None:
        context = await self.context(interaction, words)
        if context.is_in_a_private_thread:
            await context.act(Act(context.person, words))
        else:
            await context.do(Say(context.person, words, is_host=context.is_host), "discord-said")

    @app_commands.command(description=described("command-ask"))
    @app_commands.describe(question=described("option-question"))
    async def ask(self, interaction: discord.Interaction, question: str) -> None:
        context = await self.context(interaction, question)
        if context.is_in_a_private_thread:
            await _whisper(context, question)
        else:
            await context.do(Say(context.person, question, is_question=True), "discord-said")

    @app_commands.command(description=described("command-whisper"))
    @app_commands.describe(words=described("option-whisper"))
    async def whisper(self, interaction: discord.Interaction, words: str) -> None:
        await _whisper(await self.context(interaction, words), words)


async def _whisper(context: InteractionContext, words: str) -> None:
    seq = (await context.send(Whisper(context.person, words))).seq
    state = await context.wait_for(lambda s: any(each.seq == seq for each in s.talk.whispers))
    whisper = next(each for each in state.talk.whispers if each.seq == seq)
    await context.show(
        [whisper.said.seat, whisper.said.text], [state.campaign.gm.name, whisper.answer]
    )
