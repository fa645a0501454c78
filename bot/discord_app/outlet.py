"""Writes to one channel or thread: through a webhook where that is allowed, or else as the bot."""

import asyncio
import logging
from datetime import UTC, datetime
from typing import Any

import discord

from bot.discord_app.budget import WriteBudget
from bot.discord_app.text import escaped, username
from bot.store.sessions import Post

Venue = discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
WEBHOOK_NAME = "Tablekeep"
NO_PINGS = discord.AllowedMentions.none()
UNKNOWN_WEBHOOK = 10015
SWEEP_REACH = 50

log = logging.getLogger(__name__)


class Webhooks:
    """One webhook a parent channel, shared by its threads. Tokens are secrets, and never stored."""

    def __init__(self, budget: WriteBudget) -> None:
        self._budget = budget
        self._known: dict[int, discord.Webhook | None] = {}
        self._looking = asyncio.Lock()

    async def of(self, venue: Venue) -> discord.Webhook | None:
        parent = venue.parent if isinstance(venue, discord.Thread) else venue
        if parent is None or not parent.permissions_for(venue.guild.me).manage_webhooks:
            return None
        if parent.id not in self._known:
            await self._budget.spend(parent.id)
            async with self._looking:
                if parent.id not in self._known:
                    self._known[parent.id] = await _find_or_create(parent)
        return self._known[parent.id]

    def forget(self, venue: Venue) -> None:
        self._known.pop(parent_id(venue), None)


class Outlet:
    def __init__(self, venue: Venue, webhooks: Webhooks, budget: WriteBudget) -> None:
        self._venue, self._webhooks, self._budget = venue, webhooks, budget
        self._thread: dict[str, Any] = (
            {"thread": venue} if isinstance(venue, discord.Thread) else {}
        )
        self._refused_names: set[str] = set()

    async def send(self, speaker: str | None, content: str) -> tuple[int, bool]:
        """The message's id, and whether the webhook sent it."""
        if speaker is not None and (message_id := await self._send_as(speaker, content)):
            return message_id, True
        await self._spend()
        message = await self._venue.send(
            signed(speaker, content), allowed_mentions=NO_PINGS, suppress_embeds=True
        )
        return message.id, False

    async def edit(self, post: Post, speaker: str | None, content: str) -> bool:
        """False if the message can no longer be edited."""
        await self._spend()
        try:
            if not post.by_webhook:
                message = self._venue.get_partial_message(post.message_id)
                await message.edit(content=signed(speaker, content), allowed_mentions=NO_PINGS)
            elif webhook := await self._webhooks.of(self._venue):
                await webhook.edit_message(
                    post.message_id, content=content, allowed_mentions=NO_PINGS, **self._thread
                )
            else:
                return False
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            return False
        return True

    async def sweep(self, last: Post | None, since: float) -> None:
        """Deletes what was posted but never recorded, because it is about to be posted again."""
        venue = self._venue
        if not venue.permissions_for(venue.guild.me).read_message_history:
            return
        after = discord.Object(last.message_id) if last else datetime.fromtimestamp(since, UTC)
        messages = [message async for message in venue.history(after=after, limit=SWEEP_REACH)]
        webhook = await self._webhooks.of(venue)
        for message in messages:
            if webhook and message.webhook_id == webhook.id:
                await self._spend()
                await webhook.delete_message(message.id, **self._thread)
            elif message.author == venue.guild.me and not message.interaction_metadata:
                await self._spend()
                await message.delete()

    async def _send_as(self, speaker: str, content: str) -> int | None:
        if speaker in self._refused_names or not (webhook := await self._webhooks.of(self._venue)):
            return None
        await self._spend()
        try:
            message = await webhook.send(
                content,
                username=username(speaker),
                allowed_mentions=NO_PINGS,
                suppress_embeds=True,
                wait=True,
                **self._thread,
            )
        except discord.HTTPException as error:
            if error.code == UNKNOWN_WEBHOOK:
                self._webhooks.forget(self._venue)
            elif error.status == 400 and "username" in error.text.lower():
                self._refused_names.add(speaker)  # Discord's list of forbidden names is not public.
            else:
                raise
            return None
        return int(message.id)

    async def _spend(self) -> None:
        await self._budget.spend(parent_id(self._venue))


def signed(speaker: str | None, content: str) -> str:
    return content if speaker is None else f"**{escaped(speaker)}**\n{content}"


def parent_id(venue: Venue) -> int:
    return venue.parent_id if isinstance(venue, discord.Thread) else venue.id


async def _find_or_create(
    parent: discord.TextChannel
    | discord.ForumChannel
    | discord.VoiceChannel
    | discord.StageChannel,
) -> discord.Webhook | None:
    try:
        ours = (
            hook for hook in await parent.webhooks() if hook.token and hook.name == WEBHOOK_NAME
        )
        return next(ours, None) or await parent.create_webhook(name=WEBHOOK_NAME)
    except discord.HTTPException as error:
        if error.status >= 500:
            raise
        log.warning(
            "no webhook in channel %d (error %d); posting as the bot", parent.id, error.code
        )
        return None
