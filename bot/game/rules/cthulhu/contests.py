"""Opposed rolls: the 7th edition's levels of success, and the 6th's resistance rolls."""

from bot.game.dice.percentile import grade_in_sixth
from bot.game.rules.arena import Arena
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_names import multiple_in, skill_named
from bot.game.rules.cthulhu.skill_tables import CHARM
from bot.game.rules.rolls import Roll

REGULAR, HARD, EXTREME, CRITICAL = 1, 2, 3, 4
_LEVELS = {
    "success": REGULAR,
    "hard": HARD,
    "special": EXTREME,
    "extreme": EXTREME,
    "critical": CRITICAL,
}
_SKILLS = {"weak": 25, "ordinary": 40, "tough": 55, "deadly": 70}
_CHARACTERISTICS = {"weak": 40, "ordinary": 55, "tough": 70, "deadly": 100}
"""What someone with no sheet has, as percentages."""
_OPPOSED_BY = {
    **dict.fromkeys(("stealth", "hide", "conceal", "sleight", "disguise"), "spot hidden"),
    **dict.fromkeys(("persuade", "fast talk", "intimidate", CHARM), "psychology"),
    "sneak": "listen",
    "listen": "sneak",
    "spot hidden": "hide",
    "track": "sneak",
    "psychology": "fast talk",
    "throw": "dodge",
}
_LEVEL, _SKILL = "level of success", "opposing skill"
"""Where a round keeps a rival's roll until the character's own has been judged."""


def level_of(roll: Roll) -> int:
    return _LEVELS.get(roll.grade, 0)


def is_extreme(roll: Roll) -> bool:
    return level_of(roll) >= EXTREME


def at_level(roll: Roll, skill: int, level: int) -> Roll:
    """Lower a roll's target to what a level of success takes, so that luck can pay the gap."""
    needed = (skill, skill, skill // 2, skill // 5, 1, 0)[level]
    target = min(roll.target, needed)
    is_short = roll.passes and level_of(roll) < level
    why = (*roll.why, f"needs-{level}") if target < roll.target else roll.why
    grade = "failure" if is_short else roll.grade
    return roll.model_copy(update={"target": target, "grade": grade, "why": why})


def opposing_roll(rules: Percentile, arena: Arena, rival: str, check: str) -> Roll | None:
    """Roll what answers a check, such as spot hidden against stealth."""
    stat = multiple[0] if (multiple := multiple_in(check)) else check
    if rules.edition == 6 and stat in rules.stats:
        return None
    wanted = _OPPOSED_BY.get(skill_named(check).name, check)
    if sheet := arena.world.sheets.get(rival):
        name = rules.check_for(sheet, wanted)
        skill = rules.rating(sheet, name)
    else:
        name = rules.find_check(wanted) or wanted
        skill = (_CHARACTERISTICS if stat in rules.stats else _SKILLS)[arena.body(rival).grade]
    roll = rules.roll(name, skill, "normal", rules.edge(arena, rival, name, 0), arena.draw(rival))
    arena.used[rival, _LEVEL], arena.used[rival, _SKILL] = level_of(roll), skill
    return roll


def against_a_level(
    rules: Percentile, arena: Arena, seat: str, roll: Roll, number: int, rival: str
) -> Roll:
    """Judge a 7th-edition check. A tie goes to the higher skill, and then to whoever acts.

    With no rival, `number` is an opposing skill that is not rolled, and sets the difficulty.
    """
    skill = rules.rating(arena.world.sheets[seat], roll.stat)
    if rival and (theirs := arena.used[rival, _LEVEL]):
        return at_level(roll, skill, theirs + (skill < arena.used[rival, _SKILL]))
    if not rival and number >= 50:
        return at_level(roll, skill, EXTREME if number >= 90 else HARD)
    return roll


def resisted(
    rules: Percentile, arena: Arena, seat: str, roll: Roll, number: int, rival: str
) -> Roll:
    """Judge a 6th-edition characteristic against another: 50%, and 5% for each point between."""
    stat = multiple[0] if (multiple := multiple_in(roll.stat)) else roll.stat
    if stat not in rules.stats or not (rival or number > 0):
        return roll
    sheet, theirs = arena.world.sheets[seat], arena.world.sheets.get(rival)
    if theirs:
        number = theirs.stats[stat]
    elif number <= 0:
        number = _CHARACTERISTICS[arena.body(rival).grade] // rules.scale
    shift = roll.target - min(rules.rating(sheet, roll.stat), MAX_PERCENT)
    target = min(max(50 + 5 * (sheet.stats[stat] - number) + shift, 0), 100)
    grade = grade_in_sixth(roll.total, target, is_wide=True)
    return roll.model_copy(
        update={
            "stat": f"{stat.upper()} {sheet.stats[stat]} vs {number}",
            "target": target,
            "grade": "success" if roll.total == target == 100 else grade,
        }
    )
