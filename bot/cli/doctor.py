"""`tablekeep doctor`: checks each thing that the bot needs, and says what to fix."""

import asyncio
import os
from collections.abc import Callable

from bot.cli.model_setup import ready_endpoint
from bot.cli.output import show
from bot.discord_app.runtime.connecting import check_channel, check_token
from bot.errors import UserError
from bot.locales import catalogue
from bot.models.checkup import check_model
from bot.models.endpoints import (
    configured_embeddings,
    configured_endpoint,
    configured_fallback,
    configured_images,
)
from bot.settings import Settings
from bot.store.database import open_store
from bot.web import configured_web

say = catalogue("en")


def examine(settings: Settings, channel_id: int | None) -> None:
    checks: dict[str, Callable[[], str]] = {
        "settings": lambda: _settings(settings),
        "database": lambda: asyncio.run(_database(settings)),
        "model": lambda: _model(settings),
    }
    if settings.fallback_model:
        checks["fallback"] = lambda: _fallback(settings)
    if settings.image_model or settings.image_base_url or settings.image_api_key:
        checks["pictures"] = lambda: _pictures(settings)
    checks["token"] = lambda: asyncio.run(check_token(settings))
    if channel_id:
        checks["channel"] = lambda: asyncio.run(check_channel(settings, channel_id))
    failed = []
    for name, check in checks.items():
        try:
            _report("ok", name, check())
        except UserError as error:
            _report("FAIL", name, str(error))
            failed.append(name)
    if failed:
        raise UserError("doctor-failed", names=", ".join(failed))


def _report(verdict: str, name: str, text: str) -> None:
    show(f"{verdict:6}{name}: {text}".replace("\n", "\n" + " " * 6))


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
        raise UserError("doctor-home-shared", path=str(settings.home))
    return say("doctor-database", path=str(store.path))


def _model(settings: Settings) -> str:
    with ready_endpoint(settings, say) as endpoint:
        return asyncio.run(check_model(endpoint, settings))


def _fallback(settings: Settings) -> str:
    endpoint = configured_fallback(settings)
    assert endpoint
    return asyncio.run(check_model(endpoint, settings))


def _pictures(settings: Settings) -> str:
    """Check only the settings, since a picture costs money."""
    endpoint = configured_images(settings)
    assert endpoint
    return say(
        "doctor-pictures",
        model=endpoint.model,
        host=endpoint.host,
        session=settings.most_session_pictures,
        server=settings.most_server_pictures,
    )
