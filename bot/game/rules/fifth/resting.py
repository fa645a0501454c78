"""Short and long rests."""

from collections.abc import Iterator

from bot.game.dice import Draw
from bot.game.rules import amounts, resources
from bot.game.rules.base import Rest
from bot.game.rules.d20 import modifier
from bot.game.rules.fifth import careers
from bot.game.rules.fifth.tables import Book
from bot.game.world.calendar import HOUR
from bot.game.world.changes import Change, Health, Remarked, Tallied, Thrown, Warded
from bot.game.world.sheets import Sheet

BETWEEN_LONG_RESTS = 20 * HOUR
"""From the end of one to the end of the next. It is under a day, so that one may rise earlier."""
RESTED = "rested"
"""The tally that holds the minute at which the last long rest ended."""
RECOVERIES = {"Arcane Recovery": "wizard", "Natural Recovery": "druid"}
MAX_RECOVERED_SLOT = 5


def rest(seat: str, sheet: Sheet, taken: Rest, book: Book, draw: Draw) -> Iterator[Change]:
    last = sheet.tallies.get(RESTED)
    is_too_soon = last is not None and taken.ends - last < BETWEEN_LONG_RESTS
    if taken.is_long and not is_too_soon:
        yield from _long(seat, sheet, taken)
    elif taken.minutes >= HOUR:
        if taken.is_long:
            yield Remarked(key="rested-lately", who=seat)
        yield from _hit_dice(seat, sheet, _song(taken, book), taken.hit_dice, draw)
        yield from resources.regaining(seat, sheet, resources.SHORT_REST)
        yield from _recovered_slots(seat, sheet)
    if sheet.tallies.get("Relentless Rage"):
        yield Tallied(who=seat, name="Relentless Rage", now=0)


def _long(seat: str, sheet: Sheet, taken: Rest) -> Iterator[Change]:
    """Give back all the hit points and resources, and half of the hit dice."""
    yield Tallied(who=seat, name=RESTED, now=taken.ends)
    whole = sheet.max_hit_points
    if sheet.hit_points < whole:
        yield Health(seat=seat, by=whole - sheet.hit_points, now=whole, max_hit_points=whole)
    if sheet.temporary:
        yield Warded(seat=seat, by=0, now=0)
    back = resources.regaining(seat, sheet, resources.LONG_REST)
    yield from (each for each in back if each.resource not in _dice(sheet))
    due = max(sheet.level // 2, 1)
    for name in _dice(sheet):
        if more := min(due, sheet.resources[name].max - sheet.resources[name].left):
            due -= more
            yield resources.changed(seat, sheet, name, more)


def _dice(sheet: Sheet) -> dict[str, int]:
    """Give the size of each kind of hit die, the largest first."""
    sizes = {
        n: int(size) for n in sheet.resources if (size := n.removeprefix("hit dice d")).isdecimal()
    }
    return dict(sorted(sizes.items(), key=lambda each: -each[1]))


def _hit_dice(seat: str, sheet: Sheet, song: str, most: int, draw: Draw) -> Iterator[Change]:
    """Spend up to `most` hit dice or, with no limit, as many as would be at least half used."""
    health, missing = modifier(sheet.stats["constitution"]), sheet.max_hit_points - sheet.hit_points
    throws, healed = list[Thrown](), 0
    for name, size in _dice(sheet).items():
        count, die = 0, amounts.filled(f"1d{size}+con", {"con": health})
        worth_it = 1 if most > 0 else max(amounts.average(die) / 2, 1)
        left = min(sheet.resources[name].left, most - len(throws) if most > 0 else sheet.level)
        while count < left and missing - healed >= worth_it:
            throws.append(amounts.thrown(die, draw))
            count, healed = count + 1, healed + max(throws[-1].total, 0)
        if count:
            yield resources.changed(seat, sheet, name, -count)
    if throws and song:
        throws.append(amounts.thrown(song, draw, source="Song of Rest"))
        healed += throws[-1].total
    yield from throws
    if by := min(healed, missing):
        yield Health(
            seat=seat, by=by, now=sheet.hit_points + by, max_hit_points=sheet.max_hit_points
        )


def _song(taken: Rest, book: Book) -> str:
    songs = (careers.features(each, book).get("Song of Rest") for each in taken.company)
    return max((each.heal for each in songs if each), key=amounts.average, default="")


def _recovered_slots(seat: str, sheet: Sheet) -> Iterator[Change]:
    """Once a day, win back spent slots worth half the class's level, the highest first."""
    for feature, kind in RECOVERIES.items():
        if feature not in sheet.resources or not sheet.resources[feature].left:
            continue
        levels, back = (careers.build_of(sheet).classes.get(kind, 0) + 1) // 2, []
        for size in range(MAX_RECOVERED_SLOT, 0, -1):
            slot = sheet.resources.get(f"slot {size}")
            if slot and (count := min(slot.max - slot.left, levels // size)):
                levels -= count * size
                back.append(resources.changed(seat, sheet, f"slot {size}", count))
        if back:
            yield from (resources.changed(seat, sheet, feature, -1), *back)
            return
