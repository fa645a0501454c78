"""Plays what nobody at the table does: the world's own moves, and the spectators' twist."""

from itertools import groupby

from bot.game.engine import operations, steps
from bot.game.engine.checks import Support
from bot.game.engine.ledger import Ledger
from bot.game.engine.recording import commit
from bot.game.engine.rulings import Ruling
from bot.game.engine.transaction import Actor, Refused, Transaction
from bot.game.session import events as ev
from bot.game.world import lookup
from bot.game.world.operations import End


def play(ledger: Ledger) -> None:
    for (seat, at), own in groupby(ledger.state.round.moves or (), lambda s: (s.who, s.at)):
        if not seat or seat in ledger.world.living:
            actor = Actor(seat, is_world=True, at=_stage(ledger, at))
            steps.take(ledger, actor, list(own), Support())


def would_be_left_behind(ledger: Ledger, ruling: Ruling) -> bool:
    """Whether a twist is set where someone means to leave, and so has to come before they do."""
    world, named = ledger.world, _place_of(ruling)
    is_here = not named or lookup.place_named(world, named, world.here) in world.occupied
    turns = ledger.state.round.turns.values()
    return is_here and any(turn.ruling and turn.ruling.leaves for turn in turns)


def twist(ledger: Ledger, ruling: Ruling) -> None:
    """Apply the spectators' twist, which rolls no dice and cannot end the story."""
    actor = Actor(is_world=True, at=_stage(ledger, _place_of(ruling)))
    books = Transaction(ledger.state, actor, ledger.draw("twist"))
    asked = [each for step in ruling.steps for each in step.success if not isinstance(each, End)]
    fits = not any(step.impossible for step in ruling.steps)
    try:
        operations.apply(books, asked if fits else ())
    except Refused:
        books, fits = Transaction(ledger.state, actor, books.draw), False
    text = ledger.state.spectators.twists[0]
    commit(ledger, books, ev.Twisted(text=text, fits=fits, changes=tuple(books.shown)))


def _place_of(ruling: Ruling) -> str:
    return next((step.at for step in ruling.steps), "")


def _stage(ledger: Ledger, named: str) -> str:
    """Find where the world moves: at the place named, or else with someone who has acted."""
    world, turns = ledger.world, ledger.state.round.turns
    staged = (*world.occupied, *ledger.before.occupied)
    if named and (place := lookup.place_named(world, named, world.here)) in staged:
        return place
    seats = (seat for seat, turn in turns.items() if turn.ruling and not world.is_in_private(seat))
    busy = [world.place_of(seat) for seat in seats if seat in world.living]
    return busy[0] if busy and ledger.state.focus not in busy else ""
