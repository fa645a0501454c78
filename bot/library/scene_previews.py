"""Formats one scene for an author to read: its ways, its people and its challenges, in words."""

from collections.abc import Iterator

from bot.game.campaign.figures import Enemy, Npc
from bot.game.campaign.format import Branch, Campaign, Challenge, Effects, Scene
from bot.game.rules import SYSTEMS
from bot.game.rules.base import check_name
from bot.locales import Catalogue
from bot.text.names import counted

_INDENT = "\u3000"
"""Discord strips ordinary spaces from the start of a line."""


def labelled(say: Catalogue, key: str, text: str) -> str:
    return text and say("prompt-about", name=say(f"field-{key}"), text=text)


def title_of(name: str, campaign: Campaign) -> str:
    """Return a scene's title for its id. Any other name is returned as it is."""
    return next((scene.title for scene in campaign.scenes if scene.id == name), "") or name


def duration(minutes: int, say: Catalogue) -> str:
    """Word a time in the largest unit that gives it exactly."""
    hours, odd_minutes = divmod(minutes, 60)
    if odd_minutes or not hours:
        return say("preview-minutes", count=minutes)
    if hours % 24 or hours == 24:
        return say("preview-hours", count=hours)
    return say("preview-days", count=hours // 24)


def scene_lines(scene: Scene, campaign: Campaign, say: Catalogue) -> Iterator[str]:
    yield from (scene.description, labelled(say, "arrival", scene.arrival), scene.topic)
    yield scene.read_aloud and say("quoted", text=scene.read_aloud)
    yield from (
        f"🔎 {say.prose([clue.text, clue.found_by and f'({clue.found_by})'])}"
        for clue in scene.clues
    )
    ways = (
        say("preview-aside", name=title_of(to, campaign), text=duration(minutes, say))
        for to, minutes in campaign.ways_from(scene.id).items()
    )
    yield labelled(say, "ways", say.listed(ways))
    yield labelled(say, "items", say.listed(scene.items))
    yield from (labelled(say, key, getattr(scene, key)) for key in ("hint", "secret"))
    for npc in scene.npcs:
        yield from _person(npc, say)
    for foe in scene.foes:
        yield from foe_lines(foe, say)
    for side in scene.sides:
        files = (f"📄 {paper.source}" for paper in side.papers)
        yield say("prompt-about", name=side.speaker, text=say.prose([side.stance, *files]))
    yield from (_outcome(branch, campaign, say) for branch in scene.outcomes)
    for challenge in scene.challenges:
        yield from _challenge(challenge, campaign, say)


def foe_lines(foe: Enemy, say: Catalogue) -> Iterator[str]:
    kind = say.name(foe.creature) or say(f"preview-{foe.grade}")
    yield "⚔️ " + say("preview-aside", name=counted(foe.name, foe.count), text=kind)
    yield from details(say, loot=foe.loot)


def details(say: Catalogue, **texts: str) -> Iterator[str]:
    return (_INDENT + labelled(say, key, text) for key, text in texts.items() if text)


def _person(npc: Npc, say: Catalogue) -> Iterator[str]:
    notable = (each for each in (npc.attitude, npc.grade) if each not in ("neutral", "ordinary"))
    traits = say.listed(say(f"preview-{each}") for each in notable)
    name = say("preview-aside", name=npc.name, text=traits) if traits else npc.name
    yield "👤 " + say("prompt-about", name=name, text=npc.description)
    yield from details(
        say, manner=npc.manner, wants=npc.wants, goods=say.listed(npc.goods), secret=npc.secret
    )


def _outcome(branch: Branch, campaign: Campaign, say: Catalogue) -> str:
    name = branch.title or branch.winner or say("preview-score", score=branch.score)
    return "• " + say("prompt-about", name=name, text=_effects(branch.then, campaign, say))


def _challenge(challenge: Challenge, campaign: Campaign, say: Catalogue) -> Iterator[str]:
    roll = say("preview-no-roll")
    if challenge.check:
        roll = say.listed(
            [
                check_name(_own_check(challenge.check, campaign), say),
                say(f"preview-{challenge.difficulty}"),
            ]
        )
    yield "• " + say("preview-aside", name=challenge.title or challenge.id, text=roll)
    yield from details(
        say,
        needs=say.listed(counted(n.item, n.count) for n in challenge.needs),
        success=_effects(challenge.success, campaign, say),
        failure=_effects(challenge.failure, campaign, say),
    )


def _own_check(check: str, campaign: Campaign) -> str:
    """Give what a check is under the campaign's rules: `charm` is persuasion under `5e`."""
    return (campaign.rules in SYSTEMS and SYSTEMS[campaign.rules].find_check(check)) or check


def _effects(effects: Effects, campaign: Campaign, say: Catalogue) -> str:
    """Word each effect, with titles in place of ids."""
    clock, ending = campaign.clocks.get(effects.tick), campaign.endings.get(effects.ending)
    values = effects.model_dump(exclude={"rounds"}) | {
        "reveal": title_of(effects.reveal, campaign),
        "condition": effects.condition and say(f"condition-{effects.condition}"),
        "tick": (clock and clock.title) or effects.tick,
        "goto": title_of(effects.goto, campaign),
        "ending": say(f"preview-{ending.outcome}") if ending else effects.ending,
    }
    return say.listed(
        say(f"preview-{key}", value=value, rounds=effects.rounds)
        for key, value in values.items()
        if value
    )
