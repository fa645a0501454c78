"""Gets the models ready before the event loop starts, where Ctrl-C can stop a download cleanly."""

import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from importlib import import_module

from platformdirs import user_cache_path

from bot.clock import Clock
from bot.errors import UserError
from bot.locales import Catalogue
from bot.models.embeddings import Embedder, EndpointEmbedder, NoEmbedder
from bot.models.endpoints import (
    Endpoint,
    configured_embeddings,
    configured_endpoint,
    configured_fallback,
)
from bot.models.images import EndpointPainter, Painter
from bot.settings import Settings
from bot.table.plans import Services
from bot.web import configured_web


@dataclass(frozen=True)
class Endpoints:
    chat: Endpoint
    embeddings: Endpoint | None


@contextmanager
def ready_endpoints(settings: Settings, say: Catalogue) -> Iterator[Endpoints]:
    configured_embeddings(settings)  # A bad setting is refused before a long download.
    configured_fallback(settings)
    configured_web(settings)
    with _starting(settings, say) as when_ready, ready_embeddings(settings, say) as embeddings:
        import_module("bot.models.connection")  # It takes seconds, which the model's loading hides.
        yield Endpoints(when_ready(), embeddings)


@contextmanager
def ready_endpoint(settings: Settings, say: Catalogue) -> Iterator[Endpoint]:
    with _starting(settings, say) as when_ready:
        yield when_ready()


@contextmanager
def _starting(settings: Settings, say: Catalogue) -> Iterator[Callable[[], Endpoint]]:
    if endpoint := configured_endpoint(settings):
        yield lambda: endpoint
        return
    from bot.models.embedded.download import Hub, model_file
    from bot.models.embedded.process import require_runtime, starting

    require_runtime()
    if not settings.local_model:
        _tell(say("embedded-chosen"))
    cache = user_cache_path("tablekeep")
    model = model_file(settings.local_model, cache / "models", say, _tell, Hub())
    _tell(say("embedded-loading"))
    with starting(model, cache / "llama.log") as when_ready:
        yield when_ready


@contextmanager
def ready_embeddings(settings: Settings, say: Catalogue) -> Iterator[Endpoint | None]:
    with ExitStack() as stack:
        if (endpoint := configured_embeddings(settings)) is None:
            if settings.embeddings.lower() == "off":
                _tell(say("embeddings-off"))
            else:
                endpoint = _local_embeddings(stack, say)
        yield endpoint


@asynccontextmanager
async def connected(endpoints: Endpoints, settings: Settings) -> AsyncIterator[Services]:
    from bot.models.connection import connect

    clock = Clock()
    async with (
        connect(endpoints.chat, settings, clock) as models,
        embedding(endpoints.embeddings, settings) as embedder,
    ):
        yield Services(models, clock, embedder=embedder, web=configured_web(settings))


@asynccontextmanager
async def embedding(endpoint: Endpoint | None, settings: Settings) -> AsyncIterator[Embedder]:
    if endpoint is None:
        yield NoEmbedder()
        return
    from bot.models.clients import http_client

    async with http_client(endpoint) as client:
        yield EndpointEmbedder(endpoint, settings.azure_api_version, Clock(), client)


@asynccontextmanager
async def painting(endpoint: Endpoint | None, settings: Settings) -> AsyncIterator[Painter | None]:
    if endpoint is None:
        yield None
        return
    from bot.models.clients import http_client

    async with http_client(endpoint) as client:
        yield EndpointPainter(endpoint, settings, client)


def _local_embeddings(stack: ExitStack, say: Catalogue) -> Endpoint | None:
    from bot.models.embedded.download import Hub, embedder_file
    from bot.models.embedded.process import require_runtime, serving

    cache = user_cache_path("tablekeep")
    try:
        require_runtime()
        model = embedder_file(cache / "models", say, _tell, Hub())
        return stack.enter_context(serving(model, cache / "embeddings.log", embeds=True))
    except UserError as error:
        cause = error.details.get("cause") or error.details.get("log") or error.key
        _tell(say("embeddings-unavailable", cause=str(cause)))
        return None


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
