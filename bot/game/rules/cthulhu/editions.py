"""The two editions: what each rolls, and the parts that make up its rule system."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from bot.errors import UserError
from bot.game.campaign.fields import Difficulty, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.dice import Draw, total_of
from bot.game.dice.percentile import grade_in_seventh, grade_in_sixth, with_bonus
from bot.game.rules.arena import Arena, Report
from bot.game.rules.combat_rules import FoeStats
from bot.game.rules.cthulhu import investigators, objections
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_names import Skill
from bot.game.rules.cthulhu.skill_tables import (
    CHARACTERISTICS,
    CHARM,
    CREDIT,
    SEVENTH,
    SIXTH,
    STAT_ROLLS,
)
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.changes import Afflicted, Change, Shaken
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet

SHOCK, SHAKEN_ROUNDS = 5, 3
_KNACKS: dict[Knack, str] = {"might": "str", "wits": "spot hidden", "charm": "persuade"}
_SOCIAL = ("app", "persuade", "fast talk", "psychology", "intimidate", CREDIT)


class _Cthulhu(Percentile):
    foe_stats: ClassVar = {
        "weak": FoeStats(4, 0, 25, "1d3"),
        "ordinary": FoeStats(9, 0, 35, "1d4"),
        "tough": FoeStats(15, 0, 45, "1d6"),
        "deadly": FoeStats(28, 1, 55, "2d6"),
    }

    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        return investigators.filled_in(self, character, best, second)

    def _first_numbers(self, character: Character) -> Sheet:
        return investigators.first_numbers(self, character)

    def objections(self, character: Character) -> Iterator[UserError]:
        return objections.objections(self, character)

    def written_down(self, character: Character, sheet: Sheet) -> Character:
        luck = min(self.luck_of(sheet), MAX_PERCENT)
        return revised(super().written_down(character, sheet), sanity=sheet.sanity, luck=luck)

    def damage_bonus(self, sheet: Sheet) -> str:
        return investigators.damage_bonus(self, sheet.stats)

    def build(self, sheet: Sheet) -> int:
        return investigators.build_of(self, sheet.stats)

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
        return self.check(
            sheet, self.check_for(sheet, "fighting"), "normal", edge, draw
        ).model_copy(update={"soaks": foe.armour})

    def foe_attack(self, foe: Foe, armour: int, edge: int, draw: Draw) -> Roll:
        return self.roll("attack", foe.attack, "normal", edge, draw).model_copy(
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
            each
            for each in sheet.practised
            if each in (*self.skills, *skills) and each not in STAT_ROLLS
        ):
            if draw(100) > (now := self.rating(sheet, skill)):
                skills[skill] = min(now + draw(10), MAX_PERCENT)
        luck = min(sheet.luck + draw(10), MAX_PERCENT) if "luck" in self.boosts else sheet.luck
        return sheet.model_copy(update={"skills": skills, "luck": luck})


class Cthulhu6(_Cthulhu):
    name, scale, failures_per_scene = "cthulhu6", 5, 2.6
    edition, bases = 6, SIXTH
    stats = dict.fromkeys(CHARACTERISTICS, range(3, 22)) | {"edu": range(3, 28)}
    knacks: ClassVar = {**_KNACKS, "agility": "sneak"}
    social = (*_SOCIAL, "bargain")

    def untrained_dodge(self, dexterity: int) -> int:
        return dexterity * 2

    def luck_of(self, sheet: Sheet) -> int:
        """A sheet of the first release has luck among its skills, or not at all."""
        own = self.held(sheet).get(Skill("luck"))
        return sheet.skills[own] if own else sheet.luck or sheet.stats["pow"] * self.scale

    def roll(self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw) -> Roll:
        base = {"easy": skill + 20, "normal": skill, "hard": skill // 2}[difficulty]
        target, roll = min(base + 10 * max(min(edge, 2), -2), MAX_PERCENT), draw(100)
        grade = grade_in_sixth(roll, target, is_wide=True)
        return Roll(
            system=self.name, stat=stat, dice=(roll,), total=roll, target=target, grade=grade
        )


class Cthulhu7(_Cthulhu):
    name, scale, failures_per_scene = "cthulhu7", 1, 2.1
    stats = dict.fromkeys(CHARACTERISTICS, range(15, MAX_PERCENT + 1))
    edition, bases = 7, SEVENTH
    knacks: ClassVar = {**_KNACKS, "agility": "stealth"}
    social = (*_SOCIAL, CHARM)
    boosts = ("luck", "push")

    def untrained_dodge(self, dexterity: int) -> int:
        return dexterity // 2

    def luck_of(self, sheet: Sheet) -> int:
        return sheet.luck

    def roll(self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw) -> Roll:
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
