"""A character who answers questions outside the game, from their own memories alone."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import regex

from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import as_data, block
from bot.agents.prompting.story import notes_prompt, recalled, the_dead, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.agents.protocols import Exchange
from bot.game.campaign.figures import Character, Npc
from bot.game.session.views import CharacterView, Recollection
from bot.locales import Language, catalogue
from bot.memory.observations import Memory
from bot.models.forms import Choice, Form
from bot.models.interface import Models, NoAnswer
from bot.settings import Role

ANSWER_WORDS = 36
EXCHANGES_KEPT = 4
TRIES = 2
MEMORY_TOKENS = 160
"""Enough for a deed with its result, which comes last."""
STAYS, LEAVES = "stay", "walk away"


class InterviewForm(Form, name="interview"):
    remembered: Annotated[str, Choice(("yes", "no"))]
    answer: str
    then: Annotated[str, Choice((STAYS, LEAVES))]


class ModelInterviewee:
    guard: type[Guard] = Guard

    def evidence(self, found: Sequence[Memory], wounds: Sequence[Memory]) -> list[Memory]:
        return [*(each for each in found if each not in wounds), *wounds]

    async def answer(
        self,
        models: Models,
        view: CharacterView,
        who: Character | Npc,
        earlier: Sequence[Exchange],
        question: str,
    ) -> Exchange:
        return await self._reply(models, view, who, view.recollection, earlier, question)

    async def _reply(
        self,
        models: Models,
        view: CharacterView,
        who: Character | Npc,
        known: Recollection,
        earlier: Sequence[Exchange],
        question: str,
        last_words: str = "",
        role: Role = "player",
    ) -> Exchange:
        say, name = catalogue(view.language), who.name
        limit = Limit.scaled(ANSWER_WORDS, models.profile, say)
        manner = (
            who.voice if isinstance(who, Character) else say.prose([who.description, who.manner])
        )
        prompt = notes_prompt(
            view,
            models.profile,
            say("interview-persona", name=name, manner=as_data(manner)),
            view.secret and say("interview-secret", secret=view.secret),
            _condition(view, name),
            the_dead(view) if name in view.party else "",
            recalled(view, known, MEMORY_TOKENS) or say("interview-nothing"),
            x_cards(view),
            *(
                say("interview-earlier", question=as_data(each.question), answer=each.answer)
                for each in earlier[-EXCHANGES_KEPT:]
            ),
            say("interview-request", question=as_data(question), limit=str(limit)),
            last_words,
        )
        with suppress(NoAnswer):
            for _ in range(TRIES):
                given = await models.fill(role, prompt, InterviewForm.asking(answer=limit.field))
                guard = self.guard(view, name, may_repeat=True, may_tell_secret=True)
                if text := limit.hold(guard.sift_speech(given.answer)):
                    return Exchange(question, text, given.then == LEAVES)
        return Exchange(question, say("plain-no-answer"))


def speaks_of_wounds(text: str, language: Language) -> bool:
    return any(regex.search(each, text, regex.I) for each in catalogue(language).patterns["wound"])


def _condition(view: CharacterView, name: str) -> str:
    say, member = catalogue(view.language), view.party.get(name)
    if not (member and member.sheet):
        return ""
    sheet = member.sheet
    return block(
        say("prompt-carries", seat=name, items=say.listed(sheet.counted_items))
        if sheet.items
        else "",
        say("prompt-wounded", seat=name) if sheet.hit_points < sheet.max_hit_points else "",
    )
