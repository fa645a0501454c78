"""`tablekeep serve`: runs the Discord bot until it is stopped."""

import asyncio
import logging
import signal
from contextlib import suppress

from bot.cli.endpoint import ready_endpoint
from bot.clock import Clock
from bot.discord_app.client import Tablekeep
from bot.errors import Refusal
from bot.locales import catalogue
from bot.models.chat import connect
from bot.models.endpoints import Endpoint
from bot.settings import Settings
from bot.store.database import open_store
from bot.table.plans import Crew
from bot.table.timing import Timing


def serve_discord(settings: Settings) -> None:
    if settings.discord_token is None:
        raise Refusal("token-missing")
    ours = logging.getLogger("bot")
    ours.setLevel(min(ours.level, logging.INFO))
    with ready_endpoint(settings, catalogue("en")) as endpoint:
        asyncio.run(_serve(settings, endpoint, settings.discord_token.get_secret_value()))


async def _serve(settings: Settings, endpoint: Endpoint, token: str) -> None:
    clock, this = Clock(), asyncio.current_task()
    assert this
    with suppress(NotImplementedError):  # Windows has no SIGTERM to handle.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this.cancel)
    with suppress(asyncio.CancelledError):
        async with open_store(settings.home) as store, connect(endpoint, settings, clock) as models:
            await Tablekeep(
                settings,
                store,
                Crew(models, clock, Timing(settings.turn_seconds, settings.idle_rounds)),
            ).serve(token)
