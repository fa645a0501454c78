"""A session's state, as a pure fold over its log."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce

from bot.game import events as ev
from bot.game import values as v
from bot.game.campaign import Campaign, Challenge, Scene
from bot.game.events import Entry, Event, Person

STORY = (ev.SceneEntered, ev.Declared, ev.Resolved, ev.Revealed, ev.Narrated)
"""The events that prompts retell."""
TURNS = (ev.QuestGiven, ev.Introduced, ev.SceneEntered, ev.Declared, ev.Narrated)
"""The events that take a reader's time."""


class Phase(Enum):
    BETWEEN = auto()
    DECLARE = auto()
    NARRATE = auto()
    ENDED = auto()


@dataclass(frozen=True)
class Holder:
    person: Person
    missed: int = 0
    """Turns missed in a row."""


@dataclass(frozen=True)
class Turn:
    """One seat's part in the current round."""

    awaited: int = 0
    """The entry that asked a person to act, while the table still waits for them."""
    deadline: float | None = None
    stand_in: bool = False
    passed: bool = False
    action: ev.Declared | None = None
    ruling: v.Ruling | None = None

    @property
    def taken(self) -> bool:
        return self.passed or self.action is not None


@dataclass(frozen=True)
class State:
    campaign: Campaign
    seed: int
    seq: int = 0
    round: int = 0
    round_seq: int = 0
    """The entry that opened this round. Unlike a round's number, it can never come again."""
    last_turn_seq: int = 0
    phase: Phase = Phase.BETWEEN
    paused: ev.Paused | None = None
    quest_given: bool = False
    sheets: Mapping[str, v.Sheet] = field(default_factory=dict)
    holders: Mapping[str, Holder] = field(default_factory=dict)
    turns: Mapping[str, Turn] = field(default_factory=dict)
    scene_id: str = ""
    place: str = ""
    met: tuple[str, ...] = ()
    won: frozenset[tuple[str, str]] = frozenset()
    progress_round: int = 0
    """The last round in which the party won a challenge or changed scene."""
    clocks: Mapping[str, int] = field(default_factory=dict)
    clues: tuple[str, ...] = ()
    revealed: tuple[str, ...] = ()
    goto: str = ""
    conclusion: v.Conclusion | None = None
    told: tuple[ev.Narrated, ...] = ()
    """The passages of a narration that is under way."""
    summary: str = ""
    recent: tuple[Entry, ...] = ()
    """The story since the summary."""

    @property
    def scene(self) -> Scene:
        return self.campaign.scene(self.scene_id)

    @property
    def open_challenges(self) -> tuple[Challenge, ...]:
        return tuple(c for c in self.scene.challenges if (self.scene_id, c.id) not in self.won)

    @property
    def items(self) -> set[str]:
        return {item for sheet in self.sheets.values() for item in sheet.items}

    def lacking(self, challenge: Challenge) -> tuple[str, ...]:
        return tuple(item for item in challenge.needs if item not in self.items)

    def turn(self, seat: str) -> Turn:
        return self.turns.get(seat, Turn())

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, held in self.holders.items() if held.person == person), None)


def fold(entries: Iterable[Entry]) -> State:
    first, *rest = entries
    if not isinstance(first.event, ev.Opened):
        raise ValueError("a log starts with its opening")
    return reduce(apply, rest, State(first.event.campaign, first.event.seed, seq=first.seq))


def extend(state: State, events: Iterable[Event]) -> tuple[State, list[Entry]]:
    """Gives new events their places in the log, and the state that follows from them."""
    entries = []
    for event in events:
        round_number = event.number if isinstance(event, ev.RoundOpened) else state.round
        entries.append(Entry(state.seq + 1, round_number, event))
        state = apply(state, entries[-1])
    return state, entries


def apply(state: State, entry: Entry) -> State:
    event = entry.event
    state = replace(
        state,
        seq=entry.seq,
        round=entry.round,
        recent=(*state.recent, entry) if isinstance(event, STORY) else state.recent,
        last_turn_seq=entry.seq if isinstance(event, TURNS) else state.last_turn_seq,
    )
    return _seats(_story(state, event), event)


def _story(state: State, event: Event) -> State:
    match event:
        case ev.Authored(campaign=campaign):
            return replace(state, campaign=campaign)
        case ev.QuestGiven():
            return replace(state, quest_given=True)
        case ev.Introduced(seat=seat, sheet=sheet):
            return replace(state, sheets={**state.sheets, seat: sheet})
        case ev.SceneEntered(scene=scene):
            return replace(
                state, scene_id=scene, goto="", place="", met=(), progress_round=state.round
            )
        case ev.Recovered(seat=seat, hit_points=hit_points):
            return _with_sheet(state, seat, hit_points=hit_points)
        case ev.RoundOpened():
            return replace(state, phase=Phase.DECLARE, round_seq=state.seq, turns={})
        case ev.Resolved(changes=changes, won=won):
            if won:
                closed = state.won | {(state.scene_id, won)}
                state = replace(state, won=closed, progress_round=state.round)
            return reduce(_change, changes, state)
        case ev.Revealed(secret=secret):
            return replace(state, revealed=(*state.revealed, secret))
        case ev.Settled(goto=goto, conclusion=conclusion):
            return replace(state, phase=Phase.NARRATE, goto=goto, conclusion=conclusion)
        case ev.Narrated():
            return replace(state, told=(*state.told, event))
        case ev.RoundClosed():
            return replace(state, phase=Phase.BETWEEN, told=())
        case ev.Summarised(text=text, through=through):
            recent = tuple(entry for entry in state.recent if entry.seq > through)
            return replace(state, summary=text, recent=recent)
        case ev.Paused():
            return replace(state, paused=event)
        case ev.Resumed():
            return replace(state, paused=None)
        case ev.Ended():
            return replace(state, phase=Phase.ENDED, paused=None)
    return state


def _seats(state: State, event: Event) -> State:
    match event:
        case ev.Seated(seat=seat, person=person):
            return replace(state, holders={**state.holders, seat: Holder(person)})
        case ev.Unseated(seat=seat):
            holders = {name: held for name, held in state.holders.items() if name != seat}
            return _with_turn(
                replace(state, holders=holders), seat, replace(state.turn(seat), awaited=0)
            )
        case ev.Awaited(seat=seat, deadline=deadline):
            return _with_turn(state, seat, Turn(awaited=state.seq, deadline=deadline))
        case ev.Missed(seat=seat):
            state = _with_missed(state, seat, state.holders[seat].missed + 1)
            return _with_turn(state, seat, Turn(stand_in=True))
        case ev.Passed(seat=seat):
            return _with_turn(_with_missed(state, seat, 0), seat, Turn(passed=True))
        case ev.Declared(seat=seat, by_person=True):
            return _with_turn(_with_missed(state, seat, 0), seat, Turn(action=event))
        case ev.Declared(seat=seat):
            return _with_turn(state, seat, replace(state.turn(seat), action=event))
        case ev.Ruled(seat=seat, ruling=ruling):
            return _with_turn(state, seat, replace(state.turn(seat), ruling=ruling))
    return state


def _change(state: State, change: v.Change) -> State:
    match change:
        case v.Gained(seat=seat, item=item):
            return _with_sheet(state, seat, items=(*state.sheets[seat].items, item))
        case v.Health(seat=seat, now=now):
            return _with_sheet(state, seat, hit_points=now)
        case v.Ticked(clock=clock, now=now):
            return replace(state, clocks={**state.clocks, clock: now})
        case v.Learned(clue=clue):
            return replace(state, clues=(*state.clues, clue))
        case v.Met(name=name):
            return replace(state, met=(*state.met, name))
        case v.Reached(place=place):
            return replace(state, place=place)


def _with_sheet(state: State, seat: str, **changes: object) -> State:
    sheet = state.sheets[seat].model_copy(update=changes)
    return replace(state, sheets={**state.sheets, seat: sheet})


def _with_turn(state: State, seat: str, turn: Turn) -> State:
    return replace(state, turns={**state.turns, seat: turn})


def _with_missed(state: State, seat: str, missed: int) -> State:
    holder = replace(state.holders[seat], missed=missed)
    return replace(state, holders={**state.holders, seat: holder})
