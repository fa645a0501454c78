"""Percentile rules in the manner of Call of Cthulhu's 6th and 7th editions, with sanity."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar

import regex

from bot.game.campaign.fields import KNACKS, Difficulty, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.dice import Draw, total_of
from bot.game.dice.percentile import grade_in_seventh, grade_in_sixth, with_bonus
from bot.game.rules.arena import Arena, Report
from bot.game.rules.base import RuleSystem
from bot.game.rules.combat_rules import FoeStats
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.changes import Afflicted, Change, Shaken
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet

CHARACTERISTICS = ("str", "con", "siz", "dex", "app", "int", "pow", "edu")
_TRAINING: dict[Knack, tuple[str, tuple[str, ...]]] = {
    "might": ("str", ("fighting", "climb", "intimidate", "mechanics")),
    "agility": ("dex", ("stealth", "dodge", "locksmith", "drive")),
    "wits": ("int", ("spot hidden", "library use", "listen", "occult")),
    "charm": ("app", ("persuade", "psychology", "fast talk", "first aid")),
}
UNTRAINED, TRAINED, EXPERT, MAX_PERCENT = 25, 50, 65, 99
"""Skill percentages. All untrained skills share one, in place of a rulebook's table."""
SHOCK, SHAKEN_ROUNDS = 5, 3
USUAL, GOOD, BEST, LUCK = 55, 65, 75, 50


class _Cthulhu(RuleSystem):
    scale: ClassVar[int]
    """A characteristic times this is a percentage."""
    skills = tuple(skill for _, skills in _TRAINING.values() for skill in skills)
    skill_range = range(MAX_PERCENT + 1)
    knacks: ClassVar = {
        knack: "str" if knack == "might" else _TRAINING[knack][1][0] for knack in KNACKS
    }
    social = ("app", "persuade", "fast talk", "psychology", "intimidate")
    foe_stats: ClassVar = {
        "weak": FoeStats(4, 0, 25, "1d3"),
        "ordinary": FoeStats(9, 0, 35, "1d4"),
        "tough": FoeStats(15, 0, 45, "1d6"),
        "deadly": FoeStats(28, 1, 55, "2d6"),
    }
    has_sanity = True
    rolls_high = False

    @abstractmethod
    def _roll(
        self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw
    ) -> Roll: ...

    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        percents = dict.fromkeys(CHARACTERISTICS, USUAL) | {
            _TRAINING[second][0]: GOOD,
            _TRAINING[best][0]: BEST,
        }
        skills = dict.fromkeys(_TRAINING[second][1], TRAINED) | dict.fromkeys(
            _TRAINING[best][1], EXPERT
        )
        stats = {name: percent // self.scale for name, percent in percents.items()}
        return revised(character, stats=stats, skills=character.skills or skills)

    def _first_numbers(self, character: Character) -> Sheet:
        """Build a sheet, using the values of an imported Ccfolia sheet where they are legal."""
        given = {
            key.lower(): int(found[0])
            for key, value in character.sheet.items()
            if (found := regex.match(r"[0-9]{1,3}", value))
        }
        stats = {
            name: given[name]
            if given.get(name, 0) in legal
            else character.stats.get(name, USUAL // self.scale)
            for name, legal in self.stats.items()
        }
        hit_points = character.hit_points or max(
            (stats["con"] + stats["siz"]) * self.scale // 10, 1
        )
        return Sheet(
            stats=stats,
            skills=character.skills | self._from_palette(character),
            hit_points=hit_points,
            max_hit_points=hit_points,
            items=character.items,
            armour=character.armour or 0,
            damage=character.damage or "1d6",
            luck=LUCK if "luck" in self.boosts else 0,
            sanity=min(given.get("san") or stats["pow"] * self.scale, MAX_PERCENT),
        )

    def rating(self, sheet: Sheet, check: str) -> int:
        return (
            sheet.stats[check] * self.scale
            if check in sheet.stats
            else sheet.skills.get(check, UNTRAINED)
        )

    def check(
        self, sheet: Sheet, check: str, difficulty: Difficulty, edge: int, draw: Draw
    ) -> Roll:
        if check == "sanity":
            return self._roll(check, sheet.sanity or 0, "normal", 0, draw)
        return self._roll(check, self.rating(sheet, check), difficulty, edge, draw)

    def test_sanity(self, arena: Arena, seat: str, loss: str) -> None:
        sheet = arena.world.sheets[seat]
        draw = arena.draw(f"{seat}/sanity/{arena.world.place_of(seat)}")
        if sheet.is_down or not sheet.sanity:
            return
        roll = self.check(sheet, "sanity", "normal", 0, draw)
        lost = min(max(total_of(loss.split("/")[not roll.passes], draw), 0), sheet.sanity)
        changes: list[Change] = (
            [Shaken(seat=seat, by=lost, now=sheet.sanity - lost)] if lost else []
        )
        if lost == sheet.sanity:
            changes += arena.wounding(seat, sheet.hit_points)
        elif lost >= SHOCK:
            until = arena.round_number + SHAKEN_ROUNDS
            changes.append(Afflicted(who=seat, condition="shaken", until=until))
        arena.report(Report(seat, "sanity", roll=roll, changes=tuple(changes)))

    def attack(self, sheet: Sheet, foe: Foe, edge: int, draw: Draw) -> Roll:
        return self.check(sheet, "fighting", "normal", edge, draw).model_copy(
            update={"soaks": foe.armour}
        )

    def foe_attack(self, foe: Foe, armour: int, edge: int, draw: Draw) -> Roll:
        return self._roll("attack", foe.attack, "normal", edge, draw).model_copy(
            update={"soaks": armour}
        )

    def damage(self, formula: str, hit: Roll, draw: Draw) -> int:
        """Roll damage, less armour. The best hits do the weapon's maximum."""
        is_best = hit.grade in ("special", "extreme", "critical")
        return max(total_of(formula, (lambda sides: sides) if is_best else draw) - hit.soaks, 1)

    def initiative(self, who: Sheet | Foe, draw: Draw) -> int:
        return who.stats["dex"] * self.scale if isinstance(who, Sheet) else 30 + 5 * draw(8)

    def advance(self, sheet: Sheet, draw: Draw) -> Sheet:
        """Improve each skill that succeeded this session, if a roll now fails it."""
        skills = dict(sheet.skills)
        for skill in dict.fromkeys(
            each for each in sheet.practised if each in (*self.skills, *skills)
        ):
            if draw(100) > (now := skills.get(skill, UNTRAINED)):
                skills[skill] = min(now + draw(10), MAX_PERCENT)
        luck = min(sheet.luck + draw(10), MAX_PERCENT) if "luck" in self.boosts else 0
        return sheet.model_copy(update={"skills": skills, "luck": luck})

    def _from_palette(self, character: Character) -> dict[str, int]:
        found = (
            regex.fullmatch(r"(?i)CCB?<=([0-9]{1,2}) +[【〈\[]?(\w[\w ]{0,19})[】〉\]]?", line)
            for line in character.palette
        )
        skills = {self.find_check(each[2]) or each[2]: int(each[1]) for each in found if each}
        return {
            name: value for name, value in skills.items() if name not in (*self.stats, "sanity")
        }


class Cthulhu6(_Cthulhu):
    name, scale, failures_per_scene = "cthulhu6", 5, 2.6
    stats = dict.fromkeys(CHARACTERISTICS, range(3, 22))

    def _roll(self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw) -> Roll:
        base = {"easy": skill + 20, "normal": skill, "hard": skill // 2}[difficulty]
        target, roll = min(base + 10 * max(min(edge, 2), -2), MAX_PERCENT), draw(100)
        grade = grade_in_sixth(roll, target, is_wide=True)
        return Roll(
            system=self.name, stat=stat, dice=(roll,), total=roll, target=target, grade=grade
        )


class Cthulhu7(_Cthulhu):
    name, scale, failures_per_scene = "cthulhu7", 1, 2.1
    stats = dict.fromkeys(CHARACTERISTICS, range(15, MAX_PERCENT + 1))
    boosts = ("luck", "push")

    def _roll(self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw) -> Roll:
        bonus = max(min(edge + (difficulty == "easy"), 2), -2)
        roll, rolls = with_bonus(bonus, draw)
        target = skill // 2 if difficulty == "hard" else skill
        grade = grade_in_seventh(roll, skill if roll <= target else target)
        return Roll(
            system=self.name,
            stat=stat,
            dice=tuple(rolls),
            bonus=bonus,
            total=roll,
            target=target,
            grade=grade,
        )

    def apply_boost(
        self, sheet: Sheet, failed: Roll, boost: Boost, again: Callable[[], Roll]
    ) -> Roll:
        """Spend luck or push the roll. Neither can change a fumble."""
        short = failed.total - failed.target
        if failed.grade == "fumble" or (boost == "luck" and short > sheet.luck):
            return failed
        if boost == "luck":
            return failed.model_copy(update={"grade": "success", "luck": short})
        return again().model_copy(update={"instead_of": failed.total, "is_pushed": True})
