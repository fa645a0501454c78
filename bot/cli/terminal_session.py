"""Shows a table in the terminal, and sends it what the player types."""

import asyncio
import sys
import threading
from collections import deque
from contextlib import suppress

from bot.cli.screens import Screen
from bot.clock import Clock
from bot.errors import UserError
from bot.game.engine.adjustments import shorthand_in
from bot.game.session import events as ev
from bot.game.session.views import character_view
from bot.game.session.views.journal import journal
from bot.locales import catalogue
from bot.presentation.events import Line, lines
from bot.presentation.journal import journal_lines
from bot.presentation.sheet_figures import choice_lines
from bot.presentation.sheets import options, sheet, status
from bot.store.sessions import HOST
from bot.table.commands.base import seat_named
from bot.table.commands.seats import Leave
from bot.table.commands.session_length import WrapUp
from bot.table.commands.sheets import Adjust, LevelUp
from bot.table.commands.talk import Say
from bot.table.commands.turns import Act, AskAgain, Confess, Pass
from bot.table.reading_time import reading_seconds
from bot.table.recall import thoughts
from bot.table.table import Table
from bot.text.decoding import decoded

NOTES_A_SECTION = 12
TICK = 0.25
SLOW_FIRST_CALL = 60
"""The seconds that a slow model is expected to take, until it has been timed."""


class TerminalSession:
    def __init__(self, table: Table, screen: Screen, clock: Clock, pace: float | None) -> None:
        self._table, self._screen, self._clock, self._pace = table, screen, clock, pace
        self._say = catalogue(table.state.campaign.language)
        self._read_by = 0.0
        self._waits = deque([SLOW_FIRST_CALL if table.services.roles.is_slow else 0.0], maxlen=3)
        """How long the model has lately kept people waiting."""
        self._has_seen_sheet = False
        self._typing: asyncio.Task[None] | None = None

    async def watch(self) -> None:
        """Show the story until it ends or the table pauses."""
        table = self._table
        if table.delivered:
            viewer = table.state.seats.viewer(table.state.seats.seat_of(HOST) or "")
            self._screen.recall(lines(table.state.story.recent, self._say, viewer), table.delivered)
        try:
            while not (
                table.is_finished or (table.state.paused and table.delivered >= table.state.seq)
            ):
                entries = await self._news()
                seat = table.state.seats.seat_of(HOST) or ""
                for line in lines(entries, self._say, table.state.seats.viewer(seat)):
                    await self._show(line)
                await table.acknowledge(entries[-1].seq)
        finally:
            if self._typing:
                self._typing.cancel()

    async def _news(self) -> list[ev.Entry]:
        """Wait for the table, and show meanwhile who is at work."""
        table, began = self._table, self._clock.now()
        news = asyncio.ensure_future(table.news())
        try:
            while not (await asyncio.wait([news], timeout=TICK))[0]:
                name = table.thinking or table.state.campaign.gm.name
                self._screen.show_work(name, self._clock.now() - began)
        finally:
            news.cancel()
            self._screen.clear_work()
        if (waited := self._clock.now() - began) >= TICK:
            self._waits.append(waited)
        return news.result()

    async def _pause_for_readers(self) -> None:
        """Let people catch up, except on what they can read during the next wait for the model."""
        expected = max(self._waits, default=0) if self._pace is None else 0
        await self._clock.sleep(max(self._read_by - self._clock.now() - expected, 0))

    async def _show(self, line: Line) -> None:
        event = line.event
        if (
            isinstance(event, ev.Awaited)
            and self._table.state.round.turn(event.seat).awaited != line.seq
        ):
            return None if self._screen.is_for_people else self._screen.show(line)
        goes_on = isinstance(event, ev.Narrated) and not event.opens_paragraph
        if not (goes_on or self._table.state.seats.holders):
            await self._pause_for_readers()
        self._screen.show(line)
        if line.kind != "round" and not (goes_on and self._pace is not None):
            self._read_by = max(self._read_by, self._clock.now()) + reading_seconds(
                line.text, self._pace
            )
        if isinstance(event, ev.Awaited):
            await self._table.acknowledge(line.seq)
            self._typing = asyncio.create_task(self._take_turn(event.seat))
            # The AIs go on meanwhile, but their lines would land in the middle of the typing.
            if self._screen.is_for_people:
                await self._typing
        return None

    async def _take_turn(self, seat: str) -> None:
        table, seen = self._table, character_view(self._table.state, seat)
        if self._screen.is_for_people and not self._has_seen_sheet:
            self._screen.aside("\n".join([*sheet(seen, seat), self._say("terminal-help")]))
            self._has_seen_sheet = True
        self._screen.prompt(seat, options(seen))
        try:
            typed = await _read_line()
            command, _, rest = (typed or "").strip().partition(" ")
            match "/leave" if typed is None else command.lower():
                case "/leave":
                    await table.send(Leave(HOST))
                case "/pass":
                    await table.send(Pass(HOST))
                case "/secret":
                    await table.send(Act(HOST, rest, is_secret=True))
                case "/confess":
                    await table.send(Confess(HOST, rest))
                case "/say" | "/ask" as how:
                    await table.send(Say(HOST, rest, is_question=how == "/ask"))
                    await table.until(lambda state: state.paused or not state.talk.unanswered)
                    await table.send(AskAgain())
                case "/luck" | "/push" as how:
                    await table.send(Act(HOST, rest, boost="luck" if how == "/luck" else "push"))
                case "/sheet":
                    whose = seat_named(rest, list(seen.party)) if rest.strip() else seat
                    own = sheet(seen, whose, thoughts(table.services.bank, seen, whose))
                    self._screen.aside("\n".join([*own, "", *status(seen)]))
                    await table.send(AskAgain())
                case "/levelup":
                    await self._level_up(seat, rest)
                case "/journal":
                    known = journal(table.shown, table.state.seats.viewer(seat))
                    self._screen.aside("\n".join(journal_lines(known, rest, NOTES_A_SECTION)))
                    await table.send(AskAgain())
                case "/wrap":
                    await table.send(WrapUp())
                    await table.send(AskAgain())
                case _ if command.startswith("/"):
                    raise UserError("terminal-help")
                case _ if shorthand_in(typed or ""):
                    await table.send(Adjust(HOST, typed or ""))
                    await table.send(AskAgain())
                case _:
                    await table.send(Act(HOST, typed or ""))
        except UserError as error:
            self._screen.aside(error.words(self._say.language))
            with suppress(UserError):
                await table.send(AskAgain())

    async def _level_up(self, seat: str, typed: str) -> None:
        """Make a choice, as in `dexterity`, or an exchange, as in `web = sleep`."""
        choice, _, instead_of = typed.partition("=")
        state = self._table.state
        if choice.strip():
            state = await self._table.send(LevelUp(HOST, choice, instead_of.strip()))
        self._screen.aside(
            "\n".join(choice_lines(state.world.sheets[seat], state.system, self._say))
        )
        await self._table.send(AskAgain())


async def _read_line() -> str | None:
    """Read a line, or return None at the end of input.

    The read happens on a daemon thread and below Python's buffer, so that a read still waiting when
    the story ends neither keeps the process alive nor holds a lock as it exits.
    """
    loop = asyncio.get_running_loop()
    lines_read: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        data = b""
        with suppress(OSError, ValueError, AttributeError):
            data = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer).readline()
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(lines_read.put_nowait, data)

    threading.Thread(target=read, daemon=True).start()
    data = await lines_read.get()
    return decoded(data, "stdin") if data else None
