"""What spectators can do."""

from dataclasses import dataclass

from bot.errors import Refusal
from bot.game import events as ev
from bot.game.events import Person
from bot.table.commands.base import Command, Situation, typed
from bot.table.commands.seats import wakes
from bot.table.timing import BALLOT_SECONDS

MOST_TWISTS = 4
LONGEST_TWIST = 150


@dataclass(frozen=True)
class Suggest(Command):
    person: Person
    text: str

    def decide(self, now: Situation) -> list[ev.Event]:
        text, ballot = now.within_lines(typed(self.text, longest=LONGEST_TWIST)), now.state.ballot
        _require_spectator(now, self.person)
        if now.state.conclusion or now.state.round >= now.state.campaign.rounds:
            raise Refusal("twist-too-late")
        if ballot and any(twist.person == self.person for twist in ballot.twists.values()):
            raise Refusal("twist-already-yours")
        if ballot and len(ballot.twists) >= MOST_TWISTS:
            raise Refusal("twist-ballot-full", most=MOST_TWISTS)
        suggested = ev.Suggested(person=self.person, text=text, closes=now.time + BALLOT_SECONDS)
        return [suggested, *wakes(now.state)]


@dataclass(frozen=True)
class Vote(Command):
    """Each person has one vote, which they can move."""

    person: Person
    twist: int

    def decide(self, now: Situation) -> list[ev.Event]:
        if not (ballot := now.state.ballot) or self.twist not in ballot.twists:
            raise Refusal("stale")
        _require_spectator(now, self.person)
        if ballot.votes.get(self.person) == self.twist:
            raise Refusal("twist-already-voted")
        return [ev.Voted(person=self.person, twist=self.twist), *wakes(now.state)]


@dataclass(frozen=True)
class Back(Command):
    """A vote for one side of a debate, which can be moved until the votes are counted."""

    person: Person
    side: int
    stamp: int

    def decide(self, now: Situation) -> list[ev.Event]:
        state, floor = now.state, now.state.floor
        if not floor or floor.is_polled or self.stamp != state.round_seq:
            raise Refusal("stale")
        if state.seat_of(self.person) in floor.names or self.person in floor.left:
            raise Refusal("debate-own-vote")
        side = floor.names[self.side % len(floor.names)]
        return (
            []
            if floor.votes.get(self.person) == side
            else [ev.Backed(person=self.person, side=side)]
        )


def _require_spectator(now: Situation, person: Person) -> None:
    if now.state.seat_of(person):
        raise Refusal("twist-spectators-only")
