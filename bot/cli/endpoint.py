"""Gets a model ready before the event loop starts, where Ctrl-C can stop a download cleanly."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from platformdirs import user_cache_path

from bot.locales import Catalogue
from bot.models.endpoints import Endpoint, configured_endpoint
from bot.settings import Settings


@contextmanager
def ready_endpoint(settings: Settings, say: Catalogue) -> Iterator[Endpoint]:
    if endpoint := configured_endpoint(settings):
        yield endpoint
        return
    from bot.models.embedded.download import Hub, model_file
    from bot.models.embedded.process import serving

    if not settings.local_model:
        _tell(say("embedded-chosen"))
    cache = user_cache_path("tablekeep")
    model = model_file(settings.local_model, cache / "models", say, _tell, Hub())
    with serving(model, cache / "llama.log") as endpoint:
        yield endpoint


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
