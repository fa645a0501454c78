"""Plans a character's attacks with a weapon: how many a turn has, and at whom they go."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, harms
from bot.game.rules.arena import CannotUse, Move
from bot.game.rules.fifth import careers, foes, gear, ranges, strikes, turn_budget
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.effects import Use
from bot.game.rules.fifth.tables import WEAPONS, Weapon
from bot.game.world.changes import Remarked


def plan(use: Use, targets: Sequence[str]) -> Move:
    """Plan the Attack action or, once that is spent, the attack that a bonus action allows."""
    fray, seat, weapon = use.fray, use.user, use.power
    assert isinstance(weapon, Weapon)
    me = fray.body(seat)
    if not targets:
        raise CannotUse("no-target", weapon.name)
    if not me.can_move and not _way_to_hit(use, me, targets[0]):
        raise CannotUse("too-far", targets[0])
    if weapon.time == "action" and turn_budget.has(fray, seat, "action"):
        return Move(play=partial(_attack_action, use, targets))
    if turn_budget.has(fray, seat, "bonus") and (second := _bonus_attack(fray, me, weapon)):
        return Move(play=partial(_as_a_bonus, replace(use, power=second), targets))
    if fray.arena.used[seat, f"attacked with {weapon.name}"] > 1:
        return Move(play=lambda: True)  # The referee has written each of the attacks as a step.
    raise CannotUse("no-action", weapon.name)


def attack(use: Use, targets: Sequence[str], count: int) -> bool:
    """Make some attacks, at each target in turn. When one falls, the rest go to the next foe."""
    fray, seat, hits = use.fray, use.user, list[bool]()
    for number in range(count):
        if not (fray.arena.is_able(seat) and (target := next_target(fray, seat, targets, number))):
            break
        if not (power := _way_to_hit(use, fray.body(seat), target)):
            if not hits:
                fray.arena.used[seat, "dash"] += 1
                ranges.approach(fray, seat, target, "engaged")
                fray.tell(
                    seat, "plain", Remarked(key="dashes", who=seat, about=target, is_story=True)
                )
            break
        if ranges.approach(fray, seat, target, power.range):
            hits.append(strikes.strike(replace(use, power=power), target))
    return any(hits)


def next_target(fray: Fray, seat: str, targets: Sequence[str], number: int) -> str:
    """Find whom a turn's nth attack is for, or return a blank if nobody is left."""
    world = fray.world
    standing = [
        n
        for n in targets
        if world.fighter(n) or (n in world.living and not world.sheets[n].is_down)
    ]
    if targets[number % len(targets)] in standing:
        return targets[number % len(targets)]
    others = (
        each.name
        for each in world.foes_of(seat)
        if "unconscious" not in fray.arena.conditions_of(each.name)
    )
    return next(
        iter(standing or sorted(others, key=lambda name: (seat, name) not in world.engaged)), ""
    )


def fists(fray: Fray, me: Body) -> Weapon:
    assert me.sheet
    return next(
        w for w in gear.weapons(me.sheet, fray.book, me.features) if gear.is_unarmed(w.name)
    )


def _attack_action(use: Use, targets: Sequence[str]) -> bool:
    fray, seat, weapon = use.fray, use.user, use.power
    assert isinstance(weapon, Weapon)
    me, hits = fray.body(seat), []
    count = 1 if "loading" in weapon.properties else 1 + me.number("attacks")
    for _ in range(1 + ("Action Surge" in use.riders)):
        fray.arena.used[seat, "action"] += 1
        if me.creature and me.creature.multiattack:
            named = {each.name: each for each in me.creature.actions}
            routine = (as_weapon(named[each]) for each in me.creature.multiattack)
            hits += [attack(replace(use, power=each), targets, 1) for each in routine]
        else:
            hits.append(attack(replace(use, power=_enchanted(use, me, weapon)), targets, count))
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
    if (
        weapon.time == "bonus"
        or is_martial_art
        or (me.number("bonus attack") and weapon.attack == "melee")
    ):
        return weapon
    assert me.sheet
    light = (
        each for each in map(WEAPONS.find_in, me.sheet.items) if each and "light" in each.properties
    )
    has_a_pair = sum(1 for _ in light) > 1 or not used[me.name, f"attacked with {weapon.name}"]
    is_off_hand = "light" in has and "ranged" not in has and used[me.name, "attacked light"]
    return strikes.without_modifier(weapon, me) if is_off_hand and has_a_pair else None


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
    if not (
        me.sheet and me.number("shillelagh") and kind and kind.name in ("club", "quarterstaff")
    ):
        return weapon
    wisdom = me.bonus("wisdom")
    own = revised(
        weapon,
        bonus=wisdom + careers.proficiency(me.sheet.level),
        damage=f"1d8{wisdom:+} {harms(weapon.damage)[0].kind}",
    )
    return max(own, weapon, key=foes.average_damage)
