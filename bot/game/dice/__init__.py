"""Typed dice commands. `roll` and what it returns and raises are public."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.game.dice import evaluation, grammar, wording
from bot.game.dice.draws import Draw, dice_for, fair
from bot.game.dice.errors import DiceError
from bot.locales import LANGUAGES, Language, catalogue

__all__ = ["DiceError", "Draw", "Rolled", "dice_for", "roll", "total_of"]

RULES = ("generic", "light", "d20", "5e", "cthulhu6", "cthulhu7")


@dataclass(frozen=True)
class Rolled:
    text: str
    total: int | None
    """A sum, a pool's successes or a percentile roll. None where there is no one number."""
    secret: bool
    success: bool
    failure: bool
    critical: bool
    fumble: bool


def roll(
    command: str,
    *,
    rules: str = "generic",
    language: Language = "en",
    draw: Draw = fair,
    sheet: Mapping[str, str] | None = None,
) -> Rolled:
    """Roll a typed command, or raise `DiceError`.

    `sheet` holds what `{SAN}` and the like stand for.
    """
    for value, known in ((rules, RULES), (language, LANGUAGES)):
        if value not in known:
            raise DiceError("dice-setting-unknown", name=str(value)[:40], known=", ".join(known))
    parsed = grammar.parse(command, rules, sheet or {})
    outcomes = evaluation.evaluate(parsed, draw, language)
    only = outcomes[0] if len(outcomes) == 1 else evaluation.Outcome()
    text = wording.told(parsed, outcomes, catalogue(language))
    return Rolled(
        text, only.total, parsed.is_secret, only.success, only.failure, only.critical, only.fumble
    )


def total_of(formula: str, draw: Draw) -> int:
    """Roll a formula, such as damage, and return its total. It may be a plain number."""
    return evaluation.total_of(grammar.formula(formula), formula, draw)
