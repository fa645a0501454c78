from itertools import pairwise, product

import pytest

from bot.game.campaign.rulebook import Creature
from bot.game.rules.fifth.challenge import (
    RATINGS,
    difficulty,
    filled_in,
    rating_for,
    rating_in,
    typical,
)

ORDER = ["easy", "fair", "hard", "deadly"]


def filled(**fields):
    return filled_in(Creature(name="Bog Thing", **fields))


@pytest.mark.parametrize(
    ("text", "rating"),
    [
        ("CR 2", 2),
        ("cr 1/4", 0.25),
        ("challenge 0.5", 0.5),
        ("Challenge Rating: 30", 30),
        (" 2 ", 2),
        ("0", 0),
        ("½", 0.5),
        ("CR⅛", 0.125),
        ("ＣＲ　１／４", 0.25),
        ("bog witch (CR 3).", 3),
        ("沼の魔女CR3", 3),
    ],
)
def test_a_rating_is_read_as_people_write_it(text, rating):
    assert rating_in(text) == rating


@pytest.mark.parametrize(
    "text",
    ["", "tough", "Goblin 2", "2 goblins", "CR 31", "CR 100", "CR 1/0", "-1", "nan", "ocr 2"],
)
def test_other_text_has_no_rating(text):
    assert rating_in(text) is None


@pytest.mark.parametrize("rating", [*RATINGS, 0.3, 2.5])
def test_an_invented_creature_is_complete_and_valid(rating):
    creature = filled(challenge=rating)
    (strike,) = creature.actions
    assert creature.armour and creature.hit_points and len(creature.stats) == 6
    assert strike.attack and strike.bonus and strike.damage
    assert set(creature.multiattack) <= {strike.name}
    assert Creature.model_validate(creature.model_dump()) == creature == filled_in(creature)


def test_a_higher_rating_is_always_stronger():
    for low, high in pairwise(map(typical, RATINGS)):
        assert low.hit_points < high.hit_points and low.damage < high.damage
        assert low.armour <= high.armour and low.bonus <= high.bonus and low.dc <= high.dc


def test_what_a_creature_states_is_kept():
    bite = {"name": "Bite", "attack": "melee", "bonus": 0, "damage": "1d4 acid"}
    creature = filled(challenge=9, armour=0, hit_points=1, stats=[3, 4], actions=[bite])
    assert (creature.armour, creature.hit_points, creature.stats[:2]) == (0, 1, (3, 4))
    assert [(each.bonus, each.damage) for each in creature.actions] == [(0, "1d4 acid")]
    assert len(creature.stats) == 6 and not creature.multiattack


def test_an_action_gets_the_bonus_and_the_dcs_that_it_lacks():
    actions = [
        {"name": "Vine", "attack": "melee", "then": {"condition": "grappled"}},
        {"name": "Sting", "attack": "melee", "damage": "1d4", "then": {"save": "con"}},
        {"name": "Spores", "save": "con", "condition": "poisoned"},
    ]
    vine, sting, spores = filled(challenge=5, actions=actions).actions
    assert vine.bonus == sting.bonus == typical(5).bonus
    assert vine.then.dc == sting.then.dc == spores.dc == typical(5).dc
    assert (vine.damage, vine.dc, spores.bonus) == ("", None, None)


def test_a_multiattack_of_bare_names_shares_the_damage():
    creature = filled(challenge=5, multiattack=["Bite", "Claw", "Claw"])
    assert [(each.name, each.damage) for each in creature.actions] == [
        ("Bite", "1d8+4 bludgeoning"),
        ("Claw", "1d8+4 bludgeoning"),
    ]


def test_a_creature_that_cannot_do_harm_gets_an_attack():
    assert [each.name for each in filled(challenge=1, actions=["Howl"]).actions] == [
        "Howl",
        "Strike",
    ]


def test_fights_are_ranked_as_a_referee_would_expect():
    assert difficulty([], [1]) == difficulty([0.25] * 2, [3] * 4) == "easy"
    assert difficulty([0.25] * 4, [2] * 4) == difficulty([3], [3] * 4) == "fair"
    assert difficulty([5], [1] * 4) == difficulty([2], [1]) == "deadly"


def test_numbers_count_but_a_few_rats_beside_a_giant_do_not():
    party = [5] * 4
    assert difficulty([7], party) == difficulty([7, 0, 0, 0], party) == "fair"
    assert ORDER.index(difficulty([1] * 14, party)) > ORDER.index("fair")


def test_difficulty_and_rating_for_agree():
    for level, size, count, wanted in product(
        (1, 2, 3, 5, 11, 20), (1, 4, 6), (1, 2, 4, 8), ("easy", "fair", "deadly")
    ):
        levels = [level] * size
        rating = rating_for(levels, count, wanted)
        assert difficulty([rating] * count, levels) == wanted or rating in (0, 30)


def test_a_stronger_party_gets_stronger_foes():
    ratings = [rating_for([level] * 4, 2, "fair") for level in range(1, 21)]
    assert ratings == sorted(ratings) and ratings[0] < 1 < 10 < ratings[-1]


def test_an_empty_party_or_an_odd_level_still_gets_an_answer():
    assert rating_for([], 0, "fair") == rating_for([0], 1, "fair") == rating_for([1], 1, "fair")
    assert rating_for([25], 1, "fair") == rating_for([20], 1, "fair")
