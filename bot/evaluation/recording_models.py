"""Wraps the models to record tokens, narration before the guard, and calls in progress."""

from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import aclosing, contextmanager
from dataclasses import dataclass
from typing import get_args

from bot.evaluation.records import Spent
from bot.models.interface import F, Meter, Models, Tool, Unmetered
from bot.models.profiles import Profile
from bot.models.prompts import Prompt
from bot.settings import Role
from bot.store.usage import Usage


@dataclass
class _RoleMeter(Unmetered):
    role: Role
    calls: list[Spent]

    def record(self, usage: Usage) -> None:
        self.calls.append(Spent(role=self.role, usage=usage))


class RecordingModels:
    def __init__(self, models: Models) -> None:
        self._calls: list[Spent] = []
        self._models = {
            role: models.metered(_RoleMeter(role, self._calls)) for role in get_args(Role)
        }
        self.raw, self.busy = "", 0

    @property
    def profile(self) -> Profile:
        return self._models["narrator"].profile

    def take_calls(self) -> list[Spent]:
        """Return the calls that have ended since this was last asked."""
        taken, self._calls[:] = self._calls[:], []
        return taken

    def metered(self, meter: Meter) -> Models:
        return self

    async def fill(self, role: Role, prompt: Prompt, form: type[F]) -> F:
        with self._counted_as_busy():
            return await self._models[role].fill(role, prompt, form)

    async def weigh(
        self, role: Role, prompt: Prompt, name: str, options: tuple[str, ...]
    ) -> dict[str, float]:
        with self._counted_as_busy():
            return await self._models[role].weigh(role, prompt, name, options)

    async def read_ahead(self, role: Role, prompt: Prompt) -> None:
        with self._counted_as_busy():
            await self._models[role].read_ahead(role, prompt)

    async def stream(self, role: Role, prompt: Prompt) -> AsyncGenerator[str, None]:
        self.raw += "\n" * bool(self.raw)
        async with aclosing(self._models[role].stream(role, prompt)) as stream:
            async for text in stream:
                self.raw += text
                yield text

    async def use_tools(self, role: Role, prompt: Prompt, tools: Sequence[Tool]) -> None:
        await self._models[role].use_tools(role, prompt, tools)

    @contextmanager
    def _counted_as_busy(self) -> Iterator[None]:
        self.busy += 1
        try:
            yield
        finally:
            self.busy -= 1
