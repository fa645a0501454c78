"""Uses a weapon, a spell or an ability. The rule system plays it, within the table's limits."""

from collections.abc import Sequence

from bot.game.campaign.powers import Power, Spell
from bot.game.engine import attacks, operations
from bot.game.engine.checks import EDGES
from bot.game.engine.ledger import Ledger
from bot.game.engine.operations import fights, travel
from bot.game.engine.recording import OpenStep
from bot.game.engine.results import Result
from bot.game.engine.rulings import Step
from bot.game.engine.transaction import LeftToPeople, Refused, Transaction
from bot.game.rules import RuleSystem, resources
from bot.game.rules.arena import READY, Attempt, CannotUse, Report
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.game.world.changes import OrderGiven, Remarked, WoreOff
from bot.game.world.conditions import HELPFUL
from bot.game.world.sheets import Sheet


def find(open_step: OpenStep, item: str, *, is_a_blow: bool) -> Power | None:
    """Find the power that a step uses. A blow with no weapon named is their usual attack."""
    system, sheet = open_step.ledger.system, open_step.ledger.world.sheets[open_step.seat]
    wanted = open_step.step.use
    if open_step.actor.is_world:
        return None
    named = _named(system, sheet, wanted, item) if wanted else None
    if named and named.attack and item and not is_a_blow and named.name in (item, wanted):
        return None  # A weapon is being used as a tool.
    return named or (system.find_power(sheet, "") if is_a_blow else None)


def _named(system: RuleSystem, sheet: Sheet, wanted: str, item: str) -> Power | None:
    """Find a power by the referee's word for it, or else by the item that the word may mean."""
    try:
        found = system.find_power(sheet, wanted)
    except CannotUse:
        if not item:
            raise
        found = None
    return found or (system.find_power(sheet, item) if item else None)


def stand_ready(ledger: Ledger, seat: str, steps: Sequence[Step]) -> None:
    """Let the reactions that an action names hold from the start of the round."""
    for step in (each for each in steps if each.use and each.standing != "never"):
        try:
            power = ledger.system.find_power(ledger.world.sheets[seat], step.use)
        except CannotUse:
            continue
        if power and power.trigger:
            ledger.used[seat, READY + power.name] = 1


def use(open_step: OpenStep, power: Power) -> tuple[Result, Step | None]:
    """Play a power. Returns how it went, and what is left of the step to resolve, if anything."""
    step, ledger, seat = open_step.step, open_step.ledger, open_step.seat
    books = open_step.books(is_private=not (step.targets and _does_harm(power)))
    if step.standing != "no" and (power.trigger or power.time == "rider"):
        books.show(OrderGiven(seat=seat, name=power.name, is_on=step.standing == "always"))
        return open_step.record(books, "done"), None
    if power.trigger:
        books.show(Remarked(key="ready", who=seat, about=power.name))
        return open_step.record(books, "done"), None
    if power.time == "passive":
        return "done", step.model_copy(update={"use": ""})
    if open_step.actor.is_talk and (_does_harm(power) or ledger.world.foes_of(seat)):
        raise Refused("words")
    openers = [each for each in step.success if isinstance(each, attacks.OPENERS)]
    operations.add(books, openers if step.targets else (), ())
    attempt = _attempt(open_step, books, power)
    rest = _what_is_left(step, power, openers if step.targets else ())
    with ledger.supposing(books.state):  # The step may have just started the fight.
        move = ledger.system.plan(ledger, seat, power, attempt)
    if move.cost and (ai := open_step.actor.ai) and not ai.may_spend:
        raise LeftToPeople
    if not (rest.check or _decides_itself(power)):
        _require_allowed(open_step, books, rest)
    if move.minutes:
        travel.require_peace(books)
        travel.spend(books, move.minutes)
    books.show(*move.cost)
    before = ledger.world
    open_step.record(books, "done", using="" if _is_a_weapon(power) else _shown(open_step, power))
    has_worked = move.play()
    if move.may_go_on_to_attack and not step.check and before.foe(next(iter(attempt.targets), "")):
        return "done", step.model_copy(update={"use": "", "tries": ""})
    if has_worked is None:
        return "done", rest if rest.check or rest.success else None
    extras = rest.success if has_worked else rest.failure
    if extras:
        books = open_step.books(is_private=False)
        operations.add(books, [each for each in extras if not isinstance(each, op.Dies)], step.to)
        open_step.record(books, "done", tries="")
    return "success" if has_worked else "failure", None


def let_time_pass(ledger: Ledger, *, is_a_wait: bool) -> None:
    """End the effects whose time is up, and bring back what returns each turn.

    A round outside a fight takes some minutes, which are not held against a spell just cast.
    """
    world, number = ledger.world, ledger.round_number
    over = [
        each
        for each in world.lasting
        if (each.last_round is not None and each.last_round <= number)
        or (each.last_minute is not None and each.last_minute <= world.minutes)
        if is_a_wait or each in ledger.before.lasting or each.last_round == number
    ]
    ledger.note(*(WoreOff(who=each.who, name=each.name) for each in over if each.ends_with_turn))
    if told := [WoreOff(who=e.who, name=e.name) for e in over if not e.ends_with_turn]:
        ledger.report(Report(told[0].who, "plain", changes=tuple(told)))
    for seat, sheet in world.sheets.items():
        ledger.note(*resources.regaining(seat, sheet, ["turn"]))


def _does_harm(power: Power) -> bool:
    is_a_blow = power.attack or power.time == "rider"
    return bool(is_a_blow or power.damage or power.each_turn or power.does_also == "kill")


def _decides_itself(power: Power) -> bool:
    return bool(power.attack or power.save or power.pool)


def _is_a_weapon(power: Power) -> bool:
    """Whether its attacks' own lines say all that there is to say."""
    return bool(power.attack or power.time == "rider") and not (
        isinstance(power, Spell) or power.uses or power.cost
    )


def _shown(open_step: OpenStep, power: Power) -> str:
    return "" if open_step.is_private else power.name


def _attempt(open_step: OpenStep, books: Transaction, power: Power) -> Attempt:
    """Find the targets, and start a fight with any person whom the power would wound."""
    step, seat = open_step.step, open_step.seat
    is_hostile = _does_harm(power) or set(power.condition) - HELPFUL or (power.save and power.gives)
    wanted = [name for each in step.targets if each for name in _each_of(books, each)]
    if _does_harm(power) and power.range != "self":
        found = [attacks.target(open_step, books, each) for each in wanted]
    else:
        found = [books.present(each, or_dead=power.does_also == "revive") for each in wanted]
    for name in dict.fromkeys(found) if is_hostile else ():
        if name in books.world.sheets:
            if open_step.actor.ai and name != seat:
                raise LeftToPeople
            books.impose_on(name)
        elif _does_harm(power) and not books.world.fighter(name):
            fights.start(books, op.Fight(foes=(op.FoeGroup(name=name),)))
            if not books.world.foe(name):
                raise Refused(None, result="unopposed")
    edge = open_step.support.helpers + (EDGES[step.check.edge] if step.check else 0)
    boost = open_step.support.boost if open_step.support.boost != "push" else None
    return Attempt(tuple(found), step.level, step.riders, edge, boost)


def _each_of(books: Transaction, wanted: str) -> list[str]:
    """Read `goblins` as every goblin here."""
    foes = [each.name for each in books.world.foes_at(books.place)]
    alike = [name for name in foes if lookup.same_item(wanted, [name.rstrip("0123456789 ")])]
    return alike if len(alike) > 1 and not lookup.exactly(books.world, wanted) else [wanted]


def _what_is_left(step: Step, power: Power, played: Sequence[op.Operation]) -> Step:
    """Take the power out of a step, and the referee's own account of what code does with it."""
    repeated = (
        *([op.Harm] if _does_harm(power) and step.targets else []),
        *([op.Heal] if power.heal or power.temporary else []),
        *([op.SetCondition] if power.condition or power.gives or power.cures else []),
    )
    branches = {
        key: tuple(each for each in branch if not (isinstance(each, repeated) or each in played))
        for key, branch in (("success", step.success), ("failure", step.failure))
    }
    tries = step.tries if step.check else ""
    return step.model_copy(update={"use": "", "targets": (), "tries": tries} | branches)


def _require_allowed(open_step: OpenStep, books: Transaction, rest: Step) -> None:
    """Refuse, before anything is spent, a step whose sure outcome the books would refuse."""
    trial = Transaction(books.state, open_step.actor, lambda _: 1, before=books.before)
    operations.apply(trial, rest.success)
