"""Finds a time zone from what someone has typed."""

from functools import cache
from zoneinfo import available_timezones

from bot.errors import UserError
from bot.locales import Language
from bot.text.normalize import plain

ABBREVIATIONS = {
    short: zone
    for zone, names in {
        "UTC": "utc gmt",
        "Asia/Tokyo": "jst 日本時間",
        "Asia/Seoul": "kst 한국시간",
        "America/New_York": "et est edt eastern",
        "America/Chicago": "ct cst cdt central",
        "America/Denver": "mt mst mdt mountain",
        "America/Los_Angeles": "pt pst pdt pacific",
        "Europe/London": "bst",
        "Europe/Paris": "cet cest",
        "Australia/Sydney": "aest aedt",
    }.items()
    for short in names.split()
}
"""People say EST all year round, so each stands for a place and follows its daylight saving."""
USUAL: dict[Language, str] = {"ja": "Asia/Tokyo", "ko": "Asia/Seoul"}
"""For a server that has not chosen. Other languages are spoken in too many zones to guess."""


@cache
def zone_names() -> list[str]:
    places = (each for each in available_timezones() if "/" in each and not each.startswith("Etc"))
    return ["UTC", *sorted(places)]


def find_zone(typed: str) -> str:
    """Find a zone by its name, its city or its abbreviation, or return a blank."""
    sought = "_".join(plain(typed).split())
    names = (e for e in zone_names() if sought in (e.lower(), e.lower().rpartition("/")[2]))
    return ABBREVIATIONS.get(sought) or next(names, "")


def zone_named(typed: str) -> str:
    if not (zone := find_zone(typed)):
        raise UserError("zone-unknown", name=typed[:60])
    return zone
