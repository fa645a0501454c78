"""The questions that write one character, for a story or for a show.

The author is shown the public view only, and never touches what a campaign gives. It writes each
secret after the public text of the same draft, so that text cannot hint at it.
"""

from collections.abc import Mapping
from typing import cast

from bot.agents.authoring.questions import Question, draft, question, unused_name
from bot.agents.guard.sentence_guard import Guard
from bot.agents.prompting.lines import as_data, block
from bot.game.campaign.fields import KNACKS, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.rules import RuleSystem, system_of
from bot.game.rules.fifth import FifthEdition
from bot.game.rules.fifth.tables import CLASSES
from bot.game.session.views import ModelView
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models

AGES = ("19", "26", "34", "41", "49", "58", "67", "76")
SPECIES = (
    *("human", "dwarf", "elf", "halfling", "dragonborn", "gnome", "half-elf", "half-orc"),
    "tiefling",
)
PARTY_CLASSES = ("fighter", "cleric", "rogue", "wizard")
"""For those who get no answer."""
CHARACTER_WORDS = {"description": 22, "voice": 10, "greeting": 14, "secret": 18}


def character_is_written(character: Character, campaign: Campaign) -> bool:
    if character.imported:
        return bool(character.name)
    if campaign.is_show:
        return bool(character.name and (character.description or character.job))
    return all(getattr(character, key) for key in ("name", "pronouns", "stats", *_prose(campaign)))


def _prose(campaign: Campaign) -> list[str]:
    """List the texts that a character needs. In a scenario, an invented secret could clash."""
    return [key for key in CHARACTER_WORDS if not (key == "secret" and campaign.is_scenario)]


def unwritten_places(campaign: Campaign) -> list[int]:
    """List the places in the cast whose characters have blanks."""
    return [i for i, each in enumerate(campaign.cast) if not character_is_written(each, campaign)]


def with_character(campaign: Campaign, place: int, character: Character) -> Campaign:
    return revised(campaign, cast=(*campaign.cast[:place], character, *campaign.cast[place + 1 :]))


def pronoun_question(say: Catalogue) -> Question:
    pronouns = say("author-pronoun-options").split()
    return Question(say("brief-pronouns"), pronouns[-1], options=pronouns)


def character_questions(
    character: Character, campaign: Campaign, say: Catalogue, place: int, wish: str
) -> dict[str, Question]:
    """Ask for what a character leaves blank, with the secret last.

    `place` varies the stats of those who get no answer. An imported sheet is asked only its name.
    """
    prose = {
        "name": unused_name("name", campaign, say),
        "pronouns": pronoun_question(say),
        **{key: question(key, CHARACTER_WORDS[key], say) for key in _prose(campaign)},
    }
    blanks = {key: asked for key, asked in prose.items() if not getattr(character, key)}
    if character.imported:
        return {key: asked for key, asked in blanks.items() if key == "name"}
    secret = {"secret": blanks.pop("secret")} if "secret" in blanks else {}
    is_being_written = bool(blanks or secret)
    system = system_of(campaign)
    if isinstance(system, FifthEdition):
        if not character.character_class:
            spare = PARTY_CLASSES[place % len(PARTY_CLASSES)]
            blanks["class"] = Question(say("brief-class"), spare, options=CLASSES.names)
        if not character.species and (is_being_written or "class" in blanks):
            blanks["species"] = Question(say("brief-species"), "human", options=SPECIES)
    elif not character.stats or (wish and system.stats.keys() - character.stats.keys()):
        best = KNACKS[place % len(KNACKS)]
        blanks["best_stat"] = Question(say("brief-best-stat"), best, options=KNACKS)
        blanks["second_stat"] = Question(say("brief-second-stat"), "wits", options=KNACKS)
    return blanks | secret


def build_note(character: Character, campaign: Campaign, say: Catalogue) -> str:
    """Tell the author a character's part in a scenario, and under `5e` their class and species."""
    build = " ".join(filter(None, [character.species, character.character_class]))
    is_fifth = isinstance(system_of(campaign), FifthEdition)
    part = campaign.handout(character.handout)
    return say.prose(
        [
            say("author-build", build=as_data(build)) if build and is_fifth else "",
            say("author-part", part=as_data(f"{part.id}: {part.text}")) if part else "",
        ]
    )


def with_answers(
    character: Character, answers: Mapping[str, str], guard: type[Guard], campaign: Campaign
) -> Character:
    """Put the answers to `character_questions` into a character, and fill in its numbers."""
    text, say, system = dict(answers), catalogue(campaign.language), system_of(campaign)
    if character.imported:
        return revised(character, **text)
    if "greeting" in text:
        name = text.get("name", character.name)
        text["greeting"] = guard.as_speech(text["greeting"], name) or say("plain-greeting")
    if "class" in text:
        text["character_class"] = text.pop("class")
    if "best_stat" in text:
        best, second = (cast(Knack, text.pop(key)) for key in ("best_stat", "second_stat"))
        second = KNACKS[(KNACKS.index(best) + 1) % len(KNACKS)] if second == best else second
        return system.build_character(revised(character, **text), best, second)
    character = revised(character, **text)
    # Under the light rules and d20, a campaign means the stats that it leaves out to be average.
    return completed(character, system) if system.is_detailed else character


def completed(character: Character, system: RuleSystem) -> Character:
    """Fill in a character's missing numbers, in keeping with those that they have."""
    sheet = system.first_sheet(character)
    best, second, *_ = sorted(KNACKS, key=lambda k: -system.rating(sheet, system.knacks[k]))
    return system.build_character(character, best, second)


async def write_speaker(
    models: Models, view: ModelView, campaign: Campaign, character: Character, wish: str
) -> Character:
    """Write a speaker for a show.

    A show's speakers need no stats and no secret, and a council's have a profile.
    """
    say, scene = catalogue(view.language), campaign.scenes[0]
    every = {"name": unused_name("name", campaign, say)}
    if scene.kind == "council":
        every["age"] = Question(say("brief-age"), AGES[2], options=AGES)
        every |= {
            key: question(key, 4, say, is_name=True) for key in ("job", "hobby", "temperament")
        }
    every |= {key: question(key, CHARACTER_WORDS[key], say) for key in ("description", "voice")}
    place = campaign.cast.index(character) if character in campaign.cast else len(campaign.cast)
    task = block(
        say(
            "author-speaker",
            part=f"{scene.kind}-{place}" if scene.kind != "council" and place < 2 else "council",
            topic=as_data(scene.topic or campaign.premise),
            name=character.name or "none",
        ),
        wish and say("author-wish", wish=as_data(wish)),
    )
    text = await draft(
        models, view, task, {k: q for k, q in every.items() if not getattr(character, k)}
    )
    return revised(character, **text | ({"age": int(text["age"])} if "age" in text else {}))
