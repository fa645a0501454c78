"""Plays an attack by anyone: the roll, the dodge, the damage, and what a bad wound does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import regex

from bot.game.campaign.powers import Power, dice_of
from bot.game.rules import amounts, resources
from bot.game.rules.arena import Arena, Attempt, CannotUse, Move, Report
from bot.game.rules.combat_rules import Option
from bot.game.rules.cthulhu import contests, weapons
from bot.game.rules.cthulhu.investigators import build_of, damage_bonus
from bot.game.rules.cthulhu.percentile import Percentile
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.changes import Change, Left, Remarked
from bot.game.world.conditions import edge_from
from bot.game.world.foes import Foe
from bot.game.world.state import World

ATTACK, DODGE = "attack", "dodge"
TOO_BIG = 3
"""Nobody can hold someone whose build is this much greater."""
MAX_OPTIONS, MAX_SHOTS = 3, 3
_BUILDS = {"weak": -1, "ordinary": 0, "tough": 1, "deadly": 3}


@dataclass(frozen=True)
class _Attack:
    who: str
    target: str
    using: str
    is_melee: bool
    throw: Callable[[int], Roll]
    """Rolls it, with this much more edge."""
    landing: Callable[[Roll], list[Change]]
    boost: Boost | None = None


def plan(rules: Percentile, arena: Arena, seat: str, power: Power, attempt: Attempt) -> Move:
    """Work out a character's attack. With nobody to aim at, it is left to the referee's check."""
    sheet = arena.world.sheets[seat]
    if power not in rules.powers(sheet):
        raise CannotUse("unarmed", power.name)
    if not attempt.targets and arena.world.foes_of(seat):
        raise CannotUse("no-target", power.name)
    price = resources.price(power, {"level": sheet.level}, arena.draw(f"{seat}/cost"))
    cost = tuple(resources.spending(seat, sheet, price))
    if not attempt.targets:
        return Move(cost)
    edge = rules.edge(arena, seat, power.skill, attempt.edge + arena.footing(seat))
    if power.name == weapons.GRAPPLE and rules.edition == 7:
        bigger = _build(rules, arena, attempt.targets[0]) - _build(rules, arena, seat)
        if bigger >= TOO_BIG:
            raise CannotUse("too-big", attempt.targets[0])
        edge -= max(bigger, 0)

    may_repeat = rules.edition == 7 and not cost and weapons.is_a_handgun(power)
    is_a_volley = may_repeat and len(attempt.targets) > 1
    edge -= is_a_volley

    def throw(more: int) -> Roll:
        chance = weapons.chance(rules, sheet, power)
        return rules.roll(power.skill, chance, "normal", edge + more, arena.draw(seat))

    def at(name: str) -> bool:
        landing = partial(_landing, rules, arena, seat, power, name)
        is_melee = power.attack == "melee"
        return _play(
            rules, arena, _Attack(seat, name, power.name, is_melee, throw, landing, attempt.boost)
        )

    if is_a_volley:
        shots = attempt.targets[:MAX_SHOTS]
        return Move(cost, lambda: sum(at(each) for each in shots if _is_a_mark(arena, each)) > 0)
    targets = list(dict.fromkeys(attempt.targets))[: power.targets]
    return Move(cost, lambda: sum(map(at, targets)) > 0)


def strike(rules: Percentile, arena: Arena, fighter: Foe, target: str) -> None:
    """Play the blow of a foe or an ally."""
    draw = arena.draw(fighter.name)
    edge = edge_from(arena.conditions_of(fighter.name)) + arena.footing(fighter.name)

    def throw(more: int) -> Roll:
        return rules.foe_attack(fighter, _armour(arena, target), edge + more, draw)

    def landing(hit: Roll) -> list[Change]:
        is_extreme = rules.edition == 7 and contests.is_extreme(hit)
        dice = str(amounts.highest(fighter.damage)) if is_extreme else fighter.damage
        notes = [Remarked(key="extreme")] if is_extreme else []
        wound = _wounding(arena, fighter.name, target, dice)
        return [*notes, *wound, *rules.inflicted(arena, fighter, target)]

    _play(rules, arena, _Attack(fighter.name, target, ATTACK, True, throw, landing))


def after_harm(rules: Percentile, arena: Arena, who: str, harm: int) -> None:
    """Have a character roll CON against passing out from one bad wound."""
    sheet = arena.world.sheets.get(who)
    if sheet is None or sheet.is_down or who not in arena.world.living:
        return
    whole = sheet.hit_points + harm if rules.edition == 6 else sheet.max_hit_points
    if 2 * harm >= whole:
        roll = rules.check(sheet, "con", "normal", 0, arena.draw(f"{who}/shock"))
        changes = () if roll.passes else (arena.stun(who),)
        arena.report(Report(who, "major-wound", roll=roll, changes=changes))


def options(rules: Percentile, world: World, seat: str) -> list[tuple[Option, ...]]:
    """List a character's best attacks, each at the foe who is nearest to falling."""
    sheet, foes = world.sheets[seat], world.foes_of(seat)
    if not foes:
        return []
    target = min(foes, key=lambda foe: foe.hit_points / foe.max_hit_points).name
    values = {"level": sheet.level}
    ready = [
        each
        for each in rules.powers(sheet)
        if each.damage
        and resources.can_pay(sheet, resources.price(each, values, lambda sides: sides))
    ]
    attacks = weapons.best_first(rules, sheet, [each for each in ready if each.attack])
    best = [attacks[0], *(each for each in ready if not each.attack), *attacks[1:2]]
    return [(Option(each.name, (target,)),) for each in best[:MAX_OPTIONS]]


def _play(rules: Percentile, arena: Arena, attack: _Attack) -> bool:
    """Roll an attack against its target's dodge. No luck is spent on one that would be dodged."""
    who, target = attack.who, attack.target
    is_outnumbered = rules.edition == 7 and attack.is_melee and arena.used[target, DODGE] > 0
    dodge = _dodge(rules, arena, target) if attack.is_melee else None
    boost = None if dodge and dodge.passes else attack.boost
    roll = arena.roll_with_boost(who, partial(attack.throw, int(is_outnumbered)), boost)
    if dodge and (roll.passes or rules.edition == 7):
        arena.used[target, DODGE] += 1
    if dodge and roll.passes:
        if rules.edition == 7:
            dodge = contests.at_level(dodge, dodge.target, contests.level_of(roll))
        if dodge.passes:
            arena.report(Report(who, "swing", target, attack.using, roll))
        arena.report(Report(target, DODGE, who, roll=dodge))
        if dodge.passes:
            return False
    changes = tuple(attack.landing(roll)) if roll.passes else ()
    test = "strike" if who in arena.world.sheets else "blow"
    arena.report(Report(who, test, target, attack.using, roll, changes))
    return roll.passes


def _dodge(rules: Percentile, arena: Arena, who: str) -> Roll | None:
    """Roll a dodge. In the 6th edition only characters do so, and only once in a round."""
    sheet = arena.world.sheets.get(who)
    if not arena.is_able(who) or (rules.edition == 6 and (not sheet or arena.used[who, DODGE])):
        return None
    name = rules.check_for(sheet, DODGE) if sheet else DODGE
    skill = rules.rating(sheet, name) if sheet else arena.body(who).attack // 2
    edge = rules.edge(arena, who, DODGE, 0)
    return rules.roll(name, skill, "normal", edge, arena.draw(f"{who}/dodge"))


def _landing(
    rules: Percentile, arena: Arena, seat: str, power: Power, target: str, hit: Roll
) -> list[Change]:
    """Work out what a character's hit does."""
    if not power.damage:
        is_a_hold = power.name == weapons.GRAPPLE
        held = Remarked(key="held", who=seat, about=target, is_story=True)
        return [held, arena.stun(target)] if is_a_hold else []
    sheet = arena.world.sheets[seat]
    dice, note = _damage(rules, arena, seat, power, hit)
    is_an_ability = any(each.name == power.name for each in sheet.abilities)
    cap = rules.max_harm(arena.world.level) if is_an_ability else None
    changes = [*([Remarked(key=note)] if note else []), *_wounding(arena, seat, target, dice, cap)]
    is_standing = not any(isinstance(each, Left) for each in changes)
    if hit.grade == "critical" and is_standing and arena.world.foe(target):
        changes.append(arena.stun(target))
    return changes


def _damage(rules: Percentile, arena: Arena, seat: str, power: Power, hit: Roll) -> tuple[str, str]:
    """Return the dice of a hit, and the remark that explains them if they are not the usual."""
    sheet = arena.world.sheets[seat]
    bonus, dice = damage_bonus(rules, sheet.stats), dice_of(power.damage)
    if power.attack == "melee":  # A sheet may have the damage bonus written out.
        written = regex.escape(bonus if bonus.startswith("-") else f"+{bonus}")
        dice = dice if "db" in dice else regex.sub(f"{written}$", "+db", dice)
    whole = amounts.filled(dice, {"db": bonus, "level": sheet.level})
    own = amounts.filled(dice, {"level": sheet.level})
    impales = contests.is_extreme(hit) and weapons.impales(rules, power)
    if rules.edition == 7 and contests.is_extreme(hit):
        most = amounts.highest(whole)
        return (f"{most}+{own}", "impales") if impales else (str(most), "extreme")
    is_trained = rules.edition == 6 and hit.total <= rules.rating(sheet, "martial arts")
    if impales or (is_trained and weapons.is_a_blow(power)):
        return f"{own}+{whole}", "impales" if impales else "martial-arts"
    return whole, ""


def _wounding(
    arena: Arena, who: str, target: str, dice: str, cap: int | None = None
) -> list[Change]:
    """Roll damage, and take the target's armour off it."""
    rolled = amounts.thrown(dice, arena.draw(who))
    harm = max(rolled.total if cap is None else min(rolled.total, cap), 0)
    soaked = min(_armour(arena, target), harm)
    return [
        *([rolled] if rolled.dice else []),
        *([Remarked(key="soaked", amount=soaked)] if soaked else []),
        *(
            arena.wounding(target, harm - soaked, who)
            or [Remarked(key="unhurt", who=target, is_story=True)]
        ),
    ]


def _is_a_mark(arena: Arena, who: str) -> bool:
    """Whether someone is still there to be shot at."""
    return who in arena.world.living or arena.world.fighter(who) is not None


def _armour(arena: Arena, who: str) -> int:
    return (arena.world.sheets.get(who) or arena.body(who)).armour


def _build(rules: Percentile, arena: Arena, who: str) -> int:
    sheet = arena.world.sheets.get(who)
    return build_of(rules, sheet.stats) if sheet else _BUILDS[arena.body(who).grade]
