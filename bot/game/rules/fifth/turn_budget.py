"""Holds a character in a fight to one action and one bonus action a turn."""

from bot.game.campaign.powers import Power, Spell
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth.bodies import Fray


def has(fray: Fray, seat: str, time: str) -> bool:
    used = fray.arena.used
    if time not in ("action", "bonus") or not fray.is_fighting(seat):
        return True
    return used[seat, time] < 1 + (used[seat, "surge"] if time == "action" else 0)


def require(fray: Fray, seat: str, power: Power) -> None:
    """Raise `CannotUse` if a turn has no room for a power.

    A turn with a spell as its bonus action can hold no other spell but a cantrip.
    """
    used = fray.arena.used
    if power.minutes and fray.is_fighting(seat):
        raise CannotUse("too-slow", power.name)
    if not has(fray, seat, power.time):
        raise CannotUse(f"no-{power.time}", power.name)
    if isinstance(power, Spell) and fray.is_fighting(seat):
        is_quick = power.time == "bonus"
        if used[seat, "levelled spell" if is_quick else "bonus spell"] and (
            is_quick or power.level
        ):
            raise CannotUse("second-spell", power.name)


def spend(fray: Fray, seat: str, power: Power) -> None:
    if not fray.is_fighting(seat):
        return
    fray.arena.used[seat, power.time] += 1
    if isinstance(power, Spell) and (power.time == "bonus" or power.level):
        fray.arena.used[seat, "bonus spell" if power.time == "bonus" else "levelled spell"] += 1
