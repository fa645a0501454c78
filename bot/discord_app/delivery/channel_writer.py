"""Writes to one channel or thread, within the write budget."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Any

import discord

from bot.discord_app.delivery.cancellation import let_arrive
from bot.discord_app.delivery.rate_limits import WriteBudget
from bot.discord_app.delivery.watchdog import Watchdog
from bot.discord_app.delivery.webhooks import Venue, Webhooks, parent_id
from bot.discord_app.permissions import may_read_history
from bot.discord_app.ui.avatars import Avatars
from bot.discord_app.ui.images import Image
from bot.discord_app.ui.markup import MEETING_MARK, escaped, struck, username
from bot.discord_app.ui.rendering import Persona
from bot.discord_app.ui.replies import NO_PINGS
from bot.fair_semaphore import Claim
from bot.store.posts import Post

UNKNOWN_WEBHOOK = 10015
AUTOMOD = (200_000, 200_001, 240_000)
MAX_SWEPT_MESSAGES, MAX_CHECKED_FOR_DUPLICATES = 500, 50
WORDLESS = "🎲"
RETRY_SECONDS = 1
"""The least that discord.py waits before it sends a webhook's post again."""

log = logging.getLogger(__name__)


class ChannelWriter:
    def __init__(
        self,
        venue: Venue,
        webhooks: Webhooks,
        avatars: Avatars,
        budget: WriteBudget,
        claim: Callable[[], Claim],
        watchdog: Watchdog,
    ) -> None:
        self._venue, self._webhooks, self._avatars, self._budget = venue, webhooks, avatars, budget
        self._thread: dict[str, Any] = (
            {"thread": venue} if isinstance(venue, discord.Thread) else {}
        )
        self._claim, self._watchdog = claim, watchdog
        self._refused_names: set[str] = set()
        self._last_id = 0
        """Only our messages after this id can be duplicates."""

    @property
    def is_busy(self) -> bool:
        return self._budget.is_busy

    def spare_writes(self) -> int:
        return self._budget.spare(parent_id(self._venue))

    async def send(
        self, persona: Persona | None, content: str, images: Sequence[Image] = ()
    ) -> tuple[int, bool]:
        """Post a message, through the webhook if that is allowed.

        Returns the message's id, and whether the webhook posted it.
        """
        if persona and (message_id := await self._send_as(persona, content, images)):
            return message_id, True
        may_attach = self._venue.permissions_for(self._venue.guild.me).attach_files
        files = _files(images) if may_attach else {}
        return await self.send_own(signed(persona, content), **files), False

    async def send_own(self, content: str, *, pings: Sequence[int] = (), **extras: Any) -> int:
        users = discord.AllowedMentions(users=[discord.Object(each) for each in pings])
        mentions = NO_PINGS.merge(users) if pings else NO_PINGS
        await self.spend()
        post = self._venue.send(content, allowed_mentions=mentions, suppress_embeds=True, **extras)
        return (await let_arrive(post)).id

    async def send_buttons(self, content: str, buttons: discord.ui.View) -> int:
        """Post buttons, without their words if Discord refuses those."""
        try:
            return await self.send_own(content, view=buttons)
        except discord.HTTPException as error:
            if not is_refused(error):
                raise
        return await self.send_own(WORDLESS, view=buttons)

    async def edit(self, post: Post, persona: Persona | None, content: str) -> bool:
        """Edit a post. Returns False if it can no longer be edited."""
        if not post.by_webhook:
            return await self.edit_own(post.message_id, signed(persona, content))
        if not (webhook := await self._webhooks.of(self._venue)):
            return False
        await self.spend()
        with self._unless_refused():
            await webhook.edit_message(
                post.message_id, content=content, allowed_mentions=NO_PINGS, **self._thread
            )
            return True
        return False

    async def edit_own(
        self, message_id: int, content: str, view: discord.ui.View | None = None
    ) -> bool:
        await self.spend()
        with self._unless_refused():
            message = self._venue.get_partial_message(message_id)
            await message.edit(content=content, view=view, allowed_mentions=NO_PINGS)
            return True
        return False

    async def strike(self, post: Post) -> None:
        webhook = await self._webhooks.of(self._venue) if post.by_webhook else None
        with self._unless_refused():
            await self.spend_a_read()
            # Only the webhook can read its own messages without the privileged intent.
            message = await (
                webhook.fetch_message(post.message_id, **self._thread)
                if webhook
                else self._venue.fetch_message(post.message_id)
            )
            await self.edit(post, None, struck(message.content))

    async def delete(self, message_id: int, *, by_webhook: bool) -> None:
        await self.spend()
        with self._unless_refused():
            if not by_webhook:
                await self._venue.get_partial_message(message_id).delete()
            elif webhook := await self._webhooks.of(self._venue):
                await webhook.delete_message(message_id, **self._thread)

    async def sweep(self, after: int, keep: int | None) -> None:
        """Delete messages that were posted but never recorded, before they are posted again."""
        venue, self._last_id = self._venue, after
        if not may_read_history(venue):
            return
        await self.spend_a_read()
        messages = [
            m async for m in venue.history(after=discord.Object(after), limit=MAX_SWEPT_MESSAGES)
        ]
        webhook = await self._webhooks.of(venue)
        for message in messages:
            by_webhook = webhook is not None and message.webhook_id == webhook.id
            is_own = message.author == venue.guild.me and not (
                message.interaction_metadata
                or message.is_system()
                or message.content.startswith(MEETING_MARK)
            )
            if (by_webhook or is_own) and message.id != keep:
                await self.delete(message.id, by_webhook=by_webhook)

    async def _send_as(self, persona: Persona, content: str, images: Sequence[Image]) -> int | None:
        if persona.name in self._refused_names or not (
            webhook := await self._webhooks.of(self._venue)
        ):
            return None
        avatar_url = await self._avatars.url(persona.avatar)
        await self.spend()
        began = monotonic()
        post = webhook.send(
            content,
            username=username(persona.name),
            avatar_url=avatar_url or discord.utils.MISSING,
            allowed_mentions=NO_PINGS,
            suppress_embeds=True,
            wait=True,
            **_files(images),
            **self._thread,
        )
        try:
            message = await let_arrive(post)
        except discord.HTTPException as error:
            if error.code == UNKNOWN_WEBHOOK:
                self._webhooks.forget(self._venue)
            elif error.status == 400 and "username" in error.text.lower():
                self._refused_names.add(persona.name)  # The list of forbidden names is not public.
            else:
                raise
            return None
        if monotonic() - began >= RETRY_SECONDS and may_read_history(self._venue):
            await self._remove_duplicates(webhook, message.id)
        self._last_id = message.id
        return self._last_id

    async def spend(self) -> None:
        await self._watchdog.excuse(self._budget.spend(parent_id(self._venue), self._claim()))

    async def spend_a_read(self) -> None:
        await self._watchdog.excuse(self._budget.spend(None, self._claim()))

    async def _remove_duplicates(self, webhook: discord.Webhook, posted: int) -> None:
        """Delete the duplicates that a retried webhook post left.

        A server error may come after a post is stored, and the retry then posts it again.
        """
        await self.spend_a_read()
        earlier = self._venue.history(
            before=discord.Object(posted), limit=MAX_CHECKED_FOR_DUPLICATES
        )
        for message in [each async for each in earlier]:
            if message.id > self._last_id and message.webhook_id == webhook.id:
                await self.delete(message.id, by_webhook=True)

    @contextmanager
    def _unless_refused(self) -> Iterator[None]:
        """Suppress the errors that a retry cannot fix, such as a deleted message."""
        try:
            yield
        except discord.HTTPException as error:
            if error.code == UNKNOWN_WEBHOOK:
                self._webhooks.forget(self._venue)
            elif error.status >= 500 or error.status == 429:
                raise


def _files(images: Sequence[Image]) -> dict[str, Any]:
    return {"files": [each.as_file() for each in images]} if images else {}


def is_refused(error: discord.HTTPException) -> bool:
    """Whether Discord refused a message for its content, so that a retry would fail too.

    AutoMod is the usual cause.
    """
    if refused := error.status == 400 or error.code in AUTOMOD:
        log.warning("Discord refused a message (error %d)", error.code)
    return refused


def signed(persona: Persona | None, content: str) -> str:
    return content if persona is None else f"**{escaped(persona.name)}**\n{content}"
