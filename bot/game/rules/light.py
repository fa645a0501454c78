"""The `light` rules: two dice and a stat, against 6, 8 or 10."""

from collections.abc import Callable
from typing import ClassVar

from bot.game.campaign.fields import KNACKS, Difficulty, Knack, revised
from bot.game.campaign.figures import Character
from bot.game.dice import Draw
from bot.game.rules.base import RuleSystem
from bot.game.rules.combat_rules import FoeStats
from bot.game.rules.rolls import Boost, Roll
from bot.game.world.foes import Foe
from bot.game.world.sheets import Sheet

HIT_POINTS, LUCK, DAMAGE = 6, 1, "2"
MAX_HELP = 2
MAX_STAT_BY_ADVANCING = 3
TARGETS: dict[Difficulty, int] = {"easy": 6, "normal": 8, "hard": 10}


class Light(RuleSystem):
    name = "light"
    stats = dict.fromkeys(KNACKS, range(-3, 6))
    knacks: ClassVar = {knack: knack for knack in KNACKS}
    social = ("charm",)
    foe_stats: ClassVar = {
        "weak": FoeStats(2, 6, -1, "1"),
        "ordinary": FoeStats(4, 7, 0, "1"),
        "tough": FoeStats(6, 8, 0, "2"),
        "deadly": FoeStats(10, 9, 1, "3"),
    }
    failures_per_scene = 1.2
    boosts = ("luck",)
    has_costly_successes = True

    def build_character(self, character: Character, best: Knack, second: Knack) -> Character:
        return revised(
            character, stats=dict.fromkeys(KNACKS, 0) | {second: 1, best: 2} | character.stats
        )

    def _first_numbers(self, character: Character) -> Sheet:
        hit_points = character.hit_points or HIT_POINTS
        return Sheet(
            stats={stat: character.stats.get(stat, 0) for stat in KNACKS},
            hit_points=hit_points,
            max_hit_points=hit_points,
            items=character.items,
            damage=character.damage or DAMAGE,
            luck=LUCK,
        )

    def rating(self, sheet: Sheet, check: str) -> int:
        return sheet.stats.get(check, 0)

    def check(
        self, sheet: Sheet, check: str, difficulty: Difficulty, edge: int, draw: Draw
    ) -> Roll:
        return _roll(
            check, self.rating(sheet, check), edge, TARGETS[difficulty], draw, may_cost=True
        )

    def attack(self, sheet: Sheet, foe: Foe, edge: int, draw: Draw) -> Roll:
        stat = max(("might", "agility"), key=sheet.stats.__getitem__)
        return _roll(stat, sheet.stats[stat], edge, foe.armour, draw)

    def foe_attack(self, foe: Foe, armour: int, edge: int, draw: Draw) -> Roll:
        return _roll("attack", foe.attack, edge, TARGETS["normal"], draw)

    def initiative(self, who: Sheet | Foe, draw: Draw) -> int:
        return draw(6) + draw(6) + (who.stats["agility"] if isinstance(who, Sheet) else 0)

    def apply_boost(
        self, sheet: Sheet, failed: Roll, boost: Boost, again: Callable[[], Roll]
    ) -> Roll:
        return (
            again().model_copy(update={"instead_of": failed.total, "luck": 1})
            if sheet.luck
            else failed
        )

    def advance(self, sheet: Sheet, draw: Draw) -> Sheet:
        """Raise the stat that succeeded most often."""
        room = [stat for stat in KNACKS if sheet.stats[stat] < MAX_STAT_BY_ADVANCING]
        grown = {
            stat: sheet.stats[stat] + 1 for stat in sorted(room, key=sheet.practised.count)[-1:]
        }
        return sheet.model_copy(update={"stats": sheet.stats | grown})

    def between_adventures(self, sheet: Sheet, draw: Draw) -> Sheet:
        return self.advance(sheet, draw).model_copy(update={"luck": LUCK})


def _roll(
    stat: str, modifier: int, edge: int, target: int, draw: Draw, *, may_cost: bool = False
) -> Roll:
    dice, bonus = (draw(6), draw(6)), max(min(edge, MAX_HELP), -MAX_HELP)
    total = sum(dice) + modifier + bonus
    is_near = may_cost and total == target - 1
    return Roll(
        stat=stat,
        dice=dice,
        modifier=modifier,
        bonus=bonus,
        total=total,
        target=target,
        grade="success" if total >= target else "costly" if is_near else "failure",
    )
