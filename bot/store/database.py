"""The one connection, on a thread of its own."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from sqlite_utils import Database

from bot.errors import Refusal
from bot.store.leases import Lease
from bot.store.migrations import migrate

T = TypeVar("T")
log = logging.getLogger(__name__)


class Store:
    def __init__(self, home: Path) -> None:
        self.path = home / "tablekeep.db"
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    async def read(self, query: Callable[[Database], T]) -> T:
        return await self._run(lambda: query(self._db))

    async def write(self, change: Callable[[Database], T]) -> T:
        """Runs `change` as one transaction."""

        return await self._run(lambda: self._transact(change))

    def write_soon(self, change: Callable[[Database], object]) -> None:
        """Queued ahead of any later read or close. A failure is only logged."""

        def attempt() -> None:
            try:
                self._transact(change)
            except (sqlite3.Error, OSError) as error:
                log.warning("could not write to the database: %s", error)

        self._thread.submit(attempt)

    async def open(self) -> None:
        await self._run(self._connect)

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown()
        self.lease.release()

    def _transact(self, change: Callable[[Database], T]) -> T:
        # A deferred transaction that reads first fails at once if another process has written.
        self._db.execute("BEGIN IMMEDIATE")
        with self._db.conn:
            return change(self._db)

    def _connect(self) -> None:
        home = self.path.parent
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._db = Database(self.path, execute_plugins=False)
        with FileLock(home / "migrations.lock"):
            migrate(self._db, self.path)
        self._db.execute("PRAGMA foreign_keys = ON")
        self._db.execute("PRAGMA secure_delete = ON")
        self.lease = Lease(home / "leases")

    async def _run(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise Refusal("store-unusable", path=str(self.path), cause=str(error)) from error


@asynccontextmanager
async def open_store(home: Path) -> AsyncIterator[Store]:
    store = Store(home)
    await store.open()
    try:
        yield store
    finally:
        await store.close()
