"""What a character's classes and species give them at their level."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, TypeVar

import regex

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import SCORES, Effect, Power, Resource, Spell
from bot.game.campaign.rulebook import CharacterClass
from bot.game.rules import amounts, resources
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth import slots
from bot.game.rules.fifth.caching import by_build
from bot.game.rules.fifth.tables import CLASSES, SPECIES, Book, Species
from bot.game.rules.names import same_term, spelling, spellings
from bot.game.world.sheets import Build, Sheet
from bot.text.normalize import plain

P = TypeVar("P", bound=Power)
E = TypeVar("E", bound=Effect)

NO_BUILD = Build(classes={})
_NO_PART_OF_A_NAME = regex.compile(r"\d+(?:st|nd|rd|th)?|\b(?:level|lvl?)\b|レベル|레벨|[-.()]")
_ONLY_WORDS = {"name", "does", "uses", "returns", "time"}
"""What a sheet may say of a feature that is in the tables, without making it one of its own."""


class Career(NamedTuple):
    kind: CharacterClass
    level: int
    has_subclass: bool
    """Whether theirs is the one in the tables."""


def levels_in(text: str, level: int, book: Book) -> dict[str, int]:
    """Read `fighter 3 / wizard 2`. The first class with no number has what is left of `level`."""
    found: dict[str, int] = {}
    for part in regex.split(r"[/,、&+]| and ", plain(text)):
        if name := " ".join(_NO_PART_OF_A_NAME.sub(" ", part).split()):
            kind = book.character_class(name) or CLASSES.find_in(name)
            number = regex.search(r"\d\d?", part)
            found[kind.name if kind else name] = min(int(number[0]), 20) if number else 0
    for name in [each for each, own in found.items() if not own]:
        found[name] = max(level - sum(found.values()), 1)
    return found


def build_of(sheet: Sheet) -> Build:
    return sheet.build or NO_BUILD


def careers(sheet: Sheet, book: Book) -> list[Career]:
    """List a character's classes. One that no table has gives a d8, and nothing else."""
    build, found = build_of(sheet), []
    for name, level in build.classes.items():
        kind = book.character_class(name) or CharacterClass(name=name[:60], hit_die=8)
        own = spellings(kind.subclass.name) if kind.subclass else frozenset()
        found.append(Career(kind, level, any(each in spelling(build.subclass) for each in own)))
    return found


def species_of(sheet: Sheet) -> Species | None:
    name = build_of(sheet).species
    return SPECIES.find(name) or SPECIES.find_in(name) if name else None


def proficiency(level: int) -> int:
    return 2 + (level - 1) // 4


def improvement_points(own: Iterable[Career]) -> int:
    """Count the points that some classes' levels have given to add to scores."""
    return 2 * sum(at <= each.level for each in own for at in each.kind.improvements)


def training(sheet: Sheet, book: Book) -> set[str]:
    """List the kinds of armour and weapon that a character can use well, and the single weapons."""
    found = set(species.trained_in) if (species := species_of(sheet)) else set()
    for kind, _, has_subclass in careers(sheet, book):
        found.update(
            kind.trained_in, kind.subclass.trained_in if kind.subclass and has_subclass else ()
        )
    return found or {"simple", "martial"}


def values(sheet: Sheet, level: int, score: str) -> dict[str, int | str]:
    """Give what each variable in an amount stands for."""
    own = {each[:3]: modifier(sheet.stats[each]) for each in SCORES}
    return {**own, "mod": own[score[:3]], "level": level, "proficiency": proficiency(sheet.level)}


def granted(sheet: Sheet, book: Book) -> Iterator[tuple[str, Career | None]]:
    """Yield each feature that comes without choosing, with the class that gives it."""
    for career in careers(sheet, book):
        kind = career.kind
        tables = [
            kind.features,
            kind.subclass.features if kind.subclass and career.has_subclass else {},
        ]
        rows = (names for table in tables for at, names in table.items() if at <= career.level)
        yield from ((name, career) for names in rows for name in names)
    if species := species_of(sheet):
        yield from ((name, None) for name in species.features)


@by_build
def features(sheet: Sheet, book: Book) -> dict[str, Power]:
    """Give a character's features and their own abilities by name, with their figures filled in."""
    found: dict[str, Power] = {}
    for name, career in granted(sheet, book):
        power = book.feature(name) or Power(name=name, time="free")
        found.setdefault(power.name, _for(power, sheet, career))
    first = next(iter(careers(sheet, book)), None)
    for own in sheet.abilities:
        known = _in_the_tables(own.name, book) if is_only_words(own) else None
        if not (is_only_words(own) and same_term(known.name if known else own.name, found)):
            found[(known or own).name] = _for(known or own, sheet, first)
    if "Font of Inspiration" in found and (die := found.get("Bardic Inspiration")):
        found[die.name] = revised(die, returns="short rest")
    return found


def _in_the_tables(name: str, book: Book) -> Power | None:
    """Find a feature by its name, or by a part as in `Fighting Style: Defense`."""
    parts = (name, *reversed(regex.split(r"[:：(（)）]", name)))
    return next(filter(None, (book.feature(each.strip()) for each in parts if each.strip())), None)


def is_only_words(power: Power) -> bool:
    return power.model_dump(exclude_defaults=True).keys() <= _ONLY_WORDS


def spell_names(sheet: Sheet, book: Book) -> list[str]:
    """List what a character can cast, with what their subclass always has prepared."""
    return list(dict.fromkeys((*build_of(sheet).spells, *free_spells(sheet, book))))


def free_spells(sheet: Sheet, book: Book) -> list[str]:
    return [
        name
        for kind, level, has_subclass in careers(sheet, book)
        if kind.subclass and has_subclass
        for at, names in kind.subclass.spells.items()
        if at <= level
        for name in names
    ]


def caster_of(spell: Spell, sheet: Sheet, book: Book) -> Career | None:
    """Find the class that a character casts a spell as."""
    casters = [each for each in careers(sheet, book) if each.kind.casts]
    return next(
        (each for each in casters if each.kind.name in spell.classes), next(iter(casters), None)
    )


def spell_for(spell: Spell, sheet: Sheet, book: Book) -> Spell:
    """Fill in a spell's figures for whoever casts it. A cantrip grows with their level."""
    career = caster_of(spell, sheet, book)
    casts = career and career.kind.casts
    score = casts.score if casts else max(SCORES[3:], key=sheet.stats.__getitem__)
    spell = slots.at_tier(spell, sheet.level)
    return with_figures(spell, values(sheet, sheet.level, score))


def with_figures(power: P, known: dict[str, int | str]) -> P:
    """Fill in a power's amounts, and give it its user's bonus and DC if it has none of its own."""
    level, skill = int(known["level"]), int(known["mod"]) + int(known["proficiency"])
    step = max((each for each in power.scale if each <= level), default=min(power.scale, default=0))
    known = known | {"scale": amounts.filled(power.scale.get(step, "0"), known)}
    uses = str(amounts.at_level(power.more_uses, level)) if power.more_uses else power.uses
    return revised(
        _effect(power, known, 8 + skill),
        bonus=skill if power.attack and power.bonus is None else power.bonus,
        then=power.then and _effect(power.then, known, 8 + skill),
        pool=amounts.filled(power.pool, known),
        uses=uses and str(max(amounts.highest(amounts.filled(uses, known)), 1)),
        cost={name: amounts.filled(each, known) for name, each in power.cost.items()},
        scale={},
    )


def counters(sheet: Sheet, book: Book) -> dict[str, Resource]:
    """Give every resource that a character's level brings, full."""
    own = careers(sheet, book)
    dice: dict[str, int] = {}
    for kind, level, _ in own:
        dice[f"hit dice d{kind.hit_die}"] = dice.get(f"hit dice d{kind.hit_die}", 0) + level
    casting = [(each.kind.casts, each.level) for each in own if each.kind.casts]
    return (
        slots.counters(casting)
        | resources.counters(features(sheet, book).values(), {})
        | resources.counters(sheet.attacks, values(sheet, sheet.level, "strength"))
        | {name: Resource(max=n) for name, n in (dice or {"hit dice d8": sheet.level}).items()}
    )


def hit_points(sheet: Sheet, book: Book) -> int:
    """Work out the usual maximum: a whole hit die at first, and then its average rounded up."""
    dice = [kind.hit_die for kind, level, _ in careers(sheet, book) for _ in range(level)]
    first, *later = dice or [8] * sheet.level
    health = modifier(sheet.stats["constitution"])
    gives = (each.gives for each in features(sheet, book).values() if each.time == "passive")
    more = sum(amounts.highest(each.adds.get("hit points", "")) for each in gives if each)
    return sum(max(each + health, 1) for each in (first, *(die // 2 + 1 for die in later))) + more


def _for(power: Power, sheet: Sheet, career: Career | None) -> Power:
    """A feature's DC goes by the class's casting, or else by the second score that it needs."""
    if career is None:
        return with_figures(power, values(sheet, sheet.level, "constitution"))
    kind, level = career.kind, career.level
    if (kind.name, power.name) == ("paladin", "Channel Divinity"):  # Only a cleric's grows.
        level = build_of(sheet).classes.get("cleric", 1)
    score = kind.casts.score if kind.casts else (*kind.scores[1:], "constitution")[0]
    return with_figures(power, values(sheet, level, score))


def _effect(effect: E, known: Mapping[str, int | str], dc: int) -> E:
    gives = effect.gives and revised(
        effect.gives, adds={tag: amounts.filled(n, known) for tag, n in effect.gives.adds.items()}
    )
    keys = ("damage", "heal", "temporary", "each_turn")
    own = {key: amounts.filled(text, known) for key in keys if (text := getattr(effect, key))}
    return revised(effect, gives=gives, dc=effect.dc or (dc if effect.save else None), **own)
