"""`/schedule`: reads a time, shows it back to confirm, and lists what is coming."""

from datetime import datetime

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.agents.selection import require_scenarios
from bot.clock import DAY
from bot.discord_app.cogs.base import TableCog
from bot.discord_app.cogs.stories import may_view, session_choices, session_named
from bot.discord_app.permissions import check_before_playing
from bot.discord_app.runtime.access import require_admin
from bot.discord_app.ui.campaign_menu import CampaignMenu
from bot.discord_app.ui.controls import MAX_OPTION_LENGTH, Button, clipped, view_of
from bot.discord_app.ui.markup import escaped
from bot.discord_app.ui.meeting_card import control, heading, on_the_wall, time_lines
from bot.discord_app.ui.replies import (
    acknowledge,
    choice,
    described,
    language_for,
    reply,
    words_for,
)
from bot.errors import UserError
from bot.game.campaign.format import MAX_ROUNDS, Campaign
from bot.locales import language_of
from bot.meetings.meeting import GRACE_SECONDS, MAX_IDLE, Meeting
from bot.meetings.times import when_typed
from bot.meetings.zones import USUAL
from bot.store import sessions
from bot.store.meetings import Meetings
from bot.table.interviews import Story

REPEATS = {"once": 0, "weekly": 7, "daily": 1}
MAX_READINGS = 4
STOPPED_SECONDS = 14 * DAY
"""How long the list shows one that has stopped with nobody told."""


class Scheduling(TableCog):
    @app_commands.command(description=described("command-schedule"))
    @app_commands.describe(
        when=described("option-when"),
        campaign=described("option-scheduled-campaign"),
        follows=described("option-scheduled-story"),
        repeat=described("option-repeat"),
        serial=described("option-serial"),
        rounds=described("option-rounds"),
    )
    @app_commands.rename(follows="continue")
    @app_commands.choices(repeat=[choice(f"repeat-{n}", each) for each, n in REPEATS.items()])
    async def schedule(
        self,
        interaction: discord.Interaction,
        when: Range[str, 1, MAX_OPTION_LENGTH] | None = None,
        campaign: str | None = None,
        follows: str | None = None,
        repeat: str | None = None,
        serial: bool = False,
        rounds: Range[int, 1, MAX_ROUNDS] | None = None,
    ) -> None:
        interaction.extras["typed"] = when or ""
        await acknowledge(interaction)
        if when is None:
            if campaign or follows or repeat or serial or rounds:
                raise UserError("meeting-needs-a-time")
            return await self._list(interaction)
        if serial:
            require_admin(interaction)
        await self.registry.access.require_starter(interaction)
        say, chosen = words_for(interaction), await self.registry.access.chosen(interaction)
        notes = [await check_before_playing(interaction, say)]
        languages = (
            chosen.language,
            language_of(when),
            say.language,
            language_for(interaction.guild_locale),
        )
        zone = chosen.time_zone or next((USUAL[each] for each in languages if each in USUAL), "UTC")
        moments, days = when_typed(when, self.registry.services.clock.now(), zone, say.language)
        if repeat and days and REPEATS[repeat] != days:
            raise UserError("meeting-repeat-differs")
        story, name, session_id = await self._story(interaction, campaign, follows)
        if serial and story.is_show:
            raise UserError("meeting-serial-of-a-show")
        draft = Meeting(
            guild_id=interaction.guild_id or 0,
            channel_id=interaction.channel_id or 0,
            host_id=interaction.user.id,
            title=clipped(story.title or story.premise, MAX_OPTION_LENGTH),
            language=story.language,
            campaign=name,
            session_id=session_id,
            is_serial=serial,
            rounds=rounds or 0,
            zone=str(moments[0].tzinfo),
            first=moments[0].replace(tzinfo=None),
            starts_at=moments[0].timestamp(),
            repeat_days=REPEATS[repeat] if repeat else days or (7 if serial else 0),
        )
        if not chosen.time_zone and draft.zone == zone:
            notes.append(f"-# {say('meeting-no-zone', zone=zone)}")
        if name and self.registry.has_table(draft.channel_id):
            notes.append(f"-# {say('meeting-table-here', minutes=GRACE_SECONDS // 60)}")
        draft = await Meetings(self.registry.store).draft(draft)
        return await _ask(interaction, draft, moments[:MAX_READINGS], notes)

    @schedule.autocomplete("campaign")
    async def _campaigns(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await CampaignMenu(self.registry.guild_campaigns(interaction)).choices(typed)

    @schedule.autocomplete("follows")
    async def _sessions(self, interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await session_choices(interaction, self.registry, typed, may_be_running=True)

    async def _story(
        self, interaction: discord.Interaction, name: str | None, follows: str | None
    ) -> tuple[Campaign, str, int]:
        """Return the story, with its name or else its session. The default is the channel's."""
        if name is not None and follows is not None:
            raise UserError("meeting-two-stories")
        if name is not None:
            menu = CampaignMenu(self.registry.guild_campaigns(interaction))
            campaign = await menu.campaign(listing := await menu.listing(name))
            if campaign.passages:
                require_scenarios(self.registry.services.models.profile)
            return campaign, listing.name, 0
        if follows is not None:
            session, _ = await session_named(
                interaction, self.registry, follows, may_be_running=True
            )
        else:
            try:
                session = await sessions.latest_in(self.registry.store, interaction.channel_id or 0)
            except UserError as error:
                raise (
                    UserError("meeting-needs-a-story") if error.key == "table-none" else error
                ) from None
        session = await session.latest(interaction.channel_id or 0, interaction.user.id)
        return (await Story.so_far(session)).state.campaign, "", session.id

    async def _list(self, interaction: discord.Interaction) -> None:
        say, meetings, lines = words_for(interaction), Meetings(self.registry.store), []
        for meeting in await meetings.confirmed(interaction.guild_id or 0):
            if (
                meeting.stopped_for
                and self.registry.services.clock.now() > meeting.starts_at + STOPPED_SECONDS
            ):
                await meetings.delete(meeting.id)
            elif _may_see(interaction, meeting):
                link = f"https://discord.com/channels/{meeting.guild_id}/{meeting.channel_id}/{meeting.card_id}"
                where = link if meeting.card_id else f"<#{meeting.channel_id}>"
                state = (
                    [f"⚠️ {say(meeting.stopped_for)}"]
                    if meeting.stopped_for
                    else time_lines(meeting, say)
                )
                lines += [heading(meeting) + ("" if meeting.stopped_for else f" · {where}"), *state]
        await reply(interaction, "\n".join(lines) or say("meeting-none"))


async def _ask(
    interaction: discord.Interaction, draft: Meeting, moments: list[datetime], notes: list[str]
) -> None:
    """Show the time back, or each time that the words could mean."""
    say, lines, buttons = words_for(interaction), [], []
    for moment in moments:
        lines += time_lines(draft.changed(starts_at=moment.timestamp()), say)
        label = on_the_wall(moment, say) + (
            f" {moment:%Z}"
            if moment.replace(fold=1 - moment.fold).utcoffset() != moment.utcoffset()
            else ""
        )
        picks = control("confirm", draft, f"{moment.timestamp():.0f}")
        buttons.append(
            Button(
                picks,
                label if moments[1:] else say("button-confirm-time"),
                0,
                discord.ButtonStyle.success,
            )
        )
    story = say(
        "meeting-starts" if draft.campaign else "meeting-goes-on", title=escaped(draft.title)
    )
    question = say("meeting-which" if moments[1:] else "meeting-confirm")
    serial = f"📺 {say('card-serial', max=MAX_IDLE)}" if draft.is_serial else ""
    told = "\n".join(filter(None, [f"**{question}**", story, *lines, serial, *notes]))
    await reply(interaction, told, view=view_of(buttons))


def _may_see(interaction: discord.Interaction, meeting: Meeting) -> bool:
    is_theirs = (
        interaction.user.id in (meeting.host_id, *meeting.answers)
        or interaction.permissions.manage_guild
    )
    return is_theirs or may_view(interaction, meeting.channel_id)
