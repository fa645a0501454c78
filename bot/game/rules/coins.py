"""Counts coins. A purse holds whole units of money, and hundredths of one."""

from bot.game.campaign.fields import MAX_MONEY
from bot.game.campaign.figures import Character, Coin
from bot.game.world.sheets import Sheet

COPPERS: dict[Coin, int] = {"gp": 100, "sp": 10, "cp": 1, "ep": 50, "pp": 1_000}
_MULTIPLES = {"百": 100, "千": 1_000, "万": 10_000, "천": 1_000, "만": 10_000}


def unit_of(currency: str) -> int:
    """Return how many yen or won one of a currency such as 千円 is, and 1 for any other."""
    return _MULTIPLES.get(currency[:1], 1) if currency[1:].strip() in ("円", "원") else 1


def first_purse(character: Character, unit: int) -> dict[str, int]:
    """Give the sheet's fields for what a character says that they have, if they say.

    An imported sheet counts in single yen, whatever the campaign's `unit`.
    """
    if character.money is None and not (character.coins or character.imported):
        return {}
    money = (character.money or 0) * 100 // (unit if character.imported else 1)
    whole, coppers = divmod(money + sum(COPPERS[c] * n for c, n in character.coins.items()), 100)
    return {"money": min(whole, MAX_MONEY), "coppers": coppers}


def as_written(character: Character, sheet: Sheet, unit: int) -> dict[str, object]:
    """Give a character's fields for what a sheet's purse holds."""
    if character.imported and unit > 1:
        money = (sheet.money * 100 + sheet.coppers) * unit // 100
        return {"money": min(money, MAX_MONEY), "coins": {}}
    return {"money": sheet.money, "coins": {"cp": sheet.coppers} if sheet.coppers else {}}
