"""The way to one endpoint: the model that each role uses there, and whether it is fit to call."""

from dataclasses import dataclass, replace
from typing import Any

import httpx2
from langchain_openai.chat_models.base import BaseChatOpenAI

from bot.models.clients import chat_client
from bot.models.context_size import Budget, ContextSize
from bot.models.dialect import Dialect
from bot.models.endpoints import ROLES, Endpoint
from bot.models.faults import Cause, Fault
from bot.models.profiles import Profile
from bot.settings import Role, Settings


@dataclass(frozen=True)
class Model:
    name: str
    client: BaseChatOpenAI
    dialect: Dialect
    room: ContextSize


class Route:
    max_calls_at_once = 200
    timeout = 120
    learns = True
    """Whether refusals and token counts teach it another way to ask."""
    continues_replies = False
    """Whether it goes on from a reply that has been begun for it."""

    def __init__(
        self, endpoint: Endpoint, settings: Settings, profile: Profile, client: httpx2.AsyncClient
    ) -> None:
        self.endpoint, self.profile = endpoint, profile
        self.settings = settings.for_fallback() if endpoint.is_fallback else settings
        self.rests_until = 0.0
        """After an outage, other routes are preferred."""
        self.is_shut_until = 0.0
        """After a fault that no retry cures."""
        self.has_worked = False
        self.last_fault: Fault | None = None
        names = dict.fromkeys(self._name(role) for role in ROLES)
        self.models = {name: self._model(name, client) for name in names}

    def model(self, role: Role) -> Model:
        return self.models[self._name(role)]

    def model_setting(self, role: Role) -> str:
        if self.endpoint.is_fallback or self.settings.model_for(role):
            return f"TABLEKEEP_{'FALLBACK' if self.endpoint.is_fallback else role.upper()}_MODEL"
        is_deployment = self.endpoint.kind == "azure" and not self.settings.model
        return "AZURE_OPENAI_DEPLOYMENT" if is_deployment else "TABLEKEEP_MODEL"

    def extra_parameters(self, role: Role, grammar: str) -> dict[str, Any]:
        return {}

    def outage_message(self, cause: Cause) -> str:
        """Name the message in `models.ftl`, without `model-`."""
        return cause

    def budget(self, role: Role, now: float) -> Budget:
        usual = Budget(self.profile.prompt_tokens, self.profile.reply_tokens[role])
        return self.model(role).room.budget(usual, now)

    def fitted_profile(self, now: float) -> Profile:
        """Scale the profile down to the room that the models have.

        With little room, the story is summarised sooner instead of losing its oldest lines.
        """
        profile = self.profile
        share = min(self.budget(role, now).prompt for role in ROLES) / profile.prompt_tokens
        if share == 1:
            return profile
        return replace(
            profile,
            log_tokens=round(profile.log_tokens * share),
            recall_tokens=max(round(profile.recall_tokens * share), profile.memory_tokens),
        )

    def _name(self, role: Role) -> str:
        return self.settings.model_for(role) or self.endpoint.model

    def _model(self, name: str, client: httpx2.AsyncClient) -> Model:
        settings = self.settings
        pinned = [each for each in (settings.structured_output, settings.reply_limit_name) if each]
        return Model(
            name,
            chat_client(self.endpoint, name, settings, self.timeout, client),
            Dialect(pinned, replies_to_hold=1 if self.learns else 0),
            ContextSize(settings.context_tokens, settings.reply_tokens),
        )
