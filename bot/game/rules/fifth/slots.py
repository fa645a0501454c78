"""Spell slots: how many a caster has, which one a spell takes, and what a higher one adds."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeVar

import regex

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, Resource, Spell, Upcast, harms
from bot.game.campaign.rulebook import Spellcasting
from bot.game.rules import amounts
from bot.game.world.sheets import Sheet

P = TypeVar("P", bound=Power)

_GAINED_AT = {
    1: (1, 1, 2, 3),
    2: (3, 3, 4),
    3: (5, 5, 6),
    4: (7, 8, 9),
    5: (9, 10, 18),
    6: (11, 19),
    7: (13, 20),
    8: (15,),
    9: (17,),
}
"""For each level of slot, the levels at which a full caster gains one."""
_PACT_SLOTS = {1: 1, 2: 2, 11: 3, 17: 4}
_ARCANA = {6: 11, 7: 13, 8: 15, 9: 17}
"""The level at which a pact gives one casting a day of each of the highest levels of spell."""
CANTRIP_TIERS = (5, 11, 17)


def counters(casting: Sequence[tuple[Spellcasting, int]]) -> dict[str, Resource]:
    """Give the slots of someone with these levels in these ways of casting."""
    shared = [(casts, level) for casts, level in casting if casts.slots != "pact"]
    # A half caster rounds up while it is the only one, but has no slots at its first level.
    caster = sum(
        level if casts.slots == "full" else (level + (len(shared) == 1 and level > 1)) // 2
        for casts, level in shared
    )
    counts = {size: sum(at <= caster for at in gained) for size, gained in _GAINED_AT.items()}
    found = {}
    for level in (level for casts, level in casting if casts.slots == "pact"):
        count = amounts.at_level(_PACT_SLOTS, level)
        found[f"pact slot {min((level + 1) // 2, 5)}"] = Resource(max=count, returns="short rest")
        counts |= {size: counts[size] + 1 for size, at in _ARCANA.items() if at <= level}
    return {f"slot {size}": Resource(max=n) for size, n in counts.items() if n} | found


def highest_spell(casts: Spellcasting, level: int) -> int:
    """Return the highest level of spell that one class can learn at a level."""
    return _highest_spell(casts.slots, level)


@cache
def _highest_spell(slots: Literal["full", "half", "pact"], level: int) -> int:
    casts = Spellcasting(score="wisdom", slots=slots)
    return max(map(size_of, counters([(casts, level)])), default=0)


def size_of(resource: str) -> int:
    """Return the level of the slots that a resource counts, or 0 if it is something else."""
    kind, _, size = resource.rpartition(" ")
    return int(size) if kind in ("slot", "pact slot") and size.isdecimal() else 0


def slot_for(sheet: Sheet, level: int, *, may_go_higher: bool) -> str:
    """Find a slot with a use left. A pact's are all of one level, and so may always be higher."""
    fits = [
        name
        for name, each in sheet.resources.items()
        if each.left and size_of(name) >= level
        if size_of(name) == level or may_go_higher or name.startswith("pact")
    ]
    return min(fits, key=lambda name: (size_of(name), name), default="")


def at_tier(spell: Spell, level: int) -> Spell:
    """Grow a cantrip for a caster of this level."""
    if spell.level:
        return spell
    grown = upcast(spell, sum(level >= each for each in CANTRIP_TIERS))
    return revised(grown, upcast=Upcast())


def upcast(power: P, levels: int) -> P:
    """Add what a slot that is so many levels higher gives."""
    more, times = power.upcast, max(levels, 0) // power.upcast.every
    if not times:
        return power
    gives = power.gives
    if gives:
        grows = {"damage": more.damage, "hit points": more.heal}
        adds = {tag: added(n, grows.get(tag, ""), times) for tag, n in gives.adds.items()}
        gives = revised(gives, adds=adds)
    return revised(
        power,
        damage=added(power.damage, more.damage, times),
        each_turn=added(power.each_turn, more.damage, times),
        heal=added(power.heal, more.heal, times),
        temporary=added(power.temporary, more.temporary, times),
        pool=added(power.pool, more.pool, times),
        targets=power.targets + more.targets * times,
        shots=power.shots + more.shots * times,
        gives=gives,
    )


def added(damage: str, more: str, times: int = 1) -> str:
    """Add to the first part of an amount, which may have a type of damage."""
    if not (damage and more):
        return damage
    first, *rest = harms(damage)
    parts = (first._replace(amount=_folded(amounts.plus(first.amount, more, times))), *rest)
    return " and ".join(" ".join(each).strip() for each in parts)


def _folded(amount: str) -> str:
    """Add up the plain numbers at the end of an amount: `1d8+3+1` is `1d8+4`."""
    if not (found := regex.search(r"(?:(^\d+|[+-]\d+)(?![\dd*/]))+$", amount)):
        return amount
    dice, number = amount[: found.start()], sum(map(int, found.captures(1)))
    return f"{dice}{number:+}".removesuffix("+0") if dice else str(number)
