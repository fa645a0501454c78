"""Opens the books for one step of a ruling, and records what came of it."""

from bot.game.engine import arrivals
from bot.game.engine.checks import Support
from bot.game.engine.ledger import Ledger
from bot.game.engine.results import Result
from bot.game.engine.rulings import Step
from bot.game.engine.transaction import Actor, Transaction
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.world import changes as ch
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.text.names import is_named

WORDS = (op.Tell, op.NoteFact, op.Reveal, op.SetPerson, op.SetQuest, op.SetPlace, op.Ask)
"""All that a step can hold for someone who is able only to speak."""
_UNSHOWN = (ch.Tallied, ch.Told, ch.FactNoted, ch.ItemDescribed, ch.Met)


def commit(ledger: Ledger, books: Transaction, shown: ev.Event) -> None:
    """Record a transaction, of which `shown` is the public event, and whatever follows from it."""
    seat, speaker = books.actor.seat, ledger.state.campaign.gm.name
    ledger.minutes[seat] += books.minutes
    travellers = (who for each in books.shown if isinstance(each, ch.Went) for who in each.who)
    for who in (each for each in travellers if seat and ledger.is_a_persons(each)):
        ledger.minutes[who] = max(ledger.minutes[who], ledger.minutes[seat])
    if books.hidden:
        ledger.record(ev.Noted(changes=tuple(books.hidden)))
    ledger.record(shown)
    if books.hidden_last:
        ledger.record(ev.Noted(changes=tuple(books.hidden_last)))
    for listener, text in dict.fromkeys(books.confided):
        ledger.record(ev.Confided(speaker=speaker, seat=listener, text=text))
    arrivals.look_around(ledger)
    for fact in books.reveals:
        ledger.reveal(fact, seat)
    for frightened, loss in books.frights:
        ledger.test_sanity([frightened], loss)
    ledger.rested |= books.rested
    ledger.exit = ledger.exit or books.exit
    if books.conclusion and (not ledger.conclusion or books.conclusion.outcome == "win"):
        ledger.conclusion = books.conclusion


class OpenStep:
    """A step that is being resolved."""

    def __init__(self, ledger: Ledger, actor: Actor, step: Step, support: Support) -> None:
        self.ledger, self.actor, self.step, self.support = ledger, actor, step, support
        self.seat, self._witnesses = actor.seat, ledger.witnesses(actor.seat)
        self.title = ""

    @property
    def is_private(self) -> bool:
        return bool(self.step.to) and len(self.ledger.state.world.living) > 1

    @property
    def is_blind(self) -> bool:
        return bool(self.step.check and self.step.check.blind)

    def books(
        self, *, is_a_trial: bool = False, is_earned: bool = False, is_private: bool = True
    ) -> Transaction:
        """Start a transaction. A trial uses up no dice, and is never recorded."""
        draw = (lambda _: 1) if is_a_trial else self.ledger.draw(f"{self.seat}/effects")
        books = Transaction(
            self.ledger.state, self.actor, draw, is_earned=is_earned, before=self.ledger.before
        )
        books.rested = set(self.ledger.rested)
        taken = self.ledger.minutes
        books.minutes_before = taken[self.seat] if self.seat else max(taken.values(), default=0)
        books.listeners = books.seats_told(self.step.to) if is_private else ()
        return books

    def record(
        self, books: Transaction, result: Result, roll: Roll | None = None, **fields: object
    ) -> Result:
        step, is_private = self.step, self.is_private
        is_veiled = bool(books.listeners) or self.is_blind
        shown_result: Result = "done" if is_veiled and roll else result
        is_news = any(_is_shown(each) for each in books.shown) or bool(roll and not books.listeners)
        resolved = ev.Resolved(
            seat=self.seat,
            result=shown_result,
            text=self.title,
            tries="" if is_private else books.fit(step.tries),
            roll=None if is_veiled else roll,
            changes=tuple(books.shown),
            is_blind=bool(roll and self.is_blind and not books.listeners),
            is_quiet=shown_result == "done" and not (is_news or fields.get("using")),
            witnesses=tuple(dict.fromkeys((*self._witnesses, *_witnesses_after(books)))),
            talks_to=_listener(books, step.talks_to) if step.talks_to and not is_private else "",
        )
        commit(self.ledger, books, resolved.model_copy(update=fields) if fields else resolved)
        return result


def _is_shown(change: ch.Change) -> bool:
    """Whether a change is worth a line in the channel, beside the narration."""
    is_only_a_lead = isinstance(change, ch.QuestUpdated) and not change.is_news
    is_unseen_tick = isinstance(change, ch.Ticked) and not change.title
    return not (isinstance(change, _UNSHOWN) or is_only_a_lead or is_unseen_tick)


def _listener(books: Transaction, wanted: str) -> str:
    """Find who is spoken to. Someone far off, as on a telephone, needs a `tell` that names them."""
    world = books.world
    people = [each.name for each in world.living_at(books.place)]
    if near := lookup.among(wanted, [*people, *world.sheets]):
        return near
    far = lookup.person_named(world, wanted, books.place)
    told = " ".join(each.text for each in books.shown if isinstance(each, ch.Told))
    return far if far and far not in world.dead and is_named(far, told) else ""


def _witnesses_after(books: Transaction) -> list[str]:
    return [change.name for change in books.shown if isinstance(change, ch.Met)]
