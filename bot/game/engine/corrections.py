"""The host's corrections, which go through the same operations as any ruling."""

from bot.game.dice import dice_for
from bot.game.engine import operations
from bot.game.engine.ledger import Ledger
from bot.game.engine.recording import commit
from bot.game.engine.rulings import Ruling
from bot.game.engine.transaction import Actor, Transaction
from bot.game.session import events as ev
from bot.game.session.state import State
from bot.game.world.changes import TimePassed


def corrected(state: State, ruling: Ruling) -> list[ev.Event]:
    """Return the events that apply a correction to the world as it is now, or raise `Refused`."""
    ledger = Ledger(state, dice_for)
    books = Transaction(state, Actor(is_host=True), ledger.draw("host"))
    operations.apply(books, [each for step in ruling.steps for each in step.success])
    if books.minutes:
        books.hide(TimePassed(now=state.world.minutes + books.minutes))
    commit(ledger, books, ev.Amended(changes=tuple(books.shown)))
    marked = {"by_host": True}
    return [e.model_copy(update=marked) if isinstance(e, ev.Noted) else e for e in ledger.events]
