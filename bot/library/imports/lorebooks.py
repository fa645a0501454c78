"""Lorebooks, alone or inside a card, and SillyTavern's World Info."""

import regex

from bot.game.campaign import MOST_LORE, Lore
from bot.library.imports.base import Imported, Json, expanded, flag, listed, mapping, text

MOST_KEYS, LONGEST_KEY = 200, 200
_DIRECTIVE = regex.compile(r"^[^\S\n]*@@.*\n?", regex.M)


def read(content: Json, _: str) -> Imported | None:
    book = content if "entries" in content else mapping(content.get("data"))
    return Imported(lore=entries(book, "")) if "entries" in book else None


def entries(book: Json, character: str) -> tuple[Lore, ...]:
    given = book.get("entries")
    found = map(mapping, given.values() if isinstance(given, dict) else listed(given))
    return tuple(filter(None, (_entry(each, character) for each in found)))


def _entry(entry: Json, character: str) -> Lore | None:
    is_on = flag(entry.get("enabled"), default=True) and not flag(entry.get("disable"))
    content = expanded(_DIRECTIVE.sub("", text(entry.get("content"))), character)
    if not (is_on and content):
        return None
    constant, keys = flag(entry.get("constant")), _keys(entry, "keys", "key", character)
    # Secondary keys only narrow a match, so alone they would bring the entry up too often.
    second = _keys(entry, "secondary_keys", "keysecondary", character)
    return Lore(
        title=(text(entry.get("name")) or text(entry.get("comment")))[:LONGEST_KEY],
        text=content[:MOST_LORE],
        keys=keys,
        and_keys=second if _narrows(entry) else (),
        constant=constant,
    )


def _narrows(entry: Json) -> bool:
    """SillyTavern's other modes exclude by the secondary keys, or need them all."""
    return flag(entry.get("selective"), default=True) and not entry.get("selectivelogic")


def _keys(entry: Json, in_a_card: str, in_world_info: str, character: str) -> tuple[str, ...]:
    given = entry.get(in_a_card) or entry.get(in_world_info)
    keys = regex.split("[,、]", given) if isinstance(given, str) else listed(given)
    found = (expanded(text(key), character)[:LONGEST_KEY] for key in keys)
    return tuple(dict.fromkeys(filter(None, found)))[:MOST_KEYS]
