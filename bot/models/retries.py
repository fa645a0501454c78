"""The one retry budget: decides whether a failed call is tried again, given up or fatal."""

import logging
from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import NoReturn, Self

import httpx2
import openai
import regex
from langchain_core.exceptions import ContextOverflowError, ModelError

from bot.clock import Clock
from bot.models.asking import ModelUnusable, NoAnswer
from bot.models.routes import Route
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
LONGEST_WAIT, REST_SECONDS = 20, 30
MOST_UNANSWERED = 5
"""In a row, for one role at one table."""
_FILTERS = {"content_filter", "content_policy_violation", "invalid_prompt"}
_OVERFLOWS = {"context_length_exceeded", "exceed_context_size_error"}
_OVERFLOW_WORDS = regex.compile(
    r"(?i)context (length|window|size)|(prompt|input) is too long|too many tokens"
)

log = logging.getLogger(__name__)


class Filtered(NoAnswer):
    """The endpoint stopped a reply for what it said."""


@dataclass
class _Outage:
    since: float | None = None
    last_failure: float = 0


class Retries:
    """Every table shares what is known of the routes, and counts its own unusable replies."""

    def __init__(self, routes: Sequence[Route], clock: Clock) -> None:
        self._routes, self._clock, self._outage = routes, clock, _Outage()
        self._unanswered: Counter[Role] = Counter()

    def for_a_table(self) -> Self:
        twin = copy(self)
        twin._unanswered = Counter()
        return twin

    def route(self, but: Route | None = None) -> Route:
        """The first that is well. `but` has just failed this call, and is the last resort."""
        now = self._clock.now()
        return min(
            self._routes, key=lambda r: (r.is_shut_until > now, r is but, r.rests_until > now)
        )

    def succeeded(self, role: Role, route: Route) -> None:
        route.has_worked, self._outage.since = True, None
        self._unanswered[role] = route.rests_until = route.is_shut_until = 0

    async def failed(
        self, role: Role, route: Route, error: Exception, tries: int, took: float
    ) -> Route:
        """The route to try next, once it is time to. Raises if there is to be no other try."""
        log.info(
            "the %s's call to %s failed on try %d: %s",
            role,
            route.model(role),
            tries,
            _summary(error),
        )
        now = self._clock.now()
        may_be_a_slip = (
            route.has_worked and tries == 1 and getattr(error, "status_code", 0) in (403, 404)
        )
        if not may_be_a_slip and (fatal := _fatal(route, route.model(role), error)):
            route.is_shut_until = now + OUTAGE_SECONDS
            if all(each.is_shut_until > now for each in self._routes):
                raise fatal
            log.warning("%s", fatal)
        elif _is_outage(error):
            route.rests_until = now + max(_retry_after(error), REST_SECONDS)
            self._note_outage(route, error, tries, took)
            if self.route(route).rests_until > now:
                wait = min(_retry_after(error), OUTAGE_SECONDS) or min(
                    0.25 * 2**tries, LONGEST_WAIT
                )
                await self._clock.sleep(wait)
        elif tries >= TRIES_FOR_A_BAD_REPLY:
            self._give_up(role, route, error)
        return self.route(route)

    def _note_outage(self, route: Route, error: Exception, tries: int, took: float) -> None:
        now, outage = self._clock.now(), self._outage
        # Failures either side of a quiet spell are not one outage.
        is_new = outage.since is None or now - took - outage.last_failure > 2 * OUTAGE_SECONDS
        outage.last_failure = now
        if is_new or outage.since is None:
            outage.since = now
            if tries >= TRIES_FOR_AN_OUTAGE:
                raise NoAnswer("other calls succeed, and this one does not") from error
        never_there = isinstance(error, openai.APIConnectionError) and not route.has_worked
        has_lasted = now - outage.since >= OUTAGE_SECONDS
        # A table that has just been resumed gets a few tries of its own.
        if (has_lasted and tries > 1) or (never_there and tries >= TRIES_FOR_AN_OUTAGE):
            slow = isinstance(error, openai.APITimeoutError | TimeoutError)
            if route.endpoint.kind == "embedded" and not slow:
                raise _unusable(route, "model-embedded-stopped")
            raise _unusable(route, "model-too-slow" if slow else "model-unreachable")

    def _give_up(self, role: Role, route: Route, error: Exception) -> NoReturn:
        """A story told wholly in plain words is no story, so a run of them pauses the table."""
        self._unanswered[role] += 1
        if self._unanswered[role] < MOST_UNANSWERED and (
            route.has_worked or not is_bad_request(error)
        ):
            raise NoAnswer(type(error).__name__) from error
        self._unanswered[role] = 0
        log.warning("the %s's calls keep failing: %s", role, _summary(error))
        key = "model-filters" if _is_filtered(error) else "model-unhelpful"
        raise _unusable(
            route, "model-rejects" if is_bad_request(error) else key, model=route.model(role)
        )


def _fatal(route: Route, model: str, error: Exception) -> ModelUnusable | None:
    setting = route.endpoint.key_setting
    if isinstance(error, openai.AuthenticationError):
        return _unusable(route, "model-key-refused", name=setting)
    if isinstance(error, openai.NotFoundError | openai.PermissionDeniedError) and not _is_filtered(
        error
    ):
        return _unusable(route, "model-not-offered", model=model, name=setting)
    if "insufficient_quota" in _codes(error) or getattr(error, "status_code", 0) == 402:
        return _unusable(route, "model-quota-spent")
    return None


def _unusable(route: Route, key: str, **details: str) -> ModelUnusable:
    return ModelUnusable(key, host=route.endpoint.host, **details)


def _summary(error: Exception) -> str:
    """Not the endpoint's own words, which may quote the prompt."""
    marks = (getattr(error, name, None) for name in ("status_code", "code", "param"))
    return " ".join([type(error).__name__, *(str(each)[:40] for each in marks if each)])


def _is_filtered(error: Exception) -> bool:
    return isinstance(error, openai.ContentFilterFinishReasonError | Filtered) or bool(
        _codes(error) & _FILTERS
    )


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
        | httpx2.TransportError
        | TimeoutError,
    )


def is_bad_request(error: Exception) -> bool:
    """The endpoint objects to how it is asked, such as a temperature or a schema."""
    return (
        isinstance(error, openai.BadRequestError | openai.UnprocessableEntityError)
        and not is_overflow(error)
        and not _is_filtered(error)
    )


def _retry_after(error: Exception) -> float:
    header = (
        error.response.headers.get("retry-after", "")
        if isinstance(error, openai.APIStatusError)
        else ""
    )
    return float(header) if header.replace(".", "", 1).isdecimal() else 0
