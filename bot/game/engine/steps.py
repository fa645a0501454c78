"""Resolves one step of a ruling: what it is, its roll, and the branch that follows."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.game.campaign.format import Consumable
from bot.game.campaign.powers import Power
from bot.game.engine import attacks, challenges, operations, powers
from bot.game.engine.checks import Outcome, Support, roll_check
from bot.game.engine.first_blows import Postponed, must_wait
from bot.game.engine.ledger import FirstTurn, Ledger
from bot.game.engine.operations import bodies
from bot.game.engine.recording import WORDS, OpenStep
from bot.game.engine.results import Result
from bot.game.engine.rulings import Check, Step
from bot.game.engine.transaction import Actor, LeftToPeople, NeedsHardCheck, Refused, Transaction
from bot.game.rules.arena import CannotUse
from bot.game.rules.rolls import Roll
from bot.game.world import changes as ch
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.game.world.conditions import DISABLING

_WENT_WELL: tuple[Result, ...] = ("success", "costly", "done", "hit", "talked", "unopposed")


def take(
    ledger: Ledger, actor: Actor, steps: Sequence[Step], support: Support, *, went_well: bool = True
) -> bool:
    """Resolve an action's steps in order, and return whether the last one taken went well."""
    start = ledger.world.at.get(actor.seat)
    for number, step in enumerate(steps):
        if (here := ledger.world.at.get(actor.seat)) != start:  # Most help stays behind.
            along = tuple(each for each in support.ruled if ledger.world.at.get(each) == here)
            support = Support(len(along), support.boost, along)
        if step.after not in ("anything", "success" if went_well else "failure"):
            continue
        try:
            went_well = _Step(ledger, actor, step, support).play() in _WENT_WELL
        except Postponed as waiting:
            assert ledger.postponed is not None
            first = waiting.step.model_copy(update={"after": "anything"})
            ledger.postponed[actor.seat] = FirstTurn((first, *steps[number + 1 :]), support.helpers)
            break
    return went_well


class _Step(OpenStep):
    is_free_to_go = False
    """Whether a power has just taken them out of their foes' reach."""

    def play(self) -> Result:
        try:
            return self._resolve()
        except CannotUse as refusal:
            books, why = self.refusal(), refusal.why
            about = books.fit(refusal.about)
            return self.record(books, "blocked", reason="rules", cannot=why, about=about)
        except Refused as refusal:
            if not self.seat:  # Nobody needs to hear what the world did not do.
                return "blocked"
            books = self.refusal()
            return self.record(books, refusal.result, reason=refusal.reason, about=refusal.about)

    def _resolve(self) -> Result:
        if not self.seat:
            return self._branch("done", self.step.success)
        is_overtaken = self._drop_those_who_have_left()
        step, state = self.step, self.ledger.state
        if step.impossible:
            tells = [each for each in step.operations if isinstance(each, op.Tell)]
            return self._branch("impossible", tells[:1])
        if not (self.ledger.is_able(self.seat) or self._is_only_words or self.actor.is_world):
            raise self._unable()
        if (step.use or step.targets) and must_wait(self.ledger, self.seat):
            raise Postponed(step)
        if is_overtaken and step.check:
            raise Refused(None, result="unopposed")
        if step.challenge and (written := challenges.find(state, self.seat, step.challenge)):
            return self._challenge(written)
        if step.challenge and not (step.check or step.operations):
            raise Refused(None, result="already")
        if self.actor.is_talk and step.targets and step.standing == "no":
            raise Refused("words")
        item = self._item()
        if item and (use := bodies.use_of(state, item)):
            self._needs_a_hard_check(partial(self._use, item=item, use=use))
            self.ledger.system.take_an_action(self.ledger, self.seat)
            return self._checked(partial(self._use, item=item, use=use))
        is_a_blow = bool(step.targets) and not self.actor.is_world and self._is_a_blow
        if power := powers.find(self, item, is_a_blow=is_a_blow):
            return self._use_a_power(power)
        if is_a_blow:
            return attacks.attack(self)
        if step.use and not item:
            raise Refused("no-item", self.books().fit(step.use))
        return self._checked(lambda books: operations.apply(books, step.success))

    def _use_a_power(self, power: Power) -> Result:
        """Let the rules play a power, and then resolve what the referee has added to it."""
        result, rest = powers.use(self, power)
        if rest is None:
            return result
        after = _Step(self.ledger, self.actor, rest, self.support)
        after.is_free_to_go = power.does_also == "escape"
        return after.play()

    def _unable(self) -> Refused:
        """Say why someone cannot act. A stun needs no naming."""
        if self.ledger.world.sheets[self.seat].is_down:
            return Refused(None, result="down")
        ills = DISABLING.intersection(self.ledger.conditions_of(self.seat))
        ills = ills - {"incapacitated"} or ills
        return Refused(None, "" if "stunned" in ills else min(ills, default=""), "stunned")

    def _drop_those_who_have_left(self) -> bool:
        """Stop sending off foes who have just left the fight. Returns whether all of them had."""
        was, now = self.ledger.before, self.ledger.world
        partings = [each for each in self.step.success if isinstance(each, op.Leaves)]
        late = [each for each in partings if was.foe(each.name) and not now.foe(each.name)]
        if late:
            kept = tuple(each for each in self.step.success if each not in late)
            self.step = self.step.model_copy(update={"success": kept})
        return bool(late) and late == partings

    @property
    def _is_only_words(self) -> bool:
        step = self.step
        is_plain = not (step.challenge or step.use or step.targets or step.helps)
        return is_plain and all(isinstance(each, WORDS) for each in step.operations)

    @property
    def _is_a_blow(self) -> bool:
        """Whether a step with targets is a plain attack, even if the referee has added a check."""
        step = self.step
        if not step.check:
            return not any(isinstance(each, op.Heal) for each in step.success)
        foes = [foe.name for foe in self.ledger.state.world.foes_of(self.seat)]
        own = {type(each) for each in step.success if not isinstance(each, WORDS)}
        is_an_ambush = step.check.edge != "none" and (op.Fight in own or bool(step.use))
        if is_an_ambush and (op.Fight in own or not foes):
            return own <= {op.Fight}
        earlier = [foe.name for foe in self.ledger.before.foes_of(self.seat)]
        return (
            bool(lookup.among(step.targets[0], list(dict.fromkeys((*foes, *earlier))))) and not own
        )

    def _checked(self, succeed: Callable[[Transaction], None]) -> Result:
        """Roll the check, if there is one. Nothing is rolled for what the books would refuse."""
        check = self.step.check or self._escape()
        is_hard = check is not None and self._needs_a_hard_check(succeed)
        if check and is_hard:
            check = Check(skill=check.skill, difficulty="hard")
        outcome = self._roll(check)
        if outcome and not outcome.passes:
            return self._fail("failure", outcome.roll)
        books = self.books(is_earned=is_hard)
        succeed(books)
        if outcome and outcome.is_costly:
            books = self._with_cost(books, succeed)
        return self.record(books, _result_of(outcome), outcome.roll if outcome else None)

    def _needs_a_hard_check(self, succeed: Callable[[Transaction], None]) -> bool:
        """Try a success out, and raise `Refused` if not even a hard check would allow it."""
        try:
            succeed(self.books(is_a_trial=True))
        except NeedsHardCheck:
            succeed(self.books(is_a_trial=True, is_earned=True))
            return True
        return False

    def _roll(self, check: Check | None, *, is_private: bool = True) -> Outcome | None:
        """Roll a check. A blind one takes no boost, which would give its result away."""
        if check is None:
            return None
        if self.is_blind:
            blind = check.model_copy(update={"blind": True})
            return roll_check(self.ledger, self.seat, blind, Support(self.support.helpers))
        with self.ledger.concealing(self.books(is_private=is_private).audience):
            return roll_check(self.ledger, self.seat, check, self.support)

    def _with_cost(self, plain: Transaction, succeed: Callable[[Transaction], None]) -> Transaction:
        """Add the harm and the ticks of the failure to a success, if the books allow both."""
        costs = [
            each
            for each in self.step.failure
            if isinstance(each, op.Harm) or (isinstance(each, op.SetClock) and each.ticks)
        ]
        books = self.books(is_earned=plain.is_earned)
        try:
            operations.apply(books, costs)
            succeed(books)
        except Refused:
            return plain
        return books

    def _escape(self) -> Check | None:
        """Return the check for walking out of a fight, which is never free."""
        world = self.ledger.world
        here = world.place_of(self.seat)
        is_beset = world.foes_of(self.seat) and any(
            isinstance(each, op.Move) and lookup.place_named(world, each.to, here) != here
            for each in self.step.success
        )
        is_exempt = self.actor.is_world or self.is_free_to_go
        return Check(skill="agility") if is_beset and not is_exempt else None

    def _fail(self, result: Result, roll: Roll, about: str = "") -> Result:
        """Apply the failure's branch. If the books refuse it, the step just fails."""
        is_told = any(isinstance(each, op.Tell) for each in self.step.failure)
        worse = [op.Harm(dice="1")] if roll.is_pushed and not is_told else []
        failure = (*self.step.failure, *worse)
        if self.step.fumble and roll.is_the_worst:
            with suppress(Refused):
                return self._branch(result, (*failure, *self.step.fumble), roll, about)
        with suppress(Refused):
            return self._branch(result, failure, roll, about)
        with suppress(Refused):
            return self._branch(result, list(map(self._for_the_actor, failure)), roll, about)
        return self.record(self.books(), result, roll, about=about)

    def _for_the_actor(self, cost: op.Operation) -> op.Operation:
        """Spare the others a mishap that they would share, since they may not have agreed to it."""
        is_shared = isinstance(cost, op.Harm | op.SetCondition) and any(
            lookup.seat_named(self.ledger.world, each) == self.seat for each in cost.who
        )
        return cost.model_copy(update={"who": (self.seat,)}) if is_shared else cost

    def _branch(
        self,
        result: Result,
        branch: Sequence[op.Operation],
        roll: Roll | None = None,
        about: str = "",
    ) -> Result:
        books = self.books()
        operations.apply(books, branch)
        return self.record(books, result, roll, about=about)

    def _challenge(self, written: challenges.Written) -> Result:
        self.title, ledger = written.challenge.title, self.ledger
        check = challenges.check_for(ledger, self.actor, written, self.step)
        if self.step.success:
            challenges.apply(self.books(is_a_trial=True), written, self.step, "success", None)
        powers.pay_for(self)
        is_private = self.actor.is_secret and not written.challenge.is_exit
        outcome = self._roll(check, is_private=is_private)
        result = challenges.result_of(ledger.state, written, outcome)
        books, roll = self.books(is_private=is_private), outcome.roll if outcome else None
        challenges.apply(books, written, self.step, result, roll)
        won = "" if result == "failure" else written.challenge.id
        if not written.is_here:
            with ledger.concealing(books.audience):
                ledger.note(ch.Went(who=(self.seat,), to=written.scene))
        return self.record(books, result, roll, won=won)

    def _item(self) -> str:
        """Find the item that is used, which a companion who is here may be carrying."""
        world = self.ledger.state.world
        seats = (self.seat, *world.seats_at(world.place_of(self.seat))) if self.step.use else ()
        found = (lookup.item_among(self.step.use, set(world.sheets[s].items)) for s in seats)
        return next(filter(None, found), "")

    def _use(self, books: Transaction, item: str, use: Consumable) -> None:
        """Use an item up. Code applies it, so the referee's own account of that is left out."""
        world, ai = books.world, self.actor.ai
        holder = next(
            s for s in (self.seat, *world.seats_at(books.place)) if item in world.sheets[s].items
        )
        if ai and not (ai.may_spend if holder == self.seat else ai.may_decide_fates):
            raise LeftToPeople
        if self.actor.is_talk:
            raise Refused("words")
        books.impose_on(holder)
        books.show(
            ch.Lost(seat=holder, item=item, has_more=world.sheets[holder].items.count(item) > 1)
        )
        shown, hidden = len(books.shown), len(books.hidden)
        bodies.apply_item(books, item, use, next(map(books.present, self.step.targets), ""))
        done = (*books.shown[shown:], *books.hidden[hidden:])
        if all(isinstance(each, ch.Thrown) for each in done):
            raise Refused(None, result="already")
        repeated = (op.Heal, op.Harm, op.MoveItem)
        operations.apply(books, [e for e in self.step.success if not isinstance(e, repeated)])


def _result_of(outcome: Outcome | None) -> Result:
    return "done" if outcome is None else "costly" if outcome.is_costly else "success"
