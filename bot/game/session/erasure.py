"""Finds the entries that lose their text when a person's words are erased."""

from collections.abc import Sequence

from bot.game.campaign.figures import Character
from bot.game.session import events as ev
from bot.game.session.events import Entry, Event, Person
from bot.game.session.state import State

DERIVED = (
    ev.Summarised,
    ev.InsightFormed,
    ev.BeliefUpdated,
    ev.Recapped,
    ev.DiscussionClosed,
    ev.Judged,
)
"""The events that a model wrote from the earlier story, and which may repeat anything in it."""


def written_by(entries: Sequence[Entry], person: Person, *, may_host: bool) -> set[int]:
    """Find the entries that hold a person's words, including those that were taken back."""
    found: set[int] = set()
    holders: dict[str, Person] = {}
    twists: set[str] = set()
    for entry in entries:
        match event := entry.event:
            case ev.Seated(seat=seat, person=who):
                holders[seat] = who
                is_theirs = False
            case (
                ev.Declared(seat=seat, by_person=True)
                | ev.Carried(seat=seat)
                | ev.SpeechGiven(speaker=seat, by_person=True)
            ):
                is_theirs = holders.get(seat) == person
            case (
                ev.Talked(person=who)
                | ev.Whispered(person=who)
                | ev.DiceRolled(person=who)
                | ev.Recruited(person=who)
                | ev.Proposed(person=who)
                | ev.HostWrote(person=who)
            ):
                is_theirs = who == person
            case ev.Suggested(person=who):
                is_theirs = who == person
                twists |= {event.text} if is_theirs else set()
            case ev.TwistChosen() | ev.Twisted():
                is_theirs = event.text in twists
            case ev.WhisperedBack(to=to):
                is_theirs = to in found
            case ev.Directed(person=who):
                is_theirs = who == person if who else may_host
            case _:
                is_theirs = False
        if is_theirs and event.text:
            found.add(entry.seq)
    return found


def without_requests(entries: Sequence[Entry], person: Person) -> dict[int, Event]:
    """Blank a person's requests to bring a character. One who has joined stays in `Arrived`."""
    found: dict[int, Event] = {}
    for entry in entries:
        match event := entry.event:
            case ev.Recruited() if event.person == person and (event.card or event.portrait):
                found[entry.seq] = ev.Recruited(person=person, is_host=event.is_host)
            case ev.Nominated() if event.person == person:
                found[entry.seq] = ev.Nominated(person=person, character=Character())
            case ev.ApprovalAsked() | ev.Declined() if event.person == person:
                found[entry.seq] = event.model_copy(update={"text": ""})
    return found


def is_restricted(state: State, person: Person, now: float) -> bool:
    """Whether a person could get round a limit at this table by returning as a stranger."""
    discussion, ballot = state.round.discussion, state.spectators.ballot
    return (
        state.seats.barred.get(person, 0) > now
        or person in state.seats.creators
        or person in state.seats.secrets_read
        or bool(ballot and person in ballot.votes)
        or bool(discussion and (person in discussion.votes or person in discussion.left))
    )


def derived_after(entries: Sequence[Entry], seq: int) -> set[int]:
    """Find the entries after `seq` that may repeat what it said."""
    return {entry.seq for entry in entries if entry.seq > seq and isinstance(entry.event, DERIVED)}
