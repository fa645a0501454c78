"""Opens a finished story's secrets. It is the one thing that is added to a log after its end."""

import asyncio

from bot.errors import UserError
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.presentation.debrief import Section, debrief, is_opened
from bot.store.sessions import Session


async def preview(session: Session) -> tuple[ev.Ended, list[Section]]:
    """Return how the story ended and what there is to open, or refuse if it has not ended."""
    entries = await session.shown()
    if not (ended := next((e.event for e in entries if isinstance(e.event, ev.Ended)), None)):
        raise UserError("debrief-unfinished")
    if not (sections := await asyncio.to_thread(debrief, entries)):
        raise UserError("debrief-empty")
    return ended, sections


async def open_secrets(session: Session, now: float) -> list[Section]:
    _, sections = await preview(session)
    if not is_opened(entries := await session.entries()):
        opened = Entry(entries[-1].seq + 1, entries[-1].round, ev.SecretsOpened())
        await session.claim()
        await session.append([opened], now)
        await session.mark_delivered(opened.seq)
    return sections
