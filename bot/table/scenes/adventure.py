"""The adventure round: declare and rule, roll, narrate."""

from collections.abc import Iterator

from bot.agents import narrator, player, referee
from bot.game import events as ev
from bot.game import values as v
from bot.game.resolution import resolve
from bot.game.state import Phase, State
from bot.game.views import Audience, view
from bot.table.plans import Crew, Job, Plan, Report, Stamp

MOST_COMPANIONS = 2
MOST_MISSED_TURNS = 2


def plan(state: State, crew: Crew) -> Plan:
    if state.phase is Phase.NARRATE:
        return Plan(jobs=[_narration(state, crew)])
    if events := list(_calls_to_act(state, crew)):
        return Plan(events)
    jobs = list(_declarations_and_rulings(state, crew))
    if jobs or any(turn.awaited for turn in state.turns.values()):
        return Plan(jobs=jobs)
    return Plan(resolve(state, crew.dice))


def _calls_to_act(state: State, crew: Crew) -> Iterator[ev.Event]:
    for seat, holder in state.holders.items():
        turn = state.turn(seat)
        if holder.missed >= MOST_MISSED_TURNS:
            yield ev.Unseated(seat=seat)
        elif not (turn.taken or turn.awaited or turn.stand_in):
            yield crew.ask(seat)


def _declarations_and_rulings(state: State, crew: Crew) -> Iterator[Job]:
    for seat, turn in state.turns.items():
        if turn.action and not turn.ruling:
            yield _ruling(state, crew, turn.action)
        if turn.awaited and turn.deadline is not None:
            yield _deadline(crew, seat, turn.awaited, turn.deadline)
    if seat := _next_ai(state):
        yield _declaration(state, crew, seat)


def _next_ai(state: State) -> str:
    """AIs go one at a time, so that each can answer the last, and take turns to go first."""
    seats = [seat for seat in state.sheets if seat not in state.holders]
    if seats:
        first = (state.round - 1) % len(seats)
        seats = seats[first:] + seats[:first]
    waiting = [seat for seat in seats if not state.turn(seat).taken]
    spoken = sum(not turn.action.by_person for turn in state.turns.values() if turn.action)
    if state.holders and spoken >= MOST_COMPANIONS:
        waiting = []
    absent = [seat for seat, turn in state.turns.items() if turn.stand_in and not turn.taken]
    return next(iter(waiting + absent), "")


def _declaration(state: State, crew: Crew, seat: str) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        stand_in = state.turn(seat).stand_in
        made = await player.declare(crew.models, view(state, seat), seat, stand_in=stand_in)
        declared = ev.Declared(seat=seat, text=made.text, by_person=False)
        return [declared, ev.Ruled(seat=seat, ruling=made.ruling)] if made.ruling else [declared]

    return Job(Stamp("declare", state.round_seq, seat), run, waits_for_readers=True)


def _ruling(state: State, crew: Crew, action: ev.Declared) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        seen = view(state, Audience.REFEREE)
        ruling = await referee.rule(crew.models, seen, action.seat, action.text)
        if not action.by_person:
            exits = {goal.id for goal in seen.setting.goals if goal.is_exit}
            takes_exit = isinstance(ruling, v.Attempt) and ruling.challenge in exits
            defers = seen.is_led_by_people or state.turn(action.seat).stand_in
            if isinstance(ruling, v.Confession) or (takes_exit and defers):
                ruling = v.Improvisation()
        return [ev.Ruled(seat=action.seat, ruling=ruling)]

    return Job(Stamp("rule", state.round_seq, action.seat), run)


def _deadline(crew: Crew, seat: str, asked: int, deadline: float) -> Job:
    async def run(_: Report) -> list[ev.Event]:
        await crew.clock.sleep(deadline - crew.clock.now())
        return [ev.Missed(seat=seat)]

    return Job(Stamp("deadline", asked, seat), run)


def _narration(state: State, crew: Crew) -> Job:
    async def run(report: Report) -> list[ev.Event]:
        await narrator.narrate(crew.models, view(state), report)
        return [ev.RoundClosed()]

    return Job(Stamp("narrate", state.round_seq), run, waits_for_readers=True)
