"""Finds what a character means to use, checks that they can, and plans how it is played."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import regex

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, Spell
from bot.game.rules import resources
from bot.game.rules.arena import Attempt, CannotUse, Move
from bot.game.rules.combat_rules import power_among
from bot.game.rules.fifth import (
    careers,
    casting,
    class_features,
    common_actions,
    effects,
    foes,
    gear,
    ranges,
    slots,
    strikes,
    turn_budget,
    weapon_use,
)
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.caching import by_build
from bot.game.rules.fifth.effects import Use
from bot.game.rules.fifth.tables import FEATURES, WEAPONS, Book, Weapon
from bot.game.rules.names import same_term, spelling
from bot.game.world.changes import Change, Lost
from bot.game.world.sheets import Sheet

USUAL = Weapon(name="attack", attack="melee", damage="1")
"""Stands for whichever attack suits the moment best."""
PLAIN_RIDERS = ("thrown", "ritual", "points")
_SCROLL = regex.compile(
    r"(?i)(?:spell )?scroll(?: of|:)? \(?(?P<of>[^()]+)\)?"
    r"|(?P<of>.+?)(?: scroll|の巻物|のスクロール| ?두루마리)"
)


@by_build
def powers(sheet: Sheet, book: Book) -> list[Power]:
    features = careers.features(sheet, book)
    spells = (_spell(name, sheet, book) for name in careers.spell_names(sheet, book))
    return [*gear.weapons(sheet, book, features), *features.values(), *spells]


def find(sheet: Sheet, book: Book, wanted: str) -> Power | None:
    if spelling(wanted) in ("", "attack"):
        return USUAL
    own = [*powers(sheet, book), *map(FEATURES.__getitem__, common_actions.NAMES)]
    if name := same_term(wanted, (each.name for each in own)):
        return next(each for each in own if each.name == name)
    if wanted in sheet.items:
        return _from_item(wanted, sheet, book)
    if known := book.spell(wanted) or book.feature(wanted):
        raise CannotUse("unknown", known.name)
    kind = WEAPONS.find_in(wanted)
    alike = (each for each in own if kind and WEAPONS.find_in(each.name) == kind)
    if found := next(alike, None) or power_among(wanted, own):
        return found
    if kind:
        raise CannotUse("unknown", kind.name)
    return None


def plan(fray: Fray, seat: str, power: Power, attempt: Attempt) -> Move:
    me = fray.body(seat)
    assert me.sheet
    riders = _riders(fray, me, (*attempt.riders, *([power.name] if power.time == "rider" else [])))
    use = Use(fray, seat, power, attempt.level, riders, attempt.edge)
    if power.time == "rider" or power == USUAL or (me.creature and isinstance(power, Weapon)):
        use = replace(use, power=usual_attack(fray, me, next(iter(attempt.targets), "")))
    first = [
        me.features[name]
        for name in riders
        if name in me.features
        and me.features[name].time in ("free", "bonus")
        and me.features[name].range == "self"
        and not me.is_under(name)
    ]
    for each in first:
        plan(fray, seat, each, Attempt())
    if (
        "Divine Smite" in riders
        and "Divine Smite" in attempt.riders
        and not slots.slot_for(me.sheet, attempt.level or 1, may_go_higher=True)
    ):
        raise CannotUse("spent", f"slot {attempt.level or 1}")
    move = _main(use, me, attempt.targets)

    def play() -> bool | None:
        for each in first:
            before = plan(fray, seat, each, Attempt())
            fray.tell(seat, "uses", *before.cost, using=each.name)
            before.play()
        return move.play()

    return replace(move, play=play)


def usual_attack(fray: Fray, me: Body, target: str) -> Power:
    """Pick the attack or the cantrip that does most to a target, from where its user stands."""
    assert me.sheet
    if me.creature:
        return weapon_use.as_weapon(ranges.best_attack(fray, me, "melee") or me.creature.actions[0])
    is_pressed = bool(fray.world.engaged_with(me.name))

    def worth(power: Power) -> float:
        times = 1 + me.number("attacks") if isinstance(power, Weapon) else 1
        is_spoilt = is_pressed and power.attack == "ranged"
        is_in_reach = not target or ranges.can_reach(fray, me, target, power.range)
        is_sneaky = (
            "Sneak Attack" in me.features
            and isinstance(power, Weapon)
            and {"finesse", "ranged"} & {*power.properties}
        )
        aim = (8 + (power.bonus if power.bonus is not None else (power.dc or 10) - 9)) / 20
        return (
            (foes.average_damage(power) * times + 3 * bool(is_sneaky))
            * aim
            * (0.6 if is_spoilt else 1)
            * is_in_reach
        )

    may_cast = not me.is_under("Rage")
    free = (
        each
        for each in powers(me.sheet, fray.book)
        if each.damage and each.time == "action" and not (each.uses or each.cost)
        if isinstance(each, Weapon) or (isinstance(each, Spell) and not each.level and may_cast)
    )
    return max(free, key=worth)


def _main(use: Use, me: Body, targets: Sequence[str]) -> Move:
    fray, seat, sheet = use.fray, use.user, me.sheet
    assert sheet
    cost = resources.price(use.power, {}, fray.arena.draw(f"{seat}/cost"))
    if isinstance(use.power, Weapon):
        return replace(
            weapon_use.plan(use, targets), cost=tuple(resources.spending(seat, sheet, cost))
        )
    if isinstance(use.power, Spell):
        use, more = casting.prepared(use, me)
        cost |= more
    elif (
        use.power.name in common_actions.CUNNING
        and "Cunning Action" in me.features
        and turn_budget.has(fray, seat, "bonus")
    ):
        use = replace(use, power=revised(use.power, time="bonus"))
    power = use.power
    turn_budget.require(fray, seat, power)
    targets = _targets(use, me, targets)
    play: Callable[[], bool | None] = partial(_by_its_figures, use, targets)
    if special := class_features.PLANS.get(power.name):
        own, play = special(use, targets)
        cost = cost if own is None else own
    elif common := common_actions.PLAYS.get(power.name):
        if power.range != "self" and not targets:
            raise CannotUse("no-target", power.name)
        play = partial(common, use, targets)
    paid: list[Change] = list(resources.spending(seat, sheet, cost))
    paid += [Lost(seat=seat, item=power.item)] if isinstance(power, casting.Scroll) else []
    return Move(tuple(paid), partial(_in_turn, use, targets, play), power.minutes)


def _targets(use: Use, me: Body, named: Sequence[str]) -> list[str]:
    """Settle whom a power is for. With nobody named, harm goes to the foes and help to its user."""
    fray, power = use.fray, use.power
    if power.range == "self":
        return (
            list(named)
            if power.name == "Dash"
            else [me.name] * (power.name not in common_actions.PLAYS)
        )
    is_hostile, has_figures = (
        effects.is_hostile(power),
        power.heal or power.temporary or power.gives or power.condition or power.cures,
    )
    if not named and is_hostile:
        named = fray.side_of(me, is_own=False)[: power.targets if power.area else 1]
    elif (
        not named
        and has_figures
        and not power.area
        and power.name not in ("Preserve Life", "Bardic Inspiration")
    ):
        named = [me.name]
    if power.name == "Bardic Inspiration" and set(named) <= {me.name}:
        raise CannotUse("no-target", power.name)
    if (
        is_hostile
        and power.area
        and {"Sculpt Spells", "Careful Spell"} & {*me.features, *use.riders}
    ):
        named = [each for each in named if not fray.body(each).is_with_the_party]
    found = list(named[: power.shots] if power.shots > 1 else dict.fromkeys(named))[
        : max(power.targets, power.shots)
    ]
    if found and not ranges.can_reach(fray, me, found[0], power.range or "far"):
        raise CannotUse("too-far", found[0])
    return found


def _in_turn(use: Use, targets: Sequence[str], play: Callable[[], bool | None]) -> bool | None:
    """Spend a power's part of the turn, move into range, and play it."""
    fray, power = use.fray, use.power
    turn_budget.spend(fray, use.user, power)
    must_approach = targets and power.range in ("engaged", "near") and fray.is_there(targets[0])
    if must_approach and not ranges.approach(fray, use.user, targets[0], power.range):
        return False
    return play()


def _by_its_figures(use: Use, targets: Sequence[str]) -> bool | None:
    fray, power, seat = use.fray, use.power, use.user
    casting.begin(use)
    if use.is_magic and not power.attack:
        strikes.come_into_view(fray, seat)
    has_worked: bool | None
    if targets and (power.attack or (power.shots > 1 and power.damage)):
        has_worked = _shoot(use, targets)
    elif power.shots > 1 and power.heal:
        shares = {n: len(range(i, power.shots, len(targets))) for i, n in enumerate(targets)}
        for name, count in shares.items():
            effects.affect(
                replace(
                    use,
                    power=revised(
                        power,
                        heal="+".join([power.heal] * count)
                        if "d" in power.heal
                        else str(int(power.heal) * count),
                    ),
                ),
                [name],
            )
        has_worked = None
    else:
        has_worked = effects.affect(use, targets)
    casting.keep_running(use, targets)
    if power.does_also == "escape" and fray.is_fighting(seat):
        ranges.fall_back(fray, seat, is_safe=True)
        fray.arena.used[seat, "move"] -= use.is_magic
    return has_worked


def _shoot(use: Use, targets: Sequence[str]) -> bool:
    """Roll each ray or dart. Those meant for a foe who has fallen go to the next."""
    hits = []
    for number in range(use.power.shots):
        if target := weapon_use.next_target(use.fray, use.user, targets, number):
            is_sure = not use.power.attack
            hits.append(
                effects.affect(use, [target]) is not False
                if is_sure
                else strikes.strike(use, target)
            )
    return any(hits)


def _riders(fray: Fray, me: Body, asked: Sequence[str]) -> tuple[str, ...]:
    """Name what is added to a use: what was asked for, and the character's standing orders."""
    assert me.sheet
    found = [
        name
        for name, is_on in me.sheet.orders.items()
        if is_on and name in me.features and me.features[name].time == "rider"
    ]
    for wanted in asked:
        own = power_among(wanted, list(me.features.values()))
        if not own and (known := fray.book.feature(wanted)) and known.time != "passive":
            raise CannotUse("unknown", known.name)
        if (
            own
            and own.time == "rider"
            and not resources.can_pay(me.sheet, resources.price(own, {}, lambda _: 1))
        ):
            raise CannotUse("spent", next(iter(own.cost), own.name))
        found.append(own.name if own else same_term(wanted, PLAIN_RIDERS) or wanted)
    return tuple(dict.fromkeys(found))


def _spell(name: str, sheet: Sheet, book: Book) -> Spell:
    spell = book.spell(name)
    return careers.spell_for(spell, sheet, book) if spell else casting.Unlisted(name=name, level=0)


def _from_item(item: str, sheet: Sheet, book: Book) -> Power:
    """Make a power of an item that is no weapon: a scroll's spell, or else a clumsy blow."""
    written = _SCROLL.fullmatch(item)
    if written and (spell := book.spell(written["of"])):
        return casting.Scroll.model_construct(
            **dict(careers.spell_for(spell, sheet, book)), item=item
        )
    return gear.improvised(item, sheet, book)
