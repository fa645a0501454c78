"""Keeps what is too bulky for memory in a temporary database, which a process's tables share.

SQLite makes its file only once its small cache is full, and nobody else can open it.
"""

import json
import sqlite3
from collections.abc import Sequence
from functools import cache
from itertools import count
from weakref import finalize

_numbers = count()


class Scratch:
    """Numbered blobs, which are overwritten with zeros when this object goes."""

    def __init__(self) -> None:
        self._id = next(_numbers)
        finalize(self, _database().execute, "DELETE FROM blobs WHERE owner = ?", [self._id])

    def put(self, number: int, blob: bytes) -> None:
        _database().execute("REPLACE INTO blobs VALUES (?, ?, ?)", [self._id, number, blob])

    def get(self, numbers: Sequence[int]) -> dict[int, bytes]:
        sql = """SELECT number, blob FROM blobs
                 WHERE owner = ? AND number IN (SELECT value FROM json_each(?))"""
        return dict(_database().execute(sql, [self._id, json.dumps(numbers)]))


@cache
def _database() -> sqlite3.Connection:
    db = sqlite3.connect("", check_same_thread=False, isolation_level=None)
    db.executescript(
        """PRAGMA secure_delete = ON; PRAGMA journal_mode = OFF;
        CREATE TABLE blobs (owner, number, blob, PRIMARY KEY (owner, number))"""
    )
    return db
