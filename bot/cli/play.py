"""`tablekeep play`: sets a session up in the terminal, or takes one up again."""

import asyncio
from dataclasses import dataclass

from bot.cli.endpoint import ready_endpoint
from bot.cli.screens import JsonScreen, Screen, StoryScreen
from bot.cli.sitting import Sitting
from bot.clock import Clock
from bot.errors import Refusal
from bot.game.campaign import LONGEST_NAME, Campaign, revised
from bot.game.fold import fold
from bot.game.state import Phase, State
from bot.library import campaigns
from bot.locales import Language, catalogue
from bot.models.asking import ModelUnusable
from bot.models.endpoints import Endpoint
from bot.settings import Settings
from bot.store import sessions
from bot.store.database import open_store
from bot.store.sessions import HOST
from bot.table.commands.base import Command, seat_named
from bot.table.commands.seats import Join, Leave
from bot.table.opening import opening
from bot.table.plans import Crew
from bot.table.scenes import require_playable
from bot.table.table import running

LATEST = "latest"
TERMINAL_USER = 0


@dataclass(frozen=True)
class PlayOptions:
    campaign: str | None
    premise: str | None
    language: Language | None
    rounds: int | None
    seed: int | None
    seat: str | None
    pace: float | None
    resume: str | None
    jsonl: bool


@dataclass(frozen=True)
class _Start:
    campaign: Campaign
    seat: str | None
    session_id: int | None = None


def play_in_terminal(options: PlayOptions, settings: Settings) -> None:
    """Everything that could be refused is checked before a model is fetched or started."""
    start = _new(options) if options.resume is None else asyncio.run(_saved(options, settings))
    with ready_endpoint(settings, catalogue(start.campaign.language)) as endpoint:
        asyncio.run(_play(start, options, settings, endpoint))


def _new(options: PlayOptions) -> _Start:
    if options.premise is None:
        campaign = campaigns.find(
            campaigns.DEFAULT if options.campaign is None else options.campaign
        )
    elif options.campaign is None:
        campaign = campaigns.from_premise(options.premise)
    else:
        raise Refusal("campaign-and-premise")
    require_playable(campaign)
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
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()) or name == campaign.gm.name:
        raise Refusal("seat-name-invalid", most=LONGEST_NAME, gm=campaign.gm.name)
    return name


async def _saved(options: PlayOptions, settings: Settings) -> _Start:
    fixed = (options.campaign, options.premise, options.language, options.rounds, options.seed)
    if any(option is not None for option in fixed):
        raise Refusal("resume-with-options")
    wanted = options.resume or ""
    if wanted != LATEST and not (wanted.isdecimal() and len(wanted) < 20):
        raise Refusal("session-unknown", id=wanted)
    async with open_store(settings.home) as store:
        session = await sessions.find(
            store, None if wanted == LATEST else int(wanted), in_terminal=True
        )
        state = fold(await session.entries())
        if session.channel:
            raise Refusal("session-in-discord", id=str(session.id))
        if state.phase is Phase.ENDED and await session.delivered() >= state.seq:
            raise Refusal("session-over", id=str(session.id))
        await session.claim()
    return _Start(state.campaign, _seat(options.seat, state.campaign, may_name=False), session.id)


async def _play(
    start: _Start, options: PlayOptions, settings: Settings, endpoint: Endpoint
) -> None:
    from bot.models.chat import connect

    clock, say = Clock(), catalogue(start.campaign.language)
    async with open_store(settings.home) as store, connect(endpoint, settings, clock) as models:
        if start.session_id is None:
            first = opening(
                start.campaign, models.profile, seed=options.seed, lead=start.seat or ""
            )
            session = await sessions.create(store, first, clock.now(), TERMINAL_USER)
        else:
            session = await sessions.find(store, start.session_id)
        screen: Screen = JsonScreen() if options.jsonl else StoryScreen(say)
        commands = _taking_up(fold(await session.entries()), start.seat)
        pace = settings.pace if options.pace is None else options.pace
        try:
            async with running(session, Crew(models, clock), commands) as table:
                await Sitting(table, screen, clock, pace).watch()
        except asyncio.CancelledError:
            screen.aside(say("terminal-saved", id=str(session.id)))
            raise
        finally:
            screen.close()
        if table.state.paused:
            raise ModelUnusable("session-paused", why=table.state.paused.text, id=str(session.id))


def _taking_up(state: State, seat: str | None) -> list[Command]:
    commands: list[Command] = []
    if (held := state.seat_of(HOST)) != seat:
        commands += [Leave(HOST)] if held else []
        commands += [Join(HOST, seat)] if seat else []
    return commands
