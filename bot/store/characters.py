"""Each member's own characters. Every query names the server and the member."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.store import scrubbing
from bot.store.database import Store
from bot.text.normalize import plain

MAX_CHARACTERS, MAX_DRAFTS = 25, 3
MAX_LENGTH = 100_000
"""Of a character as JSON, without its portrait."""
_OWN = "guild_id IS ? AND user_id = ?"


@dataclass(frozen=True)
class Saved:
    id: int
    character: Character
    rules: str
    """Blank for a card, which has no numbers and suits any rules."""
    is_draft: bool
    typed: Mapping[str, str]
    """What was in the boxes of the last edit that was refused."""


@dataclass(frozen=True)
class Roster:
    """A character is first a draft, which is not listed until its player keeps it."""

    store: Store
    guild_id: int | None
    """None in the terminal."""
    user_id: int

    async def names(self) -> list[str]:
        return list((await self.store.read(self._names)).values())

    async def characters(self) -> list[Saved]:
        return await self.store.read(lambda db: [self._saved(db, n) for n in self._names(db)])

    async def find(self, name: str) -> Saved | None:
        def find(db: Database) -> Saved | None:
            number = self._number_of(db, name)
            return self._saved(db, number) if number else None

        return await self.store.read(find)

    async def named(self, wanted: str) -> Saved:
        """Find a character by its name, or by a word that is in only one's."""
        names, sought = await self.names(), " ".join(wanted.split())
        partly = [name for name in names if plain(sought) in plain(name).split()]
        if found := await self.find(partly[0] if len(partly) == 1 else sought):
            return found
        if not names:
            raise UserError("roster-empty")
        raise UserError("roster-unknown", name=wanted[:100], known=", ".join(names))

    async def numbered(self, number: int) -> Saved:
        return await self.store.read(lambda db: self._saved(db, number))

    async def add_draft(self, character: Character, rules: str, replaces: int = 0) -> int:
        """Add a draft and return its id. Keeping it deletes the character that it `replaces`."""
        if not character.name:
            raise UserError("roster-nameless")
        if len(character.model_dump_json(exclude_defaults=True, exclude={"portrait"})) > MAX_LENGTH:
            raise UserError("roster-too-large", name=character.name, max=MAX_LENGTH)
        row = {
            "guild_id": self.guild_id,
            "user_id": self.user_id,
            "name": character.name,
            "rules": rules,
            "data": character.model_dump_json(exclude_defaults=True),
            "replaces": replaces,
        }

        def add(db: Database) -> int:
            number = int(db.table("characters").insert(row).last_pk or 0)
            sql = f"SELECT id FROM characters WHERE {_OWN} AND is_draft ORDER BY id DESC"
            for (old,) in db.execute(sql, self._owner).fetchall()[MAX_DRAFTS:]:
                self._delete(db, old)
            return number

        return await self.store.write(add)

    async def keep(self, number: int) -> None:
        def keep(db: Database) -> None:
            name, replaces = self._row(db, number, "name, replaces")
            if self._number_of(db, name) not in (0, number, replaces):
                raise UserError("roster-name-taken", name=name)
            if len(self._names(db).keys() - {number, replaces}) >= MAX_CHARACTERS:
                raise UserError("roster-full", max=MAX_CHARACTERS)
            self._delete(db, replaces)
            db.execute("UPDATE characters SET is_draft = 0 WHERE id = ?", [number])

        await self.store.write(keep)

    async def keep_typed(self, number: int, typed: Mapping[str, str]) -> None:
        sql = f"UPDATE characters SET typed = ? WHERE id = ? AND {_OWN}"
        await self.store.write(
            lambda db: db.execute(sql, [json.dumps(typed), number, *self._owner])
        )

    async def delete(self, number: int) -> None:
        await self.store.write(lambda db: self._delete(db, number))

    @property
    def _owner(self) -> list[int | None]:
        return [self.guild_id, self.user_id]

    def _names(self, db: Database) -> dict[int, str]:
        sql = f"SELECT id, name FROM characters WHERE {_OWN} AND NOT is_draft ORDER BY name"
        return dict(db.execute(sql, self._owner).fetchall())

    def _number_of(self, db: Database, name: str) -> int:
        return next((n for n, each in self._names(db).items() if plain(each) == plain(name)), 0)

    def _saved(self, db: Database, number: int) -> Saved:
        data, rules, is_draft, typed = self._row(db, number, "data, rules, is_draft, typed")
        character = Character.model_validate_json(data)
        return Saved(number, character, rules, bool(is_draft), json.loads(typed))

    def _row(self, db: Database, number: int, columns: str) -> Any:
        sql = f"SELECT {columns} FROM characters WHERE id = ? AND {_OWN}"
        if (row := db.execute(sql, [number, *self._owner]).fetchone()) is None:
            raise UserError("roster-gone")
        return row

    def _delete(self, db: Database, number: int) -> None:
        sql = f"DELETE FROM characters WHERE id = ? AND {_OWN}"
        if db.execute(sql, [number, *self._owner]).rowcount:
            scrubbing.request(db)
