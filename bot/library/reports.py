"""A campaign and its forecast in words, for the command line and for Discord."""

import time

from bot.game.campaign.format import Campaign
from bot.game.campaign.simulation import can_be_won, simulate
from bot.locales import Catalogue

SIMULATED_SECONDS = 2.0
MIN_SESSIONS = 10
"""With fewer simulated sessions than this, no odds are reported."""


def forecast(campaign: Campaign, say: Catalogue) -> list[str]:
    """Simulate the campaign for two seconds at most, and say how it went."""
    if campaign.is_open_region:
        return [say("forecast-region", rounds=campaign.rounds)]
    if not can_be_won(campaign):
        return [say("forecast-open", rounds=campaign.rounds)]
    until = time.monotonic() + SIMULATED_SECONDS
    found = simulate(campaign, has_time=lambda: time.monotonic() < until)
    if found.sessions < MIN_SESSIONS:
        return [say("forecast-too-long", rounds=campaign.rounds)]

    def percent(count: int) -> str:
        return f"{count / found.sessions:.{0 if count * 100 >= found.sessions else 1}%}"

    summary = say(
        "forecast",
        sessions=found.sessions,
        wins=percent(found.wins),
        median=found.length(0.5),
        short=found.length(0.1),
        long=found.length(0.9),
        rounds=campaign.rounds,
    )
    endings = (
        f"{percent(count)} {ending.ending or say(f'forecast-{ending.outcome}')}"
        for ending, count in found.endings.most_common()
    )
    dead_ends = (
        say("forecast-dead-end", share=percent(count), scene=scene)
        for scene, count in found.dead_ends.most_common()
    )
    ended = [say("forecast-endings", endings=say.listed(endings))] if found.endings else []
    caveat = [] if campaign.scenes else [say("forecast-no-scenes")]
    return [*caveat, summary, *ended, *dead_ends]


def contents(campaign: Campaign, say: Catalogue) -> str:
    if campaign.passages:
        return scenario_contents(campaign, say)
    basics = say(
        "campaign-contents",
        scenes=len(campaign.scenes),
        cast=len(campaign.cast),
        lore=len(campaign.lore),
        secret=sum(lore.audience == "gm" for lore in campaign.lore),
        rounds=campaign.rounds,
    )
    half_read = [
        say("import-half-read", name=each.name, count=len(each.unread))
        for each in campaign.cast
        if each.unread
    ]
    if not (campaign.facts or campaign.quests or any(scene.ways for scene in campaign.scenes)):
        return say.prose([basics, *half_read])
    region = say(
        "campaign-region-contents",
        people=len({npc.name for scene in campaign.scenes for npc in scene.npcs}),
        facts=len(campaign.facts),
        hidden=sum(fact.hidden for fact in campaign.facts),
        quests=len(campaign.quests),
        clocks=len(campaign.clocks),
    )
    return say.prose([basics, region, *half_read])


def scenario_contents(campaign: Campaign, say: Catalogue) -> str:
    scenes = [scene for scene in campaign.scenes if scene.title]
    texts = [*(s.read_aloud for s in scenes), *(p.is_for_players for p in campaign.passages)]
    return say(
        "scenario-contents",
        places=len(scenes),
        people=sum(len(scene.npcs) for scene in scenes),
        clues=sum(len(scene.clues) for scene in scenes),
        texts=sum(map(bool, texts)),
        handouts=len(campaign.handouts),
        events=len(campaign.clocks),
        foes=len(campaign.foes),
        endings=len(campaign.endings),
    )
