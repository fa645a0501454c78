"""Reads a character in Ccfolia's clipboard format, which いあきゃら and Charaeno write too."""

from collections.abc import Sequence
from pathlib import PurePath
from statistics import median
from typing import NamedTuple

import regex

from bot.game.campaign.fields import MAX_TEXT_LENGTH
from bot.game.campaign.figures import Character
from bot.game.campaign.format import MAX_LORE, Lore
from bot.game.rules.cthulhu.skill_tables import CHARACTERISTICS
from bot.library.imports import palettes
from bot.library.imports.base import (
    Imported,
    Json,
    listed,
    mapping,
    name,
    name_and_reading,
    shortened,
    text,
)
from bot.library.imports.investigators import SEVENTH, SIXTH, Investigator, closed_up, meaning
from bot.library.imports.sheet_builder import MAX_LINE_LENGTH, number

MAX_VALUES, MAX_COMMANDS = 200, 500
MAX_SIXTH_STAT = 25
"""With most stats above this, they are the 7th edition's percentages."""
_SIXTH_SKILL = regex.compile(r"こぶし|キック|組み付き|マーシャルアーツ|忍び歩き|値切り")
_SEVENTH_SKILL = regex.compile(
    r"近接戦闘|射撃|隠密|手さばき|근접전|사격|은밀 ?행동|(?i:brawl|firearms)"
)
_NEXT_COMMAND = regex.compile(r"(?i)\s+(?=s?(?:ccb?|1d100)<=|\d+d\d+\S*\s)")


class Row(NamedTuple):
    """A status or a parameter."""

    label: str
    now: str
    maximum: str

    @property
    def written(self) -> str:
        return f"{self.now}/{self.maximum}" if self.now and self.maximum else self.now


def read(content: Json, file_name: str) -> Imported | None:
    """Read a Ccfolia character, or return None. One with no name is named after its file."""
    if text(content.get("kind")).lower() != "character":
        return None
    data = mapping(content.get("data"))
    statuses, params = _rows(data.get("status")), _rows(data.get("params"))
    sheet, commands = _sheet(statuses + params), _commands(text(data.get("commands")))
    palette = tuple(command[:MAX_LINE_LENGTH] for command in commands[:MAX_COMMANDS])
    memo, called = text(data.get("memo")), text(data.get("name"))
    if rules := _edition(statuses, params, palette, text(data.get("externalurl"))):
        investigator = _investigator(rules, statuses, params, palette)
        investigator.fields |= {"sheet": sheet, "palette": palette}
        investigator.describe("", memo)
        for at, command in enumerate(commands):
            if at >= MAX_COMMANDS or len(command) > MAX_LINE_LENGTH:
                investigator.skip(command)
        return investigator.finish(called, file_name)
    called, reading = name_and_reading(called)
    memo = f"{reading}\n{memo}".strip()
    character = Character(
        name=name(called) or name(PurePath(file_name).stem),
        description=shortened(memo, MAX_TEXT_LENGTH),
        sheet=sheet,
        palette=palette,
    )
    rest = [Lore(title=character.name, text=memo[:MAX_LORE])] if len(memo) > MAX_TEXT_LENGTH else []
    return Imported((character,), tuple(rest))


def _rows(given: object) -> list[Row]:
    """Read statuses or parameters. Ccfolia writes a maximum of 0 for none."""
    return [
        Row(name(row.get("label")), text(row.get("value")), "" if maximum == "0" else maximum)
        for row in map(mapping, listed(given))
        for maximum in [text(row.get("max"))]
    ]


def _sheet(rows: list[Row]) -> dict[str, str]:
    sheet: dict[str, str] = {}
    for label, value in ((row.label, row.written[:MAX_LINE_LENGTH]) for row in rows):
        # Ccfolia looks a label up among the statuses first.
        sheet.setdefault(label if sheet.get(label, value) == value else f"{label[:56]} (2)", value)
    return dict([(label, value) for label, value in sheet.items() if label and value][:MAX_VALUES])


def _commands(palette: str) -> list[str]:
    """Split a palette into its commands, also where its line breaks have become spaces."""
    is_run_together = (
        "\n" not in palette
        and palette.count("<=") > 1
        and palettes.check_in(palette[:MAX_LINE_LENGTH])
    )
    lines = (
        _NEXT_COMMAND.split(" ".join(palette.split())) if is_run_together else palette.splitlines()
    )
    return list(filter(None, map(str.strip, lines)))


def _edition(statuses: list[Row], params: list[Row], palette: Sequence[str], link: str) -> str:
    """Tell which edition of Call of Cthulhu a piece is for, or return a blank if nothing shows."""
    if edition := regex.match(r"https?://charaeno\.[\w.]+/([67])th/", link):
        return SIXTH if edition[1] == "6" else SEVENTH
    checks = list(filter(None, map(palettes.check_in, palette)))
    commands, has = {c.command for c in checks}, {meaning(row.label) for row in statuses + params}
    if not (commands & {"cc", "ccb"} or has >= {"pow", "edu"} or (checks and "sanity" in has)):
        return ""
    stats = (number(row.now) for row in statuses + params if meaning(row.label) in CHARACTERISTICS)
    if scores := list(filter(None, stats)):
        return SEVENTH if median(scores) > MAX_SIXTH_STAT else SIXTH
    multiples = {times for stat, times in map(palettes.stat_of, checks) if stat}
    labels = " ".join(check.label for check in checks)
    if "ccb" in commands or 5 in multiples or _SIXTH_SKILL.search(labels):
        return SIXTH
    has_luck = any(meaning(row.label) == "luck" for row in statuses)
    return (
        SEVENTH if multiples or has_luck or "build" in has or _SEVENTH_SKILL.search(labels) else ""
    )


def _investigator(
    rules: str, statuses: list[Row], params: list[Row], palette: Sequence[str]
) -> Investigator:
    investigator, referred_to = Investigator(rules), palettes.references(palette)
    for at, row in enumerate(statuses + params):
        source, is_status = f"{row.label}: {row.now}/{row.maximum}".rstrip("/"), at < len(statuses)
        if not (row.now or row.maximum):
            continue
        if meaning(row.label):
            both = regex.fullmatch(r"(-?\d+) *[/／] *(\d+)", row.now)
            now, maximum = both.groups() if both else (row.now, row.maximum)
            investigator.value(row.label, now, source, maximum)
        elif is_status:
            counter = {"max": number(row.maximum or row.now), "now": number(row.now)}
            held = None if None in counter.values() else counter | {"returns": "never"}
            investigator.put("resources", row.label.lower(), held, source)
        elif closed_up(row.label) not in referred_to:
            investigator.skill(row.label, row.now, source)
    values = {row.label: row.now for row in reversed(statuses + params)}
    palettes.read_into(investigator, palette, values)
    return investigator
