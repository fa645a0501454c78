"""The `light` rules: two dice and a stat, against 6, 8 or 10."""

from bot.game.campaign import DIFFICULTIES, STATS, Character, Difficulty, Stat
from bot.game.dice import Draw
from bot.game.values import Roll, Sheet

HIT_POINTS = 6
RECOVERED_HIT_POINTS = 2
STRIKE_HARM = 2
MOST_HELP = 2
TARGETS: dict[Difficulty, int] = {"easy": 6, "normal": 8, "hard": 10}


def roll(stat: Stat, modifier: int, helpers: int, difficulty: Difficulty, draw: Draw) -> Roll:
    dice, bonus = (draw(6), draw(6)), min(helpers, MOST_HELP)
    return Roll(
        stat=stat,
        dice=dice,
        modifier=modifier,
        bonus=bonus,
        total=sum(dice) + modifier + bonus,
        target=TARGETS[difficulty],
    )


def eased(difficulty: Difficulty) -> Difficulty:
    return DIFFICULTIES[max(DIFFICULTIES.index(difficulty) - 1, 0)]


def stats_for(best: Stat, second: Stat) -> dict[Stat, int]:
    """A legal spread for a new character."""
    if second == best:
        second = STATS[(STATS.index(best) + 1) % len(STATS)]
    return {stat: 2 if stat == best else 1 if stat == second else 0 for stat in STATS}


def first_sheet(character: Character) -> Sheet:
    return Sheet(
        stats={stat: character.stats.get(stat, 0) for stat in STATS},
        hit_points=HIT_POINTS,
        most_hit_points=HIT_POINTS,
        items=character.items,
    )
