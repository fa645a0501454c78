"""Writes and reads a character in Tablekeep's own JSON."""

import base64
import json

from pydantic import ValidationError

from bot.errors import UserError, UserErrors
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.rules import SYSTEMS
from bot.library.imports.base import Imported, Json, text
from bot.library.portraits import portrait_from

MARK, VERSION = "tablekeep_character", 1
MAX_REPORTED = 5


def exported(character: Character, rules: str) -> bytes:
    """Return a character as a JSON file that `read` takes back."""
    dumped = character.model_dump(mode="json", exclude_defaults=True, exclude={"image"})
    content = {MARK: VERSION, "rules": rules, "character": dumped}
    return json.dumps(content, ensure_ascii=False, indent=2).encode() + b"\n"


def read(content: Json, file_name: str) -> Imported | None:
    if MARK not in content:
        return None
    file_name = file_name or "JSON"
    if text(content[MARK]) != str(VERSION):
        raise UserError("import-version-unknown", name=file_name, version=text(content[MARK])[:20])
    rules = text(content.get("rules")).lower()
    if rules and rules not in SYSTEMS:
        raise UserError(
            "import-rules-unknown", name=file_name, rules=rules[:40], known=", ".join(SYSTEMS)
        )
    try:
        character = Character.model_validate(content.get("character"))
    except ValidationError as error:
        raise _explained(error, file_name) from None
    # `image` is a path, which would mean another file in the campaign that takes the character.
    character = revised(character, image="", portrait=_redrawn(character.portrait))
    return Imported((character,), rules=rules)


def _explained(error: ValidationError, file_name: str) -> UserErrors:
    return UserErrors(
        [
            UserError(
                "import-value-invalid",
                name=file_name,
                key=text(".".join(map(str, ("character", *fault["loc"]))))[:80],
                why=fault["msg"],
            )
            for fault in error.errors()[:MAX_REPORTED]
        ]
    )


def _redrawn(portrait: str) -> str:
    """Check and shrink a portrait as an uploaded one is, since the file may have been edited."""
    try:
        return portrait and portrait_from(base64.b64decode(portrait))
    except ValueError:
        raise UserError("image-unusable") from None
