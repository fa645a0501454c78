"""Adds to a world whatever its campaign has written, and play has not yet touched."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.game.campaign.figures import Npc
from bot.game.campaign.format import Campaign, Scene
from bot.game.world.calendar import HOUR, minutes_to, moment
from bot.game.world.facts import Facts
from bot.game.world.movement import with_people, with_way
from bot.game.world.state import World
from bot.game.world.things import Countdown, Fact, Place, Quest, Resident


def seeded(world: World, campaign: Campaign) -> World:
    """Add what is not there yet. It is called again whenever the author has written more."""
    scenes = [scene for scene in campaign.scenes if scene.title]
    quests = (Quest(each.title, each.title, leads=each.leads) for each in campaign.quests)
    world = replace(
        world,
        places={**{s.id: place_of(s, s.title) for s in scenes}, **world.places},
        facts=Facts({fact.id: fact for fact in _facts(campaign)} | world.facts),
        quests={**{quest.id: quest for quest in quests}, **world.quests},
        clocks={**world.clocks, **{clock.id: clock for clock in _clocks(world, campaign)}},
    )
    hidden = campaign.hidden_ways
    for scene in scenes:
        for way in (each for each in scene.ways if {scene.id, each.to} not in hidden):
            if way.to in world.places and way.to not in world.places[scene.id].ways:
                world = with_way(world, scene.id, way.to, way.minutes)
    return with_people(world, *_people(world, scenes))


def place_of(scene: Scene, name: str) -> Place:
    return Place(scene.id, name, scene.description, items=Counter(scene.items))


def resident(npc: Npc, at: str) -> Resident:
    return Resident(_without_secrets(npc), at, Counter(npc.goods), npc.money or 0)


def _without_secrets(npc: Npc) -> Npc:
    """Leave out the secret, which the world holds as a fact, and the memories."""
    return npc.model_copy(update={"secret": "", "memories": ()})


def _people(world: World, scenes: list[Scene]) -> list[Resident]:
    """List the newcomers, each where they are first listed, and those who have been filled in."""
    found: dict[str, Resident] = {}
    for scene in scenes:
        for npc in (each for each in scene.npcs if each.name and each.name not in found):
            if (known := world.people.get(npc.name)) is None:
                found[npc.name] = resident(npc, scene.id)
            elif npc.wants and not known.npc.wants:
                written = resident(npc, known.at)
                found[npc.name] = replace(
                    known, npc=written.npc, items=written.items, money=written.money
                )
    return list(found.values())


def _facts(campaign: Campaign) -> Iterator[Fact]:
    keepers = [*campaign.cast, *(npc for scene in campaign.scenes for npc in scene.npcs)]
    for each in keepers:
        if each.secret:
            knowers = (each.name,) if each in campaign.cast else ()
            yield Fact(each.name, each.secret, (each.name,), True, knowers, keeper=each.name)
    for scene in campaign.scenes:
        if scene.secret:
            yield Fact(scene.id, scene.secret, (scene.id,), is_hidden=True)
        for clue in scene.clues:
            yield Fact(clue.id, clue.text, (scene.id,), is_hidden=True, is_clue=True)
    for fact in campaign.facts:
        yield Fact(fact.id, fact.text, fact.about, fact.hidden, clues=fact.clues)


def _clocks(world: World, campaign: Campaign) -> Iterator[Countdown]:
    """Yield the new clocks, and those to which the author has since given a title."""
    for clock_id, clock in campaign.clocks.items():
        if (known := world.clocks.get(clock_id)) is None:
            wait = minutes_to(clock.at, moment(world.minutes, campaign.hour))
            wait = clock.hours and clock.hours * HOUR if wait is None else wait
            yield Countdown(
                id=clock_id,
                title=clock.title or clock_id,
                size=clock.size,
                started=world.minutes,
                due=None if wait is None else world.minutes + wait,
                then=clock.then,
                ending=clock.ending,
                is_hidden=clock.hidden,
                is_appointed=bool(clock.at),
            )
        elif clock.title and known.title == clock_id:
            yield replace(known, title=clock.title)
