"""Puts the world's time, money and facts into words."""

from bot.game.rules.coins import unit_of
from bot.game.world.calendar import DAY, HOUR, Moment
from bot.game.world.things import Fact
from bot.locales import Catalogue


def hour_in_words(now: Moment, say: Catalogue) -> str:
    return say("hour", day=str(now.day), time=f"{now.hour:02}:{now.minute:02}")


def duration(minutes: int, say: Catalogue) -> str:
    """Round a length of time to the unit that suits it."""
    if minutes < 2 * HOUR:
        return say("duration-minutes", count=minutes)
    if minutes < 2 * DAY:
        return say("duration-hours", count=round(minutes / HOUR))
    return say("duration-days", count=round(minutes / DAY))


def money(amount: int, currency: str, say: Catalogue, coppers: int = 0) -> str:
    """Word a sum. One of `marks` is `1 mark`, and 40 of 千円 is 40,000円."""
    if coppers and unit_of(currency) == 1:
        small = zip(divmod(coppers, 10), ("silver", "copper"), strict=True)
        coins = [say(f"money-{coin}", amount=count) for count, coin in small if count]
        return " ".join([money(amount, currency, say), *coins] if amount else coins)
    unit = currency or say("coins")
    if (multiple := unit_of(unit)) > 1:
        amount, unit = (amount * 100 + coppers) * multiple // 100, unit[1:].strip()
    elif unit[0].isnumeric():
        unit = f"×{unit}"
    return say(
        "money", amount=f"{amount:,}", currency=unit.removesuffix("s") if amount == 1 else unit
    )


def fact_in_words(fact: Fact, say: Catalogue) -> str:
    """Word a fact. A secret often starts with "she", so it is given with its keeper's name."""
    return say("prompt-about", name=fact.keeper, text=fact.text) if fact.keeper else fact.text
