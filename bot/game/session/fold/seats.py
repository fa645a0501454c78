"""How events change who holds which seat."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import Holder, Reservation, Seats, State
from bot.game.world.changes import Died

K = TypeVar("K")
V = TypeVar("V")
EVENTS = frozenset(
    {
        ev.Resolved,
        ev.AutomaticRoll,
        ev.Twisted,
        ev.Decided,
        ev.Passed,
        ev.Declared,
        ev.SpeechGiven,
        ev.Missed,
        ev.Listened,
        ev.Carried,
        ev.Seated,
        ev.Unseated,
        ev.SeatKept,
        ev.Recruited,
        ev.Nominated,
        ev.ApprovalAsked,
        ev.Declined,
        ev.Arrived,
        ev.SecretRead,
        ev.SecretsKnown,
        ev.SwapAllowed,
        ev.LobbyOpened,
        ev.LobbyClosed,
    }
)


def after(state: State, entry: Entry) -> Seats:
    seats = state.seats
    match event := entry.event:
        case ev.Resolved() | ev.AutomaticRoll() | ev.Twisted() | ev.Decided():
            deaths = (each.name for each in event.changes if isinstance(each, Died))
            if seats.creators and any(name in state.world.sheets for name in deaths):
                return replace(seats, creators=frozenset())
        case (
            ev.Passed(seat=seat)
            | ev.Declared(seat=seat, by_person=True)
            | ev.SpeechGiven(speaker=seat, by_person=True)
        ):
            return _turn_ended(seats, seat, missed=0)
        case ev.Missed(seat=seat):
            return _turn_ended(seats, seat, seats.holders[seat].missed + (not event.skipped))
        case ev.Listened(seat=seat) if seat in seats.holders:
            holder = Holder(seats.holders[seat].person, is_listening=True)
            return replace(seats, holders={**seats.holders, seat: holder})
        case ev.Carried(seat=seat):
            return replace(seats, carried={**seats.carried, seat: event})
        case ev.Seated(seat=seat, person=person):
            reserved = {s: r for s, r in seats.reserved.items() if s != seat and r.person != person}
            return replace(
                seats, holders={**seats.holders, seat: Holder(person)}, reserved=reserved
            )
        case ev.Unseated():
            return _unseated(seats, event)
        case ev.SeatKept(seat=seat, person=person, until=until):
            return replace(seats, reserved={**seats.reserved, seat: Reservation(person, until)})
        case ev.Recruited(person=person):
            recruits = (*seats.recruits, event)
            return replace(seats, recruits=recruits, creators=seats.creators | {person})
        case ev.Nominated(person=person, character=character) if character.name:
            seats = _without_request(seats, person)
            return replace(seats, nominees={**seats.nominees, person: character})
        case ev.ApprovalAsked(person=person):
            return replace(seats, notices={**seats.notices, person: entry.seq})
        case ev.Declined(person=person) | ev.Nominated(person=person):  # The latter was erased.
            return replace(_without_request(seats, person), creators=seats.creators - {person})
        case ev.Arrived(person=person):
            return replace(_without_request(seats, person), creators=seats.creators | {person})
        case ev.SecretRead(person=person, handout=handout):
            read = {
                **seats.secrets_read,
                person: seats.secrets_read.get(person, frozenset()) | {handout},
            }
            return replace(seats, secrets_read=read, may_swap=seats.may_swap - {person})
        case ev.SecretsKnown(person=person, handouts=known):
            return replace(seats, secrets_read={**seats.secrets_read, person: frozenset(known)})
        case ev.SwapAllowed(person=person):
            return replace(seats, may_swap=seats.may_swap | {person})
        case ev.LobbyOpened():
            return replace(seats, lobby=event)
        case ev.LobbyClosed():
            return replace(seats, lobby=None, wants_lobby=False)
    return seats


def _without_request(seats: Seats, person: ev.Person) -> Seats:
    recruits = tuple(each for each in seats.recruits if each.person != person)
    return replace(seats, recruits=recruits, nominees=_without(seats.nominees, person))


def _unseated(seats: Seats, event: ev.Unseated) -> Seats:
    seat = event.seat
    reserved, barred = _without(seats.reserved, seat), dict(seats.barred)
    if event.reserved_until:
        reserved[seat] = Reservation(seats.holders[seat].person, event.reserved_until)
    if event.barred_until:
        barred[seats.holders[seat].person] = event.barred_until
    return replace(
        seats,
        holders=_without(seats.holders, seat),
        reserved=reserved,
        barred=barred,
        carried=_without(seats.carried, seat),
    )


def _turn_ended(seats: Seats, seat: str, missed: int) -> Seats:
    if seat not in seats.holders:
        return seats
    holders = {**seats.holders, seat: Holder(seats.holders[seat].person, missed)}
    return replace(seats, holders=holders, carried=_without(seats.carried, seat))


def _without(mapping: Mapping[K, V], key: K) -> dict[K, V]:
    return {each: value for each, value in mapping.items() if each != key}
