import pytest

from bot.game.world import changes as ch
from tests.support.fifth import bo, fight, hero, ogre, table, use
from tests.support.town import op, step

HIT = {"Ogre": 19}


def wizard(*spells, level=5, **fields):
    return hero("wizard", level, spells=spells, **fields)


def cleric(*spells, level=5, **fields):
    return hero("cleric", level, spells=spells, **fields)


def test_a_spell_that_is_unknown_or_has_no_slot_is_refused_and_the_turn_is_kept():
    start = fight(wizard("Burning Hands", "Fire Bolt")).without("slot 1")
    tries = [use(name, "Ogre") for name in ("Fireball", "Burning Hands", "Fire Bolt")]
    played = start.then(*tries)
    assert (played.refusals, played.harm()) == (["unknown", "spent"], [6])
    assert played.sheet().resources == start.sheet().resources


def test_an_ai_takes_a_higher_slot_when_the_lowest_are_gone():
    start = fight(wizard("Burning Hands"), people=False).without("slot 1")
    assert start.then(use("Burning Hands", "Ogre")).left("slot 2") == 2


@pytest.mark.parametrize(
    ("spell", "level", "dice"),
    [
        ("Fireball", 5, ["10d6"]),
        ("Magic Missile", 2, ["1d4+1"] * 4),
        ("Scorching Ray", 3, ["2d6"] * 4),
        ("Spiritual Weapon", 3, ["1d8+3"]),
        ("Spiritual Weapon", 4, ["2d8+3"]),
        ("Ice Storm", 5, ["3d8", "4d6"]),
        ("False Life", 5, ["1d4+24"]),
    ],
)
def test_a_higher_slot_adds_what_the_spell_says(spell, level, dice):
    start = fight(wizard(spell, level=9))
    played = start.then(use(spell, "Ogre", level=level))
    assert played.dice == dice
    assert played.left(f"slot {level}") == start.left(f"slot {level}") - 1


@pytest.mark.parametrize(("level", "count"), [(4, 1), (5, 2), (11, 3), (17, 4)])
def test_cantrips_grow_with_the_whole_level(level, count):
    start = fight(hero(f"warlock 1 / rogue {level - 1}", spells=["Fire Bolt", "Eldritch Blast"]))
    assert start.then(use("Fire Bolt", "Ogre")).dice == [f"{count}d10"]
    assert start.then(use("Eldritch Blast", "Ogre")).dice == ["1d10"] * count


def test_a_pact_slot_is_always_at_its_highest_and_is_back_after_a_short_rest():
    start = fight(hero("warlock", 5, spells=["Burning Hands"]), foes=[ogre(hit_points=1)])
    played = start.then(use("Burning Hands", "Ogre"))
    assert (played.dice, played.left("pact slot 3")) == (["5d6"], 1)
    assert played.then(step(op("rest"))).left("pact slot 3") == 2


def test_a_ritual_takes_ten_minutes_and_no_slot_but_only_outside_a_fight():
    caster = wizard("Detect Magic")
    played = table(caster).then(use("Detect Magic"))
    assert (played.left("slot 1"), played.world.minutes, played.on()) == (4, 10, ["Detect Magic"])
    assert table(caster).then(use("Detect Magic", level=1)).left("slot 1") == 3
    assert fight(caster).then(use("Detect Magic")).left("slot 1") == 3
    sorcerer = hero("sorcerer", 5, spells=["Detect Magic"])
    assert table(sorcerer).then(use("Detect Magic")).left("slot 1") == 3


def test_a_slow_spell_is_refused_in_a_fight():
    assert fight(wizard("Identify")).then(use("Identify")).refusals == ["too-slow"]


def test_an_area_is_rolled_once_and_halved_for_whoever_saves():
    start = fight(wizard("Fireball"), foes=[ogre(count=2)])
    played = start.then(use("Fireball", "Ogres"), faces={"Ogre 2": 20})
    assert (played.dice[0], played.harm("Ogre 1"), played.harm("Ogre 2")) == ("8d6", [24], [12])


def test_a_bonus_action_spell_leaves_room_only_for_a_cantrip():
    start = fight(cleric("Shield of Faith", "Guiding Bolt", "Sacred Flame"))
    tries = [use("Shield of Faith"), use("Guiding Bolt", "Ogre"), use("Sacred Flame", "Ogre")]
    played = start.then(*tries)
    assert (played.refusals, played.harm(), played.armour()) == (["second-spell"], [6], 15)


def test_a_second_concentration_spell_ends_the_first_for_everyone():
    blessed = fight(cleric("Bless", "Shield of Faith"), bo()).then(use("Bless", "Ann", "Bo"))
    assert blessed.then(use("", "Ogre", who="Bo")).attacks("Bo")[0].extras == (("Bless", 3),)
    played = blessed.then(use("Shield of Faith"))
    assert (played.on(), played.on("Bo")) == (["Shield of Faith"], [])


@pytest.mark.parametrize(("face", "effects"), [(4, ["Bless"]), (3, [])])
def test_harm_calls_for_a_save_to_keep_concentrating(face, effects):
    blessed = fight(cleric("Bless")).then(use("Bless"))
    assert blessed.then(faces=HIT | {"Ann": face}).on() == effects


def test_great_harm_raises_the_save_to_half_of_it():
    blessed = table(cleric("Bless", level=20)).then(use("Bless"))
    played = blessed.then(step(op("harm", who=["Ann"], dice="44"), who=""))
    assert played.reports("Ann", "concentration")[0].roll.target == 22


def test_concentration_ends_with_a_caster_who_falls():
    start = fight(cleric("Bless", wounds=42), bo())
    played = start.then(use("Bless", "Bo"), step(op("harm", who=["Ann"], dice="5"), who=""))
    assert played.sheet().is_down and played.on("Bo") == []


def test_a_minutes_spell_ends_after_ten_rounds_of_fighting():
    played = fight(cleric("Bless")).then(use("Bless"))
    for _ in range(9):
        played = played.then()
    assert (played.on(), played.then().on()) == (["Bless"], [])


def test_a_long_spell_ends_with_its_time_counted_from_its_casting():
    start = table(wizard("Mage Armor"))
    woken = start.then(step(op("rest", length="long")), use("Mage Armor"))
    later = woken.then(step(op("wait", minutes=400)))
    assert (later.armour(), later.then(step(op("wait", minutes=90))).armour()) == (16, 13)


def test_hold_person_takes_only_a_humanoid_who_may_save_after_each_turn():
    assert fight(wizard("Hold Person")).then(use("Hold Person", "Ogre")).conditions("Ogre") == []
    start = fight(wizard("Hold Person"), foes=[ogre(creature="thug")])
    held = start.then(use("Hold Person", "Ogre"))
    assert (held.conditions("Ogre"), held.attacks("Ogre")) == (["paralyzed"], [])
    freed = held.then(use("unarmed strike", "Ogre"), faces={"Ogre": 20})
    assert (freed.attacks()[0].grade, freed.conditions("Ogre")) == ("critical", [])
    assert "Ogre shakes it off (Hold Person)." in freed.text


def test_sleep_takes_the_weakest_first_until_they_are_hurt():
    start = fight(wizard("Sleep"), foes=[{"name": "Goblin", "count": 3}])
    asleep = start.then(use("Sleep", "Goblins"))
    assert [bool(asleep.conditions(f"Goblin {n}")) for n in (1, 2, 3)] == [True, True, False]
    assert asleep.then(use("unarmed strike", "Goblin 1")).conditions("Goblin 1") == []


@pytest.mark.parametrize("spell", ["Black Tentacles", "Phantasmal Killer"])
def test_a_spell_that_holds_and_goes_on_hurting_allows_a_first_save(spell):
    start = fight(wizard(spell, level=7))
    saved = start.then(use(spell, "Ogre"), faces={"Ogre": 20})
    assert (saved.harm(), saved.on("Ogre")) == ([], [])
    assert len(start.then(use(spell, "Ogre")).harm()) == 1


def test_moonbeam_burns_each_turn_and_is_moved_for_no_slot():
    start = fight(hero("druid", 3, spells=["Moonbeam"]), foes=[ogre(count=2)])
    first = start.then(use("Moonbeam", "Ogre 1"))
    assert (first.harm("Ogre 1"), first.then().harm("Ogre 1")) == ([6], [6])
    moved = first.then(use("Moonbeam", "Ogre 2"))
    assert (moved.harm("Ogre 1"), moved.harm("Ogre 2"), moved.left("slot 2")) == ([], [6], 1)


def test_spiritual_weapon_strikes_again_for_no_slot_beside_another_spell():
    first = fight(cleric("Spiritual Weapon", "Guiding Bolt")).then(use("Spiritual Weapon", "Ogre"))
    second = first.then(use("Spiritual Weapon", "Ogre"), use("Guiding Bolt", "Ogre"))
    assert (second.harm(), second.left("slot 2")) == ([6, 12], 2)


def test_what_a_running_spell_does_later_ends_with_its_concentration():
    start = fight(wizard("Eyebite", "Blur", level=11), foes=[ogre(count=2)])
    both = start.then(use("Eyebite", "Ogre 1")).then(use("Eyebite", "Ogre 2"))
    assert both.conditions("Ogre 1") == both.conditions("Ogre 2") == ["unconscious", "prone"]
    assert [each.name for each in both.then(use("Blur")).world.lasting] == ["Blur"]


def test_hunters_mark_goes_on_a_foe_and_moves_without_lasting_longer():
    start = fight(
        hero("ranger", 2, spells=["Hunter's Mark"], items=["longbow"]), foes=[ogre(count=2)]
    )
    first = start.then(use("Hunter's Mark"), use("longbow", "Ogre 1"))
    assert first.dice == ["1d8+3", "1d6"]
    moved = first.given(ch.TimePassed(now=30)).then(use("Hunter's Mark", "Ogre 2"))
    assert (moved.on("Ogre 1"), moved.left("slot 1")) == ([], 1)
    assert [each.last_minute for each in moved.world.lasting] == [60, 60]


def test_being_knocked_down_by_a_spell_is_nothing_to_concentrate_on():
    start = fight(wizard("Sleet Storm"))
    played = start.then(
        use("Sleet Storm", "Ogre"), faces={"Ann/initiative": 1, "Ogre/initiative": 20}
    )
    assert [(e.name, e.is_concentration) for e in played.world.lasting] == [("prone", False)]


def test_a_spell_goes_on_at_the_others_when_one_of_its_targets_has_just_fallen():
    start = fight(
        hero("fighter"), bo("wizard", spells=["Sleep"]), foes=[ogre(count=2, hit_points=2)]
    )
    played = start.then(use("", "Ogre 1"), use("Sleep", "Ogre 1", "Ogre 2", who="Bo"))
    assert played.conditions("Ogre 2") == ["unconscious", "prone"]


@pytest.mark.parametrize("targets", [(), ("Ogre",)])
@pytest.mark.parametrize("spell", ["Burning Hands", "Sleep", "Bane"])
def test_no_slot_is_spent_on_a_fight_that_has_just_ended(spell, targets):
    start = fight(hero("fighter"), bo("wizard", spells=[spell]), foes=[ogre(hit_points=1)])
    played = start.then(use("", "Ogre"), use(spell, *targets, who="Bo"))
    assert (played.results[-1], played.left("slot 1", "Bo")) == ("unopposed", 2)


@pytest.mark.parametrize("spell", ["Cure Wounds", "Revivify"])
def test_no_slot_is_spent_on_healing_the_whole(spell):
    start = table(cleric(spell), bo())
    played = start.then(use(spell, "Bo"))
    assert (played.refusals, played.sheet()) == (["no-need"], start.sheet())


@pytest.mark.parametrize("check", [None, "arcana"])
def test_no_slot_is_spent_on_an_outcome_that_the_books_refuse(check):
    gift = op("item", giver="Ann", to="Nan", item="crown")
    played = table(wizard("Knock")).then(use("Knock", success=[gift], check=check))
    assert (played.resolved[0].result, played.left("slot 2")) == ("blocked", 3)


def test_the_referee_rules_on_a_spell_with_no_figures_and_on_one_that_no_table_has():
    seen = op("tell", text="The lock clicks.")
    start = table(wizard("Knock", "Odo's Key"))
    for cast in (use("Knock", success=[seen]), use("Odo's Key", level=2, success=[seen])):
        played = start.then(cast)
        assert (played.told, played.left("slot 2")) == (["The lock clicks."], 2)


def test_a_ward_with_no_figures_is_noted_on_its_target():
    played = table(cleric("Death Ward", level=7), bo()).then(use("Death Ward", "Bo"))
    assert (played.on(), played.on("Bo")) == ([], ["Death Ward"])


def test_harming_a_bystander_starts_a_fight_and_charming_one_does_not():
    start = table(wizard("Fire Bolt", "Charm Person"))
    assert start.then(use("Fire Bolt", "Nan")).world.foe("Nan")
    charmed = start.then(use("Charm Person", "Nan"))
    assert (charmed.conditions("Nan"), charmed.world.foes) == (["charmed"], ())


def test_temporary_hit_points_go_first_and_do_not_add_up():
    twice = fight(wizard("False Life")).then(use("False Life")).then(use("False Life"))
    assert twice.sheet().temporary == 7
    hit = twice.then(faces=HIT)
    assert (hit.sheet().temporary, hit.harm("Ann")) == (0, [3])


def test_aid_raises_the_maximum_until_it_ends():
    aided = table(cleric("Aid")).then(use("Aid", "Ann", level=3))
    assert (aided.sheet().hit_points, aided.sheet().max_hit_points) == (53, 53)
    over = aided.then(step(op("wait", minutes=500))).sheet()
    assert (over.hit_points, over.max_hit_points) == (43, 43)


def test_revivify_brings_back_the_dead_with_one_hit_point():
    start = table(cleric("Revivify"), bo()).felled("Bo").given(ch.Died(name="Bo"))
    played = start.then(use("Revivify", "Bo"))
    assert (played.world.dead, played.sheet("Bo").hit_points) == ((), 1)


def test_power_word_kill_is_not_stopped_by_temporary_hit_points():
    start = table(wizard("Power Word Kill", level=17, wounds=50))
    warded = start.given(ch.Warded(seat="Ann", by=9, now=9))
    assert warded.then(use("Power Word Kill", "Ann")).world.dead == ("Ann",)


def test_invisibility_ends_with_an_attack_and_dispel_magic_ends_a_spell():
    unseen = fight(wizard("Invisibility"), bo("cleric", 5, spells=["Dispel Magic"])).then(
        use("Invisibility")
    )
    attacked = unseen.then(use("unarmed strike", "Ogre"))
    assert (attacked.attacks()[0].bonus, attacked.on()) == (1, [])
    assert unseen.then(use("Dispel Magic", "Ann", who="Bo")).on() == []


def test_mirror_images_take_hits_until_they_are_gone():
    played = fight(wizard("Mirror Image")).then(
        use("Mirror Image"), faces=HIT | {"Ogre/effects": 20}
    )
    for _ in range(2):
        played = played.then(faces=HIT | {"Ogre/effects": 20})
    assert (played.on(), played.sheet().hit_points) == ([], played.sheet().max_hit_points)


def test_misty_step_slips_a_hold_and_provokes_nothing():
    start = fight(wizard("Misty Step"), foes=["Giant Crab"])
    held = start.then(faces={"Giant Crab": 19})
    assert held.conditions() == ["grappled"]
    played = held.then(use("Misty Step"))
    assert (played.conditions(), len(played.attacks("Giant Crab"))) == ([], 1)


def test_whoever_an_area_has_no_room_for_is_said_to_be_outside_it():
    start = fight(wizard("Burning Hands"), foes=[ogre(count=4)])
    played = start.then(use("Burning Hands", "Ogres"))
    assert played.harm("Ogre 3") and not played.harm("Ogre 4")
    assert "key='outside', who='Ogre 4'" in repr(played.events)


def test_darts_strike_at_once_so_spare_ones_do_not_go_on_to_the_next_foe():
    start = fight(wizard("Magic Missile"), foes=[ogre(hit_points=1, count=2)])
    played = start.then(use("Magic Missile", "Ogre 1"))
    assert [foe.name for foe in played.world.foes] == ["Ogre 2"]
