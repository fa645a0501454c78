"""Lays out the parts that a campaign lacks, with their text left blank for the author agent.

A capable model gets a blank opening to prepare a region around. The small one gets a plot that can
be both won and lost, in which a challenge's id names the catalogue entry that words its title.
"""

from random import Random

from bot.game.campaign.fields import Difficulty, Knack, revised
from bot.game.campaign.figures import Character, Npc
from bot.game.campaign.format import (
    MAX_PARTY_SIZE,
    UNWRITTEN,
    Campaign,
    Challenge,
    Effects,
    Need,
    Scene,
)
from bot.game.campaign.plot import Clock, Ending
from bot.game.rules import SYSTEMS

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

_HARM = Effects(harm=2)
_ITEM, _CLUE = Effects(item=UNWRITTEN), Effects(clue=UNWRITTEN)
_TRUST = Effects(item=UNWRITTEN, reveal=UNWRITTEN)
_OPENING = Scene(id="scene-1", npcs=(Npc(),))


def with_situation(campaign: Campaign, party_size: int) -> Campaign:
    """Add blank characters and, if there are no scenes, a blank opening and a region to come."""
    campaign = _with_cast(campaign, party_size)
    if campaign.scenes:
        return revised(campaign, prepare=campaign.prepare and not campaign.is_show)
    return revised(campaign, scenes=(_OPENING,), prepare=True)


def with_plot(campaign: Campaign, seed: int, party_size: int) -> Campaign:
    """Add blank characters and, if there are no scenes, a chain of them from templates."""
    campaign = _with_cast(campaign, party_size)
    if campaign.scenes:
        return campaign
    if campaign.open_ended:
        return revised(campaign, scenes=(_OPENING,))
    return _with_templates(campaign, Random(seed))


def _with_cast(campaign: Campaign, party_size: int) -> Campaign:
    if campaign.is_show:
        campaign, party_size = _as_a_show(campaign), _speakers_wanted(campaign)
    if not campaign.cast:
        named = tuple(Character(name=name) for name in unlisted_speakers(campaign))
        blanks = (Character(level=campaign.level),) * (party_size - len(named))
        campaign = revised(campaign, cast=named + blanks)
    short = max(
        (2 - len(campaign.cast) - len(s.npcs) for s in campaign.scenes if s.is_talk), default=0
    )
    return _with_roles(revised(campaign, cast=campaign.cast + (Character(),) * short))


def unwritten(scene: Scene, campaign: Campaign) -> Scene:
    """Blank a scene so that it can be written again.

    A generated scene goes back to its template. Any other loses only its title and description,
    and a place on a way keeps its title, by which leads and clues refer to it.
    """
    if campaign.ways_from(scene.id):
        return revised(scene, description="", arrival="")
    others = revised(campaign, scenes=tuple(each for each in campaign.scenes if each != scene))
    is_apart = not others.plot_items() & revised(campaign, scenes=(scene,)).plot_items()
    reveals = {effects.reveal for effects in others.effects()}
    if scene.challenges and is_apart and not reveals & {npc.name for npc in scene.npcs}:
        for shape in (_barrier, _parley, _trail, _showdown, _prize):
            blank = shape(scene.id, *scene.challenges[-1].results)
            if [c.id for c in blank.challenges] == [c.id for c in scene.challenges]:
                return revised(
                    scene, title="", description="", npcs=blank.npcs, challenges=blank.challenges
                )
    return revised(scene, title="", description="", arrival="")


def unlisted_speakers(campaign: Campaign) -> list[str]:
    """List the speakers whom scenes name but do not define. With no `cast`, they are the party."""
    found = (
        name
        for s in campaign.scenes
        for name in s.named_speakers
        if name not in (n.name for n in s.npcs)
    )
    return list(dict.fromkeys(found))[:MAX_PARTY_SIZE]


def _as_a_show(campaign: Campaign) -> Campaign:
    """Give a show its title, and one round for each scene."""
    goes_straight = not any(effects.goto for effects in campaign.effects())
    rounds = len(campaign.scenes) if goes_straight else campaign.rounds
    title = campaign.title or " ".join((campaign.scenes[0].topic or campaign.premise).split())[:200]
    return revised(campaign, title=title, rounds=rounds)


def _speakers_wanted(campaign: Campaign) -> int:
    wanted = (3 if s.kind == "council" else max(len(s.sides), 2) for s in campaign.scenes)
    return max(wanted)


def _with_roles(campaign: Campaign) -> Campaign:
    cast = list(campaign.cast)
    for i, character in enumerate(cast):
        led = any(each.role == "protagonist" for each in cast)
        cast[i] = revised(character, role=character.role or ("sidekick" if led else "protagonist"))
    return revised(campaign, cast=tuple(cast))


def _with_templates(campaign: Campaign, rng: Random) -> Campaign:
    """Generate scenes, using the campaign's own endings and clock if it has them."""
    count = min(max(campaign.rounds // ROUNDS_A_SCENE, 1), 6)
    given = {ending.outcome: name for name, ending in reversed(campaign.endings.items())}
    win, loss = given.get("win", VICTORY), given.get("loss", DISASTER)
    size = max(int(count * SYSTEMS[campaign.rules].failures_per_scene) + 1, 3)
    danger, clock = next(iter(campaign.clocks.items()), (DANGER, Clock(size=size)))
    tick = Effects(tick=danger)
    approaches = rng.sample([_barrier, _parley, _trail] * 2, count - 1)
    scenes = [
        shape(f"scene-{n}", Effects(goto=f"scene-{n + 1}"), tick)
        for n, shape in enumerate(approaches, start=1)
    ]
    scenes.append(rng.choice([_showdown, _prize])(f"scene-{count}", Effects(ending=win), tick))
    return revised(
        campaign,
        scenes=tuple(scenes),
        clocks=campaign.clocks | {danger: revised(clock, ending=clock.ending or loss)},
        endings={win: Ending(outcome="win"), loss: Ending(outcome="loss")} | campaign.endings,
    )


def _check(
    task: str, stat: Knack, difficulty: Difficulty, success: Effects, failure: Effects
) -> Challenge:
    return Challenge(id=task, check=stat, difficulty=difficulty, success=success, failure=failure)


def _with_item(challenge: Challenge) -> Challenge:
    return revised(challenge, needs=(Need(item=UNWRITTEN),))


def _barrier(scene_id: str, onward: Effects, tick: Effects) -> Scene:
    return Scene(
        id=scene_id,
        challenges=(
            _check("study", "wits", "easy", _CLUE, tick),
            _check("wrest", "might", "normal", _ITEM, _HARM),
            _check("search", "agility", "hard", _ITEM, tick),
            _with_item(_check("open", "wits", "easy", onward, tick)),
        ),
    )


def _parley(scene_id: str, onward: Effects, tick: Effects) -> Scene:
    return Scene(
        id=scene_id,
        npcs=(Npc(),),
        challenges=(
            _check("persuade", "charm", "normal", _TRUST, tick),
            _check("steal", "agility", "hard", _ITEM, _HARM),
            _with_item(_check("open", "wits", "easy", onward, tick)),
        ),
    )


def _trail(scene_id: str, onward: Effects, tick: Effects) -> Scene:
    return Scene(
        id=scene_id,
        challenges=(
            _check("study", "wits", "normal", _CLUE, tick),
            _check("search", "agility", "normal", _ITEM, _HARM),
            _check("wrest", "might", "hard", _ITEM, tick),
            _with_item(_check("cross", "might", "easy", onward, tick)),
        ),
    )


def _showdown(scene_id: str, win: Effects, tick: Effects) -> Scene:
    return Scene(
        id=scene_id,
        npcs=(Npc(),),
        challenges=(
            _check("persuade", "charm", "normal", _TRUST, tick),
            _check("overpower", "might", "normal", _ITEM, _HARM),
            _with_item(_check("finish", "agility", "normal", win, tick)),
        ),
    )


def _prize(scene_id: str, win: Effects, tick: Effects) -> Scene:
    return Scene(
        id=scene_id,
        npcs=(Npc(),),
        challenges=(
            _check("study", "wits", "normal", _CLUE, tick),
            _check("steal", "agility", "normal", _ITEM, _HARM),
            _check("persuade", "charm", "hard", _TRUST, tick),
            _with_item(_check("finish", "wits", "normal", win, tick)),
        ),
    )
