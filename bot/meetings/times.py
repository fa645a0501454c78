"""Reads a time as people type it. Where it could mean several moments, it gives them all."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.errors import UserError
from bot.locales import Language
from bot.meetings.time_phrases import Phrase, WrittenDate, phrase_in

MAX_DAYS_AHEAD = 366
RECENT_DAYS = 30
"""A date with no year that was this recent is taken for a slip, and not for next year's."""


class When(NamedTuple):
    moments: list[datetime]
    """The likeliest first. Each is in its zone, and in the future."""
    repeat_days: int


def when_typed(typed: str, now: float, zone: str, language: Language) -> When:
    """`language` is the typist's, which decides whether 3/4 can be the third of April."""
    phrase = phrase_in(typed, language)
    here = ZoneInfo(phrase.zone or zone)
    present = datetime.fromtimestamp(now, here)
    if phrase.delay is not None:
        found = [datetime.fromtimestamp((now + phrase.delay) // 60 * 60, here)]
    elif not phrase.minutes:
        raise UserError("time-no-hour")
    else:
        found = [each for minutes in phrase.minutes for each in _moments(phrase, minutes, present)]
    if not found:
        raise UserError("time-no-such-day")
    if not (real := [each for each in found if _exists(each)]):
        raise UserError("time-skipped", zone=here.key)
    both = {e.timestamp(): e for each in real for e in (each.replace(fold=1), each)}
    if not (coming := [each for stamp, each in both.items() if stamp > now]):
        raise UserError(
            "time-past",
            time=f"{real[0]:%Y-%m-%d %H:%M}",
            now=f"{present:%Y-%m-%d %H:%M}",
            zone=here.key,
        )
    if not (near := [each for each in coming if (each - present).days < MAX_DAYS_AHEAD]):
        raise UserError("time-too-far")
    return When(near, phrase.repeat_days)


def repeated_after(first: datetime, zone: str, days: int, now: float) -> float:
    """Return the first repeat after a moment. It keeps the hour on the wall when clocks change."""
    wall = first.replace(tzinfo=ZoneInfo(zone), fold=0)
    wall += timedelta(days * max((datetime.fromtimestamp(now, wall.tzinfo) - wall).days // days, 1))
    while wall.timestamp() <= now:
        wall += timedelta(days)
    return wall.timestamp()


def _moments(phrase: Phrase, minutes: int, present: datetime) -> Iterator[datetime]:
    def at(day: date) -> datetime:
        return datetime.combine(day, time(), present.tzinfo) + timedelta(minutes=minutes)

    today = present.date()
    days = (today + timedelta(n) for n in range(-1, 8))
    coming = next(d for d in days if at(d) > present and phrase.weekday in (None, d.weekday()))
    return (
        at(day) for day in _days(phrase, today, coming) if phrase.weekday in (None, day.weekday())
    )


def _days(phrase: Phrase, today: date, coming: date) -> Iterator[date]:
    """`coming` is the first day on which the hour and the weekday are still ahead."""
    if phrase.dates:
        yield from (day for each in phrase.dates for day in _dated(each, today))
    elif phrase.days_ahead is not None:
        yield today + timedelta(phrase.days_ahead)
    elif phrase.weekday is None:
        if phrase.weeks_ahead is not None or phrase.is_next:
            raise UserError("time-no-weekday")
        yield coming
    else:
        yield from [coming] if phrase.weeks_ahead is None else []
        weeks = 1 if phrase.is_next else phrase.weeks_ahead
        for first_day in (0, 6) if weeks is not None else ():  # Monday, or for some Sunday.
            start = today - timedelta((today.weekday() - first_day) % 7)
            yield start + timedelta(7 * (weeks or 0) + (phrase.weekday - first_day) % 7)


def _dated(written: WrittenDate, today: date) -> Iterator[date]:
    """Yield the day, if there is such a one. A missing year or month is the next that suits."""
    year, month, day = written
    if year > today.year + 1:
        raise UserError("time-too-far")
    if not month:
        year, month = divmod(today.year * 12 + today.month - (day >= today.day), 12)
        month += 1
    with suppress(ValueError):
        years = [year] if year else [today.year - 1, today.year, today.year + 1]
        since = today - timedelta(RECENT_DAYS)
        yield date(
            next(y for y in years if year or (y, month, day) >= since.timetuple()[:3]), month, day
        )


def _exists(moment: datetime) -> bool:
    """Whether the clocks show this time at all, and do not jump over it."""
    return datetime.fromtimestamp(moment.timestamp(), moment.tzinfo).time() == moment.time()
