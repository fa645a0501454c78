"""Fits an imported character to the rules of the table that it joins."""

from bot.errors import UserError
from bot.game.campaign.figures import Character, Figure

SHEET_RULES = ("cthulhu6", "cthulhu7", "5e")
"""The rules that other tools' sheets are written for. No numbers carry from one to another."""
_UNDER_ANY_RULES = (
    *Figure.model_fields,
    *("role", "voice", "greeting", "goal", "items", "sheet", "palette", "image", "portrait"),
)


def loses_numbers(its_rules: str, table_rules: str) -> bool:
    return its_rules not in ("", table_rules)


def for_rules(character: Character, its_rules: str, table_rules: str) -> Character:
    """Return a character as it can be played at a table, or raise `UserError`.

    To or from `light` and `d20` only its text, `sheet` and `palette` carry over, and it is given
    numbers as a character card is.
    """
    if not loses_numbers(its_rules, table_rules):
        return character
    if its_rules in SHEET_RULES and table_rules in SHEET_RULES:
        raise UserError("import-other-rules", name=character.name, its=its_rules, table=table_rules)
    return Character(**{field: getattr(character, field) for field in _UNDER_ANY_RULES})
