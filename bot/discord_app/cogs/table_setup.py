"""Setting a table up: the menu of campaigns, and opening the session."""

from dataclasses import dataclass, replace
from typing import Self, cast

import discord

from bot.agents.guard.flaws import within_lines
from bot.agents.selection import require_scenarios
from bot.discord_app.cogs.stories import session_named
from bot.discord_app.permissions import check_before_playing
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.campaign_menu import CampaignMenu
from bot.discord_app.ui.controls import (
    MAX_OPTION_LENGTH,
    MAX_OPTIONS,
    Button,
    Control,
    clipped,
    menu,
    view_of,
)
from bot.discord_app.ui.replies import acknowledge, reply, words_for
from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign, Length
from bot.game.session.events import Pacing, Returning, Seated
from bot.game.session.fold import fold
from bot.game.session.sequels import returning, sequel
from bot.library import campaigns
from bot.store.sessions import Channel
from bot.table.opening import opening


@dataclass(frozen=True)
class Setup:
    """The options of `/play`. They are kept in its menu's ids until a story is picked."""

    language: str = ""
    rounds: int = 0
    thread: bool = False
    lobby: bool = False
    pacing: Pacing = "live"
    follows: str | None = None
    """The session to continue. It needs no menu, so it is not kept in an id."""
    length: Length | None = None
    """For a story from a premise, or to make a campaign of the one that is continued."""

    def __str__(self) -> str:
        text = f"{self.language}.{self.rounds}.{self.thread:d}.{self.lobby:d}.{self.pacing}"
        return f"{text}.{self.length}" if self.length else text

    @classmethod
    def parse(cls, text: str) -> Self:
        language, rounds, thread, lobby, pacing, *length = text.split(".")
        setup = cls(language, int(rounds), thread == "1", lobby == "1", cast(Pacing, pacing))
        return replace(setup, length=cast(Length, length[0])) if length else setup

    async def offer(self, interaction: discord.Interaction, registry: TableRegistry) -> None:
        say, warning = words_for(interaction), await self.check(interaction, registry)
        listings = await CampaignMenu(registry.guild_campaigns(interaction)).listings()
        options = [(each.name, each.title or each.name, each.premise) for each in listings]
        warning += f"\n{say('discord-more-campaigns')}" * (len(options) > MAX_OPTIONS)
        picker = menu(Control("pick", detail=str(self)), say("menu-campaign"), options)
        own = [Button(Control("premise", detail=str(self)), say("button-premise"), 1)]
        if self.length is None:
            longer = Control("premise", detail=str(replace(self, length="campaign")))
            own.append(Button(longer, say("button-long-premise"), 1))
        await reply(
            interaction, f"{say('discord-pick-a-story')}\n{warning}", view=view_of(own, picker)
        )

    async def start_campaign(
        self, interaction: discord.Interaction, registry: TableRegistry, name: str
    ) -> None:
        await acknowledge(interaction)
        offer = CampaignMenu(registry.guild_campaigns(interaction))
        await self.start(interaction, registry, await offer.campaign(await offer.listing(name)))

    async def start_premise(
        self,
        interaction: discord.Interaction,
        registry: TableRegistry,
        premise: str,
        rules: str | None = None,
        level: int | None = None,
    ) -> None:
        await acknowledge(interaction)
        chosen = await registry.access.chosen(interaction)
        within_lines(premise, chosen.house)
        length = None if self.follows else self.length
        idea = campaigns.from_premise(
            premise, language=chosen.language, length=length, rules=rules, level=level
        )
        rounds = registry.services.models.profile.premise_rounds[idea.length]
        await self.start(interaction, registry, revised(idea, rounds=rounds))

    async def start(
        self, interaction: discord.Interaction, registry: TableRegistry, campaign: Campaign | None
    ) -> None:
        say, warning = words_for(interaction), await self.check(interaction, registry)
        earlier = chronicle = None
        people: list[Returning] = []
        if self.follows is not None:
            earlier, _ = await session_named(interaction, registry, self.follows)
            ended = await registry.work.run(interaction.guild_id, fold, await earlier.entries())
            campaign, chronicle = sequel(ended, campaign, as_campaign=self.length == "campaign")
            people = returning(ended) if chronicle.goes_on else []
        assert campaign
        is_seated = any(isinstance(each, Seated) for each in people)
        if campaign.scenes and self.language not in ("", campaign.language):
            warning = f"{say('discord-untranslated')}\n{warning}"
        campaign = revised(
            campaign,
            language=self.language or campaign.language,
            rounds=self.rounds or campaign.rounds,
        )
        if campaign.passages:
            require_scenarios(registry.services.models.profile)
        assert interaction.guild_id and interaction.channel_id
        channel_id = (
            await _new_thread(interaction, registry, campaign)
            if self.thread
            else interaction.channel_id
        )
        house = registry.access.house_rules(
            await registry.access.chosen(interaction), interaction.channel
        )
        first = opening(
            campaign,
            registry.services.models.profile,
            pacing=self.pacing,
            lobby=self.lobby or (campaign.is_scenario and not is_seated),
            house=house,
            chronicle=chronicle,
        )
        await registry.open(
            first,
            Channel(interaction.guild_id, channel_id, interaction.id),
            interaction.user.id,
            earlier.id if earlier else None,
            people,
        )
        started = say(
            "discord-continued" if is_seated else "discord-started", where=f"<#{channel_id}>"
        )
        await reply(interaction, f"{started}\n{warning}")

    async def check(self, interaction: discord.Interaction, registry: TableRegistry) -> str:
        await acknowledge(interaction)
        await registry.access.require_starter(interaction)
        if self.thread and not isinstance(interaction.channel, discord.TextChannel):
            raise UserError("thread-impossible")
        warning = await check_before_playing(
            interaction, words_for(interaction), new_thread=self.thread
        )
        if not self.thread:
            registry.require_free(interaction.channel_id)
        await registry.require_capacity(interaction.guild_id or 0)
        await registry.budgets.require(interaction.guild_id or 0, interaction.user.id)
        return warning


async def _new_thread(
    interaction: discord.Interaction, registry: TableRegistry, campaign: Campaign
) -> int:
    parent = interaction.channel
    assert isinstance(parent, discord.TextChannel)
    await registry.spend_a_write(parent)
    try:
        thread = await parent.create_thread(
            name=clipped(campaign.title or campaign.premise, MAX_OPTION_LENGTH),
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10_080,
        )
    except discord.HTTPException as error:
        raise UserError("thread-refused", cause=error.text) from None
    return thread.id
