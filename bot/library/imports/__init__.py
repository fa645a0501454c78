"""Imports characters and lore from other tools' files, detecting the format by content."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pathlib import PurePath

import regex

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.format import (
    MAX_DOCUMENTS,
    MAX_LORE,
    MAX_LORE_ENTRIES,
    MAX_PARTY_SIZE,
    Campaign,
    Lore,
    Side,
)
from bot.game.campaign.normalize import match_ignoring_case
from bot.library.documents import parse
from bot.library.files import is_archive, require_small, unpack
from bot.library.imports import (
    cards,
    ccfolia,
    containers,
    dnd_beyond,
    hokanjo,
    iachara,
    lorebooks,
    own_format,
)
from bot.library.imports.base import Imported, mapping
from bot.library.imports.own_format import exported
from bot.library.imports.table_rules import for_rules
from bot.library.lore import UNREAD_SUFFIXES, document, is_document, is_word
from bot.library.packing import slug
from bot.library.reading import MAIN_FILES, NEVER_CAMPAIGNS
from bot.locales import catalogue, language_of
from bot.text.decoding import decoded
from bot.text.normalize import plain

__all__ = [
    "Imported",
    "added_to",
    "campaign_of",
    "exported",
    "for_rules",
    "given_to",
    "is_importable",
    "is_prose",
    "read",
    "read_pasted",
]

_JSON_SHEETS = (own_format.read, ccfolia.read, hokanjo.read)
_JSON_SHEET_MARK = regex.compile(
    r'"kind"\s*:\s*"character"|"(?:tablekeep_character|pc_name|NA1)"\s*:'
)
_FENCED = regex.compile(r"(?s)`++[A-Za-z]*+(.*?)(?:```|`)?")


def is_importable(data: bytes, name: str) -> bool:
    """Whether a file is a card, a sheet, a lorebook or a document, and not a campaign."""
    if name.lower().endswith((".yaml", ".yml")):
        return False
    if data.startswith(containers.PNG) or name.lower().endswith(
        (*NEVER_CAMPAIGNS, *UNREAD_SUFFIXES)
    ):
        return True
    if is_archive(data):
        archive = unpack(data, name)
        has_a_campaign = any(each.lower().endswith(MAIN_FILES) for each in archive.members)
        return not has_a_campaign and (bool(containers.card_in(archive)) or is_word(data, name))
    if containers.looks_like_json(data):
        return "premise" not in mapping(containers.from_json(data, name))
    return not _is_campaign_text(data, name)


def _is_campaign_text(data: bytes, name: str) -> bool:
    """Whether a text file is really a campaign, whose secrets must not become lore.

    Notepad saves `campaign.yaml` as `campaign.yaml.txt`.
    """
    if name.lower().endswith((".yaml.txt", ".yml.txt")):
        return True
    if is_archive(data) or not name.lower().endswith((".txt", ".md")):
        return False
    if not (key := regex.search(r"(?im)^premise\s*:", text := decoded(data, name))):
        return False
    with suppress(UserError):  # An adventure in prose may well have a line that starts `Premise:`.
        return isinstance(parse(text, name).content, dict)
    return key[0].islower()


def is_prose(data: bytes, name: str) -> bool:
    """Whether a file is a document that may be lore or a scenario, and no sheet or campaign."""
    if not (is_document(name) and is_importable(data, name)) or containers.looks_like_json(data):
        return False
    return not read(data, name).cast


def read(data: bytes, name: str) -> Imported:
    require_small(len(data), name)
    if _is_campaign_text(data, name):
        raise UserError("import-is-a-campaign", name=name)
    if data.startswith(b"%PDF-") and (sheet := dnd_beyond.read(data, name)):
        return sheet
    is_text = is_document(name) or name.lower().endswith(UNREAD_SUFFIXES) or is_word(data, name)
    if is_text and not containers.looks_like_json(data):
        lore = document(data, name)
        return iachara.read(lore.text, name) or Imported(lore=(lore,))
    content, portrait = containers.opened(data, name)
    for reader in (*_JSON_SHEETS, lorebooks.read, cards.read):
        if found := reader(mapping(content), name):
            if not (found.cast or found.lore):
                raise UserError("import-empty", name=name)
            cast = (revised(each, portrait=portrait or each.portrait) for each in found.cast)
            return replace(found, cast=tuple(cast))
    raise UserError("import-unknown", name=name)


def read_pasted(text: str) -> Imported | None:
    """Read a character sheet that was pasted into a form, or return None if it is of no known kind.

    A sheet of a known kind that is damaged or has no name raises `UserError`.
    """
    text = text.strip().lstrip("\ufeff")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1].strip()
    is_json = text.startswith("{") and _JSON_SHEET_MARK.search(text)
    found = _pasted_json(text) if is_json else iachara.read(text, "")
    if found and not found.cast[0].name:
        raise UserError("import-pasted-nameless")
    return found


def _pasted_json(text: str) -> Imported | None:
    try:
        content = mapping(json.JSONDecoder(strict=False).raw_decode(text)[0])
    except (ValueError, RecursionError):
        raise UserError("import-pasted-damaged") from None
    return next(filter(None, (reader(content, "") for reader in _JSON_SHEETS)), None)


def added_to(campaign: Campaign, imported: Imported, audience: str | None = None) -> Campaign:
    """Add imported characters and lore to a campaign.

    Lore replaces its earlier version, whose audience it keeps unless it is given one. A new
    document is for the GM alone, since it may be full of spoilers.
    """
    cast = tuple(for_rules(each, imported.rules, campaign.rules) for each in imported.cast)
    npcs = (npc.name for scene in campaign.scenes for npc in scene.npcs)
    taken = set(map(plain, (campaign.gm.name, *campaign.names, *npcs)))
    for character in imported.cast:
        if plain(character.name) in taken:
            raise UserError("import-name-taken", name=character.name)
    if campaign.is_scenario:
        campaign, cast = reduce(Campaign.with_newcomer, cast, campaign), ()
    if len(campaign.cast) + len(cast) > MAX_PARTY_SIZE:
        raise UserError("import-party-full", max=MAX_PARTY_SIZE)
    before = {mark: each.audience for each in campaign.lore for mark in _marks(each)}
    replaced = {mark for each in imported.lore for mark in _marks(each)}
    lore = tuple(each for each in campaign.lore if not _marks(each) & replaced)
    for each in imported.lore:
        earlier = {before[mark] for mark in _marks(each) if mark in before}
        is_secret = "gm" in earlier if earlier else bool(each.file)
        lore += (revised(each, audience=audience or ("gm" if is_secret else "public")),)
    if len(lore) > MAX_LORE_ENTRIES or sum(len(each.text) for each in lore) > MAX_LORE:
        raise UserError("import-lore-full", entries=MAX_LORE_ENTRIES, characters=MAX_LORE)
    return revised(campaign, cast=campaign.cast + cast, lore=lore)


def given_to(campaign: Campaign, imported: Imported, speaker: str) -> Campaign:
    """Attach lore to each side that this speaker takes, and to nothing else."""
    known = [side.speaker for scene in campaign.scenes for side in scene.sides if side.speaker]
    if imported.cast or (name := match_ignoring_case(speaker.strip(), known)) not in known:
        raise UserError("import-side-unknown", name=speaker[:100], known=", ".join(known) or "none")
    papers = tuple(
        revised(each, file=each.file or f"{slug(each.source)}.md") for each in imported.lore
    )
    replaced = {mark for each in papers for mark in _marks(each)}

    def supplied(side: Side) -> Side:
        held = (*(each for each in side.papers if not _marks(each) & replaced), *papers)
        if len(held) > MAX_DOCUMENTS:
            raise UserError("import-side-full", max=MAX_DOCUMENTS)
        return revised(side, papers=held, documents=tuple(each.file for each in held))

    scenes = (
        revised(scene, sides=tuple(supplied(s) if s.speaker == name else s for s in scene.sides))
        for scene in campaign.scenes
    )
    return revised(campaign, scenes=tuple(scenes))


def _marks(lore: Lore) -> set[object]:
    """Return the keys by which two pieces of lore are recognised as versions of one."""
    if lore.file:
        return {slug(PurePath(lore.file).stem)}
    return {(lore.text,), *([(lore.title, lore.keys)] if lore.title or lore.keys else [])}


def campaign_of(imported: Imported, audience: str | None = None, rules: str = "") -> Campaign:
    """Make a campaign from a card or a sheet alone. The author agent writes the rest."""
    if not imported.cast:
        raise UserError("import-needs-a-campaign")
    lead = imported.cast[0]
    language = language_of(f"{imported.scenario} {lead.description or lead.name}")
    premise = imported.scenario or catalogue(language)("import-premise", name=lead.name)
    rules = rules or imported.rules or "light"
    empty = Campaign(title=lead.name, premise=premise, language=language, rules=rules)
    return added_to(empty, imported, audience)
