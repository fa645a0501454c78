"""Plans a character's attacks with a weapon: how many a turn has, and at whom they go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, harms
from bot.game.rules import amounts
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth import careers, foes, gear, ranges, slots, strikes, turn_budget
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.effects import Use
from bot.game.rules.fifth.tables import WEAPONS, Weapon


def plan(use: Use, targets: Sequence[str]) -> Callable[[], bool]:
    """Plan the Attack action or, once that is spent, the attack that a bonus action allows."""
    fray, seat, weapon = use.fray, use.user, use.power
    assert isinstance(weapon, Weapon)
    me = fray.body(seat)
    if not (targets := [each for each in targets if each != seat]):
        raise CannotUse("no-target", weapon.name)
    if not me.can_move and not _way_to_hit(use, me, targets[0]):
        raise CannotUse("too-far", targets[0])
    if weapon.time == "action" and turn_budget.has(fray, seat, "action"):
        return partial(_attack_action, use, targets)
    if turn_budget.has(fray, seat, "bonus") and (second := _bonus_attack(fray, me, weapon)):
        return partial(_as_a_bonus, replace(use, power=second), targets)
    if fray.arena.used[seat, f"attacked with {weapon.name}"] > 1:
        return lambda: True  # The referee has written each of the attacks as a step.
    raise CannotUse("no-action", weapon.name)


def attack(use: Use, targets: Sequence[str], count: int) -> bool:
    """Make some attacks, at each target in turn. When one falls, the rest go to the next foe."""
    fray, seat, hits = use.fray, use.user, list[bool]()
    for number in range(count):
        if not (fray.arena.is_able(seat) and (target := next_target(fray, seat, targets, number))):
            break
        if not (power := _way_to_hit(use, fray.body(seat), target)):
            if not hits and fray.body(seat).can_move:
                ranges.rush(fray, seat, target)
            break
        if ranges.approach(fray, seat, target, power.range):
            hits.append(strikes.strike(replace(use, power=power), target))
    return any(hits)


def next_target(fray: Fray, seat: str, targets: Sequence[str], number: int) -> str:
    """Find whom a turn's nth attack is for, or return a blank if nobody is left."""
    world, meant = fray.world, targets[number % len(targets)]
    standing = [each for each in targets if fray.is_there(each) and fray.body(each).hit_points]
    if meant in standing or (not number and fray.is_there(meant)):
        return meant
    others = [each.name for each in world.foes_of(seat)]
    awake = (each for each in others if not world.is_subdued(each))
    nearest = sorted(awake, key=lambda name: (seat, name) not in world.engaged)
    return next(iter(standing or nearest), "")


def attacks_with(me: Body, weapon: Weapon) -> int:
    """Count the attacks in one Attack action."""
    return 1 if "loading" in weapon.properties else 1 + me.number("attacks")


def damage_in_a_turn(me: Body, power: Power, *, may_sneak: bool = True) -> float:
    """Estimate the damage of one action, if all of it lands."""
    if not isinstance(power, Weapon):
        return foes.average_damage(power)
    sneak = me.features.get("Sneak Attack") if may_sneak else None
    more = amounts.average(sneak.damage) if sneak and strikes.is_sneaky(power.properties) else 0
    return foes.average_damage(power) * attacks_with(me, power) + more


def fists(fray: Fray, me: Body) -> Weapon:
    assert me.sheet
    weapons = gear.weapons(me.sheet, fray.book, me.features)
    return next(each for each in weapons if gear.is_unarmed(each.name))


def _attack_action(use: Use, targets: Sequence[str]) -> bool:
    fray, seat, weapon = use.fray, use.user, use.power
    assert isinstance(weapon, Weapon)
    me, hits = fray.body(seat), []
    count = attacks_with(me, weapon)
    is_surging = "Action Surge" in use.riders and fray.arena.used[seat, "surge"]
    for _ in range(2 if is_surging and not fray.arena.used[seat, "action"] else 1):
        fray.arena.used[seat, "action"] += 1
        if me.creature and me.creature.multiattack:
            named = {each.name: each for each in me.creature.actions}
            routine = (as_weapon(named[each]) for each in me.creature.multiattack)
            hits += [attack(replace(use, power=each), targets, 1) for each in routine]
        else:
            hits.append(attack(replace(use, power=_enchanted(use, me, weapon)), targets, count))
    fray.arena.used[seat, "attacked"] += 1
    fray.arena.used[seat, f"attacked with {weapon.name}"] += count
    fray.arena.used.update((seat, f"attacked {each}") for each in weapon.properties)
    return any(hits)


def as_weapon(action: Power) -> Weapon:
    """Make a weapon of a creature's attack, for a character who has taken its shape."""
    reach = "engaged" if action.attack == "melee" else "far"
    return Weapon.model_construct(**{**dict(action), "range": reach}, properties=("strength",))


def _as_a_bonus(use: Use, targets: Sequence[str]) -> bool:
    use.fray.arena.used[use.user, "bonus"] += 1
    return attack(use, targets, 1)


def _bonus_attack(fray: Fray, me: Body, weapon: Weapon) -> Weapon | None:
    """Return the weapon as it strikes in a bonus action, if something lets it."""
    used, has = fray.arena.used, set(weapon.properties)
    is_martial_art = {"unarmed", "monk"} <= has and used[me.name, "attacked monk"]
    is_frenzied = me.number("bonus attack") and weapon.attack == "melee"
    if weapon.time == "bonus" or is_martial_art or is_frenzied:
        return weapon
    assert me.sheet
    carried = filter(None, map(WEAPONS.find_in, me.sheet.items))
    light = [each for each in carried if "light" in each.properties]
    has_a_pair = len(light) > 1 or not used[me.name, f"attacked with {weapon.name}"]
    is_off_hand = "light" in has and "ranged" not in has and used[me.name, "attacked light"]
    return _in_the_off_hand(weapon, me) if is_off_hand and has_a_pair else None


def _in_the_off_hand(weapon: Weapon, me: Body) -> Weapon:
    """Take the wielder's own bonus out of the damage of a second weapon."""
    own = me.modifier("dexterity" if "dexterity" in weapon.properties else "strength")
    if own <= 0 or "Two-Weapon Fighting" in me.features:
        return weapon
    return revised(weapon, damage=slots.added(weapon.damage, f"{-own}"))


def _way_to_hit(use: Use, me: Body, target: str) -> Power | None:
    """Return the weapon as it would reach a target in this turn, thrown if need be, or None."""
    weapon = use.power
    may_throw = isinstance(weapon, Weapon) and "thrown" in weapon.properties
    is_in_reach = ranges.can_reach(use.fray, me, target, weapon.range)
    if may_throw and ("thrown" in use.riders or not is_in_reach):
        return revised(weapon, attack="ranged", range="far")
    return weapon if is_in_reach else None


def _enchanted(use: Use, me: Body, weapon: Weapon) -> Weapon:
    """Let a club or a staff under Shillelagh strike with its wielder's wisdom."""
    kind = WEAPONS.find_in(weapon.name)
    is_wooden = kind is not None and kind.name in ("club", "quarterstaff")
    if not (me.sheet and me.number("shillelagh") and is_wooden):
        return weapon
    wisdom = me.modifier("wisdom")
    own = revised(
        weapon,
        bonus=wisdom + careers.proficiency(me.sheet.level),
        damage=f"1d8{wisdom:+} {harms(weapon.damage)[0].kind}",
    )
    return max(own, weapon, key=foes.average_damage)
