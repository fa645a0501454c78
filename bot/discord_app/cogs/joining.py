"""Seats a person as a character of their own, or tells them why the host has to approve it."""

from dataclasses import replace

import discord

from bot.discord_app.cogs.interaction_context import InteractionContext
from bot.discord_app.cogs.roster_context import RosterContext
from bot.discord_app.ui.controls import Button, Control, view_of
from bot.discord_app.ui.markup import in_markdown
from bot.discord_app.ui.replies import reply, words_for
from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.session import events as ev
from bot.game.session.approval import reasons_at
from bot.game.session.state import State
from bot.game.session.views import character_view
from bot.library.characters import OwnCharacter
from bot.presentation.characters import other_rules, reasons, unread
from bot.presentation.sheets import sheet
from bot.table.commands.private import TakeHandout, handout_named, require_free
from bot.table.commands.seats import Join, Recruit
from bot.table.handouts import meant_for


async def from_wish(context: InteractionContext, wish: str, portrait: str = "") -> None:
    await _recruit(context, Recruit(context.person, wish, None, portrait, context.is_host))


async def take_handout(context: InteractionContext, wanted: str) -> None:
    """Take a handout. Someone with no seat sits in its character's, or has one written for it."""
    state, person = context.table.state, context.person
    if seat := context.seat:
        state = await context.send(TakeHandout(person, wanted))
        return await context.show(sheet(character_view(state, seat), seat))
    handout = handout_named(state.campaign, wanted)
    if seats := [name for name in state.campaign.names if meant_for(state, name) == handout]:
        return await context.join(Join(person, seats[0]))
    return await from_wish(with_handout(context, wanted), handout.text or handout.id)


def with_handout(context: InteractionContext, wanted: str) -> InteractionContext:
    """Refuse a handout that cannot be had, or else have it taken once the person is seated."""
    state = context.table.state
    require_free(state, context.person, handout := handout_named(state.campaign, wanted))
    return replace(context, handout=handout.id)


async def bring(
    context: InteractionContext, own: OwnCharacter, portrait: str = "", *, is_kept: bool = False
) -> None:
    rules, say = context.table.state.campaign.rules, words_for(context.interaction)
    command = Recruit(context.person, "", own.at_a_table(rules), portrait, context.is_host)
    await _recruit(context, command, other_rules(own.rules, rules, say), is_kept=is_kept)


async def from_file(context: InteractionContext, file: discord.Attachment, portrait: str) -> None:
    """Bring the character in a file. One that the model had to read is first shown to confirm."""
    own = RosterContext(context.interaction, context.registry)
    if not isinstance(found := await own.read_file(file), str):
        return await bring(context, found, portrait)
    read = await own.read_by_model(found, context.table.state.campaign.rules)
    draft = await own.roster.add_draft(revised(read.character, portrait=portrait), read.rules)
    control = Control("bring", context.table.session.id, draft)
    buttons = [
        Button(control, own.say("button-join"), 0, discord.ButtonStyle.success),
        own.button("keep", draft),
        own.button("edit", draft),
    ]
    return await own.show(read, own.say("roster-ask-guess"), buttons)


async def bring_saved(context: InteractionContext, which: str | int, portrait: str = "") -> None:
    """Bring one of the member's characters by its name, or a draft by its id."""
    roster = context.registry.roster(context.interaction)
    saved = await (roster.named(which) if isinstance(which, str) else roster.numbered(which))
    await bring(context, OwnCharacter(saved.character, saved.rules), portrait, is_kept=True)


async def _recruit(
    context: InteractionContext,
    command: Recruit,
    note: list[str] | None = None,
    *,
    is_kept: bool = False,
) -> None:
    before, person, say = context.table.state, context.person, words_for(context.interaction)
    await context.send(replace(command, handout=context.handout))
    await context.tell("discord-recruiting")
    state = await context.wait_for(lambda s: not s.seats.is_being_written(person))
    if seat := state.seats.seat_of(person):
        character = state.campaign.character(seat)
        found = reasons_at(state, character, before.level) if command.is_host else []
        notes = unread(character, say), reasons("approval-own", found, say)
        await context.welcome(state, note or [], *notes)
    elif nominee := state.seats.nominees.get(person):
        await _tell_of_the_wait(context, state, nominee, is_kept=is_kept)
    else:
        entries = await context.table.session.entries(after=before.seq)
        ends = (e.event for e in reversed(entries) if isinstance(e.event, ev.Declined))
        last = next((each for each in ends if each.person == person), None)
        if last and last.reason == "name_taken":
            raise UserError("import-name-taken", name=last.text)
        raise UserError("approval-stale")


async def _tell_of_the_wait(
    context: InteractionContext, state: State, character: Character, *, is_kept: bool
) -> None:
    """Say why a character waits, and offer to keep it, so that a refusal loses nothing."""
    own = RosterContext(context.interaction, context.registry)
    say, buttons = own.say, []
    if not is_kept:
        draft = await own.roster.add_draft(character, state.campaign.rules)
        buttons = [own.button("keep", draft), own.button("edit", draft)]
    why = reasons("approval-waiting", reasons_at(state, character, state.level), say)
    told = in_markdown([*why, say("approval-meanwhile")], unread(character, say))
    await reply(context.interaction, told, view=view_of(buttons))
