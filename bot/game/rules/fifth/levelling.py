"""Gaining a level, and the choices that it brings: scores, spells, features and expertise."""

from collections import Counter
from collections.abc import Callable, Iterator

import regex

from bot.game.campaign.fields import MAX_LEVEL, revised
from bot.game.campaign.powers import SCORES, Power, Spell, harms
from bot.game.rules import amounts
from bot.game.rules.arena import CannotUse, OpenChoice
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth import careers, gear, slots
from bot.game.rules.fifth.careers import Career
from bot.game.rules.fifth.tables import SPELLS, Book
from bot.game.rules.names import same_term
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

MAX_SCORE = 20
FIRST_BOOK, SPELLS_A_LEVEL = 6, 2
SWAPPED = "swapped a spell"
"""The tally that holds the level at which a known spell was last exchanged."""


def advance(sheet: Sheet, book: Book, wanted: str = "") -> Sheet:
    """Add a level in the class that is named, which may be a new one, or else in the first."""
    if sheet.level >= MAX_LEVEL:
        return sheet
    build, named = careers.build_of(sheet), careers.levels_in(wanted, 1, book)
    known = (name for name in named if book.character_class(name))
    classes = dict(build.classes)
    if name := next(known, next(iter(classes), "")):
        classes[name] = classes.get(name, 0) + 1 if classes else sheet.level + 1
    kind = book.character_class(name)
    points = 2 * bool(kind and classes[name] in kind.improvements)
    build = build.model_copy(
        update={"classes": classes, "improvements": build.improvements + points}
    )
    return _rederived(
        sheet, sheet.model_copy(update={"level": sheet.level + 1, "build": build}), book
    )


def means_a_level(change: str, book: Book) -> bool:
    """Whether the referee's word asks for a level: `level`, `level 4`, a class, or nothing."""
    return all(map(book.character_class, careers.levels_in(change, 1, book))) or bool(
        regex.search(r"\blevel\b|milestone|レベル|레벨", plain(change))
    )


def news(before: Sheet, after: Sheet, book: Book) -> list[str]:
    """Name what a level has brought: features, higher slots, and spells that are always ready."""

    def had(sheet: Sheet) -> list[str]:
        features = (name for name, _ in careers.granted(sheet, book))
        sizes = (name for name in sheet.resources if name.startswith("slot "))
        return [*features, *sizes, *careers.free_spells(sheet, book)]

    known = had(before)
    return [name for name in had(after) if name not in known]


def open_choices(sheet: Sheet, book: Book) -> Iterator[OpenChoice]:
    """Yield what is still to be chosen. Each choice's options have the usual pick first."""
    build, own = careers.build_of(sheet), careers.careers(sheet, book)
    if build.improvements:
        needed = dict.fromkeys((*(score for each in own for score in each.kind.scores), *SCORES))
        yield OpenChoice(
            "score", build.improvements, tuple(s for s in needed if sheet.stats[s] < MAX_SCORE)
        )
    features, picked = careers.features(sheet, book), {each.name for each in sheet.abilities}
    for kind, level, _ in own:
        subclass = kind.subclass
        if subclass and not build.subclass and level >= min(subclass.features, default=1):
            yield OpenChoice("subclass", 1, (subclass.name,))
        for title, pick in kind.picks.items():
            left = tuple(
                each for each in pick.options if not (each in picked or same_term(each, features))
            )
            more = title == "Fighting Style" and "Additional Fighting Style" in features
            due = amounts.at_level(pick.count, level) + more - (len(pick.options) - len(left))
            if due > 0 and left:
                yield OpenChoice("feature", due, left)
    due = sum(amounts.at_level(each.kind.expertise, each.level) for each in own)
    due -= sum(rank > 1 for rank in sheet.skills.values())
    trained = tuple(s for s, rank in sheet.skills.items() if rank == 1 and not s.endswith(" save"))
    if due > 0 and trained:
        yield OpenChoice("expertise", due, trained)
    for what, (known, allowed) in spell_counts(sheet, book).items():
        options = learnable(sheet, book, what) if known < allowed else ()
        if options:
            yield OpenChoice(what, allowed - known, options)


def learnable(sheet: Sheet, book: Book, what: str) -> tuple[str, ...]:
    """List the cantrips or the spells that any of a character's classes could add."""
    own = careers.careers(sheet, book)
    return tuple(dict.fromkeys(n for each in own for n in _learnable(sheet, book, each, what)))


def with_value(sheet: Sheet, book: Book, field: str, to: int) -> Sheet:
    """Set a number outright. Levels are added to the first class, and taken from the last."""
    build = careers.build_of(sheet)
    if field == "armour":
        by_gear = gear.armour_by_gear(sheet, book, careers.features(sheet, book))
        sheet = sheet.model_copy(
            update={"build": build.model_copy(update={"first_armour": by_gear})}
        )
    if field != "level":
        return sheet.model_copy(update={field: to})
    while sheet.level < to:
        sheet = advance(sheet, book)
    if sheet.level == to:
        return sheet
    kept = Counter(list(Counter(build.classes).elements())[:to])
    build = build.model_copy(update={"classes": dict(kept), "improvements": 0})
    return _rederived(sheet, sheet.model_copy(update={"level": to, "build": build}), book)


def spell_counts(sheet: Sheet, book: Book) -> dict[str, tuple[int, int]]:
    """Count the cantrips and the spells that a character has chosen, and that they may."""
    free = careers.free_spells(sheet, book)
    chosen = [book.spell(name) for name in careers.build_of(sheet).spells if name not in free]
    cantrips = sum(each is not None and not each.level for each in chosen)
    own = [each for each in careers.careers(sheet, book) if each.kind.casts]
    more = "Bonus Cantrip" in dict(careers.granted(sheet, book))
    due = sum(amounts.at_level(c.kind.casts.cantrips, c.level) for c in own if c.kind.casts)
    return {
        "cantrip": (cantrips, due + more),
        "spell": (len(chosen) - cantrips, sum(_spells_allowed(sheet, each) for each in own)),
    }


def choose(
    sheet: Sheet, book: Book, wanted: str, instead_of: str, find_check: Callable[[str], str | None]
) -> tuple[Sheet, str]:
    """Make one choice, or exchange a spell. Returns the sheet and the name of what was taken."""
    if instead_of:
        return _swap(sheet, book, wanted, instead_of)
    points = int(found[1]) if (found := regex.search(r"\+\s*([1-9]\d?)", wanted)) else 1
    word = regex.sub(r"\+\s*\d", "", wanted).strip()
    word = find_check(word) or word
    choices = list(open_choices(sheet, book))
    for choice in choices:
        if not (name := same_term(word, choice.options)):
            continue
        times = points if choice.kind == "score" else 1
        if times > choice.count or (
            choice.kind == "score" and sheet.stats[name] + times > MAX_SCORE
        ):
            break
        for _ in range(times):
            sheet = _with_choice(sheet, book, choice.kind, name)
        return sheet, name
    raise CannotUse("not-a-choice" if choices else "no-choices", wanted)


def with_usual_choices(sheet: Sheet, book: Book) -> Sheet:
    """Make every open choice as most would."""
    while choice := next((each for each in open_choices(sheet, book) if each.options), None):
        sheet = _with_choice(sheet, book, choice.kind, choice.options[0])
    return sheet


def may_learn(spell: Spell, career: Career) -> bool:
    kind, casts = career.kind, career.kind.casts
    more = kind.subclass.may_learn if kind.subclass and career.has_subclass else ()
    is_listed = kind.name in spell.classes or spell.name in (
        *more,
        *(casts.favourites if casts else ()),
    )
    return bool(casts and is_listed and spell.level <= slots.highest_spell(casts, career.level))


def _spells_allowed(sheet: Sheet, career: Career) -> int:
    casts, level = career.kind.casts, career.level
    if not (casts and slots.highest_spell(casts, level)):
        return 0
    if casts.book or casts.known:
        return amounts.at_level(casts.known, level) or FIRST_BOOK + SPELLS_A_LEVEL * (level - 1)
    return max(modifier(sheet.stats[casts.score]) + level // (1 + (casts.slots == "half")), 1)


def _learnable(sheet: Sheet, book: Book, career: Career, what: str) -> list[str]:
    """List the spells that a class could add. Favourites lead, from the level that has fewest."""
    if not (casts := career.kind.casts):
        return []
    known = set(careers.spell_names(sheet, book))
    levels = [spell.level for spell in map(book.spell, known) if spell]
    spells = [
        each
        for each in (*book.spells, *SPELLS)
        if each.name not in known
        and bool(each.level) == (what == "spell")
        and may_learn(each, career)
    ]

    def rank(spell: Spell) -> tuple[bool, float, int]:
        place = casts.favourites.index(spell.name) if spell.name in casts.favourites else -1
        return place < 0, levels.count(spell.level) / (2 if spell.level == 1 else 1), place

    return [each.name for each in sorted(spells, key=rank)]


def _with_choice(sheet: Sheet, book: Book, kind: str, name: str) -> Sheet:
    build = careers.build_of(sheet)
    own: dict[str, object] = {}
    built: dict[str, object] = {}
    match kind:
        case "score":
            own["stats"] = sheet.stats | {name: sheet.stats[name] + 1}
            built["improvements"] = build.improvements - 1
        case "subclass":
            built["subclass"] = name
        case "feature":
            own["abilities"] = (*sheet.abilities, Power(name=name))
        case "expertise":
            own["skills"] = sheet.skills | {name: 2}
        case _:
            built["spells"] = (*build.spells, name)
    chosen = sheet.model_copy(update=own | {"build": build.model_copy(update=built)})
    return chosen if "spells" in built else _rederived(sheet, chosen, book)


def _swap(sheet: Sheet, book: Book, wanted: str, instead_of: str) -> tuple[Sheet, str]:
    """Exchange a spell: at will for a class that prepares them, and else once for each level."""
    build, new = careers.build_of(sheet), book.spell(wanted)
    if not (old := same_term(instead_of, build.spells)):
        raise CannotUse("unknown", instead_of)
    was = book.spell(old)
    casters = (c for c in careers.careers(sheet, book) if new and new.level and may_learn(new, c))
    career = next(casters, None)
    is_a_cantrip = was is not None and not was.level
    if not (new and career and career.kind.casts) or is_a_cantrip or new.name in build.spells:
        raise CannotUse("not-a-choice", wanted)
    is_fixed = career.kind.casts.known or career.kind.casts.book
    if is_fixed and sheet.tallies.get(SWAPPED) == sheet.level:
        raise CannotUse("swapped", old)
    spells = tuple(new.name if each == old else each for each in build.spells)
    tallies = sheet.tallies | ({SWAPPED: sheet.level} if is_fixed else {})
    build = build.model_copy(update={"spells": spells})
    return sheet.model_copy(update={"build": build, "tallies": tallies}), new.name


def _rederived(before: Sheet, sheet: Sheet, book: Book) -> Sheet:
    """Raise whatever goes by level and scores, by as much as the rules' own figures have risen."""
    old, new = careers.counters(before, book), careers.counters(sheet, book)
    kept = {name: each for name, each in sheet.resources.items() if name in new or name not in old}
    for name, each in new.items():
        if (own := sheet.resources.get(name)) and name in old:
            more = each.max - old[name].max
            left = min(max(own.left + more, 0), top := max(own.max + more, 0))
            each = revised(each, max=top, now=left)
        kept[name] = each
    kept = dict(sorted(kept.items(), key=lambda each: each[0].startswith("hit dice")))
    hit_points = careers.hit_points(sheet, book) - careers.hit_points(before, book)
    attacks = tuple(_raised(each, before, sheet, book) for each in sheet.attacks)
    return sheet.model_copy(
        update={
            "resources": kept,
            "attacks": attacks,
            "max_hit_points": sheet.max_hit_points + hit_points,
        }
    )


def _raised(stated: Power, before: Sheet, after: Sheet, book: Book) -> Power:
    old, new = (
        gear.derived_attack(stated, s, book, careers.features(s, book)) for s in (before, after)
    )
    if stated.bonus is not None:
        stated = revised(stated, bonus=stated.bonus + (new.bonus or 0) - (old.bonus or 0))
    more = int(
        amounts.average(harms(new.damage)[0].amount) - amounts.average(harms(old.damage)[0].amount)
    )
    return revised(stated, damage=slots.added(stated.damage, f"{more:+}" if more else ""))
