import re
from unicodedata import normalize

import pytest

from bot.game.campaign.powers import Power, Resource
from bot.library import imports
from tests.support.sheets import fixture

SIXTH, SEVENTH = fixture("iachara-6.txt"), fixture("iachara-7.txt")


def test_a_sixth_edition_text_is_read_whole():
    found = imports.read(SIXTH.encode(), "kaoru.txt")
    (kaoru,) = found.cast
    assert (found.rules, found.lore, kaoru.unread, kaoru.imported) == ("cthulhu6", (), (), True)
    assert (kaoru.name, kaoru.job, kaoru.age) == ("真壁 薫", "刑事", 34)
    assert list(kaoru.stats.values()) == [13, 14, 11, 15, 9, 12, 13, 16]
    assert kaoru.skills == {
        "アイデア": 65,
        "幸運": 55,
        "知識": 80,
        "回避": 50,
        "こぶし（パンチ）": 50,
        "拳銃": 70,
        "クトゥルフ神話": 3,
        "芸術(三味線)": 35,
        "法律": 60,
    }
    assert (kaoru.hit_points, kaoru.sanity, kaoru.luck, kaoru.money) == (13, 47, None, 35_000)
    assert kaoru.resources == {"magic points": Resource(max=11, now=11)}
    revolver, knife = kaoru.attacks
    assert (revolver.skill, revolver.damage, revolver.bonus) == ("拳銃", "1d10", None)
    assert "装弾数: 5" in revolver.does
    assert knife == Power(name="ファイティング・ナイフ", damage="1d4+2+db", does="射程: タッチ")
    assert kaoru.items == ("防刃ベスト", "手錠", "手錠", "予備の弾 (12)", "懐中電灯")
    assert kaoru.description.splitlines()[-6:] == [
        "懐中電灯: 電池が切れかけ",
        "収入: 550万円",
        "銀の鈴: 鳴らすと霧が晴れる。",
        "通過したシナリオ名: 霧の岬",
        "雨の日は古傷が痛む。",
        "【能力値】の低さを気にしている。",
    ]


def test_a_seventh_edition_text_is_read_and_lists_the_damage_that_has_no_formula(character):
    saku = character(SEVENTH, "saku.txt")
    assert (saku.name, saku.job, saku.age) == ("九条 朔", "記者 / 写真家", None)
    assert (saku.stats["edu"], saku.sanity, saku.luck, saku.money) == (74, 68, 40, 42_000)
    assert saku.skills["芸術/製作(8 ミリ映画)"] == 65
    assert [(a.damage, a.bonus, a.skill) for a in saku.attacks] == [
        ("4d6", 50, "射撃(ライフル/ショットガン)"),
        ("1d3", 25, ""),
    ]
    assert saku.items == ("一眼レフ",)
    assert saku.unread == ("水平二連ショットガン 50 4D6/2D6/1D6", "スタンガン 25 1D3+スタン")
    assert "年齢: 20代後半" in saku.description and "イデオロギー" not in saku.description
    assert "重要な人々: 行方不明の姉。\n【秘蔵】の手紙を残した。" in saku.description


@pytest.mark.parametrize("encoding", ["cp932", "utf-16", "utf-8-sig"])
def test_the_text_is_read_as_windows_saves_it(character, encoding):
    saved = SIXTH.replace("\n", "\r\n").encode(encoding)
    assert character(saved, "a.txt") == character(SIXTH, "a.txt")


def test_letters_that_are_written_in_parts_read_the_same(character):
    assert character(normalize("NFD", SIXTH), "a.txt") == character(SIXTH, "a.txt")


@pytest.mark.parametrize("wrapping", ["{}", "```\n{}```", "これです！\n```text\n{}\n```"])
def test_the_text_may_be_pasted(character, wrapping):
    assert imports.read_pasted(wrapping.format(SIXTH)).cast == (character(SIXTH, "a.txt"),)


@pytest.mark.parametrize("exported", [SIXTH, SEVENTH], ids=["6", "7"])
def test_text_pasted_as_one_line_keeps_its_numbers_and_lists_its_gear(character, exported):
    (flat,), whole = (
        imports.read_pasted(exported.replace("\n", " ")).cast,
        character(exported, "a.txt"),
    )
    for field in ("name", "job", "age", "stats", "skills", "sanity", "luck", "money", "sheet"):
        assert getattr(flat, field) == getattr(whole, field)
    weapons, items = flat.unread
    assert weapons.split()[1] == whole.attacks[0].name and whole.items[-1] in items


def test_rows_and_sections_that_are_not_understood_are_listed(character):
    changed = re.sub(r"(?m)^法律 +60", "法律 六十", SIXTH).replace("3万5千円", "少々")
    changed = changed.replace("【収入と財産】", "【相棒】\n黒猫のスミ\n【収入と財産】")
    kaoru = character(changed.replace("DB +1D4", "霊力 3"), "a.txt")
    assert kaoru.unread == (
        "霊力 3",
        "法律 六十 5 55 0 0 0",
        "【相棒】 黒猫のスミ",
        "手持ち現金: 少々",
    )
    assert "法律" not in kaoru.skills and kaoru.money is None


def test_a_long_memo_is_kept_whole_as_lore_and_its_cut_is_listed():
    found = imports.read_pasted(SIXTH + "よく眠る。" * 900 + "最後の一文。")
    assert found.lore[0].text.endswith("最後の一文。")
    assert found.cast[0].unread[0].startswith("…よく眠る。")


def test_a_document_that_only_mentions_the_export_is_lore():
    found = imports.read("いあきゃらテキスト 6版 を提出してください。".encode(), "notes.txt")
    assert (found.cast, len(found.lore)) == ((), 1)
