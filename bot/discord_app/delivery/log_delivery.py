"""Carries a table's log to its channel, from a cursor that is kept in the database."""

from collections.abc import Awaitable, Callable, Sequence

import discord

from bot.clock import Clock
from bot.discord_app.delivery.additions import with_card, with_map
from bot.discord_app.delivery.channel_writer import ChannelWriter, is_refused, signed
from bot.discord_app.delivery.panel_keeper import PanelKeeper
from bot.discord_app.delivery.private_threads import PrivateThreads
from bot.discord_app.delivery.watchdog import Watchdog
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import MAX_MESSAGE_LENGTH, escaped, length, split
from bot.discord_app.ui.panel import Panel, panel
from bot.discord_app.ui.rendering import Draft, drafts, joined, may_join, under_its_round
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.panel_view import panel_view
from bot.game.session.state import Phase
from bot.game.session.undo import is_talk, takes_back, without_undone
from bot.game.session.views import View, view
from bot.locales import catalogue
from bot.store.guild_settings import GuildSettings
from bot.store.posts import Post
from bot.table.reading_time import reading_seconds
from bot.table.table import Table

FIRST_LINGER, LATER_LINGER = 0.7, 2.5
"""Seconds to let more of a narration arrive, since each edit spends some of the write budget."""
BUSY_PANEL_SECONDS = 180
WRITES_FOR_VOICES = 8
"""With fewer left in the minute, non-player characters speak inside the GM's post."""
TICK, BUSY_TICK = 0.5, 2.5
"""Seconds between checks of whether a wait should end early. A busy bot checks less often."""


class Delivery:
    def __init__(
        self,
        table: Table,
        writer: ChannelWriter,
        threads: PrivateThreads,
        clock: Clock,
        pace: float | None,
        settings: Callable[[], Awaitable[GuildSettings]],
        watchdog: Watchdog,
    ) -> None:
        self._table, self._writer, self._clock, self._pace = table, writer, clock, pace
        self._settings, self._posts, self._watchdog = settings, table.session.posts, watchdog
        self.threads = threads
        self._say = catalogue(table.state.campaign.language)
        self.panel = PanelKeeper(writer, self._posts, clock, self._say("panel-moved"))
        self._growing: tuple[Draft, Post] | None = None
        """The last message, while it is a narration that more passages may join."""
        self._read_by = self._panel_at = 0.0
        self._may_be_ahead = False
        """The growing message may hold an edit that was never recorded."""
        self._headed_round = 0
        """The round whose number has been posted over its results."""
        self._wanted: tuple[tuple[int, int, bool], Panel] | None = None
        self._viewed = table.state, view(table.state)

    def note_chatter(self) -> None:
        self.panel.note_chatter()
        self._table.nudge()

    async def run(self) -> None:
        """Post the log until its ending has been posted.

        It posts one message at a time, because an undo may remove any that are waiting.
        """
        table = self._table
        await self._restore()
        while not table.is_finished:
            entries = await self._watchdog.excuse(self._news())
            waiting = drafts(_to_post(entries), self._view, is_thrifty=self._is_thrifty)
            if waiting:
                await self._deliver(waiting[0])
            elif entries:
                await table.acknowledge(entries[-1].seq)
            if table.delivered >= table.state.seq and not await self._show_panel():
                await self._clock.sleep(TICK)
                table.nudge()
        await self.panel.remove()

    @property
    def _view(self) -> View:
        """The table's view, which is built once for each state."""
        if self._viewed[0] is not self._table.state:
            self._viewed = self._table.state, view(self._table.state)
        return self._viewed[1]

    @property
    def _is_thrifty(self) -> bool:
        return self._writer.is_busy or self._writer.spare_writes() < WRITES_FOR_VOICES

    async def _restore(self) -> None:
        """Bring the channel back in line with the recorded posts.

        A crash may have come between a write and its record, or in the middle of a narration.
        """
        session, last = self._table.session, await self._posts.last()
        assert session.channel
        await self.threads.restore()
        await self.panel.restore(may_have_forms=bool(self._table.state.seats.holders))
        await self._writer.sweep(
            last.message_id if last else session.channel.anchor_id, self.panel.message_id
        )
        if last and not last.struck:
            entries = [
                e for e in await session.entries(last.first_seq - 1) if e.seq <= last.last_seq
            ]
            shown = drafts(entries, self._view, is_thrifty=True)
            self._growing = (shown[-1], last) if shown and shown[-1].joins == "narration" else None
            self._may_be_ahead = self._growing is not None
        self._table.nudge()

    async def _news(self) -> list[Entry]:
        table = self._table
        entries = await table.news()
        if (
            entries
            and table.state.story.told
            and all(isinstance(e.event, ev.Narrated) for e in entries)
        ):
            until = self._clock.now() + (LATER_LINGER if self._growing else FIRST_LINGER)
            while table.state.story.told and self._clock.now() < until:
                await self._clock.sleep(TICK)
            return await table.news()
        return entries

    async def _deliver(self, draft: Draft) -> None:
        if self._growing and draft.joins == "narration" and await self._grow(*self._growing, draft):
            return
        if not await self._let_people_read():
            return
        match draft.first.event:
            case ev.Rewound() as rewound:
                await self._remove_undone(rewound, draft.first.seq)
                self._headed_round = 0
            case ev.Declared(replaces=seq) if seq:
                await self._strike(
                    [p for p in await self._posts.standing_from(seq) if p.first_seq == seq]
                )
        if draft.joins == "private":
            posts = await self._send_in_private(draft)
        else:
            sent = await self._send(await self._watchdog.excuse(self._finished(draft)))
            posts = [
                Post(number, draft.first.seq, draft.last_seq, by_webhook)
                for number, by_webhook in sent
            ]
        await self._table.acknowledge(draft.last_seq, posts)
        if posts and all(post.thread_id for post in posts):
            return
        self._growing = (draft, posts[-1]) if draft.joins == "narration" and posts else None
        self.panel.is_buried |= bool(posts)
        self._read_by = self._clock.now() + reading_seconds(draft.content, self._pace)

    async def _finished(self, draft: Draft) -> Draft:
        """Add what takes a while to make: a new place's map, or a session's card."""
        is_wanted = bool(self._table.state.seats.holders) or not self._writer.is_busy
        match draft.first.event:
            case ev.SceneEntered() if is_wanted and (await self._settings()).maps:
                return await with_map(draft, self._table)
            case ev.Ended():
                return await with_card(draft, self._table)
        return self._headed(draft)

    def _headed(self, draft: Draft) -> Draft:
        """Number a round's first results, where rounds are counted. Talk is no part of a round."""
        first = draft.first
        is_new = first.round != self._headed_round and not is_talk(first.event)
        if draft.joins != "results" or not is_new:
            return draft
        if not (seen := self._view).round.is_counted:
            return draft
        self._headed_round = first.round
        return under_its_round(draft, seen)

    async def _grow(self, earlier: Draft, post: Post, more: Draft) -> bool:
        """Add passages to the last message, if they fit. An edit cannot change whose it is."""
        draft = joined(earlier, more, self._view)
        fits = (
            may_join(earlier, more, is_thrifty=self._is_thrifty)
            and draft.persona == earlier.persona
            and length(signed(draft.persona, draft.content)) <= MAX_MESSAGE_LENGTH
        )
        if self._may_be_ahead and not fits:
            await self._writer.edit(post, earlier.persona, earlier.content)
        self._may_be_ahead = False
        if not (fits and await self._writer.edit(post, draft.persona, draft.content)):
            return False
        post = Post(post.message_id, post.first_seq, draft.last_seq, post.by_webhook)
        await self._table.acknowledge(draft.last_seq, [post])
        self._growing = (draft, post)
        if self._pace is None:
            self._read_by = max(self._clock.now(), self._read_by) + reading_seconds(
                more.content, None
            )
        return True

    async def _let_people_read(self) -> bool:
        """Wait while the last post is read, if nobody is seated.

        Returns False if the story has changed meanwhile.
        """
        table = self._table
        before = table.state.seq
        while (wait := self._read_by - self._clock.now()) > 0:
            state = table.state
            was_stopped = state.round.phase is Phase.ENDED and not state.round.conclusion
            if (
                state.seats.holders
                or state.paused
                or was_stopped
                or state.rewound_seq > table.delivered
            ):
                break
            await self._show_panel()
            tick = BUSY_TICK if self._panel_can_wait() else TICK
            await self._watchdog.excuse(self._clock.sleep(min(wait, tick)))
        return table.state.seq == before

    async def _show_panel(self) -> bool:
        """Update the panel. Returns False if an update is due but had to wait."""
        table, live, shown = self._table, self._table.state, self._table.shown
        if live.round.phase is Phase.ENDED or not (shown.world.sheets or shown.seats.lobby):
            return True
        if self._panel_can_wait():
            return True
        key = live.seq, shown.seq, (await self._settings()).suggestions
        if self._wanted is None or self._wanted[0] != key:
            self._wanted = key, panel(table.session.id, panel_view(shown, live), suggests=key[2])
        wanted = self._wanted[1]
        gm_is_next = shown.round.phase is Phase.NARRATE or shown.round.conclusion
        is_answering = any(isinstance(each.said, ev.Talked) for each in live.talk.unanswered)
        if (gm_is_next and not wanted.calls) or (is_answering and not self.panel.is_urgent(wanted)):
            return True
        if is_shown := await self.panel.show(wanted):
            self._panel_at = self._clock.now()
        return is_shown

    def _panel_can_wait(self) -> bool:
        """Whether to skip a panel update, because the bot is busy and nobody is playing."""
        live = self._table.state
        is_unattended = not (
            live.seats.holders
            or live.paused
            or live.seats.lobby
            or live.spectators.ballot
            or live.round.discussion
        )
        is_recent = self._clock.now() - self._panel_at < BUSY_PANEL_SECONDS
        return is_unattended and is_recent and self._writer.is_busy

    async def _remove_undone(self, rewound: ev.Rewound, seq: int) -> None:
        """Strike through the posts that an undo removed.

        After an X-card or leaked model thinking they are deleted, unless a person typed them.
        """
        first = min((rewound.to + 1, *rewound.also))
        entries = await self._table.session.entries(after=first - 1)
        taken = {e.seq: e.event for e in entries if e.seq < seq and takes_back(rewound, e)}
        typed = {at for at, event in taken.items() if _is_typed(event)}
        for post in await self._posts.standing_from(first):
            if post.first_seq in taken:
                await self._strike(
                    [post],
                    erase=rewound.reason in ("xcard", "thinking") and post.first_seq not in typed,
                )

    async def _strike(self, posts: Sequence[Post], *, erase: bool = False) -> None:
        for post in posts:
            writer = await self.threads.writer_of(post) if post.thread_id else self._writer
            if writer and erase:
                await writer.delete(post.message_id, by_webhook=post.by_webhook)
            elif writer:
                await writer.strike(post)
            await self._posts.mark_struck(post)

    async def _send(self, draft: Draft) -> list[tuple[int, bool]]:
        if isinstance(reminder := draft.first.event, ev.Reminded):
            return await self._remind(reminder, draft.first.text)
        if isinstance(draft.first.event, ev.ApprovalAsked):
            return [(await self._ask_for_approval(draft), False)]
        sent: list[tuple[int, bool]] = []
        for piece in split(draft.content, MAX_MESSAGE_LENGTH - length(signed(draft.persona, ""))):
            try:
                sent.append(
                    await self._writer.send(draft.persona, piece, () if sent else draft.images)
                )
            except discord.HTTPException as error:
                if not is_refused(error):
                    raise
                sent.append(await self._writer.send(None, self._say("discord-withheld")))
        return sent

    async def _send_in_private(self, draft: Draft) -> list[Post]:
        """Post to each reader's thread. For those who have none, post a notice with a button.

        A player's own action needs no notice, which would only tell the others of it.
        """
        first, last, holders = draft.first, draft.last_seq, self._table.state.seats.holders
        posts, unreached = list[Post](), []
        for seat in (each for each in first.to if each in holders):
            sent = await self.threads.send(holders[seat].person, draft.content)
            posts += [Post(number, first.seq, last, False, thread_id=to) for number, to in sent]
            unreached += [] if sent else [escaped(seat)]
        if unreached and not isinstance(first.event, ev.Declared):
            control = Control("read", self._table.session.id, first.seq, str(last))
            buttons = view_of([Button(control, self._say("button-read"), 0)])
            notice = self._say("discord-confided", seat=self._say.listed(unreached))
            posts.append(
                Post(await self._writer.send_buttons(notice, buttons), first.seq, last, False)
            )
        return posts

    async def _ask_for_approval(self, notice: Draft) -> int:
        styles = {"approve": discord.ButtonStyle.success, "decline": discord.ButtonStyle.danger}
        session, seq = self._table.session.id, notice.first.seq
        buttons = view_of(
            Button(Control(verb, session, seq), self._say(f"button-{verb}"), 0, style)
            for verb, style in styles.items()
        )
        return await self._writer.send_buttons(split(notice.content)[0], buttons)

    async def _remind(self, reminder: ev.Reminded, text: str) -> list[tuple[int, bool]]:
        """Ping the player whose turn it is."""
        user_id = await self._table.session.user_id(reminder.person)
        if not (user_id and self._table.state.round.turn(reminder.seat).awaited):
            return []
        return [
            (await self._writer.send_own(f"<@{user_id}> {escaped(text)}", pings=[user_id]), False)
        ]


def _to_post(entries: Sequence[Entry]) -> list[Entry]:
    """Pick the entries to post: those not undone, and any that a person typed.

    A typed line that is already undone is posted and then struck through.
    """
    stands = {entry.seq for entry in without_undone(entries)}
    return [entry for entry in entries if entry.seq in stands or _is_typed(entry.event)]


def _is_typed(event: ev.Event) -> bool:
    return isinstance(event, ev.Talked) or (
        isinstance(event, ev.Declared | ev.SpeechGiven) and event.by_person
    )
