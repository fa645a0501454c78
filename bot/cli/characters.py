"""`tablekeep character`: the local user's own characters."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

import click
import regex

from bot.agents.authoring import own_characters
from bot.cli.model_setup import ready_endpoint
from bot.cli.output import show, show_notes
from bot.clock import Clock
from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import MAX_PARTY_SIZE, Campaign
from bot.game.rules import system_of
from bot.game.session.approval import is_name_taken, reasons_to_ask, require_playable
from bot.game.session.chronicles import Chronicle
from bot.game.session.fold import fold
from bot.game.session.house_rules import HouseRules
from bot.game.world.state import World
from bot.library import character_editing, characters
from bot.library.characters import OwnCharacter
from bot.library.files import read_file
from bot.locales import catalogue
from bot.models.interface import Models
from bot.presentation.characters import (
    other_rules,
    questions_before_keeping,
    reasons,
    review,
    unread,
)
from bot.settings import Settings
from bot.store import sessions
from bot.store.characters import Roster
from bot.store.database import open_store
from bot.store.sessions import HOST
from bot.table.commands.seats import clean_wish

TERMINAL_USER = 0
_COMPLAINT = "#! "

T = TypeVar("T")
say = catalogue("en")


def with_roster(settings: Settings, work: Callable[[Roster], Awaitable[T]]) -> T:
    async def run() -> T:
        async with open_store(settings.home) as store:
            return await work(Roster(store, None, TERMINAL_USER))

    return asyncio.run(run())


def named(name: str, settings: Settings) -> OwnCharacter:
    saved = with_roster(settings, lambda roster: roster.named(name))
    return OwnCharacter(saved.character, saved.rules)


def named_or_read(name_or_file: str, settings: Settings) -> OwnCharacter:
    """Find the character for `play --character`: in a file if there is one, or else by its name."""
    if not os.path.isfile(name_or_file):
        return named(name_or_file, settings)
    found = characters.from_file(read_file(Path(name_or_file)), name_or_file)
    if isinstance(found, str):
        raise UserError("roster-import-first", name=name_or_file)
    return found


def as_a_guest(own: OwnCharacter, campaign: Campaign, past: Chronicle | None) -> Character:
    """Fit a character to a story. The player is its host, and is only told what is out of line."""
    guest, system = own.at_a_table(campaign.rules), system_of(campaign)
    if not guest.name:
        raise UserError("roster-nameless")
    if is_name_taken(guest.name, campaign, world := past.first_world() if past else World()):
        raise UserError("import-name-taken", name=guest.name)
    if len(campaign.cast) >= MAX_PARTY_SIZE:
        raise UserError("party-full", max=MAX_PARTY_SIZE)
    require_playable(guest, system)
    carried = [*world.sheets.values(), *(past.sheets.values() if past else ())]
    level = max((each.level for each in carried or campaign.cast), default=guest.level)
    if not (guest.stats or guest.imported) and guest.level == 1:
        guest = revised(guest, level=level)
    show_notes(
        *other_rules(own.rules, campaign.rules, say),
        *unread(guest, say),
        *reasons("approval-own", reasons_to_ask(guest, system, level), say),
    )
    return guest


def created(description: str, rules: str | None, settings: Settings) -> OwnCharacter:
    wish, chosen = clean_wish(description), _required(rules)
    made = _asking(lambda m: own_characters.created(m, wish, chosen, HouseRules(), 1), settings)
    return OwnCharacter(made, chosen)


def read_by_model(text: str, rules: str | None, settings: Settings) -> OwnCharacter:
    chosen = _required(rules)
    return OwnCharacter(
        _asking(lambda m: own_characters.from_sheet(m, text, chosen), settings), chosen
    )


async def last_played(settings: Settings) -> OwnCharacter:
    async with open_store(settings.home) as store:
        entries = await (await sessions.find(store, None, in_terminal=True)).entries()
        played = characters.last_played(entries, fold(entries), HOST)
        saved = await Roster(store, None, TERMINAL_USER).find(played.character.name)
    return characters.updated(saved.character, played) if saved else played


def print_review(own: OwnCharacter) -> None:
    show("\n\n".join(map("\n".join, review(own.character, own.rules, say))))


def offer(
    own: OwnCharacter, settings: Settings, *, yes: bool, is_a_guess: bool = False, edits: int = 0
) -> None:
    """Show a character and keep it. If there is anything to decide, its player is asked first."""
    character = own.character
    twin = None if edits else with_roster(settings, lambda roster: roster.find(character.name))
    print_review(own)
    asked = questions_before_keeping(
        character, own.rules, twin.rules if twin else None, is_a_guess, say
    )
    if asked and not yes:
        require_consent(say.prose([*asked, say("roster-keep-it")]))

    async def keep(roster: Roster) -> None:
        await roster.keep(await roster.add_draft(character, own.rules, twin.id if twin else edits))

    with_roster(settings, keep)
    show("", say("roster-kept-here", name=character.name))


def edit(name: str, settings: Settings, *, yes: bool) -> None:
    """Open a character in the user's editor.

    After a mistake the editor reopens on what was typed. Leaving that unchanged gives up, and
    prints it.
    """
    saved = with_roster(settings, lambda roster: roster.named(name))
    own = OwnCharacter(saved.character, saved.rules)
    text, mistake = character_editing.as_text(own), None
    while (typed := click.edit(text, require_save=False, extension=".yaml")) and typed != text:
        typed = regex.sub(rf"(?m)^{_COMPLAINT}.*\n?", "", typed).rstrip()
        try:
            edited = character_editing.edited_as_text(own, typed)
            return offer(edited, settings, yes=yes, edits=saved.id)
        except UserError as error:
            notes = (f"{_COMPLAINT}{line}" for line in str(error).splitlines())
            text, mistake = "\n".join([typed, *notes, ""]), error
    if mistake:
        show(text)
        raise mistake
    return show(say("roster-unchanged"))


def require_consent(question: str) -> None:
    show("", question)
    try:
        answer = input("[y/N] ")
    except EOFError:
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise UserError("roster-not-confirmed")


def _required(rules: str | None) -> str:
    if not rules:
        raise UserError("roster-which-rules")
    return rules


def _asking(work: Callable[[Models], Awaitable[Character]], settings: Settings) -> Character:
    from bot.models.connection import connect  # Slow to import.

    with ready_endpoint(settings, say) as endpoint:

        async def run() -> Character:
            async with connect(endpoint, settings, Clock()) as models:
                return await work(models)

        return asyncio.run(run())
