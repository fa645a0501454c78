"""The plain attack, under rules that give everyone one."""

from bot.game.campaign.powers import Power
from bot.game.engine import operations
from bot.game.engine.checks import EDGES, MODIFIER, Support, roll_check
from bot.game.engine.effects import damage_changes
from bot.game.engine.operations import bodies, fights
from bot.game.engine.recording import WORDS, OpenStep
from bot.game.engine.results import Result
from bot.game.engine.rulings import Check, Step
from bot.game.engine.transaction import LeftToPeople, Refused, Transaction
from bot.game.rules.rolls import Roll
from bot.game.world import changes as ch
from bot.game.world import lookup
from bot.game.world import operations as op
from bot.game.world.sheets import Sheet
from bot.text.names import same_name
from bot.text.normalize import plain
from bot.text.similarity import terms

STRIKE_HARM = 2
OPENERS = (op.SetPerson, op.Fight)
"""What may bring in the target of the very step that attacks them."""


def attack(open_step: OpenStep) -> Result:
    """Roll to hit. Striking a person starts a fight, and a fallen foe gives way to the next."""
    ledger, books, seat = open_step.ledger, open_step.books(is_private=False), open_step.seat
    if seat in ledger.have_struck:
        return "already"
    openers = [each for each in open_step.step.success if isinstance(each, OPENERS)]
    operations.add(books, openers, ())
    name = target(open_step, books, open_step.step.targets[0])
    if name in books.world.sheets:
        return _strike(open_step, name)
    if not books.world.foe(name):
        fights.start(books, op.Fight(foes=(op.FoeGroup(name=name),)))
    if not (foe := books.world.foe(name)):
        raise Refused(None, result="unopposed")
    ledger.have_struck.add(seat)
    sheet, draw = books.world.sheets[seat], ledger.draw(seat)
    edge = ledger.edge(seat, open_step.support.helpers)
    edge += EDGES[open_step.step.check.edge] if open_step.step.check else 0

    def throw() -> Roll:
        roll = ledger.system.attack(sheet, foe, edge, draw)
        return _with_extras(roll, sheet, open_step.step) if ledger.system.rolls_high else roll

    roll = ledger.roll_with_boost(
        seat, throw, open_step.support.boost if open_step.support.boost != "push" else None
    )
    if roll.passes:
        damage = ledger.system.damage(sheet.damage, roll, draw)
        books.show(*damage_changes(books.state, seat, foe, damage))
        if roll.grade == "critical" and books.world.foe(name):
            books.show(ledger.stun(name))
    riders = open_step.step.success if roll.passes else open_step.step.failure
    riders += open_step.step.fumble if roll.is_the_worst else ()
    extras = [e for e in riders if not (e in openers or isinstance(e, op.Harm | op.Dies))]
    words = [each for each in extras if isinstance(each, WORDS)]
    operations.add(books, words if open_step.to else extras, open_step.to)
    return open_step.record(books, "hit" if roll.passes else "missed", roll, about=name)


def _with_extras(roll: Roll, sheet: Sheet, step: Step) -> Roll:
    """Add the referee's modifier, and the best skill with the weapon, if one is named."""
    skills = [
        (each.bonus, each.name)
        for each in sheet.abilities
        if each.time == "passive" and each.bonus
        if not step.use or _is_for(each, step.use)
    ]
    bonus, name = max(skills, default=(0, ""))
    return roll.plus(name, bonus).plus(MODIFIER, step.check.modifier if step.check else 0)


def _is_for(skill: Power, weapon: str) -> bool:
    """Whether a skill names a weapon, or a part of its name, as `Axe` does a battleaxe."""
    is_a_part = any(word in plain(weapon) for word in terms(skill.name))
    return is_a_part or bool(terms(weapon) & terms(skill.does))


def target(open_step: OpenStep, books: Transaction, wanted: str) -> str:
    """Find whom a blow is meant for or, if they are out of the fight, the next foe who is in it."""
    foes = books.world.foes_at(books.place)
    try:
        name = "" if _has_just_left(open_step, wanted, books) else books.present(wanted)
    except Refused as refusal:
        if refusal.reason == "absent" and not foes:
            raise
        name = ""
    others = (each.name for each in foes if not books.world.is_subdued(each.name))
    if not (name := name or next(others, "")):
        raise Refused(None, result="unopposed")
    return name


def _has_just_left(open_step: OpenStep, wanted: str, books: Transaction) -> bool:
    """Whether a foe has left the fight in this very round, after the blow was declared."""
    changes = (c for event in open_step.ledger.events for c in getattr(event, "changes", ()))
    left = [each.name for each in changes if isinstance(each, ch.Left)]
    if not left or same_name(wanted, books.world.sheets):
        return False
    name = lookup.among(wanted, [*(each.name for each in books.world.foes), *left])
    return name in left and not books.world.foe(name)


def _strike(open_step: OpenStep, victim: str) -> Result:
    """Attack another player character."""
    open_step.books(is_a_trial=True).impose_on(victim)
    if open_step.actor.ai or victim == open_step.seat:
        raise LeftToPeople
    open_step.ledger.have_struck.add(open_step.seat)
    outcome = roll_check(open_step.ledger, open_step.seat, Check(skill="might"), Support())
    books = open_step.books(is_private=False)
    bodies.wound(books, victim, STRIKE_HARM if outcome.passes else 0, is_capped=False)
    return open_step.record(
        books, "success" if outcome.passes else "failure", outcome.roll, about=victim
    )
