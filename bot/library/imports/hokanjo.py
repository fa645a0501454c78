"""Reads the JSON of キャラクター保管所, for either edition of Call of Cthulhu."""

from collections.abc import Iterator
from itertools import zip_longest

from bot.errors import UserError
from bot.library.imports.base import Imported, Json, text
from bot.library.imports.investigators import SEVENTH, SIXTH, Investigator
from bot.library.imports.sheet_builder import is_blank, number

_GAMES = {"coc": SIXTH, "coc7": SEVENTH}
_NUMBERED = {
    SIXTH: "STR CON POW DEX APP SIZ INT EDU HP MP SAN アイデア 幸運 知識",
    SEVENTH: "STR CON DEX APP POW SIZ INT EDU MOV HP MP",
}
"""What `NA1`, `NA2` and so on stand for."""
_SIXTH_SKILLS = {
    "TBA": "回避 キック 組み付き こぶし（パンチ） 頭突き 投擲 マーシャルアーツ 拳銃 サブマシンガン "
    "ショットガン マシンガン ライフル",
    "TFA": "応急手当 鍵開け 隠す 隠れる 聞き耳 忍び歩き 写真術 精神分析 追跡 登攀 図書館 目星",
    "TAA": "運転 機械修理 重機械操作 乗馬 水泳 製作 操縦 跳躍 電気修理 ナビゲート 変装",
    "TCA": "言いくるめ 信用 説得 値切り 母国語",
    "TKA": "医学 オカルト 化学 クトゥルフ神話 芸術 経理 考古学 コンピューター 心理学 人類学 生物学 "
    "地質学 電子工学 天文学 博物学 物理学 法律 薬学 歴史",
}
"""The rows that each table starts with. `TBAP` has their totals, and `TBAName` names added rows."""
_SPECIALITIES = {
    "運転": "unten_bunya",
    "製作": "seisaku_bunya",
    "操縦": "main_souju_norimono",
    "母国語": "mylang_name",
    "芸術": "geijutu_bunya",
}
_PROFILE = {
    "sex": "性別",
    "pc_height": "身長",
    "pc_weight": "体重",
    "pc_kigen": "出身",
    "color_hair": "髪の色",
    "color_eye": "瞳の色",
    "color_skin": "肌の色",
    "debt": "預金・借金",
    "pc_making_memo": "",
}


def read(content: Json, file_name: str) -> Imported | None:
    if not content.keys() & {"pc_name", "na1"}:
        return None
    if (game := text(content.get("game")).lower()) not in _GAMES:
        raise UserError("import-other-game", game=game[:40] or "?")
    investigator = Investigator(_GAMES[game])
    _read_stats(investigator, content)
    skills = (
        _sixth_skills(investigator, content)
        if game == "coc"
        else _rows(content, "skan", "skam", "skap")
    )
    for called, speciality, total in skills:
        label = f"{called}（{speciality}）" if speciality else called
        if not is_blank(total) and (called or number(total) != 0):
            investigator.skill(label, total, f"{label or '?'}: {total}")
    _read_profile(investigator, content)
    _read_gear(investigator, content)
    return investigator.finish(text(content.get("pc_name")), file_name)


def _column(content: Json, key: str) -> list[str]:
    """Return a table's column, which the site may write as a list, a mapping or a lone value."""
    given = content.get(key.lower())
    cells = (
        given.values() if isinstance(given, dict) else given if isinstance(given, list) else [given]
    )
    return [] if given in (None, "") else [text(cell) for cell in cells]


def _rows(content: Json, *keys: str) -> Iterator[tuple[str, ...]]:
    return zip_longest(*(_column(content, key) for key in keys), fillvalue="")


def _read_stats(investigator: Investigator, content: Json) -> None:
    values = {
        label: _present_value(content, at)
        for at, label in enumerate(_NUMBERED[investigator.rules].split(), start=1)
    }
    for label, keys in (("SAN", ("san_left", "san_start")), ("幸運", ("luck_left", "luck_start"))):
        values[label] = next(
            filter(None, (text(content.get(k)) for k in keys)), values.get(label, "")
        )
    values |= {"DB": text(content.get("dmg_bonus")), "BLD": text(content.get("build_bonus"))}
    for label, value in values.items():
        investigator.stated(label, value, text(content.get("san_max")) if label == "SAN" else "")


def _present_value(content: Json, at: int) -> str:
    """Return `NP`, or else its parts' sum: the rolled `NA`, grown `NS` and temporary `NM`."""
    total, *parts = (text(content.get(f"{key}{at}")) for key in ("np", "na", "ns", "nm"))
    numbers = [number(part) for part in parts if part]
    if total or not numbers or None in numbers:
        return total or "+".join(filter(None, parts))
    return str(sum(filter(None, numbers)))


def _sixth_skills(investigator: Investigator, content: Json) -> Iterator[tuple[str, ...]]:
    for table, fixed in _SIXTH_SKILLS.items():
        names, totals = fixed.split(), _column(content, f"{table}P")
        if 0 < len(totals) < len(names):  # Nothing tells which row is missing.
            investigator.skip(f"{table}P ({names[0]}…{names[-1]}): {', '.join(totals)}")
            continue
        for called, total in zip_longest(
            names + _column(content, f"{table}Name"), totals, fillvalue=""
        ):
            yield called, text(content.get(_SPECIALITIES.get(called, ""))), total


def _read_profile(investigator: Investigator, content: Json) -> None:
    if job := text(content.get("shuzoku")):
        investigator.set("job", job, f"職業: {job}")
    investigator.set_age("年齢", text(content.get("age")))
    if not is_blank(money := text(content.get("money"))):
        investigator.value("所持金", money, f"所持金: {money}")
    for key, label in _PROFILE.items():
        investigator.describe(label, text(content.get(key)))


def _read_gear(investigator: Investigator, content: Json) -> None:
    # The 7th edition's sheet uses the column of durability for malfunctions.
    wear = "耐久力" if investigator.rules == SIXTH else "故障"
    titles = ("射程", "攻撃回数", "装弾数", wear, "その他")
    keys = ("name", "hit", "damage", "range", "attack_count", "last_shot", "vitality", "sonota")
    for called, chance, damage, *notes in _rows(content, *(f"arms_{key}" for key in keys)):
        if called:
            investigator.weapon_row(called, chance, damage, dict(zip(titles, notes, strict=True)))
        elif damage:
            investigator.skip(f"? {chance} {damage}")
    for called, count, note in _rows(content, "item_name", "item_num", "item_memo"):
        if called:
            investigator.carry(called, count)
        investigator.describe(called, note)
