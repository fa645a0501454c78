"""The two editions: what each rolls, and the parts that make up its rule system."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import ClassVar

from bot.errors import UserError
from bot.game.campaign.fields import Difficulty, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.campaign.powers import Power
from bot.game.dice import Draw
from bot.game.dice.percentile import grade_in_seventh, grade_in_sixth, with_bonus
from bot.game.rules import amounts
from bot.game.rules.arena import Arena, Attempt, CannotUse, Move
from bot.game.rules.combat_rules import FoeStats, Option
from bot.game.rules.cthulhu import (
    contests,
    fighting,
    growth,
    investigators,
    objections,
    sanity,
    weapons,
)
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_names import Skill
from bot.game.rules.cthulhu.skill_tables import (
    BRAWL,
    CHARACTERISTICS,
    CHARM,
    CREDIT,
    SEVENTH,
    SIXTH,
)
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.changes import Change, Died
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet
from bot.game.world.state import World

_KNACKS: dict[Knack, str] = {"might": "str", "wits": "spot hidden", "charm": "persuade"}
_SOCIAL = ("app", "persuade", "fast talk", "psychology", "intimidate", CREDIT)


class _Cthulhu(Percentile):
    foe_stats: ClassVar = {
        "weak": FoeStats(4, 0, 25, "1d3"),
        "ordinary": FoeStats(9, 0, 35, "1d4"),
        "tough": FoeStats(15, 0, 45, "1d6"),
        "deadly": FoeStats(28, 1, 55, "2d6"),
    }

    improvised_attack = weapons.UNARMED

    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        return investigators.filled_in(self, character, best, second)

    def first_sheet(self, character: Character) -> Sheet:
        return weapons.with_skills_named(self, super().first_sheet(character))

    def _first_numbers(self, character: Character) -> Sheet:
        return investigators.first_numbers(self, character)

    def objections(self, character: Character) -> Iterator[UserError]:
        return objections.objections(self, character)

    def written_down(self, character: Character, sheet: Sheet) -> Character:
        luck = min(self.luck_of(sheet), MAX_PERCENT)
        written = super().written_down(character, sheet)
        return revised(written, sanity=sheet.sanity, luck=luck, attacks=sheet.attacks)

    def damage_bonus(self, sheet: Sheet) -> str:
        return investigators.damage_bonus(self, sheet.stats)

    def build(self, sheet: Sheet) -> int:
        return investigators.build_of(self, sheet.stats)

    def opposing_roll(self, arena: Arena, rival: str, check: str) -> Roll | None:
        return contests.opposing_roll(self, arena, rival, check)

    def test_sanity(self, arena: Arena, seat: str, loss: str) -> None:
        sanity.test(self, arena, seat, loss)

    def after_shock(self, arena: Arena, seat: str, lost: int, draw: Draw) -> None:
        sanity.go_mad(self, arena, seat, lost, draw)

    def train(self, seat: str, sheet: Sheet, change: str, draw: Draw) -> list[Change]:
        return growth.train(self, seat, sheet, change, draw)

    def at_the_end(self, arena: Arena, *, has_won: bool) -> None:
        growth.at_the_end(self, arena, has_won=has_won)

    def advance(self, sheet: Sheet, draw: Draw) -> Sheet:
        """Make whichever improvement rolls the story's ending has not made."""
        return growth.improved(self, "", sheet, draw)[0]

    def powers(self, sheet: Sheet) -> list[Power]:
        own = (weapons.aimed(self, sheet, e) if e.attack else e for e in sheet.abilities)
        return [*weapons.attacks_of(self, sheet), *own]

    def amount_for(self, sheet: Sheet, amount: str) -> str:
        return amounts.filled(amount, {"db": self.damage_bonus(sheet), "level": sheet.level})

    def find_power(self, sheet: Sheet, wanted: str) -> Power | None:
        return weapons.find(self, sheet, wanted)

    def plan(self, arena: Arena, seat: str, power: Power, attempt: Attempt) -> Move:
        """Work out an attack or an ability. A turn has room for one that does harm."""
        if power.attack:
            move = fighting.plan(self, arena, seat, power, attempt)
        else:
            move = super().plan(arena, seat, power, attempt)
        if not (attempt.targets and (power.attack or power.damage)):
            return move
        if arena.used[seat, fighting.ATTACK]:
            raise CannotUse("attack-twice")

        def play() -> bool | None:
            arena.used[seat, fighting.ATTACK] += 1
            return move.play()

        return replace(move, play=play)

    def options(self, world: World, seat: str) -> list[tuple[Option, ...]]:
        return fighting.options(self, world, seat)

    def strike(self, arena: Arena, fighter: Foe, target: str) -> None:
        fighting.strike(self, arena, fighter, target)

    def after_harm(self, arena: Arena, who: str, harm: int) -> None:
        fighting.after_harm(self, arena, who, harm)

    def mortal_harm(self, seat: str, sheet: Sheet, harm: int) -> Iterator[Change]:
        """One wound of more than all their hit points kills."""
        if harm > sheet.max_hit_points:
            yield Died(name=seat)

    def attack(self, sheet: Sheet, foe: Foe, edge: int, draw: Draw) -> Roll:
        return self.check(sheet, self.check_for(sheet, BRAWL), "normal", edge, draw)

    def foe_attack(self, foe: Foe, armour: int, edge: int, draw: Draw) -> Roll:
        return self.roll("attack", foe.attack, "normal", edge, draw)

    def initiative(self, who: Sheet | Foe, draw: Draw) -> int:
        return who.stats["dex"] * self.scale if isinstance(who, Sheet) else 30 + 5 * draw(8)


class Cthulhu6(_Cthulhu):
    name, scale, failures_per_scene = "cthulhu6", 5, 2.6
    edition, bases = 6, SIXTH
    stats = dict.fromkeys(CHARACTERISTICS, range(3, 22)) | {"edu": range(3, 28)}
    knacks: ClassVar = {**_KNACKS, "agility": "sneak"}
    social = (*_SOCIAL, "bargain")
    guide = "ruling-cthulhu6"

    def judged(self, arena: Arena, seat: str, roll: Roll, number: int, rival: str) -> Roll:
        return contests.resisted(self, arena, seat, roll, number, rival)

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
    guide = "ruling-cthulhu7"

    def judged(self, arena: Arena, seat: str, roll: Roll, number: int, rival: str) -> Roll:
        return contests.against_a_level(self, arena, seat, roll, number, rival)

    def is_outdone(self, roll: Roll, rival: Roll) -> bool:
        """The rival's roll has already set the target."""
        return False

    def untrained_dodge(self, dexterity: int) -> int:
        return dexterity // 2

    def luck_of(self, sheet: Sheet) -> int:
        return sheet.luck

    def roll(self, stat: str, skill: int, difficulty: Difficulty, edge: int, draw: Draw) -> Roll:
        bonus = max(min(edge + (difficulty == "easy"), 2), -2)
        roll, rolls = with_bonus(bonus, draw)
        target = skill // 2 if difficulty == "hard" else skill
        grade = grade_in_seventh(roll, skill if roll <= target else target)
        dice = ("bonus-dice",) if bonus > 0 else ("penalty-dice",) if bonus else ()
        return Roll(
            system=self.name,
            stat=stat,
            dice=tuple(rolls),
            bonus=bonus,
            why=(*dice, "hard") if difficulty == "hard" else dice,
            total=roll,
            target=target,
            grade=grade,
        )

    def apply_boost(
        self, sheet: Sheet, failed: Roll, boost: Boost, again: Callable[[], Roll]
    ) -> Roll:
        """Spend luck or push the roll. Neither can change a fumble, or a luck roll."""
        short = failed.total - failed.target
        is_beyond_luck = short > sheet.luck or failed.target < 1
        if (
            failed.grade == "fumble"
            or failed.stat == "luck"
            or (boost == "luck" and is_beyond_luck)
        ):
            return failed
        if boost == "luck":
            return failed.model_copy(update={"grade": "success", "luck": short})
        return again().model_copy(update={"instead_of": failed.total, "is_pushed": True})
