"""Editing a player's own character as YAML: in one text, or spread over the boxes of a form."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any

from bot.errors import UserError, UserErrors
from bot.game.campaign.fields import MAX_TEXT_LENGTH
from bot.game.campaign.figures import Character
from bot.game.rules import SYSTEMS
from bot.library.characters import OwnCharacter
from bot.library.documents import Document, parse
from bot.library.packing import as_yaml
from bot.library.validation import validate
from bot.locales import Catalogue

TEXTS = ("description", "secret")
YAML_BOXES = ("sheet-1", "sheet-2", "sheet-3")
ROOM_TO_TYPE = 500
_FILES = {"portrait", "image"}


def as_text(own: OwnCharacter) -> str:
    return as_yaml(_keys(own))


def boxes(own: OwnCharacter, say: Catalogue) -> dict[str, str]:
    """Return the text for each box of a form. A key that fits none is named in a comment."""
    found, too_long = _laid_out(own)
    if too_long:
        found[YAML_BOXES[0]] += f"# {say('roster-too-long', keys=', '.join(too_long))}\n"
    return found


def edited_in_boxes(own: OwnCharacter, typed: Mapping[str, str], say: Catalogue) -> OwnCharacter:
    texts = {key: text for key, text in typed.items() if key in TEXTS}
    documents = [parse(typed[key], say(f"field-{key}")) for key in YAML_BOXES if key in typed]
    return _edited(own, documents, texts, _laid_out(own)[1])


def edited_as_text(own: OwnCharacter, text: str) -> OwnCharacter:
    return _edited(own, [parse(text, own.character.name)], {}, ())


def _keys(own: OwnCharacter) -> dict[str, Any]:
    dumped = own.character.model_dump(mode="json", exclude=_FILES, exclude_defaults=True)
    return {"name": own.character.name, "rules": own.rules} | dumped


def _laid_out(own: OwnCharacter) -> tuple[dict[str, str], list[str]]:
    """Put each key in the first box that has room for it, and list those that fit none."""
    found, too_long = dict.fromkeys((*TEXTS, *YAML_BOXES), ""), []
    for key, value in _keys(own).items():
        text, names = (value, [key]) if key in TEXTS else (as_yaml({key: value}), YAML_BOXES)
        if name := next((each for each in names if _has_room(found[each], text)), ""):
            found[name] += text
        else:
            too_long.append(key)
    shown = {key: text for key, text in found.items() if text or key in TEXTS}
    return {key: text for key, text in shown.items() if key not in too_long}, too_long


def _has_room(held: str, more: str) -> bool:
    length = len((held + more).encode("utf-16-le")) // 2
    return length <= MAX_TEXT_LENGTH - (ROOM_TO_TYPE if held else 0)


def _edited(
    own: OwnCharacter, documents: list[Document], texts: Mapping[str, str], unseen: Collection[str]
) -> OwnCharacter:
    """Build a character from what was typed, and from its old keys that were not shown."""
    given: dict[str, Any] = dict(texts)
    errors: list[UserError] = []
    for document in documents:
        if not isinstance(content := document.content or {}, dict):
            raise UserError(
                "campaign-wants-mapping", where=f"{document.name}:1", name=document.name
            )
        if files := content.keys() & _FILES:
            raise UserError("roster-key-kept", name=min(files))
        if doubled := content.keys() & given.keys():
            raise UserError("campaign-name-twice", where=document.name, name=min(doubled))
        errors += _mistakes(document, content)
        given |= content
    rules = str(given.pop("rules", None) or "").lower()
    if rules and rules not in SYSTEMS:
        errors.append(UserError("roster-rules-unknown", rules=rules[:40], known=", ".join(SYSTEMS)))
    if errors:
        raise UserErrors(errors)
    old = own.character.model_dump(mode="json")
    kept = {key: old[key] for key in (*_FILES, *unseen)}
    return OwnCharacter(Character.model_validate(kept | _respelt(given, own.character)), rules)


def _respelt(given: dict[str, Any], old: Character) -> dict[str, Any]:
    """Give resources their old spelling back, since YAML keys are read in lower case."""
    powers = (*old.abilities, *old.attacks)
    spelt = {n.lower(): n for n in (*(n for each in powers for n in each.cost), *old.resources)}
    typed = (*(given.get("abilities") or ()), *(given.get("attacks") or ()))
    for holder, key in ((given, "resources"), *((each, "cost") for each in typed)):
        if isinstance(holder, dict) and holder.get(key):
            holder[key] = {spelt.get(name, name): value for name, value in holder[key].items()}
    return given


def _mistakes(document: Document, content: Mapping[str, object]) -> list[UserError]:
    """Check some of a character's keys as those of a campaign's cast, whose errors name lines."""
    keys = deepcopy({key: value for key, value in content.items() if key != "rules"})
    lines = {("cast", 0, *place): line for place, line in document.lines.items()}
    whole = {"premise": "-", "cast": [keys]}
    _, problems = validate(Document(document.name, whole, lines, document.repeated, document.slips))
    return [problem.error for problem in problems]
