"""Says what the `5e` rules would not allow a character. Nothing is mended."""

from collections.abc import Iterator

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.game.campaign.powers import SCORES, Power, harms
from bot.game.rules import amounts
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth import building, careers, gear, levelling, slots
from bot.game.rules.fifth.tables import ARMOUR, CLASSES, Book
from bot.game.rules.names import same_term
from bot.game.world.sheets import Sheet

LUCKY_SCORES = 90
"""The most that six rolled scores are taken on trust to add up to, with a species' increases."""
SLACK = 3
"""How far a stated figure may lie above the rules' own, for the sake of feats and magic."""
PLATE_AND_SHIELD = 20
SPARE_SKILLS, SPARE_SPELLS = 7, 3


def objections(character: Character, book: Book, max_harm: int) -> Iterator[UserError]:
    sheet = building.first_numbers(character, book)
    own = careers.careers(sheet, book)
    if character.imported and (missing := [s for s in SCORES if s not in character.stats]):
        yield UserError("objection-scores-missing", names=", ".join(missing))
    if character.imported and not own:
        yield UserError("objection-no-class")
    for career in (each for each in own if not book.character_class(each.kind.name)):
        yield UserError("objection-class", name=career.kind.name)
    if own and character.level not in (1, total := sum(each.level for each in own)):
        yield UserError("objection-levels", level=character.level, total=total)
    points = careers.improvement_points(own)
    yield from _too_high("scores", sum(sheet.stats.values()), LUCKY_SCORES + points)
    yield from _figures(character, sheet, book)
    yield from _spells(sheet, book)
    yield from _abilities(sheet, book, max_harm)


def _too_high(what: str, given: int, most: int, name: str = "") -> Iterator[UserError]:
    if given > most:
        yield UserError(f"objection-{what}", given=given, max=most, name=name)


def _figures(character: Character, sheet: Sheet, book: Book) -> Iterator[UserError]:
    own, features = careers.careers(sheet, book), careers.features(sheet, book)
    luck = sum((each.kind.hit_die // 2 - 1) * each.level for each in own) + 2 * sheet.level
    yield from _too_high("hit-points", sheet.max_hit_points, careers.hit_points(sheet, book) + luck)
    has_armour = any(map(ARMOUR.find_in, sheet.items))
    best = PLATE_AND_SHIELD if "heavy" in careers.training(sheet, book) and not has_armour else 0
    usual = max(gear.armour_by_gear(sheet, book, features, base=13), best)
    yield from _too_high("armour", sheet.armour, usual + SLACK)
    aura = max(modifier(sheet.stats["charisma"]), 0) if "Aura of Protection" in features else 0
    allowed = SLACK + careers.proficiency(sheet.level) + aura
    for check, more in careers.build_of(sheet).bonuses.items():
        total = character.totals[check]
        yield from _too_high("total", total, total - more + allowed, check)
    skills = [rank for name, rank in sheet.skills.items() if not name.endswith(" save")]
    yield from _too_high(
        "skills", len(skills), sum(len(each.kind.skills) for each in own) + SPARE_SKILLS
    )
    expert = sum(amounts.at_level(each.kind.expertise, each.level) for each in own)
    yield from _too_high("expertise", sum(rank > 1 for rank in skills), expert)
    for name, stated in character.resources.items():
        counter = sheet.resources.get(same_term(name, sheet.resources))
        if counter or slots.size_of(name):
            yield from _too_high("resource", stated.max, counter.max if counter else 0, name)
    for stated_attack in (each for each in sheet.attacks if each.bonus is not None):
        most = careers.proficiency(sheet.level) + modifier(max(sheet.stats.values())) + 2 + SLACK
        yield from _too_high("total", stated_attack.bonus or 0, most, stated_attack.name)


def _spells(sheet: Sheet, book: Book) -> Iterator[UserError]:
    """A few spells from outside a class's list are let by, since species and feats give some."""
    own, free = careers.careers(sheet, book), careers.free_spells(sheet, book)
    spells = [
        s for s in map(book.spell, careers.build_of(sheet).spells) if s and s.name not in free
    ]
    highest = max(
        (slots.highest_spell(c.kind.casts, c.level) for c in own if c.kind.casts), default=0
    )
    for spell in spells:
        yield from _too_high("spell-level", spell.level, highest, spell.name)
    foreign = [
        s for s in spells if s.level <= highest and not any(levelling.may_learn(s, c) for c in own)
    ]
    has_secrets = "Magical Secrets" in careers.features(sheet, book)
    may_borrow = has_secrets or not any(each.has_subclass for each in own)
    is_excused = may_borrow and len(foreign) <= SPARE_SPELLS * 2
    if any(each.level for each in foreign) and not is_excused:
        yield UserError("objection-spell-list", names=", ".join(each.name for each in foreign))
    has_a_book = any(each.kind.casts and each.kind.casts.book for each in own)
    for what, (known, allowed) in levelling.spell_counts(sheet, book).items():
        yield from _too_high(f"{what}s", known, allowed * (1 + has_a_book) + SPARE_SPELLS)


def _abilities(sheet: Sheet, book: Book, max_harm: int) -> Iterator[UserError]:
    picks = (pick for each in careers.careers(sheet, book) for pick in each.kind.picks.values())
    allowed = [name for name, _ in careers.granted(sheet, book)]
    allowed += [name for pick in picks for name in pick.options]
    features = careers.features(sheet, book)
    for own in (*sheet.abilities, *sheet.attacks):
        known = book.feature(own.name) if careers.is_only_words(own) else None
        if known is None:
            most = _most(features.get(own.name, own))
            yield from _too_high("dice", most, max_harm + SLACK * 2, own.name)
        elif _is_a_classes(known, book) and not same_term(known.name, allowed):
            yield UserError("objection-feature", name=own.name)


def _is_a_classes(feature: Power, book: Book) -> bool:
    rows = (names for kind in (*book.classes, *CLASSES) for names in kind.features.values())
    return any(feature.name in names for names in rows)


def _most(power: Power) -> int:
    dice = (
        amounts.filled(each.amount, {})
        for text in (power.damage, power.heal, power.temporary)
        for each in harms(text)
    )
    return power.shots * int(sum(map(amounts.average, dice)))
