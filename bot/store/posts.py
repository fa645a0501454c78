"""Records which Discord messages show which entries of a session."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass

from sqlite_utils import Database

from bot.store.database import Store


@dataclass(frozen=True)
class Post:
    message_id: int
    first_seq: int
    last_seq: int
    by_webhook: bool
    struck: bool = False
    thread_id: int = 0
    """The private thread that it is in, if it is not in the table's channel."""


@dataclass(frozen=True)
class Posts:
    store: Store
    session_id: int

    async def last(self) -> Post | None:
        return next(
            iter(await self._select("AND NOT thread_id ORDER BY message_id DESC LIMIT 1")), None
        )

    async def standing_from(self, seq: int) -> list[Post]:
        return await self._select("AND first_seq >= ? AND NOT struck ORDER BY message_id DESC", seq)

    async def mark_struck(self, post: Post) -> None:
        await self.store.write(lambda db: db.table("posts").update(post.message_id, {"struck": 1}))

    async def panel(self) -> int | None:
        row = await self.store.read(lambda db: db.table("sessions").get(self.session_id))
        return int(row["panel_id"]) if row["panel_id"] else None

    async def set_panel(self, message_id: int | None) -> None:
        await self.store.write(
            lambda db: db.table("sessions").update(self.session_id, {"panel_id": message_id})
        )

    async def threads(self) -> dict[int, int]:
        """Return the id of each person's private thread."""
        sql = "SELECT person, thread_id FROM private_threads WHERE session_id = ?"
        return dict(await self.store.read(lambda db: db.execute(sql, [self.session_id]).fetchall()))

    async def set_thread(self, person: int, thread_id: int) -> None:
        sql = "INSERT OR REPLACE INTO private_threads VALUES (?, ?, ?)"
        await self.store.write(lambda db: db.execute(sql, [self.session_id, person, thread_id]))

    async def _select(self, rest: str, *args: int) -> list[Post]:
        sql = "SELECT message_id, first_seq, last_seq, by_webhook, struck, thread_id FROM posts"
        query = f"{sql} WHERE session_id = ? {rest}"
        rows = await self.store.read(
            lambda db: db.execute(query, [self.session_id, *args]).fetchall()
        )
        return [Post(row[0], row[1], row[2], bool(row[3]), bool(row[4]), row[5]) for row in rows]


def record(db: Database, session_id: int, posts: Sequence[Post]) -> None:
    for post in posts:
        db.execute(
            """INSERT OR REPLACE INTO posts
               (session_id, message_id, first_seq, last_seq, by_webhook, struck, thread_id)
               VALUES (?, ?, ?, ?, ?, ?, ?)""",
            [session_id, *astuple(post)],
        )
