"""Range with no grid. Fighters are engaged, near in the same zone, or far in different ones.

A turn has one move, and a dash gives another. A move changes zone by one, or closes with someone
in the same zone, or leaves everyone's reach.
"""

from typing import Literal

from bot.game.campaign.powers import Power
from bot.game.rules.fifth import foes, gear, reactions, strikes
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Remarked, Stepped
from bot.game.world.state import World

Distance = Literal["engaged", "near", "far"]


def distance(world: World, one: str, other: str) -> Distance:
    if (one, other) in world.engaged:
        return "engaged"
    return "near" if world.zones.get(one, 0) == world.zones.get(other, 0) else "far"


def moves_needed(fray: Fray, me: Body, target: str, reach: str | None) -> int:
    """Count the moves that bring a target within a power's range. A friend is reached from near."""
    world = fray.world
    if reach == "far" or not fray.is_fighting(me.name) or (me.name, target) in world.engaged:
        return 0
    zones = abs(world.zones.get(me.name, 0) - world.zones.get(target, 0))
    must_close = reach == "engaged" and _are_enemies(world, me.name, target)
    return zones + (must_close and bool(zones or not fray.arena.used[me.name, "closed"]))


def moves_left(fray: Fray, me: Body) -> int:
    used = fray.arena.used
    return 1 + used[me.name, "dash"] - used[me.name, "move"] if me.can_move else 0


def can_reach(fray: Fray, me: Body, target: str, reach: str | None) -> bool:
    is_quick = me.features.keys() & {"Cunning Action", "Aggressive"}
    more = bool(is_quick and me.can_move and not fray.arena.used[me.name, "bonus"])
    return moves_needed(fray, me, target, reach) <= moves_left(fray, me) + more


def approach(fray: Fray, name: str, target: str, reach: str | None) -> bool:
    """Move towards a target as far as the turn allows, and return whether it is now in range."""
    me, used = fray.body(name), fray.arena.used
    if moves_needed(fray, me, target, reach) > moves_left(fray, me) and can_reach(
        fray, me, target, reach
    ):
        used[name, "bonus"] += 1
        used[name, "dash"] += 1
    while fray.is_fighting(name) and fray.is_there(name) and fray.is_there(target):
        me, world = fray.body(name), fray.world
        zone, theirs = world.zones.get(name, 0), world.zones.get(target, 0)
        needed = moves_needed(fray, me, target, reach)
        must_close = (
            reach == "engaged"
            and _are_enemies(world, name, target)
            and (name, target) not in world.engaged
        )
        if not (needed or must_close):
            return me.is_able
        if (needed and moves_left(fray, me) <= 0) or not me.can_move:
            return False
        used[name, "move"] += bool(needed)
        if zone == theirs:
            used[name, "closed"] += 1
            fray.arena.note(Stepped(who=name, zone=zone, closes_with=target))
        else:
            provoke(fray, name)
            if fray.is_there(name) and fray.body(name).can_move:
                step = Stepped(who=name, zone=zone + (1 if theirs > zone else -1))
                fray.tell(name, "plain", step, Remarked(key="advances", who=name, is_story=True))
    return fray.is_there(name) and fray.is_there(target)


def fall_back(fray: Fray, name: str, *, is_safe: bool) -> None:
    """Leave everyone's reach or, for one who is in nobody's, go one zone further back."""
    me, world = fray.body(name), fray.world
    fray.arena.used[name, "move"] += 1
    zone = world.zones.get(name, 0)
    if not world.engaged_with(name):
        zone = max(zone - 1, -1) if me.is_with_the_party else min(zone + 1, 1)
    elif not is_safe:
        provoke(fray, name)
    if fray.is_there(name) and fray.body(name).can_move:
        said = Remarked(key="far" if zone else "breaks-off", who=name, is_story=True)
        fray.tell(name, "plain", Stepped(who=name, zone=zone), said)


def provoke(fray: Fray, name: str) -> None:
    """Give everyone within reach of someone who leaves an attack, as their reaction."""
    for other in fray.world.engaged_with(name):
        if not (fray.is_there(other) and fray.is_there(name) and fray.body(name).hit_points):
            continue
        body = fray.body(other)
        if reactions.can_react(fray, body) and (weapon := best_attack(fray, body, "melee")):
            fray.arena.used[other, "reaction"] += 1
            fray.tell(
                other, "plain", Remarked(key="opportunity", who=other, about=name, is_story=True)
            )
            strikes.strike(Use(fray, other, weapon, riders=("reaction",)), name)


def best_attack(fray: Fray, body: Body, kind: str) -> Power | None:
    """Find someone's most damaging melee or ranged attack, among those that never run out."""
    own: list[Power] = list(body.creature.actions) if body.creature else []
    if body.sheet and not body.creature:
        own += gear.weapons(body.sheet, fray.book, body.features)
    free = (
        p
        for p in own
        if p.attack == kind and p.time == "action" and not (p.uses or p.recharge or p.cost)
    )
    return max(free, key=foes.average_damage, default=None)


def _are_enemies(world: World, one: str, other: str) -> bool:
    return bool(world.foe(one)) != bool(world.foe(other))
