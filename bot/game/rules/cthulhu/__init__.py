"""Percentile rules in the manner of Call of Cthulhu's 6th and 7th editions."""

from bot.game.rules.cthulhu.editions import Cthulhu6, Cthulhu7

__all__ = ["Cthulhu6", "Cthulhu7"]
