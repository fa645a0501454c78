"""The tokens that each server has used, by day, session, member and model, and its pictures."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from bot.store.database import Store

NO_SESSION = 0
ADDING_UP = """ON CONFLICT (guild_id, day, session_id, user_id, model) DO UPDATE SET
    calls = calls + excluded.calls, sent = sent + excluded.sent,
    cached = cached + excluded.cached, written = written + excluded.written"""


@dataclass(frozen=True)
class Usage:
    model: str
    sent: int
    cached: int
    """The part of `sent` that the endpoint had cached."""
    written: int
    calls: int = 1

    @property
    def tokens(self) -> int:
        return self.sent + self.written


def add(store: Store, guild_id: int, day: str, session_id: int, user_id: int, usage: Usage) -> None:
    sql = f"INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) {ADDING_UP}"
    counts = [usage.calls, usage.sent, usage.cached, usage.written]
    store.write_soon(
        lambda db: db.execute(sql, [guild_id, day, session_id, user_id, usage.model, *counts])
    )


async def by_member(store: Store, guild_id: int, day: str) -> Counter[int]:
    sql = "SELECT user_id, sum(sent + written) FROM usage WHERE guild_id = ? AND day = ? GROUP BY 1"
    return Counter(dict(await store.read(lambda db: db.execute(sql, [guild_id, day]).fetchall())))


async def grouped(
    store: Store, guild_id: int, since: str, by: Literal["day", "session_id"]
) -> dict[str | int, list[Usage]]:
    """Sum a server's usage by day or by session, newest first, with a `Usage` for each model."""
    sql = f"""
        SELECT {by}, model, sum(sent), sum(cached), sum(written), sum(calls) FROM usage
        WHERE guild_id = ? AND day >= ? GROUP BY 1, 2 ORDER BY 1 DESC"""
    found: dict[str | int, list[Usage]] = {}
    for key, *row in await store.read(lambda db: db.execute(sql, [guild_id, since]).fetchall()):
        found.setdefault(key, []).append(Usage(*row))
    return found


async def take_a_picture(store: Store, guild_id: int, day: str, cap: int) -> bool:
    """Count one more picture for a server's day, unless that would pass its cap."""
    sql = """INSERT INTO picture_counts SELECT :guild, :day, 1 WHERE :cap > 0
             ON CONFLICT (guild_id) DO UPDATE SET day = :day, made = iif(day = :day, made + 1, 1)
             WHERE day != :day OR made < :cap"""
    values = {"guild": guild_id, "day": day, "cap": cap}
    return await store.write(lambda db: bool(db.execute(sql, values).rowcount))


async def pictures_on(store: Store, guild_id: int, day: str) -> int:
    sql = "SELECT total(made) FROM picture_counts WHERE guild_id = ? AND day = ?"
    return int(await store.read(lambda db: db.execute(sql, [guild_id, day]).fetchone()[0]))
