"""Sanity rolls, the madness that a great loss brings, and knowledge of the Mythos."""

from collections.abc import Iterator

from bot.game.dice import Draw
from bot.game.rules import amounts
from bot.game.rules.arena import Arena, Report
from bot.game.rules.cthulhu.percentile import MAX_PERCENT, Percentile
from bot.game.rules.cthulhu.skill_tables import MYTHOS
from bot.game.world.calendar import DAY, HOUR
from bot.game.world.changes import (
    Began,
    Change,
    Health,
    Remarked,
    Shaken,
    Tallied,
    Trained,
    WoreOff,
)
from bot.game.world.lasting import Lasting
from bot.game.world.sheets import Sheet

TEMPORARY, INDEFINITE = "temporary madness", "indefinite madness"
BOUTS = (
    *("blind panic", "cold stupor", "wild fury", "deep suspicion", "lost memory"),
    *("false visions", "helpless laughter", "private ritual"),
)
"""Each is told by the message `remark-NAME`."""
SHOCK = 5
"""Losing this much at once may bring temporary madness."""
A_MONTH = 30 * DAY
MAX_MYTHOS_STEP = 20
_SINCE, _BEFORE, _LOST = "sanity counted since", "sanity before", "sanity lost"


def test(rules: Percentile, arena: Arena, seat: str, loss: str) -> None:
    """Roll sanity and take the loss. `loss` is a success's and a failure's, as in `1/1d6`.

    If the two are the same, there is nothing to roll for.
    """
    sheet = arena.world.sheets[seat]
    draw = arena.draw(f"{seat}/sanity/{arena.world.place_of(seat)}")
    if sheet.is_down or not sheet.sanity:
        return
    least, most = (each.strip() for each in loss.split("/"))
    roll = None if least == most else rules.check(sheet, "sanity", "normal", 0, draw)
    is_the_worst = roll and roll.grade == "fumble" and rules.edition == 7
    dice = least if roll and roll.passes else most
    rolled = amounts.thrown(dice, (lambda sides: sides) if is_the_worst else draw)
    lost = min(max(rolled.total, 0), sheet.sanity)
    changes: list[Change] = [Remarked(key="sanity-at-stake", about=loss)] if roll else []
    changes += [rolled] if rolled.dice else []
    changes += _losing(seat, sheet, lost)
    arena.report(Report(seat, "sanity" if roll else "plain", roll=roll, changes=tuple(changes)))
    go_mad(rules, arena, seat, lost, draw)


def regaining(rules: Percentile, seat: str, sheet: Sheet, dice: str, draw: Draw) -> list[Change]:
    """Roll sanity back, as far as the maximum."""
    now, rolled = sheet.sanity or 0, amounts.thrown(dice, draw)
    gain = min(rolled.total, rules.max_sanity(sheet) - now)
    return [rolled, Shaken(seat=seat, by=-gain, now=now + gain)] if gain > 0 else []


def learning_the_mythos(rules: Percentile, seat: str, sheet: Sheet, points: int) -> list[Change]:
    """Raise Cthulhu Mythos, which takes as much off the most sanity that they can have."""
    name = rules.check_for(sheet, MYTHOS)
    before = rules.rating(sheet, name)
    if (now := min(before + min(points, MAX_MYTHOS_STEP), MAX_PERCENT)) <= before:
        return []
    wiser = sheet.model_copy(update={"skills": sheet.skills | {name: now}})
    return [
        Trained(seat=seat, sheet=wiser, is_earned=False),
        Remarked(key="mythos", who=seat, about=str(rules.max_sanity(wiser)), amount=now),
        *_losing(seat, sheet, (sheet.sanity or 0) - rules.max_sanity(wiser)),
    ]


def treatment(seat: str) -> list[Change]:
    return [WoreOff(who=seat, name=INDEFINITE)]


def _losing(seat: str, sheet: Sheet, lost: int) -> Iterator[Change]:
    """Yield a loss of sanity. Whoever has none left is down for good."""
    if lost > 0:
        yield Shaken(seat=seat, by=lost, now=(sheet.sanity or 0) - lost)
        if lost == sheet.sanity and not sheet.is_down:
            yield Health(
                seat=seat, by=-sheet.hit_points, now=0, max_hit_points=sheet.max_hit_points
            )


def go_mad(rules: Percentile, arena: Arena, seat: str, lost: int, draw: Draw) -> None:
    """See what a loss brings. For someone who is mad already, any loss is another bout."""
    if not (lost and arena.world.sheets[seat].sanity):
        return
    now, lasting = arena.now, arena.world.lasting_on(seat)
    states = {e.name for e in lasting if e.last_minute is None or e.last_minute > now}
    is_mad = TEMPORARY in states or INDEFINITE in states
    if _has_lost_a_fifth(rules, arena, seat, lost) and INDEFINITE not in states:
        began = Began(effect=Lasting(who=seat, name=INDEFINITE, last_minute=now + A_MONTH))
        arena.note(began, Tallied(who=seat, name=_LOST, now=0))
        arena.report(Report(seat, f"a-fifth-{rules.edition}"))
    elif not (is_mad or (lost >= SHOCK and _understands(rules, arena, seat, draw))):
        return
    if states.isdisjoint(BOUTS):
        _bout(rules, arena, seat, draw)


def _has_lost_a_fifth(rules: Percentile, arena: Arena, seat: str, lost: int) -> bool:
    """Add a loss to the count for this day or, in the 6th edition, this hour."""
    sheet = arena.world.sheets[seat]
    now, span = (arena.now, HOUR) if rules.edition == 6 else (arena.day, 1)
    counts = {_SINCE: now, _BEFORE: (sheet.sanity or 0) + lost, _LOST: lost}
    if sheet.tallies.get(_LOST) and now < sheet.tallies[_SINCE] + span:
        counts = {key: sheet.tallies[key] for key in counts} | {_LOST: sheet.tallies[_LOST] + lost}
    arena.note(*(Tallied(who=seat, name=key, now=count) for key, count in counts.items()))
    return 5 * counts[_LOST] >= counts[_BEFORE]


def _understands(rules: Percentile, arena: Arena, seat: str, draw: Draw) -> bool:
    """Roll to grasp what was seen. In the 7th edition the madness that follows lasts for hours."""
    sheet, changes = arena.world.sheets[seat], list[Change]()
    check = rules.check_for(sheet, "idea") if rules.edition == 6 else "int"
    roll = rules.check(sheet, check, "normal", 0, draw)
    if roll.passes and rules.edition == 7:
        hours = amounts.thrown("1d10", draw)
        until = arena.now + hours.total * HOUR
        arena.note(Began(effect=Lasting(who=seat, name=TEMPORARY, last_minute=until)))
        changes = [hours, Remarked(key="mad-for-hours", amount=hours.total)]
    arena.report(Report(seat, "understanding", roll=roll, changes=tuple(changes)))
    return roll.passes


def _bout(rules: Percentile, arena: Arena, seat: str, draw: Draw) -> None:
    """Start a bout of madness. It is timed in minutes, of which a round of fighting takes one."""
    name = BOUTS[draw(len(BOUTS)) - 1]
    length = amounts.thrown("1d10+4" if rules.edition == 6 else "1d10", draw)
    until = arena.now + length.total
    changes = (
        Remarked(key=name.replace(" ", "-"), who=seat, is_story=True),
        length,
        Remarked(key="bout-lasts", amount=length.total),
        Began(effect=Lasting(who=seat, name=name, conditions=("shaken",), last_minute=until)),
    )
    arena.report(Report(seat, "bout", using=name, changes=changes))
