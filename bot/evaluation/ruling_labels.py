"""Names what a ruling amounts to, in the words of the labelled actions, as in `buy+go:lock`."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from bot.game.engine.rulings import Step
from bot.game.session.state import State
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.game.world.calendar import HOUR
from bot.text.names import same_name

TALK, IMPROVISE = "talk", "improvise"


def label_of(steps: Sequence[Step], state: State, seat: str, accept: Sequence[str]) -> str:
    """Label a ruling, with the accepted label if one fits.

    The order of its parts does not count. Beside a part that changes the books, neither do words
    or a gesture with nothing to roll.
    """
    if any(step.impossible for step in steps):
        return "refuse"
    found = [(label, step) for step in steps for label in _labels(step, state, seat)]
    parts = list(dict.fromkeys(label for label, _ in found)) or [TALK]
    parts = [each for each in parts if not (each == "give" and "buy" in parts)]
    rolled = {label for label, step in found if step.check}
    slight = {TALK, IMPROVISE}.intersection(parts) - rolled
    spared = slight if set(parts) - {TALK, IMPROVISE} else slight & {TALK}
    fitting = [
        set(parts) - set(left_out)
        for count in range(len(spared) + 1)
        for left_out in combinations(spared, count)
    ]
    return next((each for each in accept if set(each.split("+")) in fitting), "+".join(parts))


def _labels(step: Step, state: State, seat: str) -> list[str]:
    ids = {name: each.id for each in state.scene.challenges for name in (each.id, each.title)}
    if step.challenge and (tried := same_name(step.challenge, ids)):
        return [f"challenge:{ids[tried]}"]
    if step.helps:
        return ["help"]
    errands = [*["attack"] * bool(step.targets), *_errands(step.success, state, seat)]
    is_talk = step.talks_to or not (step.tries or step.check or step.operations)
    return (
        [*[TALK] * bool(step.talks_to), *errands] if errands else [TALK if is_talk else IMPROVISE]
    )


def _errands(operations: Sequence[op.Operation], state: State, seat: str) -> Iterator[str]:
    world, here = state.world, state.world.place_of(seat)

    def is_theirs(name: str) -> bool:
        return bool(name) and lookup.seat_named(world, name) == seat

    for each in operations:
        match each:
            case op.Move() if (place := lookup.place_named(world, each.to, here)) not in ("", here):
                yield f"go:{place}"
            case op.MoveItem() if is_theirs(each.to):
                if lookup.item_among(each.name, world.places[here].items):
                    yield "take"
                elif any(isinstance(other, op.Pay) for other in operations):
                    yield "buy"
            case op.MoveItem() | op.Pay() if is_theirs(each.giver) and each.to:
                yield "give"
            case op.Rest():
                yield "rest"
            case op.Wait() if each.until or each.minutes >= HOUR:
                yield "rest"
            case op.Fight():
                yield "attack"
