"""Reads an investigator's stats, skills and weapons from the dice commands of a chat palette."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from unicodedata import normalize

import regex

from bot.game.dice import DiceError, total_of
from bot.game.dice.spacing import LOOKALIKES
from bot.game.rules.cthulhu.skill_tables import CHARACTERISTICS
from bot.library.imports.investigators import (
    SIXTH,
    Investigator,
    closed_up,
    damage_formula,
    is_unarmed,
    meaning,
)

_ASCII = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: ord(" ")}
"""Full-width to ASCII, a character for a character, so that a label can be cut out as written."""
_REFERENCE = regex.compile(r"\{([^{}]*)\}")
_TERM = r"\(*+(?:\d++|\{[^{}]*\})\)*+"
_CHECK = regex.compile(
    r"(?i)(?:s?(?:x|rep|repeat)\d+ +)?s?(?P<command>ccb?|1?d100)"
    r" *(?:\([^()]*\)|[-+]?\d)? *[<≦≤]=? *"
    rf"(?P<target>{_TERM}(?: *[-+*/×] *{_TERM})*+)?(?:[rhec](?!\w))?"
)
_DAMAGE = regex.compile(
    r"(?i)s?(?P<formula>\d*d\d++(?: *[-+−/]+ *(?:\d*d\d++|\d++|db|\{[^{}]*\})|\{[^{}]*\}|db)*+)"
)
_VARIABLE = regex.compile(r"// *([^=]+?) *= *(.+)")
_NO_FIGURES = regex.compile(r"(?i)\D*$|:|//|s?(?:resb?|cbrb?|choice|far|c)\d*[(\[ ]")
"""Headings, and commands that say nothing about the character."""
_BRACKETED = regex.compile(r"[【〈《\[<]([^】〉》\]>]*)[】〉》\]>]")
_COMMENT = regex.compile(
    r"//|[#＃※]|(?<=[\p{Han}\p{Hiragana}\p{Katakana}ー])\s++(?![(（×*]|[^(（]*[)）])"
)
_MULTIPLE = regex.compile(r"(.+?)[*×x](\d{1,2})(?:ロール|判定|판정)?")
_SAYS_DAMAGE = regex.compile(
    r"(?i)[\sの:：]*[(（]?(?:ダメージ|ダメ|피해|[대데]미지|damage|dmg)"
    r"(?:判定|ロール| ?판정| roll)?[)）]?"
)
_A_WEAPON = regex.compile(
    r"(?i)[銃刀剣弓槍斧鞭棒]|口径|ナイフ|リボルバー|ピストル|ライフル|ガン$|キック|頭突き|バット|"
    r"[총검칼활]$|나이프|리볼버|라이플|knife|gun|pistol|revolver|rifle|sword"
)
_NOT_A_WEAPON = regex.compile(
    r"(?i)回復|治療|応急|医学|精神分析|\bsan|正気|狂気|減少|喪失|成長|回数|装甲|"
    r"회복|치료|응급|의료|이성|광기|성장|heal|first aid|sanity"
)


@dataclass(frozen=True)
class Check:
    """A percentile roll, such as `CCB<={STR}*5 【STR × 5】`."""

    command: str
    target: str
    label: str
    line: str


def check_in(line: str) -> Check | None:
    if not (found := _CHECK.match(line.translate(_ASCII))):
        return None
    target, label = found["target"] or "", _label(line[found.end() :])
    named = _REFERENCE.fullmatch(target)
    return Check(found["command"].lower(), target, label or (named[1] if named else ""), line)


def _label(rest: str) -> str:
    """Return what a command is for, without its brackets or a comment after it."""
    rest = rest.strip(" \u3000\t:：%％")
    if bracketed := _BRACKETED.search(rest):
        before = rest[: bracketed.start()].strip()
        if not regex.search(r"\w", before):
            after = rest[bracketed.end() :].strip()
            return bracketed[1].strip() + (after if _SAYS_DAMAGE.fullmatch(after) else "")
        rest = before if meaning(before) else rest
    comment = _COMMENT.search(rest)
    return rest[: comment.start()].strip() if comment and not _SAYS_DAMAGE.search(rest) else rest


def stat_of(check: Check) -> tuple[str, int | None]:
    """Return the stat that a check rolls, if any, and the multiple of it if that is written."""
    label = closed_up(check.label or _REFERENCE.sub(r"\1", check.target))
    multiple = _MULTIPLE.fullmatch(label)
    if (stat := meaning(multiple[1] if multiple else label)) not in CHARACTERISTICS:
        return "", None
    multiple = multiple or _MULTIPLE.fullmatch(closed_up(check.target).strip("()"))
    return stat, int(multiple[2]) if multiple else None


def references(lines: Sequence[str]) -> set[str]:
    return {
        closed_up(each) for line in lines for each in _REFERENCE.findall(line.translate(_ASCII))
    }


def read_into(investigator: Investigator, lines: Sequence[str], values: Mapping[str, str]) -> None:
    """Read a palette, in which `{SAN}` stands for one of `values` or a `//SAN=55` line."""
    defined = filter(None, (_VARIABLE.fullmatch(line.translate(_ASCII)) for line in lines))
    known = {closed_up(each[1]): each[2] for each in defined}
    known |= {closed_up(label): value for label, value in values.items()}
    checks = list(map(check_in, lines))
    for check in filter(None, checks):
        _read_check(investigator, check, known)
    is_a_weapon_list = False
    for line, is_a_check in zip(lines, map(bool, checks), strict=True):
        if not is_a_check and (found := _DAMAGE.match(line.translate(_ASCII))):
            label = _label(line[found.end() :])
            _read_roll(investigator, found["formula"], label, line, known, is_a_weapon_list)
            is_a_weapon_list |= is_unarmed(label)
            continue
        is_a_weapon_list = False
        if not (is_a_check or _NO_FIGURES.match(line.translate(_ASCII))):
            investigator.skip(line)


def _filled_in(formula: str, known: Mapping[str, str]) -> str:
    filled = _REFERENCE.sub(lambda found: known.get(closed_up(found[1]), found[0]), formula)
    return normalize("NFKC", filled).translate(LOOKALIKES)


def _percent(target: str, known: Mapping[str, str]) -> int | None:
    if not regex.fullmatch(r"[0-9+*/() -]+", arithmetic := _filled_in(target, known)):
        return None
    try:
        return total_of(arithmetic, lambda sides: sides)
    except DiceError:
        return None


def _read_check(investigator: Investigator, check: Check, known: Mapping[str, str]) -> None:
    if not (check.target or check.label):
        return
    percent, (stat, times) = _percent(check.target, known), stat_of(check)
    if percent is None:
        investigator.skip(check.line)
    elif stat:
        score, rest = divmod(percent, times or (5 if investigator.rules == SIXTH else 1))
        investigator.put("stats", stat, None if rest else score, check.line)
    elif meaning(check.label) in ("sanity", "luck"):
        label = regex.sub(r"\s*(?:ロール|判定|판정)$", "", check.label)
        investigator.value(label, str(percent), check.line)
    else:
        label = regex.sub(r"(?<=アイデア|知識)ロール$|\s*(?:判定|판정)$", "", check.label)
        investigator.skill(label, str(percent), check.line)


def _read_roll(
    investigator: Investigator,
    formula: str,
    label: str,
    line: str,
    known: Mapping[str, str],
    is_listed: bool,
) -> None:
    """Read a roll that may be damage. Charaeno lists weapons by name alone, after the fists."""
    if not label and not _REFERENCE.search(formula):
        return
    called = _SAYS_DAMAGE.sub("", label).strip(" \u3000:：")
    bonus = next((value for key, value in known.items() if meaning(key) == "db"), "")
    with_bonus = damage_formula(
        _filled_in(damage_formula(formula).replace("db", bonus or "db"), known)
    )
    unarmed = investigator.fields.get("damage", "")
    if is_unarmed(called) or (not called and with_bonus.startswith("1d3")):
        if not unarmed and regex.fullmatch(r"[0-9d+-]+", with_bonus):
            investigator.set("damage", with_bonus, line)
        elif with_bonus != unarmed:
            investigator.weapon(called, _weapon_damage(formula, known), line)
    elif not called:
        # いあきゃら adds the damage bonus to 1d4 and 1d6 too, for no weapon in particular.
        if not (unarmed and with_bonus in (f"1d4{unarmed[3:]}", f"1d6{unarmed[3:]}")):
            investigator.skip(line)
    elif not _NOT_A_WEAPON.search(label) and (
        is_listed or called != label or "db" in formula.lower() or _A_WEAPON.search(called)
    ):
        investigator.weapon(called, _weapon_damage(formula, known), line)
    else:
        investigator.skip(line)


def _weapon_damage(formula: str, known: Mapping[str, str]) -> str:
    """Fill in a formula's references, except the damage bonus."""
    named = _REFERENCE.sub(lambda found: "{db}" if meaning(found[1]) == "db" else found[0], formula)
    return _filled_in(damage_formula(named), known)
