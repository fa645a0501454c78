"""Sessions: finding them, and each one's log, people and delivery cursor."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlite_utils import Database

from bot.errors import UserError
from bot.game.session.events import VERSION, Entry, Event, Opened, Person, Returning
from bot.store import scrubbing
from bot.store.database import Store
from bot.store.posts import Post, Posts, record

HOST: Person = 1
MAX_ID = 2**63 - 1
PAGE = 500
_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


class Arranged(NamedTuple):
    """An event that a session starts with, and the user whose number goes in it, if any."""

    user_id: int
    event: Event


@dataclass(frozen=True)
class Channel:
    guild_id: int
    channel_id: int
    anchor_id: int
    """A Discord id from just before the session, by Discord's clock and not the host's."""


@dataclass(frozen=True)
class Session:
    store: Store
    id: int
    channel: Channel | None

    @property
    def guild_id(self) -> int:
        return self.channel.guild_id if self.channel else 0

    async def claim(self) -> None:
        """Take the session's lease, which every append checks."""

        def claim(db: Database) -> None:
            if self.store.lease.is_anothers(self._column(db, "lease")):
                raise UserError("session-busy", id=str(self.id))
            # Twice: SQLite skips a write that changes nothing, and a full disk must show here.
            for lease in (None, self.store.lease.token):
                db.execute("UPDATE sessions SET lease = ? WHERE id = ?", [lease, self.id])

        await self.store.write(claim)

    async def append(self, entries: Sequence[Entry], now: float) -> None:
        def append(db: Database) -> None:
            sql = "UPDATE sessions SET active_at = ? WHERE id = ? AND lease = ?"
            if not db.execute(sql, [now, self.id, self.store.lease.token]).rowcount:
                raise UserError("session-busy", id=str(self.id))
            _insert(db, self.id, entries)

        await self.store.write(append)

    async def entries(self, after: int = 0) -> list[Entry]:
        """Read the log in pages, so that a long one does not keep other tables waiting."""
        found: list[Entry] = []
        while True:
            page = await self.store.read(partial(_read_page, session_id=self.id, after=after))
            found += page
            if len(page) < PAGE:
                return found
            after = page[-1].seq

    async def earlier(self) -> list["Session"]:
        """Return the chronicle's sessions before this one, oldest first."""
        chain = """id IN (
            WITH RECURSIVE chain (id) AS (
                SELECT follows FROM sessions WHERE id = ?
                UNION SELECT follows FROM sessions JOIN chain USING (id)
            ) SELECT id FROM chain)"""
        return (await _select(self.store, chain, self.id))[::-1]

    async def latest(self, channel_id: int, user_id: int) -> "Session":
        """Return the newest session that follows from this one, or else this one.

        Anyone may take a story up, so only those count that are in a channel or that a user hosts.
        """
        chain = """id IN (
            WITH RECURSIVE chain (id) AS (
                SELECT ? UNION SELECT sessions.id FROM sessions JOIN chain ON follows = chain.id
            ) SELECT id FROM chain
        ) AND (channel_id = ? OR id IN (
            SELECT session_id FROM people WHERE user_id = ? AND number = ?))"""
        found = await _select(self.store, chain, self.id, channel_id, user_id, HOST, limit=1)
        return found[0] if found else self

    async def person(self, user_id: int) -> Person:
        """Return a user's number in this session, adding them if new. The opener is `HOST`."""
        sql = "SELECT number FROM people WHERE session_id = ? AND user_id = ? AND NOT has_erased"
        known = await self.store.read(lambda db: db.execute(sql, [self.id, user_id]).fetchone())
        return (
            int(known[0])
            if known
            else await self.store.write(lambda db: _person(db, self.id, user_id))
        )

    async def known_person(self, user_id: int) -> Person:
        """Return a user's number, or 0 for an unknown user, without storing anything."""
        return await self.store.read(lambda db: _number(db, self.id, user_id))

    async def user_id(self, person: Person) -> int | None:
        found = await self.store.read(lambda db: db.table("people").get((self.id, person)))
        return int(found["user_id"]) if found["user_id"] else None

    async def shown(self) -> list[Entry]:
        """Return the entries that have been delivered, and at least the first."""
        return (await self.entries())[: max(await self.delivered(), 1)]

    async def is_finished(self) -> bool:
        return bool(await self.store.read(lambda db: self._column(db, "finished")))

    async def delivered(self) -> int:
        return int(await self.store.read(lambda db: self._column(db, "delivered")))

    async def mark_delivered(self, seq: int, posts: Sequence[Post] = ()) -> None:
        def mark(db: Database) -> None:
            db.execute("UPDATE sessions SET delivered = ? WHERE id = ?", [seq, self.id])
            record(db, self.id, posts)

        await self.store.write(mark)

    @property
    def posts(self) -> Posts:
        return Posts(self.store, self.id)

    async def finish(self) -> None:
        """Mark the session as fully delivered, which frees its channel."""

        def finish(db: Database) -> None:
            db.execute("UPDATE sessions SET finished = 1 WHERE id = ?", [self.id])
            sql = """UPDATE people SET user_id = NULL
                     WHERE session_id = ? AND has_erased AND user_id IS NOT NULL"""
            if db.execute(sql, [self.id]).rowcount:
                scrubbing.request(db)

        await self.store.write(finish)

    def _column(self, db: Database, name: str) -> Any:
        return db.execute(f"SELECT {name} FROM sessions WHERE id = ?", [self.id]).fetchone()[0]


async def create(
    store: Store,
    opening: Opened,
    now: float,
    host_id: int,
    channel: Channel | None = None,
    follows: int | None = None,
    returning: Sequence[Returning] = (),
    arranged: Sequence[Arranged] = (),
) -> Session:
    """Store a new session. `returning` has people by their numbers in the one it `follows`."""

    def create(db: Database) -> int:
        row = {
            "opened_at": now,
            "active_at": now,
            "lease": store.lease.token,
            "follows": follows,
        } | (asdict(channel) if channel else {})
        if db.table("sessions").count_where(
            "channel_id = ? AND NOT finished", [row.get("channel_id")]
        ):
            raise UserError("table-exists")
        session_id = int(db.table("sessions").insert(row).last_pk or 0)
        _person(db, session_id, host_id)
        events: list[Event] = [opening]
        sql = "SELECT user_id FROM people WHERE session_id = ? AND number = ? AND NOT has_erased"
        for each in returning:
            if user := db.execute(sql, [follows, each.person]).fetchone():
                events.append(each.model_copy(update={"person": _person(db, session_id, user[0])}))
        for user_id, event in arranged:
            person = {"person": _person(db, session_id, user_id)} if user_id else {}
            events.append(event.model_copy(update=person))
        _insert(db, session_id, [Entry(seq, 0, each) for seq, each in enumerate(events, start=1)])
        return session_id

    return Session(store, await store.write(create), channel)


async def find(store: Store, session_id: int | None, *, in_terminal: bool = False) -> Session:
    """Return the session with that id, or with no id the latest."""
    if session_id is None:
        found = await _select(store, "channel_id IS NULL" if in_terminal else "1", limit=1)
        if not found:
            raise UserError("session-none")
    elif not (found := await _select(store, "id = ?", min(session_id, MAX_ID))):
        raise UserError("session-unknown", id=str(session_id))
    return found[0]


async def latest_in(store: Store, channel_id: int) -> Session:
    if not (found := await _select(store, "channel_id = ?", channel_id, limit=1)):
        raise UserError("table-none")
    return found[0]


async def unfinished_in_discord(store: Store) -> list[Session]:
    return await _select(store, "channel_id IS NOT NULL AND NOT finished")


async def titled_in(
    store: Store, guild_id: int, limit: int, *, may_be_running: bool
) -> list[tuple[Session, str]]:
    """Return a server's latest sessions, each with its title."""
    sql = """SELECT coalesce(json_extract(data, '$.story'), json_extract(data, '$.title'))
             FROM events WHERE session_id = ? AND (
                 kind = 'quest_given' OR (kind = 'recapped' AND json_extract(data, '$.story') != '')
             ) LIMIT 1"""
    found = await _select(
        store, "guild_id = ? AND (finished OR ?)", guild_id, may_be_running, limit=limit
    )
    titles = await store.read(lambda db: [db.execute(sql, [each.id]).fetchone() for each in found])
    return [(each, title[0]) for each, title in zip(found, titles, strict=True) if title]


async def channels_in_use(store: Store, guild_id: int) -> list[int]:
    found = await _select(store, "guild_id = ? AND NOT finished", guild_id)
    return [session.channel.channel_id for session in found if session.channel]


async def _select(store: Store, where: str, *args: int, limit: int = -1) -> list[Session]:
    sql = f"SELECT * FROM sessions WHERE {where} ORDER BY id DESC LIMIT ?"
    return [
        Session(
            store,
            row["id"],
            Channel(row["guild_id"], row["channel_id"], row["anchor_id"])
            if row["channel_id"]
            else None,
        )
        for row in await store.read(lambda db: list(db.query(sql, [*args, limit])))
    ]


def _read_page(db: Database, session_id: int, after: int) -> list[Entry]:
    sql = "SELECT * FROM events WHERE session_id = ? AND seq > ? ORDER BY seq LIMIT ?"
    rows = list(db.query(sql, [session_id, after, PAGE]))
    if any(row["version"] > VERSION for row in rows):
        raise UserError("store-newer", path=db.execute("PRAGMA database_list").fetchone()[2])
    return [_entry(row) for row in rows]


def _insert(db: Database, session_id: int, entries: Sequence[Entry]) -> None:
    for entry in entries:
        event = entry.event
        db.execute(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)",
            [session_id, entry.seq, entry.round, event.kind, VERSION, _data(event), event.text],
        )


def overwrite(db: Database, session_id: int, events: Mapping[int, Event]) -> None:
    """Replace the events at some entries of a log. Only erasure may."""
    sql = "UPDATE events SET data = ?, text = ? WHERE session_id = ? AND seq = ?"
    db.conn.executemany(sql, [(_data(e), e.text, session_id, seq) for seq, e in events.items()])


def _data(event: Event) -> str:
    return event.model_dump_json(exclude={"kind", "text"})


def _entry(row: dict[str, Any]) -> Entry:
    fields = json.loads(row["data"]) | {"kind": row["kind"], "text": row["text"]}
    return Entry(row["seq"], row["round"], _EVENT.validate_python(fields))


def _person(db: Database, session_id: int, user_id: int) -> Person:
    """Add a user to a session and return their number.

    A user who comes back after an erasure is recorded again, so that they can erase again.
    """
    db.execute(
        """INSERT INTO people (session_id, number, user_id)
           SELECT :session, count(*) + 1, :user FROM people WHERE session_id = :session
           ON CONFLICT (session_id, user_id) DO UPDATE SET has_erased = 0""",
        {"session": session_id, "user": user_id},
    )
    return _number(db, session_id, user_id)


def _number(db: Database, session_id: int, user_id: int) -> Person:
    sql = "SELECT number FROM people WHERE session_id = ? AND user_id = ?"
    row = db.execute(sql, [session_id, user_id]).fetchone()
    return int(row[0]) if row else 0
