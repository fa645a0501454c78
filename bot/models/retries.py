"""The one retry budget: decides whether a failed call is tried again, given up or fatal."""

import logging
from collections import Counter

import openai
import regex
from langchain_core.exceptions import ContextOverflowError, ModelError

from bot.clock import Clock
from bot.models.asking import ModelUnusable, NoAnswer
from bot.models.endpoints import Endpoint
from bot.settings import Role

FAILURES = (
    openai.OpenAIError,
    ModelError,
    NoAnswer,
    TimeoutError,
    ValueError,
    TypeError,
    LookupError,
)
"""The last three are how the client reports a reply that is not the API's shape."""

TRIES_FOR_A_BAD_REPLY = 2
TRIES_FOR_AN_OUTAGE = 4
OUTAGE_SECONDS = 60
LONGEST_WAIT = 20
MOST_FALLBACKS_RUNNING = 3
_OVERFLOWS = {"context_length_exceeded", "exceed_context_size_error"}
_OVERFLOW_WORDS = regex.compile(
    r"(?i)context (length|window|size)|(prompt|input) is too long|too many tokens"
)

log = logging.getLogger(__name__)


class Retries:
    def __init__(self, endpoint: Endpoint, clock: Clock) -> None:
        self._endpoint, self._clock = endpoint, clock
        self._has_worked = False
        self._failing_since: float | None = None
        self._last_failure = 0.0
        self._fallbacks: Counter[Role] = Counter()

    def succeeded(self, role: Role) -> None:
        self._has_worked, self._failing_since = True, None
        self._fallbacks[role] = 0

    async def failed(
        self, role: Role, model: str, error: Exception, tries: int, took: float
    ) -> None:
        """Returns when the call should be tried again, and raises otherwise."""
        log.info("the %s's call failed on try %d: %s", role, tries, type(error).__name__)
        self._raise_if_fatal(model, error)
        if _is_outage(error):
            await self._wait_out(error, tries, took)
        elif tries >= TRIES_FOR_A_BAD_REPLY:
            self._give_up(role, model, error)

    def _raise_if_fatal(self, model: str, error: Exception) -> None:
        if isinstance(error, openai.AuthenticationError):
            raise self._unusable("model-key-refused", name=self._endpoint.key_setting)
        if isinstance(error, openai.NotFoundError | openai.PermissionDeniedError):
            raise self._unusable("model-not-offered", model=model, name=self._endpoint.key_setting)
        if "insufficient_quota" in _codes(error) or getattr(error, "status_code", 0) == 402:
            raise self._unusable("model-quota-spent")

    async def _wait_out(self, error: Exception, tries: int, took: float) -> None:
        now = self._clock.now()
        # Failures either side of a quiet spell are not one outage.
        if self._failing_since is None or now - took - self._last_failure > OUTAGE_SECONDS:
            self._failing_since = now
            if tries >= TRIES_FOR_AN_OUTAGE:
                raise NoAnswer("other calls succeed, and this one does not") from error
        self._last_failure = now
        never_there = isinstance(error, openai.APIConnectionError) and not self._has_worked
        if now - self._failing_since >= OUTAGE_SECONDS or (
            never_there and tries >= TRIES_FOR_AN_OUTAGE
        ):
            self._failing_since = None
            slow = isinstance(error, openai.APITimeoutError | TimeoutError)
            if self._endpoint.kind == "embedded" and not slow:
                raise self._unusable("model-embedded-stopped")
            raise self._unusable("model-too-slow" if slow else "model-unreachable")
        await self._clock.sleep(min(_retry_after(error) or 0.25 * 2**tries, LONGEST_WAIT))

    def _give_up(self, role: Role, model: str, error: Exception) -> None:
        """A story told wholly in fallbacks is no story, so a run of them pauses the table."""
        self._fallbacks[role] += 1
        if self._fallbacks[role] < MOST_FALLBACKS_RUNNING and not is_bad_request(error):
            raise NoAnswer(type(error).__name__) from error
        self._fallbacks[role] = 0
        log.warning("the %s's calls keep failing: %s", role, error)
        raise self._unusable(
            "model-rejects" if is_bad_request(error) else "model-unhelpful", model=model
        )

    def _unusable(self, key: str, **details: str) -> ModelUnusable:
        return ModelUnusable(key, host=self._endpoint.host, **details)


def is_overflow(error: Exception) -> bool:
    """Compatible services have no code for it in common."""
    status = getattr(error, "status_code", 0)
    return (
        isinstance(error, ContextOverflowError)
        or bool(_codes(error) & _OVERFLOWS)
        or status == 413
        or (status in (400, 422) and _OVERFLOW_WORDS.search(str(error)) is not None)
    )


def _codes(error: Exception) -> set[object]:
    return {str(getattr(error, "code", "")), str(getattr(error, "type", ""))}


def _is_outage(error: Exception) -> bool:
    return isinstance(
        error,
        openai.APIConnectionError
        | openai.RateLimitError
        | openai.InternalServerError
        | TimeoutError,
    )


def is_bad_request(error: Exception) -> bool:
    """The endpoint objects to how it is asked, such as a temperature or a schema."""
    return (
        isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError)
        and not is_overflow(error)
        and "content_filter" not in _codes(error)
    )


def _retry_after(error: Exception) -> float:
    header = (
        error.response.headers.get("retry-after", "")
        if isinstance(error, openai.APIStatusError)
        else ""
    )
    return float(header) if header.replace(".", "", 1).isdecimal() else 0
