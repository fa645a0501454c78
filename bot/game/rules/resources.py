"""Counts what abilities cost, and brings resources back."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from bot.game.campaign.powers import Power, Recovery, Resource
from bot.game.dice import Draw
from bot.game.rules import amounts
from bot.game.rules.arena import CannotUse
from bot.game.rules.names import same_term
from bot.game.world.changes import Change, Health, Shaken, Spent
from bot.game.world.sheets import Sheet

HIT_POINTS, SANITY, MAGIC_POINTS = "hit points", "sanity", "magic points"
SHORT_REST: tuple[Recovery, ...] = ("turn", "short rest")
LONG_REST: tuple[Recovery, ...] = (*SHORT_REST, "long rest")


def counters(powers: Iterable[Power], values: amounts.Values) -> dict[str, Resource]:
    """Give each power that has a number of uses a resource of its own name."""
    return {
        each.name: Resource(max=max(uses, 1), returns=each.returns)
        for each in powers
        if each.uses
        for uses in [min(amounts.highest(amounts.filled(each.uses, values)), 9_999)]
    }


def resource_named(sheet: Sheet, wanted: str) -> str:
    """Find one of a sheet's resources, or its hit points or sanity, in any language."""
    own = (*sheet.resources, HIT_POINTS, *([] if sheet.sanity is None else [SANITY]))
    return same_term(wanted, own)


def price(power: Power, values: amounts.Values, draw: Draw) -> dict[str, int]:
    """Work out what one use of a power spends, by resource."""
    rolled = {
        name: amounts.total(amounts.filled(n, values), draw) for name, n in power.cost.items()
    }
    return ({power.name: 1} if power.uses else {}) | rolled


def spending(seat: str, sheet: Sheet, cost: Mapping[str, int]) -> Iterator[Change]:
    """Yield the changes that pay a cost, or raise `CannotUse`. The last hit point is kept."""
    for wanted, amount in ((name, n) for name, n in cost.items() if n > 0):
        name = resource_named(sheet, wanted)
        if name in sheet.resources and sheet.resources[name].left >= amount:
            yield changed(seat, sheet, name, -amount)
        elif name == HIT_POINTS and (now := sheet.hit_points - amount) > 0:
            yield Health(seat=seat, by=-amount, now=now, max_hit_points=sheet.max_hit_points)
        elif name == SANITY and (now := (sheet.sanity or 0) - amount) > 0:
            yield Shaken(seat=seat, by=amount, now=now)
        else:
            raise CannotUse("spent", name or wanted)


def can_pay(sheet: Sheet, cost: Mapping[str, int]) -> bool:
    try:
        list(spending("", sheet, cost))
    except CannotUse:
        return False
    return True


def changed(seat: str, sheet: Sheet, name: str, more: int) -> Spent:
    """Build the change that adds to a resource, or takes from it, within its bounds."""
    held = sheet.resources[name]
    now = min(max(held.left + more, 0), held.max)
    return Spent(seat=seat, resource=name, by=held.left - now, now=now, max=held.max)


def regaining(seat: str, sheet: Sheet, after: Collection[Recovery]) -> Iterator[Spent]:
    for name, each in sheet.resources.items():
        if each.returns in after and each.left < each.max:
            yield changed(seat, sheet, name, each.max)


def refilled(sheet: Sheet, after: Collection[Recovery]) -> Sheet:
    """Return a sheet with those resources full that come back after one of these."""
    full = {n: r.model_copy(update={"now": None}) for n, r in sheet.resources.items()}
    back = {name: each for name, each in full.items() if each.returns in after}
    return sheet.model_copy(update={"resources": sheet.resources | back})
