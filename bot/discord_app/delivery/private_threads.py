"""Keeps a private thread for each player of a table, where the bot is allowed to make one."""

import logging
from collections.abc import Callable
from typing import Final

import discord

from bot.discord_app.delivery.channel_writer import ChannelWriter
from bot.discord_app.delivery.webhooks import Venue
from bot.discord_app.ui.controls import MAX_OPTION_LENGTH, clipped
from bot.discord_app.ui.markup import split
from bot.game.session.events import Person
from bot.locales import catalogue
from bot.store.posts import Post
from bot.table.table import Table

A_WEEK: Final = 10_080

log = logging.getLogger(__name__)


class PrivateThreads:
    def __init__(
        self, table: Table, venue: Venue, writer_for: Callable[[Venue], ChannelWriter]
    ) -> None:
        self._table, self._venue, self._writer_for = table, venue, writer_for
        self.ids: dict[Person, int] = {}
        self._threads: dict[int, discord.Thread] = {}

    async def restore(self) -> None:
        self.ids = await self._table.session.posts.threads()

    async def send(self, person: Person, content: str) -> list[tuple[int, int]]:
        """Post to a person's thread, and return each message's id with the thread's.

        The list is empty if Discord does not allow it.
        """
        sent: list[tuple[int, int]] = []
        try:
            if thread := await self._of(person):
                for piece in split(content):
                    sent += [(await self._writer_for(thread).send_own(piece), thread.id)]
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.info("no private thread in channel %d (error %d)", self._venue.id, error.code)
            self._threads.pop(self.ids.get(person, 0), None)
            return []
        return sent

    async def writer_of(self, post: Post) -> ChannelWriter | None:
        thread = await self._find(post.thread_id)
        return self._writer_for(thread) if thread else None

    async def _of(self, person: Person) -> discord.Thread | None:
        venue = self._venue
        parent = venue.parent if isinstance(venue, discord.Thread) else venue
        if not isinstance(parent, discord.TextChannel):
            return None
        if person in self.ids and (thread := await self._find(self.ids[person])):
            return thread
        granted = parent.permissions_for(venue.guild.me)
        user_id = await self._table.session.user_id(person)
        if not (user_id and granted.create_private_threads and granted.send_messages_in_threads):
            return None
        return await self._open(parent, person, user_id)

    async def _open(
        self, parent: discord.TextChannel, person: Person, user_id: int
    ) -> discord.Thread:
        state, writer = self._table.state, self._writer_for(parent)
        say = catalogue(state.campaign.language)
        await writer.spend()
        thread = await parent.create_thread(
            name=clipped(
                f"🔒 {state.seats.seat_of(person)} · {state.campaign.title}", MAX_OPTION_LENGTH
            ),
            type=discord.ChannelType.private_thread,
            invitable=False,
            auto_archive_duration=A_WEEK,
        )
        await writer.spend()
        await thread.add_user(discord.Object(user_id))
        await self._writer_for(thread).send_own(say("discord-private-thread"))
        await self._table.session.posts.set_thread(person, thread.id)
        self.ids[person], self._threads[thread.id] = thread.id, thread
        return thread

    async def _find(self, thread_id: int) -> discord.Thread | None:
        """An archived thread is not cached, so it is fetched. One that was deleted gives None."""
        if thread_id not in self._threads:
            await self._writer_for(self._venue).spend_a_read()
            try:
                found = await self._venue.guild.fetch_channel(thread_id)
            except (discord.NotFound, discord.Forbidden):
                return None
            assert isinstance(found, discord.Thread)
            self._threads[thread_id] = found
        return self._threads[thread_id]
