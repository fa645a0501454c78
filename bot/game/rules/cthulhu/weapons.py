"""Finds an investigator's attacks: their own, the weapons that they carry, and their bare hands."""

from functools import lru_cache
from typing import NamedTuple

import regex

from bot.game.campaign.powers import Power, dice_of, harms
from bot.game.rules import amounts
from bot.game.rules.combat_rules import power_among
from bot.game.rules.cthulhu.percentile import Percentile
from bot.game.rules.cthulhu.skill_names import Skill, skill_named
from bot.game.rules.cthulhu.skill_tables import BRAWL, FIST, GUNS, SAME
from bot.game.rules.names import same_term, spelling, spellings
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

UNARMED, GRAPPLE = "unarmed", "grapple"
BLOWS = (FIST, "kick", "head butt")


class Weapon(NamedTuple):
    skill: str
    """The 6th edition's. The 7th has one that answers to it."""
    damage: str


WEAPONS = {
    "knife": Weapon("knife", "1d4+db"),
    "dagger": Weapon("knife", "1d4+2+db"),
    "kitchen knife": Weapon("knife", "1d6+db"),
    "club": Weapon("club", "1d6+db"),
    "truncheon": Weapon("club", "1d6+db"),
    "baseball bat": Weapon("club", "1d8+db"),
    "crowbar": Weapon("club", "1d8+db"),
    "hatchet": Weapon("axe", "1d6+1+db"),
    "axe": Weapon("axe", "1d8+2+db"),
    "sword": Weapon("sword", "1d8+1+db"),
    "katana": Weapon("sword", "1d10+db"),
    "spear": Weapon("spear", "1d8+1"),
    "bow": Weapon("bow", "1d6+db/2"),
    "handgun": Weapon("handgun", "1d10"),
    "revolver": Weapon("handgun", "1d10"),
    "rifle": Weapon("rifle", "2d6+4"),
    "shotgun": Weapon("shotgun", "4d6"),
    "hunting gun": Weapon("shotgun", "4d6"),
    "submachine gun": Weapon("submachine gun", "1d10"),
    "machine gun": Weapon("machine gun", "2d6+4"),
}
_POINTED = ("knife", "sword", "spear", "bow", *(each for each in GUNS if each != "shotgun"))
_AFTER_THE_NAME = regex.compile(r"(?:\([^()]*\)|[\s\d.×#-]|(?<= )x(?=\d)|(?<=\d)mm)+$")


@lru_cache(maxsize=4096)
def weapon_in(item: str) -> str:
    """Find the weapon that a name ends with: `old pistol (6 shots)`, but not `pistol case`."""
    text = _AFTER_THE_NAME.sub("", plain(item))
    for start in regex.finditer(r"(?<![a-z])[a-z]|[^\sa-z]", text):
        ending = spelling(text[start.start() :])
        if found := next((name for name in WEAPONS if ending in spellings(name)), ""):
            return found
    return ""


def attacks_of(rules: Percentile, sheet: Sheet) -> list[Power]:
    """List every attack that a character has, each with its skill."""
    own = [aimed(rules, sheet, each) if each.damage else each for each in sheet.attacks]
    listed = {weapon_in(each.name) for each in own}
    carried = [
        _from_the_table(rules, sheet, item)
        for item in dict.fromkeys(sheet.items)
        if weapon_in(item) and weapon_in(item) not in listed and not power_among(item, own)
    ]
    return [*own, *carried, *_unarmed(rules, sheet)]


def find(rules: Percentile, sheet: Sheet, wanted: str) -> Power | None:
    """Find an attack or an ability by its name or its skill. A blank is the best attack.

    A weapon that they have not got is found too, for a companion's may be borrowed as a tool.
    """
    powers = rules.powers(sheet)
    attacks = best_first(rules, sheet, [each for each in powers if each.attack and each.damage])
    if not wanted:
        return next((each for each in attacks if not (each.uses or each.cost)), None)
    if named := next((each for each in powers if same_term(wanted, [each.name])), None):
        return named
    skill, kind = skill_named(wanted), weapon_in(wanted)
    if skill in map(Skill, (*BLOWS, BRAWL, "martial arts")) or same_term(wanted, [UNARMED]):
        return next(each for each in attacks if is_a_blow(each))
    if named := power_among(wanted, powers):
        return named
    if wanted in sheet.items and not kind:
        return None
    family = WEAPONS[kind].skill if kind else skill.name
    if fitting := next((each for each in attacks if _is_of(each, family, skill)), None):
        return fitting
    if kind := kind or next((e for e in (family, *SAME.get(family, ())) if e in WEAPONS), ""):
        return _from_the_table(rules, sheet, kind)
    return None


def best_first(rules: Percentile, sheet: Sheet, attacks: list[Power]) -> list[Power]:
    """Sort attacks by the damage that each does on average, misses included."""

    def worth(each: Power) -> float:
        damage = amounts.average(rules.amount_for(sheet, dice_of(each.damage)))
        return min(chance(rules, sheet, each), 100) * max(damage, 0.5)

    return sorted(attacks, key=worth, reverse=True)


def aimed(rules: Percentile, sheet: Sheet, power: Power) -> Power:
    """Fill in an attack's skill and reach, and raise its own chance to a skill on the sheet."""
    found, bonus = skill_for(rules, sheet, power), power.bonus
    skill = rules.check_for(sheet, found or BRAWL)
    if bonus is not None and found and skill in sheet.skills:
        bonus = max(bonus, rules.rating(sheet, skill))
    name = skill_named(skill).name
    is_ranged = name.startswith("firearms") or {name, _kind(power)} & {*GUNS, "bow", "throw"}
    reach = power.attack or ("ranged" if is_ranged else "melee")
    return power.model_copy(update={"skill": skill, "attack": reach, "bonus": bonus})


def with_skills_named(rules: Percentile, sheet: Sheet) -> Sheet:
    """Name the skill of each attack that has its own chance, while the two figures still match."""
    attacks = tuple(
        each.model_copy(update={"skill": skill_for(rules, sheet, each)})
        if each.damage and each.bonus is not None
        else each
        for each in sheet.attacks
    )
    return sheet.model_copy(update={"attacks": attacks})


def skill_for(rules: Percentile, sheet: Sheet, attack: Power) -> str:
    """Find an attack's skill by its name, its kind or its chance, or return a blank."""
    own = rules.check_for(sheet, attack.name)
    if attack.skill or own in sheet.skills:
        return attack.skill or own
    if kind := _kind(attack):
        return kind
    if skill_named(attack.name).is_known or is_a_blow(attack):
        return own if own in rules.bases else BRAWL
    invented = (name for name in sheet.skills if not skill_named(name).is_known)
    if ending := next((name for name in invented if plain(attack.name).endswith(plain(name))), ""):
        return ending
    guns = (n for n in sheet.skills if skill_named(n).name.startswith(("firearms", *GUNS)))
    return next((name for name in guns if sheet.skills[name] == attack.bonus), "")


def chance(rules: Percentile, sheet: Sheet, attack: Power) -> int:
    return rules.rating(sheet, attack.skill) if attack.bonus is None else attack.bonus


def is_a_blow(attack: Power) -> bool:
    return bool(same_term(attack.name, [*BLOWS, UNARMED]))


def is_a_handgun(attack: Power) -> bool:
    own = skill_named(attack.skill)
    return _kind(attack) == "handgun" or own.name == "firearms (handgun)"


def impales(rules: Percentile, attack: Power) -> bool:
    """Whether it has a point or an edge, or fires a bullet."""
    name = skill_named(attack.skill).name
    kind = _kind(attack) or (name if name in WEAPONS else SAME.get(name, ("",))[0])
    is_typed = any(each.kind == "piercing" for each in harms(attack.damage))
    return is_typed or kind in _POINTED or (kind == "axe" and rules.edition == 7)


def _kind(attack: Power) -> str:
    """Return the 6th edition's skill for the weapon that an attack is named after, or a blank."""
    return WEAPONS[kind].skill if (kind := weapon_in(attack.name)) else ""


def _is_of(attack: Power, family: str, wanted: Skill) -> bool:
    """Whether an attack is with a kind of weapon or, if that is not known, with a skill."""
    alike, own = (family, *SAME.get(family, ())), skill_named(attack.skill)
    if wanted.speciality and own == wanted:
        return True
    return (_kind(attack) or own.name) in alike and not (wanted.speciality and family == BRAWL)


def _from_the_table(rules: Percentile, sheet: Sheet, item: str) -> Power:
    power = Power(name=weapon_in(item), damage=WEAPONS[weapon_in(item)].damage)
    return aimed(rules, sheet, power.model_copy(update={"name": item}))


def _unarmed(rules: Percentile, sheet: Sheet) -> list[Power]:
    """The 7th edition has one blow. The 6th has three, with a skill each."""
    punch = plain(sheet.damage).replace(" ", "")
    sixth = {FIST: punch, "kick": "1d6+db", "head butt": "1d4+db"}
    blows = (sixth if rules.edition == 6 else {UNARMED: punch}) | {GRAPPLE: ""}
    return [
        aimed(rules, sheet, Power(name=name).model_copy(update={"damage": damage}))
        for name, damage in blows.items()
    ]
