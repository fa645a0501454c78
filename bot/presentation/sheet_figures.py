"""Puts a sheet's figures into short lines that a phone can show, in the way of its rule system."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.game.campaign.powers import Power, Spell
from bot.game.rules.base import RuleSystem, check_name
from bot.game.rules.cthulhu import Cthulhu6, Cthulhu7
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth.careers import proficiency
from bot.game.world.sheets import Sheet
from bot.locales import Catalogue
from bot.presentation.effects import term
from bot.presentation.powers import GAP, power_in_words

SCORES_A_LINE = 3
ATTACK_TO_DC = 8
"""A caster's DC is this much more than their bonus to hit."""


def numbers(sheet: Sheet, system: RuleSystem, say: Catalogue) -> list[str]:
    """Put each of a sheet's stats and skills into words."""
    stats = {check_name(name, say): value for name, value in sheet.stats.items()}
    skills = {check_name(name, say): sheet.skills[name] for name in system.notable_skills(sheet)}
    luck = [f"{check_name('luck', say)} {sheet.luck}"]
    if sheet.build:
        return [
            career(sheet, say),
            *_scores(sheet, say),
            *_bonuses(sheet, system, say),
            *_bonuses(sheet, system, say, of_saves=True),
        ]
    if system.name == "light":
        return [*(f"{name} {value:+}" for name, value in stats.items()), *luck]
    if system.name == "d20":
        return [
            say("sheet-d20", level=sheet.level, armour=sheet.armour, damage=sheet.damage),
            *(f"{name} {score} ({modifier(score):+})" for name, score in stats.items()),
            *(f"{name} {'★' * rank}" for name, rank in skills.items()),
        ]
    return [
        *([f"{check_name('sanity', say)} {sheet.sanity}"] if system.has_sanity else []),
        *(luck if "luck" in system.boosts else []),
        *(f"{name} {value}" for name, value in (stats | skills).items()),
    ]


def figure_lines(sheet: Sheet, system: RuleSystem, say: Catalogue) -> list[str]:
    """Give the stats, the skills, and all that a character has to use."""
    if sheet.build:
        scores = _scores(sheet, say)
        rows = (scores[at : at + SCORES_A_LINE] for at in range(0, len(scores), SCORES_A_LINE))
        head = [
            *map(GAP.join, rows),
            say(
                "sheet-bonuses",
                proficiency=proficiency(sheet.level),
                initiative=f"{system.rating(sheet, 'initiative'):+}",
            ),
            _listed("saves", _bonuses(sheet, system, say, of_saves=True), say),
            _listed("skills", _bonuses(sheet, system, say), say),
        ]
    elif isinstance(system, Cthulhu6 | Cthulhu7):
        own = numbers(sheet, system, say)
        at = len(own) - len(system.notable_skills(sheet))
        derived: dict[str, str | int] = {
            "bonus": system.damage_bonus(sheet),
            "build": system.build(sheet) if isinstance(system, Cthulhu7) else "none",
        }
        more = say("sheet-derived", sanity=system.max_sanity(sheet), **derived)
        head = [say.listed(own[:at]), more, _listed("skills", own[at:], say)]
    else:
        head = [say.listed(numbers(sheet, system, say))]
    return list(filter(None, [*head, *power_lines(sheet, system, say)]))


def power_lines(sheet: Sheet, system: RuleSystem, say: Catalogue) -> Iterator[str]:
    """Yield a character's attacks, resources, spells and abilities.

    What is in the rules' tables is given by its name, and a character's own with all that it says.
    """
    powers, own = system.powers(sheet), {each.name for each in sheet.abilities if _says_more(each)}
    spells = sorted((each for each in powers if isinstance(each, Spell)), key=lambda s: s.level)
    others = [each for each in powers if not isinstance(each, Spell)]
    attacks = [p for p in others if p.damage and (p.attack or p.skill) and p.name not in own]
    yield _listed("attacks", (_attack(each, sheet, system, say) for each in attacks), say)
    held = (f"{term(name, say)} {each.left}/{each.max}" for name, each in sheet.resources.items())
    yield _listed("resources", held, say)
    if dc := max(map(_dc, spells), default=0):
        yield say("sheet-casting", dc=dc, bonus=f"{dc - ATTACK_TO_DC:+}")
    for level, alike in groupby(spells, key=lambda each: each.level):
        names = say.listed(say.name(each.name) for each in alike)
        yield say("sheet-spells", level=level, names=names)
    named = (_with_dice(p, say) for p in others if not (p.attack or p.skill or p.name in own))
    yield _listed("features", named, say)
    for each in (p for p in others if p.name in own):
        words = power_in_words(each, say, level=sheet.level, percentile=not system.rolls_high)
        yield say("prompt-about", name=say.name(each.name), text=words) if words else each.name
    yield _listed("orders", (say.name(name) for name, is_on in sheet.orders.items() if is_on), say)


def career(sheet: Sheet, say: Catalogue) -> str:
    """Word a `5e` character's species, classes and levels, such as `elf wizard 3 (Evocation)`."""
    if not (build := sheet.build):
        return ""
    classes = " / ".join(f"{say.name(name)} {level}" for name, level in build.classes.items())
    subclass = build.subclass and f"({say.name(build.subclass)})"
    parts = [say.name(build.species), classes or say("sheet-level", level=sheet.level), subclass]
    return " ".join(filter(None, parts))


def choices_left(sheet: Sheet, system: RuleSystem, say: Catalogue) -> str:
    left = (say(f"choice-{each.kind}", count=each.count) for each in system.open_choices(sheet))
    return _listed("choices", left, say)


def choice_lines(sheet: Sheet, system: RuleSystem, say: Catalogue) -> list[str]:
    """List each open choice with all its options, the usual ones first."""
    lines = []
    for each in system.open_choices(sheet):
        options = say.listed(term(name, say) for name in each.options)
        name = say(f"choice-{each.kind}", count=each.count)
        lines.append(say("prompt-about", name=name, text=options))
    return [*lines, say("levelup-how")] if lines else [say("levelup-nothing")]


def _scores(sheet: Sheet, say: Catalogue) -> list[str]:
    return [f"{say(f'score-{name}')} {n} ({modifier(n):+})" for name, n in sheet.stats.items()]


def _bonuses(
    sheet: Sheet, system: RuleSystem, say: Catalogue, *, of_saves: bool = False
) -> list[str]:
    trained = (name for name in sheet.skills if name.endswith(" save") == of_saves)
    return [f"{check_name(name, say)} {system.rating(sheet, name):+}" for name in trained]


def _dc(spell: Spell) -> int:
    """Give the DC that a spell's figures show its caster to have, or 0 if they show none."""
    return spell.dc or (0 if spell.bonus is None else spell.bonus + ATTACK_TO_DC)


def _attack(power: Power, sheet: Sheet, system: RuleSystem, say: Catalogue) -> str:
    aim = ""
    if power.bonus is not None:
        aim = f"{power.bonus:+}" if system.rolls_high else f"{power.bonus}%"
    damage = " ".join(map(say.name, system.amount_for(sheet, power.damage).split()))
    return " ".join(filter(None, [check_name(power.name, say), aim, f"({damage})"]))


def _with_dice(power: Power, say: Catalogue) -> str:
    """Name a feature, with the dice that it adds by itself, as a sneak attack does."""
    dice = power.damage if power.time == "passive" else ""
    return f"{say.name(power.name)} {dice}".strip()


def _says_more(power: Power) -> bool:
    return power != Power(name=power.name)


def _listed(heading: str, things: Iterable[str], say: Catalogue) -> str:
    listed = say.listed(things)
    return listed and say(f"sheet-{heading}", list=listed)
