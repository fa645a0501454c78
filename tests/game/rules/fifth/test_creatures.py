from collections import Counter
from itertools import pairwise
from statistics import median
from typing import get_args

import pytest
import regex
import yaml

from bot import srd
from bot.game.campaign.powers import DAMAGE_TYPES, harms
from bot.game.rules.fifth.challenge import DEFAULT_ATTACK, RATINGS, filled_in, typical
from bot.game.rules.fifth.tables import CREATURES, SPELLS
from bot.game.world.conditions import Condition
from bot.locales import LANGUAGES, catalogue

TYPES = {
    *("aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend"),
    *("giant", "humanoid", "monstrosity", "ooze", "plant", "swarm", "undead"),
}
BANDS = [(0, 0), (0.125, 0.25), (0.5, 1), (2, 3), (4, 6), (7, 10), (11, 16), (17, 30)]


def average(damage):
    terms = regex.findall(r"([+-]?\d+)(?:d(\d+))?", " ".join(each.amount for each in harms(damage)))
    return sum(int(count) * (int(sides or 1) + 1) / 2 for count, sides in terms)


def damage_in_a_turn(creature):
    """The average when every attack hits and every save fails."""
    attacks = {
        each.name: (average(each.damage) + average(each.then.damage if each.then else ""))
        * each.shots
        for each in creature.actions
        if each.attack
    }
    return max(sum(attacks[name] for name in creature.multiattack), *attacks.values())


def rated(low, high):
    return [each for each in CREATURES if low <= each.challenge <= high]


def test_every_row_is_valid_and_leaves_nothing_to_its_rating():
    assert len(CREATURES.names) >= 150
    for creature in CREATURES:
        assert creature.challenge in RATINGS and creature.type in TYPES, creature.name
        assert filled_in(creature) == creature


def test_no_row_is_hidden_by_another_of_its_name():
    table = yaml.compose((srd.FOLDER / "creatures.yaml").read_bytes(), yaml.CSafeLoader)
    assert [key.value for key, _ in table.value] == CREATURES.names


def test_a_multiattack_is_made_of_the_creatures_own_attacks():
    for creature in CREATURES:
        attacks = {each.name for each in creature.actions if each.attack and each.time == "action"}
        assert set(creature.multiattack) <= attacks, creature.name
        assert max(Counter(each.name for each in creature.actions).values()) == 1, creature.name


def test_defences_use_known_words_and_do_not_contradict_each_other():
    known = {*DAMAGE_TYPES, *get_args(Condition), "nonmagical", "unsilvered"}
    for creature in CREATURES:
        words = creature.resists + creature.immune + creature.vulnerable
        assert set(words) <= known and len(set(words)) == len(words), creature.name


def test_all_damage_has_a_type_and_only_damage_is_halved():
    for creature in CREATURES:
        for effect in filter(None, (e for each in creature.actions for e in (each, each.then))):
            assert all(each.kind for each in harms(effect.damage)), creature.name
            assert not effect.half or (effect.save and effect.damage), creature.name


def test_every_spell_that_a_creature_casts_is_in_the_table():
    cast = {spell for each in CREATURES if each.casts for spell in each.casts.spells}
    assert cast and cast <= set(SPELLS.names)


def test_creatures_grow_stronger_with_their_ratings():
    for weaker, stronger in pairwise(rated(*band) for band in BANDS):
        for figure in (lambda each: each.hit_points, damage_in_a_turn):
            assert median(map(figure, weaker)) < median(map(figure, stronger))


@pytest.mark.parametrize("band", BANDS[1:])
def test_an_invented_creature_is_like_the_real_ones_of_its_rating(band):
    pairs = [(each, typical(each.challenge)) for each in rated(*band)]
    assert 0.85 <= median(real.hit_points / made.hit_points for real, made in pairs) <= 1.15
    assert 0.85 <= median(damage_in_a_turn(real) / made.damage for real, made in pairs) <= 1.15
    assert abs(median(real.armour - made.armour for real, made in pairs)) <= 1
    bonuses = (max(each.bonus or 0 for each in real.actions) - made.bonus for real, made in pairs)
    assert abs(median(bonuses)) <= 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_name_finds_its_own_creature(language):
    for name in CREATURES.names:
        for other in (name, *catalogue(language).names.get(name.casefold(), ())):
            assert CREATURES.find(other).name == name


@pytest.mark.parametrize("language", ["ja", "ko"])
def test_every_creature_and_what_it_does_without_a_weapon_is_translated(language):
    actions = {each.name for creature in CREATURES for each in creature.actions if not each.attack}
    names = {*CREATURES.names, *actions, "Bite", "Claw", "Slam", DEFAULT_ATTACK}
    assert {name for name in names if catalogue(language).name(name).isascii()} == set()


@pytest.mark.parametrize("typed", ["werewolf", "人狼", "ﾜｰｳﾙﾌ", "늑대 인간"])
def test_a_shapechanger_is_found_by_its_everyday_name(typed):
    assert CREATURES.find(typed).name == "Werewolf, Hybrid Form"
