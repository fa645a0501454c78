"""Takes a typed time apart, with the patterns in each language's `times.toml`.

Each part is cut out of the text as it is found. Anything left over is refused, never ignored.
"""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import regex

from bot.errors import UserError
from bot.locales import LANGUAGES, Language, catalogue, language_of
from bot.meetings.zones import find_zone
from bot.text.normalize import plain

LATEST_HOUR = 29
"""In Japan, 25時 is one in the morning, on the night of the day that is named."""
SMALL_HOURS, FIRST_DAYTIME_HOUR = 4, 7
PARTS_OF_THE_DAY = ("night", "afternoon", "morning", "daytime")
MAX_DAYS = 3_000
_KANJI = "〇一二三四五六七八九"


class WrittenDate(NamedTuple):
    """A year or a month that was not given is 0."""

    year: int
    month: int
    day: int


@dataclass(frozen=True)
class Phrase:
    repeat_days: int
    delay: float | None
    """In seconds, as in `in 2 hours`."""
    days_ahead: int | None
    dates: list[WrittenDate]
    weeks_ahead: int | None
    is_next: bool
    """As in `next Friday`, which is the coming one to some, and next week's to others."""
    weekday: int | None
    minutes: list[int]
    """Each time of day that it may mean, from midnight."""
    zone: str


def phrase_in(typed: str, language: Language) -> Phrase:
    text = _Text(typed)
    part = next((each for each in PARTS_OF_THE_DAY if text.has(each)), "")
    repeat_days = 1 if text.take("daily") else 7 if text.take("weekly") else 0
    delay, later = text.take("delay"), text.take("days_later")
    is_month_first = language != "en" or language_of(typed) != "en"
    dates = _dates(text.take("date"), is_month_first=is_month_first)
    weeks_ahead, weekday, days_ahead = map(text.take_one_of, ("weeks", "weekdays", "days"))
    if text.take("yesterday"):
        days_ahead, weekday = -1, None
    elif later:
        days_ahead = round(min(_number(later, "days") + 7 * _number(later, "weeks"), MAX_DAYS))
    is_next, minutes = bool(text.take("next")), _minutes(text, part)
    while any(map(text.take, ("weekly", "filler"))):
        pass
    rest = regex.sub(r"^[\W_]+|[\W_]+$", "", " ".join(text.rest.split()))
    zone = find_zone(rest.removesuffix(" time")) if rest else ""
    if (rest and not zone) or (delay and (dates or minutes)):
        raise UserError("time-unreadable", words=(rest or typed)[:60])
    seconds = 3600 * _number(delay, "hours") + 60 * _minute_in(delay, "minutes") if delay else None
    return Phrase(
        repeat_days,
        None if seconds is None else min(seconds, MAX_DAYS * 86_400),
        days_ahead,
        dates,
        weeks_ahead,
        is_next,
        weekday,
        minutes,
        zone,
    )


Found = dict[str, str | None]


class _Text:
    def __init__(self, typed: str) -> None:
        text = regex.sub(
            rf"[{_KANJI}十]+(?=[時分月日週])", _from_kanji, " ".join(plain(typed).split())
        )
        for hour, word in reversed(list(enumerate(catalogue("ko").times["hours"], start=1))):
            text = regex.sub(rf"{word}(?= ?시)", str(hour), text)
        self.rest = regex.sub(r"(?<=\p{Latin}day)s\b", " weekly", text)

    def has(self, kind: str) -> bool:
        return any(pattern.search(self.rest) for _, pattern in _patterns(kind))

    def take(self, kind: str) -> Found | None:
        return self._take(kind)[1]

    def take_one_of(self, kind: str) -> int | None:
        """Return the place in its list of the pattern that is found, such as 0 for Monday."""
        return self._take(kind)[0]

    def _take(self, kind: str) -> tuple[int | None, Found | None]:
        matches = ((at, each.search(self.rest)) for at, each in _patterns(kind))
        found = [(at, match) for at, match in matches if match]
        if not found:
            return None, None
        at, match = max(found, key=lambda each: len(each[1][0]))
        self.rest = f"{self.rest[: match.start()]} {self.rest[match.end() :]}"
        return at, {"all": match[0]} | match.groupdict()


@cache
def _patterns(kind: str) -> list[tuple[int, regex.Pattern[str]]]:
    """None matches inside a Latin word, or begins or ends inside a number."""
    months = "|".join(catalogue("en").times["months"])
    edge = r"(?!(?<=\p{Latin})\p{Latin}|(?<=\d)\d)"
    return [
        (at, regex.compile(f"{edge}(?:{source.replace('MONTH', months)}){edge}"))
        for language in LANGUAGES
        for at, source in enumerate(catalogue(language).times.get(kind, ()))
    ]


def _from_kanji(match: regex.Match[str]) -> str:
    tens, ten, ones = match[0].rpartition("十")
    digits = f"{tens or '一'}{ones or '〇'}" if ten else ones
    return digits.translate(str.maketrans(_KANJI, "0123456789"))


def _number(found: Found, name: str) -> float:
    written = found.get(name) or "0"
    return 1 if written.isalpha() else float(written)


def _minute_in(found: Found, name: str) -> int:
    return 30 if found.get("half") else round(min(_number(found, name), MAX_DAYS * 1_440))


def _dates(found: Found | None, *, is_month_first: bool) -> list[WrittenDate]:
    if found is None:
        return []
    name, year, day = found.get("month") or "0", int(found.get("year") or 0), int(found["day"] or 0)
    named = (at + 1 for at, pattern in _patterns("months") if pattern.fullmatch(name))
    month, year = next(named, 0) or int(name), year + 2_000 if 0 < year < 100 else year
    may_swap = found.get("either_way") is not None and not is_month_first
    return [
        WrittenDate(year, month, day),
        *([WrittenDate(year, day, month)] if may_swap and day else []),
    ]


def _minutes(text: _Text, part: str) -> list[int]:
    """Read the time of day. `part` is the part of the day, if one is named."""
    named = [12 * 60] if text.take("noon") else [24 * 60] if text.take("midnight") else []
    for each in PARTS_OF_THE_DAY * 2:
        text.take(each)
    if named or not (found := text.take("time")):
        return named
    written, minute = found["hour"] or "0", _minute_in(found, "minute")
    if (hour := int(written)) > LATEST_HOUR or minute >= 60 or (part == "morning" and hour > 12):
        raise UserError("time-unreadable", words=found["all"] or "")
    if hour > 12:
        hours = [hour]
    elif part == "night":
        hours = [hour % 12 + (24 if hour % 12 <= SMALL_HOURS else 12)]
    elif part == "daytime":
        hours = [hour + 12 if hour < FIRST_DAYTIME_HOUR else hour]
    elif part:
        hours = [hour % 12 + (12 if part == "afternoon" else 0)]
    else:
        hours = [hour] if written.startswith("0") or hour == 12 else [hour + 12, hour]
    return [each * 60 + minute for each in hours]
