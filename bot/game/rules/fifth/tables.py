"""Finds spells, creatures, classes and features by their names in any language."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, Protocol, Self, TypeVar

from bot import srd
from bot.game.campaign.powers import Power, Spell
from bot.game.campaign.rulebook import CharacterClass, Creature
from bot.game.rules.names import spelling, spellings


class Row(Protocol):
    @property
    def name(self) -> str: ...

    @classmethod
    def model_validate(cls, obj: Any) -> Self: ...


R = TypeVar("R", bound=Row)


class Table(Generic[R]):
    """One of the SRD's tables. It is read when it is first used, and each row when it is found."""

    def __init__(self, file: str, row: type[R]) -> None:
        self._file, self._row = file, row
        self._read: dict[str, R] = {}

    @property
    def names(self) -> list[str]:
        return list(srd.rows(self._file))

    def __iter__(self) -> Iterator[R]:
        return map(self.__getitem__, self.names)

    def __getitem__(self, name: str) -> R:
        if name not in self._read:
            self._read[name] = self._row.model_validate({"name": name} | srd.rows(self._file)[name])
        return self._read[name]

    def find(self, wanted: str, own: Iterable[R] = ()) -> R | None:
        """Find a row by any of its names. A campaign's `own` rows come first."""
        sought = spelling(wanted)
        name = self._by_spelling.get(sought, "")
        mine = (each for each in own if spelling(each.name) in (sought, spelling(name)))
        return next(mine, None) or (self[name] if name else None)

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        translated = {each: name for name in self.names for each in spellings(name)}
        return translated | {spelling(name): name for name in self.names}


SPELLS = Table("spells", Spell)
CREATURES = Table("creatures", Creature)
CLASSES = Table("classes", CharacterClass)
FEATURES = Table("features", Power)
