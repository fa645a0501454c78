"""Applies each kind of change to the world."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import assert_never

from bot.game.campaign.figures import Npc
from bot.game.campaign.format import Campaign
from bot.game.copying import replace
from bot.game.world import body_updates
from bot.game.world import changes as ch
from bot.game.world.body_updates import with_sheet
from bot.game.world.calendar import moment
from bot.game.world.foes import Foe
from bot.game.world.movement import moved, with_people, with_place, with_way
from bot.game.world.state import World
from bot.game.world.things import Fact, Owner, Place, Quest, Resident
from bot.text.normalize import plain

MAX_LEADS = 6
STROLL = 5
"""The minutes to a place that a log of the first release has someone wander off to."""


def with_change(world: World, change: ch.Change, campaign: Campaign, round_number: int) -> World:
    match change:
        case ch.Gained(seat=seat, item=item, source=source):
            world = _with_source(world, source)
            return with_sheet(world, seat, items=(*world.sheets[seat].items, item))
        case ch.Lost(seat=seat, item=item):
            return with_sheet(world, seat, items=without(world.sheets[seat].items, item))
        case ch.Transferred():
            return _transferred(world, change, moment(world.minutes, campaign.hour).day)
        case ch.ItemDescribed(item=item, effect=effect):
            return replace(world, effects={**world.effects, item: effect})
        case ch.Health(seat=seat, now=now):
            return with_sheet(world, seat, hit_points=now, saves=(0, 0))
        case ch.Shaken(seat=seat, now=now):
            return with_sheet(world, seat, sanity=now)
        case ch.Saved(seat=seat, made=made, failed=failed):
            return with_sheet(world, seat, saves=(made, failed))
        case ch.Trained(seat=seat, sheet=sheet):
            world = body_updates.with_numbers_of(world, seat, sheet)
            return replace(world, trained=world.trained | {seat}) if change.is_earned else world
        case ch.Spent() | ch.Warded() | ch.Began() | ch.WoreOff():
            return body_updates.with_change(world, change)
        case ch.Stepped() | ch.Tallied() | ch.OrderGiven():
            return body_updates.with_change(world, change)
        case ch.Afflicted(who=who, condition=condition):
            others = (c for c in world.conditions if (c.who, c.condition) != (who, condition))
            return replace(world, conditions=(*others, change))
        case ch.Ticked(clock=clock_id, now=now):
            clock = replace(world.clocks[clock_id], filled=now)
            return replace(world, clocks={**world.clocks, clock_id: clock})
        case ch.ClockSet(clock=clock):
            return replace(world, clocks={**world.clocks, clock.id: clock})
        case ch.TimePassed(now=now):
            return replace(world, minutes=now)
        case ch.Learned(clue=text) | ch.Altered(fact=text):
            return with_fact(world, Fact(next_fact_id(world), text, (world.here,)))
        case ch.FactNoted(fact=fact, replaces=replaces):
            return with_fact(with_fact(world, Fact(replaces, "")) if replaces else world, fact)
        case ch.QuestUpdated():
            return _with_quest(world, change)
        case ch.Met(name=name):
            stranger = Resident(Npc(name=name), world.here)
            return with_people(world, world.people.get(name, stranger))
        case ch.PersonDescribed(npc=npc, follows=follows, at=at):
            new = Resident(npc, at, is_met=True, seen_at=at) if change.is_heard_of else None
            person = world.people.get(npc.name, new or Resident(npc, at))
            return with_people(world, replace(person, npc=npc, follows=follows))
        case ch.Befriended(name=name):
            person = world.people.get(name, Resident(Npc(name=name), world.here))
            return with_people(world, replace(person, follows=next(iter(world.sheets))))
        case ch.Died():
            return _died(world, change)
        case ch.Raised(name=name):
            dead = tuple(each for each in world.dead if each != name)
            return replace(world, dead=dead, dead_unseen=world.dead_unseen - {name})
        case ch.PlaceDescribed(id=place_id, name=name, description=text, is_known=is_known):
            place = world.places.get(place_id, Place(place_id, name))
            return with_place(world, replace(place, name=name, description=text, is_known=is_known))
        case ch.WayFound(ends=ends, minutes=minutes):
            return with_way(world, *ends, minutes)
        case ch.Went():
            return _went(world, change, campaign)
        case ch.Beheld(seat=seat, place=place):
            return replace(world, unshaken=world.unshaken - {(seat, place)})
        case ch.Reached():
            return _reached(world, change)
        case ch.Appeared(foe=foe):
            return _appeared(world, foe if foe.at else foe.model_copy(update={"at": world.here}))
        case ch.Struck():
            return _struck(world, change)
        case ch.Left(name=name, how=how):
            return _without_fighter(world, name, how, round_number)
        case ch.Told() | ch.Waited() | ch.Thrown() | ch.Remarked():
            return world
    assert_never(change)


def with_fact(world: World, fact: Fact) -> World:
    """Add or change a fact, and make it the latest."""
    return replace(world, facts=world.facts.with_fact(fact))


def next_fact_id(world: World) -> str:
    """Return an unused id. A campaign's own ids are in lower case, so none can be the same."""
    return unused_id("F", world.facts)


def unused_id(prefix: str, taken: Collection[str]) -> str:
    """Number a new thing. A rewind can leave a gap, so the next number may be in use."""
    ids = (f"{prefix}{number}" for number in count(len(taken) + 1))
    return next(each for each in ids if each not in taken)


def without(items: tuple[str, ...], item: str, how_many: int = 1) -> tuple[str, ...]:
    kept = list(items)
    for _ in range(min(how_many, kept.count(item))):
        kept.remove(item)
    return tuple(kept)


def _with_source(world: World, source: str) -> World:
    return replace(world, item_sources=world.item_sources | {source}) if source else world


def _transferred(world: World, change: ch.Transferred, day: int) -> World:
    world = _holding(world, change.giver, change.item, change.made - change.count)
    world = _holding(_with_source(world, change.source), change.taker, change.item, change.count)
    for owner, more in ((change.giver, -change.coppers), (change.taker, change.coppers)):
        if more and owner.kind == "seat":
            sheet = world.sheets[owner.id]
            carried, coppers = divmod(sheet.coppers + more, 100)
            world = with_sheet(world, owner.id, money=sheet.money + carried, coppers=coppers)
    today = world.windfall_on(day)
    if change.item:
        return replace(world, windfall=replace(today, items=today.items + change.made))
    return replace(world, windfall=replace(today, money=today.money + change.made))


def _holding(world: World, owner: Owner, item: str, more: int) -> World:
    """Add to what an owner has of an item or, with no `item`, of money."""
    money = world.money_of(owner) + (0 if item else more)
    if owner.kind == "seat":
        held = world.sheets[owner.id].items
        items = without(held, item, -more) + (item,) * more if item else held
        return with_sheet(world, owner.id, items=items, money=money)
    goods = _counted(world.goods_of(owner), item, more)
    if owner.kind == "person":
        return with_people(world, replace(world.people[owner.id], items=goods, money=money))
    if owner.kind == "place":
        return with_place(world, replace(world.places[owner.id], items=goods, money=money))
    return world


def _counted(goods: Mapping[str, int], item: str, more: int) -> Mapping[str, int]:
    changed = {**goods, item: goods.get(item, 0) + more}
    return {name: held for name, held in changed.items() if name and held > 0}


def _with_quest(world: World, change: ch.QuestUpdated) -> World:
    leads = world.quests[change.id].leads if change.id in world.quests else ()
    leads = tuple(dict.fromkeys(filter(None, (*leads, change.lead))))[-MAX_LEADS:]
    quest = Quest(change.id, change.title, change.status, leads)
    others = {key: each for key, each in world.quests.items() if key != change.id}
    return replace(world, quests={**others, change.id: quest})


def _died(world: World, change: ch.Died) -> World:
    unseen = world.dead_unseen if change.is_seen else world.dead_unseen | {change.name}
    world = replace(world, dead=(*world.dead, change.name), dead_unseen=unseen)
    if world.fighter(change.name):
        world = _without_fighter(world, change.name, "defeated", 0)
    person = world.people.get(change.name)
    return with_people(world, replace(person, follows="")) if person else world


def _went(world: World, change: ch.Went, campaign: Campaign) -> World:
    world = body_updates.out_of_the_fray(world, change.who)
    world = moved(world, change.who, change.to, is_seen=change.is_seen)
    is_the_party = any(name in world.sheets for name in change.who)
    if is_the_party and any(s.id == change.to and not s.is_talk for s in campaign.scenes):
        return replace(world, scene_id=change.to)
    return world


def _reached(world: World, change: ch.Reached) -> World:
    known = (p.id for p in world.places.values() if plain(p.name) == plain(change.place))
    if not (there := next(known, "")):
        there = change.place
        world = with_way(with_place(world, Place(there, there)), world.scene_id, there, STROLL)
    world = replace(world, visited=world.visited | {there})
    return moved(world, [change.seat] if change.seat else list(world.sheets), there)


def _appeared(world: World, fighter: Foe) -> World:
    if fighter.is_ally:
        return replace(world, allies=(*world.allies, fighter))
    eluded = tuple(each for each in world.eluded if each[0].name != fighter.name)
    zones = {**world.zones, fighter.name: 1} if fighter.starts_far else world.zones
    return replace(world, foes=(*world.foes, fighter), eluded=eluded, zones=zones)


def _struck(world: World, change: ch.Struck) -> World:
    def hit(fighters: tuple[Foe, ...]) -> tuple[Foe, ...]:
        update = {"hit_points": change.now}
        return tuple(f.model_copy(update=update) if f.name == change.name else f for f in fighters)

    world = replace(world, foes=hit(world.foes), allies=hit(world.allies))
    if person := world.people.get(change.name):
        return with_people(world, replace(person, wounds=change.max_hit_points - change.now))
    return world


def _without_fighter(world: World, name: str, how: ch.Parting, round_number: int) -> World:
    gone, foes = world.foe(name), tuple(each for each in world.foes if each.name != name)
    contested = {foe.at for foe in foes}
    world = body_updates.out_of_the_fray(world, [name] if foes else [*world.zones, name])
    if name not in world.people:
        world = replace(world, lasting=tuple(each for each in world.lasting if each.who != name))
    world = replace(
        world,
        foes=foes,
        allies=tuple(each for each in world.allies if each.name != name and each.at in contested),
        conditions=tuple(each for each in world.conditions if each.who != name),
        initiative=world.initiative if foes else (),
        engaged=world.engaged if foes else frozenset(),
    )
    if gone is None or how == "appeased":
        return world
    if how == "eluded":
        return replace(world, eluded=(*world.eluded, (gone, round_number)))
    return replace(world, beaten=world.beaten | {(gone.at, name)})
