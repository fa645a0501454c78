"""`tablekeep doctor`: tries each thing that the bot needs, and says what to mend."""

import asyncio
import os
from collections.abc import Callable

from bot.cli.campaigns import show
from bot.cli.endpoint import ready_endpoint
from bot.clock import Clock
from bot.discord_app.connecting import check_channel, check_token
from bot.errors import Refusal
from bot.locales import catalogue
from bot.models.asking import Choice, Form, NoAnswer
from bot.models.chat import connect
from bot.models.endpoints import (
    ROLES,
    Endpoint,
    configured_embeddings,
    configured_endpoint,
    configured_fallback,
)
from bot.models.prompts import Prompt
from bot.settings import Settings
from bot.store.database import open_store
from bot.web import configured_web

PATIENCE = 90

say = catalogue("en")


def examine(settings: Settings, channel_id: int | None) -> None:
    checks: dict[str, Callable[[], str]] = {
        "settings": lambda: _settings(settings),
        "database": lambda: asyncio.run(_database(settings)),
        "model": lambda: _model(settings),
    }
    if settings.fallback_model:
        checks["fallback"] = lambda: asyncio.run(_answers(configured_fallback(settings), settings))
    checks["token"] = lambda: asyncio.run(check_token(settings))
    if channel_id:
        checks["channel"] = lambda: asyncio.run(check_channel(settings, channel_id))
    failed = []
    for name, check in checks.items():
        try:
            show(f"ok    {name}: {check()}")
        except Refusal as refusal:
            show(f"FAIL  {name}: {refusal}")
            failed.append(name)
    if failed:
        raise Refusal("doctor-failed", names=", ".join(failed))


def _settings(settings: Settings) -> str:
    for configured in (
        configured_endpoint,
        configured_fallback,
        configured_embeddings,
        configured_web,
    ):
        configured(settings)
    return say("doctor-settings")


async def _database(settings: Settings) -> str:
    async with open_store(settings.home) as store:
        await store.check()
    if os.name == "posix" and settings.home.stat().st_mode & 0o077:
        raise Refusal("doctor-home-shared", path=str(settings.home))
    return say("doctor-database", path=str(store.path))


def _model(settings: Settings) -> str:
    with ready_endpoint(settings, say) as endpoint:
        return asyncio.run(_answers(endpoint, settings))


async def _answers(endpoint: Endpoint | None, settings: Settings) -> str:
    """A form from each model that a role uses, and one stream, with no fallback to hide a fault."""
    assert endpoint
    alone = settings.without_fallback()
    prompt, form = Prompt(say("doctor-prompt"), "OK"), Form("check", {"answer": Choice(("OK",))})
    roles = {
        ("" if endpoint.is_fallback else alone.model_for(r)) or endpoint.model: r for r in ROLES
    }
    try:
        async with connect(endpoint, alone, Clock()) as models, asyncio.timeout(PATIENCE):
            for role in roles.values():
                await models.fill(role, prompt, form)
            async for _ in models.stream("narrator", prompt):
                pass
    except NoAnswer:
        raise Refusal("model-unhelpful", model=endpoint.model, host=endpoint.host) from None
    except TimeoutError:
        raise Refusal("model-unreachable", host=endpoint.host) from None
    return say("doctor-model", names=", ".join(roles), host=endpoint.host)
