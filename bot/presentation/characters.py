"""Words what a player is shown of their own character, and what the host is asked about it."""

from collections.abc import Sequence

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.game.rules import SYSTEMS
from bot.game.session.approval import objections, why_unplayable
from bot.locales import Catalogue
from bot.presentation.sheets import character_lines

MAX_REASONS, MAX_REASON_LENGTH = 6, 200


def build_in_words(character: Character, say: Catalogue) -> str:
    """Say what a character is: their species, class and job."""
    parts = (character.species, character.character_class, character.job)
    return say.listed(say.name(each) for each in parts if each)


def roster_row(character: Character, rules: str, say: Catalogue) -> str:
    level = say("roster-level", level=character.level) if character.level > 1 else ""
    parts = [
        character.name,
        rules or say("roster-any-rules"),
        build_in_words(character, say),
        level,
    ]
    return " · ".join(filter(None, parts))


def review(character: Character, rules: str, say: Catalogue) -> list[list[str]]:
    """Give a player their sheet, what was not read and what is illegal, each under a heading."""
    if rules and not why_unplayable(character, SYSTEMS[rules]):
        shown = character_lines(character, SYSTEMS[rules], say)
    else:
        values = say.listed(f"{label} {value}" for label, value in character.sheet.items())
        shown = [character.name, *filter(None, [character.description, values])]
    shown += [say("sheet-secret", secret=character.secret)] if character.secret else []
    blocks = [
        shown,
        unread(character, say),
        reasons("roster-illegal", _objections(character, rules), say),
    ]
    return list(filter(None, blocks))


def questions_before_keeping(
    character: Character, rules: str, replaced_rules: str | None, is_a_guess: bool, say: Catalogue
) -> list[str]:
    """List what a player has to decide. `replaced_rules` are those of a character of that name."""
    asked = [say("roster-ask-guess")] if is_a_guess else []
    if _objections(character, rules):
        asked.append(say("roster-ask-illegal"))
    if replaced_rules is not None:
        asked.append(say("roster-ask-replace", name=character.name, rules=replaced_rules or "none"))
    return asked


def unread(character: Character, say: Catalogue) -> list[str]:
    entries = [f"• {each}" for each in character.unread]
    return [say("roster-unread"), *entries] if entries else []


def other_rules(its: str, table: str, say: Catalogue) -> list[str]:
    """Say that a character's numbers were left behind, if they are for other rules."""
    if its in ("", table):
        return []
    return [say("roster-other-rules"), say("roster-numbers-left", its=its, table=table)]


def reasons(heading: str, found: Sequence[UserError], say: Catalogue) -> list[str]:
    return [say(heading), *(f"• {each.words(say.language)}" for each in found)] if found else []


def approval_notice(name: str, found: Sequence[UserError], say: Catalogue) -> str:
    """Word the notice to the host, which has to fit one message."""
    listed = [f"• {each.words(say.language)[:MAX_REASON_LENGTH]}" for each in found[:MAX_REASONS]]
    more = [say("approval-more", count=len(found) - MAX_REASONS)] if found[MAX_REASONS:] else []
    return "\n".join([say("approval-asked", name=name), *listed, *more])


def _objections(character: Character, rules: str) -> list[UserError]:
    return objections(character, SYSTEMS[rules]) if rules else []
