import json

import pytest


def test_a_spell_is_shown_with_its_source(tablekeep):
    title, figures, classes, _, source = tablekeep("lookup", "spell", "fireball").out.splitlines()
    assert (title, classes) == ("Fireball", "Classes: sorcerer, wizard")
    assert figures.startswith("level 3 · action · far") and "8d6 fire" in figures
    assert "SRD 5.1" in source and "CC BY 4.0" in source


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (["Melf’s acid arrow"], "Acid Arrow"),
        (["mage", "armour"], "Mage Armor"),
        (["ﾌｧｲｱﾎﾞﾙﾄ"], "Fire Bolt"),
        (["매직미사일"], "Magic Missile"),
    ],
)
def test_a_name_is_understood_as_people_type_it(tablekeep, typed, name):
    assert tablekeep("lookup", "spell", *typed).out.startswith(f"{name}\n")


def test_a_monster_is_shown_with_its_attacks(tablekeep):
    shown = tablekeep("lookup", "monster", "wolf").out
    assert "Medium beast · challenge 1/4 · AC 13 · 11 HP\nSTR 12 · DEX 15" in shown
    assert "Bite: melee attack +4 · 2d4+2 piercing · then DC 11 strength save, prone" in shown


def test_the_answer_is_in_the_language_asked_for(tablekeep):
    shown = tablekeep("lookup", "spell", "Bless", "--language", "ja").out
    assert shown.startswith("ブレス（Bless）\n1レベル · アクション")
    assert "“화염구”" in tablekeep("lookup", "spell", "화염규", "--language", "ko").err


def test_an_unknown_name_gets_the_closest_and_the_others_are_still_shown(tablekeep):
    run = tablekeep("lookup", "spell", "firebal", "Bless", "magik missle", "qqq", "")
    assert (run.status, run.out.startswith("Bless\n")) == (2, True)
    first, second, *hopeless = run.err.splitlines()
    assert "No spell is called “firebal”. The closest name is “Fireball”." in first
    assert "“Magic Missile”" in second
    assert ["Only those of the SRD" in each for each in hopeless] == [True, True]
    assert "No monster is called" in tablekeep("lookup", "monster", "Fireball").err


def test_json_has_an_entry_for_each_name_in_order(tablekeep):
    names = ("Ice Storm", "Goblin", "Moonbeam", "Divine Favor", "Heat Metal", "Fly")
    run = tablekeep("lookup", "spell", *names, "--json")
    storm, goblin, *others = json.loads(run.out)
    assert (run.status, goblin) == (0, None)
    assert storm.pop("figures")["damage"] == "2d8 bludgeoning and 4d6 cold"
    assert storm == {
        "name": "Ice Storm",
        "level": 4,
        "concentration": False,
        "classes": ["druid", "sorcerer", "wizard"],
        "save": "dex",
        "damage": "2d8",
    }
    found = [(each["save"], each["damage"]) for each in others]
    assert found == [("con", "2d10"), (None, "1d4"), ("con", "2d8"), (None, None)]


def test_json_lists_a_monsters_attacks(tablekeep):
    (goblin,) = json.loads(tablekeep("lookup", "monster", "GOBLIN", "--json").out)
    assert (goblin["armour"], goblin["hit_points"], goblin["challenge"]) == (15, 7, 0.25)
    assert goblin["stats"] == [8, 14, 10, 10, 8, 8]
    assert goblin["attacks"] == [["Scimitar", 4, "1d6+2"], ["Shortbow", 4, "1d6+2"]]
