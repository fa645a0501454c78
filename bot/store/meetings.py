"""Stores scheduled sessions."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from sqlite_utils import Database

from bot.errors import UserError
from bot.meetings.meeting import Meeting
from bot.store import scrubbing
from bot.store.database import Store


@dataclass(frozen=True)
class Meetings:
    store: Store

    async def draft(self, meeting: Meeting) -> Meeting:
        """Keep one until it is confirmed, in place of its host's last draft."""

        def draft(db: Database) -> Meeting:
            for each in _of_server(db, meeting.guild_id):
                if not each.is_confirmed and each.host_id in (0, meeting.host_id):
                    db.table("meetings").delete(each.id)
            row = {"guild_id": meeting.guild_id, "data": meeting.model_dump_json(exclude={"id"})}
            return meeting.changed(id=db.table("meetings").insert(row).last_pk)

        return await self.store.write(draft)

    async def confirmed(self, guild_id: int | None = None) -> list[Meeting]:
        """List one server's, or everyone's, the soonest first."""
        found = await self.store.read(lambda db: _select(db, "? IN (0, guild_id)", guild_id or 0))
        return sorted((each for each in found if each.is_confirmed), key=lambda e: e.starts_at)

    async def find(self, meeting_id: int) -> Meeting | None:
        return next(iter(await self.store.read(lambda db: _select(db, "id = ?", meeting_id))), None)

    async def change(self, meeting_id: int, change: Callable[[Meeting], Meeting]) -> Meeting:
        """Read, change and write one in a single transaction, so that no answer is lost."""

        def write(db: Database) -> Meeting:
            if not (found := _select(db, "id = ?", meeting_id)):
                raise UserError("meeting-gone")
            return _save(db, change(found[0]))

        return await self.store.write(write)

    async def delete(self, meeting_id: int) -> None:
        await self.store.write(
            lambda db: db.execute("DELETE FROM meetings WHERE id = ?", [meeting_id])
        )


def forget(db: Database, guild_id: int, user_id: int, titles: Collection[str]) -> None:
    """Take a member's answers, suggestions and id out of a server's schedule."""
    for meeting in _of_server(db, guild_id):
        if (cleaned := meeting.without(user_id, titles)) != meeting:
            _save(db, cleaned)
            scrubbing.request(db)


def _of_server(db: Database, guild_id: int) -> list[Meeting]:
    return _select(db, "guild_id = ?", guild_id)


def _select(db: Database, where: str, value: int) -> list[Meeting]:
    rows = db.execute(f"SELECT id, data FROM meetings WHERE {where}", [value])
    return [Meeting.model_validate_json(data).changed(id=number) for number, data in rows]


def _save(db: Database, meeting: Meeting) -> Meeting:
    db.table("meetings").update(meeting.id, {"data": meeting.model_dump_json(exclude={"id"})})
    return meeting
