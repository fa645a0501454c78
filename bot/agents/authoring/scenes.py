"""The author agent at work on a scene, which it writes when the party arrives there.

For a generated scene the model only describes the place and names the things in it. Code words the
challenges from those names, so that they always match the mechanics behind them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import regex

from bot.agents.authoring.questions import Question, draft, question, unused_name
from bot.agents.prompting.lines import block
from bot.agents.prompting.story import direction
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Npc
from bot.game.campaign.format import UNWRITTEN, Campaign, Challenge, Effects, Need, Scene
from bot.game.campaign.skeleton import THINGS
from bot.game.session.views import GmView
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models
from bot.text.names import is_named
from bot.text.normalize import plain


def scene_is_written(scene: Scene) -> bool:
    titles = (
        ()
        if scene.is_talk
        else (scene.title, scene.description, *(c.title for c in scene.challenges))
    )
    return all(titles) and all(npc.name for npc in scene.npcs)


async def write_scene(models: Models, view: GmView, campaign: Campaign, scene: Scene) -> Campaign:
    say = catalogue(view.language)
    given = say.prose([scene.title, scene.description])
    task = say("author-scene", position=_position(campaign, scene), given=given or "none")
    questions = _questions(campaign, scene, say, view.world.dead)
    text = await draft(models, view, block(direction(view), task), questions)
    for thing in text.keys() & {thing for things in THINGS.values() for thing in things}:
        text[thing] = _mid_sentence(text[thing], say)
    if "item" in text and plain(text["item"]) in map(plain, questions["item"].taken):
        text["item"] = questions["item"].plain
    written = revised(
        scene,
        title=text.get("scene_title", scene.title),
        description=text.get("scene_description", scene.description),
        npcs=tuple(npc if npc.name else _stranger(text) for npc in scene.npcs),
        challenges=tuple(_challenge(c, i, text, say) for i, c in enumerate(scene.challenges)),
    )
    scenes = tuple(written if each == scene else each for each in campaign.scenes)
    return revised(campaign, scenes=scenes)


def _position(campaign: Campaign, scene: Scene) -> str:
    first, last = scene == campaign.scenes[0], scene == campaign.scenes[-1]
    return "only" if first and last else "first" if first else "last" if last else "middle"


def _questions(
    campaign: Campaign, scene: Scene, say: Catalogue, dead: Sequence[str]
) -> dict[str, Question]:
    """List the questions that write a scene, with what is hidden last."""
    is_generated = any(c.success.item == UNWRITTEN for c in scene.challenges)
    things = {thing for c in scene.challenges if is_generated for thing in THINGS[c.id]}
    has_stranger = any(not npc.name for npc in scene.npcs)

    def thing(key: str) -> Question | bool:
        """Ask for an item's name, and refuse one that a player character would own already."""
        asked = question(key, 4, say, is_name=True)
        return key in things and replace(
            asked, accepts=lambda name: not any(is_named(n, name) for n in campaign.names)
        )

    feat = question("feat", 7, say, is_name=True)
    wanted = {
        "scene_title": not scene.title and question("scene_title", 5, say, is_name=True),
        "scene_description": not scene.description and question("scene_description", 35, say),
        "npc_name": has_stranger and unused_name("npc_name", campaign, say, dead),
        "npc_description": has_stranger and question("npc_description", 14, say),
        "npc_manner": has_stranger and question("npc_manner", 10, say),
        "obstacle": thing("obstacle"),
        "item": "item" in things and unused_name("item", campaign, say),
        "holder": thing("holder"),
        "feat": "feat" in things
        and replace(feat, accepts=lambda deed: " " in deed or not deed.isascii()),
        "feature": thing("feature"),
        **{
            f"task_{i}_title": Question(say("brief-task", id=c.id), c.id, 7, is_name=True)
            for i, c in enumerate(scene.challenges)
            if not (c.title or is_generated)
        },
        "clue": "feature" in things and question("clue", 16, say),
        "npc_secret": has_stranger and question("npc_secret", 16, say),
    }
    return {key: asked for key, asked in wanted.items() if isinstance(asked, Question)}


def _mid_sentence(name: str, say: Catalogue) -> str:
    """Trim a name so that it fits inside a sentence.

    `A rusty key, half buried` becomes `rusty key`, and `Moon Gate` stays as it is.
    """
    name = regex.sub("|".join(say.patterns["article"]), "", name, flags=regex.I) or name
    name = regex.sub(r"(?<=\w \w+),.*", "", name)
    return name[0].lower() + name[1:] if name[1:].islower() else name


def _stranger(text: Mapping[str, str]) -> Npc:
    return Npc(
        name=text["npc_name"],
        description=text["npc_description"],
        manner=text["npc_manner"],
        secret=text["npc_secret"],
    )


def _challenge(
    challenge: Challenge, index: int, text: Mapping[str, str], say: Catalogue
) -> Challenge:
    title = challenge.title or text.get(f"task_{index}_title")
    return revised(
        challenge,
        title=title or say(f"task-{challenge.id}", npc=text.get("npc_name", ""), **text),
        needs=tuple(
            Need(item=text["item"]) if need.item == UNWRITTEN else need for need in challenge.needs
        ),
        success=_effects(challenge.success, text),
    )


def _effects(effects: Effects, text: Mapping[str, str]) -> Effects:
    answers = {"item": "item", "clue": "clue", "reveal": "npc_name"}
    blanks = (key for key in answers if getattr(effects, key) == UNWRITTEN)
    return revised(effects, **{key: text[answers[key]] for key in blanks})
