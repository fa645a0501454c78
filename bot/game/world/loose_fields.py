"""Fields that read whatever a model has written, so that one slip does not cost a whole ruling."""

from functools import partial
from typing import Annotated, Any

import regex
from pydantic import BeforeValidator, model_validator

from bot.game.campaign.fields import MAX_NAME_LENGTH
from bot.game.frozen_model import Value

MAX_PROSE_LENGTH, MAX_TITLE_LENGTH, MAX_NAMES = 700, 120, 16
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}]")


class Loose(Value):
    @model_validator(mode="before")
    @classmethod
    def _null_is_missing(cls, given: Any) -> Any:
        if isinstance(given, dict):
            return {key: value for key, value in given.items() if value is not None}
        return given


def one_of(*options: str) -> BeforeValidator:
    """Read a choice in any case. Anything else counts as the first option."""

    def read(given: object) -> str:
        word = str(given).strip().lower()
        return word if word in options else options[0]

    return BeforeValidator(read)


def as_list(given: object) -> list[object]:
    """Read a lone value as a list of one."""
    return list(given) if isinstance(given, list | tuple) else [given]


def _line(max_length: int, given: object) -> str:
    """Make one line of printable text. What is no text or number, such as `false`, is blank."""
    if isinstance(given, list):
        given = next(iter(given), "")
    if isinstance(given, bool) or not isinstance(given, str | int | float):
        return ""
    line = " ".join(_UNPRINTABLE.sub(" ", str(given)).split())
    return line if len(line) <= max_length else line[: max_length - 1] + "…"


def _with_repeats(given: object) -> tuple[str, ...]:
    return tuple(
        filter(None, (_line(MAX_NAME_LENGTH, each) for each in as_list(given)[:MAX_NAMES]))
    )


def _names(given: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_with_repeats(given)))


def _number(given: object) -> int:
    found = regex.search(r"-?\d{1,12}", str(given).replace(",", ""))
    return int(found[0]) if found else 0


def _flag(given: object) -> bool:
    return str(given).strip().lower() in ("true", "yes", "1")


Name = Annotated[str, BeforeValidator(partial(_line, MAX_NAME_LENGTH))]
Title = Annotated[str, BeforeValidator(partial(_line, MAX_TITLE_LENGTH))]
Prose = Annotated[str, BeforeValidator(partial(_line, MAX_PROSE_LENGTH))]
Names = Annotated[tuple[str, ...], BeforeValidator(_names)]
NamesWithRepeats = Annotated[tuple[str, ...], BeforeValidator(_with_repeats)]
Number = Annotated[int, BeforeValidator(_number)]
Flag = Annotated[bool, BeforeValidator(_flag)]
