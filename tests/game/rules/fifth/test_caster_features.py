import pytest

from tests.support.fifth import bo, fight, hero, ogre, table, use
from tests.support.town import op, step

HIT = {"Ogre": 19}
"""The ogre's greatclub then hits anyone, for 10."""


def paladin(level=5, **fields):
    return hero("paladin", level, items=["mace", "longbow"], **fields)


@pytest.mark.parametrize(
    ("creature", "level", "dice"), [("ogre", 0, "2d8"), ("ogre", 2, "3d8"), ("zombie", 1, "3d8")]
)
def test_divine_smite_grows_with_the_slot_and_against_the_undead(creature, level, dice):
    start = fight(paladin(), foes=[ogre(creature=creature)])
    played = start.then(use("mace", "Ogre", riders=["Divine Smite"], level=level))
    assert played.dice == ["1d6+3", dice, "1d6+3"]
    assert played.left("slot 1") + played.left("slot 2") == 5


def test_divine_smite_spends_no_slot_on_a_miss_or_an_arrow():
    start, smite = fight(paladin()), {"riders": ["Divine Smite"]}
    assert start.then(use("mace", "Ogre", **smite), faces={"Ann": 2}).left("slot 1") == 4
    assert start.then(use("longbow", "Ogre", **smite)).left("slot 1") == 4
    assert start.then(use("Divine Smite", "Ogre")).left("slot 1") == 3


def test_with_no_slot_a_smite_is_refused_but_a_standing_one_is_just_left_out():
    start = fight(paladin(2)).without("slot 1")
    assert start.then(use("Divine Smite", "Ogre")).refusals == ["spent"]
    ordered = start.then(use("Divine Smite", standing="always"))
    assert ordered.then(use("mace", "Ogre")).harm() == [6]


def test_a_rider_on_an_attack_may_be_made_a_standing_order():
    first = fight(paladin()).then(use("mace", "Ogre", riders=["Divine Smite"], standing="always"))
    assert first.then(use("mace", "Ogre")).left("slot 1") == 2


def test_lay_on_hands_spends_only_what_is_asked_for_or_needed():
    start = table(paladin(2), bo(wounds=7))
    assert start.then(use("Lay on Hands", "Bo", level=2)).left("Lay on Hands") == 8
    healed = start.then(use("Lay on Hands", "Bo"))
    assert (healed.harm("Bo"), healed.left("Lay on Hands")) == ([-7], 3)
    assert healed.then(use("Lay on Hands", "Bo")).refusals == ["no-need"]


def test_lay_on_hands_cures_poison_for_five_points():
    ill = table(paladin(2)).then(step(op("condition", who=["Ann"], name="poisoned"), who=""))
    cured = ill.then(use("Lay on Hands"))
    assert (cured.conditions(), cured.left("Lay on Hands")) == ([], 5)


def test_a_paladins_aura_adds_to_a_friends_saves():
    played = table(paladin(6), bo()).then(step(who="Bo", check="wisdom save"))
    assert played.resolved[0].roll.extras == (("Aura of Protection", 3),)


def test_bardic_inspiration_is_kept_until_it_can_turn_a_failure():
    inspired = fight(hero("bard"), bo()).then(use("Bardic Inspiration", "Bo"))
    assert inspired.left("Bardic Inspiration") == 2
    assert inspired.then(use("", "Ogre", who="Bo")).on("Bo") == ["Bardic Inspiration"]
    played = inspired.then(use("", "Ogre", who="Bo"), faces={"Bo": 4})
    assert (played.attacks("Bo")[0].total, played.on("Bo")) == (12, [])


def test_a_bard_cannot_inspire_themselves():
    assert table(hero("bard")).then(use("Bardic Inspiration", "Ann")).refusals == ["no-target"]


def test_cutting_words_turn_a_narrow_hit_aside():
    start = fight(hero("bard", 3, subclass="Lore"))
    played = start.then(use("Cutting Words"), faces={"Ogre": 8})
    assert (played.harm("Ann"), played.left("Bardic Inspiration")) == ([], 2)


def test_jack_of_all_trades_adds_to_checks_and_not_to_damage():
    start = fight(
        hero("bard 2 / warlock 2", abilities=["Agonizing Blast"], spells=["Eldritch Blast"])
    )
    played = start.then(use("Eldritch Blast", "Ogre"), step(check="arcana"))
    assert (played.dice, played.resolved[-1].roll.modifier) == (["1d10+3"], 4)


def test_wild_shape_lends_a_beasts_body_until_its_hit_points_are_gone():
    start = fight(hero("druid", 2, spells=["Produce Flame"]))
    wolf = start.then(use("Wild Shape", riders=["wolf"]))
    assert (wolf.sheet().temporary, wolf.left("Wild Shape")) == (11, 1)
    assert wolf.then(use("Produce Flame", "Ogre")).refusals == ["no-casting"]
    assert wolf.then(use("", "Ogre")).dice == ["2d4+2"]
    beaten = wolf.then(faces=HIT).then(faces=HIT)
    assert (beaten.on(), beaten.harm("Ann")) == ([], [9])


@pytest.mark.parametrize("beast", ["brown bear", "eagle", "goblin", "teapot"])
def test_wild_shape_refuses_what_is_beyond_the_druid(beast):
    assert table(hero("druid", 2)).then(use("Wild Shape", riders=[beast])).refusals == ["shape"]


def test_a_campaigns_own_beast_lends_the_numbers_of_its_rating():
    hare = {"name": "Bog Hare", "challenge": 0.25, "type": "beast"}
    shaped = fight(hero("druid", 2), creatures=[hare]).then(use("Wild Shape", riders=["Bog Hare"]))
    assert (shaped.sheet().temporary, shaped.armour()) == (13, 12)
    assert shaped.then(use("", "Ogre")).harm()


def test_a_shapes_hit_points_go_when_its_time_is_up():
    wolf = table(hero("druid", 2)).then(use("Wild Shape", riders=["wolf"]))
    later = wolf.then(step(op("wait", minutes=90)))
    assert (later.on(), later.sheet().temporary) == ([], 0)


def test_turn_undead_stops_the_undead_and_later_destroys_the_weak():
    foes = ["Skeleton", ogre()]
    turned = fight(hero("cleric", 2), foes=foes).then(use("Turn Undead"))
    assert (turned.attacks("Skeleton"), len(turned.attacks("Ogre"))) == ([], 1)
    assert turned.left("Channel Divinity") == 0
    assert not fight(hero("cleric", 5), foes=foes).then(use("Turn Undead")).world.foe("Skeleton")


def test_the_turned_run_unhurt_and_keep_away_until_they_are_harmed():
    cleric = hero("cleric", 2, items=["mace", "sling"], hit_points=200)
    engaged = fight(cleric, foes=[ogre(creature="mummy")]).then()
    turned = engaged.then(use("Turn Undead"))
    assert "Ogre is now far from the fight." in turned.text and turned.harm() == []
    later = turned.then()
    assert (later.world.zones["Ogre"], later.attacks("Ogre")) == (1, [])
    assert later.then(use("sling", "Ogre")).world.engaged_with("Ann") == ["Ogre"]


def test_the_turned_cannot_run_while_they_are_held():
    start = fight(hero("cleric", 2), bo(), foes=["Skeleton"])
    held = start.then(use("Turn Undead"), use("Grapple", "Skeleton", who="Bo"))
    assert held.world.engaged_with("Bo") == ["Skeleton"]


def test_a_life_cleric_heals_more_and_is_healed_too():
    cleric = hero("cleric", 6, subclass="Life", wounds=9)
    played = table(cleric, bo(level=5, wounds=40)).then(use("Cure Wounds", "Bo"))
    assert (played.harm("Bo"), played.harm("Ann")) == ([-9], [-3])


def test_preserve_life_heals_nobody_past_half():
    start = table(hero("cleric", 2, subclass="Life"), bo(wounds=12))
    assert start.then(use("Preserve Life")).sheet("Bo").hit_points == 6


def sorcerer():
    spells = ["Fire Bolt", "Burning Hands", "Haste"]
    return hero("sorcerer", 5, abilities=["Quickened Spell", "Twinned Spell"], spells=spells)


def test_a_quickened_spell_leaves_the_action_for_a_cantrip():
    quick = use("Burning Hands", "Ogre", riders=["Quickened Spell"])
    played = fight(sorcerer()).then(quick, use("Fire Bolt", "Ogre"))
    assert (played.harm(), played.left("Sorcery Points")) == ([9, 6], 3)


def test_a_twinned_spell_costs_its_level_and_only_if_it_has_two_targets():
    start, twin = fight(sorcerer(), bo()), {"riders": ["Twinned Spell"]}
    both = start.then(use("Haste", "Ann", "Bo", **twin))
    assert (both.on(), both.on("Bo"), both.left("Sorcery Points")) == (["Haste"], ["Haste"], 2)
    alone = start.then(use("Fire Bolt", "Ogre", **twin))
    assert (len(alone.attacks()), alone.left("Sorcery Points")) == (1, 5)


def test_sorcery_points_buy_a_slot_and_a_slot_buys_points():
    bought = table(sorcerer()).without("slot 2").then(use("Flexible Casting", level=2))
    assert (bought.left("slot 2"), bought.left("Sorcery Points")) == (1, 2)
    sold = bought.then(use("Flexible Casting", level=3, riders=["points"]))
    assert (sold.left("slot 3"), sold.left("Sorcery Points")) == (1, 5)


def test_a_fiends_warlock_gains_from_a_kill_even_through_a_save():
    warlock = hero("warlock", subclass="Fiend", spells=["Burning Hands"])
    start = fight(warlock, foes=[ogre(hit_points=1)])
    assert start.then(use("Burning Hands", "Ogre"), faces={"Ogre": 20}).sheet().temporary == 4


def test_an_evoker_spares_friends():
    start = fight(hero("wizard", 5, subclass="Evocation", spells=["Fireball"]))
    played = start.then(use("Fireball", "Ogre", "Ann"))
    assert (played.harm(), played.harm("Ann")) == ([24], [])


def test_colossus_slayer_adds_a_die_once_against_a_wounded_foe():
    start = fight(hero("ranger", 5, subclass="Hunter", items=["longbow"]))
    assert start.then(use("longbow", "Ogre")).dice == ["1d8+3", "1d8+3", "1d8"]


def test_a_feature_that_is_not_theirs_is_refused():
    start = fight(hero("wizard"))
    assert (
        start.then(use("Rage"), use("", "Ogre", riders=["Divine Smite"])).refusals
        == ["unknown"] * 2
    )
