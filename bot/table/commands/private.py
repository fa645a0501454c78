"""Commands of private play: taking a handout, and what the host does for one player."""

from dataclasses import dataclass

from bot.errors import UserError
from bot.game.campaign.format import Campaign
from bot.game.campaign.scenario import Handout
from bot.game.session import events as ev
from bot.game.session.events import Person
from bot.game.session.state import State
from bot.table import handouts
from bot.table.commands.base import Command, Situation, clean_input, seat_named
from bot.text.names import same_name


@dataclass(frozen=True)
class TakeHandout(Command):
    person: Person
    handout: str

    def decide(self, now: Situation) -> list[ev.Event]:
        state, seat = now.state, now.seat(self.person)
        handout = handout_named(state.campaign, self.handout)
        if (own := state.handout_of(seat)) == handout:
            return []
        if own:
            raise UserError("handout-has-one", seat=seat, handout=own.id)
        if seat not in state.world.sheets:
            raise UserError("seat-not-written")
        require_free(state, self.person, handout)
        return [handouts.taken(seat, handout)]


@dataclass(frozen=True)
class AllowSwap(Command):
    """Lets a person who has read a secret handout take a seat that has another."""

    person: Person

    def decide(self, now: Situation) -> list[ev.Event]:
        if self.person not in now.state.seats.secrets_read:
            raise UserError("handout-none-read")
        return [ev.SwapAllowed(person=self.person)]


@dataclass(frozen=True)
class TellPlayer(Command):
    host: Person
    seat: str
    text: str

    def decide(self, now: Situation) -> list[ev.Event]:
        state, text = now.state, clean_input(self.text)
        if (seat := seat_named(self.seat, state.campaign.names)) not in state.seats.holders:
            raise UserError("seat-empty", seat=seat)
        gm, reader = state.campaign.gm.name, state.seats.holders[seat].person
        return [ev.HostWrote(speaker=gm, seat=seat, person=self.host, reader=reader, text=text)]


def handout_named(campaign: Campaign, wanted: str) -> Handout:
    ids = [each.id for each in campaign.handouts]
    if not (found := campaign.handout(same_name(wanted, ids))):
        raise UserError("handout-unknown", name=wanted[:60], known=", ".join(ids) or "none")
    return found


def require_free(state: State, person: Person, handout: Handout) -> None:
    """Refuse a handout that someone has, or that would be this person's second secret."""
    for seat, held in state.world.handouts.items():
        if held == handout.id:
            raise UserError("handout-taken", handout=handout.id, seat=seat)
    if not state.seats.may_read(person, handout):
        raise UserError("handout-read-another")
