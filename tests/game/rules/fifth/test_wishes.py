"""The details that a player asks for along with an action."""

import pytest

from bot.game.engine.transaction import Refused
from bot.game.world import changes as ch
from tests.support.fifth import bo, fight, hero, table, use
from tests.support.town import as_the_host, op, step

MONK = hero("monk", 3, subclass="Open Hand", items=["quarterstaff"])
HURT = ch.Health(seat="Ann", by=-25, now=1, max_hit_points=26)


def flurry(*wishes):
    riders = ["Open Hand Technique", *wishes]
    return fight(MONK).then(
        use("quarterstaff", "Ogre"), use("Flurry of Blows", "Ogre", riders=riders)
    )


def test_the_open_hand_trips_pushes_or_numbs():
    assert [each.stat for each in flurry().saves("Ogre")] == ["dexterity save"]
    assert {each.stat for each in flurry("push").saves("Ogre")} == {"strength save"}
    numbed = flurry("no reactions")
    assert not numbed.saves("Ogre")
    assert "strikes as Ann moves away" not in numbed.then(use("Fall Back")).text
    assert "strikes as Ann moves away" in flurry().then(use("Fall Back")).text


def test_martial_arts_is_the_unarmed_strike():
    played = fight(MONK).then(use("quarterstaff", "Ogre"), use("Martial Arts", "Ogre"))
    assert len(played.attacks()) == 2 and not played.refusals


def test_blows_at_one_of_a_kind_stay_on_that_one():
    start = fight(MONK, foes=[{"name": "Ogre", "count": 2, "hit_points": 99}])
    played = start.then(use("quarterstaff", "Ogre"), use("Flurry of Blows", "Ogre"))
    assert len(played.harm("Ogre 1")) == 3 and not played.harm("Ogre 2")


def test_a_rest_spends_no_more_hit_dice_than_were_asked_for():
    played = table(MONK).given(HURT).then(step(op("rest", who=["Ann"], hit_dice=2)))
    assert played.left("hit dice d8") == 1


def test_healing_comes_before_a_rest_of_the_same_round():
    start = table(MONK, bo("cleric", spells=["cure wounds"])).given(HURT)
    played = start.then(step(op("rest")), use("Cure Wounds", "Ann", who="Bo"))
    assert played.dice[0] == "1d8+3" and played.left("slot 1", "Bo") == 1


def test_a_prepared_spell_is_exchanged_in_the_story():
    start = table(hero("paladin", 3, spells=["bless"]))
    played = start.then(step(op("sheet", who=["Ann"], change="Command instead of Bless")))
    assert played.sheet().build.spells == ("Command",) and played.sheet().level == 3


def test_the_host_sets_a_score_and_a_word_that_means_nothing_is_no_level():
    state = table(MONK).state
    sheet = as_the_host(state, op("sheet", who=["Ann"], change="WIS = 18")).world.sheets["Ann"]
    assert (sheet.stats["wisdom"], sheet.level) == (18, 3)
    with pytest.raises(Refused):
        as_the_host(state, op("sheet", who=["Ann"], change="a better mood"))


def test_a_spell_that_is_used_on_a_written_challenge_takes_its_slot():
    door = {"id": "door", "title": "Open the door", "check": "athletics"}
    start = table(
        hero("wizard", 3, spells=["knock"]),
        scenes=[{"id": "a", "title": "A", "challenges": [door]}],
    )
    assert start.then(use("Knock", challenge="door")).left("slot 2") == 1


def test_a_feature_is_known_under_its_heading():
    played = table(hero("fighter", items=["chain mail"], abilities=["Fighting Style: Defense"]))
    assert played.armour() == 17


def test_help_goes_along_with_the_helper():
    going = op("move", who=["Ann", "Bo"], to="The Shop", description="Dim.", minutes=5)
    played = table(MONK, bo()).then(
        step(going), step(check={"skill": "persuasion"}), step(who="Bo", helps="Ann")
    )
    assert [each.roll.bonus for each in played.resolved if each.roll] == [1]


def test_a_level_and_a_night_are_told_in_few_sentences():
    start = table(hero("paladin", 4)).without("slot 1").without("Lay on Hands")
    text = start.then(
        step(op("rest", length="long"), op("sheet", who=["Ann"], change="level"))
    ).text
    assert "Ann regains: level-1 slots 3/3, Lay on Hands 20/20." in text
    assert "New: Extra Attack, level-2 slots, Lesser Restoration, Zone of Truth." in text


def test_a_blow_at_a_fallen_foe_does_not_go_to_a_sleeper():
    foes = [{"name": "Rat", "hit_points": 1}, {"name": "Goblin", "hit_points": 5}]
    start = fight(hero("wizard", spells=["sleep", "fire bolt"]), bo(items=["mace"]), foes=foes)
    asleep = start.then(use("Sleep", "Goblin"))
    played = asleep.then(use("Fire Bolt", "Rat"), use("mace", "Rat", who="Bo"))
    assert not played.attacks("Bo") and "unconscious" in played.conditions("Goblin")


def test_a_bystander_can_be_healed_of_what_only_the_story_knows():
    played = table(hero("cleric", spells=["cure wounds"])).then(use("Cure Wounds", "Nan"))
    assert not played.refusals and played.left("slot 1") == 1


def test_a_rest_starts_when_the_walk_is_over():
    going = op("move", who=["Ann", "Bo"], to="The Shrine", description="Dry.", minutes=30)
    played = table(MONK, bo()).then(step(going), step(op("rest"), who="Bo"))
    assert played.world.minutes == 90


def test_a_sleeper_lies_prone_and_a_scroll_has_its_own_dc():
    wizard = hero("wizard", 9, spells=["sleep", "fire bolt"], items=["scroll of burning hands"])
    start = fight(wizard, foes=[{"name": "Goblin", "hit_points": 5}, "Ogre"])
    shot = start.then(use("Sleep", "Goblin")).then(use("Fire Bolt", "Goblin")).attacks()[0]
    assert "prone" in shot.why
    assert start.then(use("scroll of burning hands", "Ogre")).saves("Ogre")[0].target == 13


def test_healing_wakes_a_person_who_lies_senseless():
    start = table(hero("cleric", spells=["healing word"]))
    felled = start.given(ch.Struck(name="Nan", by=11, now=0, max_hit_points=11))
    assert felled.then(use("Healing Word", "Nan")).world.people["Nan"].wounds < 11


def test_a_call_to_surrender_stands_when_one_of_the_foes_has_just_fallen():
    start = fight(MONK, bo(), foes=[{"name": "Rat", "hit_points": 1}, "Ogre"])
    yielding = [op("leaves", name=each, how="surrendered") for each in ("Rat", "Ogre")]
    played = start.then(use("quarterstaff", "Rat"), step(*yielding, who="Bo", check="persuasion"))
    assert "Ogre surrenders." in played.text and not played.world.foes
