"""Clocks that never really wait."""

import asyncio

from bot.clock import Clock


class SkippingClock(Clock):
    """Every sleep is over at once, and the time has moved on by that much."""

    def __init__(self):
        self.time, self.sleeps = 1_000.0, []

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.sleeps.append(seconds)
        self.time += seconds


class ManualClock(SkippingClock):
    """Sleepers wake when the test moves the time."""

    def __init__(self):
        super().__init__()
        self._moved = asyncio.Event()

    def advance(self, seconds):
        self.time += seconds
        self._moved.set()

    async def sleep(self, seconds):
        until = self.time + seconds
        while self.time < until:
            self._moved.clear()
            await self._moved.wait()
