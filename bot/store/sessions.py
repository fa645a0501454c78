"""Sessions: finding them, and each one's log, people and delivery cursor."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlite_utils import Database

from bot.errors import Refusal
from bot.game.events import VERSION, Entry, Event, Opened, Person
from bot.store.database import Store

HOST: Person = 1
LARGEST_ID = 2**63 - 1
_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


@dataclass(frozen=True)
class Channel:
    guild_id: int
    channel_id: int


@dataclass(frozen=True)
class Post:
    """A Discord message, and the entries that it shows."""

    message_id: int
    first_seq: int
    last_seq: int
    by_webhook: bool


@dataclass(frozen=True)
class Session:
    store: Store
    id: int
    channel: Channel | None
    opened_at: float

    async def claim(self) -> None:
        """Takes the lease, which every append checks."""

        def claim(db: Database) -> None:
            if self.store.lease.is_anothers(self._column(db, "lease")):
                raise Refusal("session-busy", id=str(self.id))
            db.execute(
                "UPDATE sessions SET lease = ? WHERE id = ?", [self.store.lease.token, self.id]
            )

        await self.store.write(claim)

    async def append(self, entries: Sequence[Entry]) -> None:
        def append(db: Database) -> None:
            if self._column(db, "lease") != self.store.lease.token:
                raise Refusal("session-busy", id=str(self.id))
            _insert(db, self.id, entries)

        await self.store.write(append)

    async def entries(self, after: int = 0) -> list[Entry]:
        sql = "SELECT * FROM events WHERE session_id = ? AND seq > ? ORDER BY seq"
        rows = await self.store.read(lambda db: list(db.query(sql, [self.id, after])))
        if any(row["version"] > VERSION for row in rows):
            raise Refusal("store-newer", path=str(self.store.path))
        return [_entry(row) for row in rows]

    async def person(self, user_id: int) -> Person:
        """A user's number in this session. Whoever opened it is `HOST`."""
        return await self.store.write(lambda db: _person(db, self.id, user_id))

    async def delivered(self) -> int:
        return int(await self.store.read(lambda db: self._column(db, "delivered")))

    async def mark_delivered(self, seq: int, posts: Sequence[Post] = ()) -> None:
        def mark(db: Database) -> None:
            db.execute("UPDATE sessions SET delivered = ? WHERE id = ?", [seq, self.id])
            for post in posts:
                db.execute(
                    "INSERT OR REPLACE INTO posts VALUES (?, ?, ?, ?, ?)",
                    [post.message_id, self.id, post.first_seq, post.last_seq, post.by_webhook],
                )

        await self.store.write(mark)

    async def last_post(self) -> Post | None:
        sql = """SELECT message_id, first_seq, last_seq, by_webhook FROM posts
                 WHERE session_id = ? ORDER BY message_id DESC LIMIT 1"""
        row = await self.store.read(lambda db: db.execute(sql, [self.id]).fetchone())
        return Post(row[0], row[1], row[2], bool(row[3])) if row else None

    async def finish(self) -> None:
        """Frees the session's channel, once there is nothing more to deliver."""
        sql = "UPDATE sessions SET finished = 1 WHERE id = ?"
        await self.store.write(lambda db: db.execute(sql, [self.id]))

    def _column(self, db: Database, name: str) -> Any:
        return db.table("sessions").get(self.id)[name]


async def create(
    store: Store, opening: Opened, now: float, host_id: int, channel: Channel | None = None
) -> Session:
    def create(db: Database) -> int:
        guild_id, channel_id = (channel.guild_id, channel.channel_id) if channel else (None, None)
        if db.table("sessions").count_where("channel_id = ? AND NOT finished", [channel_id]):
            raise Refusal("table-exists")
        sql = "INSERT INTO sessions (guild_id, channel_id, opened_at, lease) VALUES (?, ?, ?, ?)"
        session_id = db.execute(sql, [guild_id, channel_id, now, store.lease.token]).lastrowid or 0
        _insert(db, session_id, [Entry(1, 0, opening)])
        _person(db, session_id, host_id)
        return session_id

    return Session(store, await store.write(create), channel, now)


async def find(store: Store, session_id: int | None, *, in_terminal: bool = False) -> Session:
    """The session of that id, or else the latest."""
    if session_id is None:
        found = await _select(store, "channel_id IS NULL" if in_terminal else "1", limit=1)
        if not found:
            raise Refusal("session-none")
    elif not (found := await _select(store, "id = ?", min(session_id, LARGEST_ID))):
        raise Refusal("session-unknown", id=str(session_id))
    return found[0]


async def unfinished_in_discord(store: Store) -> list[Session]:
    return await _select(store, "channel_id IS NOT NULL AND NOT finished")


async def _select(store: Store, where: str, *args: int, limit: int = -1) -> list[Session]:
    sql = f"SELECT * FROM sessions WHERE {where} ORDER BY id DESC LIMIT ?"
    return [
        Session(
            store,
            row["id"],
            Channel(row["guild_id"], row["channel_id"]) if row["channel_id"] else None,
            row["opened_at"],
        )
        for row in await store.read(lambda db: list(db.query(sql, [*args, limit])))
    ]


def _insert(db: Database, session_id: int, entries: Sequence[Entry]) -> None:
    for entry in entries:
        event = entry.event
        data = event.model_dump_json(exclude={"kind", "text"})
        db.execute(
            "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)",
            [session_id, entry.seq, entry.round, event.kind, VERSION, data, event.text],
        )


def _entry(row: dict[str, Any]) -> Entry:
    fields = json.loads(row["data"]) | {"kind": row["kind"], "text": row["text"]}
    return Entry(row["seq"], row["round"], _EVENT.validate_python(fields))


def _person(db: Database, session_id: int, user_id: int) -> Person:
    db.execute(
        """INSERT OR IGNORE INTO people
           SELECT :session, count(*) + 1, :user FROM people WHERE session_id = :session""",
        {"session": session_id, "user": user_id},
    )
    sql = "SELECT number FROM people WHERE session_id = ? AND user_id = ?"
    return int(db.execute(sql, [session_id, user_id]).fetchone()[0])
