"""How an investigator grows: improvement rolls, luck, rewards, and the referee's `sheet` change."""

import regex

from bot.game.dice import Draw
from bot.game.rules import amounts
from bot.game.rules.arena import Arena, Report
from bot.game.rules.cthulhu import sanity
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_names import skill_named
from bot.game.rules.cthulhu.skill_tables import CREDIT, MYTHOS, STAT_ROLLS
from bot.game.rules.names import same_term
from bot.game.world.changes import Change, Remarked, Shaken, Trained
from bot.game.world.sheets import Sheet
from bot.text.normalize import plain

MASTERY, ALWAYS_IMPROVES = 90, 96
FOR_MASTERY, FOR_A_WIN = "2d6", "1d6"
"""The sanity that each wins back."""
_HAS_HAD_LUCK = "luck rolled for"
_RAISE = regex.compile(r"(.+?)[\s+]*([1-9]?d[1-9][0-9]?|[0-9]{1,3})?\s*%?")


def at_the_end(rules: Percentile, arena: Arena, *, has_won: bool) -> None:
    for seat in arena.world.living:
        draw = arena.draw(f"{seat}/growth")
        sheet, rolls = improved(rules, seat, arena.world.sheets[seat], draw)
        if rolls:
            arena.note(Trained(seat=seat, sheet=sheet, is_earned=False))
            arena.report(Report(seat, "growth", changes=tuple(rolls)))
        if has_won and (reward := sanity.regaining(rules, seat, sheet, FOR_A_WIN, draw)):
            arena.report(Report(seat, "relief", changes=tuple(reward)))


def improved(rules: Percentile, seat: str, sheet: Sheet, draw: Draw) -> tuple[Sheet, list[Change]]:
    """Roll for each skill that has succeeded, and once for luck. Returns the rolls to show too."""
    skills, shown, masteries = dict(sheet.skills), list[Change](), 0
    for name in dict.fromkeys(rules.check_for(sheet, each) for each in sheet.practised):
        if _can_grow(rules, sheet, name):
            before = rules.rating(sheet, name)
            if (now := _roll_for(rules, name, before, draw, shown)) > before:
                skills[name], masteries = now, masteries + (before < MASTERY <= now)
    tallies = sheet.tallies | {_HAS_HAD_LUCK: 1}
    update: dict[str, object] = {"skills": skills, "practised": (), "tallies": tallies}
    if "luck" in rules.boosts and _HAS_HAD_LUCK not in sheet.tallies:
        update["luck"] = _roll_for(rules, "luck", sheet.luck, draw, shown)
    dice = amounts.times_the_dice(FOR_MASTERY, masteries)
    if masteries and sheet.sanity and (reward := sanity.regaining(rules, seat, sheet, dice, draw)):
        shown += [Remarked(key="mastery"), *reward]
        update["sanity"] = next(each.now for each in reward if isinstance(each, Shaken))
    return sheet.model_copy(update=update), shown


def train(rules: Percentile, seat: str, sheet: Sheet, change: str, draw: Draw) -> list[Change]:
    """Play `mythos +3`, `treated`, a skill's name, or else a round of improvement rolls."""
    parts = _RAISE.fullmatch(plain(change).strip())
    word, amount = (parts[1], parts[2] or "1") if parts else ("", "")
    if skill_named(word).name == MYTHOS:
        return sanity.learning_the_mythos(rules, seat, sheet, amounts.total(amount, draw))
    if same_term(word, ["treated"]):
        return sanity.treatment(seat)
    check = rules.check_for(sheet, word)
    if check in (*rules.checks, *sheet.skills):
        name = word if skill_named(word).speciality and check not in sheet.skills else check
        better = _practised(rules, sheet, name)
        return [Trained(seat=seat, sheet=better)] if better else []
    tallies = {key: count for key, count in sheet.tallies.items() if key != _HAS_HAD_LUCK}
    better, rolls = improved(rules, seat, sheet.model_copy(update={"tallies": tallies}), draw)
    return [Trained(seat=seat, sheet=better), *rolls]


def _practised(rules: Percentile, sheet: Sheet, check: str) -> Sheet | None:
    """Raise one skill or characteristic by long training, unless it can go no higher."""
    if skill_named(check).name in STAT_ROLLS:
        return None
    better = rules.practise(sheet, check)
    return better if better and better.skills.get(check, 0) <= MAX_PERCENT else None


def _can_grow(rules: Percentile, sheet: Sheet, name: str) -> bool:
    fixed = (MYTHOS, *STAT_ROLLS, *rules.stats, *([CREDIT] if rules.edition == 7 else []))
    return (name in sheet.skills or name in rules.bases) and skill_named(name).name not in fixed


def _roll_for(rules: Percentile, name: str, value: int, draw: Draw, shown: list[Change]) -> int:
    """Return a value after its improvement roll: 1d10 higher, if a d100 is over it."""
    roll = draw(100)
    shown.append(Remarked(key="growth-roll", about=name, amount=roll))
    if value >= MAX_PERCENT or not (
        roll > value or (roll >= ALWAYS_IMPROVES and rules.edition == 7)
    ):
        shown.append(Remarked(key="growth-none", amount=value))
        return value
    now = min(value + draw(10), MAX_PERCENT)
    shown.append(Remarked(key="growth-gain", about=f"{value} → {now}", amount=now - value))
    return now
