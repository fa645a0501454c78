"""Tells a live process from a dead one, so that a session has one driver and no waiting period.

Each process holds a lock on a file named after its token. The operating system drops the lock
however the process dies.
"""

from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout


class Lease:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.token = uuid4().hex
        self._folder = folder
        self._lock = self._lock_for(self.token)
        self._lock.acquire()

    def is_anothers(self, token: str | None) -> bool:
        """Whether `token` belongs to another process that is still running."""
        if token is None or token == self.token:
            return False
        try:
            with self._lock_for(token).acquire(blocking=False):
                pass
        except Timeout:
            return True
        (self._folder / token).unlink(missing_ok=True)
        return False

    def release(self) -> None:
        self._lock.release()
        (self._folder / self.token).unlink(missing_ok=True)

    def _lock_for(self, token: str) -> FileLock:
        return FileLock(self._folder / token, thread_local=False)
