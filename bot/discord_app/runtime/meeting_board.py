"""Everything that a scheduled session does in Discord: its card, its notices and its event."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import discord

from bot.discord_app.delivery.channel_writer import WORDLESS, ChannelWriter, is_refused
from bot.discord_app.delivery.watchdog import Watchdog
from bot.discord_app.delivery.webhooks import Venue
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.controls import MAX_OPTION_LENGTH, clipped, view_of
from bot.discord_app.ui.markup import MEETING_MARK
from bot.discord_app.ui.meeting_card import card, heading, mentions
from bot.fair_semaphore import Claim
from bot.locales import catalogue
from bot.meetings.meeting import Meeting

EVENT_LENGTH, EPISODE_LENGTH = timedelta(hours=3), timedelta(minutes=30)
"""Discord wants an event to have an end."""

log = logging.getLogger(__name__)


class Board:
    def __init__(self, registry: TableRegistry, venue: Venue) -> None:
        self.venue, self._registry = venue, registry
        self._writer = ChannelWriter(
            venue,
            registry.webhooks,
            registry.avatars,
            registry.requests,
            lambda: Claim(venue.guild.id, True),
            Watchdog(registry.services.clock),
        )

    @property
    def may_post(self) -> bool:
        granted, is_thread = (
            self.venue.permissions_for(self.venue.guild.me),
            isinstance(self.venue, discord.Thread),
        )
        return granted.view_channel and (
            granted.send_messages_in_threads if is_thread else granted.send_messages
        )

    async def post_card(self, meeting: Meeting) -> int:
        content, buttons = card(meeting)
        return await self._post(content, view=view_of(buttons))

    async def close_card(self, meeting: Meeting, how: str) -> None:
        if meeting.card_id and self.may_post:
            parts = (
                heading(meeting),
                f"<t:{meeting.starts_at:.0f}:F>",
                catalogue(meeting.language)(how),
            )
            await self._writer.edit_own(meeting.card_id, " · ".join(parts))

    async def tell(self, meeting: Meeting, *notes: str, pings: Sequence[int] = ()) -> int:
        """Post a notice, and return its id, or 0 if the bot may not post."""
        if not self.may_post:
            return 0
        lines = (f"{heading(meeting)} · {notes[0]}", *notes[1:], mentions(pings))
        return await self._post("\n".join(filter(None, lines)), pings=pings)

    async def members(self, user_ids: Iterable[int]) -> dict[int, discord.Member]:
        """Fetch those who are still in the server."""
        found = {}
        for user_id in filter(None, dict.fromkeys(user_ids)):
            await self._writer.spend_a_read()
            with suppress(discord.NotFound):
                found[user_id] = await self.venue.guild.fetch_member(user_id)
        return found

    async def add_event(self, meeting: Meeting) -> int:
        """Make a scheduled event, and return its id, or 0 where that is not allowed."""
        guild, start = self.venue.guild, datetime.fromtimestamp(meeting.starts_at, UTC)
        granted = guild.me.guild_permissions
        is_private = isinstance(self.venue, discord.Thread) and self.venue.is_private()
        if is_private or not (granted.create_events or granted.manage_events):
            return 0
        await self._writer.spend_a_read()
        try:
            event = await guild.create_scheduled_event(
                name=clipped(meeting.title, MAX_OPTION_LENGTH),
                description=catalogue(meeting.language)(
                    "event-serial" if meeting.is_serial else "event-session"
                ),
                start_time=start,
                end_time=start + (EPISODE_LENGTH if meeting.is_serial else EVENT_LENGTH),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=self.venue.jump_url,
            )
        except discord.HTTPException as error:
            log.info("no scheduled event in server %d (error %d)", guild.id, error.code)
            return 0
        return event.id

    async def _post(self, content: str, pings: Sequence[int] = (), **extras: object) -> int:
        """Post a message, without its words if Discord refuses those."""
        self._registry.note_chatter(self.venue.id)
        try:
            return await self._writer.send_own(content, pings=pings, **extras)
        except discord.HTTPException as error:
            if not is_refused(error):
                raise
        return await self._writer.send_own(
            f"{MEETING_MARK} {WORDLESS} {mentions(pings)}", pings=pings, **extras
        )


async def remove_event(client: discord.Client, registry: TableRegistry, meeting: Meeting) -> None:
    if meeting.event_id:
        await registry.requests.spend(None, Claim(meeting.guild_id))
        with suppress(discord.HTTPException):
            await client.http.delete_scheduled_event(meeting.guild_id, meeting.event_id)
