"""Characters and lore from other tools' files, told apart by what is in them."""

from dataclasses import replace
from pathlib import PurePath

from bot.errors import Refusal
from bot.game.campaign import LARGEST_PARTY, MOST_LORE, MOST_LORE_ENTRIES, Campaign, Lore, revised
from bot.game.spelling import plain
from bot.library.files import is_archive, require_small, unpack
from bot.library.imports import cards, ccfolia, containers, lorebooks
from bot.library.imports.base import Imported, mapping
from bot.library.lore import is_document, text_of
from bot.locales import catalogue, language_of

__all__ = ["Imported", "added_to", "campaign_of", "is_importable", "read"]


def is_importable(data: bytes, name: str) -> bool:
    """False for what is, or is meant to be, a campaign."""
    if name.lower().endswith((".yaml", ".yml")):
        return False
    if data.startswith(containers.PNG) or name.lower().endswith((".png", ".charx")):
        return True
    if is_archive(data):
        return containers.card_in(unpack(data, name)) is not None
    return is_document(name) or "premise" not in mapping(containers.from_json(data, name))


def read(data: bytes, name: str) -> Imported:
    require_small(len(data), name)
    if is_document(name) and not containers.looks_like_json(data):
        return Imported(lore=(Lore(file=PurePath(name).name[-200:], text=text_of(data, name)),))
    content, portrait = containers.opened(data, name)
    for reader in (ccfolia.read, lorebooks.read, cards.read):
        if found := reader(mapping(content), name):
            if not (found.cast or found.lore):
                raise Refusal("import-empty", name=name)
            return replace(found, cast=tuple(revised(c, portrait=portrait) for c in found.cast))
    raise Refusal("import-unknown", name=name)


def added_to(campaign: Campaign, imported: Imported) -> Campaign:
    """A document replaces one of the same name, and an entry that is there already is left."""
    npcs = (npc.name for scene in campaign.scenes for npc in scene.npcs)
    taken = set(map(plain, (campaign.gm.name, *campaign.names, *npcs)))
    for character in imported.cast:
        if plain(character.name) in taken:
            raise Refusal("import-name-taken", name=character.name)
    if len(campaign.cast) + len(imported.cast) > LARGEST_PARTY:
        raise Refusal("import-party-full", most=LARGEST_PARTY)
    files = {lore.file for lore in imported.lore if lore.file}
    kept = (lore for lore in campaign.lore if lore.file not in files)
    lore = tuple(dict.fromkeys((*kept, *imported.lore)))
    if len(lore) > MOST_LORE_ENTRIES or sum(len(each.text) for each in lore) > MOST_LORE:
        raise Refusal("import-lore-full", entries=MOST_LORE_ENTRIES, characters=MOST_LORE)
    return revised(campaign, cast=campaign.cast + imported.cast, lore=lore)


def campaign_of(imported: Imported) -> Campaign:
    """A card alone is enough to play: the author agent writes the rest."""
    if not imported.cast:
        raise Refusal("import-needs-a-campaign")
    lead = imported.cast[0]
    language = language_of(f"{imported.scenario} {lead.description or lead.name}")
    premise = imported.scenario or catalogue(language)("import-premise", name=lead.name)
    return added_to(Campaign(title=lead.name, premise=premise, language=language), imported)
