"""Who has taken part in a chronicle, read from its logs without folding them."""

import json

from sqlite_utils import Database

from bot.store.sessions import Session

TOUCHES = ("seated", "suggested", "voted", "backed", "directed", "steered", "dice_rolled")


async def seat_owners(session: Session) -> dict[str, int]:
    """Return the user who last played each seat, up to and in a session.

    Leaving or missing turns does not give a seat up. Taking another does, as does being removed.
    """
    sql = """
        SELECT kind, data, iif(has_erased, NULL, user_id) FROM events LEFT JOIN people
        ON people.session_id = events.session_id AND number = json_extract(data, '$.person')
        WHERE events.session_id = ? AND kind IN ('seated', 'unseated') ORDER BY seq"""
    owners: dict[str, int] = {}
    for each in (*await session.earlier(), session):

        def seatings(db: Database, session_id: int = each.id) -> list[tuple[str, str, int | None]]:
            return db.execute(sql, [session_id]).fetchall()

        for kind, data, user_id in await session.store.read(seatings):
            event = json.loads(data)
            if not event.get("reserved_until"):
                owners = {s: u for s, u in owners.items() if s != event["seat"] and u != user_id}
            if kind == "seated" and user_id:
                owners[event["seat"]] = user_id
    return owners


async def was_touched(session: Session) -> bool:
    """Whether anyone did anything at a table, or anyone but its host even pressed a button."""
    sql = f"""SELECT (SELECT count(*) > 1 FROM people WHERE session_id = :id) OR EXISTS (
        SELECT 1 FROM events WHERE session_id = :id AND round > 0 AND kind IN {TOUCHES})"""
    return bool(
        await session.store.read(lambda db: db.execute(sql, {"id": session.id}).fetchone()[0])
    )
