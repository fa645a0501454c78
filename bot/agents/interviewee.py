"""A character who answers questions outside the game, from their own memories alone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.agents.attribution import spoken
from bot.agents.guard import Guard
from bot.agents.limits import Limit
from bot.agents.prompts import as_data, block, remembered, steering, story_prompt, the_dead
from bot.game.campaign import Character, Npc
from bot.game.views import View
from bot.locales import catalogue
from bot.models.asking import Choice, Form, Models, NoAnswer, Words

ANSWER_WORDS = 36
EXCHANGES_KEPT = 4
TRIES = 2
STAYS, LEAVES = "stay", "walk away"


@dataclass(frozen=True)
class Exchange:
    question: str
    answer: str
    is_last: bool = False


async def answer(
    models: Models, view: View, who: Character | Npc, earlier: Sequence[Exchange], question: str
) -> Exchange:
    say = catalogue(view.language)
    limit = Limit(round(ANSWER_WORDS * models.profile.verbosity), say)
    manner = who.voice if isinstance(who, Character) else say.prose([who.description, who.manner])
    request = block(
        say("interview-persona", name=who.name, manner=as_data(manner)),
        say("interview-secret", secret=view.hidden[who.name]) if who.name in view.hidden else "",
        _condition(view, who.name),
        the_dead(view) if who.name in view.party else "",
        remembered(view, models.profile) or say("interview-nothing"),
        steering(view),
        *(
            say("interview-earlier", question=as_data(each.question), answer=each.answer)
            for each in earlier[-EXCHANGES_KEPT:]
        ),
        say("interview-request", question=as_data(question), limit=str(limit)),
    )
    view = replace(view, recent=(), summary="", hidden={})
    fields: dict[str, Choice | Words] = {"remembered": Choice(("yes", "no")), "answer": limit.field}
    form = Form("interview", fields | {"then": Choice((STAYS, LEAVES))})
    with suppress(NoAnswer):
        for _ in range(TRIES):
            given = await models.fill("player", story_prompt(view, models.profile, request), form)
            kept = Guard(view, who.name).sift(spoken(given["answer"], who.name), is_speech=True)
            if text := limit.hold(kept):
                return Exchange(question, text, given["then"] == LEAVES)
    return Exchange(question, say("plain-no-answer"))


def _condition(view: View, name: str) -> str:
    say, member = catalogue(view.language), view.party.get(name)
    if not (member and member.sheet):
        return ""
    sheet = member.sheet
    return block(
        say("prompt-carries", seat=name, items=say.listed(sheet.counted_items))
        if sheet.items
        else "",
        say("prompt-wounded", seat=name) if sheet.hit_points < sheet.most_hit_points else "",
    )
