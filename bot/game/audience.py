"""Who may know what. Log entries and lore each have an audience, and `visible` filters by it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import Protocol, TypeVar


class Audience(Enum):
    """An audience that names no seat or person. All but `NOBODY` can also be a viewer."""

    PUBLIC = "public"
    GM = "gm"
    """The narrator. It speaks to everyone, so it is not told what is private to one player."""
    REFEREE = "referee"
    """It may know whatever anyone else may."""
    NOBODY = "nobody"
    """Bookkeeping, which only code reads."""


@dataclass(frozen=True)
class Only:
    """A private audience: whoever plays some seats, or one person in whichever seat they hold."""

    seats: tuple[str, ...] = ()
    person: int = 0


@dataclass(frozen=True)
class SeatViewer:
    """A seat as a viewer, with the person who holds it, if anyone does."""

    seat: str
    person: int = 0


Viewer = Audience | SeatViewer


class HasAudience(Protocol):
    @property
    def audience(self) -> Audience | Only: ...


T = TypeVar("T", bound=HasAudience)


def may_know(viewer: Viewer, audience: Audience | Only) -> bool:
    """Whether a viewer belongs to an audience."""
    if audience is Audience.PUBLIC:
        return True
    if audience is Audience.NOBODY:
        return False
    if viewer is Audience.REFEREE or viewer is audience:
        return True
    if isinstance(audience, Only) and isinstance(viewer, SeatViewer):
        is_their_seat = viewer.seat in audience.seats
        return is_their_seat or (bool(audience.person) and audience.person == viewer.person)
    return False


def visible(entries: Iterable[T], viewer: Viewer) -> tuple[T, ...]:
    """Keep the log entries, or anything else with an audience, that a viewer may know."""
    public = Audience.PUBLIC  # Nearly all are, and every view filters the recent log.
    return tuple([e for e in entries if e.audience is public or may_know(viewer, e.audience)])
