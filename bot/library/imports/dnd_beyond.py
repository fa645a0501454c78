"""Reads the character sheet that D&D Beyond exports as a PDF, from its form fields."""

from collections.abc import Iterator
from typing import get_args

import regex

from bot.game.campaign.figures import Coin
from bot.game.campaign.powers import SCORES
from bot.game.rules import d20
from bot.library.imports import dnd_beyond_features
from bot.library.imports.base import Imported
from bot.library.imports.pdf_forms import fields_of
from bot.library.imports.sheet_builder import SheetBuilder, is_blank, number

MAX_VALUE_LENGTH = 20_000
_SKILLS = sorted(each for each in d20.SKILLS if not each.endswith(" save"))
_RANKS = {"P": 1, "•": 1, "E": 2}
_PREPARING = ("artificer", "cleric", "druid", "paladin", "wizard")
_DESCRIBED = (
    *("Appearance", "Personality traits", "Ideals", "Bonds", "Flaws", "Backstory", "Alignment"),
    *("Gender", "Faith", "Size", "Height", "Weight", "Skin", "Eyes", "Hair", "Speed", "Defenses"),
    *("Additional senses", "Save modifiers"),
)
_LEFT_OUT = regex.compile(
    r"(?:charactername|classlevel|race|species|background|playername|experiencepoints)\d*|xp"
    r"|\w+mod|passive\d?|profbonus|total|hd|hdtotal|abilitysave\w+|weightcarried|encumbered"
    r"|pushdraglift|eqweight\d+|attuned(?:qty|weight)\d+|spell(?!s\d)\w+"
)
"""Fields that repeat others, follow from the rules, or are about the player."""


class Form:
    """A PDF's filled fields, by name without spaces or case. Each is taken once."""

    def __init__(self, fields: list[tuple[str, str]]) -> None:
        self.left: dict[str, tuple[str, str]] = {}
        for name, value in fields:
            if not is_blank(value):
                self.left.setdefault(
                    "".join(name.lower().split()), (name, value[:MAX_VALUE_LENGTH])
                )

    def take(self, *names: str) -> str:
        found = [self.left.pop("".join(name.lower().split()), ("", ""))[1] for name in names]
        return next(filter(None, found), "")

    def numbers(self, prefix: str) -> list[int]:
        """Return the numbers of the fields such as `Eq Name0` and `Eq Name1`, in order."""
        found = (regex.fullmatch(rf"{prefix}([0-9]{{1,4}})", key) for key in self.left)
        return sorted(int(each[1]) for each in found if each)

    def joined(self, prefix: str) -> str:
        """Take a text that runs on through numbered fields."""
        return "\n".join(self.take(f"{prefix}{at}") for at in self.numbers(prefix))


def read(data: bytes, file_name: str) -> Imported | None:
    """Read a character from a PDF, or return None if it has no such fields filled in."""
    form = Form(fields_of(data))
    if "classlevel" not in form.left or not form.left.keys() & {"str", "strmod"}:
        return None
    sheet, called = SheetBuilder("5e"), form.take("CharacterName")
    _read_class(sheet, form)
    _read_scores(sheet, form)
    _read_checks(sheet, form)
    _read_vitals(sheet, form)
    _read_attacks(sheet, form, _read_spells(sheet, form))
    _read_gear(sheet, form)
    dnd_beyond_features.read_into(sheet, form.joined("featurestraits"), form.joined("actions"))
    _read_description(sheet, form)
    for key, (name, value) in form.left.items():
        if not _LEFT_OUT.fullmatch(key):
            sheet.skip(f"{name}: {value}")
    return sheet.finish(called, file_name)


def _read_class(sheet: SheetBuilder, form: Form) -> None:
    written = form.take("CLASS LEVEL")
    source, parts = f"Class and level: {written}", written[:200].lower().split("/")
    classes = [regex.fullmatch(r"(\D+?)\s*([0-9]{1,2})", part.strip()) for part in parts]
    if all(classes):
        levels = [(each[1], int(each[2])) for each in classes if each]
        each_level = " / ".join(f"{called} {level}" for called, level in levels)
        sheet.set("character_class", each_level if len(levels) > 1 else levels[0][0], source)
        sheet.set("level", sum(level for _, level in levels), source)
    else:
        sheet.skip(source)
    for field, value in (
        ("species", form.take("RACE", "SPECIES")),
        ("job", form.take("BACKGROUND")),
    ):
        if value:
            sheet.set(field, value.lower() if field == "species" else value, value)


def _read_scores(sheet: SheetBuilder, form: Form) -> None:
    """Read each score from whichever of its two fields does not hold the modifier."""
    for score in SCORES:
        pair = [each for each in (form.take(score[:3]), form.take(f"{score[:3]}mod")) if each]
        source, numbers = f"{score[:3].upper()}: {' '.join(pair)}", list(map(number, pair))
        scores = [n for each, n in zip(pair, numbers, strict=True) if n and each[0].isdigit()]
        if pair:
            sheet.put("stats", score, value := max(scores, default=None), source)
            if value and len(pair) == 2 and d20.modifier(value) not in numbers:
                sheet.skip(source)


def _read_checks(sheet: SheetBuilder, form: Form) -> None:
    saves = [(f"{s} save", form.take(f"ST {s}"), form.take(f"{s[:3]}Prof")) for s in SCORES]
    skills = [
        (s, form.take(s, s.removesuffix(" handling")), form.take(f"{s}Prof")) for s in _SKILLS
    ]
    for check, total, mark in (
        *saves,
        *skills,
        ("initiative", form.take("Init", "Initiative"), ""),
    ):
        if total:
            sheet.put("totals", check, number(total), f"{check}: {total}")
        if mark and mark.upper() != "H":  # Half proficiency is in the total.
            rank = 1 if check.endswith(" save") else _RANKS.get(mark.upper())
            sheet.put("skills", check, rank, f"{check}: {mark}")


def _read_vitals(sheet: SheetBuilder, form: Form) -> None:
    if armour := form.take("AC"):
        sheet.set("armour", number(armour), f"AC: {armour}")
    if maximum := form.take("MaxHP", "HPMax"):
        sheet.set("hit_points", number(maximum), f"Max HP: {maximum}")
    if now := form.take("CurrentHP", "HPCurrent"):
        full, left = sheet.fields.get("hit_points"), number(now)
        sheet.set(
            "wounds", full - left if full and left is not None else None, f"Current HP: {now}"
        )
    if (temporary := form.take("TempHP", "HPTemp")) and number(temporary) != 0:
        sheet.skip(f"Temp HP: {temporary}")
    for label, field in (("Spell save DC", "spellSaveDC0"), ("Spell attack", "spellAtkBonus0")):
        if value := form.take(field):
            sheet.put("sheet", label, value, f"{label}: {value}")


def _spell_rows(form: Form) -> Iterator[tuple[str, bool]]:
    """Yield each spell's row number and whether it stands under the heading of cantrips."""
    is_a_cantrip = False
    for key, (_, value) in list(form.left.items()):
        if key.startswith("spellheader"):
            is_a_cantrip = "cantrip" in value.lower()
        elif row := regex.fullmatch(r"spellname(\d+)", key):
            yield row[1], is_a_cantrip


def _read_spells(sheet: SheetBuilder, form: Form) -> set[str]:
    """Read the spells that can be cast, and return the names of all that are listed.

    A class that prepares has only those marked P, unless the sheet marks none of them.
    """
    rows: list[tuple[str, str, bool]] = []
    for at, is_a_cantrip in _spell_rows(form):
        called = regex.sub(r"\[[RC]\]", "", form.take(f"spellName{at}")).strip()
        source = "" if is_a_cantrip else form.take(f"spellSource{at}").lower()
        rows.append((called, source, form.take(f"spellPrepared{at}").upper() == "P"))
        if free := regex.search(r"\d{1,2}/[LS]R", form.take(f"spellNotes{at}")):
            sheet.skip(f"{called}: {free[0]}")
    choosing = {source for _, source, is_marked in rows if is_marked and source in _PREPARING}
    ready = dict.fromkeys(c for c, source, is_marked in rows if is_marked or source not in choosing)
    for called in ready:
        sheet.add("spells", called, called)
    if spare := dict.fromkeys(called for called, _, _ in rows if called not in ready):
        sheet.skip(f"Not prepared ({len(spare)}): {', '.join(spare)}")
    return {called.lower() for called, _, _ in rows}


def _read_attacks(sheet: SheetBuilder, form: Form, spells: set[str]) -> None:
    for at in sorted({1, *form.numbers("wpnname")}):
        called = form.take(f"Wpn Name {at}", "Wpn Name" if at == 1 else "")
        bonus, damage = form.take(f"Wpn{at} AtkBonus"), form.take(f"Wpn{at} Damage")
        notes, source = form.take(f"Wpn Notes {at}"), f"{called} {bonus} {damage}"
        if is_blank(source) or called.lower() in spells:
            continue
        is_a_spell = regex.search(r"(?:^|, )(?:V(?:/S)?(?:/M)?|S(?:/M)?)$", notes)
        if is_a_spell or (bonus and number(bonus) is None):
            sheet.skip(source)
            continue
        attack = {"name": called, "bonus": number(bonus), "damage": damage, "does": notes}
        sheet.add("attacks", attack | {"attack": _reach(called, notes)}, source)


def _reach(weapon: str, notes: str) -> str | None:
    if "ammunition" in notes.lower() or regex.match(r"(?i)(?:dart|net)\b", weapon):
        return "ranged"
    return "melee" if regex.search(r"(?i)simple|martial|unarmed", f"{notes} {weapon}") else None


def _read_gear(sheet: SheetBuilder, form: Form) -> None:
    carried = set()
    for at in form.numbers("eqname"):
        sheet.carry(item := form.take(f"Eq Name{at}"), form.take(f"Eq Qty{at}"))
        carried.add(item)
    attuned = [form.take(f"Attuned Name{at}") for at in form.numbers("attunedname")]
    for item in attuned:
        if item not in carried:
            sheet.carry(item)
    for coin in get_args(Coin):
        if (count := form.take(coin)) and number(count) != 0:
            sheet.put("coins", coin, number(count), f"{coin.upper()}: {count}")
    if attuned:
        sheet.put("sheet", "Attuned", listed := ", ".join(attuned), f"Attuned: {listed}")


def _read_description(sheet: SheetBuilder, form: Form) -> None:
    sheet.set_age("Age", form.take("AGE"))
    for label in _DESCRIBED:
        sheet.describe(label, form.take(label))
    first, *parts = regex.split(r"===([^=]*)===", form.take("ProficienciesLang"))
    for title, words in (("Proficiencies", first), *zip(parts[::2], parts[1::2], strict=True)):
        sheet.describe(title.strip().capitalize(), " ".join(words.split()))
    sheet.describe("Allies", form.take("AlliesOrganizations"))
    sheet.describe("Notes", form.joined("additionalnotes"))
