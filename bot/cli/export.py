"""`tablekeep export`."""

from bot.exports import FORMATS
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store


async def print_export(settings: Settings, session_id: int | None, form: str) -> None:
    async with open_store(settings.home) as store:
        entries = await (await sessions.find(store, session_id)).entries()
    print(FORMATS[form](entries), end="")
