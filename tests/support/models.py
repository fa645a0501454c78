"""A model in the test's own process, whose calls can be held up."""

import asyncio
import re

import pytest

from bot.clock import Clock
from bot.models.interface import with_certainty
from bot.models.profiles import FULL, SMALL
from bot.store.usage import Usage
from tests.support.filler import Filler

on_both_profiles = pytest.mark.parametrize("profile", [FULL, SMALL], ids=["full", "small"])
on_the_small_profile = pytest.mark.parametrize("profile", [SMALL], ids=["small"])


def approaches_in(prompt):
    """The approaches that a player's prompt offers, in any language."""
    return re.findall(r"approach(?::|を一つ選ぶ：| 하나.*?:) ?(.+)", prompt)[-1].split(" | ")


class FakeModels(Filler):
    def __init__(self, language="en", profile=FULL, clock=None):
        super().__init__(language)
        self.profile, self.clock = profile, clock or Clock()
        self._gates, self._has_said_yes = {}, False

    def hold(self, gate):
        """A role waits before it answers. The gate `midway` stops a narration at each `|`."""
        self._gates[gate] = asyncio.Event()

    def release(self, gate):
        self._gates.pop(gate).set()

    def metered(self, meter):
        return _Metered(self, meter)

    async def fill(self, role, prompt, form):
        await self._wait_at(role)
        text, schema = f"{prompt.system}\n{prompt.user}", form.json_schema(bounded=True)
        return form.model_validate(self.answer(text, schema, **self._choices(prompt, schema)))

    async def stream(self, role, prompt):
        await self._wait_at(role)
        for line in self.answer(f"{prompt.system}\n{prompt.user}").split("|"):
            for start in range(0, len(line), 7):
                yield line[start : start + 7]
            await self._wait_at("midway")

    async def weigh(self, role, prompt, name, options):
        if name == "kind":
            self._has_said_yes = False
        if name == "task":
            is_aimed_at = any(prompt.request.endswith(f"Task: {aim}.") for aim in self.aims or ())
            is_meant = not self._has_said_yes if self.aims is None else is_aimed_at
            self._has_said_yes = True
            self.script[name].append({name: "yes" if is_meant else "no"})
        return await with_certainty(self, role, prompt, name, options)

    async def read_ahead(self, role, prompt):
        pass

    async def use_tools(self, role, prompt, tools):
        pass

    def _choices(self, prompt, schema):
        """Choose as a capable model would, where the form also lists what is not on offer."""
        if schema["title"] == "declaration":
            return {"approach": approaches_in(prompt.request)[0]}
        return {}

    async def _wait_at(self, gate):
        if gate in self._gates:
            await self.clock.idle(self._gates[gate].wait())


class _Metered:
    """Every call costs 1,000 tokens."""

    def __init__(self, models, meter):
        self._models, self._meter = models, meter

    @property
    def profile(self):
        return self._models.profile

    async def fill(self, *request):
        await self._charge()
        return await self._models.fill(*request)

    async def stream(self, *request):
        await self._charge()
        async for text in self._models.stream(*request):
            yield text

    async def weigh(self, *request):
        await self._charge()
        return await self._models.weigh(*request)

    async def read_ahead(self, role, prompt):
        pass

    async def use_tools(self, *request):
        pass

    async def _charge(self):
        await self._meter.admit()
        self._meter.record(Usage("fake", sent=900, cached=400, written=100))
