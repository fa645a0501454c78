"""`tablekeep map`: saves the map as a picture, and prints it in words."""

import asyncio
from pathlib import Path

from bot.cli.output import show
from bot.errors import UserError
from bot.game.session.fold import fold
from bot.game.session.views.chart import chart
from bot.maps import map_of
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store
from bot.table.commands.base import seat_named


async def save_map(
    settings: Settings, session_id: int | None, seat: str | None, path: Path
) -> None:
    if path.suffix.lower() not in (".jpg", ".jpeg"):
        raise UserError("map-not-jpeg", path=str(path))
    async with open_store(settings.home) as store:
        state = fold(await (await sessions.find(store, session_id)).entries())
    if not (known := chart(state, "" if seat is None else seat_named(seat, state.campaign.names))):
        raise UserError("map-empty")
    drawn = map_of(known)
    try:
        await asyncio.to_thread(path.write_bytes, drawn.jpeg)
    except OSError as error:
        raise UserError("map-unwritable", path=str(path), cause=error.strerror or "") from None
    show(drawn.alt_text, str(path))
