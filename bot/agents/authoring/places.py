"""Writes a scene that has no challenges: the opening of a situation, or one place of a region.

All that it writes is public. The region gives the opening's people their wants and secrets.
"""

from dataclasses import replace
from typing import cast

from bot.agents.authoring.characters import pronoun_question
from bot.agents.authoring.questions import Question, draft, is_unfit, question, unused_name
from bot.agents.prompting.lines import block
from bot.agents.prompting.story import direction
from bot.game.campaign.fields import Attitude, revised
from bot.game.campaign.figures import Npc
from bot.game.campaign.format import Campaign, Scene
from bot.game.session.views import GmView
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models
from bot.text.normalize import plain

STRANGERS = ("npc", "other")
"""The prefixes of the keys that ask for an opening's people. The second may be left out."""
ATTITUDES: tuple[Attitude, ...] = ("neutral", "friendly", "wary", "hostile")


def is_a_place(scene: Scene) -> bool:
    return not (scene.challenges or scene.is_talk)


async def write_place(models: Models, view: GmView, campaign: Campaign, scene: Scene) -> Campaign:
    say, is_first = catalogue(view.language), scene == campaign.scenes[0]
    known = [npc for npc in scene.npcs if npc.name]
    strangers = STRANGERS if len(known) < len(scene.npcs) else ()
    questions: dict[str, Question] = {}
    if not scene.title:
        questions["scene_title"] = replace(
            question("scene_title", 5, say, is_name=True), brief=say("situation-title")
        )
    if not scene.description:
        fallback = say("situation-plain-place")
        questions["scene_description"] = Question(say("situation-description"), fallback, 20)
    for who in strangers:
        questions |= _stranger(who, campaign, say, view)
    if is_first and not (scene.description or scene.arrival):
        questions["arrival"] = Question(say("situation-arrival"), "", 30, is_optional=True)
    task = block(
        direction(view),
        say("situation-opening", hour=campaign.hour) if is_first else say("situation-place"),
        say.prose([scene.title, scene.description]),
        *(say("prompt-npc", name=npc.name, about=npc.description) for npc in known),
        *(say("prompt-about", name=foe.name, text=foe.description) for foe in scene.foes),
    )
    text = await draft(models, view, task, questions, is_unfit)
    for who in strangers:
        name = text[f"{who}_name"]
        if name and plain(name) not in (plain(npc.name) for npc in known):
            told = {key: text[f"{who}_{key}"] for key in ("pronouns", "description", "manner")}
            attitude = cast(Attitude, text[f"{who}_attitude"])
            known.append(revised(Npc(name=name, attitude=attitude), **told))
    written = revised(
        scene,
        title=text.get("scene_title", scene.title),
        description=text.get("scene_description", scene.description),
        arrival=text.get("arrival", scene.arrival),
        npcs=tuple(known),
    )
    return revised(campaign, scenes=tuple(written if s == scene else s for s in campaign.scenes))


def _stranger(who: str, campaign: Campaign, say: Catalogue, view: GmView) -> dict[str, Question]:
    name = unused_name("npc_name", campaign, say, view.world.dead)
    questions = {
        "name": replace(name, brief=say(f"situation-{who}-name")),
        "pronouns": pronoun_question(say),
        "description": Question(say("situation-npc-description"), "", 14, is_optional=True),
        "manner": Question(say("situation-npc-manner"), "", 8, is_optional=True),
        "attitude": Question(say("situation-npc-attitude"), ATTITUDES[0], options=ATTITUDES),
    }
    if who != STRANGERS[0]:
        questions["name"] = replace(questions["name"], plain="", is_optional=True)
    return {f"{who}_{key}": asked for key, asked in questions.items()}
