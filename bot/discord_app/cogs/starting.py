"""`/play`, `/join`, `/leave` and `/help`."""

import asyncio

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord_app.cogs.base import TableCog, matching
from bot.discord_app.replies import choice, described, reply, words_for
from bot.discord_app.starting import Setup
from bot.errors import Refusal
from bot.game.campaign import MOST_ROUNDS
from bot.library import campaigns
from bot.library.portraits import LARGEST_IMAGE, portrait_from
from bot.locales import LANGUAGES, catalogue
from bot.table.commands.seats import Join, Leave, Portray, Recruit


class Starting(TableCog):
    @app_commands.command(description=described("command-play"))
    @app_commands.describe(
        campaign=described("option-campaign"),
        premise=described("option-premise"),
        language=described("option-language"),
        rounds=described("option-rounds"),
        thread=described("option-thread"),
        lobby=described("option-lobby"),
        pacing=described("option-pacing"),
    )
    @app_commands.choices(
        language=[Choice(name=catalogue(each)("language-name"), value=each) for each in LANGUAGES],
        pacing=[choice("option-pacing-live", "live"), choice("option-pacing-post", "post")],
    )
    async def play(
        self,
        interaction: discord.Interaction,
        campaign: str | None = None,
        premise: str | None = None,
        language: str | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        thread: bool = False,
        lobby: bool | None = None,
        pacing: str = "live",
    ) -> None:
        interaction.extras["typed"] = premise or ""
        by_post = pacing == "post"
        # A slow table with nobody seated would be over before its players came.
        waits = by_post if lobby is None else lobby
        setup = Setup(language or "", rounds or 0, thread, waits, "post" if by_post else "live")
        if campaign is not None and premise is not None:
            raise Refusal("campaign-and-premise")
        if campaign is not None:
            await setup.start(interaction, self.rooms, campaigns.bundled(campaign))
        elif premise is not None:
            await setup.start(interaction, self.rooms, campaigns.from_premise(premise))
        else:
            await setup.offer(interaction, self.rooms)

    @play.autocomplete("campaign")
    async def _campaigns(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matching(campaigns.bundled_ids(), typed)

    @app_commands.command(description=described("command-join"))
    @app_commands.describe(
        character=described("option-character"),
        new=described("option-new"),
        image=described("option-image"),
    )
    async def join(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        new: str | None = None,
        image: discord.Attachment | None = None,
    ) -> None:
        visit = await self.visit(interaction, new)
        if character is not None and new is not None:
            raise Refusal("character-and-new")
        portrait = await _portrait(image) if image else ""
        if portrait and visit.seat and character is None and new is None:
            await visit.do(Portray(visit.person, portrait), "discord-portrayed")
        else:
            await visit.join(
                Join(visit.person, character) if new is None else Recruit(visit.person, new),
                portrait,
            )

    @join.autocomplete("character")
    async def _free_seats(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self.seats(interaction, typed, held=False)

    @app_commands.command(description=described("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        visit = await self.visit(interaction)
        await visit.do(Leave(visit.person), "discord-left")

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await reply(interaction, words_for(interaction)("discord-help"))


async def _portrait(image: discord.Attachment) -> str:
    data = await image.read() if image.size <= LARGEST_IMAGE else b""
    return await asyncio.to_thread(portrait_from, data)
