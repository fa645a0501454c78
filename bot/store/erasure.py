"""Erases a member's words, and all that was made from them. It is the only edit to a log."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy

from sqlite_utils import Database

from bot.game.session.copies import Tracer
from bot.game.session.erasure import derived_after, is_restricted, without_requests, written_by
from bot.game.session.events import Entry, Event
from bot.game.session.fold import fold
from bot.store import meetings, scrubbing
from bot.store.database import Store
from bot.store.sessions import HOST, Session, overwrite
from bot.store.usage import ADDING_UP


async def sessions_of(store: Store, guild_id: int, user_id: int) -> set[int]:
    """Return the sessions that a member took part in, and those that continue them."""
    sql = """
        WITH RECURSIVE touched (id) AS (
            SELECT id FROM sessions JOIN people ON session_id = id
            WHERE guild_id = ? AND user_id = ?
            UNION SELECT sessions.id FROM sessions JOIN touched ON follows = touched.id
        ) SELECT id FROM touched"""
    return {
        row[0]
        for row in await store.read(lambda db: db.execute(sql, [guild_id, user_id]).fetchall())
    }


async def erase(
    store: Store,
    guild_id: int,
    user_id: int,
    session_ids: Collection[int],
    today: str,
    *,
    now: float = 0,
    is_admin: bool = False,
) -> int:
    """Erase a member's words and saved characters, and return how many lines they had.

    Erasing lifts no ban or cap. Today's tokens still count against them, and a session that they
    host, or that restricts them, keeps their id until it ends.
    """

    # Read first and in pages, so that the write is short.
    sessions = {each: Session(store, each, None) for each in sorted(session_ids)}
    logs = {each: await session.entries() for each, session in sessions.items()}
    people = {each: await session.known_person(user_id) for each, session in sessions.items()}
    unfinished = await store.read(lambda db: _unfinished(db, guild_id))
    follows = await store.read(
        lambda db: {each: db.table("sessions").get(each)["follows"] for each in sessions}
    )
    states = {each: await asyncio.to_thread(fold, logs[each]) for each in logs.keys() & unfinished}
    lines = {
        each: written_by(logs[each], person, may_host=is_admin or person == HOST)
        if person
        else set()
        for each, person in people.items()
    }
    copies, titles = await asyncio.to_thread(_without_copies, logs, lines, follows)

    def erase(db: Database) -> None:
        for session_id, person in people.items():
            own = lines[session_id]
            if session_id in copies:
                since = 0 if follows[session_id] in copies else min(own)
                overwrite(db, session_id, copies[session_id])
                _blank(db, session_id, own | derived_after(logs[session_id], since))
            overwrite(db, session_id, requests := without_requests(logs[session_id], person))
            if requests:
                _blank(db, session_id, requests)
            state = states.get(session_id)
            stays = state and (person == HOST or is_restricted(state, person, now))
            sql = (
                "UPDATE people SET user_id = ?, has_erased = 1 WHERE session_id = ? AND number = ?"
            )
            db.execute(sql, [user_id if stays else None, session_id, person])
            if own or requests or (person and not stays):
                scrubbing.request(db)
        _pool_usage(db, guild_id, user_id, today)
        meetings.forget(db, guild_id, user_id, titles)
        for table in ("secret_rolls", "characters"):
            sql = f"DELETE FROM {table} WHERE guild_id = ? AND user_id = ?"
            if db.execute(sql, [guild_id, user_id]).rowcount:
                scrubbing.request(db)

    await store.write(erase)
    await store.scrub()
    return sum(map(len, lines.values()))


def _without_copies(
    logs: Mapping[int, Sequence[Entry]],
    lines: Mapping[int, Collection[int]],
    follows: Mapping[int, int],
) -> tuple[dict[int, dict[int, Event]], set[str]]:
    """Give the entries to rewrite, for each session that has lines or follows one that does.

    The titles that those lose come second.
    """
    tracers: dict[int, Tracer] = {}
    found = {}
    for each, log in logs.items():
        if lines[each] or follows[each] in tracers:
            tracers[each] = deepcopy(tracers.get(follows[each], Tracer()))
            found[each] = tracers[each].blanked(log, lines[each])
    return found, {title for each in tracers.values() for title in each.titles}


def _unfinished(db: Database, guild_id: int) -> set[int]:
    sql = "SELECT id FROM sessions WHERE guild_id = ? AND NOT finished"
    return {row[0] for row in db.execute(sql, [guild_id])}


def _blank(db: Database, session_id: int, seqs: Collection[int]) -> None:
    sql = "UPDATE events SET text = '' WHERE session_id = ? AND seq = ?"
    db.conn.executemany(sql, [(session_id, seq) for seq in seqs])
    for cache in ("vectors", "snapshots"):
        db.execute(f"DELETE FROM {cache} WHERE session_id = ?", [session_id])


def _pool_usage(db: Database, guild_id: int, user_id: int, today: str) -> None:
    where, values = "WHERE guild_id = ? AND user_id = ? AND day < ?", [guild_id, user_id, today]
    pooled = "guild_id, day, session_id, 0, model, calls, sent, cached, written"
    db.execute(f"INSERT INTO usage SELECT {pooled} FROM usage {where} {ADDING_UP}", values)
    db.execute(f"DELETE FROM usage {where}", values)
