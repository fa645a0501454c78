"""The `5e` rules: the System Reference Document 5.1."""

from bot.game.rules.d20 import D20


class FifthEdition(D20):
    name = "5e"
