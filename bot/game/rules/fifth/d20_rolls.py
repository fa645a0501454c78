"""Rolls a d20 with everything that bears on it: advantage, added dice, luck and inspiration."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.game.campaign.powers import Effect
from bot.game.dice import Draw
from bot.game.dice.percentile import Grade
from bot.game.rules import amounts, resources
from bot.game.rules.fifth.bodies import Body, Fray, Source, score_of
from bot.game.rules.rolls import Roll
from bot.game.world.changes import Remarked, Tallied, WoreOff
from bot.game.world.conditions import Condition

HELPLESS: frozenset[Condition] = frozenset({"paralyzed", "petrified", "stunned", "unconscious"})
"""These fail every save of strength or dexterity."""
INDOMITABLE = {"Indomitable": 1}
RELIABLE, LEGENDARY_RESISTANCES = 10, 3


@dataclass(frozen=True)
class Odds:
    """Why a roll has advantage, and why disadvantage. Any of each cancels all of the other."""

    better: tuple[str, ...] = ()
    worse: tuple[str, ...] = ()

    def __add__(self, other: "Odds") -> "Odds":
        return Odds(self.better + other.better, self.worse + other.worse)

    @property
    def edge(self) -> int:
        return bool(self.better) - bool(self.worse)

    @property
    def why(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (*self.better, *self.worse))))


def given(edge: int) -> Odds:
    """Turn a helper's or the referee's edge, which has no name to show, into odds."""
    return Odds(("",) * (edge > 0), ("",) * (edge < 0))


def odds_of(body: Body, tags: Collection[str]) -> Odds:
    return Odds(
        tuple(each.name for each in body.sources if not set(each.gives.advantage).isdisjoint(tags)),
        tuple(e.name for e in body.sources if not set(e.gives.disadvantage).isdisjoint(tags)),
    )


def tags_of(check: str) -> tuple[str, ...]:
    """List the tags of a check or a save."""
    if check.endswith(" save"):
        return "save", check
    return "check", f"{score_of(check)} check", check


def use_up(fray: Fray, body: Body, tags: Collection[str]) -> None:
    """End whatever works only once, and has just worked on a roll with these tags."""
    for name, gives, lasting in body.sources:
        has_worked = {*gives.adds, *gives.advantage, *gives.disadvantage} & {*tags}
        if lasting and gives.once and has_worked:
            fray.arena.note(WoreOff(who=body.name, name=name))


def d20(
    fray: Fray, body: Body, stat: str, bonus: int, target: int, tags: Sequence[str], odds: Odds
) -> Roll:
    draw = fray.arena.draw(body.name)
    dice = tuple(draw(20) for _ in range(2 if odds.edge else 1))
    plain = Roll(
        system="d20",
        stat=stat,
        dice=dice,
        modifier=bonus,
        bonus=odds.edge,
        total=0,
        target=target,
        why=odds.why,
    )
    return finished(fray, body, plain, tags)


def natural(roll: Roll) -> int:
    return max(roll.dice) if roll.bonus > 0 else min(roll.dice)


def finished(fray: Fray, body: Body, roll: Roll, tags: Sequence[str]) -> Roll:
    """Add to a roll's dice all that its roller has, and judge it against its target."""
    draw = fray.arena.draw(f"{body.name}/extras")
    if 1 in roll.dice and "Halfling Luck" in body.features:
        dice = list(roll.dice)
        dice[dice.index(1)] = draw(20)
        roll = roll.model_copy(update={"dice": tuple(dice), "instead_of": 1})
    extras = [(each.name, amounts.total(n, draw)) for each, n in body.adds(*tags)]
    is_trained = body.sheet and "check" in tags and roll.stat in body.sheet.skills
    if is_trained and "Reliable Talent" in body.features and natural(roll) < RELIABLE:
        extras.append(("Reliable Talent", RELIABLE - natural(roll)))
    if "save" in tags and (aura := _aura(fray, body)):
        extras.append(("Aura of Protection", aura))
    use_up(fray, body, tags)
    total = natural(roll) + roll.modifier + sum(amount for _, amount in extras)
    is_hopeless = "attack" in tags and natural(roll) == 1
    for source, die in body.adds("failed roll"):
        if total < roll.target <= total + amounts.highest(die) and not is_hopeless:
            extras.append((source.name, amounts.total(die, draw)))
            total += extras[-1][1]
            _spend(fray, body, source)
    if "strength check" in tags and "Indomitable Might" in body.features:
        total = max(total, body.scores["strength"])
    is_bodily = roll.stat in ("strength save", "dexterity save")
    grade: Grade = "success" if total >= roll.target else "failure"
    if grade == "success" and is_bodily and body.conditions & HELPLESS:
        said = Remarked(key="helpless", who=body.name, about=min(body.conditions & HELPLESS))
        fray.tell(body.name, "plain", said)
        grade = "failure"
    return roll.model_copy(update={"extras": tuple(extras), "total": total, "grade": grade})


def check(fray: Fray, body: Body, name: str, target: int, edge: int = 0) -> Roll:
    tags = tags_of(name)
    return d20(fray, body, name, body.bonus(name), target, tags, odds_of(body, tags) + given(edge))


def initiative(body: Body, draw: Draw) -> int:
    edge = odds_of(body, ["initiative"]).edge
    dice = [draw(20) for _ in range(2 if edge else 1)]
    extras = sum(amounts.total(each, draw) for _, each in body.adds("initiative"))
    return (max(dice) if edge > 0 else min(dice)) + body.bonus("initiative") + extras


def save(fray: Fray, body: Body, effect: Effect, *, is_magic: bool, edge: int = 0) -> Roll:
    """Roll a save against an effect. A legend or a veteran fighter may undo a failure."""
    name, dc = f"{effect.save} save", effect.dc or 10
    against = (*effect.condition, *(["poisoned"] if "poison" in effect.damage else []))
    tags = (*tags_of(name), *(f"{each} save" for each in against))
    tags += ("magic save", f"{effect.save} magic save") if is_magic else ()
    odds = odds_of(body, tags) + given(edge)
    roll = d20(fray, body, name, body.bonus(name), dc, tags, odds)
    if roll.passes:
        return roll
    sheet = fray.world.sheets.get(body.name)
    if sheet and sheet.orders.get("Indomitable", True) and resources.can_pay(sheet, INDOMITABLE):
        paid = resources.spending(body.name, sheet, INDOMITABLE)
        fray.tell(body.name, "uses", *paid, using="Indomitable")
        again = d20(fray, fray.body(body.name), name, body.bonus(name), dc, tags, odds)
        return again.model_copy(update={"instead_of": roll.total})
    legend = fray.world.fighter(body.name) if "Legendary Resistance" in body.features else None
    if legend and (used := legend.used.get("Legendary Resistance", 0)) < LEGENDARY_RESISTANCES:
        tally = Tallied(who=body.name, name="Legendary Resistance", now=used + 1)
        fray.tell(body.name, "plain", tally, Remarked(key="legendary", who=body.name))
        return roll.model_copy(update={"grade": "success"})
    return roll


def _spend(fray: Fray, body: Body, source: Source) -> None:
    if source.lasting:
        fray.arena.note(WoreOff(who=body.name, name=source.name))


def _aura(fray: Fray, body: Body) -> int:
    """Return what the best paladin who stands near someone adds to their saves."""
    world = fray.world
    near = (
        seat
        for seat in (world.seats_at(world.place_of(body.name)) if body.is_with_the_party else ())
        if world.zones.get(seat, 0) == world.zones.get(body.name, 0)
        and world.sheets[seat].level > 5
    )
    paladins = (p for p in map(fray.body, near) if "Aura of Protection" in p.features and p.is_able)
    return max((max(each.modifier("charisma"), 1) for each in paladins), default=0)
