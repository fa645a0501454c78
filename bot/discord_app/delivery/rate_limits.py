"""Keeps requests under Discord's limits, including those that its headers do not announce."""

from collections import deque
from dataclasses import dataclass, field

from bot.clock import Clock
from bot.fair_semaphore import Claim, FairSemaphore

RECENT_SECONDS = 10
"""The seconds over which recent requests are counted."""
CATCHING_UP = 0.85


@dataclass
class _Window:
    limit: int
    seconds: float
    times: deque[float] = field(default_factory=deque)

    def used(self, now: float) -> int:
        while self.times and self.times[0] + self.seconds <= now:
            self.times.popleft()
        return len(self.times)

    def wait(self, now: float) -> float:
        return self.times[0] + self.seconds - now if self.used(now) >= self.limit else 0


class WriteBudget:
    """Limits writes for each channel, with its threads and webhook, and requests overall."""

    def __init__(self, clock: Clock, writes_a_minute: int, requests_a_second: float) -> None:
        self._clock, self._writes_a_minute, self._rate = clock, writes_a_minute, requests_a_second
        # Small bursts, so that a table with people never waits a whole second behind one.
        burst = max(round(requests_a_second / 5), 1)
        # They may come a little early, or a busy process would lose every moment that it is late.
        whole = max(round(requests_a_second), 1)
        self._overall = (
            _Window(burst, CATCHING_UP * burst / requests_a_second),
            _Window(whole, whole / requests_a_second),
        )
        self._recent = _Window(round(requests_a_second * RECENT_SECONDS), RECENT_SECONDS)
        self._channels: dict[int, tuple[_Window, _Window]] = {}
        self._semaphore = FairSemaphore(max(burst // 2, 1), clock)
        """With one place, only one request could go in each turn of the event loop."""
        self.spent = 0

    @property
    def waiting(self) -> int:
        return self._semaphore.waiting

    @property
    def is_busy(self) -> bool:
        return self._recent.used(self._clock.now()) > self._recent.limit / 2

    @property
    def is_full(self) -> bool:
        """Whether more than a second's worth of requests are waiting."""
        return self.waiting > self._rate

    def spare(self, parent_id: int) -> int:
        """Return how many more writes the channel may make this minute."""
        minute = self._windows(parent_id)[1]
        return minute.limit - minute.used(self._clock.now())

    async def spend(self, parent_id: int | None, claim: Claim) -> None:
        """Wait until one more request is allowed, and count it. A read has no `parent_id`."""
        own = () if parent_id is None else self._windows(parent_id)
        while True:
            await self._wait_for(*own)
            async with self._semaphore.place(claim):
                await self._wait_for(*self._overall)
                now = self._clock.now()
                if not any(window.wait(now) for window in own):
                    self._recent.used(now)
                    for window in (*self._overall, self._recent, *own):
                        window.times.append(now)
                    self.spent += 1
                    return

    async def _wait_for(self, *windows: _Window) -> None:
        while wait := max((window.wait(self._clock.now()) for window in windows), default=0):
            await self._clock.sleep(wait)

    def _windows(self, parent_id: int) -> tuple[_Window, _Window]:
        if parent_id not in self._channels:
            self._channels[parent_id] = (_Window(4, 2), _Window(self._writes_a_minute, 60))
        return self._channels[parent_id]
