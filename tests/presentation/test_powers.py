from typing import get_args

import pytest
import regex

from bot.game.campaign.powers import VARIABLES, Power, Recovery, Timing
from bot.game.rules.fifth.tables import CREATURES, SPELLS
from bot.locales import LANGUAGES, catalogue
from bot.presentation.lookup import card
from bot.presentation.powers import power_in_words

EN = catalogue("en")


def worded(say=EN, options=None, **figures):
    return power_in_words(Power(name="It", **figures), say, **options or {})


@pytest.mark.parametrize(
    ("name", "holds"),
    [
        ("Ice Storm", "dexterity save for half · 2d8 bludgeoning + 4d6 cold"),
        ("Shield", "reaction to being hit · self · AC +5 · until your next turn"),
        ("Bane", "charisma save · attack rolls -1d4 · saves -1d4 · concentration, lasts 1 min"),
        ("Mage Armor", "AC 13+DEX · lasts 8 hours"),
        ("Find Familiar", "takes 1 hour · ritual"),
        ("Acid Arrow", "4d4 acid · half on a miss · 2d4 acid each turn"),
        ("Spiritual Weapon", "+1d8 damage per 2 higher slots"),
        ("Fire Bolt", "+1d10 damage at levels 5, 11 and 17"),
        ("Sleep", "not: undead, those who cannot be charmed"),
        ("Resurrection", "raises the dead · heals fully"),
    ],
)
def test_a_spells_line_has_its_figures(name, holds):
    assert holds in power_in_words(SPELLS[name], EN)


def test_an_ability_has_its_cost_its_uses_and_its_description_on_one_line():
    line = worded(
        time="bonus", cost={"ki": 2}, uses="cha", returns="short rest", does="Walks\non { smoke }."
    )
    assert line == "bonus action · costs 2 Ki · CHA per short rest · Walks on { smoke }."
    assert worded() == ""


def test_an_amount_that_grows_is_given_at_its_users_level():
    figures = {"damage": "scale", "scale": {1: "1d6", 3: "2d6", 5: "3d6"}}
    assert worded(**figures) == "(1d6…3d6)"
    assert worded(options={"level": 4}, **figures) == "2d6"


def test_a_bonus_to_hit_is_a_chance_under_percentile_rules():
    assert worded(attack="ranged", bonus=0) == "ranged attack +0"
    assert worded(options={"percentile": True}, attack="ranged", bonus=65) == "ranged attack 65%"


@pytest.mark.parametrize("language", ["ja", "ko"])
def test_every_choice_in_the_format_is_translated(language):
    choices = [
        *({"time": each} for each in get_args(Timing)),
        *({"uses": 1, "returns": each} for each in get_args(Recovery)),
        *({"heal": each} for each in VARIABLES),
    ]
    lines = [worded(catalogue(language), **figures) for figures in choices]
    assert not regex.search("[a-z]", "".join(lines))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spell_and_creature_fits_one_message(language):
    for row in (*SPELLS, *CREATURES):
        assert 0 < len("\n".join(card(row, catalogue(language)).lines)) < 1_800, row.name
