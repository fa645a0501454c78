"""Finds spells, creatures, classes and features by their names in any language."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

import regex
from pydantic import Field

from bot import srd
from bot.game.campaign.fields import Id, Part
from bot.game.campaign.format import Consumable
from bot.game.campaign.powers import Amount, AnyScore, Power, Spell, Words
from bot.game.campaign.rulebook import CharacterClass, Creature
from bot.game.rules.names import spelling, spellings
from bot.text.normalize import plain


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

    def find_in(self, phrase: str) -> R | None:
        """Find the row whose name a phrase ends with, as `+1 silvered Longswords (2)` does."""
        bare = regex.sub(r"\(.*?\)|[+×x]\d+|\d+", " ", plain(phrase))
        for words in (bare.split(), bare.partition(" of ")[0].split()):
            tails = [spelling("".join(words[at:])) for at in range(len(words))]
            last = tails[-1] if tails else ""
            tails += [] if last.isascii() else [last[at:] for at in range(1, len(last) - 1)]
            spelt = (each for tail in tails for each in (tail, tail.removesuffix("s")))
            if name := next(filter(None, map(self._by_spelling.get, spelt)), ""):
                return self[name]
        return None

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        translated = {each: name for name in self.names for each in spellings(name)}
        return translated | {spelling(name): name for name in self.names}


class Weapon(Power):
    properties: Words = ()
    versatile: Amount = ""


class Armour(Part):
    name: Id
    weight: Literal["light", "medium", "heavy", "shield"]
    armour: int
    noisy: bool = False


class Item(Consumable):
    name: Id


class Species(Part):
    name: Id
    increases: dict[AnyScore, int] = Field({})
    features: tuple[Id, ...] = ()
    skills: Words = ()
    trained_in: Words = ()


SPELLS = Table("spells", Spell)
CREATURES = Table("creatures", Creature)
CLASSES = Table("classes", CharacterClass)
FEATURES = Table("features", Power)
SPECIES = Table("species", Species)
WEAPONS = Table("weapons", Weapon)
ARMOUR = Table("armour", Armour)
ITEMS = Table("items", Item)
CONDITIONS = Table("conditions", Power)


@dataclass(frozen=True, eq=False)
class Book:
    """The tables as one campaign has them, with its own rows first."""

    spells: tuple[Spell, ...] = ()
    creatures: tuple[Creature, ...] = ()
    classes: tuple[CharacterClass, ...] = ()
    features: tuple[Power, ...] = ()

    def __eq__(self, other: object) -> bool:
        """Two books of the very same rows are one to a cache. The rows have no hash."""
        return isinstance(other, Book) and self._ids == other._ids

    def __hash__(self) -> int:
        return hash(self._ids)

    @property
    def _ids(self) -> tuple[int, ...]:
        return id(self.spells), id(self.creatures), id(self.classes), id(self.features)

    def spell(self, name: str) -> Spell | None:
        return SPELLS.find(name, self.spells)

    def creature(self, name: str) -> Creature | None:
        return CREATURES.find(name, self.creatures)

    def character_class(self, name: str) -> CharacterClass | None:
        return CLASSES.find(name, self.classes)

    def feature(self, name: str) -> Power | None:
        return FEATURES.find(name, self.features)
