"""Challenge ratings: the numbers that a rating gives a creature, and how hard a fight is."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import log
from typing import Literal, NamedTuple, TypeVar

import regex

from bot.game.campaign.fields import revised
from bot.game.campaign.powers import Effect, Power
from bot.game.campaign.rulebook import Creature
from bot.text.normalize import plain

FightDifficulty = Literal["easy", "fair", "hard", "deadly"]
E = TypeVar("E", bound=Effect)

RATINGS: tuple[float, ...] = (0, 0.125, 0.25, 0.5, *range(1, 31))
DEFAULT_ATTACK = "Strike"

FAIR_FIGHT = 1.5
"""How many medium encounters' worth of experience a fair fight is. Every band moves with it."""

_BANDS: dict[FightDifficulty, float] = {"deadly": 1.8, "hard": 1.4, "fair": 0.6, "easy": 0}
"""Where each band starts, in fair fights. `fair` is wide enough for a rating to fall inside it."""
_AIMS = {"easy": 0.4, "fair": 1.0, "deadly": 2.0}

_EXPERIENCE = (
    *(10, 25, 50, 100, 200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200),
    *(8_400, 10_000, 11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000),
    *(50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)
"""What a creature of each of `RATINGS` is worth."""
_MEDIUM_ENCOUNTER = (
    *(50, 100, 150, 250, 500, 600, 750, 900, 1_100, 1_200),
    *(1_600, 2_000, 2_200, 2_500, 2_800, 3_200, 3_900, 4_200, 4_900, 5_700),
)
"""The experience for each character in a party of four, at levels 1 to 20."""


class Figures(NamedTuple):
    armour: int
    hit_points: int
    bonus: int
    dc: int
    damage: int
    """The average for one turn in which every attack hits."""
    attacks: int
    stats: tuple[int, ...]


_TYPICAL: dict[float, tuple[int, ...]] = {
    # The fields of Figures, with the stats from strength to charisma.
    0: (11, 3, 2, 10, 1, 1, 5, 12, 10, 6, 10, 6),
    0.125: (12, 9, 3, 10, 4, 1, 11, 12, 11, 8, 10, 8),
    0.25: (12, 13, 4, 11, 6, 1, 12, 13, 12, 8, 10, 8),
    0.5: (12, 21, 4, 11, 8, 1, 13, 13, 12, 8, 10, 8),
    1: (13, 28, 4, 12, 10, 1, 15, 13, 13, 8, 11, 8),
    2: (13, 45, 5, 12, 13, 2, 16, 12, 14, 8, 11, 8),
    3: (14, 60, 5, 13, 18, 2, 17, 12, 15, 9, 11, 10),
    5: (15, 100, 7, 14, 27, 2, 18, 12, 17, 9, 11, 10),
    10: (17, 155, 9, 17, 46, 3, 21, 12, 20, 14, 14, 16),
    15: (18, 205, 11, 18, 52, 3, 24, 12, 22, 15, 15, 18),
    20: (20, 300, 14, 21, 64, 3, 26, 12, 25, 17, 16, 20),
    24: (22, 520, 17, 24, 80, 3, 30, 12, 29, 18, 16, 23),
    30: (25, 676, 19, 26, 148, 5, 30, 12, 30, 18, 16, 23),
}

_NUMBER = r"(?P<number>1/[248]|\d{1,2}(?:\.\d{1,3})?|\.\d{1,3})(?![/.]?\d)"
_RATING = regex.compile(
    rf"^{_NUMBER}$|(?<![a-z])(?:cr|challenge(?: rating)?) ?[:=]? ?{_NUMBER}", regex.ASCII
)


def rating_in(text: str) -> float | None:
    """Read a rating from 0 to 30: a number alone, or one after `CR` or `challenge` in any text."""
    found = _RATING.search(" ".join(plain(text).replace("\N{FRACTION SLASH}", "/").split()))
    rating = float(Fraction(found["number"])) if found else None
    return rating if rating is not None and rating <= RATINGS[-1] else None


def typical(rating: float) -> Figures:
    """Give the figures of an ordinary creature of this rating.

    The rows of `_TYPICAL` are the medians of the SRD's creatures at and around each rating, evened
    out by eye so that hit points and damage always rise. A rating between two rows lies on the
    straight line between them. Intelligence and charisma are raised at the low ratings, where most
    of the SRD's creatures are beasts.
    """
    columns = zip(*_TYPICAL.values(), strict=True)
    armour, hit_points, bonus, dc, damage, attacks, *stats = (
        round(_interpolated(dict(zip(_TYPICAL, column, strict=True)), rating)) for column in columns
    )
    return Figures(armour, hit_points, bonus, dc, damage, attacks, tuple(stats))


def filled_in(creature: Creature) -> Creature:
    """Give a creature whatever it leaves out, from the `typical` figures of its rating.

    A name in its multiattack that is not an action becomes a melee attack. A creature with no
    attack and no damage at all gets `DEFAULT_ATTACK`, as often as its rating calls for.
    """
    figures = typical(creature.challenge)
    multiattack, actions = creature.multiattack, creature.actions
    known = {action.name for action in actions}
    missing = [name for name in dict.fromkeys(multiattack) if name not in known]
    if not missing and not any(action.attack or action.damage for action in actions):
        missing = [DEFAULT_ATTACK]
        if figures.attacks > 1:
            multiattack += (DEFAULT_ATTACK,) * figures.attacks
    actions = (
        *(action for action in actions if action.name not in missing),
        *(Power(name=name, attack="melee") for name in missing),
    )
    return revised(
        creature,
        armour=figures.armour if creature.armour is None else creature.armour,
        hit_points=creature.hit_points or figures.hit_points,
        stats=creature.stats + figures.stats[len(creature.stats) :],
        multiattack=multiattack,
        actions=tuple(_filled_action(action, figures, multiattack) for action in actions),
    )


def difficulty(ratings: Sequence[float], levels: Sequence[int]) -> FightDifficulty:
    """Say how hard foes of these ratings are for a rested party of these levels."""
    fights = _in_fair_fights(ratings, levels)
    return next(band for band, start in _BANDS.items() if fights >= start)


def rating_for(
    levels: Sequence[int], count: int, wanted: Literal["easy", "fair", "deadly"]
) -> float:
    """Give the rating at which `count` equal foes make the wanted fight, or come nearest to it."""

    def miss(rating: float) -> tuple[bool, float]:
        foes = [rating] * max(count, 1)
        distance = abs(log(_in_fair_fights(foes, levels) / _AIMS[wanted]))
        return difficulty(foes, levels) != wanted, distance

    return min(RATINGS, key=miss)


def _in_fair_fights(ratings: Sequence[float], levels: Sequence[int]) -> float:
    """Measure foes against a party. An empty party counts as one character of level 1."""
    worth = dict(zip(RATINGS, _EXPERIENCE, strict=True))
    foes = _side_strength(_interpolated(worth, rating) for rating in ratings)
    party = _side_strength(_MEDIUM_ENCOUNTER[min(max(each, 1), 20) - 1] for each in levels or [1])
    # The thresholds already allow for the numbers of a party of four, whose multiplier is 2.
    return foes / (party / 2 * FAIR_FIGHT)


def _side_strength(experience: Iterable[float]) -> float:
    """Add up one side's experience, with a multiplier for its numbers.

    For equals the multiplier is the square root of their number: 2 for four, and 3 for nine.
    Weaklings beside a strong creature raise it much less.
    """
    return float(sum(each ** (2 / 3) for each in experience) ** (3 / 2))


def _interpolated(points: Mapping[float, int], rating: float) -> float:
    ratings = list(points)
    above = min(max(bisect_left(ratings, rating), 1), len(ratings) - 1)
    low, high = ratings[above - 1], ratings[above]
    share = min(max((rating - low) / (high - low), 0), 1)
    return points[low] + share * (points[high] - points[low])


def _filled_action(action: Power, figures: Figures, multiattack: Sequence[str]) -> Power:
    if action.attack and action.bonus is None:
        action = revised(action, bonus=figures.bonus)
    if action.attack and not (action.damage or action.condition or action.gives or action.then):
        share = len(multiattack) if action.name in multiattack else 1
        action = revised(action, damage=f"{_dice_for(figures.damage / share)} bludgeoning")
    if action.then:
        action = revised(action, then=_with_dc(action.then, figures.dc))
    return _with_dc(action, figures.dc)


def _with_dc(effect: E, dc: int) -> E:
    needs_one = effect.save or "grappled" in effect.condition
    return revised(effect, dc=dc) if needs_one and effect.dc is None else effect


def _dice_for(average: float) -> str:
    """Write an average as dice and a number, with about two thirds of it in the dice."""
    if average < 3:
        return str(max(round(average), 1))
    sides = 4 if average < 5 else 6 if average < 7 else 8
    mean = (sides + 1) / 2
    count = max(round(average * 2 / 3 / mean), 1)
    return f"{count}d{sides}+{max(round(average - count * mean), 1)}"
