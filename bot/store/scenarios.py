"""Scenario documents with the model's answers so far, so that no call is paid for twice."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b

from sqlite_utils import Database

from bot.errors import UserError
from bot.store.database import Store

KEPT = 10
"""How many documents each server keeps, and the command line too."""


@dataclass(frozen=True)
class Scenario:
    store: Store
    id: int
    name: str
    text: str
    rules: str
    """The rules that it is to be played under, or blank for the model to choose."""
    answers: Mapping[str, str]

    async def keep(self, key: str, answer: str) -> None:
        sql = "UPDATE scenarios SET answers = json_patch(answers, ?) WHERE id = ?"
        await self.store.write(lambda db: db.execute(sql, [json.dumps({key: answer}), self.id]))


@dataclass(frozen=True)
class Scenarios:
    store: Store
    guild_id: int | None
    """None for the command line."""

    async def add(self, name: str, text: str, rules: str, now: float) -> Scenario:
        """Store a document, or find it if it has been given before."""
        digest = blake2b(f"{rules}\n{text}".encode(), digest_size=16).hexdigest()

        def add(db: Database) -> int:
            table, where = db.table("scenarios"), "guild_id IS ? AND digest = ?"
            row = {"guild_id": self.guild_id, "digest": digest, "name": name, "at": now}
            if known := next(table.rows_where(where, [self.guild_id, digest], select="id"), None):
                table.update(number := known["id"], row)
            else:
                number = table.insert(row | {"text": text, "rules": rules}).last_pk
            own = "SELECT id FROM scenarios WHERE guild_id IS ? ORDER BY at DESC, id DESC"
            db.execute(
                f"DELETE FROM scenarios WHERE id IN ({own} LIMIT -1 OFFSET ?)",
                [self.guild_id, KEPT],
            )
            return int(number)

        return await self.numbered(await self.store.write(add))

    async def numbered(self, number: int) -> Scenario:
        sql = "SELECT name, text, rules, answers FROM scenarios WHERE id = ? AND guild_id IS ?"
        row = await self.store.read(lambda db: db.execute(sql, [number, self.guild_id]).fetchone())
        if row is None:
            raise UserError("scenario-gone")
        name, text, rules, answers = row
        return Scenario(self.store, number, name, text, rules, json.loads(answers))
