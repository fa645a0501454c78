"""Applies the changes to a sheet's resources, to lasting effects and to places in a fight."""

from collections.abc import Collection
from typing import assert_never

from bot.game.copying import replace
from bot.game.world import changes as ch
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet
from bot.game.world.state import World

BodyChange = ch.Spent | ch.Warded | ch.Began | ch.WoreOff | ch.Stepped | ch.Tallied | ch.OrderGiven
_NOT_TRAINED = ("hit_points", "saves", "items", "money", "coppers")


def with_change(world: World, change: BodyChange) -> World:
    match change:
        case ch.Spent(seat=seat, resource=name, now=now):
            held = world.sheets[seat].resources
            left = held[name].model_copy(update={"now": now})
            return with_sheet(world, seat, resources=held | {name: left})
        case ch.Warded(seat=seat, now=now):
            return with_sheet(world, seat, temporary=now)
        case ch.Began(effect=effect):
            world = _with_more_hit_points(
                _without(world, effect.key), effect.who, effect.more_hit_points
            )
            return replace(world, lasting=(*world.lasting, effect))
        case ch.WoreOff(who=who, name=name):
            return _without(world, (who, name))
        case ch.Stepped(who=who, zone=zone, closes_with=other):
            if not other or zone != world.zones.get(who, 0):
                world = out_of_the_fray(world, [who])
            pairs = {(who, other), (other, who)} if other else set()
            return replace(world, zones={**world.zones, who: zone}, engaged=world.engaged | pairs)
        case ch.Tallied(who=who, name=name, now=now) if who in world.sheets:
            return with_sheet(world, who, tallies=world.sheets[who].tallies | {name: now})
        case ch.Tallied():
            foes, allies = _tallied(world.foes, change), _tallied(world.allies, change)
            return replace(world, foes=foes, allies=allies)
        case ch.OrderGiven(seat=seat, name=name, is_on=is_on):
            return with_sheet(world, seat, orders=world.sheets[seat].orders | {name: is_on})
    assert_never(change)


def with_sheet(world: World, seat: str, **changes: object) -> World:
    sheet = world.sheets[seat].model_copy(update=changes)
    return replace(world, sheets={**world.sheets, seat: sheet})


def with_numbers_of(world: World, seat: str, sheet: Sheet) -> World:
    """Take over a sheet's numbers. Whoever is standing gains what their maximum gains."""
    numbers = {key: value for key, value in sheet if key not in _NOT_TRAINED}
    old = world.sheets[seat]
    more = max(sheet.max_hit_points - old.max_hit_points, 0) if old.hit_points else 0
    hit_points = min(old.hit_points + more, sheet.max_hit_points)
    return with_sheet(world, seat, **numbers, hit_points=hit_points)


def out_of_the_fray(world: World, who: Collection[str]) -> World:
    """Forget where some fighters stand, and whom they are engaged with."""
    if not (world.zones or world.engaged):
        return world
    return replace(
        world,
        zones={name: zone for name, zone in world.zones.items() if name not in who},
        engaged=frozenset(pair for pair in world.engaged if not set(pair) & set(who)),
    )


def _without(world: World, key: tuple[str, str]) -> World:
    for each in (each for each in world.lasting if each.key == key):
        world = _with_more_hit_points(world, each.who, -each.more_hit_points)
    return replace(world, lasting=tuple(each for each in world.lasting if each.key != key))


def _with_more_hit_points(world: World, who: str, more: int) -> World:
    if not (more and (sheet := world.sheets.get(who))):
        return world
    maximum = max(sheet.max_hit_points + more, 1)
    now = min(sheet.hit_points + max(more, 0), maximum)
    return with_sheet(world, who, max_hit_points=maximum, hit_points=now)


def _tallied(fighters: tuple[Foe, ...], change: ch.Tallied) -> tuple[Foe, ...]:
    return tuple(
        each.model_copy(update={"used": each.used | {change.name: change.now}})
        if each.name == change.who
        else each
        for each in fighters
    )
