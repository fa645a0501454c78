"""Tries steps out with middling dice, to see what the books would make of them. Nothing is kept."""

from collections.abc import Sequence

from bot.game.engine import steps
from bot.game.engine.checks import Support
from bot.game.engine.ledger import Ledger
from bot.game.engine.rulings import Step
from bot.game.engine.transaction import Actor
from bot.game.session import events as ev
from bot.game.session.state import State


def results_of(state: State, actor: Actor, planned: Sequence[Step]) -> list[ev.Resolved]:
    recorded = _played(state, actor, planned).events
    events = (each.event if isinstance(each, ev.Concealed) else each for each in recorded)
    return [event for event in events if isinstance(event, ev.Resolved)]


def state_after(state: State, actor: Actor, planned: Sequence[Step]) -> State:
    return _played(state, actor, planned).state


def lacks_something(state: State, actor: Actor, planned: Sequence[Step]) -> bool:
    """Whether steps need someone or something that is not at hand."""
    if not any(step.operations or _is_a_first_blow(state, actor, step) for step in planned):
        return False
    results = results_of(state, actor, planned)
    lacks = ("absent", "unclear", "no-item", "no-money")
    is_peace = not state.world.foes_of(actor.seat)
    return any(e.reason in lacks or (is_peace and e.result == "unopposed") for e in results)


def _is_a_first_blow(state: State, actor: Actor, step: Step) -> bool:
    return bool(step.targets) and not state.world.foes_of(actor.seat)


def _played(state: State, actor: Actor, planned: Sequence[Step]) -> Ledger:
    ledger = Ledger(state, lambda *_: lambda sides: sides // 2 + 1)
    steps.take(ledger, actor, planned, Support())
    return ledger
