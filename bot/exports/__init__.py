"""Exports a session as a file, with nothing private in it until the host opens the secrets."""

from collections.abc import Callable, Sequence

from bot.exports.html import html
from bot.exports.jsonl import jsonl
from bot.exports.markdown import markdown
from bot.game.session.events import Entry

FORMATS: dict[str, Callable[[Sequence[Entry]], str]] = {
    "jsonl": jsonl,
    "md": markdown,
    "html": html,
}
