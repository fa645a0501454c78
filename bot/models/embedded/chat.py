"""Calls that only the embedded llama.cpp server takes: grammars, log probabilities and caching."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.models.chat import ChatModels
from bot.models.embedded import layouts, logprobs
from bot.models.faults import FAILURES, Cause
from bot.models.interface import F
from bot.models.prompts import Prompt
from bot.models.requests import Task
from bot.models.routes import Route
from bot.models.usage_counting import tallied
from bot.settings import Role

AGAINST_COPYING = {
    "dry_multiplier": 0.8,
    "dry_allowed_length": 6,
    "dry_penalty_last_n": 2048,
    "min_p": 0.12,
}
"""Without llama.cpp's DRY sampler a small model copies whole phrases from earlier rounds, and
without `min_p` it misspells names instead."""
KEEPING_REPLIES = {"n_cache_reuse": 6}
"""Each prompt drops the last one's request, and has its reply in the log. This lets llama.cpp move
that reply up in its cache, where it would otherwise read it again."""


class EmbeddedRoute(Route):
    max_calls_at_once = 1
    """It answers one at a time. Queueing before the call keeps the wait out of the time-out."""
    timeout = 600
    learns = False
    continues_replies = True

    def extra_parameters(self, role: Role, grammar: str) -> dict[str, Any]:
        sampling = AGAINST_COPYING | KEEPING_REPLIES if role in ("player", "narrator") else {}
        return sampling | ({"grammar": grammar} if grammar else {})

    def outage_message(self, cause: Cause) -> str:
        return cause if cause == "too-slow" else "embedded-stopped"


class EmbeddedModels(ChatModels):
    async def fill(self, role: Role, prompt: Prompt, form: type[F]) -> F:
        if not (prompt.layout and self._retries.route() is self.main_route):
            return await super().fill(role, prompt, form)

        async def go_on(begun: Prompt) -> str:
            return "".join([piece async for piece in self.stream(role, begun)])

        return await layouts.filled(form, prompt, go_on)

    async def weigh(
        self, role: Role, prompt: Prompt, name: str, options: tuple[str, ...]
    ) -> dict[str, float]:
        if (call := self._call(Task(role, prompt))).route is self.main_route:
            messages, body = call.request.messages, call.request.body | logprobs.ASKING
            with suppress(*FAILURES):
                async with self._turn(call) as tally:
                    tally.add(reply := await call.model.client.ainvoke(messages, extra_body=body))
                if found := logprobs.of_first_word(reply, options):
                    return found
        return await super().weigh(role, prompt, name, options)

    async def read_ahead(self, role: Role, prompt: Prompt) -> None:
        if (call := self._call(Task(role, prompt))).route is self.main_route:
            body = call.request.body | {"max_completion_tokens": 1}
            with suppress(*FAILURES):
                async with self._semaphore.place(replace(self._meter.claim(), has_people=False)):
                    with tallied(self._meter, call.model.name, call.request.text) as tally:
                        client, messages = call.model.client, call.request.messages
                        tally.add(await client.ainvoke(messages, extra_body=body))
