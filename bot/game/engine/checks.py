"""Rolls a step's check: alone, as a group, or against someone."""

from dataclasses import dataclass

from bot.game.engine.ledger import Ledger
from bot.game.engine.rulings import Check
from bot.game.rules.base import eased
from bot.game.rules.rolls import Boost, Roll
from bot.game.session import events as ev
from bot.game.world import lookup

EDGES = {"none": 0, "eased": 1, "hindered": -1}
MODIFIER = "modifier"


@dataclass(frozen=True)
class Support:
    """What a character brings to their roll, besides their sheet."""

    helpers: int = 0
    boost: Boost | None = None
    ruled: tuple[str, ...] = ()
    """The helpers whom the referee has named, whose help holds wherever they go along."""


@dataclass(frozen=True)
class Outcome:
    roll: Roll
    passes: bool
    """In a group this can differ from the roll's own result."""

    @property
    def is_costly(self) -> bool:
        return self.passes and self.roll.grade == "costly"


def roll_check(ledger: Ledger, seat: str, check: Check, support: Support) -> Outcome:
    """Roll for a character, after anyone who opposes them or rolls with them."""
    world = ledger.state.world
    others = {lookup.seat_named(world, name) for name in check.group} - {seat}
    group = [s for s in world.seats_at(world.place_of(seat)) if s in others and ledger.is_able(s)]
    rolls = [_roll(ledger, each, check, Support()) for each in group]
    for each, roll in zip(group, rolls, strict=True):
        _record(ledger, check, ev.AutomaticRoll(who=each, test="group", roll=roll))
    rolls.append(_roll(ledger, seat, check, support, _rival(ledger, seat, check)))
    return Outcome(rolls[-1], 2 * sum(roll.passes for roll in rolls) >= len(rolls))


def skill_of(ledger: Ledger, seat: str, word: str) -> str:
    """Return the check that a word means. One that the rules lack is a matter of wits."""
    system, sheet = ledger.system, ledger.state.world.sheets[seat]
    skill = system.check_for(sheet, word)
    return skill if skill in sheet.skills or system.find_check(skill) else system.knacks["wits"]


def _roll(ledger: Ledger, seat: str, check: Check, support: Support, rival: str = "") -> Roll:
    system, sheet = ledger.system, ledger.state.world.sheets[seat]
    skill = skill_of(ledger, seat, check.skill)
    if theirs := system.opposing_roll(ledger, rival, skill) if rival else None:
        _record(ledger, check, ev.AutomaticRoll(who=rival, test="opposed", about=seat, roll=theirs))
    number = theirs.total if theirs and system.rolls_high else check.number
    difficulty = eased(check.difficulty, EDGES[check.edge])
    is_fixed = (number and system.rolls_high) or difficulty == check.difficulty
    edge = system.edge(ledger, seat, skill, support.helpers + EDGES[check.edge] * bool(is_fixed))

    def judged() -> Roll:
        roll = system.check(sheet, skill, difficulty, edge, ledger.draw(seat))
        roll = system.judged(ledger, seat, roll, number, rival)
        may_cost = system.has_costly_successes and not number
        return roll.plus(MODIFIER, check.modifier * system.rolls_high, may_cost=may_cost)

    roll = ledger.roll_with_boost(seat, judged, support.boost)
    is_lost = theirs and roll.passes and system.is_outdone(roll, theirs)
    return roll.model_copy(update={"grade": "failure"}) if is_lost else roll


def _rival(ledger: Ledger, seat: str, check: Check) -> str:
    """Find whoever opposes a check, among those who are here."""
    world, here = ledger.world, ledger.world.place_of(seat)
    others = [each.name for each in world.living_at(here)] + [f.name for f in world.foes_at(here)]
    names = [*(each for each in world.seats_at(here) if each != seat), *others]
    return lookup.among(check.against, names) if check.against else ""


def _record(ledger: Ledger, check: Check, event: ev.AutomaticRoll) -> None:
    (ledger.record_blind if check.blind else ledger.record)(event)
