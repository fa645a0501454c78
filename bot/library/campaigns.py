"""Campaigns from the bundle, from a file or folder, or from one sentence."""

import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import ValidationError

import bot
from bot.errors import Refusal
from bot.game.campaign import Campaign, Character, Part, revised
from bot.game.checker import closest, faults
from bot.library.documents import Document, read_document
from bot.library.portraits import LARGEST_IMAGE, portrait_from
from bot.locales import language_of

DEFAULT = "facility"
LONGEST_PREMISE = 1_000

_PACKAGE = Path(bot.__file__).parent
# A wheel has the campaigns inside the package, and a checkout has them beside it.
BUNDLE = (
    _PACKAGE / "campaigns" if (_PACKAGE / "campaigns").is_dir() else _PACKAGE.parent / "campaigns"
)


def bundled_ids() -> list[str]:
    return sorted(path.stem for path in BUNDLE.glob("*.yaml"))


@cache
def bundled(campaign_id: str) -> Campaign:
    """Never reads outside the bundle, so it is safe for a name that a stranger typed."""
    wanted = campaign_id.strip().lower()
    if wanted not in bundled_ids():
        raise Refusal("campaign-unknown", name=campaign_id, known=", ".join(bundled_ids()))
    return read(BUNDLE / f"{wanted}.yaml")


def find(id_or_path: str) -> Campaign:
    if id_or_path.strip().lower() in bundled_ids():
        return bundled(id_or_path)
    if not os.path.exists(id_or_path):
        raise Refusal("campaign-not-found", name=id_or_path, known=", ".join(bundled_ids()))
    return read(Path(id_or_path))


def from_premise(premise: str) -> Campaign:
    premise = " ".join(premise.encode(errors="ignore").decode().split())
    if not premise:
        raise Refusal("premise-empty")
    if len(premise) > LONGEST_PREMISE:
        raise Refusal("premise-too-long", length=len(premise), most=LONGEST_PREMISE)
    return Campaign(premise=premise, language=language_of(premise))


def read(path: Path) -> Campaign:
    document = read_document(path / "campaign.yaml" if path.is_dir() else path)
    if not isinstance(document.content, dict):
        raise document.refusal("campaign-not-a-mapping", ())
    guess = {"language": language_of(str(document.content.get("premise")))}
    try:
        campaign = Campaign.model_validate(guess | document.content)
    except ValidationError as error:
        raise _explain(error, document) from None
    if fault := next(faults(campaign), None):
        raise document.refusal(
            fault.key, fault.place, name=fault.name, suggestion=fault.suggestion or "none"
        )
    return revised(
        campaign, cast=tuple(_portrayed(c, i, document) for i, c in enumerate(campaign.cast))
    )


def _portrayed(character: Character, index: int, document: Document) -> Character:
    """An image has to lie in the campaign's own folder."""
    data, folder = b"", Path(document.name).parent.resolve()
    if not character.image:
        return revised(character, portrait="")
    with suppress(OSError, ValueError):
        if (path := (folder / character.image).resolve()).is_relative_to(folder) and path.is_file():
            with path.open("rb") as file:
                data = file.read(LARGEST_IMAGE + 1)
    try:
        return revised(character, portrait=portrait_from(data))
    except Refusal:
        raise document.refusal(
            "campaign-image", ("cast", index, "image"), name=character.image
        ) from None


def _explain(error: ValidationError, document: Document) -> Refusal:
    """A misspelt key is reported before the missing key that it causes."""
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place = tuple(step for step in fault["loc"] if step != "[key]")
    name = next((step for step in reversed(place) if isinstance(step, str)), "campaign")
    match fault["type"]:
        case "extra_forbidden":
            keys = {key for part in Part.__subclasses__() for key in part.model_fields} - {name}
            suggestion = closest(name, keys) or "none"
            return document.refusal("campaign-key-unknown", place, name=name, suggestion=suggestion)
        case "missing":
            return document.refusal("campaign-key-missing", place, name=name)
        case "tuple_type":
            return document.refusal("campaign-wants-list", place, name=name)
        case "model_type" | "dict_type":
            return document.refusal("campaign-wants-mapping", place, name=name)
    value = str(fault["input"])[:60]
    return document.refusal(
        "campaign-value-invalid", place, name=name, value=value, why=fault["msg"]
    )
