"""What every command is given, and the checks that they share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar
from unicodedata import category

from bot.agents.guard.flaws import within_lines
from bot.errors import UserError
from bot.game.session.events import Entry, Event, Person
from bot.game.session.state import Phase, State
from bot.table.plans import Services
from bot.text.normalize import plain

MAX_TEXT_LENGTH = 1_000


@dataclass(frozen=True)
class Situation:
    """What a command decides from."""

    state: State
    services: Services
    delivered: int
    log: Sequence[Entry]
    """Empty unless the command sets `reads_log`."""

    def __post_init__(self) -> None:
        if self.state.round.phase is Phase.ENDED:
            raise UserError("table-over")

    @property
    def time(self) -> float:
        return self.services.clock.now()

    def seat(self, person: Person) -> str:
        if (seat := self.state.seats.seat_of(person)) is None:
            raise UserError("seat-not-held")
        return seat

    def within_lines(self, text: str) -> str:
        return within_lines(text, self.state.house)

    def require_playing(self) -> None:
        if self.state.paused:
            raise UserError("table-paused")

    def require_settled_books(self) -> None:
        """Refuse a change that the rest of a half-told round would overwrite."""
        if self.state.round.held_back:
            raise UserError("round-half-told")


class Command(ABC):
    reads_log: ClassVar[bool] = False
    is_personal: ClassVar[bool] = False
    """Whether it calls a model at its sender's expense, and not the table's."""

    @abstractmethod
    def decide(self, now: Situation) -> list[Event]:
        """Return the events that the command causes, or raise a `UserError` to refuse it."""


def clean_input(text: str, what: str = "text", max_length: int = MAX_TEXT_LENGTH) -> str:
    """Make what a person typed one line with no control characters, and check its length."""
    text = "".join(each for each in " ".join(text.split()) if category(each) not in ("Cc", "Cs"))
    if all(category(each) in ("Cf", "Zs") for each in text):
        raise UserError(f"{what}-empty")
    if len(text) > max_length:
        raise UserError(f"{what}-too-long", length=len(text), max=max_length)
    return text


def seat_named(wanted: str, names: Sequence[str]) -> str:
    """Find the seat that a name means.

    Case and width are ignored, and one word of a name is enough if only one seat has it.
    """
    sought = plain(wanted).strip()
    whole = [name for name in names if plain(name) == sought]
    found = whole or [name for name in names if sought in plain(name).split()]
    if len(found) != 1 and wanted not in found:
        raise UserError("seat-unknown", name=wanted[:100], known=", ".join(names))
    return wanted if wanted in found else found[0]
