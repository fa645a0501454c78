"""What a model reports of a player's text is kept only if the text says so."""

import pytest

from bot.agents.authoring import sheet_reading
from bot.game.campaign.format import Campaign
from bot.game.rules import SYSTEMS
from tests.support.models import FakeModels


async def read(text, rules="5e", **reply):
    models = FakeModels()
    models.script["character_sheet"].append(reply)
    return await sheet_reading.read(models, text, Campaign(premise="x", rules=rules))


def plainly(text, rules="5e"):
    return sheet_reading.read_plainly(text, Campaign(premise="x", rules=rules))


def figures(**values):
    return [{"name": name.replace("_", " "), "value": value} for name, value in values.items()]


async def test_what_the_model_makes_up_is_dropped():
    read_in = await read(
        "Ilvane is a wizard with INT 17. She knows sleep, and carries a dagger.",
        name="Ilvane",
        secret="She poisoned the duke.",
        classes=[{"written": "wizard", "level": "1"}],
        species=[{"written": "elf"}],
        figures=figures(hit_points="8", gp="10"),
        stats=[
            {"written": "INT", "english": "intelligence", "value": "17"},
            {"written": "DEX", "english": "dexterity", "value": "17"},
        ],
        spells=[{"written": "sleep"}, {"written": "fireball"}],
        items=[{"name": "dagger", "count": 3}, {"name": "spellbook", "count": 1}],
        abilities=[{"name": "Arcane Recovery", "does": "Regains slots.", "uses": "1"}],
    )
    assert read_in.model_dump(exclude_defaults=True) == {
        "name": "Ilvane",
        "class": "wizard",
        "stats": {"intelligence": 17},
        "spells": ("Sleep",),
        "items": ("dagger",),
    }
    assert "level" not in read_in.model_fields_set


async def test_numbers_count_as_stated_however_they_are_written():
    read_in = await read(
        "A third-level rogue with two daggers and 1,200 gp. ＨＰ ９/２１",
        classes=[{"written": "rogue", "level": "3"}],
        figures=figures(current_hit_points="9", hit_points="21", gp="1200"),
        items=[{"name": "dagger", "count": 2}],
    )
    assert (read_in.level, read_in.hit_points, read_in.wounds) == (3, 21, 12)
    assert (read_in.coins, read_in.items, read_in.unread) == ({"gp": 1200}, ("dagger",) * 2, ())


async def test_two_classes_add_up_and_foreign_names_find_their_rows():
    read_in = await read(
        "戦士3、魔法使い2。呪文は「火の玉」と「蛙の雨」。",
        classes=[
            {"written": "戦士", "english": "fighter", "level": "3"},
            {"written": "魔法使い", "english": "wizard", "level": "2"},
        ],
        spells=[
            {"written": "火の玉", "english": "fireball"},
            {"written": "蛙の雨", "english": "rain of frogs"},
        ],
    )
    assert (read_in.character_class, read_in.level) == ("fighter 3 / wizard 2", 5)
    assert read_in.spells == ("Fireball", "蛙の雨")


async def test_a_spell_outside_the_table_is_not_swapped_for_one_in_it():
    read_in = await read("Knows hex.", spells=[{"written": "hex", "english": "hunter's mark"}])
    assert read_in.spells == ("hex",)


async def test_an_ability_keeps_its_uses_its_cost_and_its_dice():
    read_in = await read(
        "Twice per short rest she spends 3 grit to spit embers for 2d6 fire. Grit 7.",
        "light",
        resources=[{"name": "grit", "max": "7", "returns": "session"}],
        abilities=[
            {"name": "Ember Spit", "does": "spit embers", "uses": "2", "returns": "short rest"}
            | {"spends": "grit", "cost": "3", "damage": "2d6 fire", "heal": "4d8", "dc": "15"}
        ],
    )
    (ability,) = read_in.abilities
    assert (ability.uses, ability.returns, ability.cost) == ("2", "short rest", {"grit": "3"})
    assert (ability.damage, ability.heal, ability.dc) == ("2d6 fire", "", None)
    assert read_in.resources["grit"].max == 7


async def test_what_does_not_fit_and_what_the_model_skipped_are_listed():
    read_in = await read(
        "Level 25. Speed 45 feet. Basketry +4. Strength 5000. SAN 55.",
        figures=figures(level="25", sanity="55"),
        stats=[{"written": "Strength", "value": "5000"}],
        skills=[{"written": "Basketry", "english": "basketry", "value": "+4"}],
    )
    assert set(read_in.unread) == {
        *("level 25", "sanity 55", "Strength 5000", "Basketry 4", "Speed 45 feet")
    }
    assert (read_in.level, read_in.stats, read_in.skills) == (1, {}, {})


async def test_a_secret_is_kept_out_of_the_description():
    text = "A tall sailor. He sank the Heron."
    read_in = await read(text, description=text, secret="He sank the Heron.")
    assert (read_in.description, read_in.secret) == ("A tall sailor.", "He sank the Heron.")


async def test_an_investigator_keeps_specialities_and_a_guns_figures():
    read_in = await read(
        "紗英 STR 45 正気度 58 幸運 40 射撃（拳銃）65 リボルバー 1D10 所持金3万円",
        "cthulhu7",
        figures=figures(sanity="58", money="30000"),
        stats=[{"written": "STR", "value": "45"}],
        skills=[{"written": "射撃（拳銃）", "value": "65"}, {"written": "幸運", "value": "40"}],
        attacks=[
            {"name": "リボルバー", "skill": "射撃（拳銃）", "damage": "1D10", "kind": "ranged"}
        ],
    )
    assert (read_in.stats, read_in.sanity, read_in.luck) == ({"str": 45}, 58, 40)
    assert read_in.skills == {"firearms (handgun)": 65}
    assert (read_in.attacks[0].damage, read_in.money) == ("1d10", 30_000)


def test_code_alone_reads_labelled_numbers_and_the_tables_names():
    read_in = plainly(
        "A 3rd-level half-elf Wizard. STR 8, Dex: 14, intelligence 17. 17 HP, AC 12, 60 gp.\n"
        "Spells: fire bolt, sleep and misty step. She shields her eyes. Flies at 30 feet."
    )
    assert (read_in.level, read_in.species, read_in.character_class) == (3, "half-elf", "wizard")
    assert read_in.stats == {"strength": 8, "dexterity": 14, "intelligence": 17}
    assert (read_in.hit_points, read_in.armour, read_in.coins) == (17, 12, {"gp": 60})
    assert read_in.spells == ("Fire Bolt", "Sleep", "Misty Step")
    assert read_in.unread == ("Flies at 30 feet",)


@pytest.mark.parametrize("text", ["レベル５のエルフのウィザード", "5레벨 엘프 위저드"])
def test_code_alone_reads_class_species_and_level_in_any_language(text):
    read_in = plainly(text)
    assert (read_in.level, read_in.species, read_in.character_class) == (5, "elf", "wizard")


def test_code_alone_reads_an_investigators_numbers():
    read_in = plainly("STR:11 SAN 55/99 HP 9/12 目星 72", "cthulhu6")
    assert (read_in.stats, read_in.skills) == ({"str": 11}, {"spot hidden": 72})
    assert (read_in.sanity, read_in.hit_points, read_in.wounds) == (55, 12, 3)


async def test_an_investigator_is_good_at_the_skills_that_are_named_with_no_number():
    skills = [{"written": each, "rank": "proficient"} for each in ("水泳", "医学")]
    read_in = await read("元看護師。水泳と医学が得意。", "cthulhu6", skills=skills)
    rules = SYSTEMS["cthulhu6"]
    sheet = rules.first_sheet(rules.build_character(read_in, "wits", "charm"))
    assert [rules.rating(sheet, rules.find_check(each)) for each in ("水泳", "医学")] == [65, 65]
    assert read_in.unread == ()


async def test_under_rules_with_no_classes_one_is_only_a_calling():
    build = {"classes": [{"written": "Priest"}], "species": [{"written": "dwarf"}]}
    read_in = await read("Hilda, a dwarf Priest.", "d20", job="", **build)
    assert (read_in.job, read_in.character_class, read_in.species) == ("dwarf Priest", "", "")
