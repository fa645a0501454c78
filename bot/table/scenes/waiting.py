"""Waiting for a person, in any kind of scene: a reminder, then a stand-in, then a freed seat."""

from collections.abc import Iterator
from functools import partial

from bot.game import events as ev
from bot.game.state import State
from bot.table.plans import Crew, Job, Stamp, timer
from bot.table.timing import Timing

MOST_MISSED_TURNS = 2


def deadline_for(state: State, crew: Crew, seat: str) -> Iterator[Job]:
    turn = state.turn(seat)
    if turn.awaited and turn.deadline is not None:
        late = partial(_lateness, state, crew, seat)
        yield timer(crew, Stamp("wait", turn.awaited, seat), turn.deadline, late)


def given_up_on(state: State, crew: Crew, seat: str) -> ev.Unseated | None:
    if state.holders[seat].missed < MOST_MISSED_TURNS:
        return None
    return ev.Unseated(seat=seat, reserved_until=crew.deadline(state, Timing.reservation))


def _lateness(state: State, crew: Crew, seat: str) -> ev.Event:
    deadline = crew.deadline(state, Timing.grace)
    if state.turn(seat).reminded or deadline is None:
        return ev.Missed(seat=seat)
    return ev.Reminded(seat=seat, person=state.holders[seat].person, deadline=deadline)
