"""Works out what a character adds to an attack or a spell, by asking or by standing order."""

from bot.game.campaign.powers import Power
from bot.game.rules import resources
from bot.game.rules.arena import Attempt, CannotUse
from bot.game.rules.combat_rules import power_among
from bot.game.rules.fifth import slots
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.tables import Weapon
from bot.game.rules.names import same_term

PLAIN = ("thrown", "ritual", "points", "push", "no reactions")


def named(fray: Fray, me: Body, power: Power, attempt: Attempt) -> tuple[str, ...]:
    """Name the riders of a use, or raise `CannotUse` for one that was asked for in vain."""
    asked = (*attempt.riders, *([power.name] if power.time == "rider" else []))
    found = [*_ordered(me, power), *(_asked_for(fray, me, each, attempt.level) for each in asked)]
    return tuple(dict.fromkeys(filter(None, found)))


def openers(fray: Fray, me: Body, power: Power, riders: tuple[str, ...]) -> list[Power]:
    """List the riders that are used on their own just before, such as Rage, unless they are on."""
    own = (me.features[name] for name in riders if name in me.features and name != power.name)
    return [
        each
        for each in own
        if each.time in ("free", "bonus") and each.range == "self" and not me.is_under(each.name)
        if each.name != "Action Surge" or may_surge(fray, me.name)
    ]


def may_surge(fray: Fray, seat: str) -> bool:
    return fray.is_fighting(seat) and not fray.arena.used[seat, "surge"]


def _ordered(me: Body, power: Power) -> list[str]:
    """List the standing orders that suit a power, and that can be paid for."""
    assert me.sheet
    times = ("rider", "free") if isinstance(power, Weapon) else ("rider",)
    own = (me.features.get(name) for name, is_on in me.sheet.orders.items() if is_on)
    return [
        each.name
        for each in own
        if each and each.time in times and _can_pay(me, each)
        if each.name != "Frenzy" or me.is_under("Rage")
    ]


def _asked_for(fray: Fray, me: Body, wanted: str, level: int) -> str:
    """Return a rider's own name, or a blank if it means nothing."""
    assert me.sheet
    if word := same_term(wanted, PLAIN):
        return word
    if beast := fray.book.creature(wanted):
        return beast.name
    own = power_among(wanted, list(me.features.values()))
    if own is None:
        if (known := fray.book.feature(wanted)) and known.time != "passive":
            raise CannotUse("unknown", known.name)
        return ""
    if own.time == "rider" and not _can_pay(me, own):
        raise CannotUse("spent", next(iter(own.cost), own.name))
    size = min(max(level, 1), 9)
    if own.name == "Divine Smite" and not slots.slot_for(me.sheet, size, may_go_higher=True):
        raise CannotUse("spent", f"slot {size}")
    return own.name


def _can_pay(me: Body, power: Power) -> bool:
    assert me.sheet
    return resources.can_pay(me.sheet, resources.price(power, {}, lambda _: 1))
