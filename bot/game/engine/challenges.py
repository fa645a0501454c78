"""Written challenges, which are rulings that their author made in advance."""

from dataclasses import dataclass

from bot.game.campaign.fields import revised
from bot.game.campaign.format import Challenge, Effects
from bot.game.engine import operations, pacing
from bot.game.engine.checks import Outcome
from bot.game.engine.effects import changes_of, items_spent
from bot.game.engine.ledger import Ledger
from bot.game.engine.operations import knowledge
from bot.game.engine.results import Result
from bot.game.engine.rulings import Check, Step
from bot.game.engine.transaction import Actor, LeftToPeople, Refused, Transaction
from bot.game.rules.base import eased
from bot.game.rules.rolls import Roll
from bot.game.session.state import State
from bot.game.world import operations as op
from bot.text.names import same_name

_COLOUR = (op.Tell, op.Show, op.NoteFact, op.SetPerson, op.SetQuest)
"""What the referee may add to a challenge's own effects, besides what the character pays."""


@dataclass(frozen=True)
class Written:
    scene: str
    challenge: Challenge
    is_here: bool
    """If not, the character has wandered off a little way, and walks back to try it."""


def find(state: State, seat: str, wanted: str) -> Written | None:
    """Find a challenge that a character can try, by its id or its title."""
    place = state.world.place_of(seat)
    if scene := state.scene_at(place):
        named = {name: c for c in scene.challenges for name in (c.title, c.id)}
        if challenge := named.get(wanted) or named.get(same_name(wanted, named)):
            return Written(scene.id, challenge, scene.id == place)
    return None


def check_for(ledger: Ledger, actor: Actor, written: Written, step: Step) -> Check | None:
    """Return the check for a try at a challenge, or refuse the try.

    The step's own check may change the skill or ease it. Without a needed item, it is a hard one.
    """
    state, challenge, own = ledger.state, written.challenge, step.check
    if not state.is_open(written.scene, challenge):
        raise Refused(None, result="already")
    if actor.is_talk and (challenge.is_exit or not written.is_here):
        raise Refused("words")
    if challenge.is_exit and actor.ai and not actor.ai.may_move_party:
        raise LeftToPeople
    if challenge.is_exit and ledger.exit:
        raise Refused(None, result="overtaken")
    if lacking := state.lacking(challenge, actor.seat):
        if own is None:
            raise Refused(None, lacking[0], "lacking")
        return Check(skill=own.skill, difficulty="hard")
    if challenge.check is None:
        return None
    difficulty = eased(challenge.difficulty, state.has_an_ally_in(challenge))
    skill, edge = (own.skill, own.edge) if own else (challenge.check, "none")
    return Check(skill=skill, difficulty=difficulty, edge=edge)


def result_of(state: State, written: Written, outcome: Outcome | None) -> Result:
    """Say how a try went. When rounds are running out, a failure becomes a success at a cost.

    That carries the party to the finale, but never wins it for them.
    """
    if outcome is None or (outcome.passes and not outcome.is_costly):
        return "success"
    is_decisive = written.challenge.success.ending or written.challenge.failure.leaves
    return (
        "costly" if outcome.passes or (not is_decisive and pacing.is_hurried(state)) else "failure"
    )


def apply(
    books: Transaction, written: Written, step: Step, result: Result, roll: Roll | None
) -> None:
    """Apply a challenge's effects, and what the referee has added to them."""
    challenge, seat = written.challenge, books.actor.seat
    source, cost = f"{written.scene}/{challenge.id}", challenge.failure
    cost = revised(cost, harm=cost.harm * 2 + 1) if roll and roll.is_pushed else cost
    if result != "failure":
        books.show(*items_spent(books.state, seat, challenge))
        operations.apply(books, [each for each in step.success if _is_a_price(each)])
    if result != "success":
        apply_effects(
            books, cost if result == "failure" else revised(cost, goto="", ending=""), source
        )
    if result != "failure":
        apply_effects(books, challenge.success, source)
    added = step.failure if result == "failure" else step.success
    operations.add(books, [each for each in added if isinstance(each, _COLOUR)], step.to)


def apply_effects(books: Transaction, effects: Effects, source: str) -> None:
    seat = books.actor.seat
    if books.audience:
        knowledge.learn_in_private(books, effects.clue, effects.reveal)
        effects = revised(effects, clue="", reveal="")
    books.show(*changes_of(books.state, seat, effects, source))
    books.reveals += [effects.reveal] if effects.reveal else []
    books.frights += [(seat, effects.sanity)] if effects.sanity else []
    books.exit = effects if effects.leaves else books.exit


def _is_a_price(operation: op.Operation) -> bool:
    return isinstance(operation, op.Pay) and bool(operation.giver)
