"""Asks for the region around a campaign's opening: places, people, threats, secrets and quests."""

import logging
from collections.abc import Iterator

from bot.agents.authoring.region_form import RegionDraft
from bot.agents.authoring.region_repair import open_scenes, with_region
from bot.agents.prompting.lines import block
from bot.agents.prompting.story import remembered, steering, story_prompt
from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.game.session.views import GmView
from bot.locales import Catalogue, catalogue
from bot.models.interface import Models, NoAnswer

SIZES = {
    "one-shot": {"places": 6, "people": 5, "quests": 2, "threats": 1, "secrets": 3},
    "campaign": {"places": 8, "people": 7, "quests": 3, "threats": 2, "secrets": 4},
}
"""How many of each to ask for. A longer reply would risk a service's time limit."""

log = logging.getLogger(__name__)


async def write_region(models: Models, view: GmView, campaign: Campaign) -> Campaign:
    """Add a region to a campaign, and clear `prepare`.

    With no answer nothing is added, and the referee makes places up as the party reaches them.
    """
    say = catalogue(view.language)
    prompt = story_prompt(
        view,
        models.profile,
        remembered(view, models.profile),
        steering(view),
        say("region-written"),
        block(*_written(campaign, say)),
        say(
            "region-request",
            length=campaign.length,
            currency=campaign.currency or "none",
            **SIZES[campaign.length],
        ),
        say("region-keeps-secrets") if campaign.secrets().keys() - set(campaign.names) else "",
    )
    try:
        answer = await models.fill("author", prompt, RegionDraft)
    except NoAnswer as error:
        log.warning("no region was prepared: %s", error)
        return revised(campaign, prepare=False)
    return with_region(campaign, answer, view)


def _written(campaign: Campaign, say: Catalogue) -> Iterator[str]:
    """List the public part of what the region is to be built around."""
    yield say("region-hour", hour=campaign.hour)
    for scene in open_scenes(campaign):
        seen = say.prose([scene.description, scene.arrival])
        yield say("prompt-scene", title=scene.title or scene.id, description=seen)
        for npc in scene.npcs:
            yield say("prompt-npc", name=npc.name, about=say.prose([npc.description, npc.manner]))
    for character in campaign.cast:
        yield character.goal and say("region-goal", name=character.name, goal=character.goal)
    yield from (say("prompt-quest", quest=quest.title) for quest in campaign.quests)
    yield from (fact.text for fact in campaign.facts if not fact.hidden)
