import json

import pytest

from bot.errors import UserError
from bot.library import imports
from tests.support.sheets import fixture

SIXTH = json.loads(fixture("hokanjo-6.json"))


def test_a_sixth_edition_sheet_is_read_by_position_with_its_added_rows():
    found = imports.read_pasted(fixture("hokanjo-6.json"))
    (yuzuru,) = found.cast
    assert (found.rules, yuzuru.unread, yuzuru.imported) == ("cthulhu6", (), True)
    assert (yuzuru.name, yuzuru.job, yuzuru.age, yuzuru.money) == ("浦上 譲", "神父", 58, 18_000)
    assert (yuzuru.stats["str"], yuzuru.stats["pow"], yuzuru.stats["dex"]) == (11, 16, 8)
    assert (yuzuru.hit_points, yuzuru.sanity, yuzuru.resources["magic points"].max) == (14, 71, 16)
    wanted = {"アイデア": 75, "幸運": 80, "杖": 60, "精神分析": 41, "運転（自動車）": 50, "製作": 5}
    wanted |= {"母国語（日本語）": 85, "ラテン語": 51, "芸術（聖歌）": 30, "歴史": 60}
    assert wanted.items() <= yuzuru.skills.items() and len(yuzuru.skills) == 64
    assert [(a.name, a.bonus, a.damage) for a in yuzuru.attacks] == [("仕込み杖", 60, "1d6+db")]
    assert yuzuru.items == ("聖書", "ろうそく", "ろうそく", "ろうそく")
    assert yuzuru.description.endswith("丘の教会を守る。\n甘党。\n聖書: 祖父の形見")


def test_a_seventh_edition_sheet_has_its_own_order_of_stats_and_names_its_skills():
    found = imports.read_pasted(fixture("hokanjo-7.json"))
    (gaku,) = found.cast
    assert (found.rules, gaku.unread) == ("cthulhu7", ())
    assert (gaku.stats["dex"], gaku.stats["app"], gaku.stats["pow"]) == (80, 50, 45)
    assert (gaku.hit_points, gaku.sanity, gaku.luck, gaku.money) == (12, 45, 52, 120)
    assert (len(gaku.skills), gaku.skills["科学（地質学）"]) == (6, 61)
    assert [(a.skill, a.bonus, a.damage) for a in gaku.attacks] == [("射撃（拳銃）", 45, "1d8")]


def test_totals_are_added_up_where_the_sheet_leaves_them_out(character):
    bare = {key: value for key, value in SIXTH.items() if not key.startswith("NP")}
    assert character(json.dumps(bare)) == character(json.dumps(SIXTH))


def test_a_table_with_a_row_missing_is_not_guessed_at(character):
    found = character(json.dumps(SIXTH | {"TFAP": SIXTH["TFAP"][1:], "TBAName": None}))
    assert "目星" not in found.skills and "鍵開け" not in found.skills
    assert found.unread[0] == "?: 60" and found.unread[1].startswith("TFAP (応急手当…目星): 1, 15")


def test_a_sheet_of_another_game_is_refused_by_name(character):
    with pytest.raises(UserError, match="for the game “swordworld2”"):
        character(json.dumps(SIXTH | {"game": "swordworld2"}))
