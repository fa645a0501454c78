"""Answers to talk in character, questions and whispers. None of them changes the books."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.agents.guard.attribution import addressed
from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.story import (
    admitted,
    persona,
    remembered,
    secret_part,
    story_prompt,
    whereabouts,
    x_cards,
)
from bot.agents.prompting.word_limits import Limit
from bot.game.session.events import Talked, Whispered
from bot.game.session.views import CharacterView, ModelView
from bot.locales import catalogue
from bot.models.forms import Form
from bot.models.interface import Models, NoAnswer
from bot.settings import Role

ANSWER_WORDS = 28
TRIES = 2


class AnswerForm(Form, name="answer"):
    answer: str


async def as_companion(
    models: Models, guard: type[Guard], view: CharacterView, seat: str, said: Talked
) -> str:
    say = catalogue(view.language)
    request = block(
        persona(view, seat),
        view.secret and say("player-secret", secret=view.secret),
        secret_part(view),
        say("answer-companion", seat=said.seat),
    )
    text = await _answer(models, "player", view, request, partial(guard, view, seat))
    return say("quoted", text=text) if text else f"*{say('plain-nod')}*"


async def as_gm(models: Models, guard: type[Guard], view: ModelView, said: Talked) -> str:
    say, npcs = catalogue(view.language), view.setting.npcs
    if said.is_question:
        request = say("answer-question", seat=said.seat, text=as_data(said.text))
    elif npcs:
        listener = addressed(view, said.text)
        request = block(admitted(view, listener), say("answer-npc", name=listener, seat=said.seat))
        if text := await _answer(models, "narrator", view, request, partial(guard, view, listener)):
            return say("prompt-about", name=listener, text=say("quoted", text=text))
        return say("plain-silence")
    else:
        request = say("answer-nobody", seat=said.seat)
    manner = say("narrator-persona", description=view.campaign.gm.description)
    text = await _answer(models, "narrator", view, block(manner, request), partial(guard, view))
    return text or say("plain-unknown" if said.is_question else "plain-silence")


async def in_a_whisper(
    models: Models, guard: type[Guard], view: CharacterView, said: Whispered, *, may_act: bool
) -> str:
    """Answer a whisper, in which the character's own secret can be talked over.

    With `may_act`, a player who whispers a deed is told how to do it unseen.
    """
    say = catalogue(view.language)
    request = block(
        say("narrator-persona", description=view.campaign.gm.description),
        view.secret and say("answer-secret", seat=said.seat, secret=view.secret),
        view.handout_secret
        and say("answer-secret", seat=said.seat, secret=as_data(view.handout_secret)),
        *(
            say("sheet-whisper", asked=as_data(asked), answer=answer)
            for asked, answer in view.whispers[-3:]
        ),
        say("answer-secret-deed") if may_act else "",
        say("answer-whisper", seat=said.seat, text=as_data(said.text)),
    )
    frank = partial(guard, view, may_tell_secret=True, is_out_of_character=True)
    return await _answer(models, "narrator", view, request, frank) or say("plain-unknown")


async def _answer(
    models: Models, role: Role, view: ModelView, request: str, new_guard: Callable[..., Guard]
) -> str:
    say = catalogue(view.language)
    limit = Limit.scaled(ANSWER_WORDS, models.profile, say)
    length = say("answer-length", limit=str(limit))
    prompt = story_prompt(
        view,
        models.profile,
        whereabouts(view),
        remembered(view, models.profile),
        x_cards(view),
        request,
        length,
    )
    with suppress(NoAnswer):
        for _ in range(TRIES):
            answer = await models.fill(role, prompt, AnswerForm.asking(answer=limit.field))
            guard = new_guard(may_repeat=True)  # The question may be about what was said before.
            text = limit.hold(guard.sift_speech(answer.answer))
            if text and not await guard.has_a_barred_topic(models, text):
                return text
    return ""
