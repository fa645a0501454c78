"""Editing one section of a campaign: its main texts by themselves, and the rest as YAML."""

from collections.abc import Mapping
from typing import Any, get_args

from bot.errors import UserError, UserErrors
from bot.game.campaign.checker import faults
from bot.game.campaign.fields import MAX_TEXT_LENGTH, revised
from bot.game.campaign.format import Campaign, Lore, Scene
from bot.game.campaign.normalize import resolve_references
from bot.game.campaign.sections import Kind, Section
from bot.library.documents import Document, parse
from bot.library.packing import as_yaml
from bot.library.validation import validate
from bot.locales import Catalogue
from bot.presentation.sections import section_title

REST = "rest"
TEXTS: dict[Kind, tuple[str, ...]] = {
    "story": ("title", "premise", "quest", "past"),
    "cast": ("name", "description", "voice", "secret"),
    "scenes": ("title", "description", "hint", "secret"),
    "facts": ("text",),
    "quests": ("title",),
    "lore": ("title", "text"),
    "handouts": ("text", "secret"),
    "foes": ("name", "description"),
    "passages": ("title", "text"),
}
_KEPT: dict[Kind, set[str]] = {
    "story": {"format", *get_args(Kind)[1:]},
    "cast": {"image", "portrait"},
    "scenes": {"image", "picture"},
    "facts": set(),
    "quests": set(),
    "lore": {"file"},
    "handouts": set(),
    "foes": set(),
    "passages": set(),
}
"""The keys that an edit leaves alone, because they are files or other sections."""
_ALWAYS_SHOWN = {"language", "rounds", "audience", "hidden"}
_ID_STEMS: dict[Kind, str] = {
    "scenes": "scene",
    "facts": "fact",
    "handouts": "part",
    "passages": "passage",
}


def fields(campaign: Campaign, section: Section) -> dict[str, str]:
    """Return a section's editable fields. A text that is too long to edit is left out."""
    part, texts = section.of(campaign), TEXTS[section.kind]
    if part is None:
        stem = _ID_STEMS.get(section.kind)
        fresh = {"id": f"{stem}-{section.index + 1}"} if stem else {}
        return dict.fromkeys(texts, "") | {REST: as_yaml(fresh) if fresh else ""}
    hidden: dict[str, Any] = dict.fromkeys([*texts, *_KEPT[section.kind]], True)
    rest = part.model_dump(mode="json", include=_ALWAYS_SHOWN) | part.model_dump(
        mode="json",
        exclude=hidden | {"sides": {"__all__": {"papers", "documents"}}},
        exclude_defaults=True,
    )
    found = {key: getattr(part, key) for key in texts} | {REST: as_yaml(rest) if rest else ""}
    return {
        key: text
        for key, text in found.items()
        if len(text.encode("utf-16-le")) <= 2 * MAX_TEXT_LENGTH
    }


def edited(
    campaign: Campaign, section: Section, typed: Mapping[str, str], say: Catalogue
) -> Campaign:
    """Apply typed fields to a section, and raise if the schema refuses them.

    References are not checked until the campaign is saved.
    """
    old, kind = section.of(campaign), section.kind
    rest = parse(typed.get(REST, ""), say("field-rest"))
    if not isinstance(given := rest.content or {}, dict):
        raise UserError("campaign-wants-mapping", where=f"{rest.name}:1", name=rest.name)
    if foreign := given.keys() & _KEPT[kind]:
        raise UserError("edit-key-kept", name=min(foreign))
    if doubled := given.keys() & typed.keys():
        raise UserError("edit-key-doubled", name=min(doubled))
    kept = old.model_dump(mode="json") if old else {}
    if REST in typed:
        kept = {key: kept[key] for key in (*_KEPT[kind], *TEXTS[kind]) if key in kept}
    content = kept | given | {key: typed[key] for key in TEXTS[kind] if key in typed}
    within = () if kind == "story" else (kind, 0)
    lines = {(*within, *place): line for place, line in rest.lines.items()}
    whole = {"premise": campaign.premise, kind: [content]} if within else content
    read, problems = validate(Document(rest.name, whole, lines, rest.repeated, rest.slips))
    if read is None or problems:
        raise UserErrors([problem.error for problem in problems])
    if not within:
        return resolve_references(read)
    new = getattr(read, kind)[0]
    return resolve_references(
        section.put(campaign, _with_papers(new, old) if kind == "scenes" else new)
    )


def problems(campaign: Campaign, say: Catalogue) -> tuple[list[UserError], list[UserError]]:
    """Return the errors and the warnings, located by section since there is no file."""
    found: tuple[list[UserError], list[UserError]] = ([], [])
    for fault in faults(campaign):
        has_section = fault.place[0] in TEXTS and len(fault.place) > 1
        section = (
            Section.parse("{}.{}".format(*fault.place), campaign) if has_section else Section()
        )
        details = {"name": fault.name, "suggestion": fault.suggestion or "none"}
        found[fault.is_warning].append(
            UserError(fault.key, where=section_title(section, campaign, say), **details)
        )
    return found


def _with_papers(new: Scene, old: object) -> Scene:
    """Copy each side's documents from the same side of the scene before the edit."""
    papers: list[tuple[Lore, ...]] = [s.papers for s in old.sides] if isinstance(old, Scene) else []
    papers += [()] * len(new.sides)
    sides = tuple(
        revised(side, papers=held, documents=tuple(paper.file for paper in held))
        for side, held in zip(new.sides, papers, strict=False)
    )
    return revised(new, sides=sides)
