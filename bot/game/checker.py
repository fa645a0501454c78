"""Finds the faults in a campaign that its schema cannot: names that clash or point nowhere."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches

from bot.game.campaign import UNWRITTEN, Campaign, Challenge

Place = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    place: Place
    key: str
    name: str
    suggestion: str = ""


def faults(campaign: Campaign) -> Iterator[Fault]:
    yield from _clashes(campaign)
    for clock_id, clock in campaign.clocks.items():
        yield from _dangling(("clocks", clock_id, "ending"), clock.ending, campaign.endings)
    for s, scene in enumerate(campaign.scenes):
        for n, npc in enumerate(scene.npcs):
            if not npc.name:
                yield Fault(("scenes", s, "npcs", n), "campaign-key-missing", "name")
        for c, challenge in enumerate(scene.challenges):
            yield from _references(campaign, challenge, ("scenes", s, "challenges", c))


def closest(word: str, known: Iterable[str]) -> str:
    return next(iter(get_close_matches(word, list(known), n=1)), "")


def _clashes(campaign: Campaign) -> Iterator[Fault]:
    """Secrets are revealed by a scene's id or a keeper's name, so those share one namespace."""
    cast: list[tuple[Place, str]] = [(("gm", "name"), campaign.gm.name)]
    cast += [(("cast", i, "name"), each.name) for i, each in enumerate(campaign.cast)]
    named = cast + [(("scenes", i, "id"), scene.id) for i, scene in enumerate(campaign.scenes)]
    yield from _repeats(named)
    yield from _repeats(
        (("scenes", s, "npcs", i, "secret"), npc.name)
        for s, scene in enumerate(campaign.scenes)
        for i, npc in enumerate(scene.npcs)
        if npc.secret
    )
    for s, scene in enumerate(campaign.scenes):
        yield from _repeats(
            [(("scenes", s, "npcs", i, "name"), npc.name) for i, npc in enumerate(scene.npcs)],
            taken=[name for _, name in named],
        )
        for field in ("id", "title"):
            yield from _repeats(
                (("scenes", s, "challenges", i, field), getattr(challenge, field))
                for i, challenge in enumerate(scene.challenges)
            )


def _repeats(named: Iterable[tuple[Place, str]], taken: Iterable[str] = ()) -> Iterator[Fault]:
    seen = set(taken)
    for place, name in named:
        if name and name in seen:
            yield Fault(place, "campaign-name-twice", name)
        seen.add(name)


def _references(campaign: Campaign, challenge: Challenge, place: Place) -> Iterator[Fault]:
    targets: dict[str, Collection[str]] = {
        "goto": [scene.id for scene in campaign.scenes],
        "ending": campaign.endings,
        "tick": campaign.clocks,
        "reveal": [*campaign.secrets(), *campaign.names],
    }
    for result in ("success", "failure"):
        for field, known in targets.items():
            name = getattr(getattr(challenge, result), field)
            yield from _dangling((*place, result, field), name, known)
        for field in ("item", "clue"):
            if getattr(getattr(challenge, result), field) == UNWRITTEN:
                yield Fault((*place, result, field), "campaign-key-missing", field)
    items = _obtainable(campaign)
    for i, item in enumerate(challenge.needs):
        if item not in items:
            yield Fault((*place, "needs", i), "campaign-item-ungiven", item, closest(item, items))


def _obtainable(campaign: Campaign) -> set[str]:
    challenges = [challenge for scene in campaign.scenes for challenge in scene.challenges]
    given = {effects.item for c in challenges for effects in (c.success, c.failure)}
    return (given | {item for each in campaign.cast for item in each.items}) - {"", UNWRITTEN}


def _dangling(place: Place, name: str, known: Collection[str]) -> Iterator[Fault]:
    if name and name not in known:
        yield Fault(place, "campaign-dangling", name, closest(name, known))
