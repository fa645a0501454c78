"""The `5e` rules: the System Reference Document 5.1. Its tables are in `bot/srd`."""

from bot.game.rules.fifth.system import FifthEdition

__all__ = ["FifthEdition"]
