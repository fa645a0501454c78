"""Plays a creature's turn: whom it goes for, and the best thing that it can do to them."""

from collections.abc import Sequence

from bot.game.campaign.powers import Power, Spell
from bot.game.rules.fifth import common_actions, effects, foes, ranges, reactions, strikes
from bot.game.rules.fifth.bodies import Body, Fray, is_concentrating
from bot.game.rules.fifth.effects import Use
from bot.game.world.changes import Remarked, Tallied

CONTROL_ODDS = 3
"""One turn in so many goes to a power that only hinders, while there is one to use."""


def pick_target(fray: Fray, name: str, targets: Sequence[str]) -> str:
    """Pick whoever is within reach, or else someone near. The front rank is twice as likely."""
    world = fray.world
    charmers = {each.by for each in world.lasting_on(name) if "charmed" in each.conditions}
    unseen = {t for t in targets if {"hidden", "invisible"} & {*fray.arena.conditions_of(t)}}
    uncharming = [each for each in targets if each not in charmers] or targets
    open_to = [each for each in uncharming if each not in unseen] or uncharming
    distances = {each: ranges.distance(world, name, each) for each in open_to}
    least = min(distances.values(), key=ranges.DISTANCES.index)
    pool = [each for each in open_to if distances[each] == least]
    pool += [each for each in pool if world.engaged_with(each)]
    return pool[(fray.arena.draw(name)(len(pool)) - 1) % len(pool)]


def recharge(fray: Fray, me: Body) -> None:
    """Roll for each of a creature's spent powers that can come back."""
    used = fray.arena.body(me.name).used
    for power in me.creature.actions if me.creature else ():
        is_spent = power.recharge and used.get(power.name)
        if is_spent and fray.arena.draw(me.name)(6) >= power.recharge:
            said = Remarked(key="recharged", who=me.name, about=power.name)
            fray.tell(me.name, "plain", Tallied(who=me.name, name=power.name, now=0), said)


def take_turn(fray: Fray, name: str, target: str) -> bool:
    """Play a creature's actions, and return whether an attack of its hit."""
    me = fray.body(name)
    assert me.creature
    if any(e.by == target and "charmed" in e.conditions for e in fray.world.lasting_on(name)):
        fray.tell(name, "plain", Remarked(key="charmed", who=name, about=target, is_story=True))
        return False
    powers = [*me.creature.actions, *foes.spells_of(me.creature, fray.book)]
    usable = [each for each in powers if _is_usable(fray, me, each)]
    special = _special(fray, me, target, [each for each in usable if each.time == "action"])
    has_hit = False
    if special:
        has_hit = _use(fray, name, special, target)
    elif routine := _routine(fray, me, target):
        for each in routine:
            has_hit |= _use(fray, name, each, target)
    elif me.can_move:
        ranges.rush(fray, name, target)
    else:
        common_actions.break_free(fray, name)
    for each in (each for each in usable if each.time == "bonus"):
        has_hit |= _use(fray, name, each, target)
    return has_hit


def reach_of(power: Power) -> str:
    return power.range or {"melee": "engaged", "ranged": "far"}.get(power.attack or "", "near")


def _is_usable(fray: Fray, me: Body, power: Power) -> bool:
    """Whether a power is of use against the party, and not spent. A gaze works once in a fight."""
    is_a_gaze = not (power.attack or power.damage or isinstance(power, Spell))
    limit = int(power.uses) if power.uses.isdecimal() else bool(power.recharge or is_a_gaze)
    is_left = not limit or fray.arena.body(me.name).used.get(power.name, 0) < limit
    is_held = power.concentration and is_concentrating(fray.world, me.name)
    return is_left and not is_held and power.range != "self" and effects.is_hostile(power)


def _is_a_plain_attack(power: Power) -> bool:
    return bool(power.attack) and not (foes.is_limited(power) or isinstance(power, Spell))


def _routine(fray: Fray, me: Body, target: str) -> list[Power]:
    """List the ordinary attacks of a turn: up close if it can get there and they are no worse."""
    assert me.creature
    named = {each.name: each for each in me.creature.actions}
    single = [best] if (best := ranges.best_attack(fray, me, "melee")) else []
    close = [named[name] for name in me.creature.multiattack if name in named] or single
    shots = [best] if (best := ranges.best_attack(fray, me, "ranged")) else []
    if not all(ranges.can_reach(fray, me, target, reach_of(each)) for each in close):
        return shots
    is_free_to_shoot = not fray.world.engaged_with(me.name)
    return shots if not close or (is_free_to_shoot and _worth(shots) > _worth(close)) else close


def _special(fray: Fray, me: Body, target: str, usable: Sequence[Power]) -> Power | None:
    """Pick a breath, a spell or the like, if it beats the ordinary attacks."""
    crowd = len(fray.side_of(me, is_own=False))
    near = [
        each
        for each in usable
        if not _is_a_plain_attack(each)
        if ranges.can_reach(fray, me, target, reach_of(each))
        if not effects.is_spared(each, fray.body(target), each.name)
    ]

    def worth(power: Power) -> float:
        return foes.average_damage(power) * min(power.targets, crowd)

    hindering = [each for each in near if not worth(each)]
    if hindering and fray.arena.draw(me.name)(CONTROL_ODDS) == 1:
        return hindering[0]
    best = max(near, key=worth, default=None)
    return best if best and worth(best) > _worth(_routine(fray, me, target)) else None


def _worth(routine: Sequence[Power]) -> float:
    return sum(map(foes.average_damage, routine))


def _use(fray: Fray, name: str, power: Power, target: str) -> bool:
    """Use one power, on the next best target if this one has fallen. Returns whether it hit."""
    has_hit = False
    for shot in range(power.shots):
        if not (fray.is_there(name) and fray.arena.is_able(name)):
            break
        me = fray.body(name)
        if not (standing := fray.side_of(me, is_own=False)):
            break
        target = target if target in standing else pick_target(fray, name, standing)
        if not ranges.approach(fray, name, target, reach_of(power)):
            break
        if not shot and not _begin(fray, me, power):
            break
        use = Use(fray, name, power)
        if power.attack:
            has_hit |= strikes.strike(use, target)
        else:
            zone = fray.world.zones.get(target, 0)
            beside = [each for each in standing if fray.world.zones.get(each, 0) == zone]
            effects.affect(use, list(dict.fromkeys((target, *beside)))[: power.targets])
    return has_hit


def _begin(fray: Fray, me: Body, power: Power) -> bool:
    """Count a power's use and announce it, and return whether it goes ahead."""
    if _is_a_plain_attack(power):
        return True
    used = fray.arena.body(me.name).used.get(power.name, 0)
    tally = Tallied(who=me.name, name=power.name, now=used + 1)
    fray.tell(me.name, "uses", tally, using=power.name)
    return not (isinstance(power, Spell) and reactions.is_countered(fray, me, power))
