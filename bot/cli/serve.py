"""`tablekeep serve`: runs the Discord bot until it is stopped."""

import asyncio
import logging
import signal
from contextlib import suppress
from dataclasses import replace

from bot.cli.endpoint import Endpoints, connected, ready_endpoints
from bot.discord_app.client import Tablekeep
from bot.errors import Refusal
from bot.locales import catalogue
from bot.settings import Settings
from bot.store.database import open_store
from bot.table.timing import Timing


def serve_discord(settings: Settings) -> None:
    if settings.discord_token is None:
        raise Refusal("token-missing")
    ours = logging.getLogger("bot")
    ours.setLevel(min(ours.level, logging.INFO))
    with ready_endpoints(settings, catalogue("en")) as endpoints:
        asyncio.run(_serve(settings, endpoints, settings.discord_token.get_secret_value()))


async def _serve(settings: Settings, endpoints: Endpoints, token: str) -> None:
    this = asyncio.current_task()
    assert this
    with suppress(NotImplementedError):  # Windows has no SIGTERM to handle.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this.cancel)
    with suppress(asyncio.CancelledError):
        async with open_store(settings.home) as store, connected(endpoints, settings) as crew:
            timing = Timing(settings.turn_seconds, settings.idle_rounds)
            await Tablekeep(settings, store, replace(crew, timing=timing)).serve(token)
