"""Asks an OpenAI-compatible images endpoint for a picture, within a server's daily cap."""

import base64
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

import regex

from bot.clock import DAY, Clock
from bot.game.session.events import Setback
from bot.models.budgets import day_of
from bot.models.endpoints import Endpoint
from bot.settings import Settings
from bot.store import usage
from bot.store.database import Store

if TYPE_CHECKING:
    import httpx2

TIMEOUT = 180
_OF_CONTENT = regex.compile(
    r"moderation|content.?(policy|filter)|safety|nsfw|responsibleai", regex.I
)

log = logging.getLogger(__name__)


class NoPicture(Exception):
    def __init__(self, setback: Setback, until: float = 0) -> None:
        """`until` is when a cap lifts."""
        super().__init__(setback)
        self.setback, self.until = setback, until


class Painter(Protocol):
    @property
    def max_a_session(self) -> int: ...

    async def paint(self, prompt: str) -> bytes:
        """Return an image file, or raise `NoPicture`."""


class EndpointPainter:
    def __init__(
        self, endpoint: Endpoint, settings: Settings, client: "httpx2.AsyncClient"
    ) -> None:
        import openai

        self.max_a_session, self._client = settings.most_session_pictures, client
        # Services disagree about `response_format`, so it is not sent, and either answer is read.
        self._request: dict[str, Any] = {"model": endpoint.model, "size": settings.image_size}
        self._request |= {"quality": settings.image_quality} if settings.image_quality else {}
        options: dict[str, Any] = {
            "api_key": endpoint.key.get_secret_value(),
            "timeout": TIMEOUT,
            "max_retries": 0,
            "http_client": client,
        }
        self._service = (
            openai.AsyncAzureOpenAI(
                azure_endpoint=endpoint.url, api_version=settings.azure_api_version, **options
            )
            if endpoint.has_deployments
            else openai.AsyncOpenAI(base_url=endpoint.url, **options)
        )

    async def paint(self, prompt: str) -> bytes:
        import openai

        try:
            made = (await self._service.images.generate(prompt=prompt, **self._request)).data[0]
            if not (data := made.b64_json or made.url.partition(";base64,")[2]):
                return (
                    (await self._client.get(made.url, timeout=TIMEOUT)).raise_for_status().content
                )
            return base64.b64decode(data)
        except openai.APIStatusError as error:
            if error.status_code < 500 and _OF_CONTENT.search(str(error.body)):
                raise NoPicture("refused") from None
            log.warning("the image service answered %d (%s)", error.status_code, error.code)
        except Exception as error:  # Whatever it is, the story goes on without.
            log.warning("the image service gave no picture: %s", type(error).__name__)
        raise NoPicture("failed")


@dataclass(frozen=True)
class CappedPainter:
    """Counts each request against a server's day beforehand, since a failure may be billed."""

    painter: Painter
    store: Store
    guild_id: int
    cap: Callable[[], Awaitable[int]]
    clock: Clock

    @property
    def max_a_session(self) -> int:
        return self.painter.max_a_session

    async def paint(self, prompt: str) -> bytes:
        now = self.clock.now()
        if not await usage.take_a_picture(
            self.store, self.guild_id, day_of(now), cap := await self.cap()
        ):
            raise NoPicture("capped" if cap else "off", (now // DAY + 1) * DAY)
        return await self.painter.paint(prompt)
