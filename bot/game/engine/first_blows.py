"""Under rules with short rounds, an attack that starts a fight waits for the initiative roll."""

from collections.abc import Iterator, Mapping

from bot.game.engine.ledger import FirstTurn, Ledger
from bot.game.engine.rulings import Step, attack, taking
from bot.game.world.changes import Remarked
from bot.locales import catalogue


class Postponed(Exception):
    """A step has brought on a fight, and this much of it is left for its taker's first turn."""

    def __init__(self, step: Step) -> None:
        self.step = step


def must_wait(ledger: Ledger, seat: str) -> bool:
    """Whether a character is in a fight that has begun in this round, and has no turns yet."""
    is_new = ledger.postponed is not None and not ledger.before.foes_of(seat)
    return is_new and bool(ledger.world.foes_of(seat))


def is_a_surprise(ledger: Ledger, postponed: Mapping[str, FirstTurn]) -> bool:
    """Whether the foes lose their first turn, to a blow from hiding or one that is eased."""
    return any(
        "hidden" in ledger.conditions_of(seat) or (first.check and first.check.edge == "eased")
        for seat, ((first, *_), _) in postponed.items()
    )


def joining_in(ledger: Ledger, seat: str) -> Iterator[Step]:
    """Yield the turn of an AI character who had not expected a fight."""
    foes = ledger.world.foes_of(seat)
    if foes and ledger.is_able(seat) and not ledger.is_a_persons(seat):
        may_spend = ledger.state.ai_limits(seat).may_spend
        turns = ledger.system.options(ledger.world, seat) if may_spend else []
        first, *rest = (taking(turns[0]) if turns else attack(foes[0].name)).steps
        tries = catalogue(ledger.state.campaign.language)("tries-to-join-in")
        yield from (first.model_copy(update={"tries": tries}), *rest)


def surprised(foe: str) -> Remarked:
    return Remarked(key="surprised", who=foe, is_story=True)
