"""Fits a document to the campaign's schema, and reports everything that does not fit.

Each fault is patched over once it is reported, so that the checks after this one can still run.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.errors import UserError
from bot.game.campaign.fields import MAX_NAME_LENGTH, Part
from bot.game.campaign.format import Campaign
from bot.game.campaign.normalize import closest
from bot.game.campaign.problems import Fault, Place
from bot.library.documents import Document
from bot.locales import language_of

PASSES = 4
MAX_REPORTED = 100
_STAND_INS = {"size": "1", "outcome": "loss"}
_SHAPES = {
    "tuple_type": "campaign-wants-list",
    "model_type": "campaign-wants-mapping",
    "dict_type": "campaign-wants-mapping",
    "string_type": "campaign-wants-text",
}


@dataclass(frozen=True)
class Problem:
    line: int
    error: UserError
    is_warning: bool = False


def problem_at(document: Document, place: Place, key: str, **details: str | int) -> Problem:
    line = document.line_of(place)
    return Problem(line, UserError(key, where=f"{document.name}:{line}", **details))


def problem_of(fault: Fault, document: Document) -> Problem:
    suggestion = fault.suggestion or "none"
    found = problem_at(document, fault.place, fault.key, name=fault.name, suggestion=suggestion)
    return Problem(found.line, found.error, fault.is_warning)


def validate(document: Document) -> tuple[Campaign | None, list[Problem]]:
    if not isinstance(content := document.content, dict):
        return None, [problem_at(document, (), "campaign-not-a-mapping")]
    problems = [
        Problem(line, UserError("campaign-name-twice", where=f"{document.name}:{line}", name=key))
        for line, key in document.repeated
    ]
    for slip in document.slips:
        lost = UserError(slip.key, where=f"{document.name}:{slip.line}", name=slip.words)
        problems.append(Problem(slip.line, lost, slip.is_warning))
    reported: set[Place] = set()
    for _ in range(PASSES):
        guess = {"language": content.get("language") or language_of(str(content.get("premise")))}
        try:
            return Campaign.model_validate(content | guess), problems
        except ValidationError as error:
            for fault in _causes(error.errors()[: 2 * MAX_REPORTED]):
                place = tuple(step for step in fault["loc"] if step != "[key]")
                if place not in reported:
                    problems.append(_explain(fault, place, document))
                reported.add(place)
                with suppress(LookupError, TypeError, AttributeError):
                    _patch(fault, place, document)
    return None, problems


def _causes(faults: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """Drop the "missing key" error for a key that is also reported as misspelt."""
    meant = {
        (*fault["loc"][:-1], _meant(fault["loc"]))
        for fault in faults
        if fault["type"] == "extra_forbidden"
    }
    return (fault for fault in faults if not (fault["type"] == "missing" and fault["loc"] in meant))


def _explain(fault: ErrorDetails, place: Place, document: Document) -> Problem:
    name = next((step for step in reversed(place) if isinstance(step, str)), "campaign")
    if fault["type"] == "extra_forbidden" and fault["input"] is None and not _meant(place):
        return problem_at(document, place, "campaign-key-stray", name=name)
    if fault["type"] == "extra_forbidden":
        suggestion = _meant(place) or "none"
        return problem_at(document, place, "campaign-key-unknown", name=name, suggestion=suggestion)
    if fault["type"] == "missing":
        return problem_at(document, place, "campaign-key-missing", name=name)
    if fault["type"] in _SHAPES:
        return problem_at(document, place, _SHAPES[fault["type"]], name=name)
    value = str(fault["input"])[:60]
    return problem_at(
        document, place, "campaign-value-invalid", name=name, value=value, why=fault["msg"]
    )


def _patch(fault: ErrorDetails, place: Place, document: Document) -> None:
    holder: Any = document.content
    *path, key = place
    for step in path:
        holder = holder[step]
    if fault["type"] == "missing":
        holder[key] = _STAND_INS.get(str(key), f"?{document.line_of(place)}")
    elif fault["type"] == "tuple_type":
        holder[key] = [holder[key]]
    elif isinstance(holder, dict):
        value = holder.pop(key)
        if fault["type"] == "extra_forbidden" and (meant := _meant(place)):
            holder.setdefault(meant, value)
            _copy_lines(value, place, (*path, meant), document)


def _copy_lines(value: object, old: Place, new: Place, document: Document) -> None:
    """Give a value and everything in it the same lines at its new place."""
    if old in document.lines:
        document.lines.setdefault(new, document.lines[old])
    inner = dict(enumerate(value)) if isinstance(value, list) else value
    for step, each in inner.items() if isinstance(inner, dict) else ():
        _copy_lines(each, (*old, step), (*new, step), document)


def _meant(place: Place) -> str:
    """Return the allowed key that is closest to an unknown one."""
    part: type[Part] = Campaign
    for step in place[:-1]:
        if isinstance(step, str) and step in part.file_keys():
            part = next(_parts_in(part.file_keys()[step].annotation), part)
    return _closest_key(str(place[-1])[:MAX_NAME_LENGTH], part)


@lru_cache(maxsize=1024)
def _closest_key(key: str, part: type[Part]) -> str:
    return closest(key, part.file_keys())


def _parts_in(annotation: object) -> Iterator[type[Part]]:
    if isinstance(annotation, type) and issubclass(annotation, Part):
        yield annotation
    for argument in get_args(annotation):
        yield from _parts_in(argument)
