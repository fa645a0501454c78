"""Builds an investigator's sheet from what is given, and fills in one who has no numbers."""

from collections.abc import Mapping

import regex

from bot.game.campaign.fields import KNACKS, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.powers import Resource
from bot.game.rules import amounts
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_names import multiple_in, skill_named
from bot.game.rules.cthulhu.skill_tables import CHARACTERISTICS, CREDIT, MYTHOS, STAT_ROLLS
from bot.game.rules.names import same_term, without_roll_word
from bot.game.rules.resources import MAGIC_POINTS, SANITY, counters
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

USUAL, GOOD, BEST, LUCK = 55, 65, 75, 50
"""Characteristics as percentages, and the 7th edition's luck where none is given."""
EXPERT, TRAINED, PASSABLE = 65, 50, 30
A_WHOLE_LIST = 4
"""Someone who names this many skills has chosen them all."""
_TRAINING: dict[Knack, tuple[str, tuple[str, ...]]] = {
    "might": ("str", ("fighting", "climb", "intimidate", "mechanics")),
    "agility": ("dex", ("stealth", "dodge", "locksmith", "drive")),
    "wits": ("int", ("spot hidden", "library use", "listen", "occult")),
    "charm": ("app", ("persuade", "psychology", "fast talk", "first aid")),
}
_EVERYDAY = ("library use", "listen", "psychology", "dodge")
_BUILDS = {6: (12, 16, 24, 32, 40), 7: (64, 84, 124, 164, 204)}
"""The most that STR and SIZ add up to for a build of -2, -1, 0, 1 and 2."""
_SMALL_BONUSES = {6: ("-1d6", "-1d4", "0", "1d4"), 7: ("-2", "-1", "0", "1d4")}
_PALETTE_CHECK = regex.compile(r"ccb?<=([0-9]{1,3}) +[【〈\[]?(\w[^】〉\]]{0,39})[】〉\]]?")


def build_of(rules: Percentile, stats: Mapping[str, int]) -> int:
    """Return how big and strong someone is, with 0 for most people."""
    bulk, steps = stats["str"] + stats["siz"], _BUILDS[rules.edition]
    return (
        sum(bulk > each for each in steps[:-1])
        - 2
        + max(-((steps[-1] - bulk) * rules.scale // 80), 0)
    )


def damage_bonus(rules: Percentile, stats: Mapping[str, int]) -> str:
    build = build_of(rules, stats)
    return f"{build - 1}d6" if build > 1 else _SMALL_BONUSES[rules.edition][build + 2]


def hit_points(rules: Percentile, stats: Mapping[str, int]) -> int:
    both = stats["con"] + stats["siz"]
    return max((both + 1) // 2 if rules.edition == 6 else both // 10, 1)


def skill_points(rules: Percentile, stats: Mapping[str, int]) -> int:
    """Return what a new investigator has to spend, on their job and their interests together."""
    return (4 * stats["edu"] + 2 * stats["int"]) * rules.scale


def points_spent(rules: Percentile, stats: Mapping[str, int], skills: Mapping[str, int]) -> int:
    bought = (name for name in skills if skill_named(name).name not in (MYTHOS, *STAT_ROLLS))
    return sum(max(skills[name] - rules.base(stats, name), 0) for name in bought)


def numbers_in_text(character: Character) -> dict[str, int]:
    """Read the characteristics, sanity and luck among another tool's values."""
    return {
        name: int(found[0])
        for label, value in character.sheet.items()
        if (name := same_term(label, (*CHARACTERISTICS, SANITY, "luck")))
        and (found := regex.match(r"[0-9]{1,3}", value))
    }


def as_stated(rules: Percentile, character: Character) -> Character:
    """Add the numbers that a character has only in their `sheet` and `palette` text.

    These outrank the stats that an author gave them, until they have been written down in play.
    """
    if character.imported or character.sanity is not None:
        return character
    given = numbers_in_text(character)
    stats = {name: n for name, n in given.items() if n in rules.stats.get(name, ())}
    checks = filter(None, (_PALETTE_CHECK.fullmatch(plain(line)) for line in character.palette))
    skills = {each[2].strip(): int(each[1]) for each in checks if _is_a_skill(each[2])}
    return revised(
        character,
        stats=character.stats | stats,
        skills=rules.with_standard_names(character.skills) | rules.with_standard_names(skills),
        sanity=min(given.get(SANITY, 0), MAX_PERCENT) or None,
        luck=min(given["luck"], MAX_PERCENT) if "luck" in given else character.luck,
    )


def first_numbers(rules: Percentile, character: Character) -> Sheet:
    """Build a sheet that keeps all that is given. A missing characteristic is an average one."""
    character = as_stated(rules, character)
    stats = {name: character.stats.get(name, USUAL // rules.scale) for name in CHARACTERISTICS}
    skills, will = rules.with_standard_names(character.skills), stats["pow"] * rules.scale
    luck = skills.pop("luck", will if rules.edition == 6 else LUCK)
    whole = character.hit_points or hit_points(rules, stats)
    sanity = max(min(will, MAX_PERCENT - skills.get(MYTHOS, 0)), 1)
    return Sheet(
        stats=stats,
        skills=skills,
        hit_points=whole,
        max_hit_points=whole,
        items=character.items,
        armour=character.armour or 0,
        damage=character.damage or amounts.filled("1d3+db", {"db": damage_bonus(rules, stats)}),
        luck=luck if character.luck is None else character.luck,
        sanity=sanity if character.sanity is None else character.sanity,
        resources={MAGIC_POINTS: Resource(max=min(max(will // 5, 0), 9_999))}
        | counters(character.attacks, {"level": character.level}),
    )


def filled_in(rules: Percentile, character: Character, best: Knack, second: Knack) -> Character:
    """Give the characteristics that are missing and, if few skills are named, spend the points."""
    if character.imported:
        return character
    stated = as_stated(rules, character)
    percents = dict.fromkeys(CHARACTERISTICS, USUAL) | {"edu": GOOD}
    percents |= {_TRAINING[second][0]: GOOD, _TRAINING[best][0]: BEST}
    stats = {name: percent // rules.scale for name, percent in percents.items()} | stated.stats
    is_whole = (character.palette and stated.skills) or len(character.skills) >= A_WHOLE_LIST
    if is_whole and not character.good_at:
        return revised(character, stats=stats)
    skills = rules.with_standard_names(character.skills)
    left = skill_points(rules, stats) - points_spent(rules, stats, skills)
    wishes = [(each, EXPERT) for each in character.good_at]
    for wish, percent in wishes if is_whole else (*wishes, *_wishes(best, second)):
        name = rules.knacks["agility"] if wish == "stealth" else rules.find_check(wish) or wish
        base = rules.base(stats, name)
        if name not in skills and (points := min(percent - base, left)) > 0:
            skills[name], left = base + points, left - points
    return revised(character, stats=stats, skills=skills, good_at=())


def _wishes(best: Knack, second: Knack) -> list[tuple[str, int]]:
    """List the skills to buy, in order. Any story may call for the first of each knack."""
    others = [_TRAINING[each][1][0] for each in KNACKS if each not in (best, second)]
    return [
        *((skill, EXPERT) for skill in _TRAINING[best][1]),
        *((skill, TRAINED) for skill in _TRAINING[second][1][:2]),
        *((skill, PASSABLE) for skill in (*others, CREDIT)),
        *((skill, TRAINED) for skill in (*_TRAINING[second][1][2:], *_EVERYDAY)),
    ]


def _is_a_skill(label: str) -> bool:
    is_sanity = same_term(without_roll_word(label.strip()), [SANITY])
    return not (is_sanity or multiple_in(label) or skill_named(label).name in CHARACTERISTICS)
