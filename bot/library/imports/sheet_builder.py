"""Collects a character from a player's sheet, and lists each value that does not fit."""

from pathlib import PurePath
from typing import Any
from unicodedata import normalize

import regex
from pydantic import ValidationError

from bot.game.campaign.fields import MAX_TEXT_LENGTH
from bot.game.campaign.figures import Character
from bot.game.campaign.format import MAX_LORE, Lore
from bot.library.imports.base import Imported, name, name_and_reading, shortened

MAX_LINE_LENGTH, MAX_UNREAD, MAX_REPEATS = 200, 100, 10


def number(written: str) -> int | None:
    """Read a whole number as sheets write it: `65`, `６５%`, `+3` or `1,200`."""
    closed = "".join(normalize("NFKC", written).replace("−", "-").split())
    found = regex.fullmatch(
        r"([-+]?(?:[0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3}))(?:\.0+)?%?", closed
    )
    return int(found[1].replace(",", "")) if found else None


def is_blank(written: str) -> bool:
    return not written.strip(" \u3000-－ー―—–")


class SheetBuilder:
    """A character in the making.

    Each value comes with its `source`, the sheet's own words for it. These go into `unread` if the
    value is None, does not fit its field, or contradicts an earlier one.
    """

    def __init__(self, rules: str) -> None:
        self.rules = rules
        self.fields: dict[str, Any] = {}
        self._paragraphs: list[str] = []
        self._unread: dict[str, None] = {}

    def skip(self, source: str) -> None:
        self._unread[shortened(" ".join(source.split()), MAX_LINE_LENGTH)] = None

    def set(self, field: str, value: object, source: str) -> None:
        held = _validated(field, value)
        if held is None or self.fields.setdefault(field, held) != held:
            self.skip(source)

    def put(self, field: str, key: str, value: object, source: str) -> None:
        """Set one entry of a mapping, such as a skill."""
        entries = self.fields.setdefault(field, {})
        if not (held := _validated(field, {key: value})):
            self.skip(source)
        elif not held.keys() & entries.keys() and len(entries) < _max_length(field):
            entries |= held
        elif not held.items() <= entries.items():
            self.skip(source)

    def add(self, field: str, value: object, source: str) -> None:
        """Add one entry to a list, such as a spell."""
        entries = self.fields.setdefault(field, [])
        if len(entries) < _max_length(field) and (held := _validated(field, [value])):
            entries += held
        else:
            self.skip(source)

    def carry(self, item: str, count: str = "") -> None:
        """Add an item once for each that there is or, if there are many, once with its count."""
        how_many = 1 if is_blank(count) else number(count)
        if how_many is None or how_many > MAX_REPEATS:
            counted = f"{item} ({count if how_many is None else how_many})"
            self.add("items", counted, counted)
        elif how_many < 1:
            self.skip(f"{item} ({count})")
        else:
            for _ in range(how_many):
                self.add("items", item, item)

    def describe(self, label: str, words: str) -> None:
        if not is_blank(words):
            self._paragraphs.append(f"{label}: {words}" if label else words)

    def set_age(self, label: str, written: str) -> None:
        """Set the age or, if it is more than a number, keep it in the description."""
        if (age := _validated("age", number(written.rstrip("歳才세살")))) is None:
            self.describe(label, written)
        else:
            self.set("age", age, f"{label}: {written}")

    def finish(self, called: str, file_name: str) -> Imported:
        """Return the character. One with no name is named after its file."""
        called, reading = name_and_reading(called)
        if name(called) != " ".join(called.split()):
            self.skip(called)
        called = name(called) or name(PurePath(file_name).stem)
        in_full = "\n".join(filter(None, (reading, *self._paragraphs)))
        description = shortened(in_full, MAX_TEXT_LENGTH)
        lore = () if description == in_full else (Lore(title=called, text=in_full[:MAX_LORE]),)
        if lore:
            self.skip(f"…{in_full[len(description.removesuffix('…')) :].lstrip()}")
        unread = list(self._unread)
        if len(unread) > MAX_UNREAD:
            unread[MAX_UNREAD - 1 :] = [f"… (+{len(unread) - MAX_UNREAD + 1})"]
        rest = {"name": called, "description": description, "imported": True, "unread": unread}
        character = Character.model_validate(self.fields | rest, by_name=True)
        return Imported((character,), lore, rules=self.rules)


def _validated(field: str, value: object) -> Any:
    """Return a value as a character's field would hold it, or None if it cannot."""
    key = Character.model_fields[field].alias or field
    try:
        return None if value is None else getattr(Character.model_validate({key: value}), field)
    except ValidationError:
        return None


def _max_length(field: str) -> float:
    limits = (getattr(each, "max_length", None) for each in Character.model_fields[field].metadata)
    return next(filter(None, limits), float("inf"))
