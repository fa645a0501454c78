"""Retells a stretch of the public story in a few sentences, at a cost that is bounded."""

from collections.abc import Sequence
from contextlib import suppress

from bot.agents.guard.flaws import as_a_report
from bot.agents.prompting.lines import as_data
from bot.agents.prompting.story import newest_in_log, notes_prompt, with_story, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.views import ModelView
from bot.locales import catalogue
from bot.models.forms import form_of
from bot.models.interface import Models, NoAnswer

MAX_SUMMARIES = 4


async def retold(
    models: Models, view: ModelView, stretch: Sequence[Entry], last_seen: str, words: int
) -> str:
    """Return a blank if the model fails. `last_seen` is what the reader knows already.

    Of what is too old to fit, the model reads a few of the summaries that were made at the time.
    """
    say, profile = catalogue(view.language), models.profile
    told = [each for each in stretch if not isinstance(each.event, ev.Summarised | ev.Recapped)]
    latest = newest_in_log(told, profile)
    summaries = _summaries(stretch) if len(latest) < len(told) else []
    limit = Limit(words, say)
    request = notes_prompt(
        view,
        profile,
        x_cards(view),
        last_seen and say("reteller-last-seen", text=as_data(last_seen)),
        say("reteller-request", limit=str(limit)),
    )
    prompt = with_story(request, view, "\n".join(summaries), latest)
    with suppress(NoAnswer):
        form = form_of("retelling", {"story": limit.field})
        return as_a_report(
            (await models.fill("summariser", prompt, form)).model_dump()["story"], limit, view
        )
    return ""


def _summaries(stretch: Sequence[Entry]) -> list[str]:
    """Pick summaries at even steps, ending with the latest."""
    made = [e.event.text for e in stretch if isinstance(e.event, ev.Summarised | ev.Recapped)]
    step = -(-len(made) // MAX_SUMMARIES) or 1
    return list(filter(None, made[::-step]))[::-1]
