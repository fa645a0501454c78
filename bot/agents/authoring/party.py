"""Writes any number of player characters in one call, so that they are made for each other."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import regex

from bot.agents.authoring.characters import build_note, character_questions, with_answers
from bot.agents.authoring.questions import Question, draft, is_unfit, unused_name
from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import as_data, block
from bot.game.campaign.fields import MAX_NAME_LENGTH, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.session.views import ModelView
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models
from bot.text.normalize import plain

PURSES = ("20", "0", "3", "8", "40", "80", "200", "500")
MAX_ITEMS = 4
GOAL_WORDS = 10


async def write_party(
    models: Models, view: ModelView, campaign: Campaign, blanks: Sequence[Character], wish: str = ""
) -> list[Character]:
    """Write what these characters leave blank. All the secrets come last in the reply."""
    say = catalogue(view.language)
    prefixes = [f"pc{n}_" if len(blanks) > 1 else "" for n in range(1, len(blanks) + 1)]
    asked = [_questions(each, campaign, say, place, wish) for place, each in enumerate(blanks)]
    questions = {
        prefix + key: question
        for is_secret in (False, True)
        for prefix, own in zip(prefixes, asked, strict=True)
        for key, question in own.items()
        if (key == "secret") == is_secret
    }
    task = block(
        say("situation-party", currency=campaign.currency or "none"),
        *(
            say.prose([_member(each, prefix, say), build_note(each, campaign, say)])
            for prefix, each in zip(prefixes, blanks, strict=True)
        ),
        wish and say("author-wish", wish=as_data(wish)),
    )
    text = await draft(models, view, task, questions, is_unfit)
    written: list[Character] = []
    for prefix, own, blank in zip(prefixes, asked, blanks, strict=True):
        answers = {key: text[prefix + key] for key in own}
        names = [each.name for each in written]
        if "name" in answers and plain(answers["name"]) in map(plain, names):
            answers["name"] = unused_name("name", campaign, say, [*names, *text.values()]).plain
        written.append(_character(blank, answers, campaign))
    return written


def _member(character: Character, prefix: str, say: Catalogue) -> str:
    return say(
        "situation-member",
        key=prefix.rstrip("_") or "none",
        name=character.name or "none",
        role=character.role or "sidekick",
    )


def _questions(
    character: Character, campaign: Campaign, say: Catalogue, place: int, wish: str
) -> dict[str, Question]:
    """Ask for a character's blanks. One whom somebody has described gets no new belongings."""
    questions = character_questions(character, campaign, say, place, wish)
    if "name" in questions:
        questions["name"] = replace(questions["name"], brief=say("situation-name"))
    if not (character.description or character.imported):
        if not character.goal:
            questions["goal"] = Question(say("situation-goal"), "", GOAL_WORDS, is_optional=True)
        if character.money is None and not character.coins:
            questions["money"] = Question(say("situation-money"), PURSES[0], options=PURSES)
        if not character.items:
            questions["items"] = Question(
                say("situation-items"), "", 3 * MAX_ITEMS, is_optional=True
            )
    return questions


def _character(blank: Character, answers: Mapping[str, str], campaign: Campaign) -> Character:
    text = dict(answers)
    listed = (each.strip() for each in regex.split(r"[,、，;.。]", text.pop("items", "")))
    items = dict.fromkeys(each for each in listed if 0 < len(each) <= MAX_NAME_LENGTH)
    money = int(text.pop("money")) if "money" in text else blank.money
    equipped = revised(blank, money=money, items=blank.items or tuple(items)[:MAX_ITEMS])
    return with_answers(equipped, text, Guard, campaign)
