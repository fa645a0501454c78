"""Commands to take, leave and create seats."""

from dataclasses import dataclass
from math import ceil

import regex

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.game.campaign.format import MAX_PARTY_SIZE
from bot.game.session import events as ev
from bot.game.session.approval import is_name_taken, require_playable
from bot.game.session.events import Person
from bot.game.session.state import State
from bot.table import handouts
from bot.table.casting import arrival
from bot.table.commands.base import Command, Situation, clean_input, seat_named
from bot.table.timing import Timing

MAX_WISH_LENGTH = 4_000


@dataclass(frozen=True)
class Join(Command):
    person: Person
    seat: str | None = None

    def decide(self, now: Situation) -> list[ev.Event]:
        state = now.state
        _require_unseated(now, self.person)
        free = free_seats(state, self.person, now.time)
        if not free and _is_being_cast(state):
            raise UserError("seat-not-written")
        if self.seat is None and not free:
            raise UserError("seat-none-free")
        readable = (seat for seat in free if _may_read(state, self.person, seat))
        seat = (
            next(readable, free[0])
            if self.seat is None
            else seat_named(self.seat, state.campaign.names)
        )
        if seat in state.seats.holders:
            raise UserError("seat-taken", seat=seat)
        if seat in state.world.sheets and seat not in state.world.living:
            raise UserError("seat-gone", seat=seat)
        if (
            (discussion := state.round.discussion)
            and state.scene.kind == "debate"
            and discussion.left.get(self.person, seat) != seat
        ):
            raise UserError("debate-changed-sides", seat=discussion.left[self.person])
        if seat not in free:
            minutes = ceil((state.seats.reserved[seat].until - now.time) / 60)
            raise UserError("seat-reserved", seat=seat, minutes=minutes)
        if not _may_read(state, self.person, seat):
            raise UserError("handout-read-another")
        seated = ev.Seated(seat=seat, person=self.person)
        return [*_withdrawal(state, self.person), seated, *resume_if_idle(state)]


@dataclass(frozen=True)
class Recruit(Command):
    """Asks for a new character, from a description or from a card or sheet.

    It takes the place of the person's request that is waiting for the host, if there is one.
    """

    is_personal = True
    person: Person
    wish: str = ""
    card: Character | None = None
    portrait: str = ""
    is_host: bool = False
    handout: str = ""

    def decide(self, now: Situation) -> list[ev.Event]:
        state, card, person = now.state, self.card, self.person
        wish = "" if card else clean_wish(self.wish)
        now.within_lines(f"{card.name} {card.description} {card.greeting}" if card else wish)
        _require_unseated(now, person)
        if card:
            _require_own_name(state, card.name)
            require_playable(card, state.system)
        if person in state.seats.creators and person not in state.seats.nominees:
            raise UserError("seat-already-made")
        _require_room(state)
        if not resume_if_idle(state):
            now.require_playing()
        asked = ev.Recruited(
            person=person,
            text=wish,
            card=card,
            portrait=self.portrait,
            is_host=self.is_host,
            handout=self.handout,
        )
        return [*_withdrawal(state, person), asked, *resume_if_idle(state)]


@dataclass(frozen=True)
class Admit(Command):
    """The host's answer about a character that is waiting for approval."""

    notice: int
    """The entry in which the host was asked."""
    is_approved: bool

    def decide(self, now: Situation) -> list[ev.Event]:
        state, seats = now.state, now.state.seats
        person = next((p for p in seats.nominees if seats.notices[p] == self.notice), None)
        if person is None:
            raise UserError("approval-stale")
        character = seats.nominees[person]
        if not self.is_approved:
            return [ev.Declined(person=person, reason="refused", text=character.name)]
        _require_own_name(state, character.name)
        _require_room(state)
        return [*arrival(person, character, state), *resume_if_idle(state)]


@dataclass(frozen=True)
class Portray(Command):
    person: Person
    portrait: str

    def decide(self, now: Situation) -> list[ev.Event]:
        return [ev.Portrayed(seat=now.seat(self.person), portrait=self.portrait)]


@dataclass(frozen=True)
class Leave(Command):
    person: Person

    def decide(self, now: Situation) -> list[ev.Event]:
        until = now.services.deadline(now.state, Timing.reservation)
        return [ev.Unseated(seat=now.seat(self.person), reserved_until=until)]


@dataclass(frozen=True)
class Withdraw(Command):
    """Frees the seats, and drops the request, of a person whose data is about to be erased."""

    person: Person

    def decide(self, now: Situation) -> list[ev.Event]:
        state = now.state
        kept = (
            seat
            for seat in state.seats.reserved
            if state.seats.reserver(seat, now.time) == self.person
        )
        seats = filter(None, [state.seats.seat_of(self.person), *kept])
        return [*_withdrawal(state, self.person), *(ev.Unseated(seat=seat) for seat in seats)]


def free_seats(state: State, person: Person, time: float) -> list[str]:
    """List the seats that a person may take. One that is reserved for them comes first."""
    gone = state.world.sheets.keys() - state.world.living
    reservers = {
        seat: state.seats.reserver(seat, time) for seat in state.campaign.names if seat not in gone
    }
    free = [
        s
        for s, kept in reservers.items()
        if s not in state.seats.holders and kept in (None, person)
    ]
    return sorted(free, key=lambda seat: reservers[seat] != person)


def resume_if_idle(state: State) -> list[ev.Event]:
    """Resume a table that paused because nobody was watching."""
    return [ev.Resumed()] if state.paused and state.paused.idle else []


def clean_wish(text: str) -> str:
    """Do `clean_input` for a character's description, whose lines may be those of a sheet."""
    clean_input(text, max_length=MAX_WISH_LENGTH)
    lines = (regex.sub(r"[\p{Cc}\p{Cs}]", "", " ".join(each.split())) for each in text.splitlines())
    return "\n".join(filter(None, lines))


def _withdrawal(state: State, person: Person) -> list[ev.Event]:
    is_waiting = person in state.seats.nominees or state.seats.is_being_written(person)
    return [ev.Declined(person=person, reason="withdrawn")] if is_waiting else []


def _may_read(state: State, person: Person, seat: str) -> bool:
    handout = handouts.meant_for(state, seat)
    return handout is None or state.seats.may_read(person, handout)


def _is_being_cast(state: State) -> bool:
    """Whether the first cast is still being written. A scenario's gives way to newcomers."""
    campaign = state.campaign
    return len(campaign.names) < len(campaign.cast) and not campaign.is_scenario


def _require_room(state: State) -> None:
    cast = state.campaign.names if state.campaign.is_scenario else state.campaign.cast
    if len(cast) + len(state.seats.recruits) >= MAX_PARTY_SIZE:
        raise UserError("party-full", max=MAX_PARTY_SIZE)


def _require_own_name(state: State, name: str) -> None:
    """Refuse a name that is taken, and any name while the first cast is being written."""
    if _is_being_cast(state):
        raise UserError("seat-not-written")
    if is_name_taken(name, state.campaign, state.world):
        raise UserError("import-name-taken", name=name)


def _require_unseated(now: Situation, person: Person) -> None:
    state = now.state
    if (wait := state.seats.barred.get(person, 0) - now.time) > 0:
        raise UserError("seat-barred", minutes=ceil(wait / 60))
    if held := state.seats.seat_of(person):
        raise UserError("seat-already-yours", seat=held)
    if state.seats.is_being_written(person):
        raise UserError("seat-being-written")
