"""A session as JSON lines."""

import json

from bot.game.events import Ended
from bot.game.state import fold
from bot.game.wording import Line, lines
from bot.locales import catalogue
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store


def as_json(line: Line) -> str:
    fields = {
        "seq": line.seq,
        "round": line.round,
        "kind": line.kind,
        "speaker": line.speaker,
        "text": line.text,
    }
    if line.title:
        fields["title"] = line.title
    if isinstance(line.event, Ended):
        fields["outcome"] = line.event.outcome
    # Some readers take these three for the end of a line.
    breaks = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
    return json.dumps(fields, ensure_ascii=False).translate(breaks)


async def export_jsonl(settings: Settings, session_id: int | None) -> None:
    async with open_store(settings.home) as store:
        entries = await (await sessions.find(store, session_id)).entries()
    for line in lines(entries, catalogue(fold(entries).campaign.language)):
        print(as_json(line))
