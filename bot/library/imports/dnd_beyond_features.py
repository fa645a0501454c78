"""Reads abilities from the features and the actions that D&D Beyond prints on a sheet.

A feature starts with `* Second Wind • PHB 72`. Under it, a line that starts with `|` is its uses
and timing, a choice, or an option with a text of its own.
"""

from dataclasses import dataclass, field

import regex

from bot.library.imports.base import shortened
from bot.library.imports.sheet_builder import SheetBuilder

MAX_DOES_LENGTH, MAX_HEADING_LENGTH = 300, 300

_USES = regex.compile(r"(?:(?P<of>.+): *)?(?P<uses>\d+) */ *(?P<returns>\D+)")
_TIMING = regex.compile(
    r"(?i)(?:.+: *)?(?:\d+ +)?(?P<time>bonus action|reaction|no action|action|special)s?"
    r"|(?:.+: *)?(?P<count>\d{1,3}) +(?P<unit>minute|hour)s?"
)
_TIMES = {"bonus action": "bonus", "no action": "free", "special": "free"}
_RETURNS = {
    "long rest": "long rest",
    "short rest": "short rest",
    "short or long rest": "short rest",
}
_SUBCLASS = regex.compile(
    r"(?i)\w+ (?:subclass|archetype)|(?:arcane|monastic) tradition|primal path|bard college"
    r"|divine domain|druid circle|sacred oath|sorcerous origin|otherworldly patron"
    r"|artificer specialist"
)
_IN_THE_NUMBERS = regex.compile(
    r"(?i).*ability score (?:improvement|increase)s?|core \w+ traits|hit points|proficiencies"
    r"|spellcasting|creature type|size|speed|age|alignment|languages|equipment"
)
"""Features that say nothing which the rest of the sheet does not."""
_EVERYONES = regex.compile(
    r"(?i)standard actions|unarmed strike|opportunity attack|two-weapon fighting"
)


@dataclass
class Feature:
    name: str
    words: list[str] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    figures: dict[str, str | int] = field(default_factory=dict)


def read_into(sheet: SheetBuilder, features: str, actions: str) -> None:
    seen = set()
    for feature in (*_features(sheet, features), *_other_actions(sheet, actions, features.lower())):
        is_a_subclass = _SUBCLASS.fullmatch(feature.name) and feature.choices
        if is_a_subclass and "subclass" not in sheet.fields:
            sheet.set("subclass", feature.choices[0].lower(), feature.choices[0])
        elif not _IN_THE_NUMBERS.fullmatch(feature.name):
            words = " ".join([*(f"{choice}." for choice in feature.choices), *feature.words])
            does = shortened(words, MAX_DOES_LENGTH)
            time = "action" if feature.figures else "passive"
            if (feature.name, does) not in seen:
                ability = {"name": feature.name, "does": does, "time": time} | feature.figures
                sheet.add("abilities", ability, feature.name)
            seen.add((feature.name, does))


def _features(sheet: SheetBuilder, written: str) -> list[Feature]:
    found: list[Feature] = []
    parent = None
    for line in filter(None, map(str.strip, written.splitlines())):
        head, _, tail = (part.strip() for part in line[1:MAX_HEADING_LENGTH].partition("•"))
        if line.startswith("==="):
            parent = None
        elif line.startswith("* "):
            found.append(parent := Feature(regex.sub(r"^\d+: *", "", head)))
        elif parent is None:
            sheet.skip(line)
        elif not line.startswith("|"):
            found[-1].words.append(line)
        elif (uses := _USES.fullmatch(head)) or _TIMING.fullmatch(head):
            if uses and uses["of"] and "uses" in found[-1].figures:
                found.append(Feature(uses["of"]))
            _read_usage(sheet, found[-1], head, tail)
        elif head:
            parent.choices.append(head)
            if tail and not (
                _SUBCLASS.fullmatch(parent.name) or _IN_THE_NUMBERS.fullmatch(parent.name)
            ):
                found.append(Feature(head))
    return found


def _read_usage(sheet: SheetBuilder, feature: Feature, *parts: str) -> None:
    """Read `2 / Short Rest` and `1 Bonus Action`. The first that a feature gives of each counts."""
    for part in filter(None, parts):
        uses, timing = _USES.fullmatch(part), _TIMING.fullmatch(part)
        figures: dict[str, str | int] = {}
        if uses and (returns := _RETURNS.get(uses["returns"].lower())):
            figures = {"uses": uses["uses"], "returns": returns}
        elif timing and timing["time"]:
            figures = {"time": _TIMES.get(timing["time"].lower(), timing["time"].lower())}
        elif timing:
            minutes_in_one = 60 if timing["unit"].lower() == "hour" else 1
            figures = {"minutes": int(timing["count"]) * minutes_in_one}
        else:
            sheet.skip(f"{feature.name}: {part}")
        feature.figures = figures | feature.figures


def _other_actions(sheet: SheetBuilder, written: str, features: str) -> list[Feature]:
    """Read the actions that are no feature's, such as an item's. Their text is indented."""
    found, heading = [], ""
    for entry in regex.finditer(r"(?m)^(\S.*)((?:\n[ \t]+\S.*)*+)", written):
        called, _, usage = (part.strip() for part in entry[1][:MAX_HEADING_LENGTH].partition("•"))
        if called.startswith("==="):
            heading = called.strip("= ")
        elif (
            (entry[2] or usage)
            and not _EVERYONES.match(called)
            and called.lower().partition(":")[0] not in features
        ):
            found.append(feature := Feature(called, entry[2].split()))
            _read_usage(sheet, feature, usage, heading if _TIMING.fullmatch(heading) else "")
    return found
