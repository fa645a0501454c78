import json
from unicodedata import normalize

import pytest

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.game.campaign.powers import Power, Resource
from bot.library import imports
from tests.support.sheets import fixture, piece


def test_a_sixth_edition_piece_with_its_stats_only_in_the_palette_is_read_whole(character):
    ritsu = character(fixture("iachara-piece-6.json"))
    assert list(ritsu.stats.values()) == [14, 11, 12, 9, 10, 15, 16, 20]
    assert list(ritsu.stats) == ["str", "con", "pow", "dex", "app", "siz", "int", "edu"]
    assert len(ritsu.skills) == 11
    wanted = {
        "幸運": 60,
        "運転(バイク)": 45,
        "芸術（写真）": 60,
        "母国語": 100,
        "クトゥルフ神話": 0,
    }
    assert wanted.items() <= ritsu.skills.items()
    assert (ritsu.hit_points, ritsu.wounds, ritsu.sanity, ritsu.luck) == (13, 3, 52, None)
    assert ritsu.resources == {
        "magic points": Resource(max=12, now=7),
        "弾薬": Resource(max=6, now=4, returns="never"),
    }
    assert ritsu.damage == "1d3+1d4"
    assert ritsu.attacks == (Power(name="拳銃", skill="拳銃", damage="1d10"),)
    assert ritsu.unread == ("1d3 【応急手当の回復】",)
    assert (ritsu.imported, ritsu.secret) == (True, "")
    assert ritsu.description == "読み: はいたに りつ\n古書店の店主。"
    assert ritsu.sheet["SAN"] == "52/60" and len(ritsu.palette) == 25


def test_a_charaeno_piece_has_no_brackets_and_lists_its_weapons_by_name(character):
    touko = character(fixture("charaeno-piece-7.json"))
    assert (touko.stats["edu"], touko.luck, touko.sanity, touko.damage) == (85, 35, 49, "1d3+1d4")
    assert touko.skills == {
        "アイデア": 80,
        "知識": 85,
        "回避": 37,
        "近接戦闘（格闘）": 50,
        "射撃（ライフル/ショットガン）": 60,
        "母国語": 85,
        "図書館": 70,
    }
    assert touko.attacks == (
        Power(name="バール", damage="1d6+db"),
        Power(name="猟用ライフル", skill="射撃（ライフル/ショットガン）", damage="2d6+4"),
    )
    assert touko.unread == ()


def test_a_korean_piece_is_read(character):
    seoyun = character(fixture("korean-piece-7.json"))
    assert (len(seoyun.stats), seoyun.stats["pow"], seoyun.sanity, seoyun.luck) == (8, 70, 66, 45)
    assert seoyun.skills == {"관찰력": 65, "자료 조사": 70, "사격(권총)": 50}
    assert seoyun.attacks == (Power(name="38구경 권총", skill="사격(권총)", damage="1d10"),)
    assert (seoyun.damage, seoyun.unread) == ("1d3", ())


@pytest.mark.parametrize(
    ("rules", "content"),
    [
        ("cthulhu6", piece("CC<=65 目星", STR="12", DEX="11")),
        ("cthulhu7", piece("CCB<=65 目星", STR="15", DEX="60", POW="50")),
        ("cthulhu6", piece("CCB<=65 目星")),
        ("cthulhu6", piece("1d100<=65 こぶし", status=[("正気度", 50)])),
        ("cthulhu7", piece("CC<=65 射撃（拳銃）")),
        ("cthulhu7", piece(POW="60", EDU="70")),
        ("", piece("CC<=65 目星")),
        ("", piece("1d20+3 Stealth", STR="12", WIS="14")),
        ("", piece("2D6>=5 恐怖判定", status=[("正気度", 6, 6)])),
    ],
    ids=range(9),
)
def test_the_edition_is_told_from_the_content(rules, content):
    assert imports.read_pasted(content).rules == rules


def test_a_piece_of_no_known_rules_keeps_only_its_values_and_palette(character):
    found = character(piece("2d6+{器用} 命中", status=[("HP", 20, 24)], 器用="3"))
    sheet = {"HP": "20/24", "器用": "3"}
    assert found == Character(name="葵", sheet=sheet, palette=("2d6+{器用} 命中",))


@pytest.mark.parametrize(
    "lines",
    [
        "ＣＣＢ＜＝６５　【目星】",
        "1D100<=65 目星",
        "sccb <= 65 〈目星〉ロール",
        "CCB<=65【目星】 成長済み",
        "CCB<=65 目星 成長済み",
        "CCB<=65 目星 // 眼鏡あり",
        "CCB<=65% 目星",
        "CC(1)<=65h 目星",
        "x3 CCB<=(60+5) 目星判定",
        "CCB<={DEX}*5 目星",
        "//mb=65\nCCB<={mb} 目星",
        "CCB<=65 目星\n---戦闘---\n:HP-1\nRESB(13-10)\n1d100\nCCB<=\nCCB<=65 【目星】",
    ],
)
def test_a_skill_is_read_however_its_command_is_typed(character, lines):
    found = character(piece(lines, DEX="13", POW="10", EDU="12"))
    assert (found.skills, found.unread) == ({"目星": 65}, ())


def test_skills_may_be_parameters(character):
    found = character(
        piece("CCB<={目星}", "CCB<={kk} 聞き耳", 目星="65", kk="40", 図書館="７０", 年齢="27")
    )
    assert (found.skills, found.age) == ({"図書館": 70, "目星": 65, "聞き耳": 40}, 27)


def test_a_palette_whose_line_breaks_became_spaces_is_read(character):
    flat = fixture("iachara-piece-6.json").replace("\\n", " ")
    assert character(flat) == character(fixture("iachara-piece-6.json"))


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("1D8＋1＋{DB} 日本刀", "1d8+1+db"),
        ("1d4{db} 投石", "1d4+db"),
        ("1d6+{DB}/2 弓", "1d6+db/2"),
    ],
)
def test_a_weapon_keeps_the_damage_bonus_as_a_word(character, line, damage):
    found = character(piece("CCB<=50 回避", line, DB="-1D4"))
    assert ([each.damage for each in found.attacks], found.damage) == ([damage], "")


@pytest.mark.parametrize(
    "line",
    [
        "CCB<={謎} 【直感】",
        "CCB<=70 【目星】",
        "CCB<=45",
        "CCB<=62 【STR × 5】",
        "CCB<=70 【DEX × 5】",
        "1d100<=55 【SANチェック】",
        "CCB<=50/0 【跳躍】",
        "1d6 おみくじ",
        "1d10 【ダメージ判定】",
        "聞き耳 75",
    ],
)
def test_a_line_that_is_unclear_or_contradicts_the_sheet_is_listed_and_changes_nothing(
    character, line
):
    given = {"status": [("SAN", 48, 99)], "DEX": "13"}
    found = character(piece("CCB<=65 【目星】", line, **given))
    assert (found.stats, found.skills, found.sanity) == ({"dex": 13}, {"目星": 65}, 48)
    assert (found.attacks, found.unread) == ((), (line,))


def test_an_odd_value_is_kept_if_it_fits_and_listed_if_not(character):
    status = [("HP", 15, 12), ("SAN", 120, 0), ("MP", "?", 9)]
    found = character(piece("CCB<=150 【目星】", status=status, STR="2", CON="強い"))
    assert (found.stats, found.skills) == ({"str": 2}, {"目星": 150})
    assert (found.hit_points, found.wounds, found.sanity, found.resources) == (12, 0, None, {})
    assert found.unread == ("HP: 15/12", "SAN: 120", "MP: ?/9", "CON: 強い")


@pytest.mark.parametrize(("now", "listed"), [(None, "HP: /12"), ("n/a", "HP: n/a/12")])
def test_the_maximum_is_kept_when_the_present_hit_points_are_unclear(character, now, listed):
    found = character(piece("CCB<=65 目星", status=[("HP", now, 12)]))
    assert (found.hit_points, found.wounds, found.unread) == (12, 0, (listed,))


@pytest.mark.parametrize("name", ["iachara-piece-6.json", "korean-piece-7.json"])
def test_letters_that_are_written_in_parts_read_the_same(character, name):
    assert character(normalize("NFD", fixture(name))) == character(fixture(name))


def test_what_a_character_has_no_room_for_is_counted(character):
    found = character(piece(*(f"CCB<=50 【技{n}】" for n in range(400))))
    assert len(found.skills) == 200
    assert (found.unread[0], found.unread[-1]) == ("CCB<=50 【技200】", "… (+101)")


def test_a_pasted_piece_needs_a_name():
    with pytest.raises(UserError, match="has no name"):
        imports.read_pasted(piece("CCB<=65 目星").replace("葵", ""))


@pytest.mark.parametrize("commands", ["CCB<=60 目星", "2d6 命中"])
@pytest.mark.parametrize(
    ("written", "name", "description"),
    [
        ("佐伯 冴 (さえき さえ)", "佐伯 冴", "読み: さえき さえ\n探偵。"),
        ("佐伯冴（サエキ・サエ）", "佐伯冴", "読み: サエキ・サエ\n探偵。"),
        ("佐伯 冴 (HO1)", "佐伯 冴 (HO1)", "探偵。"),
        ("（ななし）", "（ななし）", "探偵。"),
    ],
)
def test_a_names_reading_goes_to_the_description(character, commands, written, name, description):
    data = {"name": written, "memo": "探偵。", "commands": commands}
    found = character(json.dumps({"kind": "character", "data": data}))
    assert (found.name, found.description) == (name, description)
