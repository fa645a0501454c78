"""Counts coins. A purse holds whole units of money, and hundredths of one."""

from bot.game.campaign.fields import MAX_MONEY
from bot.game.campaign.figures import Character, Coin

COPPERS: dict[Coin, int] = {"gp": 100, "sp": 10, "cp": 1, "ep": 50, "pp": 1_000}


def first_purse(character: Character) -> dict[str, int]:
    """Give the sheet's fields for what a character says that they have, if they say."""
    if character.money is None and not (character.coins or character.imported):
        return {}
    whole, coppers = divmod(sum(COPPERS[c] * n for c, n in character.coins.items()), 100)
    return {"money": min((character.money or 0) + whole, MAX_MONEY), "coppers": coppers}
