"""Carries a table's log to its channel, from a cursor that is kept in the database."""

import logging

import discord

from bot.clock import Clock
from bot.discord_app.outlet import Outlet, signed
from bot.discord_app.rendering import Draft, continued, drafts
from bot.discord_app.text import LONGEST_MESSAGE, length, split
from bot.game.events import Entry, Narrated
from bot.game.views import view
from bot.game.wording import lines
from bot.locales import catalogue
from bot.store.sessions import Post
from bot.table.reading import reading_seconds
from bot.table.table import Table

FIRST_LINGER, LATER_LINGER = 0.7, 2.5
"""Seconds to let more of a narration arrive, since each edit spends some of the write budget."""

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, table: Table, outlet: Outlet, clock: Clock, pace: float | None) -> None:
        self._table, self._outlet, self._clock, self._pace = table, outlet, clock, pace
        self._say = catalogue(table.state.campaign.language)
        self._growing: tuple[Draft, Post] | None = None
        """The last message, while it is a narration that more passages may join."""
        self._read_by = 0.0

    async def run(self) -> None:
        """Until the ending has been posted."""
        await self._take_up()
        while not self._table.is_finished:
            entries = await self._news()
            said = lines(entries, self._say)
            seen = view(self._table.state)
            for draft in drafts(said, seen):
                first = next(line for line in said if line.seq == draft.first_seq)
                grown = (
                    draft.is_narration
                    and self._growing
                    and continued(self._growing[0], draft, first, seen)
                )
                if not (grown and await self._grow(grown)):
                    await self._post(draft)
                self._allow_reading(draft, is_new=not grown)
            if self._table.delivered < entries[-1].seq:
                await self._table.acknowledge(entries[-1].seq)

    async def _take_up(self) -> None:
        """A crash may have come between a write and its record, or in the middle of a narration."""
        session = self._table.session
        last = await session.last_post()
        await self._outlet.sweep(last, session.opened_at)
        if last:
            entries = [
                e for e in await session.entries(after=last.first_seq - 1) if e.seq <= last.last_seq
            ]
            shown = drafts(lines(entries, self._say), view(self._table.state))
            self._growing = (shown[-1], last) if shown and shown[-1].is_narration else None

    async def _news(self) -> list[Entry]:
        entries = await self._table.news()
        only_narration = all(isinstance(entry.event, Narrated) for entry in entries)
        if only_narration and self._table.state.told:
            await self._clock.sleep(LATER_LINGER if self._growing else FIRST_LINGER)
            return await self._table.news()
        return entries

    async def _grow(self, draft: Draft) -> bool:
        assert self._growing
        post = self._growing[1]
        if length(signed(draft.speaker, draft.content)) > LONGEST_MESSAGE:
            return False
        if not await self._outlet.edit(post, draft.speaker, draft.content):
            return False
        post = Post(post.message_id, draft.first_seq, draft.last_seq, post.by_webhook)
        await self._table.acknowledge(draft.last_seq, [post])
        self._growing = (draft, post)
        return True

    async def _post(self, draft: Draft) -> None:
        while not self._table.state.holders and (wait := self._read_by - self._clock.now()) > 0:
            await self._clock.sleep(min(wait, 1))
        posts = []
        for piece in split(draft.content, LONGEST_MESSAGE - length(signed(draft.speaker, ""))):
            message_id, by_webhook = await self._send(draft.speaker, piece)
            posts.append(Post(message_id, draft.first_seq, draft.last_seq, by_webhook))
        await self._table.acknowledge(draft.last_seq, posts)
        self._growing = (draft, posts[-1]) if draft.is_narration and posts else None

    async def _send(self, speaker: str | None, content: str) -> tuple[int, bool]:
        try:
            return await self._outlet.send(speaker, content)
        except discord.HTTPException as error:
            if error.status != 400:
                raise
            # AutoMod, most likely. Sending it again would fail again and hold up the story.
            log.warning(
                "Discord refused a message of session %d (error %d)",
                self._table.session.id,
                error.code,
            )
            return await self._outlet.send(None, self._say("discord-withheld"))

    def _allow_reading(self, draft: Draft, *, is_new: bool) -> None:
        now, seconds = self._clock.now(), reading_seconds(draft.content, self._pace)
        self._read_by = (
            now if is_new or self._pace is not None else max(now, self._read_by)
        ) + seconds
