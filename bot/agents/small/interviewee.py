"""The small model's interviewee, which settles whether it knows before it answers.

Left to itself, a small model invents an answer sooner than admit that it does not know.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from bot.agents.prompting.lines import as_data, block
from bot.agents.protocols import Exchange
from bot.agents.roles.interviewee import ModelInterviewee
from bot.agents.small.guard import StrictGuard
from bot.game.campaign.figures import Character, Npc
from bot.game.session.views import CharacterView, Recollection
from bot.locales import catalogue
from bot.memory.observations import Memory
from bot.models.forms import Choice, Form
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt, clipped

AN_EVENT, NO_NOTE = "what happened", "none"


class LookupForm(Form, name="lookup"):
    asks_about: Annotated[str, Choice((AN_EVENT, "something else"))]
    note: str
    it_says_so: Annotated[str, Choice(("yes", "no"))]


class SmallInterviewee(ModelInterviewee):
    guard = StrictGuard

    def evidence(self, found: Sequence[Memory], wounds: Sequence[Memory]) -> list[Memory]:
        """Give only the wounds, or it would explain one by any mishap that it is shown."""
        return list(wounds)

    async def answer(
        self,
        models: Models,
        view: CharacterView,
        who: Character | Npc,
        earlier: Sequence[Exchange],
        question: str,
    ) -> Exchange:
        say = catalogue(view.language)
        if (known := await _narrowed(models, view, who.name, question)) is None:
            return Exchange(question, say("interview-unknown"))
        if len(known.memories) != 1:
            return await self._reply(models, view, who, known, earlier, question)
        # Its players are sampled so as not to copy, and a memory has to be copied.
        only_that = say("interview-only-that")
        return await self._reply(
            models, view, who, known, earlier, question, only_that, role="summariser"
        )


async def _narrowed(
    models: Models, view: CharacterView, name: str, question: str
) -> Recollection | None:
    """Keep only the memory that answers. Give None if none tells of the event asked about."""
    say, found = catalogue(view.language), view.recollection
    notes = {str(n): text for n, text in enumerate((*found.memories, *found.lore), start=1)}
    listed = (
        f"{n}. {as_data(clipped(text, models.profile.memory_tokens))}" for n, text in notes.items()
    )
    request = say("lookup-request", name=name, question=as_data(question))
    prompt = Prompt(say("lookup-rules"), request, log=block(*listed))
    form = LookupForm.asking(note=Choice((*notes, NO_NOTE)))
    with suppress(NoAnswer):
        picked = await models.fill("referee", prompt, form)
        if picked.note != NO_NOTE and picked.it_says_so == "yes":
            return replace(found, memories=(notes[picked.note],), lore=())
        if picked.asks_about == AN_EVENT:
            return None
    return found
