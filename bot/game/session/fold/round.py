"""How events change the current round: its phase, its turns and its discussion."""

from typing import get_args

from bot.game.copying import replace
from bot.game.engine.results import Conclusion
from bot.game.engine.rulings import MAX_STEPS, Step
from bot.game.session import events as ev
from bot.game.session.events import Entry
from bot.game.session.state import Discussion, Phase, Round, Seats, State, Turn
from bot.game.session.state.round import Offer

EVENTS = frozenset(
    {
        *get_args(ev.Turns),
        *get_args(ev.Speaking),
        ev.RoundOpened,
        ev.Halted,
        ev.FirstPartTold,
        ev.Settled,
        ev.RoundClosed,
        *get_args(ev.Happening),
        ev.Concealed,
        ev.RoundsSet,
        ev.XCardPlayed,
        ev.Seated,
        ev.Unseated,
        ev.Ended,
    }
)


def after(state: State, entry: Entry) -> Round:
    current, event = state.round, entry.event
    if isinstance(event, ev.MayAnswerTalk) and event.aside:
        return current
    if isinstance(event, ev.Ruled) and not event.seat:
        moves = _moves_after(current, event.ruling.steps)
        return replace(current, moves=moves, clocks_played=(*current.clocks_played, *event.clocks))
    if isinstance(event, ev.Declared) and event.replaces:
        # The world's moves may have answered the first version.
        current = replace(current, moves=None, clocks_played=())
    if isinstance(event, ev.Turns):
        turn = _turn_after(current.turn(event.seat), event, entry.seq)
        return _with_turn(current, event.seat, turn) if turn else current
    if isinstance(event, ev.Speaking):
        turns = {} if isinstance(event, ev.SpeechGiven) else current.turns
        discussion = _discussion_after(current.discussion, event, entry.seq)
        return replace(current, discussion=discussion, turns=turns)
    match event:
        case ev.RoundOpened(number=number):
            return Round(number, entry.seq, Phase.DECLARE)
        case ev.Halted(rest=rest):
            return replace(current, phase=Phase.NARRATE, held_back=rest)
        case ev.FirstPartTold():
            return replace(current, results=())
        case ev.Settled(goto=goto, conclusion=conclusion):
            settled = replace(current, phase=Phase.NARRATE, goto=goto, conclusion=conclusion)
            # The host may have changed the session's length since the dice were rolled.
            settled = _with_length(settled, state.rounds) if current.held_back else settled
            return replace(settled, held_back=())
        case ev.RoundClosed():
            return replace(current, phase=Phase.BETWEEN, discussion=None)
        case ev.SceneEntered() if current.phase is Phase.BETWEEN:
            return replace(current, goto="")
        case ev.XCardPlayed():  # The spectators' twist may be what someone objects to.
            kept = (each for each in current.results if not isinstance(each, ev.Twisted))
            held = (each for each in current.held_back if not isinstance(each, ev.Twisted))
            return replace(current, results=tuple(kept), held_back=tuple(held))
        case ev.RoundsSet(rounds=rounds):
            return _with_length(current, rounds)
        case ev.Seated(seat=seat):
            return _without_consent(current, seat)
        case ev.Unseated(seat=seat):
            return _unseated(current, seat, state.seats)
        case ev.Concealed() if current.is_rolling:
            return replace(current, concealed=(*current.concealed, event))
        case ev.Ended():
            return replace(current, phase=Phase.ENDED)
    if isinstance(event, ev.Happening) and current.is_rolling:
        return replace(current, results=(*current.results, event))
    return current


def _with_length(current: Round, rounds: int) -> Round:
    """End a session that has no rounds left, or reopen one that has been given more."""
    out_of_rounds = Conclusion(outcome="out_of_rounds")
    if current.conclusion not in (None, out_of_rounds):
        return current
    if rounds > current.number:
        return replace(current, conclusion=None)
    if current.phase is not Phase.DECLARE:
        return replace(current, conclusion=out_of_rounds)
    if rounds < current.number:
        return Round(current.number, current.opened_seq, conclusion=out_of_rounds)
    return current


def _turn_after(turn: Turn, event: ev.Turns, seq: int) -> Turn | None:
    """Return a seat's turn after an event, or None if the event leaves it alone."""
    match event:
        case ev.Declared(by_person=True, replaces=replaces):
            revisions = turn.revisions + bool(replaces)
            return Turn(
                action=event,
                action_seq=seq,
                revisions=revisions,
                was_queried=turn.was_queried,
                refusals=turn.refusals,
            )
        case ev.Declared():
            return replace(turn, action=event, action_seq=seq)
        case ev.Ruled(ruling=ruling, action=action) if action in (0, turn.action_seq):
            if turn.ruling and turn.ruling.steps != ruling.steps:  # Consent was for the old one.
                turn = replace(turn, asking=None, consent=None, consent_of="")
            return replace(turn, ruling=ruling)
        case ev.Queried(action=action) if action == turn.action_seq:
            was_queried = turn.was_queried or not event.is_a_refusal
            refusals = turn.refusals + event.is_a_refusal
            offer = (
                Offer(turn.action, action, event.readings)
                if turn.action and event.readings
                else None
            )
            return Turn(
                revisions=turn.revisions, was_queried=was_queried, refusals=refusals, offer=offer
            )
        case ev.Awaited(deadline=deadline):
            return replace(turn, awaited=seq, deadline=deadline, passed=False)
        case ev.Reminded(deadline=deadline):
            return replace(turn, awaited=seq, deadline=deadline, reminded=True)
        case ev.Missed():
            return replace(turn, awaited=0, stand_in=True)
        case ev.Passed() | ev.Listened():
            return replace(turn, awaited=0, passed=True)
        case ev.ConsentAsked():
            return replace(turn, asking=event, consent_of=event.target)
        case ev.ConsentAnswered(allowed=allowed, target=target):
            return replace(turn, asking=None, consent=allowed, consent_of=target or turn.consent_of)
    return None


def _discussion_after(
    discussion: Discussion | None, event: ev.Speaking, seq: int
) -> Discussion | None:
    if isinstance(event, ev.DiscussionOpened):
        return Discussion(event.topic, event.speakers, seq)
    if discussion is None:
        return None
    match event:
        case ev.SpeechGiven():
            speeches = (*discussion.speeches, event)
            return replace(discussion, speeches=speeches, changed=seq, call=None, brief=None)
        case ev.Called():
            return replace(discussion, call=event)
        case ev.Briefed():
            return replace(discussion, brief=event)
        case ev.DiscussionClosed() | ev.Judged():
            return replace(discussion, result=event)
        case ev.Backed(person=person, side=side) if side in discussion.names:
            return replace(discussion, votes={**discussion.votes, person: side})
        case ev.VotesClosed():
            return replace(discussion, is_polled=True)
    return discussion


def _without_consent(current: Round, target: str) -> Round:
    """Forget any consent to attack a character, so that its new holder is asked."""
    for attacker, turn in current.turns.items():
        if turn.consent_of == target:
            current = _with_turn(current, attacker, replace(turn, consent=None))
    return current


def _unseated(current: Round, seat: str, seats: Seats) -> Round:
    if (discussion := current.discussion) and seat in discussion.names and seat in seats.holders:
        left = {**discussion.left, seats.holders[seat].person: seat}
        current = replace(current, discussion=replace(discussion, left=left))
    if turn := current.turns.get(seat):
        return _with_turn(current, seat, replace(turn, awaited=0, reminded=False))
    return current


def _moves_after(current: Round, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Put the world's new move in place of its last. Forced rolls and allies' orders add up."""
    is_rewritten = current.may_rewrite_moves and not all(step.who for step in steps)
    kept = (step for step in current.moves or () if step.who or not is_rewritten)
    return (*kept, *steps)[:MAX_STEPS]


def _with_turn(current: Round, seat: str, turn: Turn) -> Round:
    return replace(current, turns={**current.turns, seat: turn})
