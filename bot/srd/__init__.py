"""The tables of the `5e` rules: figures from the System Reference Document 5.1, as YAML.

This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of
the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The
SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at
https://creativecommons.org/licenses/by/4.0/legalcode.
"""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

FOLDER = Path(__file__).parent


@cache
def rows(table: str) -> dict[str, dict[str, Any]]:
    """Read a table, whose rows are keyed by their English names."""
    found: dict[str, dict[str, Any]] = yaml.load(
        (FOLDER / f"{table}.yaml").read_bytes(), yaml.CSafeLoader
    )
    return found
