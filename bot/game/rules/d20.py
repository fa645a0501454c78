"""The `d20` rules: a twenty-sided die, an ability's modifier and proficiency."""

from typing import ClassVar

from bot.game.campaign.fields import KNACKS, MAX_LEVEL, Difficulty, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.dice import Draw, total_of
from bot.game.dice.percentile import Grade
from bot.game.rules.base import RuleSystem
from bot.game.rules.combat_rules import FoeStats
from bot.game.rules.rolls import Roll
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SKILLS = {
    "athletics": "strength",
    "acrobatics": "dexterity",
    "sleight of hand": "dexterity",
    "stealth": "dexterity",
    "arcana": "intelligence",
    "history": "intelligence",
    "investigation": "intelligence",
    "nature": "intelligence",
    "religion": "intelligence",
    "animal handling": "wisdom",
    "insight": "wisdom",
    "medicine": "wisdom",
    "perception": "wisdom",
    "survival": "wisdom",
    "deception": "charisma",
    "intimidation": "charisma",
    "performance": "charisma",
    "persuasion": "charisma",
} | {f"{ability} save": ability for ability in ABILITIES}
TARGETS: dict[Difficulty, int] = {"easy": 10, "normal": 13, "hard": 16}
SCORES = (16, 14, 13, 12, 10, 8)
FIRST_HIT_POINTS, HIT_POINTS_A_LEVEL = 10, 5
DEATH_SAVE = 10
_TRAINING: dict[Knack, tuple[str, tuple[str, ...]]] = {
    "might": ("strength", ("athletics", "intimidation")),
    "agility": ("dexterity", ("acrobatics", "stealth")),
    "wits": ("intelligence", ("investigation", "perception")),
    "charm": ("charisma", ("persuasion", "deception")),
}


class D20(RuleSystem):
    name, failures_per_scene = "d20", 1.7
    stats = dict.fromkeys(ABILITIES, range(3, 21))
    skills = tuple(SKILLS)
    skill_range = range(1, 3)
    """1 is proficient, and 2 is expert."""
    knacks: ClassVar = {knack: _TRAINING[knack][1][0] for knack in KNACKS}
    social = ("charisma", *(skill for skill in SKILLS if SKILLS[skill] == "charisma"))
    foe_stats: ClassVar = {
        "weak": FoeStats(5, 10, 2, "1d4"),
        "ordinary": FoeStats(10, 12, 3, "1d6+1"),
        "tough": FoeStats(22, 13, 4, "1d8+2"),
        "deadly": FoeStats(40, 15, 6, "2d6+3"),
    }

    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        first = (_TRAINING[best][0], _TRAINING[second][0], "constitution", "dexterity", "wisdom")
        scores = dict(zip(dict.fromkeys((*first, *ABILITIES)), SCORES, strict=True))
        skills = (
            *_TRAINING[best][1],
            *_TRAINING[second][1],
            *(f"{each} save" for each in first[:2]),
        )
        stats = {ability: scores[ability] for ability in ABILITIES} | character.stats
        return revised(character, stats=stats, skills=character.skills or dict.fromkeys(skills, 1))

    def _first_numbers(self, character: Character) -> Sheet:
        stats = {ability: character.stats.get(ability, 10) for ability in ABILITIES}
        hit_points = character.hit_points or _hit_points(stats, character.level)
        return Sheet(
            stats=stats,
            skills=character.skills,
            level=character.level,
            hit_points=hit_points,
            max_hit_points=hit_points,
            items=character.items,
            armour=character.armour or 12 + modifier(stats["dexterity"]),
            damage=character.damage or f"1d8{_fighting(stats):+}",
        )

    def rating(self, sheet: Sheet, check: str) -> int:
        ability = sheet.stats.get(SKILLS.get(check, check), 10)
        return modifier(ability) + _proficiency(sheet) * sheet.skills.get(check, 0)

    def check(
        self, sheet: Sheet, check: str, difficulty: Difficulty, edge: int, draw: Draw
    ) -> Roll:
        return _roll(check, self.rating(sheet, check), edge, TARGETS[difficulty], draw)

    def attack(self, sheet: Sheet, foe: Foe, edge: int, draw: Draw) -> Roll:
        bonus = _fighting(sheet.stats) + _proficiency(sheet)
        return _roll("attack", bonus, edge, foe.armour, draw, has_naturals=True)

    def foe_attack(self, foe: Foe, armour: int, edge: int, draw: Draw) -> Roll:
        return _roll("attack", foe.attack, edge, armour, draw, has_naturals=True)

    def damage(self, formula: str, hit: Roll, draw: Draw) -> int:
        """Roll damage. A critical hit rolls each die twice."""
        throws = 2 if hit.grade == "critical" else 1
        return max(total_of(formula, lambda sides: sum(draw(sides) for _ in range(throws))), 1)

    def initiative(self, who: Sheet | Foe, draw: Draw) -> int:
        return draw(20) + (modifier(who.stats["dexterity"]) if isinstance(who, Sheet) else 1)

    def death_save(self, draw: Draw) -> Roll | None:
        return _roll("death save", 0, 0, DEATH_SAVE, draw, has_naturals=True)

    def advance(self, sheet: Sheet, draw: Draw) -> Sheet:
        level = min(sheet.level + 1, MAX_LEVEL)
        more = _hit_points(sheet.stats, level) - _hit_points(sheet.stats, sheet.level)
        return sheet.model_copy(
            update={"level": level, "max_hit_points": sheet.max_hit_points + more}
        )


def modifier(score: int) -> int:
    return (score - 10) // 2


def _proficiency(sheet: Sheet) -> int:
    return 2 + (sheet.level - 1) // 4


def _fighting(stats: dict[str, int]) -> int:
    return modifier(max(stats["strength"], stats["dexterity"]))


def _hit_points(stats: dict[str, int], level: int) -> int:
    return (
        FIRST_HIT_POINTS
        + HIT_POINTS_A_LEVEL * (level - 1)
        + modifier(stats["constitution"]) * level
    )


def _roll(
    stat: str, bonus: int, edge: int, target: int, draw: Draw, *, has_naturals: bool = False
) -> Roll:
    dice = tuple(draw(20) for _ in range(2 if edge else 1))
    die = max(dice) if edge > 0 else min(dice)
    grade: Grade = "success" if die + bonus >= target else "failure"
    if has_naturals and die in (1, 20):
        grade = "critical" if die == 20 else "fumble"
    return Roll(
        system="d20",
        stat=stat,
        dice=dice,
        modifier=bonus,
        bonus=edge,
        total=die + bonus,
        target=target,
        grade=grade,
    )
