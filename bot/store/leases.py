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
        self._lock = FileLock(folder / self.token, thread_local=False)
        self._lock.acquire()

    def is_anothers(self, token: str | None) -> bool:
        """Whether `token` belongs to another process that is still running."""
        return token not in (None, self.token) and _is_held(self._folder / str(token))

    def release(self) -> None:
        self._lock.release()
        (self._folder / self.token).unlink(missing_ok=True)


def anyone_holds(folder: Path) -> bool:
    return folder.is_dir() and any(_is_held(each) for each in list(folder.iterdir()))


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path).acquire(blocking=False):
            pass
    except Timeout:
        return True
    path.unlink(missing_ok=True)
    return False
