"""`tablekeep serve`: runs the Discord bot until it is stopped."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from dataclasses import replace

from bot.cli.logs import log_for_an_operator
from bot.cli.model_setup import Endpoints, connected, painting, ready_endpoints
from bot.discord_app.client import Tablekeep
from bot.discord_app.runtime.connecting import token_in
from bot.discord_app.runtime.shards import Shards
from bot.errors import UserError
from bot.locales import catalogue
from bot.models.endpoints import Endpoint, configured_images
from bot.settings import Settings
from bot.store.database import open_store
from bot.table.timing import Timing

YOUNG_OBJECTS = 20_000
"""How many new objects start a collection. At Python 3.11's 700, those take 8% of the CPU."""


def serve_discord(settings: Settings, shard_ids: tuple[int, ...], shard_count: int | None) -> None:
    if shard_ids and (shard_count is None or max(shard_ids) >= shard_count):
        raise UserError("shards-invalid", id=max(shard_ids))
    shards = Shards(tuple(sorted(set(shard_ids or range(shard_count or 1)))), shard_count or 1)
    token, images = token_in(settings), configured_images(settings)
    log_for_an_operator(settings.secrets())
    # Exit cleanly until the event loop takes over, so a partial download is removed.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ready_endpoints(settings, catalogue("en")) as endpoints:
        asyncio.run(_serve(settings, endpoints, images, token, shards))


async def _serve(
    settings: Settings, endpoints: Endpoints, images: Endpoint | None, token: str, shards: Shards
) -> None:
    this = asyncio.current_task()
    assert this
    with suppress(NotImplementedError):  # Windows has no SIGTERM to handle.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, this.cancel)
    with suppress(asyncio.CancelledError):
        async with (
            open_store(settings.home) as store,
            connected(endpoints, settings) as services,
            painting(images, settings) as painter,
        ):
            timing = Timing(settings.turn_seconds, settings.idle_rounds)
            bot = Tablekeep(
                settings, store, replace(services, timing=timing, painter=painter), shards
            )
            gc.freeze()  # Or each full collection walks every library, while interactions wait.
            gc.set_threshold(YOUNG_OBJECTS)
            await bot.serve(token)
