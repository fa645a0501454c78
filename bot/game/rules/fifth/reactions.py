"""Reactions, which code takes for a character by their standing orders: one in a round."""

from collections.abc import Iterator

from bot.game.campaign.powers import Power, Spell
from bot.game.rules import amounts, resources
from bot.game.rules.arena import READY
from bot.game.rules.fifth import careers, casting, d20_rolls, effects, foes, gear, slots
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.effects import Use
from bot.game.rules.rolls import Roll
from bot.game.world.changes import Began, Change, Remarked, Tallied

PARRY = 2
COUNTERSPELL_DC = 10


def can_react(fray: Fray, body: Body) -> bool:
    is_spent = fray.arena.used[body.name, "reaction"] or body.number("no reactions")
    return body.is_able and not is_spent


def is_ordered(fray: Fray, body: Body, power: Power) -> bool:
    """Whether to use a power unasked. A person's character spends nothing without an order."""
    if body.sheet is None or fray.arena.used[body.name, READY + power.name]:
        return True
    is_free = not (power.cost or power.uses or isinstance(power, Spell))
    return body.sheet.orders.get(power.name, is_free or not fray.arena.is_a_persons(body.name))


def protecting(fray: Fray, attacker: Body, victim: Body) -> d20_rolls.Odds:
    """Let a shield-bearer who is in the same fight spoil an attack on a friend."""
    for name in fray.world.engaged_with(attacker.name) if victim.is_with_the_party else ():
        sheet = fray.world.sheets.get(name)
        if sheet and name != victim.name and gear.shield_of(sheet, fray.book):
            guard = fray.body(name)
            if "Protection" in guard.features and can_react(fray, guard):
                fray.arena.used[name, "reaction"] += 1
                return d20_rolls.Odds(worse=("Protection",))
    return d20_rolls.Odds()


def turning_aside(fray: Fray, victim: Body, roll: Roll, *, is_melee: bool) -> Roll:
    """Take a reaction that could turn a hit into a miss, and judge the roll again."""
    if roll.grade != "success":
        return roll
    margin = roll.total - roll.target
    if is_melee and "Parry" in victim.features and margin < PARRY and can_react(fray, victim):
        fray.arena.used[victim.name, "reaction"] += 1
        fray.tell(victim.name, "uses", using="Parry")
        return roll.model_copy(update={"target": roll.target + PARRY, "grade": "failure"})
    for power in _ready(fray, victim, "hit"):
        if power.gives and (more := amounts.highest(power.gives.adds.get("armour", ""))) > margin:
            use = Use(fray, victim.name, power)
            lasting = effects.lasting_of(use, power, victim)
            _take(fray, victim, power, *([Began(effect=lasting)] if lasting else []))
            return roll.model_copy(update={"target": roll.target + more, "grade": "failure"})
    for friend in map(fray.body, _seats_beside(fray, victim)):
        for power in _ready(fray, friend, "hit"):
            die = power.gives.adds.get("attack", "") if power.gives else ""
            if -amounts.average(die) > margin:
                _take(fray, friend, power)
                less = amounts.total(die, fray.arena.draw(f"{friend.name}/effects"))
                update = {"total": roll.total + less, "extras": (*roll.extras, (power.name, less))}
                grade = "success" if margin + less >= 0 else "failure"
                return roll.model_copy(update=update | {"grade": grade})
    return roll


def softening(fray: Fray, victim: Body, *, is_a_missile: bool) -> tuple[bool, int]:
    """Take a reaction against a hit's damage. Returns whether it is halved, and how much less."""
    ready = {power.name: power for power in _ready(fray, victim, "hit")}
    if is_a_missile and (power := ready.get("Deflect Missiles")):
        caught = amounts.thrown(power.heal, fray.arena.draw(f"{victim.name}/effects"))
        _take(fray, victim, power, caught)
        return False, caught.total
    if power := ready.get("Uncanny Dodge"):
        _take(fray, victim, power)
    return power is not None, 0


def answering(fray: Fray, name: str, attacker: str) -> None:
    """Strike back at whoever has just done someone harm."""
    if not (fray.is_there(name) and fray.is_there(attacker)):
        return
    victim = fray.body(name)
    if victim.is_with_the_party == fray.body(attacker).is_with_the_party:
        return
    if power := next(_ready(fray, victim, "harmed"), None):
        level = _take(fray, victim, power)
        grown = slots.upcast(power, level - power.level) if isinstance(power, Spell) else power
        effects.affect(Use(fray, name, grown, level), [attacker])


def is_countered(fray: Fray, caster: Body, spell: Spell) -> bool:
    """Let a character counter a foe's spell. One above their slot's level takes a check."""
    for seat in fray.side_of(caster, is_own=False) if spell.level else ():
        body = fray.body(seat)
        if body.sheet and (power := next(_ready(fray, body, "spell"), None)):
            is_sure = _take(fray, body, power) >= spell.level
            score = max(("intelligence", "wisdom", "charisma"), key=body.scores.__getitem__)
            dc = COUNTERSPELL_DC + spell.level
            roll = None if is_sure else d20_rolls.check(fray, body, score, dc)
            works = roll is None or roll.passes
            key = "countered" if works else "not-countered"
            said = Remarked(key=key, about=spell.name, is_story=True)
            fray.tell(seat, "plain", said, roll=roll)
            return works
    return False


def _seats_beside(fray: Fray, victim: Body) -> list[str]:
    friends = fray.side_of(victim, is_own=True) if victim.is_with_the_party else []
    return [name for name in friends if name in fray.world.sheets]


def _ready(fray: Fray, body: Body, trigger: str) -> Iterator[Power]:
    """Yield the reactions to a trigger that someone has, can pay for and means to use."""
    if not can_react(fray, body):
        return
    own = [each for each in body.features.values() if each.trigger == trigger]
    if sheet := body.sheet:
        names = () if casting.hindrance_of(body) else careers.spell_names(sheet, fray.book)
        spells = (each for each in map(fray.book.spell, names) if each and each.trigger == trigger)
        own += [careers.spell_for(each, sheet, fray.book) for each in spells]
    elif body.creature:
        own += [p for p in foes.spells_of(body.creature, fray.book) if p.trigger == trigger]
    yield from (p for p in own if is_ordered(fray, body, p) and _cost(fray, body, p) is not None)


def _cost(fray: Fray, body: Body, power: Power) -> dict[str, int] | None:
    """Work out what a reaction would spend, or return None if that is not to be had."""
    if not (sheet := body.sheet):
        used = fray.arena.body(body.name).used.get(power.name, 0)
        return {} if not power.uses or used < int(power.uses) else None
    cost = resources.price(power, {}, lambda sides: sides)
    if isinstance(power, Spell) and power.level:
        cost[slots.slot_for(sheet, power.level, may_go_higher=True) or "slot"] = 1
    return cost if resources.can_pay(sheet, cost) else None


def _take(fray: Fray, body: Body, power: Power, *changes: Change) -> int:
    """Spend the reaction and its cost, and return the level of the slot that it took."""
    fray.arena.used[body.name, "reaction"] += 1
    cost = _cost(fray, body, power) or {}
    if body.sheet:
        paid = list(resources.spending(body.name, fray.world.sheets[body.name], cost))
    else:
        used = fray.arena.body(body.name).used.get(power.name, 0)
        paid = [Tallied(who=body.name, name=power.name, now=used + 1)]
    fray.tell(body.name, "uses", *paid, *changes, using=power.name)
    return max(map(slots.size_of, cost), default=0)
