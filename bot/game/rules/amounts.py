"""Fills in and rolls the amounts of the format of effects, such as `1d8+mod`."""

from collections.abc import Mapping
from functools import lru_cache

import regex

from bot.game.campaign.powers import VARIABLES
from bot.game.dice import Draw, total_of
from bot.game.world.changes import Thrown

Values = Mapping[str, int | str]

_VARIABLE = regex.compile(rf"(?<![a-z])(?:{'|'.join(VARIABLES)})(?![a-z])")
_NOTHING_MORE = regex.compile(r"(?<=\d)[+-]0(?![\dd])")
_NUMBERS = regex.compile(r"(?<![\dd])(\d+)([*/])(\d+)")


def filled(amount: str, values: Values) -> str:
    """Put in each variable's value, or 0. The damage types of a `Damage` are left as they are."""
    if not amount:
        return ""
    text = _VARIABLE.sub(lambda found: str(values.get(found[0], 0) or 0), amount)
    text = _NUMBERS.sub(lambda found: str(highest(found[0])), text)
    text = text.replace("+-", "-").replace("--", "+").replace("++", "+").replace("-+", "-")
    return _NOTHING_MORE.sub("", text).removeprefix("+")


def total(amount: str, draw: Draw) -> int:
    """Roll a filled amount, which may be blank or start with a sign."""
    if amount.lstrip("+-").isdecimal():
        return int(amount)
    return total_of(f"0{amount}" if amount[0] in "+-" else amount, draw) if amount else 0


@lru_cache(maxsize=4096)
def highest(amount: str) -> int:
    return total(amount, lambda sides: sides)


@lru_cache(maxsize=4096)
def average(amount: str) -> float:
    return (highest(amount) + total(amount, lambda _: 1)) / 2


def thrown(amount: str, draw: Draw, kind: str = "", source: str = "") -> Thrown:
    """Roll an amount, and keep its dice for the table to see."""
    dice: list[int] = []

    def kept(sides: int) -> int:
        dice.append(draw(sides))
        return dice[-1]

    rolled = total(amount, kept)
    return Thrown(amount=amount, dice=tuple(dice), total=rolled, type=kind, source=source)


def times_the_dice(amount: str, times: int) -> str:
    """Multiply an amount's dice, and not its numbers: twice `1d8+3` is `2d8+3`."""
    return regex.sub(r"(\d*)d(?=\d)", lambda found: f"{int(found[1] or 1) * times}d", amount)


def plus(amount: str, more: str, times: int = 1) -> str:
    """Add one amount to another several times: `8d6` and twice `1d6` is `10d6`."""
    for _ in range(times if more else 0):
        die = regex.fullmatch(r"(\d+)d(\d+)", more)
        own = die and regex.match(rf"(\d+)d{die[2]}(?!\d)", amount)
        if die and own:
            amount = f"{int(own[1]) + int(die[1])}{amount[own.end(1) :]}"
        else:
            amount = f"{amount}{'' if more[0] in '+-' else '+'}{more}".removeprefix("+")
    return amount


def at_level(steps: Mapping[int, int], level: int) -> int:
    """Read a table that gives a number from each of some levels on."""
    return steps.get(max((each for each in steps if each <= level), default=0), 0)
