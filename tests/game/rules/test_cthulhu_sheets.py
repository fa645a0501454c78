from itertools import permutations

import pytest

from bot.game.campaign.fields import KNACKS
from bot.game.campaign.figures import Character
from bot.game.campaign.format import Campaign
from bot.game.campaign.rules_validation import rule_faults
from bot.game.rules import SYSTEMS
from bot.game.rules.base import check_name
from bot.game.rules.cthulhu import investigators
from bot.game.rules.cthulhu.skill_names import Skill, skill_named
from bot.game.rules.cthulhu.skill_tables import ALL_SKILLS
from bot.locales import LANGUAGES, catalogue
from tests.support.combat import with_sheet
from tests.support.investigators import SEVENTH, SIXTH, investigator
from tests.support.town import ANN, play, step, town

SKILLS = {
    "目星": 72,
    "言いくるめ": 45,
    "射撃（拳銃）": 65,
    "芸術(ピアノ)": 66,
    "製作（人形）": 33,
    "ほかの言語（英語）": 41,
    "科学（生物学）": 52,
    "운전": 51,
    "知識": 91,
    "Juggling": 0,
}


def sheet_of(rules, **fields):
    return SYSTEMS[rules].first_sheet(Character.model_validate(investigator(rules, **fields)))


def target_of(state, skill):
    return play(state, step(check=skill)).resolved[0].roll.target


@pytest.mark.parametrize(
    ("word", "sixth", "seventh"),
    [
        ("Spot Hidden", 72, 72),
        ("〈目星〉ロール", 72, 72),
        ("관찰력", 72, 72),
        ("拳銃", 65, 65),
        ("Firearms: Handgun", 65, 65),
        ("사격(권총)", 65, 65),
        ("Art (Piano)", 66, 66),
        ("ピアノ", 66, 66),
        ("芸術", 66, 66),
        ("芸術／製作（絵画）", 5, 5),
        ("人形", 33, 33),
        ("English", 41, 41),
        ("other language (Latin)", 1, 1),
        ("biology", 52, 52),
        ("科学", 52, 52),
        ("science (chemistry)", 1, 1),
        ("運転（自動車）", 51, 51),
        ("説得 or 言いくるめ", 45, 45),
        ("説得または言いくるめ", 45, 45),
        ("art (painting) or 射撃（ライフル／ショットガン）", 30, 25),
        ("STR×5", 50, 50),
        ("DEX * 5", 65, 65),
        ("アイデア", 75, 75),
        ("know", 91, 91),
        ("幸運", 70, 50),
        ("母国語", 80, 80),
        ("回避", 26, 32),
        ("医学", 5, 1),
        ("図書館", 25, 20),
        ("こぶし（パンチ）", 50, 25),
        ("近接戦闘（格闘）", 50, 25),
        ("キック", 25, 25),
        ("隠れる", 10, 20),
        ("魅惑", 45, 15),
        ("juggling", 0, 0),
    ],
)
def test_a_check_is_rolled_at_the_sheets_value_or_the_base_under_any_name(word, sixth, seventh):
    states = (town(rules=r, cast=[investigator(r, skills=SKILLS)]) for r in (SIXTH, SEVENTH))
    assert [target_of(state, word) for state in states] == [sixth, seventh]


@pytest.mark.parametrize("rules", [SIXTH, SEVENTH])
def test_a_characteristic_takes_any_multiplier(rules):
    system, sheet = SYSTEMS[rules], sheet_of(rules)
    assert system.rating(sheet, system.check_for(sheet, "ｐｏｗ×３")) == 42


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_is_shown_in_a_language_by_a_name_that_finds_it(language):
    for skill in ALL_SKILLS:
        shown = check_name(skill, catalogue(language))
        assert skill_named(shown) == Skill(skill)
        assert shown.isascii() == (language == "en")


def test_a_sheet_keeps_every_skill_and_gains_none():
    given = SKILLS | {"spot hidden": 120, "キック": 70}
    assert sheet_of(SEVENTH, skills=given).skills == {
        "目星": 72,
        "fast talk": 45,
        "firearms (handgun)": 65,
        "芸術(ピアノ)": 66,
        "製作（人形）": 33,
        "ほかの言語（英語）": 41,
        "biology": 52,
        "drive": 51,
        "knowledge": 91,
        "juggling": 0,
        "spot hidden": 120,
        "kick": 70,
    }


@pytest.mark.parametrize("rules", [SIXTH, SEVENTH])
def test_a_stored_sheets_skills_still_answer_to_their_old_and_new_names(rules):
    old = {"fighting": 61, "stealth": 62, "mechanics": 63, "intimidate": 64, "医学": 66}
    state = with_sheet(town(rules=rules), ANN, skills=old)
    new = ("格闘", "忍び歩き", "mechanical repair", "威圧", "medicine")
    assert [target_of(state, word) for word in (*old, *new)] == [*old.values()] * 2
    assert target_of(state, "agility") == 62


def test_charm_is_the_skill_for_one_who_has_it_and_otherwise_the_knack():
    cast = [investigator(SEVENTH, skills={"persuade": 60} | own) for own in ({}, {"Charm": 40})]
    assert [target_of(town(rules=SEVENTH, cast=[each]), "charm") for each in cast] == [60, 40]


def test_a_character_with_only_another_tools_text_plays_by_it():
    text = {
        "sheet": {"STR": "16", "SAN": "48/70"},
        "palette": ["CCB<=80 【こぶし（パンチ）】", "CCB<=48 【正気度ロール】", "CCB<=80 STR×5"],
    }
    built = SYSTEMS[SIXTH].build_character(Character(**text), "wits", "charm")
    sheet = SYSTEMS[SIXTH].first_sheet(built)
    assert (sheet.stats["str"], sheet.sanity, sheet.skills) == (16, 48, {"fist/punch": 80})


@pytest.mark.parametrize(
    ("check", "is_fine"),
    [
        *((each, True) for each in ("アイデア", "幸運", "医学", "説得 or 言いくるめ", "POW×5")),
        *((each, True) for each in ("fighting", "stealth", "芸術（書道）", "charm")),
        *((each, False) for each in ("説得 or 逆立ち", "sprot hidden")),
    ],
)
@pytest.mark.parametrize("rules", [SIXTH, SEVENTH])
def test_a_challenge_may_call_for_any_real_skill(rules, check, is_fine):
    scene = {"id": "a", "challenges": [{"id": "b", "check": check}]}
    campaign = Campaign.model_validate({"premise": "x", "rules": rules, "scenes": [scene]})
    assert (list(rule_faults(campaign)) == []) == is_fine


@pytest.mark.parametrize(
    ("rules", "bulk", "bonus", "build"),
    [
        *((SIXTH, 12, "-1d6", -2), (SIXTH, 16, "-1d4", -1), (SIXTH, 24, "0", 0)),
        *((SIXTH, 25, "1d4", 1), (SIXTH, 40, "1d6", 2), (SIXTH, 41, "2d6", 3)),
        *((SEVENTH, 64, "-2", -2), (SEVENTH, 65, "-1", -1), (SEVENTH, 124, "0", 0)),
        *((SEVENTH, 125, "1d4", 1), (SEVENTH, 165, "1d6", 2), (SEVENTH, 285, "3d6", 4)),
    ],
)
def test_strength_and_size_give_the_damage_bonus_and_the_build(rules, bulk, bonus, build):
    sheet = sheet_of(rules, stats={"str": bulk // 2, "siz": bulk - bulk // 2})
    assert (SYSTEMS[rules].damage_bonus(sheet), SYSTEMS[rules].build(sheet)) == (bonus, build)


@pytest.mark.parametrize(("rules", "hit_points"), [(SIXTH, 12), (SEVENTH, 11)])
def test_the_rest_follows_from_the_characteristics_unless_it_is_stated(rules, hit_points):
    def numbers(sheet):
        return sheet.hit_points, sheet.resources["magic points"].left, sheet.sanity, sheet.damage

    assert numbers(sheet_of(rules)) == (hit_points, 14, 70, "1d3")
    magic = {"MP": {"max": 14, "now": 2}}
    stated = sheet_of(rules, hit_points=20, wounds=3, sanity=9, resources=magic, damage="1d5")
    assert numbers(stated) == (17, 2, 9, "1d5")


@pytest.mark.parametrize("rules", [SIXTH, SEVENTH])
def test_what_play_has_changed_is_written_down_over_an_old_palette(rules):
    system = SYSTEMS[rules]
    character = Character(**investigator(rules, palette=["CC<=60 目星"], sheet={"SAN": "50"}))
    changes = {"sanity": 31, "luck": 12, "skills": {"spot hidden": 67}}
    played = system.first_sheet(character).model_copy(update=changes)
    assert system.first_sheet(system.written_down(character, played)) == played


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"stats": {"app": 120}}, "APP is 120, but goes from 15 to 99"),
        ({"sanity": 95, "skills": {"クトゥルフ神話": 10}}, "cannot be over 89"),
        ({"sanity": 0}, "out of the story"),
        ({"hit_points": 30}, "CON and SIZ give 11"),
        ({"resources": {"magic points": 40}}, "POW gives 14"),
        ({"resources": {"MP": {"max": 14, "now": 20}}}, "over its maximum of 14"),
        ({"sheet": {"DB": "+1D6"}}, "STR and SIZ give 0"),
        ({"skills": {"目星": 140}}, "目星 is 140"),
        ({"skills": {f"art ({n})": 99 for n in range(11)}}, "1,034 points"),
        ({"attacks": [{"name": "rifle", "damage": "9d10"}]}, "rifle can roll 90"),
        ({"attacks": [{"name": "M1911", "damage": "1d10"}]}, "M1911 names no skill"),
        ({"abilities": [{"name": "mend", "heal": "3d6"}]}, "mend can roll 18"),
        ({"damage": "lots"}, "cannot be rolled"),
    ],
)
def test_what_the_rules_would_not_allow_is_said(fields, words):
    (objection,) = SYSTEMS[SEVENTH].objections(Character(**investigator(SEVENTH, **fields)))
    assert words in str(objection)
    assert all(map(objection.words, LANGUAGES))


def test_an_imported_sheet_is_not_filled_in_and_its_gaps_are_named():
    system = SYSTEMS[SIXTH]
    gun = {"name": "shotgun", "damage": "4d6"}
    half = Character(stats={"str": 9, "pow": 14}, attacks=[gun], imported=True)
    assert system.build_character(half, "wits", "charm") == half
    assert [e.details["names"] for e in system.objections(half)] == ["CON, SIZ, DEX, APP, INT, EDU"]


@pytest.mark.parametrize("rules", [SIXTH, SEVENTH])
def test_a_built_investigator_is_legal_and_keeps_what_was_given(rules):
    system = SYSTEMS[rules]
    given = Character(stats={"int": 60 // system.scale}, skills={"目星": 33, "医学": 80})
    for character in (Character(), given):
        for best, second in permutations(KNACKS, 2):
            built = system.build_character(character, best, second)
            spent = investigators.points_spent(system, built.stats, built.skills)
            assert 0.8 <= spent / investigators.skill_points(system, built.stats) <= 1
            assert set(built.skills) <= set(system.checks)
            assert list(system.objections(built)) == []
    kept = built.stats["int"], built.skills["spot hidden"], built.skills["general medicine"]
    assert kept == (60 // system.scale, 33, 80)
