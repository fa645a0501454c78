"""One admin's work on a campaign's draft. Every change is stored at once, so none can be lost."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import ParamSpec, Self, TypeVar

import discord

from bot.agents.authoring import whole_campaign
from bot.discord_app.editor import editor_views as views
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.campaign_menu import BUNDLED, CampaignMenu
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import acknowledge, reply, words_for
from bot.errors import UserError, UserErrors
from bot.game.campaign.format import Campaign
from bot.game.campaign.sections import Section
from bot.library import editing, reports
from bot.library.packing import slug
from bot.locales import Catalogue
from bot.models.budgets import Tab
from bot.presentation.changes import bar
from bot.store.guild_campaigns import GuildCampaigns, Listing, Upload

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class CampaignEditor:
    interaction: discord.Interaction
    registry: TableRegistry
    guild_campaigns: GuildCampaigns

    @classmethod
    async def begin(
        cls, interaction: discord.Interaction, registry: TableRegistry, *, defer: bool = True
    ) -> Self:
        if defer:
            await acknowledge(interaction)
        await registry.access.require_editor(interaction)
        return cls(interaction, registry, registry.guild_campaigns(interaction))

    @property
    def say(self) -> Catalogue:
        return words_for(self.interaction)

    @property
    def menu(self) -> CampaignMenu:
        return CampaignMenu(self.guild_campaigns, with_drafts=True)

    async def in_thread(self, job: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        return await self.registry.work.run(self.guild_campaigns.guild_id, job, *args, **options)

    async def add(self, name: str, campaign: Campaign) -> int:
        return await self.guild_campaigns.add(
            slug(name), campaign, self.registry.settings.most_campaigns
        )

    async def require_room(self) -> None:
        """Refuse before a model is paid to write a campaign that could not be kept."""
        if len(await self.guild_campaigns.listings()) >= (
            limit := self.registry.settings.most_campaigns
        ):
            raise UserError("campaigns-too-many", max=limit)

    async def own(self, listing: Listing) -> int:
        """Return the id of the server's own copy of a campaign, copying a bundled one first."""
        if listing.id != BUNDLED:
            return listing.id
        campaign = await self.menu.campaign(listing)
        await self.guild_campaigns.save(number := await self.add(listing.name, campaign), campaign)
        return number

    async def create(self, outline: Campaign) -> None:
        """Draft a new campaign. The story comes first, since its title names the campaign."""
        await self.require_room()
        await self._progress(outline, Section(), 0, len(list(whole_campaign.unwritten(outline))))
        campaign = await (await self._drafter()).write(outline, Section())
        await self.finish(await self.add(campaign.title, campaign), done=1)

    async def finish(self, number: int, done: int = 0) -> None:
        """Write every section that is still blank."""
        with self.locked(number):
            campaign, drafter = await self.guild_campaigns.latest(number), await self._drafter()
            todo = list(whole_campaign.unwritten(campaign))
            for at, step in enumerate(todo, start=done):
                await self._progress(campaign, step, at, len(todo) + done)
                try:
                    campaign = await drafter.write(campaign, step)
                except UserError as error:
                    name = (await self.guild_campaigns.numbered(number)).name
                    error.details["host"] = self.say("the-endpoint")
                    raise UserError("draft-interrupted", why=error, name=name) from None
                await self.guild_campaigns.keep_draft(number, campaign)
        # On a slow model the interaction may have expired, and `/campaign edit` finds the draft.
        with suppress(discord.HTTPException):
            await self.show(number, Section())

    async def show(self, number: int, section: Section, note: str = "") -> None:
        listing, campaign = (
            await self.guild_campaigns.numbered(number),
            await self.guild_campaigns.latest(number),
        )
        content, view = views.page(listing, campaign, section, self.say, note)
        await reply(self.interaction, content, view=view)

    async def rewrite(self, number: int, section: Section) -> None:
        with self.locked(number):
            campaign = await self.guild_campaigns.latest(number)
            await self._progress(campaign, section, 0, 1)
            try:
                campaign = await (await self._drafter()).rewrite(campaign, section)
                await self.guild_campaigns.keep_draft(number, campaign)
            finally:
                await self.show(number, section)

    async def edit(self, number: int, section: Section, typed: Mapping[str, str]) -> None:
        with self.locked(number):
            campaign = editing.edited(
                await self.guild_campaigns.latest(number), section, typed, self.say
            )
            await self.guild_campaigns.keep_draft(number, campaign)
        await self.show(number, section)

    async def change(self, target: Listing, change: Callable[[Campaign], Campaign]) -> None:
        """Apply an import to a campaign.

        It is saved at once, unless that would also save someone's unfinished draft.
        """
        if target.id == BUNDLED:
            await self.warnings(await self.in_thread(change, await self.menu.campaign(target)))
        with self.locked(number := await self.own(target)):
            campaign = await self.in_thread(change, await self.guild_campaigns.latest(number))
            if not target.has_draft:
                return await self.publish(number, campaign, await self.warnings(campaign))
            await self.guild_campaigns.keep_draft(number, campaign)
        return await self.show(number, Section(), self.say("draft-imported"))

    async def remove(self, number: int, section: Section) -> None:
        with self.locked(number):
            await self.guild_campaigns.keep_draft(
                number, section.put(await self.guild_campaigns.latest(number))
            )
        await self.show(number, Section())

    async def discard(self, number: int) -> None:
        with self.locked(number):
            if (await self.guild_campaigns.numbered(number)).is_saved:
                await self.guild_campaigns.keep_draft(number, None)
        await self.show(number, Section())

    async def save(self, number: int) -> None:
        with self.locked(number):
            campaign = await self.guild_campaigns.latest(number)
            await self.publish(number, campaign, await self.warnings(campaign))

    async def warnings(self, campaign: Campaign) -> list[UserError]:
        """Check a campaign: raise its errors, and return its warnings."""
        errors, warnings = await self.in_thread(editing.problems, campaign, self.say)
        if errors:
            raise UserErrors(errors)
        return warnings

    async def publish(
        self,
        number: int,
        campaign: Campaign,
        warnings: list[UserError],
        upload: Upload | None = None,
    ) -> None:
        say = self.say
        await self.guild_campaigns.save(number, campaign, upload)
        saved = say("campaign-saved", name=(await self.guild_campaigns.numbered(number)).name)
        told = [saved, reports.contents(campaign, say), *(w.words(say.language) for w in warnings)]
        await reply(
            self.interaction, escaped("\n".join([*told[:2], say("forecast-running")])), view=None
        )
        told += await self.in_thread(reports.forecast, campaign, say)
        await reply(self.interaction, escaped("\n".join(told)))

    @contextmanager
    def locked(self, number: int) -> Iterator[None]:
        """Lock a draft for one change, or refuse if it is locked.

        Two changes at once would each start from the same draft, and one would be lost.
        """
        if number in self.registry.locked_drafts:
            raise UserError("draft-busy")
        self.registry.locked_drafts.add(number)
        try:
            yield
        finally:
            self.registry.locked_drafts.remove(number)

    async def _drafter(self) -> whole_campaign.CampaignWriter:
        interaction, registry = self.interaction, self.registry
        house = registry.access.house_rules(
            await registry.access.chosen(interaction), interaction.channel
        )
        tab = Tab(registry.budgets, self.guild_campaigns.guild_id, interaction.user.id)
        return whole_campaign.CampaignWriter(registry.services.models.metered(tab), house)

    async def _progress(
        self, campaign: Campaign, step: whole_campaign.Step, done: int, of: int
    ) -> None:
        part = whole_campaign.step_title(step, campaign, self.say)
        doing = escaped(self.say("draft-progress", number=done + 1, of=of, part=part))
        heading = f"**{escaped(campaign.title)}**\n" if campaign.title else ""
        with suppress(discord.HTTPException):
            await reply(self.interaction, f"{heading}{bar(done, min(of, 30))} {doing}", view=None)
