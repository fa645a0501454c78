import pytest

from bot.game.world import changes as ch
from tests.support.fifth import RULES, bo, fight, hero, ogre, table, use
from tests.support.town import op, step

HIT = {"Ogre": 19}
OGRE_FIRST = {"Ann/initiative": 1, "Bo/initiative": 1, "Ogre/initiative": 20}


def afflict(who, condition):
    return step(op("condition", who=[who], name=condition), who="")


def archer(**fields):
    return hero("fighter", items=["mace", "longbow", "javelin"], **fields)


@pytest.mark.parametrize(
    ("condition", "own", "theirs"),
    [
        ("blinded", -1, 1),
        ("frightened", -1, 0),
        ("invisible", 1, -1),
        ("poisoned", -1, 0),
        ("restrained", -1, 1),
        ("deafened", 0, 0),
    ],
)
def test_a_condition_bears_on_attacks_by_and_at_its_bearer(condition, own, theirs):
    played = fight(archer()).then(afflict("Ann", condition)).then(use("mace", "Ogre"))
    assert (played.attacks()[0].bonus, played.attacks("Ogre")[0].bonus) == (own, theirs)


@pytest.mark.parametrize(
    "condition", ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"]
)
def test_a_disabling_condition_takes_the_turn(condition):
    played = fight(archer()).then(afflict("Ann", condition), afflict("Ogre", condition))
    played = played.then(use("mace", "Ogre"))
    assert played.attacks() == played.attacks("Ogre") == []


def test_the_paralyzed_fail_every_dexterity_save():
    held = fight(hero("cleric", spells=["Sacred Flame"])).then(afflict("Ogre", "paralyzed"))
    played = held.then(use("Sacred Flame", "Ogre"), faces={"Ogre": 20})
    assert played.harm() == [3]
    assert "Ogre is paralyzed, and so fails the save" in played.text


def test_nobody_attacks_themselves():
    start = fight(hero("wizard", spells=["Fire Bolt"]))
    tries = [use(what, "Ann") for what in ("unarmed strike", "Fire Bolt", "Shove")]
    assert start.then(*tries).refusals == ["no-target"] * 3


def test_falling_back_takes_someone_out_of_a_burning_area():
    own = {"name": "Imp", "challenge": 1, "casts": {"dc": 20, "spells": {"Wall of Fire": 1}}}
    burning = fight(hero("fighter", 9), foes=["Imp"], creatures=[own]).then()
    assert (burning.then().on(), burning.then(use("Disengage")).on()) == (["Wall of Fire"], [])


def test_advantage_and_disadvantage_cancel_however_many_there_are():
    ills = [afflict("Ann", each) for each in ("poisoned", "frightened", "invisible")]
    assert fight(archer()).then(*ills).then(use("mace", "Ogre")).attacks()[0].dice == (15,)


def test_a_creature_does_not_take_a_condition_that_it_is_immune_to():
    start = fight(archer(), foes=["Skeleton"])
    assert start.then(afflict("Skeleton", "poisoned")).conditions("Skeleton") == []


def test_exhaustion_hinders_checks_then_attacks_and_a_night_lifts_one_level():
    tired = table(archer()).then(afflict("Ann", "exhausted"))
    checks = [step(check="athletics"), step(check="wisdom save")]
    assert [each.roll.bonus for each in tired.then(*checks).resolved] == [-1, 0]
    spent = tired.then(afflict("Ann", "exhausted"), afflict("Ann", "exhausted"))
    assert [each.roll.bonus for each in spent.then(*checks).resolved] == [-1, -1]
    assert spent.then(step(op("rest", length="long"))).world.lasting[0].level == 2


def test_a_shoved_foe_is_open_to_blows_and_not_to_arrows_until_it_stands():
    start = fight(archer(), bo(items=["mace", "longbow"]))
    for weapon, edge in (("mace", 1), ("longbow", -1)):
        played = start.then(use("Shove", "Ogre"), use(weapon, "Ogre", who="Bo"))
        assert (played.attacks("Bo")[0].bonus, played.conditions("Ogre")) == (edge, [])


def test_someone_who_is_held_cannot_move_until_they_break_free():
    held = fight(archer(), foes=["Giant Crab"]).then(faces={"Giant Crab": 19})
    assert held.then(use("Disengage"), use("Fall Back")).refusals == ["no-move"] * 2
    assert held.then(use("Break Free")).conditions() == []


@pytest.mark.parametrize("foe", ["Giant Crab", "Constrictor Snake"])
def test_no_hold_outlasts_the_fight(foe):
    start = fight(hero("fighter", 9), foes=[ogre(creature=foe)])
    held = start.then(faces={"Ogre": 19})
    assert held.conditions()
    assert held.then(step(op("leaves", name="Ogre", how="fled"), who="")).then().conditions() == []


def test_a_turn_has_one_action():
    played = fight(archer()).then(use("Dodge"), use("mace", "Ogre"))
    assert (played.refusals, played.attacks("Ogre")[0].why) == (["no-action"], ("Dodge",))
    assert played.then().attacks("Ogre")[0].why == ()


def test_a_far_foe_takes_a_dash_to_reach_but_can_be_shot_or_thrown_at():
    start = fight(archer(), foes=[ogre(creature="zombie", far=True)])
    rushed = start.then(use("mace", "Ogre"))
    assert (rushed.attacks(), rushed.world.engaged_with("Ann")) == ([], ["Ogre"])
    assert (
        start.then(use("longbow", "Ogre")).harm()
        == start.then(use("javelin", "Ogre")).harm()
        == [6]
    )


def test_a_touch_spell_is_refused_out_of_reach_and_keeps_its_slot():
    start = fight(hero("cleric", spells=["Inflict Wounds"]), foes=[ogre(far=True)])
    played = start.then(use("Inflict Wounds", "Ogre"))
    assert (played.refusals, played.left("slot 1")) == (["too-far"], 2)


def test_shooting_within_a_foes_reach_is_hindered():
    assert fight(archer()).then().then(use("longbow", "Ogre")).attacks()[0].why == ("engaged",)


def test_falling_back_provokes_an_attack_and_disengaging_does_not():
    engaged = fight(archer()).then()
    assert len(engaged.then(use("Fall Back")).attacks("Ogre")) == 2
    assert len(engaged.then(use("Disengage")).attacks("Ogre")) == 1


def test_a_turn_has_one_move_and_using_it_up_does_not_stop_a_shot():
    assert fight(archer()).then(use("Fall Back"), use("Fall Back")).refusals == ["no-move"]
    start = fight(hero("rogue", 2, spells=["Fire Bolt"]))
    assert start.then(use("Fall Back"), use("Disengage"), use("Fire Bolt", "Ogre")).harm() == [3]


def test_a_foe_that_flees_is_struck_as_it_goes():
    start = fight(archer()).then(use("mace", "Ogre"))
    failing = start.given(ch.Struck(name="Ogre", by=400, now=50, max_hit_points=500))
    played = failing.then(faces={"Ogre": 1})
    assert (played.harm(), played.world.foes) == ([6], ())


def shielded(**options):
    return fight(hero("wizard", 3, spells=["Shield"]), **options)


NARROW_HIT = {"Ogre": 9}


def test_a_persons_reaction_spends_nothing_without_an_order_and_an_ais_does():
    assert shielded().then(faces=NARROW_HIT).harm("Ann") == [10]
    assert shielded(people=False).then(faces=NARROW_HIT).harm("Ann") == []


def test_a_reaction_that_is_named_holds_for_that_whole_round_alone():
    played = shielded().then(use("Shield"), faces=NARROW_HIT | OGRE_FIRST)
    assert (played.harm("Ann"), played.left("slot 1")) == ([], 3)
    assert played.then(faces=NARROW_HIT).harm("Ann") == [10]


def test_a_standing_shield_is_cast_only_when_it_turns_a_hit_and_until_it_is_called_off():
    ordered = shielded().then(use("Shield", standing="always"))
    assert [ordered.then(faces={"Ogre": n}).left("slot 1") for n in (3, 9, 19)] == [4, 3, 4]
    assert ordered.then(use("Shield", standing="never"), faces=NARROW_HIT).left("slot 1") == 4


def test_a_reaction_with_no_slot_left_is_refused():
    start = shielded().without("slot 1")
    assert start.then(use("Shield")).refusals == []
    assert start.without("slot 2").then(use("Shield")).refusals == ["spent"]


def test_hellish_rebuke_answers_one_hit_in_a_round():
    start = fight(hero("warlock", 5, spells=["Hellish Rebuke"]), foes=[ogre(count=2)])
    played = start.then(use("Hellish Rebuke"), faces={"Ogre 1": 9, "Ogre 2": 9})
    assert (played.harm("Ogre 1"), played.harm("Ogre 2")) == ([12], [])


def test_counterspell_stops_a_foes_spell():
    start = fight(hero("wizard", 9, spells=["Counterspell"]), foes=["Mage"])
    played = start.then(use("Counterspell"))
    assert (played.harm("Ann"), played.left("slot 3")) == ([], 2)
    assert "is countered" in played.text


def dying():
    healer = bo("druid", spells=["Spare the Dying", "Healing Word"])
    return table(hero("fighter"), healer).felled()


@pytest.mark.parametrize(
    ("faces", "saves", "hit_points", "dead"),
    [
        ([10, 9], (1, 1), 0, ()),
        ([10, 10, 10, 1], (3, 0), 0, ()),
        ([9, 9, 9], (0, 3), 0, ("Ann",)),
        ([1, 9], (0, 3), 0, ("Ann",)),
        ([9, 20], (0, 0), 1, ()),
    ],
)
def test_death_saves_go_on_until_three_agree_or_a_20_is_rolled(faces, saves, hit_points, dead):
    played = dying()
    for face in faces:
        played = played.then(faces={"Ann": face})
    assert (played.sheet().saves, played.sheet().hit_points) == (saves, hit_points)
    assert played.world.dead == dead


def test_harm_to_the_dying_fails_a_save_and_a_blow_close_by_fails_two():
    assert dying().then(step(op("harm", who=["Ann"], dice="1"), who="")).sheet().saves == (1, 1)
    start = table(hero("fighter"), bo(), people=False).felled("Bo")
    seated = start.seated("Ann")
    assert seated.then(use("unarmed strike", "Bo")).sheet("Bo").saves == (1, 2)


def test_harm_that_leaves_a_whole_maximum_over_kills_outright():
    assert fight(hero("wizard", wounds=8)).then(faces=HIT).world.dead == ("Ann",)
    assert fight(hero("wizard", wounds=7)).then(faces=HIT).world.dead == ()


@pytest.mark.parametrize("help", ["Stabilize", "Spare the Dying"])
def test_a_friend_can_make_the_dying_stable(help):
    stable = dying().then(use(help, "Ann", who="Bo"), faces={"Ann": 9})
    assert stable.then(faces={"Ann": 1}).reports("Ann", "death") == []


def test_healing_lifts_the_dying_and_clears_their_saves():
    sheet = dying().then(use("Healing Word", "Ann", who="Bo"), faces={"Ann": 9}).sheet()
    assert (sheet.hit_points, sheet.saves) == (6, (0, 0))


def test_a_short_rest_spends_the_hit_dice_that_are_needed_and_restores_short_rest_uses():
    start = table(hero("fighter", 5, wounds=12)).without("Second Wind")
    played = start.then(step(op("rest")))
    assert (played.harm("Ann"), played.left("hit dice d10")) == ([-12], 3)
    assert played.left("Second Wind") == 1


def test_a_song_of_rest_heals_those_who_spend_hit_dice():
    played = table(hero("bard", 2), bo(wounds=12)).then(step(op("rest")))
    assert played.harm("Bo") == [-9]


def test_arcane_recovery_gives_back_slots_once_a_day():
    rested = table(hero("wizard", 5)).without("slot 3").then(step(op("rest")))
    assert rested.left("slot 3") == 1
    assert rested.then(step(op("rest"))).left("slot 3") == 1


def test_a_long_rest_restores_all_but_half_the_hit_dice_and_comes_once_a_day():
    start = table(hero("cleric", 5, wounds=30)).without("slot 1").without("hit dice d8")
    night = step(op("rest", length="long"))
    played = start.then(night)
    assert (played.harm("Ann"), played.left("slot 1"), played.left("hit dice d8")) == ([-30], 4, 2)
    assert played.without("slot 1").then(night).left("slot 1") == 0


def test_nobody_rests_in_a_fight():
    assert fight(archer(wounds=5)).then(step(op("rest"))).results == ["fighting"]


def test_an_ai_is_told_to_lift_a_fallen_friend_first():
    start = fight(hero("cleric", 3, spells=["Healing Word", "Sacred Flame"]), bo())
    best = RULES.options(start.felled("Bo").world, "Ann")[0]
    assert (best[0].use, best[0].targets) == ("Healing Word", ("Bo",))


def test_an_ai_leaves_the_turned_alone_while_another_foe_fights_on():
    start = fight(hero("cleric", 2), bo(items=["longbow"]), foes=["Skeleton", ogre(far=True)])
    turned = start.then(use("Turn Undead"))
    assert {turn[0].targets for turn in RULES.options(turned.world, "Bo")} == {("Ogre",)}


def test_an_ai_is_offered_no_spell_that_it_cannot_cast():
    druid = hero("druid", 2, spells=["Produce Flame", "Thunderwave"])
    wolf = fight(druid).then(use("Wild Shape", riders=["wolf"]))
    assert {each.use for turn in RULES.options(wolf.world, "Ann") for each in turn} == {
        "unarmed strike"
    }
