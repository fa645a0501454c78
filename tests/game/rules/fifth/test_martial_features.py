import pytest

from tests.support.fifth import bo, fight, hero, ogre, table, use
from tests.support.town import step

HIT = {"Ogre": 19}
"""The ogre's greatclub then hits anyone, for 10."""


def test_sneak_attack_needs_advantage_or_a_friend_at_the_foe_and_a_fitting_weapon():
    start = fight(hero("rogue", 5, items=["rapier", "mace"]), bo(items=["mace"]))
    assert start.then(use("rapier", "Ogre")).dice == ["1d8+3"]
    held = start.then(use("mace", "Ogre", who="Bo"))
    assert held.then(use("rapier", "Ogre")).dice == ["1d8+3", "3d6"]
    assert held.then(use("mace", "Ogre")).dice == ["1d6+3"]
    eased = {"skill": "attack", "edge": "eased"}
    assert start.then(use("rapier", "Ogre", check=eased)).dice == ["1d8+3", "3d6"]


def test_sneak_attack_comes_once_a_turn_and_doubles_on_a_critical_hit():
    start = fight(hero("rogue", items=["dagger", "dagger"]), bo())
    held = start.then(use("", "Ogre", who="Bo"))
    played = held.then(use("dagger", "Ogre"), use("dagger", "Ogre"), faces={"Ann": 20})
    assert played.dice == ["2d4+3", "2d6", "2d4"]


def test_a_rogue_hides_as_a_bonus_action_and_is_seen_after_the_shot():
    played = fight(hero("rogue", 2, items=["shortbow"])).then(use("Hide"), use("shortbow", "Ogre"))
    assert played.attacks()[0].why == ("hidden",)
    assert (played.dice, played.conditions()) == (["1d6+3", "1d6"], [])


def test_uncanny_dodge_halves_one_hit_in_a_round():
    start = fight(hero("rogue", 5), foes=[ogre(count=2)])
    assert start.then(faces={"Ogre 1": 19, "Ogre 2": 19}).harm("Ann") == [5, 10]


@pytest.mark.parametrize(("face", "harm"), [(20, []), (1, [10])])
def test_evasion_takes_nothing_on_a_save_and_half_on_a_failure(face, harm):
    breath = {"name": "Puff", "range": "far", "save": "dex", "dc": 15, "half": True, "damage": "20"}
    own = {"name": "Imp", "challenge": 1, "actions": [breath]}
    played = fight(hero("rogue", 7), foes=["Imp"], creatures=[own]).then(faces={"Ann": face})
    assert played.harm("Ann") == harm


def test_reliable_talent_lifts_only_a_trained_check():
    start = table(hero("rogue", 11, skills=["stealth"]))
    played = start.then(step(check="stealth"), step(check="arcana"), faces={"Ann": 2})
    assert [each.roll.total for each in played.resolved] == [17, 5]


def test_rage_adds_damage_halves_blows_and_spends_a_use():
    start = fight(hero("barbarian", items=["greataxe"]))
    played = start.then(use("Rage"), use("greataxe", "Ogre"), faces=HIT)
    assert (played.harm(), played.harm("Ann"), played.left("Rage")) == ([8], [5], 1)
    assert played.then(use("Rage")).refusals == ["no-need"]


def test_rage_bars_spells_and_ends_concentration():
    start = fight(hero("barbarian 1 / cleric 1", spells=["Bless", "Sacred Flame"]))
    raging = start.then(use("Bless")).then(use("Rage"))
    assert raging.on() == ["Rage"]
    assert raging.then(use("Sacred Flame", "Ogre")).refusals == ["no-casting"]


def test_rage_is_not_wasted_on_a_fight_that_has_just_ended():
    start = fight(hero("fighter"), bo("barbarian"), foes=[ogre(hit_points=1)])
    assert start.then(use("", "Ogre"), use("Rage", who="Bo")).left("Rage", "Bo") == 2


def test_reckless_attack_gives_advantage_to_both_sides_and_may_be_a_standing_order():
    start = fight(hero("barbarian", 2, items=["greataxe"]))
    ordered = start.then(use("Reckless Attack", standing="always"))
    played = ordered.then(use("greataxe", "Ogre"))
    assert (played.attacks()[0].bonus, played.attacks("Ogre")[0].bonus) == (1, 1)
    calm = played.then(use("Reckless Attack", standing="never"), use("greataxe", "Ogre"))
    assert (calm.attacks()[0].bonus, calm.attacks("Ogre")[0].bonus) == (0, 0)


def test_a_frenzy_needs_a_rage_gives_a_bonus_attack_and_exhausts():
    start = fight(hero("barbarian", 3, items=["greataxe"]), foes=[ogre(hit_points=24)])
    assert start.then(use("Frenzy")).refusals == ["rage-first"]
    first = start.then(use("greataxe", "Ogre", riders=["Rage", "Frenzy"]))
    second = first.then(use("greataxe", "Ogre"), use("greataxe", "Ogre"))
    assert (second.harm(), second.conditions()) == ([8, 8], ["exhausted"])


def test_brutal_critical_adds_a_weapon_die():
    start = fight(hero("barbarian", 9, items=["greataxe"]))
    assert start.then(use("greataxe", "Ogre"), faces={"Ann": 20}).dice[:2] == ["2d12+3", "1d12"]


def test_relentless_rage_keeps_a_barbarian_up_on_a_save():
    start = fight(hero("barbarian", 11, hit_points=100, wounds=98))
    assert start.then(use("Rage"), faces=HIT).sheet().hit_points == 1
    assert start.then(use("Rage"), faces=HIT | {"Ann": 1}).sheet().is_down


@pytest.mark.parametrize(
    ("kind", "attacks"),
    [
        ("fighter 4", 1),
        ("ranger 5", 2),
        ("fighter 11", 3),
        ("fighter 20", 4),
        ("monk 5/ranger 5", 2),
    ],
)
def test_extra_attack_goes_by_level_and_does_not_add_up_across_classes(kind, attacks):
    assert len(fight(hero(kind, items=["mace"])).then(use("mace", "Ogre")).attacks()) == attacks


def test_the_attacks_that_are_left_when_a_foe_falls_go_to_the_next():
    start = fight(hero("fighter", 5, items=["mace"]), foes=[ogre(count=2, hit_points=1)])
    assert start.then(use("mace", "Ogre 1")).world.foes == ()


def test_second_wind_heals_as_a_bonus_action_once_between_rests():
    played = fight(hero("fighter", 3, wounds=20)).then(use("Second Wind"), use("", "Ogre"))
    assert (played.harm("Ann"), len(played.attacks())) == ([-6], 1)
    assert played.then(use("Second Wind")).refusals == ["spent"]


@pytest.mark.parametrize(
    "steps",
    [
        [use("mace", "Ogre", riders=["Action Surge"])],
        [use("mace", "Ogre"), use("mace", "Ogre", riders=["Action Surge"])],
        [use("mace", "Ogre"), use("Action Surge"), use("mace", "Ogre")],
        [use("Action Surge"), use("mace", "Ogre", riders=["Action Surge"])],
    ],
)
def test_action_surge_gives_one_more_action_however_it_is_written(steps):
    played = fight(hero("fighter", 2, items=["mace"])).then(*steps)
    assert (len(played.attacks()), played.left("Action Surge"), played.refusals) == (2, 0, [])


def test_action_surge_is_not_spent_outside_a_fight():
    assert table(hero("fighter", 2)).then(use("Action Surge")).refusals == ["no-need"]


def test_riders_that_do_not_fit_in_one_turn_are_refused_before_anything_is_spent():
    start = fight(hero("fighter 1 / barbarian 1", wounds=5))
    played = start.then(use("", "Ogre", riders=["Rage", "Second Wind"]))
    assert (played.refusals, played.sheet()) == (["no-bonus"], start.sheet())


def test_a_champion_scores_a_critical_hit_on_19():
    start = fight(hero("fighter", 3, subclass="Champion"))
    assert start.then(use("", "Ogre"), faces={"Ann": 19}).attacks()[0].grade == "critical"


def test_indomitable_rolls_a_failed_save_again_unless_it_is_ordered_not_to():
    start, bite = fight(hero("fighter", 9), foes=["Wolf"]), {"Wolf": 19, "Ann": 1}
    assert start.then(faces=bite).left("Indomitable") == 0
    assert start.then(use("Indomitable", standing="never"), faces=bite).left("Indomitable") == 1


@pytest.mark.parametrize(
    ("style", "weapon", "bonus", "damage"),
    [("Archery", "longbow", 7, "1d8+3"), ("Dueling", "longsword", 5, "1d8+5")],
)
def test_a_fighting_style_changes_the_weapons_figures(style, weapon, bonus, damage):
    played = fight(hero("fighter", abilities=[style], items=[weapon])).then(use(weapon, "Ogre"))
    assert (played.attacks()[0].modifier, played.dice) == (bonus, [damage])


def test_protection_spoils_an_attack_on_a_friend():
    start = fight(hero("wizard"), bo(abilities=["Protection"], items=["shield"]))
    played = start.then(use("", "Ogre"), use("", "Ogre", who="Bo"), faces={"Ogre": 1})
    assert played.attacks("Ogre")[0].why == ("Protection",)


def test_a_monk_follows_an_attack_with_a_free_blow_or_two_for_ki():
    start, staff = fight(hero("monk", 2, items=["quarterstaff"])), use("quarterstaff", "Ogre")
    assert start.then(staff, use("unarmed strike", "Ogre")).dice == ["1d8+3", "1d4+3"]
    flurry = start.then(staff, use("Flurry of Blows", "Ogre"))
    assert (flurry.dice, flurry.left("Ki")) == (["1d8+3", "1d4+3", "1d4+3"], 1)
    assert start.then(use("Flurry of Blows", "Ogre")).refusals == ["attack-first"]


def test_stunning_strike_costs_the_foe_a_turn_and_ends_after_the_monks_next():
    played = fight(hero("monk", 5)).then(use("unarmed strike", "Ogre", riders=["Stunning Strike"]))
    assert (played.saves("Ogre")[0].target, played.left("Ki")) == (14, 4)
    assert played.attacks("Ogre") == []
    later = played.then(use("unarmed strike", "Ogre"))
    assert (later.attacks()[0].why, len(later.attacks("Ogre"))) == (("stunned",), 1)


def test_a_monks_riders_follow_only_the_blows_that_they_are_for():
    start = fight(hero("monk", 5, subclass="Open Hand", items=["dart"]))
    riders = ["Stunning Strike", "Open Hand Technique"]
    assert start.then(use("dart", "Ogre", riders=riders)).saves("Ogre") == []
    played = start.then(use("", "Ogre"), use("Flurry of Blows", "Ogre", riders=riders[1:]))
    assert played.attacks()[-1].why == ("prone",)


def test_patient_defense_hinders_attacks_for_one_ki():
    played = fight(hero("monk", 2)).then(use("", "Ogre", riders=["Patient Defense"]))
    assert (played.attacks("Ogre")[0].bonus, played.left("Ki")) == (-1, 1)


def test_deflect_missiles_takes_from_an_arrows_damage():
    played = fight(hero("monk", 3), foes=[ogre(far=True)]).then(faces=HIT)
    assert played.harm("Ann") == [1]
