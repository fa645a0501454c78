"""Opens the books for one step of a ruling, and records what came of it."""

from contextlib import suppress

from bot.game.engine import arrivals
from bot.game.engine.checks import Support
from bot.game.engine.ledger import Ledger
from bot.game.engine.results import Result
from bot.game.engine.rulings import Step
from bot.game.engine.transaction import Actor, Refused, Transaction
from bot.game.rules.rolls import Roll
from bot.game.session import events as ev
from bot.game.world import changes as ch
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.game.world.handouts import with_names
from bot.text.names import is_named

WORDS = (op.Tell, op.Show, op.NoteFact, op.Reveal, op.SetPerson, op.SetQuest, op.SetPlace, op.Ask)
"""All that a step can hold for someone who is able only to speak."""
_UNSHOWN = (ch.Tallied, ch.Told, ch.FactNoted, ch.ItemDescribed, ch.Met)


def commit(ledger: Ledger, books: Transaction, shown: ev.Event) -> None:
    """Record a transaction, of which `shown` is the public event, and whatever follows from it."""
    seat, speaker = books.actor.seat, ledger.state.campaign.gm.name
    ledger.minutes[seat] += books.minutes
    travellers = (who for each in books.shown if isinstance(each, ch.Went) for who in each.who)
    for who in (each for each in travellers if seat and ledger.is_a_persons(each)):
        ledger.minutes[who] = max(ledger.minutes[who], ledger.minutes[seat])
    entered = arrivals.first_frights(books.state)
    with ledger.concealing(books.audience):
        ledger.note(*books.hidden)
        ledger.record(shown)
        ledger.note(*books.hidden_last)
    for listener, text in dict.fromkeys(books.confided):
        ledger.record(ev.Confided(speaker=speaker, seat=listener, text=text))
    arrivals.look_around(ledger)
    read_out = {each.passage for each in ledger.events if isinstance(each, ev.Shown)}
    for passage, to in (each for each in books.passages if each[0].id not in read_out):
        with ledger.concealing(to):
            text, seen = with_names(passage.text, ledger.world), to or ledger.witnesses(seat)
            ledger.record(
                ev.Shown(
                    speaker=speaker,
                    passage=passage.id,
                    title=passage.title,
                    text=text,
                    witnesses=seen,
                )
            )
    for fact in books.reveals:
        ledger.reveal(fact, seat)
    with ledger.concealing(books.audience):
        for frightened, loss in (each for each in books.frights if each not in entered):
            ledger.test_sanity([frightened], loss)
    ledger.rested |= books.rested
    if not books.audience:
        ledger.waited |= {(seat, c.minutes) for c in books.shown if isinstance(c, ch.Waited)}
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
    def to(self) -> tuple[str, ...]:
        """Name those whom the step is meant to be kept among."""
        actor, world = self.actor, self.ledger.world
        if actor.is_world and not self.step.to and (self.seat or actor.at):
            there = world.seats_at(world.place_of(self.seat) if self.seat else actor.at)
            return tuple(there) if all(map(world.is_in_private, there)) else ()
        return (self.seat, *self.step.to) if actor.is_secret else self.step.to

    @property
    def is_private(self) -> bool:
        return self.actor.is_secret or (bool(self.to) and len(self.ledger.world.living) > 1)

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
        books.waited = {minutes for seat, minutes in self.ledger.waited if seat != self.seat}
        taken = self.ledger.minutes
        books.minutes_before = taken[self.seat] if self.seat else max(taken.values(), default=0)
        if is_private and self.to:
            books.listeners = books.audience = self._audience(books)
        return books

    def refusal(self) -> Transaction:
        """Start the transaction that says why the step came to nothing."""
        with suppress(Refused):
            return self.books()
        books = self.books(is_private=False)
        books.audience = (self.seat,)
        return books

    def record(
        self, books: Transaction, result: Result, roll: Roll | None = None, **fields: object
    ) -> Result:
        step, is_blind = self.step, bool(roll and self.is_blind)
        is_told = bool(books.audience) or not self.is_private
        fights = [c for c in books.shown if books.audience and isinstance(c, ch.Appeared)]
        resolved = ev.Resolved(
            seat=self.seat,
            result=result,
            text=self.title,
            tries=books.fit(step.tries) if is_told else "",
            roll=roll,
            changes=tuple(each for each in books.shown if each not in fights),
            witnesses=tuple(dict.fromkeys((*self._witnesses, *_witnesses_after(books)))),
            talks_to=_listener(books, step.talks_to) if step.talks_to and is_told else "",
        ).model_copy(update=fields)
        if is_blind:
            self.ledger.record_blind(resolved.model_copy(update={"changes": ()}))
            resolved = resolved.model_copy(
                update={"result": "done", "roll": None, "is_blind": True}
            )
        is_news = roll or resolved.using or any(map(_is_shown, resolved.changes))
        is_quiet = resolved.result == "done" and not is_news
        if books.audience and self.seat and not (self.actor.is_secret or self.actor.is_world):
            seen = ev.Resolved(
                seat=self.seat, result="done", is_quiet=True, witnesses=self._witnesses
            )
            self.ledger.record(seen)
        commit(self.ledger, books, resolved.model_copy(update={"is_quiet": is_quiet}))
        if fights:  # Everyone hears a fight start.
            self.ledger.record(ev.Resolved(seat="", result="done", changes=tuple(fights)))
            arrivals.look_around(self.ledger)
        return result

    def _audience(self, books: Transaction) -> tuple[str, ...]:
        """Find who sees a private step. One for the whole party is public, unless it is secret.

        Someone who was away in private comes back into the open with such a step.
        """
        told = books.seats_told(self.to)
        is_back = self.step.to and not told and self.ledger.before.is_in_private(self.seat)
        if self.actor.is_secret and not is_back:
            return told or tuple(books.world.living)
        return tuple(dict.fromkeys(filter(None, (self.seat, *told)))) if told else ()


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
