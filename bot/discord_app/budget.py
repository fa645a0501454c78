"""Keeps writes under Discord's limits, including those that its headers do not announce."""

from collections import deque
from dataclasses import dataclass, field

from bot.clock import Clock


@dataclass
class _Window:
    most: int
    seconds: float
    times: deque[float] = field(default_factory=deque)

    def wait(self, now: float) -> float:
        while self.times and self.times[0] + self.seconds <= now:
            self.times.popleft()
        return self.times[0] + self.seconds - now if len(self.times) >= self.most else 0


class WriteBudget:
    """A channel, its threads and its webhook share one allowance, and all channels another."""

    def __init__(self, clock: Clock, writes_a_minute: int) -> None:
        self._clock, self._writes_a_minute = clock, writes_a_minute
        self._overall = _Window(45, 1)
        self._channels: dict[int, tuple[_Window, _Window]] = {}

    def spare(self, parent_id: int) -> int:
        """How many more writes this minute allows."""
        minute = self._windows(parent_id)[1]
        minute.wait(self._clock.now())
        return minute.most - len(minute.times)

    async def spend(self, parent_id: int) -> None:
        """Waits until one more write is allowed, and counts it."""
        windows = (self._overall, *self._windows(parent_id))
        while wait := max(window.wait(self._clock.now()) for window in windows):
            await self._clock.sleep(wait)
        for window in windows:
            window.times.append(self._clock.now())

    def _windows(self, parent_id: int) -> tuple[_Window, _Window]:
        if parent_id not in self._channels:
            self._channels[parent_id] = (_Window(4, 2), _Window(self._writes_a_minute, 60))
        return self._channels[parent_id]
