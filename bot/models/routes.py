"""The way to one model: a client for each role, and whether it is fit to be called."""

from dataclasses import dataclass, field
from typing import Any

import httpx2
from langchain_openai import AzureChatOpenAI, ChatOpenAI

from bot.models.endpoints import ROLES, Endpoint
from bot.models.profiles import Profile
from bot.settings import Role, Settings

Chat = ChatOpenAI | AzureChatOpenAI

TIMEOUT, EMBEDDED_TIMEOUT = 120, 600
NARROW_SECONDS = 3_600
AGAINST_COPYING = {
    "dry_multiplier": 0.8,
    "dry_allowed_length": 6,
    "dry_penalty_last_n": 2048,
    "min_p": 0.12,
}
"""Without llama.cpp's DRY sampler a small model copies whole phrases from earlier rounds, and
without `min_p` it misspells names instead."""


@dataclass(eq=False)
class Route:
    endpoint: Endpoint
    settings: Settings
    profile: Profile
    client: httpx2.AsyncClient
    rests_until: float = 0
    """After an outage, other routes are preferred."""
    is_shut_until: float = 0
    """After a fault that no retry cures."""
    has_worked: bool = False
    _rooms: dict[Role, tuple[int, float]] = field(default_factory=dict)
    _chats: dict[Role, Chat] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._chats = {role: self._chat(role) for role in ROLES}

    def model(self, role: Role) -> str:
        own = "" if self.endpoint.is_fallback else self.settings.model_for(role)
        return own or self.endpoint.model

    def room(self, role: Role, now: float) -> int:
        """For a prompt, in tokens."""
        tokens, until = self._rooms.get(role, (0, 0))
        return tokens if now < until else self.profile.prompt_tokens

    def narrow(self, role: Role, tokens: int, now: float) -> None:
        """Not for ever, or one odd prompt would cramp every table until a restart."""
        self._rooms[role] = tokens, now + NARROW_SECONDS

    def chat(self, role: Role) -> Chat:
        return self._chats[role]

    def _chat(self, role: Role) -> Chat:
        endpoint, settings = self.endpoint, self.settings
        is_embedded, temperature = endpoint.kind == "embedded", settings.temperature_for(role)
        timeout = settings.model_timeout or (EMBEDDED_TIMEOUT if is_embedded else TIMEOUT)
        options: dict[str, Any] = {
            "model": self.model(role),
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
            "http_async_client": self.client,
        }
        if is_embedded and role in ("player", "narrator"):
            options["extra_body"] = AGAINST_COPYING
        if endpoint.kind == "azure":
            return AzureChatOpenAI(
                azure_endpoint=endpoint.url,
                azure_deployment=self.model(role),
                api_version=settings.azure_api_version,
                **options,
            )
        return ChatOpenAI(base_url=endpoint.url, **options)
