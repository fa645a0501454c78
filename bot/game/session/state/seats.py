"""Which people hold which seats, and who is waiting for one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.game.audience import SeatViewer
from bot.game.campaign.figures import Character
from bot.game.campaign.scenario import Handout
from bot.game.session import events as ev
from bot.game.session.events import Person


@dataclass(frozen=True)
class Holder:
    person: Person
    missed: int = 0
    """Turns missed in a row."""
    is_listening: bool = False
    """Whether the last round went on without them."""


@dataclass(frozen=True)
class Reservation:
    person: Person
    until: float


@dataclass(frozen=True)
class Seats:
    """The people at the table. An AI plays every seat that has no holder."""

    holders: Mapping[str, Holder] = field(default_factory=dict)
    reserved: Mapping[str, Reservation] = field(default_factory=dict)
    barred: Mapping[Person, float] = field(default_factory=dict)
    """When each person whom the host has unseated may sit down again."""
    creators: frozenset[Person] = frozenset()
    """Who has made a character. Each may make one, until a player character dies."""
    recruits: tuple[ev.Recruited, ...] = ()
    """The requests for a new character that have yet to be written."""
    nominees: Mapping[Person, Character] = field(default_factory=dict)
    """The characters that are waiting for the host's approval."""
    notices: Mapping[Person, int] = field(default_factory=dict)
    """The entry in which the host was last asked about each person's character."""
    carried: Mapping[str, ev.Carried] = field(default_factory=dict)
    """The turns that are to be played as soon as a round is open."""
    secrets_read: Mapping[Person, frozenset[str]] = field(default_factory=dict)
    """The handouts whose secret each person has been given."""
    may_swap: frozenset[Person] = frozenset()
    """Whom the host allows to read one more."""
    wants_lobby: bool = False
    lobby: ev.LobbyOpened | None = None

    def seat_of(self, person: Person) -> str | None:
        return next((seat for seat, held in self.holders.items() if held.person == person), None)

    def is_being_written(self, person: Person) -> bool:
        return any(recruit.person == person for recruit in self.recruits)

    def may_read(self, person: Person, handout: Handout) -> bool:
        """Whether a person may have a handout, given the secrets that they already know."""
        read = self.secrets_read.get(person, frozenset())
        return not (handout.secret and read) or handout.id in read or person in self.may_swap

    def viewer(self, seat: str) -> SeatViewer:
        holder = self.holders.get(seat)
        return SeatViewer(seat, holder.person if holder else 0)

    def reserver(self, seat: str, now: float) -> Person | None:
        """Return the person for whom a seat is still reserved, if any."""
        kept = self.reserved.get(seat)
        return kept.person if kept and kept.until > now else None
