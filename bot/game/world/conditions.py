"""The conditions that a character or a foe can have, and how each affects a roll.

The engine applies the rest: being stunned loses a turn, and poison does harm each round. The `5e`
rules have conditions of their own, whose effects are in `bot/srd/conditions.yaml`.
"""

from collections.abc import Collection
from typing import Literal

PlainCondition = Literal["shaken", "poisoned", "stunned", "inspired"]
"""Those that every rule system has."""

Condition = Literal[
    PlainCondition,
    "blinded",
    "charmed",
    "deafened",
    "exhausted",
    "frightened",
    "grappled",
    "hidden",
    "incapacitated",
    "invisible",
    "paralyzed",
    "petrified",
    "prone",
    "restrained",
    "unconscious",
]

HELPFUL: frozenset[Condition] = frozenset({"inspired", "hidden", "invisible"})
"""These make rolls easier, and a cure leaves them in place."""

HINDERING: frozenset[Condition] = frozenset({"shaken", "poisoned"})
"""These make rolls harder."""

DISABLING: frozenset[Condition] = frozenset(
    {"stunned", "incapacitated", "paralyzed", "petrified", "unconscious"}
)
"""Whoever has one of these loses their turn."""


def edge_from(conditions: Collection[Condition]) -> int:
    """Return 1, 0 or -1 for what these conditions add to a roll. Several of a kind count once."""
    return ("inspired" in conditions) - any(c in HINDERING for c in conditions)
