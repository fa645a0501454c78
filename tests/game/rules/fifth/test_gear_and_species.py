import pytest

from tests.support.fifth import bo, fight, hero, ogre, table, use
from tests.support.town import op, step

NIMBLE = {"strength": 8, "dexterity": 18}


@pytest.mark.parametrize(
    ("kind", "items", "bonus", "damage"),
    [
        ("fighter", ["rapier"], 6, "1d8+4"),
        ("fighter", ["longsword"], 1, "1d10-1"),
        ("fighter", ["longsword", "shield"], 1, "1d8-1"),
        ("fighter", ["+2 longbow"], 8, "1d8+6"),
        ("wizard", ["rapier"], 4, "1d8+4"),
        ("rogue", ["scimitar"], 4, "1d6+4"),
        ("fighter", ["frying pan"], -1, "1d4-1"),
    ],
)
def test_a_weapons_figures_go_by_score_training_and_magic(kind, items, bonus, damage):
    played = fight(hero(kind, stats=NIMBLE, items=items)).then(use(items[0], "Ogre"))
    assert (played.attacks()[0].modifier, played.dice) == (bonus, [damage])


def test_a_weapon_that_is_not_carried_is_refused():
    assert fight(hero("fighter")).then(use("greatsword", "Ogre")).refusals == ["unknown"]


def test_a_crossbow_shoots_once_however_many_attacks_there_are():
    start = fight(hero("fighter", 5, items=["heavy crossbow"]))
    assert len(start.then(use("heavy crossbow", "Ogre")).attacks()) == 1


def test_a_second_light_weapon_strikes_without_the_modifier():
    stab = use("+1 dagger", "Ogre")
    start = fight(hero("fighter", items=["shortsword", "+1 dagger"]))
    assert start.then(use("shortsword", "Ogre"), stab).dice == ["1d6+3", "1d4+1"]
    assert fight(hero("fighter", items=["+1 dagger"])).then(stab, stab).refusals == ["no-action"]


@pytest.mark.parametrize(
    ("kind", "items", "armour"),
    [
        ("wizard", [], 13),
        ("wizard", ["plate armor"], 13),
        ("rogue", ["studded leather"], 15),
        ("cleric", ["scale mail", "shield"], 18),
        ("fighter", ["plate armor", "+1 shield"], 21),
        ("barbarian", ["shield"], 18),
        ("monk", [], 16),
    ],
)
def test_armour_class_comes_from_the_gear_that_a_class_can_use(kind, items, armour):
    assert fight(hero(kind, items=items)).then().attacks("Ogre")[0].target == armour


def test_noisy_armour_hinders_stealth():
    played = table(hero("fighter", items=["chain mail"])).then(step(check="stealth"))
    assert played.resolved[0].roll.why == ("chain mail",)


def test_a_scroll_is_used_up_in_place_of_a_slot():
    played = fight(hero("wizard", items=["scroll of fireball"])).then(use("Fireball", "Ogre"))
    assert (played.harm(), played.sheet().items, played.left("slot 1")) == ([24], (), 2)


def test_a_scroll_of_an_attack_is_read_even_with_nobody_named():
    played = fight(hero("wizard", items=["scroll of scorching ray"])).then(use("Scorching Ray"))
    assert (len(played.attacks()), played.sheet().items) == (3, ())


def test_a_potion_takes_an_action_and_may_be_given_to_someone_who_is_down():
    start = fight(hero("fighter", items=["potion of healing"]), bo()).felled("Bo")
    played = start.then(use("potion of healing", "Bo"), use("", "Ogre"))
    assert (played.sheet("Bo").hit_points, played.sheet().items) == (8, ())
    assert played.refusals == ["no-action"]


def test_coins_of_every_kind_make_one_purse_that_gives_change():
    start = table(hero("fighter", coins={"pp": 1, "gp": 2, "sp": 3}))
    paid = start.then(step(op("pay", giver="Ann", to="Nan", amount=5, coin="sp"))).sheet()
    assert (paid.money, paid.coppers) == (11, 80)


@pytest.mark.parametrize(("species", "kind"), [("hill dwarf", "poison"), ("tiefling", "fire")])
def test_a_species_resists_its_own_kind_of_harm(species, kind):
    start = table(hero("fighter", species=species))
    assert start.then(step(op("harm", who=["Ann"], dice=f"8 {kind}"), who="")).harm("Ann") == [4]


def test_a_hill_dwarf_has_a_hit_point_more_for_each_level():
    assert table(hero("wizard", 3, species="Hill Dwarf")).sheet().max_hit_points == 26


def test_a_halfling_rolls_a_one_again():
    start = table(hero("rogue", species="lightfoot halfling"))
    played = start.then(step(check="stealth"), faces={"Ann": 1, "Ann/extras": 17})
    assert played.resolved[0].roll.dice == (17,)


def test_a_half_orc_stays_up_once():
    start = fight(hero("fighter", species="half-orc", wounds=10))
    first = start.then(faces={"Ogre": 19})
    assert first.sheet().hit_points == 1
    assert first.then(faces={"Ogre": 19}).sheet().is_down


def test_an_elf_cannot_be_put_to_sleep():
    start = table(hero("wizard", species="high elf", spells=["Sleep"]))
    assert start.then(use("Sleep", "Ann")).conditions() == []


def test_a_dragonborn_breathes_once_between_rests():
    start = fight(hero("fighter", 6, species="dragonborn"), foes=[ogre(count=2)])
    played = start.then(use("Breath Weapon"))
    assert (played.harm("Ogre 1"), played.harm("Ogre 2")) == ([9], [9])
    assert played.then(use("Breath Weapon")).refusals == ["spent"]


def test_a_potion_is_kept_if_there_is_nothing_to_heal():
    played = table(hero("fighter", items=["potion of healing"])).then(use("potion of healing"))
    assert played.results == ["already"] and "potion of healing" in played.sheet("Ann").items
