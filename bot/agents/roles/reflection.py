"""Scoring memories, and thinking them over, after Generative Agents (Park et al., 2023).

A reflection is shown no secret, so whatever comes of it is safe to repeat in an interview.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice

from bot.agents.guard.flaws import as_a_report
from bot.agents.prompting.lines import as_data
from bot.agents.prompting.story import mind, notes_prompt, the_dead, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.game.session import events as ev
from bot.game.session.views import ModelView
from bot.locales import catalogue
from bot.memory.bank import Bank
from bot.memory.observations import GM, Memory
from bot.models.forms import Choice, Form, Words, form_of
from bot.models.interface import Models, NoAnswer
from bot.models.prompts import Prompt, clipped

SCORES = Choice(tuple(str(score) for score in range(1, 11)))
LOOKED_OVER = 60
"""The latest memories, from which the weightiest are picked to ask a question about."""
WORDS = {"question": 14, "insight": 20, "myself": 16, "plan": 14, "status": 6, "opinion": 12}
_ASPECTS: dict[str, ev.Aspect] = {"myself": "self", "plan": "plan", "status": "status"}


class QuestionForm(Form, name="question"):
    question: str


async def weigh(models: Models, view: ModelView, memories: Sequence[Memory]) -> ev.MemoriesScored:
    """Score how much each memory matters.

    If the model fails, the rough scores that code gave them stand.
    """
    keyed = {f"m{number}": memory for number, memory in enumerate(memories, start=1)}
    listed = (
        f"{key}: {as_data(clipped(each.text, models.profile.scored_memory_tokens))}"
        for key, each in keyed.items()
    )
    prompt = _prompt(models, view, catalogue(view.language)("weigh-request"), *listed)
    scores = {memory.ref: memory.importance for memory in memories}
    with suppress(NoAnswer):
        form = form_of("importance", dict.fromkeys(keyed, SCORES))
        answers = (await models.fill("summariser", prompt, form)).model_dump()
        for key, memory in keyed.items():
            scores[memory.ref] = max(int(answers[key]), memory.importance * memory.is_promise)
    return ev.MemoriesScored(scores=scores)


async def reflect(models: Models, view: ModelView, bank: Bank, owner: str) -> list[ev.Event]:
    found: list[ev.Event] = []
    with suppress(NoAnswer):
        lately = _weightiest(bank, owner, models.profile.evidence)
        question = await _ask(models, view, owner, lately)
        recalled = bank.recall(owner, await bank.queries([question]), models.profile.evidence)
        evidence = list({each.ref: each for each in (*recalled, *lately)}.values())
        found = await _conclude(models, view, owner, question, evidence[: models.profile.evidence])
    return [*found, ev.Reflected(owner=owner)]


def _weightiest(bank: Bank, owner: str, count: int) -> list[Memory]:
    own = (m for m in reversed(bank.stream.memories) if owner in m.owners and not m.is_secret)
    picked = sorted(islice(own, LOOKED_OVER), key=lambda each: (each.importance, each.time))[
        -count:
    ]
    return sorted(picked, key=lambda each: each.time)


async def _ask(models: Models, view: ModelView, owner: str, lately: Sequence[Memory]) -> str:
    say, limit = catalogue(view.language), _limit(models, view, "question")
    request = say("reflect-question", limit=str(limit))
    prompt = _prompt(
        models,
        view,
        _who(view, owner),
        *_numbered(lately, models.profile.scored_memory_tokens),
        request,
    )
    form = QuestionForm.asking(question=limit.field)
    return (await models.fill("summariser", prompt, form)).question


async def _conclude(
    models: Models, view: ModelView, owner: str, question: str, evidence: Sequence[Memory]
) -> list[ev.Event]:
    say = catalogue(view.language)
    others = [
        name for name in (*view.party, *(n.name for n in view.setting.npcs[-2:])) if name != owner
    ]
    numbers = Choice(tuple(str(number) for number in range(1, len(evidence) + 1)))
    limits = {key: _limit(models, view, key) for key in WORDS}
    fields: dict[str, Choice | Words] = {"because": numbers, "and_because": numbers}
    fields |= {
        key: limits[key].field for key in ("insight", *(["plan"] if owner == GM else _ASPECTS))
    }
    if others and owner != GM:
        fields |= {"person": Choice(tuple(others)), "opinion": limits["opinion"].field}
    briefs = (say(f"reflect-{key}", limit=str(limits[key])) for key in WORDS if key in fields)
    request = say("reflect-request", question=as_data(question))
    prompt = _prompt(
        models,
        view,
        _who(view, owner),
        mind(view),
        *_numbered(evidence, models.profile.memory_tokens),
        request,
        *briefs,
    )
    answers = (await models.fill("summariser", prompt, form_of("reflection", fields))).model_dump()
    text = {key: as_a_report(answers[key], limits[key], view) for key in WORDS if key in answers}
    refs = tuple(
        dict.fromkeys(evidence[int(answers[k]) - 1].ref for k in ("because", "and_because"))
    )
    return _events(owner, text, refs, answers.get("person", ""))


def _events(
    owner: str, text: Mapping[str, str], refs: tuple[ev.Ref, ...], person: str
) -> list[ev.Event]:
    thoughts: list[ev.Event] = [
        ev.InsightFormed(owner=owner, text=text["insight"], evidence=refs),
        *(
            ev.BeliefUpdated(owner=owner, aspect=a, text=text.get(key, ""))
            for key, a in _ASPECTS.items()
        ),
        ev.BeliefUpdated(owner=owner, aspect="opinion", about=person, text=text.get("opinion", "")),
    ]
    return [*(each for each in thoughts if each.text), ev.Recalled(owner=owner, memories=refs)]


def _who(view: ModelView, owner: str) -> str:
    say = catalogue(view.language)
    about = next((npc.description for npc in view.setting.npcs if npc.name == owner), "")
    return say("reflect-gm") if owner == GM else say.prose([say("reflect-who", name=owner), about])


def _numbered(memories: Sequence[Memory], tokens: int) -> list[str]:
    return [f"{n}. {as_data(clipped(m.text, tokens))}" for n, m in enumerate(memories, start=1)]


def _prompt(models: Models, view: ModelView, *request: str) -> Prompt:
    """Build a prompt without the log, which holds what the owner may not have seen."""
    return notes_prompt(
        view,
        models.profile,
        the_dead(view),
        x_cards(view),
        *request,
    )


def _limit(models: Models, view: ModelView, key: str) -> Limit:
    return Limit.scaled(WORDS[key], models.profile, catalogue(view.language))
