"""Gives a foe its numbers: a creature's from the tables, or else those of a challenge rating."""

from functools import lru_cache

from bot.game.campaign.fields import FoeGrade, revised
from bot.game.campaign.figures import Enemy
from bot.game.campaign.powers import SCORES, Power, harms
from bot.game.campaign.rulebook import Creature
from bot.game.rules import amounts
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth import careers, challenge, slots
from bot.game.rules.fifth.tables import CREATURES, Book
from bot.game.world.foes import Foe

RATINGS: dict[FoeGrade, float] = {"weak": 0, "ordinary": 0.125, "tough": 1, "deadly": 3}
"""The challenge rating of someone who is given only a grade."""
_GRADES: dict[FoeGrade, float] = {"deadly": 5, "tough": 2, "ordinary": 0.125, "weak": 0}
TRAIT = Power(name="trait", time="passive")


def foe(enemy: Enemy, book: Book) -> Foe:
    """Build a foe. With no `creature` given, its name may be one, unless it has a grade."""
    by_name = enemy.name if enemy.grade == "ordinary" else ""
    kind = kind_named(enemy.creature, book) or kind_named(by_name, book, may_be_a_rating=False)
    kind = kind or f"CR {RATINGS[enemy.grade]:g}"
    creature = whole(kind, book)
    hit_points, main = enemy.hit_points or creature.hit_points or 1, _main_attack(creature)
    grade = next(each for each, least in _GRADES.items() if creature.challenge >= least)
    return Foe(
        name=enemy.name,
        grade=grade if enemy.grade == "ordinary" else enemy.grade,
        description=enemy.description,
        hit_points=hit_points,
        max_hit_points=hit_points,
        armour=(creature.armour or 0) if enemy.armour is None else enemy.armour,
        attack=main.bonus or 0,
        damage=enemy.damage or main.damage,
        inflicts=enemy.inflicts,
        loot=enemy.loot,
        creature=kind,
        starts_far=enemy.far,
    )


def kind_named(text: str, book: Book, *, may_be_a_rating: bool = True) -> str:
    """Read a creature's name or a rating, or return a blank."""
    if found := text and book.creature(text):
        return found.name
    if may_be_a_rating and (rating := challenge.rating_in(text)) is not None:
        return f"CR {rating:g}"
    found = CREATURES.find_in(text)
    return found.name if found else ""


@lru_cache(maxsize=512)
def whole(kind: str, book: Book) -> Creature:
    """Give all the figures of a creature or a rating, which `kind_named` has read."""
    found = book.creature(kind) or Creature(name=kind, challenge=challenge.rating_in(kind) or 0)
    creature = _never_idle(challenge.filled_in(found))
    values = _values(creature)
    return revised(
        creature,
        actions=tuple(careers.with_figures(each, values) for each in creature.actions),
        sneak_attack=amounts.filled(creature.sneak_attack, values),
    )


def creature_of(fighter: Foe, book: Book) -> Creature:
    """Give a foe's whole figures. Damage that the campaign wrote replaces all of its attacks."""
    creature = whole(fighter.creature or f"CR {RATINGS[fighter.grade]:g}", book)
    main = _main_attack(creature)
    if fighter.damage == main.damage:
        return creature
    own = revised(main, damage=fighter.damage.lower().replace(" ", ""), then=None)
    return revised(creature, actions=(own,), multiattack=())


def spells_of(creature: Creature, book: Book) -> list[Power]:
    """List a creature's spells as actions of its own."""
    if not (casts := creature.casts):
        return []
    known = ((book.spell(name), uses) for name, uses in casts.spells.items())
    mod = max(casts.dc - 10 - int(creature.challenge) // 5, 0)
    values = _values(creature) | {"mod": mod, "level": casts.level}
    return [
        revised(
            spell,
            dc=casts.dc,
            bonus=casts.bonus,
            uses=str(uses or ""),
            then=spell.then and revised(spell.then, dc=casts.dc),
        )
        for found, uses in known
        if found and (spell := careers.with_figures(slots.at_tier(found, casts.level), values))
    ]


def is_limited(power: Power) -> bool:
    return bool(power.uses or power.recharge or power.cost)


def average_damage(power: Power) -> float:
    """Estimate what one use does to one target, if it lands."""
    follows = power.then.damage if power.then else ""
    parts = [each for text in (power.damage, power.each_turn, follows) for each in harms(text)]
    return power.shots * sum(amounts.average(each.amount) for each in parts)


def worth(attack: Power) -> float:
    """Weigh an attack against its user's others. One that also hinders counts for more."""
    hinders = attack.condition or (attack.then and attack.then.condition)
    return average_damage(attack) * (1.5 if hinders else 1)


def _values(creature: Creature) -> dict[str, int | str]:
    """Give what each variable stands for. `mod` is the best modifier, and `level` the rating."""
    own = {score[:3]: modifier(n) for score, n in zip(SCORES, creature.stats, strict=True)}
    level = max(int(creature.challenge), 1)
    return {
        **own,
        "mod": max(own.values()),
        "level": level,
        "proficiency": careers.proficiency(level),
    }


def _never_idle(creature: Creature) -> Creature:
    """Give a plain attack to a creature all of whose own ways of doing harm can run out."""
    harmful = (each for each in creature.actions if each.attack or each.damage)
    if any(each.time == "action" and not is_limited(each) for each in harmful):
        return creature
    plain = challenge.filled_in(Creature(name=creature.name, challenge=creature.challenge))
    return revised(
        creature,
        actions=(*creature.actions, *plain.actions),
        multiattack=creature.multiattack or plain.multiattack,
    )


def _main_attack(creature: Creature) -> Power:
    return next((each for each in creature.actions if each.attack), creature.actions[0])
