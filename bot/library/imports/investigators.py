"""Collects a Call of Cthulhu investigator from labelled values, in any of the sheets' languages."""

from unicodedata import normalize

import regex

from bot.game.campaign.powers import Power
from bot.game.rules.cthulhu.skill_tables import CHARACTERISTICS
from bot.game.rules.resources import MAGIC_POINTS
from bot.library.imports.sheet_builder import SheetBuilder, is_blank, number
from bot.text.normalize import plain

SIXTH, SEVENTH = "cthulhu6", "cthulhu7"
_LABELS = {
    "str": "str 筋力 근력",
    "con": "con 体力 건강",
    "siz": "siz 体格 크기",
    "dex": "dex 敏捷 敏捷性 민첩 민첩성",
    "app": "app 外見 외모",
    "int": "int 知性 지능",
    "pow": "pow 精神力 정신 정신력",
    "edu": "edu 教育 교육",
    "hp": "hp hitpoints 耐久 耐久力 耐久値 체력 내구력",
    "mp": "mp magicpoints マジックポイント 마력",
    "sanity": "san sanc sanity san値 現在san 現在san値 正気度 正気度ポイント 이성 이성치",
    "luck": "luck luk 幸運 운 행운",
    "armour": "armor armour 装甲 장갑",
    "age": "age 年齢 나이",
    "money": "cash money 現金 手持ち現金 所持金 現在の所持金 현금 소지금",
    "db": "db damagebonus ダメージボーナス ダメボ 피해보너스",
    "build": "bld build mov move ビルド 移動率 체구 이동력",
    "looks": "height weight 身長 体重 키 신장 몸무게 체중",
}
_MEANINGS = {label: meaning for meaning, labels in _LABELS.items() for label in labels.split()}
_ROLL = regex.compile(r"(?:ロール|チェック|判定|판정|체크|roll|check)$")
_UNARMED = regex.compile(
    r"素手|こぶし|拳|パンチ|こぶし\(パンチ\)|格闘|近接戦闘\(格闘\)|비무장|맨손|주먹|unarmed|fist|brawl"
)
_MONEY = regex.compile(
    r"[$¥₩£€\\]?(?:([0-9.]{1,9})[億억])?(?:([0-9.]{1,9})[万만])?(?:([0-9])[千천])?([0-9]{1,12})?"
    r"(?:円|ドル|원|달러)?"
)


def closed_up(label: str) -> str:
    return regex.sub(r"[\s・]", "", plain(label))


def meaning(label: str) -> str:
    """Say what a label such as `正気度ロール` stands for. A skill's has no meaning here."""
    return _MEANINGS.get(_ROLL.sub("", closed_up(label)), "")


def is_unarmed(weapon: str) -> bool:
    return bool(_UNARMED.fullmatch(closed_up(weapon)))


def damage_formula(written: str) -> str:
    """Rewrite damage such as `1D8＋1/2{DB}` as `1d8+db/2`."""
    formula = regex.sub(r"ダメージボーナス|ダメボ|피해보너스", "db", closed_up(written))
    formula = regex.sub(r"\+?\{db\}", "+db", formula.replace("−", "-"))
    formula = regex.sub(r"\(?(?:1⁄2|1/2)\)?\+?db", "db/2", formula)
    return regex.sub(r"[-+]0(?![\dd])", "", formula.replace("+-", "-").replace("++", "+"))


def _money(written: str) -> int | None:
    """Read a sum such as `30,000円`, `3万5千円` or `$50`."""
    found = _MONEY.fullmatch(regex.sub(r",(?=[0-9]{3}(?![0-9]))", "", closed_up(written)))
    if not (found and any(found.groups())):
        return None
    parts = zip(found.groups(), (100_000_000, 10_000, 1_000, 1), strict=True)
    try:
        return sum(round(float(part) * unit) for part, unit in parts if part)
    except ValueError:
        return None


class Investigator(SheetBuilder):
    def value(self, label: str, now: str, source: str, maximum: str = "") -> None:
        """Take a value by its label. One that is not a stat, a pool or the like is a skill."""
        match meaning(label):
            case stat if stat in CHARACTERISTICS:
                self.put("stats", stat, number(now), source)
            case "hp":
                self._hit_points(number(now), number(maximum or now), source)
            case "mp":
                pool = {"max": number(maximum or now), "now": number(now)}
                self.put("resources", MAGIC_POINTS, None if None in pool.values() else pool, source)
            case "sanity" | "armour" as field:
                self.set(field, number(now), source)
            case "luck" if self.rules == SEVENTH:
                self.set("luck", number(now), source)
            case "age":
                self.set_age(label, now)
            case "money":
                self.set("money", _money(now), source)
            case "db" | "build" | "looks":
                self.put("sheet", label, now, source)
            case _:
                self.skill(label, now, source)

    def stated(self, label: str, now: str, maximum: str = "") -> None:
        """Take a value from a sheet's main table, and keep it for `{SAN}` in a dice command too."""
        if not is_blank(now):
            self.value(label, now, source := f"{label}: {now}/{maximum}".rstrip("/"), maximum)
            self.put("sheet", label, f"{now}/{maximum}".rstrip("/"), source)

    def skill(self, label: str, percent: str, source: str) -> None:
        self.put("skills", regex.sub(r"[(（]\s*+[)）]$", "", label), number(percent), source)

    def _hit_points(self, now: int | None, maximum: int | None, source: str) -> None:
        self.set("hit_points", maximum, source)
        if maximum and self.fields.get("hit_points") == maximum:
            self.set("wounds", None if now is None else maximum - now, source)

    def weapon(
        self, called: str, damage: str, source: str, chance: str = "", does: str = ""
    ) -> None:
        """Add an attack. It is called after the skills are read, since it may name one."""
        formula, *further = regex.split(r"/(?=\d*d\d)", damage_formula(damage))
        formula, effects = regex.subn(r"(?<=\d)\+(?!db)\p{L}{2,}$", "", formula)
        if further or effects:  # A shotgun's damage falls with range, and a stun gun also stuns.
            self.skip(source)
        percent = number(chance)
        skill = chance if percent is None and not is_blank(chance) else self.skill_for(called)
        if percent == self.fields.get("skills", {}).get(skill.lower()):
            percent = None
        attack = {"name": called, "damage": formula, "skill": skill, "bonus": percent, "does": does}
        self.add("attacks", attack, source)

    def weapon_row(self, called: str, chance: str, damage: str, notes: dict[str, str]) -> None:
        """Read a row of a weapons table. One that gives no attack, such as armour, is carried."""
        does = " / ".join(f"{label}: {cell}" for label, cell in notes.items() if not is_blank(cell))
        attacks: list[Power] = self.fields.setdefault("attacks", [])
        before, source = len(attacks), " ".join((called, chance, damage))
        if not is_blank(damage):
            self.weapon(called, damage, source, chance, does)
        elif not is_blank(chance):
            self.skip(source)
        if len(attacks) == before:
            self.carry(called)
            self.describe(called, does)

    def skill_for(self, weapon: str) -> str:
        """Find the skill or the speciality that a weapon's name ends with, or return a blank."""
        called = closed_up(weapon)
        fits = [
            (len(word), skill)
            for skill in self.fields.get("skills", {})
            for word in (closed_up(skill), *_specialities(skill))
            if called == word or (len(word) > 1 and called.endswith(word))
        ]
        return str(max(fits)[1]) if fits else ""


def _specialities(skill: str) -> list[str]:
    found = regex.search(r"[(:](.+?)\)?$", normalize("NFKC", skill))
    return closed_up(found[1]).split("/") if found else []
