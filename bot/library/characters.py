"""Takes a player's own character from a file, to a table, and back from one."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.session import events as ev
from bot.game.session.events import Entry, Person
from bot.game.session.state import State
from bot.library import imports
from bot.library.imports.base import Imported, shortened
from bot.library.packing import slug

MAX_CARD_LENGTH = 600
"""The limit on a description at a table, where it is posted and is part of every prompt."""


@dataclass(frozen=True)
class OwnCharacter:
    character: Character
    rules: str
    """Blank for a card, which suits any rules."""

    def under(self, rules: str | None) -> "OwnCharacter":
        """Put the character under the rules that its player has named, if they have."""
        if not rules:
            return self
        return OwnCharacter(imports.for_rules(self.character, self.rules, rules), rules)

    def at_a_table(self, rules: str) -> Character:
        character = self.under(rules).character
        return revised(character, description=shortened(character.description, MAX_CARD_LENGTH))

    def as_file(self) -> tuple[str, bytes]:
        return f"{slug(self.character.name)}.json", imports.exported(self.character, self.rules)


def from_file(data: bytes, name: str) -> OwnCharacter | str:
    """Read a character's file, or return the text of a document that no importer knows.

    A card's lorebook is left out, because only the campaign sets the lore.
    """
    found = imports.read(data, name)
    if found.cast:
        return _first(found)
    if [lore for lore in found.lore if lore.file]:
        return found.lore[0].text
    raise UserError("import-no-card", name=name)


def from_pasted(text: str) -> OwnCharacter | str:
    """Do `from_file` for a text that was pasted."""
    if not text.strip():
        raise UserError("text-empty")
    return _first(found) if (found := imports.read_pasted(text)) else text


def last_played(entries: Sequence[Entry], state: State, person: Person) -> OwnCharacter:
    """Write down the last character that a person played in a session, as they now are."""
    events = (entry.event for entry in reversed(entries))
    seat = next((e.seat for e in events if isinstance(e, ev.Seated) and e.person == person), "")
    if seat not in state.world.sheets:
        raise UserError("roster-not-played")
    played = state.system.written_down(state.campaign.character(seat), state.world.sheets[seat])
    # A campaign's memories are of its own story, and its player has not been shown them.
    own = revised(played, role=None, image="", memories=(), handout="")
    return OwnCharacter(own, state.campaign.rules)


def updated(saved: Character, played: OwnCharacter) -> OwnCharacter:
    """Give a played character back what its saved version had, and the table did not use."""
    character = played.character
    if shortened(saved.description, MAX_CARD_LENGTH) == character.description:
        character = revised(character, description=saved.description, memories=saved.memories)
    return OwnCharacter(character, played.rules)


def _first(found: Imported) -> OwnCharacter:
    return OwnCharacter(found.cast[0], found.rules)
