"""Remembers what is derived from a sheet, which every roll asks for again."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import TypeVar

from bot.game.rules.fifth.tables import Book
from bot.game.world.sheets import Sheet

T = TypeVar("T")
MAX_SHEETS = 1_024


@dataclass(frozen=True)
class _Key:
    figures: tuple[object, ...]
    book: Book
    sheet: Sheet = field(compare=False)
    """Holding it keeps the ids among the figures from being used again."""


def by_build(derive: Callable[[Sheet, Book], T]) -> Callable[[Sheet, Book], T]:
    """Cache a function that reads no hit points, resources or money. Its result is shared."""
    cached = lru_cache(maxsize=MAX_SHEETS)(lambda key: derive(key.sheet, key.book))

    @wraps(derive)
    def look_up(sheet: Sheet, book: Book) -> T:
        parts = map(id, (sheet.build, sheet.stats, sheet.abilities, sheet.attacks))
        return cached(_Key((*parts, sheet.level, sheet.items), book, sheet))

    return look_up
