"""The adventure round: declare and rule, roll, narrate."""

import asyncio
from collections.abc import Iterator
from functools import partial

from bot.agents.protocols import CacheWarmer
from bot.game.engine import pacing
from bot.game.engine.consent import victim_of
from bot.game.engine.departures import halted_at_the_door
from bot.game.engine.resolution import resolve, resolve_talk
from bot.game.session import events as ev
from bot.game.session.state import Phase, State
from bot.game.session.views import gm_view, referee_view
from bot.table.plans import Job, JobKey, Plan, Report, Services, timer
from bot.table.scenes import private_narration, refereeing
from bot.table.scenes.waiting import (
    deadline_for,
    going_on_without,
    must_ask_again,
    unseat_if_absent,
)

MAX_COMPANIONS = 2
"""How many AIs act beside people in one round, outside a fight."""


def plan(state: State, services: Services) -> Plan:
    if state.round.phase is Phase.NARRATE:
        return Plan(jobs=[_narration(state, services)])
    if events := [*_calls_to_act(state, services), *_consents(state, services)]:
        return Plan(events)
    if aside := next((a for a in state.talk.unanswered if a.ruling and not a.results), None):
        return Plan(resolve_talk(state, aside, services.dice))
    if _is_ready(state):
        rolled = resolve(state, services.dice)
        has_time = services.models.profile.narrations_a_round > 1
        return Plan(halted_at_the_door(rolled) if has_time else rolled)
    return Plan(jobs=list(_jobs(state, services)))


def _is_ready(state: State) -> bool:
    """Whether the round can be rolled. Talk that came before the last action is answered first."""
    turns = state.round.turns.values()
    last_action = max((turn.action_seq for turn in turns), default=0)
    talk = (a for a in state.talk.unanswered if isinstance(a.said, ev.Talked))
    return not (
        any(turn.awaited or turn.asking for turn in turns)
        or _next_ai(state)
        or refereeing.has_work(state)
        or any(aside.seq < last_action or aside.results for aside in talk)
    )


def _calls_to_act(state: State, services: Services) -> Iterator[ev.Event]:
    for seat in () if pacing.is_interlude(state) else state.seats.holders:
        turn = state.round.turn(seat)
        is_unasked = not (turn.taken or turn.awaited or turn.stand_in)
        if gone := unseat_if_absent(state, services, seat):
            yield gone
        elif (kept := state.seats.carried.get(seat)) and kept.text:
            yield ev.Declared(
                seat=seat,
                text=kept.text,
                by_person=True,
                boost=kept.boost,
                is_secret=kept.is_secret or state.world.is_in_private(seat),
            )
        elif seat in state.seats.carried:
            yield ev.Passed(seat=seat)
        elif is_unasked or must_ask_again(state, services, seat):
            yield services.ask(state, seat)


def _consents(state: State, services: Services) -> Iterator[ev.Event]:
    """Ask a person before their character is harmed or robbed. A reserved seat says no."""
    for seat, turn in state.round.turns.items():
        if turn.consent is not None or turn.is_secret or not (victim := victim_of(state, seat)):
            continue
        if victim not in state.seats.holders:
            is_free = not (turn.asking or state.seats.reserver(victim, services.clock.now()))
            yield ev.ConsentAnswered(seat=seat, allowed=is_free, target=victim)
        elif not turn.asking:
            yield ev.ConsentAsked(
                seat=seat, target=victim, deadline=services.deadline(state), may_rob=True
            )


def _jobs(state: State, services: Services) -> Iterator[Job]:
    for seat, turn in state.round.turns.items():
        yield from deadline_for(state, services, seat)
        if turn.asking and turn.asking.deadline is not None:
            refusal = partial(ev.ConsentAnswered, seat=seat, allowed=False)
            yield timer(
                services, JobKey("ask", turn.action_seq, seat), turn.asking.deadline, refusal
            )
    yield from going_on_without(state, services)
    next_ai = _next_ai(state)
    calls = list(refereeing.next_job(state, services, ais_have_acted=not next_ai))
    yield from calls
    awaited = [seat for seat, turn in state.round.turns.items() if turn.awaited]
    is_idle = not (next_ai or calls or state.talk.unanswered)
    if awaited and is_idle and (warm := services.roles.warm_cache):
        yield _cache_warming(state, services, warm, awaited[0])
    if next_ai:
        yield _declaration(state, services, next_ai)


def _next_ai(state: State) -> str:
    """Return the seat that an AI plays next, or a blank.

    AIs go one at a time, so that each can answer the last, and take turns to go first.
    """
    if pacing.is_interlude(state):
        return ""
    seats = [seat for seat in state.world.living if seat not in state.seats.holders]
    if seats:
        first = (state.round.number - 1) % len(seats)
        seats = seats[first:] + seats[:first]
    waiting = [seat for seat in seats if not state.round.turn(seat).taken]
    spoken = sum(not turn.action.by_person for turn in state.round.turns.values() if turn.action)
    spoken += sum(state.round.turn(seat).passed for seat in seats)
    if state.seats.holders and spoken >= MAX_COMPANIONS:
        waiting = [seat for seat in waiting if state.world.foes_of(seat)]
    absent = [seat for seat, turn in state.round.turns.items() if turn.stand_in and not turn.taken]
    return next(iter(waiting + absent), "")


def _declaration(state: State, services: Services, seat: str) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        stand_in = state.round.turn(seat).stand_in
        recall = await services.recall(state)
        seen, recalled = await recall.for_seat(seat, is_stand_in=stand_in)
        made = await services.roles.player.declare(services.models, seen, stand_in=stand_in)
        if not made.text:
            return [*recalled, ev.Passed(seat=seat)]
        ruled = [ev.Ruled(seat=seat, ruling=made.ruling)] if made.ruling else []
        is_secret = made.is_secret or seen.is_in_private
        declared = ev.Declared(seat=seat, text=made.text, by_person=False, is_secret=is_secret)
        return [*recalled, declared, *ruled]

    return Job(JobKey("declare", state.round.opened_seq, seat), run, waits_for_readers=True)


def _cache_warming(state: State, services: Services, warm: CacheWarmer, seat: str) -> Job:
    """Build the job in which a slow model reads its next prompts while a person types."""

    async def run(_: Report) -> list[ev.Event]:
        await warm(services.models, gm_view(state), referee_view(state), seat)
        await services.clock.idle(
            asyncio.Event().wait()
        )  # A job that ended would be started again.
        return []

    start = (
        state.story.recent[0].seq if state.story.recent else 0
    )  # A summary may have covered it all.
    return Job(JobKey(f"read ahead from {start}", state.story.last_turn_seq), run)


def _narration(state: State, services: Services) -> Job:
    async def run(report: Report) -> list[ev.Event]:
        recall = await services.recall(state)
        known, recalled = await recall.for_gm()
        if state.round.results or not state.round.concealed:
            await services.roles.narrator.narrate(services.models, gm_view(state, known), report)
        if rest := state.round.held_back:
            return [*recalled, ev.FirstPartTold(), *rest]
        return [*recalled, *await private_narration.told(state, services), ev.RoundClosed()]

    task = "narrate the first part" if state.round.held_back else "narrate"
    return Job(JobKey(task, state.round.opened_seq), run, waits_for_readers=True)
