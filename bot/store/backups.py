"""Backs up the database while it is in use, and restores all of it or one server."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlite_utils import Database

from bot.errors import UserError
from bot.store import deletion
from bot.store.database import FILE, Store, open_store
from bot.store.leases import anyone_holds

_OF_A_SESSION = ("events", "people", "posts", "private_threads", "vectors")


def back_up(home: Path, target: Path) -> None:
    if not (home / FILE).is_file():
        raise UserError("backup-nothing", path=str(home))
    if target.exists():
        raise UserError("backup-exists", path=str(target))
    with _explained(target), TemporaryDirectory(dir=target.parent) as scratch:
        _copy(home / FILE, Path(scratch) / FILE).rename(target)


def restore(source: Path, home: Path) -> Path | None:
    """Replace the database with a backup. Returns where the old one was moved."""
    if anyone_holds(home / "leases"):
        raise UserError("restore-in-use", path=str(home))
    with _explained(home):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=home) as scratch:
            copy = asyncio.run(_checked(source, Path(scratch)))
            replaced = _set_aside(home)
            copy.rename(home / FILE)
    return replaced


async def restore_server(source: Path, home: Path, guild_id: int) -> None:
    """Add one server's data from a backup. Its sessions get new ids."""
    async with open_store(home) as store:
        if guild_id in await deletion.known(store):
            raise UserError("restore-server-here", id=str(guild_id))
        with _explained(home), TemporaryDirectory(dir=home) as scratch:
            await _merge(store, await _checked(source, Path(scratch)), guild_id)
        if guild_id not in await deletion.known(store):
            raise UserError("server-unknown", id=str(guild_id), path=str(source))


async def _merge(store: Store, copy: Path, guild_id: int) -> None:
    def merge(db: Database) -> None:
        last = db.execute("SELECT seq FROM main.sqlite_sequence WHERE name = 'sessions'").fetchone()
        shift, own = int(last[0]) if last else 0, f"guild_id = {guild_id:d}"
        moved = {"session_id": f"iif(session_id, session_id + {shift}, 0)"}
        renumbered = {"id": f"id + {shift}", "follows": f"follows + {shift}", "lease": "NULL"}
        _copy_rows(db, "sessions", own, renumbered)
        for table in _OF_A_SESSION:
            _copy_rows(
                db, table, f"session_id IN (SELECT id FROM copy.sessions WHERE {own})", moved
            )
        _copy_rows(db, "usage", own, moved)
        _copy_rows(db, "campaigns", own, {"id": "NULL"})
        _copy_rows(db, "characters", f"{own} AND NOT is_draft", {"id": "NULL", "replaces": "0"})
        followed = "json_extract(data, '$.session_id')"
        # A card's buttons hold its meeting's id, so each gets a new card.
        meeting = f"""json_set(
            data, '$.card_id', 0, '$.session_id', iif({followed}, {followed} + {shift}, 0))"""
        _copy_rows(db, "meetings", own, {"id": "NULL", "data": meeting})
        _copy_rows(db, "guilds", f"id = {guild_id:d}", {})

    await store.read(lambda db: db.execute("ATTACH ? AS copy", [str(copy)]))
    try:
        await store.write(merge)
    finally:
        await store.read(lambda db: db.execute("DETACH copy"))


def _copy_rows(db: Database, table: str, where: str, changed: dict[str, str]) -> None:
    columns = ", ".join(changed.get(each.name, each.name) for each in db.table(table).columns)
    db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM copy.{table} WHERE {where}")


async def _checked(source: Path, scratch: Path) -> Path:
    """Copy a backup, check the copy and migrate it. The backup itself is never changed."""
    with _explained(source), closing(sqlite3.connect(_copy(source, scratch / FILE))) as db:
        is_ours = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'events'").fetchone()
        if not is_ours or db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise UserError("restore-damaged", path=str(source))
    try:
        async with open_store(scratch):
            return scratch / FILE
    except UserError as error:
        raise UserError(error.key, **error.details | {"path": str(source)}) from None


def _copy(source: Path, target: Path) -> Path:
    target.touch(mode=0o600)
    with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as db:
        db.execute("VACUUM INTO ?", [str(target)])
    with target.open("r+b") as written:
        os.fsync(written.fileno())
    return target


def _set_aside(home: Path) -> Path | None:
    """Rename the current database out of the way.

    Its write-ahead log goes with it, or SQLite would apply that to the restored file.
    """
    names = (home / f"replaced-{n}.db" for n in range(1, 10**6))
    target = next(each for each in names if not each.exists())
    for suffix in ("", "-wal", "-shm"):
        if (part := home / f"{FILE}{suffix}").exists():
            part.rename(f"{target}{suffix}")
    return target if target.exists() else None


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise UserError("backup-failed", path=str(path), cause=cause) from error
