"""What people can ask of a table, and the events that each request comes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import category, normalize

from bot.errors import Refusal
from bot.game import events as ev
from bot.game.events import Person
from bot.game.state import Phase, State
from bot.table.plans import Crew

LONGEST_ACTION = 1_000


@dataclass(frozen=True)
class Join:
    person: Person
    seat: str | None = None


@dataclass(frozen=True)
class Leave:
    person: Person


@dataclass(frozen=True)
class Act:
    person: Person
    text: str


@dataclass(frozen=True)
class Pass:
    person: Person


@dataclass(frozen=True)
class AskAgain:
    """Calls on everyone who is awaited once more, with a fresh deadline."""


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class End:
    pass


Command = Join | Leave | Act | Pass | AskAgain | Pause | Resume | End


def decide(state: State, command: Command, crew: Crew) -> list[ev.Event]:
    """Raises a `Refusal` for what cannot be done now."""
    if state.phase is Phase.ENDED:
        raise Refusal("table-over")
    match command:
        case Join(person, wanted):
            return [ev.Seated(seat=_free_seat(state, person, wanted), person=person)]
        case Leave(person):
            return [ev.Unseated(seat=_seat(state, person))]
        case Act(person, text):
            text = typed(text)
            return [ev.Declared(seat=_seat_to_act(state, person), text=text, by_person=True)]
        case Pass(person):
            return [ev.Passed(seat=_seat_to_act(state, person))]
        case AskAgain():
            return [] if state.paused else _asked_again(state, crew)
        case Pause():
            if state.paused:
                raise Refusal("table-already-paused")
            return [ev.Paused()]
        case Resume():
            if not state.paused:
                raise Refusal("table-not-paused")
            return [ev.Resumed(), *_asked_again(state, crew)]
        case End():
            return [ev.Ended(speaker=state.campaign.gm.name, outcome="stopped")]


def typed(text: str) -> str:
    """What a person wrote, as one line with no control characters."""
    text = "".join(each for each in " ".join(text.split()) if category(each) not in ("Cc", "Cs"))
    if all(category(each) in ("Cf", "Zs") for each in text):
        raise Refusal("action-empty")
    if len(text) > LONGEST_ACTION:
        raise Refusal("action-too-long", length=len(text), most=LONGEST_ACTION)
    return text


def seat_named(wanted: str, names: Sequence[str]) -> str:
    """Case and width do not matter, and one part of a name will do if only one seat has it."""

    def plain(name: str) -> str:
        return normalize("NFKC", name).casefold().strip()

    whole = [name for name in names if plain(name) == plain(wanted)]
    found = whole or [name for name in names if plain(wanted) in plain(name).split()]
    if len(found) != 1 and wanted not in found:
        raise Refusal("seat-unknown", name=wanted[:100], known=", ".join(names))
    return wanted if wanted in found else found[0]


def _asked_again(state: State, crew: Crew) -> list[ev.Event]:
    return [crew.ask(seat) for seat, turn in state.turns.items() if turn.awaited]


def _free_seat(state: State, person: Person, wanted: str | None) -> str:
    names = state.campaign.names
    if held := state.seat_of(person):
        raise Refusal("seat-already-yours", seat=held)
    is_cast_complete = len(names) == len(state.campaign.cast)
    free = [name for name in names if name not in state.holders]
    if not (free or is_cast_complete):
        raise Refusal("seat-not-written")
    if not free:
        raise Refusal("seat-none-free")
    seat = free[0] if wanted is None else seat_named(wanted, names)
    if seat not in free:
        raise Refusal("seat-taken", seat=seat, free=", ".join(free))
    return seat


def _seat(state: State, person: Person) -> str:
    if (seat := state.seat_of(person)) is None:
        raise Refusal("seat-not-held")
    return seat


def _seat_to_act(state: State, person: Person) -> str:
    seat = _seat(state, person)
    if state.paused:
        raise Refusal("table-paused")
    if state.phase is not Phase.DECLARE:
        raise Refusal("turn-not-open")
    if state.turn(seat).taken:
        raise Refusal("turn-taken", seat=seat)
    return seat
