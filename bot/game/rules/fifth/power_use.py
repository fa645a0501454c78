"""Checks that a character can use a power, adds up its cost, and plans how it is played."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, Spell
from bot.game.rules import amounts, resources
from bot.game.rules.arena import Attempt, Move, Report
from bot.game.rules.fifth import (
    casting,
    class_features,
    common_actions,
    effects,
    ranges,
    repertoire,
    riders,
    strikes,
    targeting,
    turn_budget,
    weapon_use,
)
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.class_features import Play
from bot.game.rules.fifth.effects import Use
from bot.game.rules.fifth.tables import Weapon
from bot.game.world.changes import Change, Lost, Remarked


def plan(fray: Fray, seat: str, power: Power, attempt: Attempt) -> Move:
    """Plan a use with its riders. All of it is allowed and paid for at once, or none."""
    me = fray.body(seat)
    assert me.sheet
    added = riders.named(fray, me, power, attempt)
    if (
        power.time == "rider"
        or power == repertoire.USUAL
        or (me.creature and isinstance(power, Weapon))
    ):
        target = next(iter(attempt.targets), "")
        must_be_melee = any(me.features.get(each, power).range == "engaged" for each in added)
        power = repertoire.usual_attack(fray, me, target, must_be_melee=must_be_melee)
    cost, plays = Counter[str](), list[Play]()
    with turn_budget.on_trial(fray):
        for each in riders.openers(fray, me, power, added):
            plays.append(_planned(Use(fray, seat, each, riders=added), me, (), cost)[1])
            turn_budget.spend(fray, seat, each)
        use = Use(fray, seat, power, attempt.level, added, attempt.edge)
        power, play = _planned(use, me, attempt.targets, cost)
    paid: list[Change] = list(resources.spending(seat, me.sheet, cost))
    if isinstance(power, casting.Scroll):
        paid.append(Lost(seat=seat, item=power.item))
    return Move(tuple(paid), partial(_one_after_another, [*plays, play]), power.minutes)


def _one_after_another(plays: Sequence[Play]) -> bool | None:
    return [each() for each in plays][-1]


def _planned(use: Use, me: Body, named: Sequence[str], total: Counter[str]) -> tuple[Power, Play]:
    """Plan one power, and add its cost to the total. Returns it as it will be used."""
    fray, seat = use.fray, use.user
    cost = resources.price(use.power, {}, fray.arena.draw(f"{seat}/cost"))
    if isinstance(use.power, Weapon):
        total.update(cost)
        return use.power, weapon_use.plan(use, named)
    if isinstance(use.power, Spell):
        use, more = casting.prepared(use, me, named)
        cost |= more
    elif _is_cunning(use, me):
        use = replace(use, power=revised(use.power, time="bonus"))
    turn_budget.require(fray, seat, use.power)
    ranges.require_a_move(fray, me, use)
    targets = targeting.targets_of(use, me, named)
    targeting.require_a_need(fray, use.power, targets)
    play: Play = partial(common_actions.PLAYS.get(use.power.name, _by_its_figures), use, targets)
    if special := class_features.PLANS.get(use.power.name):
        own_cost, own_play = special(use, targets)
        cost, play = cost if own_cost is None else own_cost, own_play or play
    total.update(cost)
    if use.power.area and len(targets) == use.power.targets:
        foes = fray.side_of(me, is_own=False)
        outside = [each for each in dict.fromkeys(named) if each in foes and each not in targets]
        play = partial(_one_after_another, [partial(_note_outside, use, outside), play])
    return use.power, partial(_in_turn, use, targets, play)


def _note_outside(use: Use, names: Sequence[str]) -> None:
    """Say whom an area has no room for, so that nobody takes them to be forgotten."""
    if remarks := tuple(Remarked(key="outside", who=each) for each in names):
        use.fray.arena.report(Report(use.user, "plain", changes=remarks))


def _is_cunning(use: Use, me: Body) -> bool:
    is_quick = use.power.name in common_actions.CUNNING and "Cunning Action" in me.features
    return is_quick and turn_budget.has(use.fray, me.name, "bonus")


def _in_turn(use: Use, targets: Sequence[str], play: Play) -> bool | None:
    """Spend a power's part of the turn, move into range, and play it."""
    fray, power = use.fray, use.power
    turn_budget.spend(fray, use.user, power)
    if targets and power.range in ("engaged", "near") and fray.is_there(targets[0]):
        ranges.approach(fray, use.user, targets[0], power.range)
    if not fray.arena.is_able(use.user):  # They were cut down on the way.
        return False
    return play()


def _by_its_figures(use: Use, targets: Sequence[str]) -> bool | None:
    power = use.power
    casting.begin(use)
    if use.is_magic and not power.attack:
        strikes.come_into_view(use.fray, use.user)
    has_worked: bool | None = None
    if targets and (power.attack or (power.shots > 1 and power.damage)):
        has_worked = _shoot(use, targets)
    elif power.shots > 1 and power.heal:
        _share_out(use, targets)
    else:
        has_worked = effects.affect(use, targets)
    casting.keep_running(use, targets)
    if power.does_also == "escape":
        ranges.escape(use)
    return has_worked


def _shoot(use: Use, targets: Sequence[str]) -> bool:
    """Roll each ray. Those meant for a foe who has fallen go to the next."""
    if not use.power.attack:
        return _strike_at_once(use, targets)
    hits = []
    for number in range(use.power.shots):
        target = weapon_use.next_target(use.fray, use.user, targets, number)
        if not (target and use.fray.arena.is_able(use.user)):
            break
        hits.append(strikes.strike(use, target))
    return any(hits)


def _strike_at_once(use: Use, targets: Sequence[str]) -> bool:
    """Land darts that never miss. All are aimed before any lands, so spare ones are wasted."""
    fray = use.fray
    aimed = [weapon_use.next_target(fray, use.user, targets, n) for n in range(use.power.shots)]
    standing = (each for each in aimed if each and fray.is_there(each))
    hits = [effects.affect(use, [target]) is not False for target in standing]
    return any(hits)


def _share_out(use: Use, targets: Sequence[str]) -> None:
    """Deal several small healings round the targets, as berries are."""
    shares = Counter(targets[n % len(targets)] for n in range(use.power.shots) if targets)
    for name, count in shares.items():
        share = revised(use.power, heal=amounts.plus("", use.power.heal, count))
        effects.affect(replace(use, power=share), [name])
