"""Range with no grid. Fighters are engaged, near in the same zone, or far in different ones.

A turn has one move, and a dash gives another. A move changes zone by one, or closes with someone
in the same zone, or leaves everyone's reach.
"""

from typing import Literal, get_args

from bot.game.campaign.powers import Power
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth import foes, gear, reactions, strikes
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Remarked, Stepped, WoreOff
from bot.game.world.lasting import Lasting
from bot.game.world.state import World

Distance = Literal["engaged", "near", "far"]
DISTANCES: tuple[Distance, ...] = get_args(Distance)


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
    return max(1 + used[me.name, "dash"] - used[me.name, "move"], 0) if me.can_move else 0


def can_reach(fray: Fray, me: Body, target: str, reach: str | None) -> bool:
    is_quick = me.features.keys() & {"Cunning Action", "Aggressive"}
    more = bool(is_quick and me.can_move and not fray.arena.used[me.name, "bonus"])
    return moves_needed(fray, me, target, reach) <= moves_left(fray, me) + more


def require_a_move(fray: Fray, me: Body, use: Use) -> None:
    """Raise `CannotUse` for a way of getting about on foot, if its user cannot move."""
    power = use.power
    is_on_foot = power.does_also == "escape" and not use.is_magic
    if not (fray.is_fighting(me.name) and (is_on_foot or power.name in ("Dash", "Fall Back"))):
        return
    if not me.can_move or (power.name == "Fall Back" and not moves_left(fray, me)):
        raise CannotUse("no-move", power.name)


def holds_on(world: World, name: str) -> list[Lasting]:
    return [e for e in world.lasting_on(name) if {"grappled", "restrained"} & {*e.conditions}]


def approach(fray: Fray, name: str, target: str, reach: str | None) -> bool:
    """Move towards a target as far as the turn allows, and return whether it is now in range."""
    me, used = fray.body(name), fray.arena.used
    is_a_stretch = moves_needed(fray, me, target, reach) > moves_left(fray, me)
    if is_a_stretch and can_reach(fray, me, target, reach):
        used.update([(name, "bonus"), (name, "dash")])
    while fray.is_there(name) and fray.is_there(target):
        if not fray.is_fighting(name):
            return True
        me, world = fray.body(name), fray.world
        needed = moves_needed(fray, me, target, reach)
        is_a_blow = reach == "engaged" and _are_enemies(world, name, target)
        if not needed and (not is_a_blow or (name, target) in world.engaged):
            return me.is_able
        if (needed and not moves_left(fray, me)) or not me.can_move:
            return False
        used[name, "move"] += bool(needed)
        _step_towards(fray, name, target)
    return False


def rush(fray: Fray, name: str, target: str) -> None:
    """Dash at someone."""
    fray.arena.used[name, "dash"] += 1
    fray.tell(name, "plain", Remarked(key="dashes", who=name, about=target, is_story=True))
    approach(fray, name, target, "engaged")


def run_away(fray: Fray, name: str, *, is_safe: bool) -> None:
    """Dash as far back as the turn's moves allow."""
    fray.arena.used[name, "dash"] += 1
    while fray.is_fighting(name) and moves_left(fray, fray.body(name)) > 0:
        fall_back(fray, name, is_safe=is_safe)


def escape(use: Use) -> None:
    """Get out of reach unhurt. Magic takes no move, and slips any hold."""
    fray, name = use.fray, use.user
    if use.is_magic:
        holds = holds_on(fray.world, name)
        fray.tell(name, "plain", *(WoreOff(who=name, name=each.name) for each in holds))
    if fray.is_fighting(name):
        fall_back(fray, name, is_safe=True)
        fray.arena.used[name, "move"] -= use.is_magic


def fall_back(fray: Fray, name: str, *, is_safe: bool) -> None:
    """Leave everyone's reach or, for one who is in nobody's, go one zone further back."""
    fray.arena.used[name, "move"] += 1
    _leave_areas(fray, name)
    zone, key = fray.world.zones.get(name, 0), "breaks-off"
    if not fray.world.engaged_with(name):
        rear = -1 if fray.body(name).is_with_the_party else 1
        if zone == rear:
            return
        zone += rear
        key = "far" if zone == rear else key
    elif not is_safe:
        provoke(fray, name)
    if fray.is_there(name) and fray.body(name).can_move:
        said = Remarked(key=key, who=name, is_story=True)
        fray.tell(name, "plain", Stepped(who=name, zone=zone), said)


def provoke(fray: Fray, name: str) -> None:
    """Give everyone within reach of someone who leaves an attack, as their reaction."""
    for other in fray.world.engaged_with(name):
        if not (fray.is_there(other) and fray.is_there(name) and fray.body(name).hit_points):
            continue
        body = fray.body(other)
        if reactions.can_react(fray, body) and (weapon := best_attack(fray, body, "melee")):
            fray.arena.used[other, "reaction"] += 1
            said = Remarked(key="opportunity", who=other, about=name, is_story=True)
            fray.tell(other, "plain", said)
            strikes.strike(Use(fray, other, weapon, is_a_reaction=True), name)


def best_attack(fray: Fray, body: Body, kind: str) -> Power | None:
    """Find someone's best melee or ranged attack, among those that never run out."""
    own: list[Power] = list(body.creature.actions) if body.creature else []
    if body.sheet and not body.creature:
        own += gear.weapons(body.sheet, fray.book, body.features)
    free = (p for p in own if p.attack == kind and p.time == "action" and not foes.is_limited(p))
    return max(free, key=foes.worth, default=None)


def _leave_areas(fray: Fray, name: str) -> None:
    """End the spells that do harm each turn only while someone stands in them."""
    burning = (each for each in fray.world.lasting_on(name) if each.each_turn)
    areas = (e for e in burning if (spell := fray.book.spell(e.name)) and spell.area)
    left = (WoreOff(who=name, name=each.name) for each in areas if not each.conditions)
    fray.tell(name, "plain", *left)


def _step_towards(fray: Fray, name: str, target: str) -> None:
    zone, theirs = fray.world.zones.get(name, 0), fray.world.zones.get(target, 0)
    if zone == theirs:
        fray.arena.used[name, "closed"] += 1
        fray.arena.note(Stepped(who=name, zone=zone, closes_with=target))
        return
    provoke(fray, name)
    if fray.is_there(name) and fray.body(name).can_move:
        step = Stepped(who=name, zone=zone + (1 if theirs > zone else -1))
        fray.tell(name, "plain", step, Remarked(key="advances", who=name, is_story=True))


def _are_enemies(world: World, one: str, other: str) -> bool:
    return bool(world.foe(one)) != bool(world.foe(other))
