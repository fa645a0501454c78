"""The judge: picks a debate's winner, and scores a performance or a whole adventure."""

from contextlib import suppress

from bot.agents.guard.flaws import as_a_report
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.story import (
    direction,
    newest_in_log,
    notes_prompt,
    remembered,
    with_story,
    x_cards,
)
from bot.agents.prompting.word_limits import Limit
from bot.game.campaign.format import Strictness
from bot.game.engine.discussions import RUBRIC
from bot.game.session.events import Judged
from bot.game.session.views import GmView, ModelView
from bot.locales import catalogue
from bot.models.forms import Choice, Form, Score, Words, form_of
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt

VERDICT_WORDS, REASON_WORDS = 40, 16
ORDINARY: dict[Strictness, float] = {"strict": 0.4, "balanced": 0.6, "kind": 0.8}
"""The share of the marks for ordinary work. A small model needs to be told the number."""


class VerdictForm(Form, name="verdict"):
    winner: str
    reasons: str


async def pick_winner(models: Models, view: GmView, strictness: Strictness) -> Judged:
    """Judge a debate.

    The winner is named first, so that a small model's reasons cannot favour the other side.
    """
    say = catalogue(view.language)
    limit, names = (
        Limit.scaled(VERDICT_WORDS, models.profile, say),
        tuple(s.name for s in view.discussion.speakers),
    )
    request = say("judge-debate", topic=as_data(view.discussion.topic), limit=str(limit))
    request = block(direction(view), request)
    form = VerdictForm.asking(winner=Choice(names), reasons=limit.field)
    with suppress(NoAnswer):
        answers = await models.fill("summariser", _prompt(models, view, strictness, request), form)
        text = block(
            say("verdict-winner", name=answers.winner),
            as_a_report(answers.reasons, limit, view),
        )
        return Judged(speaker=view.campaign.gm.name, winner=answers.winner, text=text)
    return Judged(speaker=view.campaign.gm.name, text=say("plain-verdict"))


async def score(models: Models, view: ModelView, strictness: Strictness, task: str) -> Judged:
    say = catalogue(view.language)
    limit = Limit.scaled(REASON_WORDS, models.profile, say)
    fields: dict[str, Words | Score] = {}
    for key, max_score in RUBRIC.items():
        fields |= {f"{key}_reason": limit.field, key: Score(max_score)}
    rubric = (
        say(
            "judge-criterion",
            key=key,
            max=max_score,
            usual=round(max_score * ORDINARY[strictness]),
            what=say(f"rubric-{key}"),
        )
        for key, max_score in RUBRIC.items()
    )
    request = block(task, say("judge-scores", limit=str(limit)), *rubric)
    with suppress(NoAnswer):
        prompt = _prompt(models, view, strictness, request)
        answers = (await models.fill("summariser", prompt, form_of("scores", fields))).model_dump()
        scores = {key: answers[key] for key in RUBRIC}
        lines = (
            say(
                "verdict-score",
                what=say(f"rubric-{key}"),
                score=scores[key],
                max=max_score,
                reason=as_a_report(answers[f"{key}_reason"], limit, view),
            ).strip()
            for key, max_score in RUBRIC.items()
        )
        text = block(*lines, say("verdict-total", total=sum(scores.values())))
        return Judged(speaker=view.campaign.gm.name, scores=scores, text=text)
    return Judged(speaker=view.campaign.gm.name, text=say("plain-verdict"))


def _prompt(models: Models, view: ModelView, strictness: Strictness, request: str) -> Prompt:
    """Build the judge's prompt. It has the rules for talk, since the judge plays no part."""
    profile, persona = models.profile, catalogue(view.language)(f"judge-{strictness}")
    notes = (remembered(view, profile), x_cards(view), persona, request)
    prompt = notes_prompt(view, profile, *notes, is_talk=True)
    return with_story(prompt, view, view.story.summary, newest_in_log(view.story.recent, profile))
