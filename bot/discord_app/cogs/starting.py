"""`/play`."""

import discord
from discord import app_commands

from bot.discord_app.cogs.base import TableCog
from bot.discord_app.permissions import require_a_voice
from bot.discord_app.replies import acknowledge, described, reply, words_for
from bot.errors import Refusal
from bot.game.campaign import MOST_ROUNDS, revised
from bot.library import campaigns
from bot.locales import LANGUAGES, catalogue
from bot.store.sessions import Channel
from bot.table.scenes import require_playable


class Starting(TableCog):
    @app_commands.command(description=described("command-play"))
    @app_commands.describe(
        campaign=described("option-campaign"),
        premise=described("option-premise"),
        language=described("option-language"),
        rounds=described("option-rounds"),
    )
    @app_commands.choices(
        language=[
            app_commands.Choice(name=catalogue(each)("language-name"), value=each)
            for each in LANGUAGES
        ]
    )
    async def play(
        self,
        interaction: discord.Interaction,
        campaign: str | None = None,
        premise: str | None = None,
        language: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
    ) -> None:
        interaction.extras["typed"] = premise or ""
        await acknowledge(interaction)
        say = words_for(interaction)
        require_a_voice(interaction, say)
        if premise is None:
            chosen = campaigns.bundled(campaign or campaigns.DEFAULT)
        elif campaign is None:
            chosen = campaigns.from_premise(premise)
        else:
            raise Refusal("campaign-and-premise")
        require_playable(chosen)
        chosen = revised(
            chosen, language=language or chosen.language, rounds=rounds or chosen.rounds
        )
        assert interaction.guild_id and interaction.channel_id
        channel = Channel(interaction.guild_id, interaction.channel_id)
        self.rooms.host(await self.rooms.open(chosen, channel, interaction.user.id))
        await reply(interaction, say("discord-started"))

    @play.autocomplete("campaign")
    async def _campaigns(
        self, _: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = [each for each in campaigns.bundled_ids() if typed.strip().lower() in each]
        return [app_commands.Choice(name=each, value=each) for each in found[:25]]
