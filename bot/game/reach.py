"""Works out which scenes and challenges a party can get to, with the best of luck."""

from collections import Counter
from dataclasses import dataclass

from bot.game.campaign import Campaign, Effects

_Find = tuple[str, str, str]
"""An item, and the scene and challenge that give it."""


@dataclass(frozen=True)
class Reach:
    scenes: frozenset[str]
    effects: frozenset[Effects]
    items: dict[str, Counter[str]]
    """The most that a party can be holding in each scene."""


def reach(campaign: Campaign) -> Reach:
    """Items follow the party along each exit, so one from a later scene opens nothing earlier."""
    scenes = {scene.id: scene for scene in campaign.scenes}
    carried = Counter(item for character in campaign.cast for item in character.items)
    finds: dict[str, set[_Find]] = {campaign.scenes[0].id: set()}
    possible: set[Effects] = set()
    items: dict[str, Counter[str]] = {}
    waiting = set(finds)
    while waiting:
        here = waiting.pop()
        held = items[here] = carried + Counter(item for item, _, _ in finds[here])
        for challenge in scenes[here].challenges:
            if any(held[need.item] < need.count for need in challenge.needs):
                continue
            possible.update(challenge.results)
            for effects in challenge.results:
                there = effects.goto or here
                brought = finds[here] | {(effects.item, here, challenge.id)}
                if there in scenes and not brought <= finds.setdefault(there, set()):
                    finds[there] |= brought
                    waiting.add(there)
    return Reach(frozenset(finds), frozenset(possible), items)
