"""Does whatever is next for one scheduled session: announces it, reminds people, or opens it.

Each step is worked out afresh from the stored meeting and the time, so a restart needs no code.
"""

from contextlib import suppress

import discord

from bot.discord_app.runtime.access import require_allowed
from bot.discord_app.runtime.meeting_board import Board, remove_event
from bot.discord_app.runtime.meeting_tables import arrangement, latest_session, twists_to_offer
from bot.discord_app.runtime.table_registry import TableRegistry
from bot.discord_app.ui.markup import escaped
from bot.errors import UserError
from bot.game.session.state import Phase
from bot.locales import catalogue
from bot.meetings.meeting import GRACE_SECONDS, MAX_IDLE, REMINDER_SECONDS, Meeting
from bot.store import attendance
from bot.store.database import StoreUnusable
from bot.store.meetings import Meetings
from bot.store.sessions import HOST, Channel
from bot.table.commands.hosting import End
from bot.table.table import Table

POLL_SECONDS, SOON = 30, 5
NOTICE_SECONDS = 12 * 60 * 60
"""The next card waits for the last session to stop, but no later than this before its own time."""
PASSING = (
    *("table-exists", "table-finishing", "tables-too-many", "tables-all-taken"),
    *("meeting-busy", "meeting-paused"),
)
"""The errors that are worth waiting out."""


class Step:
    def __init__(
        self, client: discord.Client, registry: TableRegistry, board: Board, meeting: Meeting
    ) -> None:
        self._client, self._registry, self._board, self._meeting = client, registry, board, meeting
        self._meetings, self._say = Meetings(registry.store), catalogue(meeting.language)
        self._now = registry.services.clock.now()

    async def take(self) -> float:
        """Take the step that is due, and return the seconds until the next may be."""
        meeting = self._meeting
        left = meeting.starts_at - self._now
        if left < -GRACE_SECONDS:
            return await self._pass_over(
                self._say("meeting-never-free" if meeting.is_held_up else "meeting-missed")
            )
        if left <= 0:
            return await self._start()
        if not meeting.card_id and self._board.may_post:
            table, is_open = await self._own_table()
            if (
                meeting.held
                and is_open
                and not (table and table.state.paused)
                and left > NOTICE_SECONDS
            ):
                return POLL_SECONDS
            await self._announce()
        if left > REMINDER_SECONDS:
            return left - REMINDER_SECONDS
        await self._remind(self._say("meeting-reminder", when=f"<t:{meeting.starts_at:.0f}:R>"))
        return left

    async def skip(self) -> None:
        await self._pass_over(self._say("meeting-skipped"))

    async def call_off(self) -> None:
        await self._stop("meeting-called-off")

    async def _change(self, **changes: object) -> None:
        self._meeting = await self._meetings.change(
            self._meeting.id, lambda m: m.changed(**changes)
        )

    async def _announce(self) -> None:
        if not self._meeting.twists:
            await self._change(twists=await twists_to_offer(self._registry, self._meeting))
        await self._change(card_id=await self._board.post_card(self._meeting))
        if not self._meeting.event_id:
            await self._change(event_id=await self._board.add_event(self._meeting))

    async def _remind(self, *notes: str) -> int:
        """Ping those who have had no reminder. That is stored first, so that nobody gets two."""
        if not (
            due := [each for each in self._meeting.coming if each not in self._meeting.reminded]
        ):
            return 0
        await self._change(reminded=self._meeting.reminded.union(due))
        return await self._board.tell(self._meeting, *notes, pings=due)

    async def _start(self) -> float:
        meeting, (table, is_open) = self._meeting, await self._own_table()
        if is_open and (not table or table.state.round.phase is Phase.ENDED):
            return SOON  # It is being restored, or is posting its ending.
        if table and not table.state.paused:
            await self._announce_start(self._say("meeting-under-way"))
            return await self._move_on(session_id=table.session.id, held=meeting.held + 1, idle=0)
        idle = await self._idle_count()
        if meeting.is_serial and idle >= MAX_IDLE:
            return await self._stop("meeting-unwatched")
        members = await self._board.members([meeting.host_id, *meeting.coming])
        answers = {e: yes for e, yes in meeting.answers.items() if e in members or not yes}
        self._meeting = meeting = meeting.changed(answers=answers)
        if not (meeting.is_serial or meeting.coming):
            return await self._pass_over(self._say("meeting-nobody"), idle=idle + 1)
        host = members.get(meeting.host_id) or next(iter(members.values()), None)
        if not host or (meeting.is_serial and not host.guild_permissions.manage_guild):
            return await self._stop("meeting-host-gone")
        try:
            return await self._open(host, table, idle)
        except StoreUnusable:
            raise
        except UserError as error:
            return await self._give_way(error, idle)

    async def _open(self, host: discord.Member, paused: Table | None, idle: int) -> float:
        meeting, registry, venue = self._meeting, self._registry, self._board.venue
        if not self._board.may_post:
            raise UserError("meeting-cannot-post")
        require_allowed(await registry.guilds.settings(meeting.guild_id), host, venue)
        await registry.budgets.require(meeting.guild_id, host.id, "host")
        if paused:  # People often just leave when an evening is over.
            if not await self._may_end(paused, host):
                raise UserError("meeting-paused")
            with suppress(UserError):
                await paused.send(End())
            return SOON
        if registry.has_table(venue.id):
            raise UserError("meeting-busy")
        registry.require_free(venue.id)
        await registry.require_capacity(meeting.guild_id)
        plan = await arrangement(registry, meeting, venue)
        owners = await self._board.members(plan.absent.values())
        gone = {user_id: seat for seat, user_id in plan.absent.items() if user_id not in owners}
        anchor_id = await self._announce_start(
            self._say("meeting-episode", number=meeting.held + 1)
            if meeting.is_serial
            else self._say("meeting-open"),
            *(
                [self._say("meeting-new-host", who=host.mention)]
                if host.id != meeting.host_id
                else []
            ),
            *(self._say("meeting-owner-gone", seat=escaped(seat)) for seat in gone.values()),
        )
        session = await registry.open(
            plan.opened,
            Channel(meeting.guild_id, venue.id, anchor_id),
            host.id,
            plan.follows,
            plan.returning,
            [each for each in plan.arranged if each.user_id not in gone],
        )
        idle = idle if meeting.is_serial else 0
        return await self._move_on(
            session_id=session.id, host_id=host.id, held=meeting.held + 1, idle=idle
        )

    async def _may_end(self, table: Table, host: discord.Member) -> bool:
        """Only a table's host or an admin may end it. Its host agrees by answering the card."""
        agreed = (host.id, *self._meeting.answers)
        return host.guild_permissions.manage_guild or await table.session.user_id(HOST) in agreed

    async def _announce_start(self, *notes: str) -> int:
        return await self._remind(*notes) or await self._board.tell(self._meeting, *notes)

    async def _give_way(self, error: UserError, idle: int) -> float:
        """Wait for a table that is in the way. For any other cause, let this time go."""
        cause, meeting = escaped(error.words(self._meeting.language)), self._meeting
        if error.key not in PASSING:
            idle = meeting.idle if error.key == "cap-reached" else idle + 1
            return await self._pass_over(self._say("meeting-not-opened", cause=cause), idle=idle)
        if not meeting.is_held_up:
            await self._change(is_held_up=True)
            until = f"<t:{meeting.starts_at + GRACE_SECONDS:.0f}:t>"
            await self._board.tell(meeting, cause, self._say("meeting-held-up", until=until))
        return POLL_SECONDS

    async def _idle_count(self) -> int:
        """Count a serial's latest episodes that nobody touched, the one just past included."""
        meeting = self._meeting
        if not (meeting.is_serial and meeting.held):
            return meeting.idle
        last = await latest_session(self._registry, meeting)
        return (
            0
            if meeting.votes or (last and await attendance.was_touched(last))
            else meeting.idle + 1
        )

    async def _own_table(self) -> tuple[Table | None, bool]:
        """Find this story's table, which may have been opened by hand, and say if it is open."""
        registry, channel_id = self._registry, self._meeting.channel_id
        if last := await latest_session(registry, self._meeting):
            own = (each for each in registry.tables if each.session.id == last.id)
            return next(own, None), not await last.is_finished()
        state = registry.state_in(channel_id)
        if state and not state.paused and state.campaign.title == self._meeting.title:
            return registry.table_in(channel_id), True
        return None, False

    async def _pass_over(self, why: str, idle: int | None = None) -> float:
        meeting = self._meeting
        idle = meeting.idle + meeting.is_held_up if idle is None else idle
        if meeting.repeat_days and idle >= MAX_IDLE:
            return await self._stop("meeting-lapsed", why)
        await self._move_on("card-not-held", idle=idle)
        await remove_event(self._client, self._registry, meeting)
        await self._board.tell(meeting, why)
        return 0

    async def _move_on(self, how: str = "card-held", **changes: object) -> float:
        meeting = self._meeting
        if meeting.repeat_days:
            await self._meetings.change(
                meeting.id, lambda m: m.next_time(self._now).changed(**changes)
            )
        else:
            await self._meetings.delete(meeting.id)
        await self._board.close_card(meeting, how)
        return 0

    async def _stop(self, reason: str, *notes: str) -> float:
        """End the schedule. If the channel cannot be told why, the list of meetings says so."""
        meeting = self._meeting
        if self._board.may_post or reason == "meeting-called-off":
            await self._meetings.delete(meeting.id)
        else:
            await self._meetings.change(meeting.id, lambda m: m.stopped("meeting-cannot-post"))
        await remove_event(self._client, self._registry, meeting)
        await self._board.close_card(meeting, "card-not-held")
        await self._board.tell(meeting, *notes, self._say(reason, max=MAX_IDLE))
        return 0
