"""Calls to a model through langchain-openai, the same for every endpoint."""

import asyncio
import json
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from copy import copy
from itertools import count
from typing import Any, Self, cast

import httpx2
import openai
from langchain.messages import AIMessageChunk, AnyMessage, HumanMessage, SystemMessage
from langchain_openai import AzureChatOpenAI, ChatOpenAI

from bot.clock import Clock
from bot.models.asking import Form, Meter, NoAnswer, Tool, Unmetered
from bot.models.endpoints import ROLES, Endpoint
from bot.models.profiles import FULL, PROFILES, SMALL, Profile
from bot.models.prompts import Prompt
from bot.models.retries import FAILURES, Retries, is_bad_request, is_overflow
from bot.models.tallies import Tally, tallied
from bot.settings import Role, Settings

TIMEOUT, EMBEDDED_TIMEOUT = 120, 600
MOST_CALLS_AT_ONCE = 200
AFTER_AN_OVERFLOW, LEAST_ROOM = 0.7, 500
AGAINST_COPYING = {
    "dry_multiplier": 0.8,
    "dry_allowed_length": 6,
    "dry_penalty_last_n": 2048,
    "min_p": 0.12,
}
"""Without llama.cpp's DRY sampler a small model copies whole phrases from earlier rounds, and
without `min_p` it misspells names instead."""


log = logging.getLogger(__name__)


class ChatModels:
    def __init__(
        self, endpoint: Endpoint, settings: Settings, clock: Clock, client: httpx2.AsyncClient
    ) -> None:
        embedded = endpoint.kind == "embedded"
        self.profile: Profile = (
            PROFILES[settings.profile] if settings.profile else SMALL if embedded else FULL
        )
        self._endpoint, self._settings, self._clock, self._client = (
            endpoint,
            settings,
            clock,
            client,
        )
        self._retries = Retries(endpoint, clock)
        self._room_for = dict.fromkeys(ROLES, self.profile.prompt_tokens)
        self._has_no_tools: set[Role] = set()
        self._meter: Meter = Unmetered()
        # The embedded server answers one call at a time. Queueing here keeps waits out of timeouts.
        self._room = asyncio.Semaphore(1 if embedded else MOST_CALLS_AT_ONCE)
        self._chats = {role: self._chat(role) for role in ROLES}

    def metered(self, meter: Meter) -> Self:
        twin = copy(self)
        twin._meter = meter
        return twin

    async def fill(self, role: Role, prompt: Prompt, form: Form) -> dict[str, str]:
        method = self._settings.structured_output
        schema = form.schema(bounded=self.profile.narrow_schemas)
        asked = f"JSON: {json.dumps(schema, ensure_ascii=False)}" if method == "json_mode" else ""
        strict = None if method == "json_mode" else True
        chain = self._chats[role].with_structured_output(
            schema, method=method, strict=strict, include_raw=True
        )
        for tries in count(1):
            started, prompt = self._clock.now(), prompt.within(self._room_for[role])
            try:
                async with self._call(role, prompt) as tally:
                    reply = cast(dict[str, Any], await chain.ainvoke(_messages(prompt, asked)))
                    tally.add(reply["raw"])
                answers = form.read(reply["parsed"])
            except FAILURES as error:
                await self._failed(role, prompt, error, tries, started)
            else:
                self._retries.succeeded(role)
                break
        return answers

    async def stream(self, role: Role, prompt: Prompt) -> AsyncGenerator[str, None]:
        """Text as it comes. That cannot be taken back, so a cut stream is not retried."""
        for tries in count(1):
            started, has_text = self._clock.now(), False
            prompt = prompt.within(self._room_for[role])
            try:
                async with (
                    self._call(role, prompt) as tally,
                    aclosing(self._chunks(role, prompt)) as chunks,
                ):
                    async for chunk in chunks:
                        tally.add(chunk)
                        reason = chunk.response_metadata.get("normalized_finish_reason")
                        if reason in ("content_filter", "refusal"):
                            raise NoAnswer(reason)
                        if not has_text and chunk.text.strip():
                            has_text = True
                            self._retries.succeeded(role)
                        yield chunk.text.encode(errors="ignore").decode()
                if has_text:
                    return
                raise NoAnswer("the reply was empty")
            except (*FAILURES, httpx2.TransportError) as error:
                if has_text:
                    raise NoAnswer("the stream was cut") from error
                await self._failed(role, prompt, error, tries, started)

    async def use_tools(self, role: Role, prompt: Prompt, tools: Sequence[Tool]) -> None:
        """It is an extra, so it is never retried, and not asked again of a model that refuses."""
        most = (
            self.profile.tool_calls
            if self._settings.tool_calls is None
            else self._settings.tool_calls
        )
        if not (most and tools) or role in self._has_no_tools:
            return
        from bot.models.tool_use import run_agent

        prompt = prompt.within(self._room_for[role])
        try:
            await run_agent(
                self._chats[role], _messages(prompt), tools, most, lambda: self._call(role, prompt)
            )
        except FAILURES as error:
            log.info("the %s could not use its tools: %s", role, type(error).__name__)
            if is_bad_request(error):
                self._has_no_tools.add(role)

    @asynccontextmanager
    async def _call(self, role: Role, prompt: Prompt) -> AsyncIterator[Tally]:
        async with self._room:
            await self._meter.admit()
            with tallied(self._meter, self._model(role), prompt.system + prompt.user) as tally:
                yield tally

    def _chunks(self, role: Role, prompt: Prompt) -> AsyncGenerator[AIMessageChunk, None]:
        return cast(
            AsyncGenerator[AIMessageChunk, None], self._chats[role].astream(_messages(prompt))
        )

    async def _failed(
        self, role: Role, prompt: Prompt, error: Exception, tries: int, started: float
    ) -> None:
        """An overflow shows that the model has less room than its profile thinks, now and later."""
        smaller = min(round(prompt.tokens * AFTER_AN_OVERFLOW), self._room_for[role])
        if is_overflow(error) and smaller >= LEAST_ROOM:
            log.warning("the %s's prompt overflowed, and is now held to %d tokens", role, smaller)
            self._room_for[role] = smaller
            return
        await self._retries.failed(
            role, self._model(role), error, tries, self._clock.now() - started
        )

    def _model(self, role: Role) -> str:
        return self._settings.model_for(role) or self._endpoint.model

    def _chat(self, role: Role) -> ChatOpenAI | AzureChatOpenAI:
        endpoint, settings = self._endpoint, self._settings
        temperature = settings.temperature_for(role)
        timeout = settings.model_timeout or (
            EMBEDDED_TIMEOUT if endpoint.kind == "embedded" else TIMEOUT
        )
        options: dict[str, Any] = {
            "model": self._model(role),
            "api_key": endpoint.key,
            "temperature": self.profile.temperatures.get(role)
            if temperature is None
            else temperature,
            "max_completion_tokens": self.profile.reply_tokens[role],
            "timeout": timeout,
            "stream_chunk_timeout": timeout,
            "max_retries": 0,
            "require_finish_signal": True,
            "stream_usage": True,
            "use_responses_api": False,
            "http_async_client": self._client,
        }
        if endpoint.kind == "embedded" and role in ("player", "narrator"):
            options["extra_body"] = AGAINST_COPYING
        if endpoint.kind == "azure":
            return AzureChatOpenAI(
                azure_endpoint=endpoint.url,
                azure_deployment=self._model(role),
                api_version=settings.azure_api_version,
                **options,
            )
        return ChatOpenAI(base_url=endpoint.url, **options)


@asynccontextmanager
async def connect(
    endpoint: Endpoint, settings: Settings, clock: Clock
) -> AsyncIterator[ChatModels]:
    async with http_client(endpoint) as client:
        yield ChatModels(endpoint, settings, clock, client)


def http_client(endpoint: Endpoint) -> httpx2.AsyncClient:
    """A proxy named in the environment cannot reach the embedded server on loopback."""
    return openai.DefaultAsyncHttpxClient(trust_env=endpoint.kind != "embedded")


def _messages(prompt: Prompt, schema: str = "") -> list[AnyMessage]:
    """llama.cpp would take `<|end_of_text|>` in someone's words for the chat template's own."""
    texts = (prompt.system, f"{prompt.user}\n\n{schema}".strip())
    system, user = (text.replace("<|", "< |") for text in texts)
    return [SystemMessage(system), HumanMessage(user)]
