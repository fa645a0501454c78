"""Folds the older part of the story into a summary, so that prompts stop growing.

It folds a large block at a time, because each fold changes the start of every prompt.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import BeforeValidator

from bot.agents.guard.flaws import as_a_report
from bot.agents.prompting.lines import block
from bot.agents.prompting.story import newest, newest_in_log, notes_prompt, with_story
from bot.agents.prompting.word_limits import Limit
from bot.game.engine.mentions import Mention, narration_in
from bot.game.session.events import Entry, Summarised
from bot.game.session.views import ModelView, View
from bot.locales import catalogue
from bot.models.forms import Form
from bot.models.interface import Models, NoAnswer
from bot.models.profiles import Profile, tokens_in
from bot.text.names import is_named

SUMMARY_WORDS = 90
KEPT_SHARE = 0.15
OVERDUE = 1.3
MAX_KNOWN_NAMES = 40


class SummaryForm(Form, name="summary"):
    summary: str


def _mentions(given: object) -> list[object]:
    return [each for each in given if isinstance(each, dict)] if isinstance(given, list) else []


class SummaryWithMentions(SummaryForm):
    people: Annotated[tuple[Mention, ...], BeforeValidator(_mentions)] = ()
    places: Annotated[tuple[Mention, ...], BeforeValidator(_mentions)] = ()


@dataclass(frozen=True)
class Summary:
    """A summary, with the people and places that the model has found in the narration `told`."""

    event: Summarised
    told: str = ""
    people: tuple[Mention, ...] = ()
    places: tuple[Mention, ...] = ()


def is_long(recent: Sequence[Entry], profile: Profile, share: float = 1) -> bool:
    size = tokens_in("".join([entry.event.text for entry in recent])) + 2 * len(recent)
    return size > profile.log_tokens * share


def is_due(view: View, profile: Profile, *, can_wait: bool = False) -> bool:
    return (
        is_long(view.story.recent, profile, OVERDUE if can_wait else 1)
        and len(newest(view.story.recent, profile.log_tokens)) < len(view.story.recent)
        and bool(_foldable(view, profile))
    )


async def summarise(models: Models, view: ModelView, known: Sequence[str]) -> Summary:
    """Fold the older part of the story into the summary. `known` are the names in the books.

    If the model fails, the old summary stands. The state keeps items, clues and secrets.
    """
    say, profile = catalogue(view.language), models.profile
    folded, count = _foldable(view, profile), 0 if view.discussion.is_talk else profile.mentions
    limit, told = Limit.scaled(SUMMARY_WORDS, profile, say), narration_in(folded)
    request = say("summariser-request", limit=str(limit))
    if count:
        listed = ", ".join(_named_in(told, known)[-MAX_KNOWN_NAMES:]) or "none"
        request = block(request, say("summariser-mentions", max=count, known=listed))
    prompt = with_story(
        notes_prompt(view, profile, request),
        view,
        view.story.summary,
        newest_in_log(folded, profile),
    )
    form, answer = SummaryWithMentions if count else SummaryForm, SummaryForm(summary="")
    with suppress(NoAnswer):
        answer = await models.fill("summariser", prompt, form.asking(summary=limit.field))
    text = as_a_report(answer.summary, limit, view) or view.story.summary or "…"
    event = Summarised(text=text, through=folded[-1].seq)
    if isinstance(answer, SummaryWithMentions):
        return Summary(event, told, answer.people[:count], answer.places[:count])
    return Summary(event)


def _named_in(told: str, known: Sequence[str]) -> list[str]:
    """Pick the names that a story uses, if only in part, as `Captain Rusk` does `Hanna Rusk`."""
    likely = (name for name in known if any(part in told for part in name.split()))
    return [name for name in likely if name in told or is_named(name, told)]


def _foldable(view: View, profile: Profile) -> tuple[Entry, ...]:
    """Pick the entries to summarise: whole earlier rounds, or most of a long run of speeches."""
    if len(shown := newest_in_log(view.story.recent, profile)) < len(view.story.recent) // 2:
        return view.story.recent[: len(shown)]  # After an erasure there is a long way to catch up.
    kept = newest(view.story.recent, round(profile.log_tokens * KEPT_SHARE))
    if view.discussion.topic:
        return view.story.recent[: -max(len(kept), 2)]
    first_kept = kept[0].round if kept else view.round.number
    return tuple(entry for entry in view.story.recent if entry.round < first_kept)
