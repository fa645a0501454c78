"""`/play`, `/join`, `/leave` and `/help`."""

from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.discord_app.cogs import joining, scenarios
from bot.discord_app.cogs.base import (
    LANGUAGE_CHOICES,
    LENGTH_CHOICES,
    PACING_CHOICES,
    RULES_CHOICES,
    TableCog,
    matching,
)
from bot.discord_app.cogs.interaction_context import InteractionContext
from bot.discord_app.cogs.roster_context import RosterContext
from bot.discord_app.cogs.stories import session_choices
from bot.discord_app.cogs.table_setup import Setup
from bot.discord_app.ui.campaign_menu import CampaignMenu
from bot.discord_app.ui.controls import view_of
from bot.discord_app.ui.replies import acknowledge, described, reply, words_for
from bot.errors import UserError
from bot.game.campaign.format import MAX_ROUNDS, Length
from bot.game.session.events import Pacing
from bot.library.portraits import portrait_from, require_small_image
from bot.table.commands.seats import Join, Leave, Portray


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
        rules=described("option-rules"),
        follows=described("option-continue"),
        length=described("option-length"),
        level=described("option-level"),
        scenario=described("option-scenario"),
    )
    @app_commands.rename(follows="continue")
    @app_commands.choices(
        language=LANGUAGE_CHOICES, pacing=PACING_CHOICES, rules=RULES_CHOICES, length=LENGTH_CHOICES
    )
    async def play(
        self,
        interaction: discord.Interaction,
        campaign: str | None = None,
        premise: str | None = None,
        language: str | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
        thread: bool = False,
        lobby: bool | None = None,
        pacing: str | None = None,
        follows: str | None = None,
        rules: str | None = None,
        length: str | None = None,
        level: app_commands.Range[int, 1, 20] | None = None,
        scenario: discord.Attachment | None = None,
    ) -> None:
        interaction.extras["typed"] = premise or ""
        await acknowledge(interaction)
        paced = cast(Pacing, pacing or (await self.registry.access.chosen(interaction)).pacing)
        # A slow table with nobody seated would be over before its players came.
        waits = paced == "post" if lobby is None else lobby
        wanted = cast(Length | None, length)
        setup = Setup(language or "", rounds or 0, thread, waits, paced, follows, wanted)
        if scenario and (campaign or premise or follows or length or level):
            raise UserError("scenario-alone")
        if (rules or level) and not scenario and (premise is None or follows):
            raise UserError("rules-without-premise")
        if campaign is not None and premise is not None:
            raise UserError("campaign-and-premise")
        if length and campaign is not None:
            raise UserError("length-without-premise")
        if scenario:
            await scenarios.offer_to_play(interaction, self.registry, setup, scenario, rules or "")
        elif campaign is not None:
            await setup.start_campaign(interaction, self.registry, campaign)
        elif premise is not None:
            await setup.start_premise(interaction, self.registry, premise, rules, level)
        elif follows is not None:
            await setup.start(interaction, self.registry, None)
        else:
            await setup.offer(interaction, self.registry)

    @play.autocomplete("campaign")
    async def _campaigns(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await CampaignMenu(self.registry.guild_campaigns(interaction)).choices(typed)

    @play.autocomplete("follows")
    async def _sessions(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await session_choices(interaction, self.registry, typed)

    @app_commands.command(description=described("command-join"))
    @app_commands.describe(
        character=described("option-character"),
        new=described("option-new"),
        image=described("option-image"),
        card=described("option-join-file"),
        mine=described("option-mine"),
        handout=described("option-handout"),
    )
    async def join(
        self,
        interaction: discord.Interaction,
        character: str | None = None,
        new: str | None = None,
        image: discord.Attachment | None = None,
        card: discord.Attachment | None = None,
        mine: str | None = None,
        handout: str | None = None,
    ) -> None:
        context = await self.context(interaction, new)
        if [character, new, card, mine].count(None) < 3:
            raise UserError("character-and-new" if mine is None else "roster-mine-alone")
        if handout is not None and [character, new, card, mine].count(None) == 4:
            return await joining.take_handout(context, handout)
        if handout is not None:
            context = joining.with_handout(context, handout)
        portrait = await _portrait(context, image) if image else ""
        if card:
            await joining.from_file(context, card, portrait)
        elif mine is not None:
            await joining.bring_saved(context, mine, portrait)
        elif new is not None:
            await joining.from_wish(context, new, portrait)
        elif portrait and context.seat and character is None:
            await context.do(Portray(context.person, portrait), "discord-portrayed")
        else:
            await context.join(Join(context.person, character), portrait)
        return None

    @join.autocomplete("character")
    async def _free_seats(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return self.seats(interaction, typed, held=False)

    @join.autocomplete("handout")
    async def _handouts(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        state = self.registry.state_in(interaction.channel_id)
        return matching((each.id for each in state.campaign.handouts) if state else (), typed)

    @join.autocomplete("mine")
    async def _own(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return matching(await self.registry.roster(interaction).names(), typed)

    @app_commands.command(description=described("command-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        context, own = await self.context(interaction), RosterContext(interaction, self.registry)
        saved = await own.roster.find(context.seat or "")
        await context.send(Leave(context.person))
        buttons = [own.button("played")] if saved else []
        await reply(interaction, own.say("discord-left"), view=view_of(buttons))

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        say, state = words_for(interaction), self.registry.state_in(interaction.channel_id)
        rules = say(f"help-{state.campaign.rules}") if state and not state.campaign.is_show else ""
        await reply(interaction, "\n".join(filter(None, [say("discord-help"), rules])))


async def _portrait(context: InteractionContext, image: discord.Attachment) -> str:
    require_small_image(image.size)
    return await context.registry.work.run(
        context.interaction.guild_id, portrait_from, await image.read()
    )
