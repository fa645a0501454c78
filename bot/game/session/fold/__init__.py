"""The pure fold from a log to a state.

Each part of the state has a module here. Its `after` function takes an entry and the state before
that entry, and returns the new part. For speed, it is called only for the module's `EVENTS`.
"""

from collections.abc import Iterable, Sequence
from functools import reduce

from bot.game.session import events as ev
from bot.game.session.events import Entry, Event
from bot.game.session.fold import (
    campaign,
    gallery,
    round,
    seats,
    spectators,
    steering,
    story,
    talk,
    world,
)
from bot.game.session.state import Round, Seats, State, Steering, Story
from bot.game.session.undo import without_undone
from bot.game.world.seeding import seeded
from bot.game.world.state import World


def fold(entries: Sequence[Entry]) -> State:
    """Build the state from a whole log, without the entries that have been taken back."""
    first, *rest = without_undone(entries)
    if not isinstance(opened := first.event, ev.Opened):
        raise ValueError("a log starts with its opening")
    past = opened.chronicle
    start = State(
        opened.campaign,
        opened.seed,
        opened.pacing,
        opened.house,
        past,
        seq=first.seq,
        seats=Seats(wants_lobby=opened.lobby),
        round=Round(goto=past.goto if past else ""),
        world=seeded(past.first_world() if past else World(), opened.campaign),
        story=Story(quest_given=bool(past and past.goes_on)),
        steering=Steering(avoided=past.avoided if past else ()),
    )
    return reduce(apply, rest, start)


def extend(state: State, events: Iterable[Event]) -> tuple[State, list[Entry]]:
    """Number new events as entries, and return the state after them with those entries.

    After a `Rewound` the returned state is wrong: fold the whole log again.
    """
    entries = []
    for event in events:
        round_number = event.number if isinstance(event, ev.RoundOpened) else state.round.number
        entries.append(Entry(state.seq + 1, round_number, event))
        state = apply(state, entries[-1])
    return state, entries


def apply(state: State, entry: Entry) -> State:
    """Return the state after one more entry."""
    event, kind = entry.event, type(entry.event)
    return State(
        campaign=campaign.after(state, entry) if kind in campaign.EVENTS else state.campaign,
        seed=state.seed,
        pacing=state.pacing,
        house=event.rules if isinstance(event, ev.HouseRuled) else state.house,
        chronicle=state.chronicle,
        seq=entry.seq,
        rewound_seq=entry.seq if isinstance(event, ev.Rewound) else state.rewound_seq,
        paused=_pause_after(state.paused, event),
        seats=seats.after(state, entry) if kind in seats.EVENTS else state.seats,
        round=round.after(state, entry) if kind in round.EVENTS else state.round,
        world=world.after(state, entry) if kind in world.EVENTS else state.world,
        story=story.after(state, entry) if kind in story.EVENTS else state.story,
        talk=talk.after(state, entry) if kind in talk.EVENTS else state.talk,
        steering=steering.after(state, entry) if kind in steering.EVENTS else state.steering,
        spectators=spectators.after(state, entry)
        if kind in spectators.EVENTS
        else state.spectators,
        gallery=gallery.after(state, entry) if kind in gallery.EVENTS else state.gallery,
    )


def _pause_after(paused: ev.Paused | None, event: Event) -> ev.Paused | None:
    if isinstance(event, ev.Paused):
        return event
    return None if paused and isinstance(event, ev.Resumed | ev.Ended) else paused
