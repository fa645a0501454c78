"""Makes what a character carries work: weapons give attacks, and armour gives armour class."""

from collections.abc import Mapping

import regex

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Power, harms
from bot.game.rules import amounts
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth import careers
from bot.game.rules.fifth.caching import by_build
from bot.game.rules.fifth.tables import ARMOUR, WEAPONS, Armour, Book, Weapon
from bot.game.rules.names import spelling, spellings
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

Features = Mapping[str, Power]

UNARMED = "unarmed strike"
MAX_DEXTERITY = {"light": 10, "medium": 2}
MAX_MAGIC = 3
_FISTS = Weapon(name=UNARMED, damage="1 bludgeoning", properties=("unarmed",))
_IMPROVISED = Weapon(name="improvised", damage="1d4 bludgeoning", properties=("thrown",))


def magic_of(item: str) -> int:
    found = regex.search(r"\+(\d)", plain(item))
    return min(int(found[1]), MAX_MAGIC) if found else 0


def weapons(sheet: Sheet, book: Book, features: Features) -> list[Weapon]:
    """List a character's attacks: those that their sheet states, their weapons, and their fists."""
    stated = [_as_stated(each, sheet, book, features) for each in sheet.attacks]
    named = {spelling(each.name) for each in stated}
    named |= {spelling(kind.name) for each in stated if (kind := WEAPONS.find_in(each.name))}
    carried = [
        wielded(kind, item, sheet, book, features)
        for item in dict.fromkeys(sheet.items)
        if (kind := WEAPONS.find_in(item))
        if spelling(item) not in named and (magic_of(item) or spelling(kind.name) not in named)
    ]
    fists = [] if spelling(UNARMED) in named else [wielded(_FISTS, UNARMED, sheet, book, features)]
    return [*stated, *carried, *fists]


def improvised(item: str, sheet: Sheet, book: Book) -> Weapon:
    return wielded(_IMPROVISED, item, sheet, book, {})


def wielded(kind: Weapon, name: str, sheet: Sheet, book: Book, features: Features) -> Weapon:
    """Work out a weapon's figures in a character's hands."""
    has, ((dice, harm),) = set(kind.properties), harms(kind.damage)
    is_ranged, has_a_free_hand = "ranged" in has, not shield_of(sheet, book)
    if kind.versatile and has_a_free_hand and "Dueling" not in features:
        dice, has = kind.versatile, has | {"two-handed"}
    if _is_a_monks(kind) and (arts := features.get("Martial Arts")) and not armour_of(sheet, book):
        dice, has = max(dice, arts.damage, key=amounts.average), has | {"monk"}
    scores = ["strength", "dexterity"] if has & {"finesse", "monk"} else []
    score = max(
        scores, key=sheet.stats.__getitem__, default="dexterity" if is_ranged else "strength"
    )
    own, magic = modifier(sheet.stats[score]), magic_of(name)
    kinds = {kind.name, *has} - {"light", "heavy"}  # In a training, these two mean armour.
    is_trained = kinds & {"unarmed", *careers.training(sheet, book)}
    bonus = own + magic + careers.proficiency(sheet.level) * bool(is_trained)
    bonus += 2 * (is_ranged and "Archery" in features)
    is_a_duel = "Dueling" in features and not has & {"ranged", "two-handed", "unarmed"}
    more = own + magic + 2 * is_a_duel
    if magic or ("unarmed" in has and "Ki-Empowered Strikes" in features):
        has.add("magical")
    amount = f"{dice}{more:+}" if "d" in dice else str(max(int(dice) + more, 0))
    return revised(
        kind,
        name=name,
        attack="ranged" if is_ranged else "melee",
        range="far" if is_ranged else "engaged",
        bonus=bonus,
        damage=f"{amounts.filled(amount, {})} {harm}",
        properties=tuple(sorted(has | {score} | ({"silvered"} if _is_silver(name) else set()))),
    )


def derived_attack(stated: Power, sheet: Sheet, book: Book, features: Features) -> Weapon:
    """Work out what the rules alone would make of an attack that a sheet states."""
    if kind := WEAPONS.find_in(stated.name) or (_FISTS if is_unarmed(stated.name) else None):
        return wielded(kind, stated.name, sheet, book, features)
    # An unknown weapon is wielded as if trained, and with the better score.
    lent = ("ranged", "unarmed") if stated.attack == "ranged" else ("finesse", "unarmed")
    found = wielded(revised(_IMPROVISED, properties=lent), stated.name, sheet, book, features)
    own = tuple(each for each in found.properties if each not in ("unarmed", "finesse"))
    return revised(found, properties=own)


def is_unarmed(name: str) -> bool:
    return spelling(name) in spellings(UNARMED)


def armour_of(sheet: Sheet, book: Book) -> tuple[Armour, int] | None:
    """Find the best armour that a character has and is trained in, with its magic."""
    worn = [each for each in _usable(sheet, book) if each[0].weight != "shield"]
    return max(worn, key=lambda each: _protection(sheet, *each), default=None)


def shield_of(sheet: Sheet, book: Book) -> int:
    held = (kind.armour + magic for kind, magic in _usable(sheet, book) if kind.weight == "shield")
    return max(held, default=0)


def armour_by_gear(sheet: Sheet, book: Book, features: Features, base: int = 0) -> int:
    """Work out armour class from what is carried. `base` is a spell's, in place of 10."""
    dexterity, shield = modifier(sheet.stats["dexterity"]), shield_of(sheet, book)
    passive = (each.gives for each in features.values() if each.gives and each.time == "passive")
    bases = [10, base, *(int(each.adds.get("base armour", 0)) for each in passive)]
    if "Unarmored Defense" in features and "Martial Arts" not in features:
        bases.append(10 + modifier(sheet.stats["constitution"]))
    elif "Unarmored Defense" in features and not shield:
        bases.append(10 + modifier(sheet.stats["wisdom"]))
    worn = armour_of(sheet, book)
    in_armour = _protection(sheet, *worn) + ("Defense" in features) if worn else 0
    return max(in_armour, max(bases) + dexterity) + shield


def armour_class(sheet: Sheet, book: Book, features: Features, base: int = 0) -> int:
    """Return the armour class that a player gave, until their gear or a spell changes it."""
    now, first = armour_by_gear(sheet, book, features, base), careers.build_of(sheet).first_armour
    if not sheet.armour:
        return now
    return max(sheet.armour, now) if now > first else sheet.armour - (first - now)


def _as_stated(stated: Power, sheet: Sheet, book: Book, features: Features) -> Weapon:
    derived = derived_attack(stated, sheet, book, features)
    own = careers.with_figures(stated, careers.values(sheet, sheet.level, "strength"))
    given = {key: getattr(own, key) for key in stated.model_dump(exclude_defaults=True)}
    if stated.damage and not harms(stated.damage)[0].kind:
        given["damage"] = f"{own.damage} {harms(derived.damage)[0].kind}"
    reach = {"range": "far"} if stated.attack == "ranged" else {}
    return revised(derived, **reach | given)


@by_build
def _usable(sheet: Sheet, book: Book) -> list[tuple[Armour, int]]:
    found = [(kind, magic_of(i)) for i in dict.fromkeys(sheet.items) if (kind := ARMOUR.find_in(i))]
    trained = careers.training(sheet, book) if found and careers.build_of(sheet).classes else None
    return [each for each in found if trained is None or each[0].weight in trained]


def _protection(sheet: Sheet, kind: Armour, magic: int) -> int:
    limit = MAX_DEXTERITY.get(kind.weight)
    return kind.armour + magic + (min(modifier(sheet.stats["dexterity"]), limit) if limit else 0)


def _is_a_monks(kind: Weapon) -> bool:
    has = set(kind.properties)
    is_simple = "simple" in has and not has & {"ranged", "two-handed"}
    return is_simple or kind.name in (UNARMED, "shortsword")


def _is_silver(name: str) -> bool:
    return bool(regex.search("silver|銀|은제|은도금", plain(name)))
