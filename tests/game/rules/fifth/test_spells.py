import tomllib
from collections import Counter
from typing import get_args

import pytest

from bot import srd
from bot.game.campaign.powers import DAMAGE_TYPES, SCORES
from bot.game.rules.fifth.tables import SPELLS
from bot.game.rules.names import spelling
from bot.game.world.conditions import Condition
from bot.locales import FOLDER, LANGUAGES

CASTERS = {"bard", "cleric", "druid", "paladin", "ranger", "sorcerer", "warlock", "wizard"}
TYPES = {"beast", "celestial", "construct", "elemental", "fey", "fiend", "humanoid", "plant"}
CONDITIONS = set(get_args(Condition))
ROLLS = {
    *("attack", "weapon", "attacked", "save", "check", "perception", "stealth"),
    *(f"{each} save" for each in (*SCORES, *CONDITIONS, "death")),
}
AMOUNTS = {"armour", "base armour", "least armour", "hit points", "attacks", "images"}
AMOUNTS |= {"damage", "marked", "thorns", "shillelagh"}


def effects():
    return [(spell.name, each) for spell in SPELLS for each in (spell, spell.then) if each]


def names_in(language):
    return tomllib.loads((FOLDER / language / "names" / "spells.toml").read_text("utf-8"))


def test_every_spell_is_written_once_and_has_no_prose():
    lines = (srd.FOLDER / "spells.yaml").read_text("utf-8").splitlines()
    assert len([line for line in lines if line and line[0] != "#"]) == len(list(SPELLS)) == 319
    assert [spell.name for spell in SPELLS if spell.does or not spell.range] == []


def test_every_spell_is_on_the_list_of_a_class_that_can_cast_it():
    for spell in SPELLS:
        assert spell.classes and set(spell.classes) <= CASTERS, spell.name
        if {"paladin", "ranger"} & set(spell.classes):
            assert 1 <= spell.level <= 5, spell.name


def test_every_tag_is_a_known_one():
    for name, effect in effects():
        assert {*effect.only, *effect.never} <= {*TYPES, "undead", *CONDITIONS}, name
        if gives := effect.gives:
            assert {*gives.advantage, *gives.disadvantage} <= ROLLS, name
            assert gives.adds.keys() <= ROLLS | AMOUNTS, name
            assert {*gives.resists, *gives.immune} <= {*DAMAGE_TYPES, *CONDITIONS, "nonmagical"}


def test_a_figure_that_depends_on_another_has_it():
    for name, effect in effects():
        assert effect.lasts or not (effect.gives or effect.each_turn), name
        assert effect.save or "save" not in effect.ends_on, name
        assert effect.damage or effect.each_turn or not effect.half, name
    for spell in SPELLS:
        assert spell.lasts or not (spell.concentration or spell.again), spell.name
        assert not (spell.attack and spell.save), spell.name
        assert spell.time == "reaction" or not spell.trigger, spell.name
        assert spell.targets > 1 or not spell.area, spell.name


def test_every_cantrip_that_does_damage_grows():
    harmful = [spell for spell in SPELLS if spell.level == 0 and spell.damage]
    assert len(harmful) == 10
    assert all(spell.upcast.damage or spell.upcast.shots for spell in harmful)


@pytest.mark.parametrize("language", ["ja", "ko"])
def test_every_spell_is_translated(language):
    assert names_in(language).keys() == set(SPELLS.names)


def test_no_two_spells_share_a_name_in_any_language():
    owners = {(spelling(name), name) for name in SPELLS.names}
    for language in LANGUAGES:
        for english, names in names_in(language).items():
            assert english in SPELLS.names
            owners |= {(spelling(name), english) for name in names}
    assert [name for name, count in Counter(name for name, _ in owners).items() if count > 1] == []
