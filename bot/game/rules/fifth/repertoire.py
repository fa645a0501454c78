"""Lists what a character can use, and finds the one thing that a step names."""

import regex

from bot.game.campaign.powers import Power, Spell
from bot.game.rules.arena import CannotUse
from bot.game.rules.combat_rules import power_among
from bot.game.rules.fifth import careers, casting, common_actions, gear, ranges, slots, weapon_use
from bot.game.rules.fifth.bodies import Body, Fray
from bot.game.rules.fifth.caching import by_build
from bot.game.rules.fifth.tables import FEATURES, WEAPONS, Book, Weapon
from bot.game.rules.names import same_term, spelling
from bot.game.world.sheets import Sheet

USUAL = Weapon(name="attack", attack="melee", damage="1")
"""Stands for whichever attack suits the moment best."""
SCROLL_BONUSES = (5, 5, 5, 7, 7, 9, 9, 10, 10, 11)
"""A scroll's attack bonus, by its spell's level. Its DC is 8 more."""
SCRIBE = 3
"""The casting modifier of whoever wrote it."""
_SCROLL = regex.compile(
    r"(?i)(?:spell )?scroll(?: of|:)? \(?(?P<of>[^()]+)\)?"
    r"|(?P<of>.+?)(?: scroll|の巻物|のスクロール| ?두루마리)"
)


@by_build
def powers(sheet: Sheet, book: Book) -> list[Power]:
    features = careers.features(sheet, book)
    spells = (_spell(name, sheet, book) for name in careers.spell_names(sheet, book))
    return [*gear.weapons(sheet, book, features), *features.values(), *spells]


def find(sheet: Sheet, book: Book, wanted: str) -> Power | None:
    """Find a power, or raise `CannotUse` if the tables have it and the character has not."""
    if spelling(wanted) in ("", "attack"):
        return USUAL
    own = [*powers(sheet, book), *map(FEATURES.__getitem__, common_actions.NAMES)]
    if name := same_term(wanted, (each.name for each in own)):
        if name == "Martial Arts":
            return next(each for each in own if gear.is_unarmed(each.name))
        return next(each for each in own if each.name == name)
    if wanted in sheet.items:
        return _from_item(wanted, sheet, book)
    if known := book.spell(wanted) or book.feature(wanted):
        raise CannotUse("unknown", known.name)
    kind = WEAPONS.find_in(wanted)
    weapons = (each for each in own if kind and isinstance(each, Weapon))
    alike = (each for each in weapons if WEAPONS.find_in(each.name) == kind)
    if found := next(alike, None) or power_among(wanted, own):
        return found
    if kind:
        raise CannotUse("unknown", kind.name)
    return None


def usual_attack(fray: Fray, me: Body, target: str, *, must_be_melee: bool = False) -> Power:
    """Pick the attack or the cantrip that does most to a target, from where its user stands."""
    assert me.sheet
    if me.creature:
        return weapon_use.as_weapon(ranges.best_attack(fray, me, "melee") or me.creature.actions[0])

    def is_usable(power: Power) -> bool:
        if not power.damage or power.time != "action" or power.uses or power.cost:
            return False
        if isinstance(power, Spell):
            return not (power.level or must_be_melee or me.is_under("Rage"))
        return isinstance(power, Weapon) and (power.attack == "melee" or not must_be_melee)

    def worth(power: Power) -> tuple[bool, float]:
        is_in_reach = not target or ranges.can_reach(fray, me, target, power.range)
        is_spoilt = power.attack == "ranged" and fray.world.engaged_with(me.name)
        bonus = (power.dc or 10) - 9 if power.bonus is None else power.bonus
        odds = (8 + bonus) / 20 * (0.6 if is_spoilt else 1)
        return is_in_reach, weapon_use.damage_in_a_turn(me, power) * odds

    usable = filter(is_usable, powers(me.sheet, fray.book))
    return max(usable, key=worth, default=None) or weapon_use.fists(fray, me)


def _spell(name: str, sheet: Sheet, book: Book) -> Spell:
    spell = book.spell(name)
    return careers.spell_for(spell, sheet, book) if spell else casting.Unlisted(name=name, level=0)


def _from_item(item: str, sheet: Sheet, book: Book) -> Power:
    """Make a power of an item that is no weapon: a scroll's spell, or else a clumsy blow."""
    written = _SCROLL.fullmatch(item)
    if written and (spell := book.spell(written["of"])):
        scribe = {"mod": SCRIBE, "proficiency": SCROLL_BONUSES[spell.level] - SCRIBE}
        known = careers.values(sheet, sheet.level, "intelligence") | scribe
        figures = dict(careers.with_figures(slots.at_tier(spell, sheet.level), known))
        return casting.Scroll.model_construct(**figures, item=item)
    return gear.improvised(item, sheet, book)
