"""Works out which scenes and challenges a party can get to, with the best of luck."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from bot.game.campaign.format import Campaign, Effects
from bot.game.campaign.normalize import items_in
from bot.game.campaign.plot import MAX_CLOCK_SIZE

_Find = tuple[str, str, str]
"""An item, the scene that it is in, and what gives it there."""


@dataclass(frozen=True)
class Reachable:
    scenes: frozenset[str]
    endings: frozenset[str]
    effects: frozenset[Effects]
    items: dict[str, Counter[str]]
    """The most that a party can be holding in each scene."""


def reachable(campaign: Campaign) -> Reachable:
    """Find every scene, ending, effect and item that a party can get to.

    Items follow the party along each exit and way, so one from a later scene opens nothing earlier.
    """
    scenes = {scene.id: scene for scene in campaign.scenes}
    carried = Counter(item for character in campaign.cast for item in character.items)
    carried.update(campaign.handed_out)
    finds: dict[str, set[_Find]] = {campaign.scenes[0].id: set()}
    possible: set[Effects] = set()
    items: dict[str, Counter[str]] = {}
    ticks: defaultdict[str, dict[tuple[str, str], int]] = defaultdict(dict)
    waiting = set(finds)

    def arrive(there: str, brought: set[_Find]) -> None:
        if there in scenes and not (there in finds and brought <= finds[there]):
            finds.setdefault(there, set()).update(brought)
            waiting.add(there)

    while waiting:
        here = waiting.pop()
        finds[here] |= {(enemy.loot, here, enemy.name) for enemy in scenes[here].foes}
        finds[here] |= {(item, here, f"#{i}") for i, item in enumerate(items_in(scenes[here]))}
        held = items[here] = carried + Counter(item for item, _, _ in finds[here])
        for there in campaign.ways_from(here):
            arrive(there, finds[here])
        for challenge in campaign.options(scenes[here]):
            if any(held[need.item] < need.count for need in challenge.needs):
                continue
            results = challenge.results if challenge.check else (challenge.success,)
            possible.update(results)
            for effects in results:
                can_repeat = effects.goto or effects is not challenge.success
                ticks[effects.tick][here, challenge.id] = MAX_CLOCK_SIZE if can_repeat else 1
            for effects in (each for each in results if not each.ending):
                arrive(effects.goto or here, finds[here] | {(effects.item, here, challenge.id)})
    endings = {effects.ending for effects in possible}
    endings |= {
        clock.ending
        for name, clock in campaign.clocks.items()
        if clock.hours or clock.at or sum(ticks[name].values()) >= clock.size
    }
    return Reachable(frozenset(finds), frozenset(endings), frozenset(possible), items)
