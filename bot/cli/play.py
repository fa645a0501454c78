"""`tablekeep play`: starts or resumes a session in the terminal."""

import asyncio
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from bot.cli import characters, scenarios
from bot.cli.campaigns import found_with_warnings
from bot.cli.characters import TERMINAL_USER
from bot.cli.model_setup import Endpoints, connected, ready_endpoints
from bot.cli.screens import JsonScreen, Screen, StoryScreen
from bot.cli.terminal_session import TerminalSession
from bot.errors import UserError
from bot.game.campaign.fields import MAX_NAME_LENGTH, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign, Length
from bot.game.session.chronicles import Chronicle
from bot.game.session.fold import fold
from bot.game.session.sequels import sequel
from bot.game.session.state import Phase, State
from bot.library import campaigns
from bot.library.characters import OwnCharacter
from bot.locales import Language, catalogue
from bot.models.interface import ModelUnusable
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import Store, open_store
from bot.store.sessions import HOST, Session
from bot.table.commands.base import Command, seat_named
from bot.table.commands.private import handout_named
from bot.table.commands.seats import Join, Leave
from bot.table.opening import opening
from bot.table.table import running

LATEST = "latest"


@dataclass(frozen=True)
class PlayOptions:
    campaign: str | None = None
    premise: str | None = None
    language: Language | None = None
    rounds: int | None = None
    seed: int | None = None
    seat: str | None = None
    pace: float | None = None
    resume: str | None = None
    jsonl: bool = False
    follows: str | None = None
    rules: str | None = None
    length: Length | None = None
    place: int = 0
    """Which of the characters that have no name yet is to be called `seat`."""
    character: str | None = None
    """The name or file of the player's own character."""
    level: int | None = None
    handout: str | None = None


@dataclass(frozen=True)
class _Start:
    campaign: Campaign
    seat: str | None
    session_id: int | None = None
    follows: int | None = None
    chronicle: Chronicle | None = None
    guest: Character | None = None


def play_in_terminal(
    options: PlayOptions, settings: Settings, story: Campaign | None = None
) -> None:
    """Play a session. The options are checked before a model is fetched or started."""
    own = _own_character(options, settings)
    if own and options.premise is not None and not (options.rules or options.follows):
        options = replace(options, rules=own.rules or None)
    if options.resume is not None:
        start = asyncio.run(_saved(options, settings))
    elif options.follows is not None:
        start = asyncio.run(_sequel(options, options.follows, _story(options, settings), settings))
    else:
        start = _new(
            options, story or _story(options, settings) or campaigns.find(campaigns.DEFAULT)
        )
    if own:
        guest = characters.as_a_guest(own, start.campaign, start.chronicle)
        start = replace(start, seat=guest.name, guest=guest)
    if options.handout is not None:
        if start.session_id or not start.seat:
            raise UserError("handout-without-a-seat")
        options = replace(options, handout=handout_named(start.campaign, options.handout).id)
    if start.campaign.passages:
        scenarios.require_a_capable_model(settings)
    with ready_endpoints(settings, catalogue(start.campaign.language)) as endpoints:
        asyncio.run(_play(start, options, settings, endpoints))


def _own_character(options: PlayOptions, settings: Settings) -> OwnCharacter | None:
    if options.character is None:
        return None
    if options.seat is not None or options.resume is not None:
        raise UserError("roster-character-alone")
    return characters.named_or_read(options.character, settings)


def _story(options: PlayOptions, settings: Settings) -> Campaign | None:
    is_alone = not (options.premise or options.level or options.length)
    if options.campaign and is_alone and scenarios.is_scenario(options.campaign):
        say = catalogue(options.language or "en")
        return scenarios.compiled(Path(options.campaign), options.rules, settings, say).campaign
    if (options.rules or options.level) and (options.premise is None or options.follows):
        raise UserError("rules-without-premise")
    if options.length and options.premise is None and not options.follows:
        raise UserError("length-without-premise")
    if options.premise is None:
        return None if options.campaign is None else found_with_warnings(options.campaign)
    if options.campaign is not None:
        raise UserError("campaign-and-premise")
    length = None if options.follows else options.length
    return campaigns.from_premise(
        options.premise, length=length, rules=options.rules, level=options.level
    )


async def _sequel(
    options: PlayOptions, wanted: str, story: Campaign | None, settings: Settings
) -> _Start:
    async with open_store(settings.home) as store:
        session = await _session(store, wanted)
        ended = fold(await session.entries())
    campaign, chronicle = sequel(ended, story, as_campaign=options.length == "campaign")
    return replace(_new(options, campaign), follows=session.id, chronicle=chronicle)


async def _session(store: Store, wanted: str) -> Session:
    if wanted != LATEST and not (wanted.isdecimal() and len(wanted) < 20):
        raise UserError("session-unknown", id=wanted)
    session = await sessions.find(
        store, None if wanted == LATEST else int(wanted), in_terminal=True
    )
    if session.channel:
        raise UserError("session-in-discord", id=str(session.id))
    return session


def _new(options: PlayOptions, campaign: Campaign) -> _Start:
    campaign = revised(
        campaign,
        language=options.language or campaign.language,
        rounds=options.rounds or campaign.rounds,
    )
    return _Start(campaign, _seat(options.seat, campaign, may_name=True))


def _seat(wanted: str | None, campaign: Campaign, may_name: bool) -> str | None:
    if wanted is None:
        return None
    has_a_blank = may_name and len(campaign.names) < max(len(campaign.cast), 1)
    if not has_a_blank or wanted.casefold() in map(str.casefold, campaign.names):
        return seat_named(wanted, campaign.names)
    name = " ".join(wanted.split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable()) or name == campaign.gm.name:
        raise UserError("seat-name-invalid", max=MAX_NAME_LENGTH, gm=campaign.gm.name)
    return name


async def _saved(options: PlayOptions, settings: Settings) -> _Start:
    fixed = (
        options.campaign,
        options.premise,
        options.language,
        options.rounds,
        options.rules,
        options.length,
        options.level,
        options.seed,
        options.follows,
    )
    if any(option is not None for option in fixed):
        raise UserError("resume-with-options")
    async with open_store(settings.home) as store:
        session = await _session(store, options.resume or "")
        state = fold(await session.entries())
        if state.round.phase is Phase.ENDED and await session.delivered() >= state.seq:
            raise UserError("session-over", id=str(session.id))
        await session.claim()
    return _Start(state.campaign, _seat(options.seat, state.campaign, may_name=False), session.id)


async def _play(
    start: _Start, options: PlayOptions, settings: Settings, endpoints: Endpoints
) -> None:
    say = catalogue(start.campaign.language)
    async with open_store(settings.home) as store, connected(endpoints, settings) as services:
        clock = services.clock
        if start.session_id is None:
            campaign, profile = start.campaign, services.models.profile
            if options.premise is not None and options.rounds is None:
                campaign = revised(campaign, rounds=profile.premise_rounds[campaign.length])
            first = opening(
                campaign,
                profile,
                seed=options.seed,
                lead=start.seat or "",
                place=options.place,
                chronicle=start.chronicle,
                guest=start.guest,
                handout=options.handout or "",
            )
            session = await sessions.create(
                store, first, clock.now(), TERMINAL_USER, follows=start.follows
            )
        else:
            session = await sessions.find(store, start.session_id)
        screen: Screen = JsonScreen() if options.jsonl else StoryScreen(say)
        commands = _resume_commands(fold(await session.entries()), start.seat)
        pace = settings.pace if options.pace is None else options.pace
        try:
            async with running(session, services, commands) as table:
                await TerminalSession(table, screen, clock, pace).watch()
        except asyncio.CancelledError:
            screen.aside(say("terminal-saved", id=str(session.id)))
            raise
        finally:
            screen.close()
        if table.state.paused:
            raise ModelUnusable("session-paused", why=table.state.paused.text, id=str(session.id))
        if start.guest:
            print(say("roster-after-playing"), file=sys.stderr)


def _resume_commands(state: State, seat: str | None) -> list[Command]:
    commands: list[Command] = []
    if (held := state.seats.seat_of(HOST)) != seat:
        commands += [Leave(HOST)] if held else []
        commands += [Join(HOST, seat)] if seat else []
    return commands
