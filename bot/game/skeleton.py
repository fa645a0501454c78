"""Lays out the mechanics of a generated story, so that it can be both won and lost.

Every piece of text is left blank for the author agent. A challenge's id names the catalogue entry
that words its title.
"""

from random import Random

from bot.game.campaign import (
    UNWRITTEN,
    Campaign,
    Challenge,
    Character,
    Clock,
    Difficulty,
    Effects,
    Ending,
    Npc,
    Scene,
    Stat,
    revised,
)

DANGER, VICTORY, DISASTER = "danger", "victory", "disaster"
ROUNDS_A_SCENE = 4
THINGS = {
    "study": ("feature",),
    "wrest": ("item", "holder"),
    "search": ("item", "holder"),
    "persuade": ("item",),
    "steal": ("item",),
    "overpower": ("item",),
    "open": ("item", "obstacle"),
    "cross": ("item", "obstacle"),
    "finish": ("item", "feat"),
}
"""For each challenge, the things that the author has to name for its title to be worded."""

_TICK, _HARM = Effects(tick=DANGER), Effects(harm=2)
_ITEM, _CLUE = Effects(item=UNWRITTEN), Effects(clue=UNWRITTEN)
_TRUST = Effects(item=UNWRITTEN, reveal=UNWRITTEN)


def lay_out(campaign: Campaign, seed: int, party_size: int) -> Campaign:
    """The campaign with blank characters and scenes wherever it has none."""
    if not campaign.cast:
        campaign = revised(campaign, cast=(Character(),) * party_size)
    campaign = _with_roles(campaign)
    if campaign.scenes:
        return campaign
    if campaign.open_ended:
        return revised(campaign, scenes=(Scene(id="scene-1", npcs=(Npc(),)),))
    return _with_plot(campaign, Random(seed))


def _with_roles(campaign: Campaign) -> Campaign:
    cast = list(campaign.cast)
    for i, character in enumerate(cast):
        led = any(each.role == "protagonist" for each in cast)
        cast[i] = revised(character, role=character.role or ("sidekick" if led else "protagonist"))
    return revised(campaign, cast=tuple(cast))


def _with_plot(campaign: Campaign, rng: Random) -> Campaign:
    count = min(max(campaign.rounds // ROUNDS_A_SCENE, 1), 6)
    approaches = rng.sample([_barrier, _parley, _trail] * 2, count - 1)
    scenes = [
        shape(f"scene-{n}", Effects(goto=f"scene-{n + 1}"))
        for n, shape in enumerate(approaches, start=1)
    ]
    scenes.append(rng.choice([_showdown, _prize])(f"scene-{count}", Effects(ending=VICTORY)))
    endings = {VICTORY: Ending(outcome="win"), DISASTER: Ending(outcome="loss")}
    danger = Clock(size=count + 2, ending=DISASTER)
    return revised(
        campaign,
        scenes=tuple(scenes),
        clocks={DANGER: danger} | campaign.clocks,
        endings=endings | campaign.endings,
    )


def _check(
    task: str, stat: Stat, difficulty: Difficulty, success: Effects, failure: Effects
) -> Challenge:
    return Challenge(id=task, check=stat, difficulty=difficulty, success=success, failure=failure)


def _with_item(challenge: Challenge) -> Challenge:
    return revised(challenge, needs=(UNWRITTEN,))


def _barrier(scene_id: str, onward: Effects) -> Scene:
    return Scene(
        id=scene_id,
        challenges=(
            _check("study", "wits", "easy", _CLUE, _TICK),
            _check("wrest", "might", "normal", _ITEM, _HARM),
            _check("search", "agility", "hard", _ITEM, _TICK),
            _with_item(_check("open", "wits", "easy", onward, _TICK)),
        ),
    )


def _parley(scene_id: str, onward: Effects) -> Scene:
    return Scene(
        id=scene_id,
        npcs=(Npc(),),
        challenges=(
            _check("persuade", "charm", "normal", _TRUST, _TICK),
            _check("steal", "agility", "hard", _ITEM, _HARM),
            _with_item(_check("open", "wits", "easy", onward, _TICK)),
        ),
    )


def _trail(scene_id: str, onward: Effects) -> Scene:
    return Scene(
        id=scene_id,
        challenges=(
            _check("study", "wits", "normal", _CLUE, _TICK),
            _check("search", "agility", "normal", _ITEM, _HARM),
            _check("wrest", "might", "hard", _ITEM, _TICK),
            _with_item(_check("cross", "might", "easy", onward, _TICK)),
        ),
    )


def _showdown(scene_id: str, win: Effects) -> Scene:
    return Scene(
        id=scene_id,
        npcs=(Npc(),),
        challenges=(
            _check("persuade", "charm", "normal", _TRUST, _TICK),
            _check("overpower", "might", "normal", _ITEM, _HARM),
            _with_item(_check("finish", "agility", "normal", win, _TICK)),
        ),
    )


def _prize(scene_id: str, win: Effects) -> Scene:
    return Scene(
        id=scene_id,
        npcs=(Npc(),),
        challenges=(
            _check("study", "wits", "normal", _CLUE, _TICK),
            _check("steal", "agility", "normal", _ITEM, _HARM),
            _check("persuade", "charm", "hard", _TRUST, _TICK),
            _with_item(_check("finish", "wits", "normal", win, _TICK)),
        ),
    )
