"""Deals damage, and plays what follows: lost concentration, waking, dying and death."""

from collections.abc import Collection, Iterator, Sequence

from bot.game.campaign.powers import DAMAGE_TYPES, Effect, harms
from bot.game.dice import Draw
from bot.game.rules import amounts, resources
from bot.game.rules.fifth import d20_rolls
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.world.changes import Change, Died, Remarked, Saved, Tallied, Thrown, WoreOff
from bot.game.world.conditions import DISABLING
from bot.game.world.sheets import Sheet

WEAPON_DAMAGE = DAMAGE_TYPES[:3]
SAVES_THAT_DECIDE, USUAL_DC = 3, 10
STOPS_REGENERATION = ("fire", "acid", "radiant")
SEARED = "seared"
"""A foe's tally, which is 1 if it has been burnt since its last turn."""


def throw(damage: str, draw: Draw, *, source: str = "", is_critical: bool = False) -> list[Thrown]:
    """Roll each part of some damage. A critical hit rolls twice the dice."""
    return [
        amounts.thrown(amounts.times_the_dice(amount, 1 + is_critical), draw, kind, source)
        for amount, kind in harms(damage)
    ]


def resisted(victim: Body, amount: int, kind: str, weapon: Collection[str] | None = None) -> int:
    """Apply immunity, resistance and weakness. `weapon` has its properties, if it is one's blow."""
    words = [kind]
    if weapon is not None and kind in WEAPON_DAMAGE and "magical" not in weapon:
        words += ["nonmagical", *([] if "silvered" in weapon else ["unsilvered"])]
    if victim.is_immune(*words):
        return 0
    amount = amount // 2 if victim.resists(*words) else amount
    return amount * 2 if victim.creature and kind in victim.creature.vulnerable else amount


def dealt(
    fray: Fray,
    victim: Body,
    throws: Sequence[Thrown],
    by: str,
    *,
    weapon: Collection[str] | None = None,
    is_halved: bool = False,
    less: int = 0,
    is_critical: bool = False,
) -> list[Change]:
    """Work out what some rolled damage does. A part with no type has the first one's."""
    totals: dict[str, int] = {}
    for each in throws:
        kind = each.type or throws[0].type
        totals[kind] = totals.get(kind, 0) + each.total
    changes: list[Change] = []
    harm = 0
    for kind, rolled in totals.items():
        amount = max(rolled - less, 0) // (1 + is_halved)
        less = max(less - rolled, 0)
        harm += (taken := resisted(victim, amount, kind, weapon))
        if taken != amount:
            key = "weak-to" if taken > amount else "resists" if taken else "immune"
            changes.append(Remarked(key=key, who=victim.name, about=kind, is_story=True))
    if is_halved and harm:
        changes.insert(0, Remarked(key="halved"))
    if victim.creature and victim.creature.regenerates and totals.keys() & STOPS_REGENERATION:
        changes.append(Tallied(who=victim.name, name=SEARED, now=1))
    is_final = is_critical or "radiant" in totals
    harm, endured = _enduring(fray, victim, harm, is_final=is_final)
    wounds = fray.arena.wounding(victim.name, harm, by)
    return [*changes, *endured, *(_failing_twice(wounds) if is_critical else wounds)]


def slain(fray: Fray, victim: Body, by: str) -> list[Change]:
    """Work out the death of someone whom a power kills outright."""
    beyond = victim.max_hit_points + victim.sheet.temporary if victim.sheet else 0
    return fray.arena.wounding(victim.name, victim.hit_points + beyond, by)


def mortal_harm(seat: str, sheet: Sheet, harm: int) -> Iterator[Change]:
    """Kill a character if what is left over at 0 is their whole maximum, or fail a death save."""
    if harm - sheet.hit_points >= sheet.max_hit_points:
        yield Died(name=seat)
    elif sheet.is_down:
        made, failed = sheet.saves if sheet.saves[0] < SAVES_THAT_DECIDE else (0, 0)
        yield from _saved(seat, made, failed + 1)


def after_harm(fray: Fray, who: str, harm: int) -> None:
    world = fray.world
    if not world.lasting:
        return
    has_lost_shape = who in world.sheets and not world.sheets[who].temporary
    over = [e for e in world.lasting_on(who) if "harm" in e.ends_on or (e.form and has_lost_shape)]
    fray.tell(who, "plain", *(WoreOff(who=who, name=each.name) for each in over))
    held = [each for each in fray.world.lasting if each.by == who and each.is_concentration]
    if held and fray.is_there(who) and (body := fray.body(who)).is_able:
        shock = Effect(save="constitution", dc=min(max(USUAL_DC, harm // 2), 30))
        roll = d20_rolls.save(fray, body, shock, is_magic=False)
        lost = () if roll.passes else (WoreOff(who=e.who, name=e.name) for e in held)
        fray.tell(who, "concentration", *lost, using=held[0].name, roll=roll)
    let_go(fray)


def let_go(fray: Fray) -> None:
    """End the spells, holds and rages of those who are down, disabled or gone."""
    world = fray.world

    def is_out(name: str) -> bool:
        is_down = name in world.sheets and world.sheets[name].is_down
        is_disabled = not DISABLING.isdisjoint(fray.arena.conditions_of(name))
        return is_down or is_disabled or not fray.is_there(name)

    over = [
        WoreOff(who=each.who, name=each.name)
        for each in world.lasting
        if each.is_concentration or "grappled" in each.conditions or each.name == "Rage"
        if each.by and is_out(each.by)
    ]
    if over:
        fray.tell(over[0].who, "plain", *over)


def death_save(fray: Fray, seat: str) -> None:
    sheet = fray.world.sheets[seat]
    if not sheet.is_down or max(sheet.saves) >= SAVES_THAT_DECIDE:
        return
    roll = d20_rolls.check(fray, fray.body(seat), "death save", USUAL_DC)
    made, failed = sheet.saves
    if (die := d20_rolls.natural(roll)) == 20:
        roll, changes = roll.model_copy(update={"grade": "critical"}), fray.arena.wounding(seat, -1)
    elif die == 1:
        roll, changes = roll.model_copy(update={"grade": "fumble"}), _saved(seat, made, failed + 2)
    else:
        changes = _saved(seat, made + roll.passes, failed + (not roll.passes))
    fray.tell(seat, "death", *changes, roll=roll)


def stabilised(seat: str, sheet: Sheet) -> list[Change]:
    return _saved(seat, SAVES_THAT_DECIDE, 0) if sheet.is_down else []


def _failing_twice(wounds: list[Change]) -> list[Change]:
    """Add the second failed death save that a critical hit brings to someone who is down."""
    match wounds:
        case [*before, Saved(seat=seat, made=made, failed=failed)]:
            return [*before, *_saved(seat, made, failed + 1)]
    return wounds


def _saved(seat: str, made: int, failed: int) -> list[Change]:
    changes: list[Change] = [Saved(seat=seat, made=made, failed=min(failed, SAVES_THAT_DECIDE))]
    if failed >= SAVES_THAT_DECIDE:
        return [*changes, Died(name=seat)]
    is_stable = made >= SAVES_THAT_DECIDE
    return [*changes, Remarked(key="stable", who=seat, is_story=True)] if is_stable else changes


def _enduring(fray: Fray, victim: Body, harm: int, *, is_final: bool) -> tuple[int, list[Change]]:
    """Leave at 1 hit point someone who has a way not to fall. Returns the harm that they take."""
    name, sheet = victim.name, victim.sheet
    standing = victim.hit_points + (sheet.temporary if sheet else 0)
    if not 0 < standing <= harm or (sheet and harm - standing >= victim.max_hit_points):
        return harm, []
    if not (sheet or is_final) and "Undead Fortitude" in victim.features:
        return _holding_on(fray, victim, "Undead Fortitude", 5 + harm, (standing - 1, harm))
    if sheet and victim.is_under("Rage") and (trait := "Relentless Rage") in victim.features:
        times = sheet.tallies.get(trait, 0)
        fray.arena.note(Tallied(who=name, name=trait, now=times + 1))
        return _holding_on(fray, victim, trait, USUAL_DC + 5 * times, (standing - 1, harm))
    if sheet and resources.can_pay(sheet, {"Relentless Endurance": 1}):
        return standing - 1, list(resources.spending(name, sheet, {"Relentless Endurance": 1}))
    return harm, []


def _holding_on(
    fray: Fray, victim: Body, trait: str, dc: int, outcomes: tuple[int, int]
) -> tuple[int, list[Change]]:
    """Roll to stay standing. `outcomes` is the harm after a success, and after a failure."""
    roll = d20_rolls.check(fray, victim, "constitution save", dc)
    said = Remarked(
        key="endures" if roll.passes else "succumbs",
        who=victim.name,
        about=trait,
        amount=roll.total,
        against=dc,
        is_story=roll.passes,
    )
    return outcomes[not roll.passes], [said]
