"""`/campaign`, for a server's admins and the role that they choose."""

import io
from typing import cast

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.agents.authoring import whole_campaign
from bot.agents.selection import roles_for
from bot.discord_app.cogs import scenarios
from bot.discord_app.cogs.base import LANGUAGE_CHOICES, LENGTH_CHOICES, RULES_CHOICES, TableCog
from bot.discord_app.editor.campaign_editor import CampaignEditor
from bot.discord_app.editor.editor_views import PREFIX
from bot.discord_app.ui.campaign_menu import BUNDLED, CampaignMenu, uploaded
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.replies import choice, described, reply
from bot.errors import UserError
from bot.game.campaign.format import MAX_PARTY_SIZE, Campaign, Length
from bot.game.campaign.sections import Section
from bot.library import campaigns, imports, packing, previews
from bot.library.reading import Reading, read_bytes
from bot.library.scenario_text import is_too_short
from bot.locales import Language
from bot.store.guild_campaigns import Listing


class Campaigns(TableCog):
    group = app_commands.Group(name="campaign", description=described("command-campaign"))

    @group.command(name="list", description=described("command-campaign-list"))
    async def list_(self, interaction: discord.Interaction) -> None:
        editor = await CampaignEditor.begin(interaction, self.registry)
        rows = (
            editor.say(
                "campaign-row",
                name=each.name,
                title=each.title or each.premise[:60],
                state=_state(each),
            )
            for each in await editor.menu.listings()
        )
        await reply(interaction, escaped("\n".join(rows)))

    @group.command(description=described("command-campaign-show"))
    @app_commands.describe(campaign=described("option-which"))
    async def show(self, interaction: discord.Interaction, campaign: str) -> None:
        """Show a campaign without spoilers, since its manager may want to play it too."""
        editor = await CampaignEditor.begin(interaction, self.registry)
        listing = await editor.menu.listing(campaign)
        blurb = escaped("\n".join(previews.blurb(await editor.menu.campaign(listing), editor.say)))
        hint = editor.say("campaign-spoiler-free")
        await reply(interaction, f"## {escaped(listing.title or listing.name)}\n{blurb}\n-# {hint}")

    @group.command(description=described("command-campaign-create"))
    @app_commands.describe(
        premise=described("option-idea"),
        genre=described("option-genre"),
        tone=described("option-tone"),
        language=described("option-language"),
        party=described("option-party"),
        rounds=described("option-rounds"),
        rules=described("option-rules"),
        length=described("option-length"),
    )
    @app_commands.choices(language=LANGUAGE_CHOICES, rules=RULES_CHOICES, length=LENGTH_CHOICES)
    async def create(
        self,
        interaction: discord.Interaction,
        premise: str,
        genre: str = "",
        tone: str = "",
        language: str | None = None,
        party: Range[int, 1, MAX_PARTY_SIZE] = 3,
        rounds: Range[int, whole_campaign.SHORTEST, whole_campaign.LONGEST] | None = None,
        rules: str | None = None,
        length: str | None = None,
    ) -> None:
        interaction.extras["typed"] = premise
        editor = await CampaignEditor.begin(interaction, self.registry)
        spoken = (
            cast(Language | None, language)
            or (await self.registry.access.chosen(interaction)).language
        )
        idea = campaigns.from_premise(
            premise,
            genre=genre,
            tone=tone,
            language=spoken,
            length=cast(Length | None, length),
            rules=rules,
        )
        await editor.create(
            whole_campaign.outline(idea, self.registry.services.models.profile, party, rounds)
        )

    @group.command(description=described("command-campaign-edit"))
    @app_commands.describe(campaign=described("option-which"))
    async def edit(self, interaction: discord.Interaction, campaign: str) -> None:
        editor = await CampaignEditor.begin(interaction, self.registry)
        await editor.show(await editor.own(await editor.menu.listing(campaign)), Section())

    @group.command(description=described("command-campaign-upload"))
    @app_commands.describe(
        file=described("option-file"),
        campaign=described("option-target"),
        audience=described("option-audience"),
        side=described("option-side"),
        rules=described("option-scenario-rules"),
    )
    @app_commands.choices(
        audience=[choice(f"audience-{each}", each) for each in ("public", "gm")],
        rules=RULES_CHOICES,
    )
    async def upload(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        campaign: str | None = None,
        audience: str | None = None,
        side: str = "",
        rules: str = "",
    ) -> None:
        editor = await CampaignEditor.begin(interaction, self.registry)
        target = None if campaign is None else await editor.menu.listing(campaign)
        data, name = await uploaded(file), file.filename
        found = await editor.in_thread(_read, data, name)
        if not (audience or side) and self._may_be_a_scenario(found, target, rules):
            may_be_lore = target is not None and not rules
            await scenarios.offer_to_compile(
                editor, data, name, target, rules, may_be_lore=may_be_lore
            )
        elif isinstance(found, Reading):
            number = await (editor.own(target) if target else _add(editor, found.campaign, name))
            with editor.locked(number):
                await editor.publish(number, found.campaign, list(found.warnings), (name, data))
        elif target is None:
            new = await editor.in_thread(imports.campaign_of, found, audience)
            warnings = await editor.warnings(new)
            await editor.publish(await _add(editor, new, name), new, warnings)
        elif side:
            await editor.change(target, lambda old: imports.given_to(old, found, side))
        else:
            await editor.change(target, lambda old: imports.added_to(old, found, audience))

    def _may_be_a_scenario(
        self, found: imports.Imported | Reading, target: Listing | None, rules: str
    ) -> bool:
        """A document for no campaign has to be one. For a campaign, it is lore if it cannot be."""
        if isinstance(found, Reading) or found.cast or not found.lore[0].file:
            return False
        can_run = roles_for(self.registry.services.models.profile).runs_scenarios
        return bool(rules) or target is None or (can_run and not is_too_short(found.lore[0].text))

    @group.command(description=described("command-campaign-download"))
    @app_commands.describe(campaign=described("option-which"))
    async def download(self, interaction: discord.Interaction, campaign: str) -> None:
        editor = await CampaignEditor.begin(interaction, self.registry)
        listing = await editor.menu.listing(campaign)
        as_sent = None if listing.id == BUNDLED else await editor.guild_campaigns.upload(listing.id)
        name, data = as_sent or await editor.in_thread(
            packing.as_one_file, await editor.menu.campaign(listing), listing.name
        )
        if len(data) > interaction.filesize_limit:
            raise UserError("download-too-large")
        file = discord.File(io.BytesIO(data), name, spoiler=True)
        await reply(interaction, editor.say("campaign-downloaded"), attachments=[file])

    @group.command(description=described("command-campaign-delete"))
    @app_commands.describe(campaign=described("option-which"))
    async def delete(self, interaction: discord.Interaction, campaign: str) -> None:
        editor = await CampaignEditor.begin(interaction, self.registry)
        if (listing := await editor.menu.listing(campaign)).id == BUNDLED:
            raise UserError("campaign-bundled", name=listing.name)
        control, label = (
            Control(f"{PREFIX}delete", target_id=listing.id),
            editor.say("button-draft-delete"),
        )
        asked = escaped(editor.say("campaign-delete-sure", name=listing.name))
        await reply(
            interaction,
            asked,
            view=view_of([Button(control, label, 0, discord.ButtonStyle.danger)]),
        )

    @show.autocomplete("campaign")
    @edit.autocomplete("campaign")
    @upload.autocomplete("campaign")
    @download.autocomplete("campaign")
    @delete.autocomplete("campaign")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if not await self.registry.access.is_editor(interaction):
            return []
        return await CampaignMenu(
            self.registry.guild_campaigns(interaction), with_drafts=True
        ).choices(typed)


def _read(data: bytes, name: str) -> imports.Imported | Reading:
    return imports.read(data, name) if imports.is_importable(data, name) else read_bytes(data, name)


def _state(listing: Listing) -> str:
    if listing.id == BUNDLED:
        return "bundled"
    return "draft" if not listing.is_saved else "changed" if listing.has_draft else "saved"


async def _add(editor: CampaignEditor, campaign: Campaign, file_name: str) -> int:
    """Add a campaign, and refuse if one of that name exists."""
    name = packing.slug(campaign.title or file_name.rpartition(".")[0])
    if await editor.guild_campaigns.named(name):
        raise UserError("campaign-exists", name=name)
    return await editor.add(name, campaign)
