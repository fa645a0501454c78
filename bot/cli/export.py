"""`tablekeep export` and `tablekeep debrief`."""

from bot.cli.output import show
from bot.clock import Clock
from bot.errors import UserError
from bot.exports.html import replay
from bot.exports.jsonl import jsonl
from bot.exports.markdown import markdown
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store
from bot.table.debriefs import open_secrets


async def print_export(
    settings: Settings, session_id: int | None, form: str, *, is_alone: bool
) -> None:
    async with open_store(settings.home) as store:
        session = await sessions.find(store, session_id)
        earlier = await session.earlier() if form == "html" and not is_alone else []
        logs = [await each.entries() for each in (*earlier, session)]
    if form == "html":
        print(replay(logs, "replay")[0].text, end="")
    else:
        print((jsonl if form == "jsonl" else markdown)(logs[0]), end="")


async def print_debrief(settings: Settings, session_id: int | None) -> None:
    async with open_store(settings.home) as store:
        session = await sessions.find(store, session_id, in_terminal=True)
        if session.channel:
            raise UserError("debrief-in-discord", id=str(session.id))
        sections = await open_secrets(session, Clock().now())
    for section in sections:
        show(section.title, *(f"  {line}" for line in section.lines), "")
