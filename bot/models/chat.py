"""Calls to a model through langchain-openai, the same for every endpoint."""

import json
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from copy import copy
from dataclasses import replace
from itertools import count
from typing import Any, Self, cast

import httpx2
import openai
from langchain.messages import AIMessage, AIMessageChunk, AnyMessage, HumanMessage, SystemMessage

from bot.clock import Clock
from bot.models import odds
from bot.models.asking import Form, Meter, NoAnswer, Tool, Unmetered, with_certainty
from bot.models.endpoints import Endpoint, configured_fallback
from bot.models.profiles import FULL, PROFILES, SMALL, Profile
from bot.models.prompts import Prompt
from bot.models.retries import FAILURES, Filtered, Retries, is_bad_request, is_overflow
from bot.models.routes import Route
from bot.models.tallies import Tally, tallied
from bot.models.tracing import set_tracing
from bot.settings import Role, Settings
from bot.turnstile import Turnstile

MOST_CALLS_AT_ONCE = 200
AFTER_AN_OVERFLOW, LEAST_ROOM = 0.7, 500

log = logging.getLogger(__name__)


class ChatModels:
    def __init__(self, routes: Sequence[Route], settings: Settings, clock: Clock) -> None:
        self.profile: Profile = routes[0].profile
        self._settings, self._clock = settings, clock
        self._retries = Retries(routes, clock)
        self._has_no_tools: set[Role] = set()
        self._meter: Meter = Unmetered()
        # The embedded server answers one call at a time. Queueing here keeps waits out of timeouts.
        is_embedded = routes[0].endpoint.kind == "embedded"
        self._turnstile = Turnstile(1 if is_embedded else MOST_CALLS_AT_ONCE, clock)

    def metered(self, meter: Meter) -> Self:
        twin = copy(self)
        twin._meter, twin._retries = meter, self._retries.for_a_table()
        return twin

    async def fill(self, role: Role, prompt: Prompt, form: Form) -> dict[str, str]:
        method = self._settings.structured_output
        schema = form.schema(bounded=self.profile.narrow_schemas)
        asked = f"JSON: {json.dumps(schema, ensure_ascii=False)}" if method == "json_mode" else ""
        strict, route = None if method == "json_mode" else True, self._retries.route()
        for tries in count(1):
            started, prompt = self._clock.now(), prompt.within(route.room(role, self._clock.now()))
            chain = route.chat(role).with_structured_output(
                schema, method=method, strict=strict, include_raw=True
            )
            try:
                async with self._call(route, role, prompt) as tally:
                    reply = cast(dict[str, Any], await chain.ainvoke(_messages(prompt, asked)))
                    tally.add(reply["raw"])
                answers = form.read(reply["parsed"])
            except FAILURES as error:
                route = await self._failed(route, role, prompt, error, tries, started)
            else:
                self._retries.succeeded(role, route)
                break
        return answers

    async def weigh(
        self, role: Role, prompt: Prompt, name: str, options: tuple[str, ...]
    ) -> dict[str, float]:
        """Only the embedded server is sure to tell its odds."""
        if (route := self._retries.route()).endpoint.kind == "embedded":
            begun = [AIMessage(prompt.reply_opens)] if prompt.reply_opens else []
            messages = [*_messages(prompt), *begun]
            with suppress(*FAILURES):
                async with self._call(route, role, prompt) as tally:
                    reply = await route.chat(role).ainvoke(messages, **odds.ASKING)
                    tally.add(reply)
                if found := odds.of_first_word(reply, options):
                    return found
        return await with_certainty(self, role, prompt, name, options)

    async def stream(self, role: Role, prompt: Prompt) -> AsyncGenerator[str, None]:
        """Text as it comes. That cannot be taken back, so a cut stream is not retried."""
        route = self._retries.route()
        for tries in count(1):
            started, has_text = self._clock.now(), False
            prompt = prompt.within(route.room(role, self._clock.now()))
            try:
                async with (
                    self._call(route, role, prompt) as tally,
                    aclosing(_chunks(route, role, prompt)) as chunks,
                ):
                    async for chunk in chunks:
                        tally.add(chunk)
                        reason = chunk.response_metadata.get("normalized_finish_reason")
                        if reason in ("content_filter", "refusal"):
                            raise Filtered(reason)
                        if not has_text and chunk.text.strip():
                            has_text = True
                            self._retries.succeeded(role, route)
                        yield chunk.text.encode(errors="ignore").decode()
                if has_text:
                    return
                raise NoAnswer("the reply was empty")
            except (*FAILURES, httpx2.TransportError) as error:
                if has_text:
                    raise NoAnswer("the stream was cut") from error
                route = await self._failed(route, role, prompt, error, tries, started)

    async def read_ahead(self, role: Role, prompt: Prompt) -> None:
        if (route := self._retries.route()).endpoint.kind == "embedded":
            messages = _messages(prompt.within(route.room(role, self._clock.now())))
            with suppress(*FAILURES):
                async with self._turnstile.place(replace(self._meter.claim(), has_people=False)):
                    await route.chat(role).ainvoke(messages, max_completion_tokens=1)

    async def use_tools(self, role: Role, prompt: Prompt, tools: Sequence[Tool]) -> None:
        """It is an extra, so it is never retried, and not asked again of a model that refuses."""
        chosen = self._settings.tool_calls
        most = self.profile.tool_calls if chosen is None else chosen
        if not (most and tools) or role in self._has_no_tools:
            return
        from bot.models.tool_use import run_agent

        route = self._retries.route()
        prompt = prompt.within(route.room(role, self._clock.now()))
        try:
            await run_agent(
                route.chat(role),
                _messages(prompt),
                tools,
                most,
                lambda: self._call(route, role, prompt),
            )
        except FAILURES as error:
            log.info("the %s could not use its tools: %s", role, type(error).__name__)
            if is_bad_request(error):
                self._has_no_tools.add(role)

    @asynccontextmanager
    async def _call(self, route: Route, role: Role, prompt: Prompt) -> AsyncIterator[Tally]:
        async with self._turnstile.place(self._meter.claim()):
            await self._meter.admit()
            with tallied(self._meter, route.model(role), prompt.system + prompt.user) as tally:
                yield tally

    async def _failed(
        self, route: Route, role: Role, prompt: Prompt, error: Exception, tries: int, started: float
    ) -> Route:
        """An overflow shows that the model has less room than its profile thinks."""
        smaller = min(round(prompt.tokens * AFTER_AN_OVERFLOW), route.room(role, started))
        if is_overflow(error) and smaller >= LEAST_ROOM:
            log.warning("the %s's prompt overflowed, and is now held to %d tokens", role, smaller)
            route.narrow(role, smaller, started)
            return route
        return await self._retries.failed(role, route, error, tries, self._clock.now() - started)


@asynccontextmanager
async def connect(
    endpoint: Endpoint, settings: Settings, clock: Clock
) -> AsyncIterator[ChatModels]:
    set_tracing(settings)
    usual = SMALL if endpoint.kind == "embedded" else FULL
    profile = PROFILES[settings.profile] if settings.profile else usual
    async with AsyncExitStack() as stack:
        routes = [
            Route(each, settings, profile, await stack.enter_async_context(http_client(each)))
            for each in filter(None, (endpoint, configured_fallback(settings)))
        ]
        yield ChatModels(routes, settings, clock)


def _chunks(route: Route, role: Role, prompt: Prompt) -> AsyncGenerator[AIMessageChunk, None]:
    chat, options = route.chat(role), dict[str, Any]()
    if prompt.grammar and route.endpoint.kind == "embedded":
        options["extra_body"] = {**(chat.extra_body or {}), "grammar": prompt.grammar}
    return cast(AsyncGenerator[AIMessageChunk, None], chat.astream(_messages(prompt), **options))


def http_client(endpoint: Endpoint) -> httpx2.AsyncClient:
    """A proxy named in the environment cannot reach the embedded server on loopback."""
    return openai.DefaultAsyncHttpxClient(trust_env=endpoint.kind != "embedded")


def _messages(prompt: Prompt, schema: str = "") -> list[AnyMessage]:
    """llama.cpp would take `<|end_of_text|>` in someone's words for the chat template's own."""
    texts = (prompt.system, f"{prompt.user}\n\n{schema}".strip())
    system, user = (text.replace("<|", "< |") for text in texts)
    return [SystemMessage(system), HumanMessage(user)]
