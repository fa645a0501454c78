"""One short call that decides whether suspect narration goes against the books or the table."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from bot.agents.guard.flaws import pattern
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.results import briefing, concerns
from bot.game.session.views import GmView, ModelView
from bot.locales import catalogue
from bot.models.forms import Choice, Form
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt
from bot.text.names import is_named
from bot.text.similarity import terms

FAILED = ("failure", "missed", "lacking", "impossible", "refused", "deferred", "blocked")


class CheckForm(Form, name="narration_check"):
    verdict: Annotated[str, Choice(("keep", "cut"))]


def touches_the_books(text: str, view: GmView) -> bool:
    """Whether a sentence names the dead, the absent, or the doer, aim or prize of a failed roll.

    No pattern knows that a tarantula is a spider, so a barred topic makes all of it suspect.
    """
    if view.barred_topics or any(
        is_named(name, text) for name in (*view.world.dead, *_absent(view))
    ):
        return True
    failures = [
        each
        for each in view.round.results.of_actions
        if each.result in FAILED and not view.round.is_over
    ]
    if failures and (_prizes_in(text, view) or pattern(view.language, "outcome").search(text)):
        return True
    return any(is_named(each.seat, text) or concerns(text, each, view) for each in failures)


async def has_a_barred_topic(models: Models, view: ModelView, text: str) -> bool:
    """Ask whether an AI player's turn or an answer brings in a barred topic."""
    if not view.barred_topics:
        return False
    say = catalogue(view.language)
    barred = say("check-barred", names=", ".join(map(as_data, view.barred_topics)))
    request = say("check-request", text=as_data(text))
    return await _is_cut(models, Prompt(say("check-topic-rules"), request, log=barred))


async def to_cut(
    models: Models, view: GmView, told: Sequence[str], held: Sequence[str]
) -> set[int]:
    """Give the indexes of the held sentences to cut.

    They are judged together, and one by one only if that finds a fault.
    """
    gap = catalogue(view.language)("sentence-gap")
    whole = gap.join([*told, *held])
    if not await _is_bad(models, view, whole, gap.join(held)):
        return set()
    if len(held) == 1:
        return {0}
    asked = (_is_bad(models, view, whole, sentence) for sentence in held)
    verdicts = await asyncio.gather(*asked, return_exceptions=True)
    if errors := [each for each in verdicts if isinstance(each, BaseException)]:
        raise errors[0]
    return {place for place, is_bad in enumerate(verdicts) if is_bad}


async def _is_bad(models: Models, view: GmView, whole: str, suspect: str) -> bool:
    say = catalogue(view.language)
    context = "" if whole == suspect else say("check-context", text=as_data(whole))
    prompt = Prompt(
        system=say("check-rules"),
        log=block(_facts(view, whole), context),
        request=say("check-request", text=as_data(suspect)),
    )
    return await _is_cut(models, prompt)


async def _is_cut(models: Models, prompt: Prompt) -> bool:
    """Make one check. A wrong cut is worse than a miss, so a call that fails cuts nothing."""
    try:
        return (await models.fill("referee", prompt, CheckForm)).verdict == "cut"
    except NoAnswer:
        return False


def _facts(view: GmView, text: str) -> str:
    say = catalogue(view.language)
    named = {
        "party": list(view.party),
        "here": view.present,
        "dead": [name for name in view.world.dead if is_named(name, text)],
        "absent": [name for name in _absent(view) if is_named(name, text)],
        "unwon": _prizes_in(text, view),
        "barred": list(map(as_data, view.barred_topics)),
    }
    return block(
        *(say(f"check-{key}", names=", ".join(names)) for key, names in named.items() if names),
        *(
            say("check-declared", seat=action.seat, text=as_data(action.text))
            for action in view.round.results.actions.values()
        ),
        say("check-epilogue") if view.round.is_over else briefing(view),
    )


def _absent(view: GmView) -> list[str]:
    """Name those who are elsewhere, and were not with the party earlier in this round."""
    present = view.present
    return [name for name in view.world.absent if name not in present]


def _prizes_in(text: str, view: GmView) -> list[str]:
    return [prize for prize in view.unwon_items if terms(prize) & terms(text)]
