"""Deletes a whole server's data, or what has passed the retention period."""

from collections.abc import Collection

from sqlite_utils import Database

from bot.store import scrubbing
from bot.store.database import Store

_IS_NOT_RUNNING = (
    "(json_extract(data, '$.stopped_for') != '' OR NOT json_extract(data, '$.is_confirmed'))"
)
"""A schedule that has stopped, or was never confirmed."""
KEYED_BY_SERVER = {
    "sessions": "guild_id",
    "campaigns": "guild_id",
    "characters": "guild_id",
    "scenarios": "guild_id",
    "usage": "guild_id",
    "picture_counts": "guild_id",
    "meetings": "guild_id",
    "secret_rolls": "guild_id",
    "guilds": "id",
    "absences": "guild_id",
}
"""The tables with a server's id. Other tables' rows are deleted with their session."""


async def known(store: Store) -> set[int]:
    sql = " UNION ".join(f"SELECT {key} FROM {table}" for table, key in KEYED_BY_SERVER.items())
    return {row[0] for row in await store.read(lambda db: db.execute(sql).fetchall())} - {None}


async def purge(store: Store, guild_id: int) -> None:
    def purge(db: Database) -> None:
        for table, key in KEYED_BY_SERVER.items():
            if db.execute(f"DELETE FROM {table} WHERE {key} = ?", [guild_id]).rowcount:
                scrubbing.request(db)

    await store.write(purge)
    await store.scrub()


async def absent_since(store: Store, guild_id: int, now: float | None) -> float | None:
    """Record that a server is missing, and return since when. With no `now`, clear that."""

    def note(db: Database) -> float | None:
        if now is None:
            db.execute("DELETE FROM absences WHERE guild_id = ?", [guild_id])
            return None
        db.execute("INSERT OR IGNORE INTO absences VALUES (?, ?)", [guild_id, now])
        return float(db.table("absences").get(guild_id)["since"])

    return await store.write(note)


async def expired(store: Store, guild_id: int, before: float) -> set[int]:
    """Return the sessions that were last active before a time.

    A session is kept as long as any that continues it, since it holds that one's memories.
    """
    sql = """
        WITH RECURSIVE wanted (id, follows) AS (
            SELECT id, follows FROM sessions WHERE guild_id = :guild AND active_at >= :before
            UNION SELECT s.id, s.follows FROM sessions s JOIN wanted ON s.id = wanted.follows
        ) SELECT id FROM sessions WHERE guild_id = :guild AND id NOT IN (SELECT id FROM wanted)"""
    values = {"guild": guild_id, "before": before}
    return {row[0] for row in await store.read(lambda db: db.execute(sql, values).fetchall())}


async def expire(store: Store, guild_id: int, session_ids: Collection[int], before: float) -> None:
    def expire(db: Database) -> None:
        db.conn.executemany("DELETE FROM sessions WHERE id = ?", [(each,) for each in session_ids])
        values = [guild_id, before]
        db.execute("DELETE FROM usage WHERE guild_id = ? AND day < date(?, 'unixepoch')", values)
        db.execute("DELETE FROM secret_rolls WHERE guild_id = ? AND at < ?", values)
        db.execute("DELETE FROM scenarios WHERE guild_id = ? AND at < ?", values)
        lapsed = "guild_id = ? AND json_extract(data, '$.starts_at') < ?"
        db.execute(f"DELETE FROM meetings WHERE {lapsed} AND {_IS_NOT_RUNNING}", values)
        if session_ids:
            scrubbing.request(db)

    await store.write(expire)
