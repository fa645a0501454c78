"""Writes what a campaign leaves blank of its story: its title, quest, GM and endings."""

from collections.abc import Mapping

from bot.agents.authoring.questions import Question, question
from bot.game.campaign import skeleton
from bot.game.campaign.fields import revised
from bot.game.campaign.format import Campaign
from bot.locales import Catalogue

STORY_WORDS = {"title": 6, "quest": 35, "past": 20, "gm": 12, "danger": 4, "win": 14, "loss": 14}


def story_is_written(campaign: Campaign) -> bool:
    return not _story_blanks(campaign)


def story_questions(campaign: Campaign, say: Catalogue) -> dict[str, Question]:
    return {
        key: question(key, STORY_WORDS[key], say, is_name=key in ("title", "danger"))
        for key in _story_blanks(campaign)
    }


def with_story(campaign: Campaign, text: Mapping[str, str]) -> Campaign:
    """Put the answers to `story_questions` into a campaign."""
    clocks = dict(campaign.clocks)
    if "danger" in text:
        clocks[skeleton.DANGER] = revised(clocks[skeleton.DANGER], title=text["danger"])
    return revised(
        campaign,
        **{key: text[key] for key in ("title", "quest", "past") if key in text},
        gm=revised(campaign.gm, description=text.get("gm", campaign.gm.description)),
        clocks=clocks,
        endings={
            key: revised(each, text=each.text or text[each.outcome])
            for key, each in campaign.endings.items()
        },
    )


def _story_blanks(campaign: Campaign) -> list[str]:
    if campaign.is_show:
        return list({each.outcome for each in campaign.endings.values() if not each.text})
    danger = campaign.clocks.get(skeleton.DANGER)
    blank = {
        "title": not campaign.title,
        "quest": not campaign.quest,
        "past": not (campaign.past or campaign.is_scenario) and len(campaign.cast) > 1,
        "gm": not campaign.gm.description,
        "danger": danger is not None and not danger.title,
    } | {each.outcome: True for each in campaign.endings.values() if not each.text}
    return [key for key in STORY_WORDS if blank.get(key)]
