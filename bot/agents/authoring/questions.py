"""Asks the author's questions in one call, and sees that every one gets a usable answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from bot.agents.guard.flaws import flaw_in, plain_flaw_in
from bot.agents.prompting.story import remembered, story_prompt, x_cards
from bot.agents.prompting.word_limits import Limit
from bot.game.campaign.fields import MAX_NAME_LENGTH
from bot.game.campaign.format import Campaign
from bot.game.session.views import ModelView
from bot.locales import Catalogue, catalogue
from bot.models.forms import Choice, Words, form_of
from bot.models.interface import Models, NoAnswer
from bot.text.normalize import plain
from bot.text.sentences import finished, sentences
from bot.text.similarity import topic_in

SENTENCE_WORDS = 30
FlawCheck = Callable[[str, ModelView], object]


@dataclass(frozen=True)
class Question:
    brief: str
    plain: str
    """The answer when the model gives none."""
    words: int = 0
    is_name: bool = False
    is_optional: bool = False
    """Whether a blank will do, and is not worth a second try."""
    options: Sequence[str] = ()
    taken: Sequence[str] = ()
    accepts: Callable[[str], bool] = bool
    """For a name."""


def question(key: str, words: int, say: Catalogue, *, is_name: bool = False) -> Question:
    slug = key.replace("_", "-")
    return Question(say(f"brief-{slug}"), say(f"plain-{slug}"), words, is_name)


def unused_name(
    key: str, campaign: Campaign, say: Catalogue, others: Sequence[str] = ()
) -> Question:
    """Ask for a name that nobody and nothing in the campaign has yet."""
    taken = [*campaign.names, campaign.gm.name, *campaign.plot_items(), *others]
    taken += [item for character in campaign.cast for item in character.items]
    for scene in campaign.scenes:
        taken += [scene.id, *(npc.name for npc in scene.npcs)]
    asked = question(key, 4, say, is_name=True)
    spares = (f"{name} {n}" if n > 1 else name for n in count(1) for name in asked.plain.split("|"))
    spare = next(name for name in spares if plain(name) not in map(plain, taken))
    return replace(asked, plain=spare, taken=taken)


def is_unfit(text: str, view: ModelView) -> bool:
    """Whether a capable model's sentence is plainly no story, or touches a barred topic."""
    return bool(plain_flaw_in(text, view, is_speech=True) or topic_in(text, view.barred_topics))


async def draft(
    models: Models,
    view: ModelView,
    task: str,
    questions: Mapping[str, Question],
    is_flawed: FlawCheck = flaw_in,
) -> dict[str, str]:
    """Ask the author's questions in one call, and give a usable answer to each.

    A second try is a whole new draft, so that the answers kept belong together.
    """
    if not questions:
        return {}
    say = catalogue(view.language)
    limits = {
        key: Limit(
            round(each.words * (1 if each.is_name else models.profile.author_verbosity)), say
        )
        for key, each in questions.items()
    }
    briefs = [
        say(
            "author-field",
            key=key,
            brief=each.brief,
            limit=" | ".join(each.options) or str(limits[key]),
        )
        for key, each in questions.items()
        if not (each.options and models.profile.bounded_schemas)
    ]
    prompt = story_prompt(
        view, models.profile, remembered(view, models.profile), x_cards(view), task, *briefs
    )
    prompt = replace(prompt, layout=_as_json(questions))
    form = form_of("draft", {key: _field(each, limits[key]) for key, each in questions.items()})
    best: dict[str, str] = {}
    for _ in range(models.profile.drafts):
        try:
            answers = (await models.fill("author", prompt, form)).model_dump()
        except NoAnswer:
            break
        usable: dict[str, str] = {}
        for key, asked in questions.items():
            if asked.options:
                usable[key] = answers[key]
                continue
            text = _cleaned(answers[key], asked, limits[key], view, is_flawed)
            if asked.is_optional or (text and text not in usable.values()):
                usable[key] = text
        best = max(best, usable, key=len)
        if len(best) == len(questions):
            break
    return {key: best.get(key, asked.plain) for key, asked in questions.items()}


def _as_json(keys: Iterable[str]) -> tuple[str, ...]:
    """Give the text around the values of a JSON object."""
    first, *others = (f'"{key}": "' for key in keys)
    return (f"{{{first}", *(f'", {each}' for each in others), '"}')


def _field(asked: Question, limit: Limit) -> Choice | Words:
    if asked.options:
        return Choice(tuple(asked.options))
    if asked.is_name:
        return replace(limit.field, sentences=0, unlike=tuple(asked.taken))
    return replace(limit.field, sentences=1 + asked.words // SENTENCE_WORDS)


def _cleaned(
    answer: str, asked: Question, limit: Limit, view: ModelView, is_flawed: FlawCheck
) -> str:
    answer = answer.replace("*", "")
    if not asked.is_name:
        text = limit.hold(s.text for s in sentences(answer) if not is_flawed(s.text, view))
        return finished(text, limit.say)
    name = limit.hold(s.text for s in sentences(answer)[:1]).strip('"“”「」『』.。,、;: ')
    is_taken = plain(name) in map(plain, asked.taken)
    is_refused = is_taken or len(name) > MAX_NAME_LENGTH or not asked.accepts(name)
    return "" if is_refused or is_flawed(name, view) else name
