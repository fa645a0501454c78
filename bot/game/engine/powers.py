"""Uses a weapon, a spell or an ability. The rule system plays it, within the table's limits."""

from collections.abc import Sequence

from bot.game.campaign.powers import Power, Spell
from bot.game.engine import attacks, first_blows, operations
from bot.game.engine.checks import EDGES
from bot.game.engine.ledger import Ledger
from bot.game.engine.operations import fights, travel
from bot.game.engine.recording import OpenStep
from bot.game.engine.results import Result
from bot.game.engine.rulings import Step
from bot.game.engine.transaction import LeftToPeople, Refused, Transaction
from bot.game.rules import RuleSystem, resources
from bot.game.rules.arena import READY, Attempt, CannotUse, Report
from bot.game.rules.combat_rules import power_among
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.game.world.changes import OrderGiven, Remarked, Warded, WoreOff
from bot.game.world.conditions import HELPFUL
from bot.game.world.sheets import Sheet
from bot.text.names import same_name


def find(open_step: OpenStep, item: str, *, is_a_blow: bool) -> Power | None:
    """Find the power that a step uses. A blow with no weapon named is their usual attack."""
    system, sheet = open_step.ledger.system, open_step.ledger.world.sheets[open_step.seat]
    wanted = open_step.step.use
    if open_step.actor.is_world:
        return None
    named = _named(system, sheet, wanted, item) if wanted else None
    is_a_thing = named and item and named.name in (item, wanted) and not isinstance(named, Spell)
    if named and named.attack and is_a_thing and not is_a_blow:
        return None  # A weapon is being used as a tool.
    usual = system.improvised_attack if item else ""
    return named or (system.find_power(sheet, usual) if is_a_blow else None)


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
    if step.standing != "no" and (ordered := _ordered(open_step, power)):
        is_on = step.standing == "always"
        books.show(*(OrderGiven(seat=seat, name=name, is_on=is_on) for name in ordered))
        if power.name in ordered or open_step.actor.is_talk or not step.targets:
            return open_step.record(books, "done"), None
    if power.trigger:
        ledger.system.plan(ledger, seat, power, Attempt())  # It refuses what cannot be paid for.
        books.show(Remarked(key="ready", who=seat, about=power.name))
        return open_step.record(books, "done"), None
    if power.time == "passive":
        sheet = ledger.before.sheets.get(seat, ledger.world.sheets[seat])
        if (own := sheet.resources.get(power.name)) and not own.left:
            raise CannotUse("spent", power.name)
        return "done", step.model_copy(update={"use": ""})
    if open_step.actor.is_talk and (_does_harm(power) or ledger.world.foes_of(seat)):
        raise Refused("words")
    openers = [each for each in step.success if isinstance(each, attacks.OPENERS)]
    operations.add(books, openers if step.targets else (), ())
    if _comes_too_late(open_step, power):
        raise Refused(None, result="unopposed")
    attempt = _attempt(open_step, books, power)
    rest = _what_is_left(step, power, openers if step.targets else ())
    with ledger.supposing(books.state):  # The step may have just started the fight.
        must_wait = first_blows.must_wait(ledger, seat)
        move = ledger.system.plan(ledger, seat, power, attempt)
    if move.cost and (ai := open_step.actor.ai) and not ai.may_spend:
        raise LeftToPeople
    if must_wait:
        open_step.record(books, "done", tries="")
        left = tuple(each for each in step.success if each not in openers)
        raise first_blows.Postponed(step.model_copy(update={"success": left}))
    if not _decides_itself(power):
        _require_allowed(open_step, books, rest)
    if move.minutes:
        travel.require_peace(books)
        travel.spend(books, move.minutes)
    books.show(*move.cost)
    before = ledger.world
    is_named = (books.audience or not open_step.is_private) and not _is_a_weapon(power)
    open_step.record(books, "done", using=power.name if is_named else "")
    with ledger.concealing(books.audience):
        has_worked = move.play()
    if move.may_go_on_to_attack and not step.check and before.foe(next(iter(attempt.targets), "")):
        return "done", step.model_copy(update={"use": "", "tries": ""})
    if has_worked is None:
        is_only_an_edge = _does_harm(power) and not rest.operations
        return "done", rest if (rest.check or rest.success) and not is_only_an_edge else None
    extras = rest.success if has_worked else rest.failure
    if extras:
        books = open_step.books(is_private=bool(books.audience))
        operations.add(
            books, [each for each in extras if not isinstance(each, op.Dies)], open_step.to
        )
        open_step.record(books, "done", tries="")
    return "success" if has_worked else "failure", None


def pay_for(open_step: OpenStep) -> None:
    """Spend the cost of a power that is used on a written challenge, which has its own effects."""
    step, ledger = open_step.step, open_step.ledger
    sheet = ledger.world.sheets[open_step.seat]
    power = power_among(step.use, ledger.system.powers(sheet))
    if power and _has_a_price(power):
        move = ledger.system.plan(ledger, open_step.seat, power, Attempt((), step.level))
        books = open_step.books(is_private=open_step.actor.is_secret)
        books.show(*move.cost)
        open_step.record(books, "done", text="", tries="", using=power.name)


def to_help_with(ledger: Ledger, seat: str, step: Step) -> Power | None:
    """Find the power that a step spends on helping someone else's roll."""
    own = ledger.system.powers(ledger.world.sheets[seat]) if step.helps and step.use else []
    power = power_among(step.use, own)
    return power if power and _has_a_price(power) else None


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
    ledger.note(*(Warded(seat=each.who, by=0, now=0) for each in over if each.form))
    if told := [WoreOff(who=e.who, name=e.name) for e in over if not e.ends_with_turn]:
        ledger.report(Report(told[0].who, "plain", changes=tuple(told)))
    for seat, sheet in world.sheets.items():
        ledger.note(*resources.regaining(seat, sheet, ["turn"]))


def _ordered(open_step: OpenStep, power: Power) -> list[str]:
    """Name what a step makes a standing order of: the power itself, or else its riders."""
    own = open_step.ledger.system.powers(open_step.ledger.world.sheets[open_step.seat])
    riders = filter(None, (power_among(each, own) for each in open_step.step.riders))
    named = [power] if _may_be_ordered(power) else filter(_may_be_ordered, riders)
    return [each.name for each in named]


def _may_be_ordered(power: Power) -> bool:
    is_automatic = power.time == "passive" and power.uses
    return bool(power.trigger or is_automatic or power.time in ("rider", "free"))


def _comes_too_late(open_step: OpenStep, power: Power) -> bool:
    """Whether a power was meant for a fight that has ended since the round began."""
    ledger, seat = open_step.ledger, open_step.seat
    foes = ledger.before.foes_of(seat)
    if not foes or ledger.world.foes_at(foes[0].at):
        return False
    is_brief = power.gives and power.lasts in (1, "turn", "next turn") and not power.gives.once
    return bool(is_brief or (_is_hostile(power) and not open_step.step.targets))


def _is_hostile(power: Power) -> bool:
    is_a_curse = set(power.condition) - HELPFUL or (power.save and power.gives)
    return power.range != "self" and bool(_does_harm(power) or is_a_curse)


def _does_harm(power: Power) -> bool:
    is_a_blow = power.attack or power.time == "rider"
    return bool(is_a_blow or power.damage or power.each_turn or power.does_also == "kill")


def _decides_itself(power: Power) -> bool:
    return bool(power.attack or power.save or power.pool)


def _is_a_weapon(power: Power) -> bool:
    """Whether its attacks' own lines say all that there is to say."""
    return bool(power.attack or power.time == "rider") and not _has_a_price(power)


def _has_a_price(power: Power) -> bool:
    return bool(isinstance(power, Spell) or power.uses or power.cost)


def _attempt(open_step: OpenStep, books: Transaction, power: Power) -> Attempt:
    """Find the targets, and start a fight with any person whom the power would wound."""
    step, seat = open_step.step, open_step.seat
    wanted = [name for each in step.targets if each for name in _each_of(books, each, power)]
    is_for_foes = _does_harm(power) or open_step.ledger.before.foes_of(seat)
    if is_for_foes and (_is_hostile(power) or (power.gives and "marked" in power.gives.adds)):
        found = [attacks.target(open_step, books, each) for each in wanted]
    else:
        found = [books.present(each, or_dead=power.does_also == "revive") for each in wanted]
    for name in dict.fromkeys(found) if _is_hostile(power) else ():
        if name in books.world.sheets:
            if open_step.actor.ai and name != seat:
                raise LeftToPeople
            books.impose_on(name)
        elif _does_harm(power) and not books.world.fighter(name):
            fights.start(books, op.Fight(foes=(op.FoeGroup(name=name),)))
            if not books.world.foe(name):
                raise Refused(None, result="unopposed")
    edge = open_step.support.helpers
    if check := step.check:  # A power's own rolls take a modifier as advantage or disadvantage.
        edge += EDGES[check.edge] or (check.modifier > 0) - (check.modifier < 0)
    boost = open_step.support.boost if open_step.support.boost != "push" else None
    return Attempt(tuple(found), step.level, step.riders, edge, boost)


def _each_of(books: Transaction, wanted: str, power: Power) -> list[str]:
    """Read `goblins` as every goblin here. So is `goblin`, for a power that takes several."""
    kinds = {e.name: e.name.rstrip("0123456789 ") for e in books.world.foes_at(books.place)}
    alike = [name for name, kind in kinds.items() if lookup.same_item(wanted, [kind])]
    if len(alike) < 2 or lookup.exactly(books.world, wanted):
        return [wanted]
    return alike[:1] if power.targets == 1 and same_name(wanted, kinds.values()) else alike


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
    """Refuse, before anything is spent, a step whose success the books would refuse."""
    actor, is_earned = open_step.actor, rest.check is not None
    trial = Transaction(books.state, actor, lambda _: 1, is_earned=is_earned, before=books.before)
    operations.apply(trial, rest.success)
