"""Holds a character in a fight to one action and one bonus action a turn."""

from collections.abc import Iterator
from contextlib import contextmanager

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
    if not fray.is_fighting(seat):
        return
    if power.minutes:
        raise CannotUse("too-slow", power.name)
    if not has(fray, seat, power.time):
        raise CannotUse(f"no-{power.time}", power.name)
    rival = {"bonus spell": "levelled spell", "levelled spell": "bonus spell"}.get(_kind(power))
    if rival and fray.arena.used[seat, rival]:
        raise CannotUse("second-spell", power.name)


def spend(fray: Fray, seat: str, power: Power) -> None:
    if fray.is_fighting(seat):
        fray.arena.used.update((seat, each) for each in (power.time, _kind(power)) if each)


@contextmanager
def on_trial(fray: Fray) -> Iterator[None]:
    """Give back afterwards whatever is spent of anyone's turn."""
    before = fray.arena.used.copy()
    try:
        yield
    finally:
        fray.arena.used = before


def _kind(power: Power) -> str:
    """Name what a power counts as in a turn, besides its time."""
    if power.name == "Action Surge":
        return "surge"
    if not isinstance(power, Spell) or power.time == "reaction":
        return ""
    return "bonus spell" if power.time == "bonus" else "levelled spell" if power.level else ""
