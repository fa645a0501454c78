"""Builds a `5e` sheet from what a player gave, and fills in a character from what they did not."""

from bot.game.campaign.fields import MAX_LEVEL, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.powers import SCORES
from bot.game.rules.fifth import bodies, careers, gear, levelling
from bot.game.rules.fifth.tables import ARMOUR, WEAPONS, Book
from bot.game.world.sheets import Build, Sheet

STANDARD_ARRAY = (15, 14, 13, 12, 10, 8)
CLASS_FOR: dict[Knack, str] = {
    "might": "fighter",
    "agility": "rogue",
    "wits": "wizard",
    "charm": "bard",
}
BACKGROUNDS: dict[Knack, tuple[str, ...]] = {
    "might": ("athletics", "intimidation", "survival", "animal handling"),
    "agility": ("acrobatics", "stealth", "sleight of hand", "perception"),
    "wits": ("perception", "history", "investigation", "insight"),
    "charm": ("insight", "persuasion", "deception", "performance"),
}
BACKGROUND_SKILLS = 2
USUAL_SPECIES = "human"


def first_numbers(character: Character, book: Book) -> Sheet:
    """Build a sheet. What the character states stands, and the rules derive only the rest."""
    classes = careers.levels_in(character.character_class, character.level, book)
    spells = (spell.name if (spell := book.spell(name)) else name for name in character.spells)
    first = book.character_class(next(iter(classes), ""))
    subclass = first.subclass if first and not character.imported else None
    is_due = subclass and next(iter(classes.values())) >= min(subclass.features, default=1)
    build = Build(
        classes=classes,
        subclass=character.subclass or (subclass.name if subclass and is_due else ""),
        species=character.species,
        spells=tuple(dict.fromkeys(spells)),
    )
    sheet = Sheet(
        stats={score: character.stats.get(score, 10) for score in SCORES},
        skills={f"{score} save": 1 for score in (first.saves if first else ())} | character.skills,
        level=min(sum(classes.values()), MAX_LEVEL) or character.level,
        hit_points=1,
        max_hit_points=1,
        items=character.items,
        armour=character.armour or 0,
        abilities=character.abilities,
        attacks=character.attacks,
        build=build,
    )
    features = careers.features(sheet, book)
    bonuses = {
        check: n - bodies.rating(sheet, check, features) for check, n in character.totals.items()
    }
    derived = {
        "bonuses": {k: n for k, n in bonuses.items() if n},
        "first_armour": gear.armour_by_gear(sheet, book, features),
    }
    hit_points = character.hit_points or careers.hit_points(sheet, book)
    return sheet.model_copy(
        update={
            "hit_points": hit_points,
            "max_hit_points": hit_points,
            "resources": careers.counters(sheet, book),
            "build": build.model_copy(update=derived),
        }
    )


def completed(character: Character, best: Knack, second: Knack, book: Book) -> Character:
    """Fill in what a character lacks, legally. Nothing that they state is changed."""
    if character.imported:
        return character
    is_made_up = not character.stats
    character = revised(
        character,
        character_class=character.character_class or CLASS_FOR[best],
        species=character.species or (USUAL_SPECIES if is_made_up else ""),
    )
    sheet = first_numbers(character, book)
    own, species = careers.careers(sheet, book), careers.species_of(sheet)
    if not own:
        return character
    kind = own[0].kind
    unused = list(STANDARD_ARRAY)
    for value in list(character.stats.values())[: len(unused)]:
        unused.remove(min(unused, key=lambda each: abs(each - value)))
    blanks = [s for s in dict.fromkeys((*kind.scores, *SCORES)) if s not in character.stats]
    increases = species.increases if species else {}
    filled = {s: n + increases.get(s, 0) for s, n in zip(blanks, unused, strict=False)}
    stats = filled | character.stats
    trained = [name for name in character.skills if not name.endswith(" save")]
    usual = (*kind.skills, *(species.skills if species else ()))
    wanted = dict.fromkeys((*trained, *usual, *BACKGROUNDS[best], *BACKGROUNDS[second]))
    count = len(set(usual)) + BACKGROUND_SKILLS
    skills = dict.fromkeys(list(wanted)[:count], 1) | character.skills
    character = revised(
        character,
        stats={s: stats.get(s, 10) for s in SCORES},
        skills=skills,
        items=_equipped(character, kind.gear),
    )
    sheet = first_numbers(character, book)
    points = careers.improvement_points(own)
    build = careers.build_of(sheet).model_copy(update={"improvements": points * is_made_up})
    sheet = levelling.with_usual_choices(sheet.model_copy(update={"build": build}), book)
    return revised(
        character,
        stats=sheet.stats,
        skills=sheet.skills,
        abilities=sheet.abilities,
        spells=careers.build_of(sheet).spells,
    )


def written_down(character: Character, sheet: Sheet, book: Book) -> Character:
    """Add the `5e` part of a sheet to a character that has the rest of it."""
    build, features = careers.build_of(sheet), careers.features(sheet, book)
    levels = [f"{name} {level}" for name, level in build.classes.items()]
    usual = careers.counters(sheet, book)
    return revised(
        character,
        character_class=" / ".join(levels if len(levels) > 1 else build.classes),
        subclass=build.subclass,
        spells=build.spells,
        attacks=sheet.attacks,
        armour=gear.armour_class(sheet, book, features) if sheet.armour else None,
        totals={check: bodies.rating(sheet, check, features) for check in build.bonuses},
        resources={
            n: r
            for n, r in sheet.resources.items()
            if n not in usual or (r.max, r.left) != (usual[n].max,) * 2
        },
    )


def _equipped(character: Character, usual: tuple[str, ...]) -> tuple[str, ...]:
    """Add a class's weapons to one who names none, and likewise its armour."""
    has_a_weapon = character.attacks or any(map(WEAPONS.find_in, character.items))
    has_armour = character.armour or any(map(ARMOUR.find_in, character.items))

    def is_lacking(item: str) -> bool:
        if WEAPONS.find(item):
            return not has_a_weapon
        return not (has_armour if ARMOUR.find(item) else character.items)

    return (*character.items, *filter(is_lacking, usual))
