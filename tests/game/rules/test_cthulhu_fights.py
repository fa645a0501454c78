import pytest

from bot.game.rules import SYSTEMS
from bot.game.rules.combat_rules import Option
from tests.support.combat import with_sheet
from tests.support.investigators import EDITIONS, SEVENTH, SIXTH, Played, d100, table
from tests.support.town import ANN, op, step

THUG = {"name": "Thug", "hit_points": 60, "damage": "1d8"}
SKILLS = {"射撃（拳銃）": 65, "格闘": 60}


def fight(rules, foe=THUG, **fields):
    """Bo is down, so the thug goes for Ann."""
    return with_sheet(table(rules, [foe], **{"skills": SKILLS} | fields), "Bo", hit_points=0)


def attack(use="", **fields):
    return step(use=use, targets=["Thug"], **fields)


def harm_to_the_thug(played):
    return 60 - played.world.foe("Thug").hit_points


@pytest.mark.parametrize("use", ["拳銃", "handgun", "pistol", "射撃（拳銃）", "권총", "gun", ""])
@pytest.mark.parametrize("rules", EDITIONS)
def test_a_sheets_pistol_is_fired_at_its_skill_and_cannot_be_dodged(rules, use):
    state = fight(rules, attacks=[{"name": "拳銃", "damage": "1d10"}])
    rolls = {ANN: [*d100(rules, 64), 7], "Thug/dodge": d100(rules, 2)}
    played = Played(state, attack(use), rolls=rolls)
    (shot,) = played.tested("strike")
    assert (shot.using, shot.roll.target, harm_to_the_thug(played)) == ("拳銃", 65, 7)
    assert played.sheet().practised == (shot.roll.stat,)


@pytest.mark.parametrize(
    ("item", "sixth", "seventh", "dice"),
    [
        ("old revolver (6 shots)", 65, 65, "1d10"),
        ("祖父の散弾銃", 30, 25, "4d6"),
        ("낡은 도끼", 20, 15, "1d8+2+1d4"),
        ("サバイバルナイフ", 25, 60, "1d4+1d4"),
        ("日本刀", 77, 77, "1d10+1d4"),
        ("hunting bow", 10, 15, "1d6+1d4/2"),
    ],
)
def test_a_carried_weapon_has_its_skill_and_its_dice(item, sixth, seventh, dice):
    for rules, skill in zip(EDITIONS, (sixth, seventh), strict=True):
        strong = {"str": 80 // SYSTEMS[rules].scale}
        state = fight(rules, items=[item], stats=strong, skills=SKILLS | {"日本刀": 77})
        played = Played(state, attack(item), rolls={ANN: d100(rules, skill)})
        (hit,) = played.tested("strike")
        assert (hit.roll.target, hit.changes[0].amount) == (skill, dice)


@pytest.mark.parametrize("use", ["拳銃", "firearms (handgun)", "rifle", "射撃"])
@pytest.mark.parametrize("rules", EDITIONS)
def test_a_skill_with_no_gun_to_fire_is_refused(rules, use):
    played = Played(fight(rules, items=["pistol case", "rainbow"]), attack(use))
    assert ([e.cannot for e in played.resolved], played.tested("strike")) == (["unarmed"], [])
    assert "Ann Lee carries no " in played.words()


def test_an_attack_is_known_for_a_gun_by_its_chance():
    state = fight(SEVENTH, attacks=[{"name": "M1911", "damage": "1d10+2", "bonus": 65}])
    played = Played(state, attack("handgun"), rolls={ANN: [6, 4, 1], "Thug/dodge": [10, 2]})
    assert (played.sheet().practised, harm_to_the_thug(played)) == (("firearms (handgun)",), 3)


def test_a_weapon_is_rolled_at_the_skill_of_their_own_that_its_name_ends_with():
    state = fight(SIXTH, attacks=[{"name": "仕込み杖", "damage": "1d6+db"}], skills={"杖": 70})
    assert Played(state, attack("仕込み杖")).tested("strike")[0].roll.target == 70


def test_a_companions_crowbar_can_be_borrowed_as_a_tool():
    state = with_sheet(table(SEVENTH), "Bo", items=("crowbar",))
    played = Played(state, step(use="crowbar", check="str"), rolls={ANN: [1, 1]})
    assert played.results == ["success"]


@pytest.mark.parametrize(
    ("rules", "use", "roll", "harm"),
    [
        (SEVENTH, "revolver", 14, 2),
        (SEVENTH, "revolver", 13, 10 + 2),
        (SEVENTH, "knife", 12, 4 + 4 + 2),
        (SEVENTH, "unarmed", 12, 3 + 4),
        (SEVENTH, "shotgun", 5, 24),
        (SIXTH, "revolver", 13, 2 + 2),
        (SIXTH, "punch", 41, 2 + 2),
        (SIXTH, "こぶし", 40, 2 + 2 + 2),
        (SIXTH, "kick", 25, 2 + 2 + 2),
    ],
)
def test_the_best_hits_and_martial_arts_do_more(rules, use, roll, harm):
    gear = {"items": ["revolver", "knife", "shotgun"], "skills": SKILLS | {"武道": 40}}
    state = fight(rules, stats={"str": 80 // SYSTEMS[rules].scale}, **gear)
    played = Played(state, attack(use), rolls={ANN: [*d100(rules, roll), 2, 2, 2]})
    assert harm_to_the_thug(played) == harm


@pytest.mark.parametrize(("die", "harm"), [(7, 4), (2, 0)])
def test_armour_comes_off_the_damage(die, harm):
    state = fight(SEVENTH, THUG | {"armour": 3}, items=["pistol"])
    assert harm_to_the_thug(Played(state, attack(), rolls={ANN: [5, 5, die]})) == harm


@pytest.mark.parametrize(
    ("rules", "blow", "dodge", "is_hurt"),
    [
        *((SEVENTH, 30, 32, False), (SEVENTH, 30, 33, True), (SEVENTH, 17, 32, True)),
        *((SEVENTH, 17, 16, False), (SIXTH, 6, 26, False), (SIXTH, 30, 27, True)),
    ],
)
def test_a_character_dodges_by_themselves(rules, blow, dodge, is_hurt):
    rolls = {"Thug": [1, *d100(rules, blow), 3], f"{ANN}/dodge": d100(rules, dodge)}
    played = Played(fight(rules), step(), rolls=rolls)
    assert played.sheet().max_hit_points - played.sheet().hit_points == 3 * is_hurt
    assert ("Ann Lee cannot dodge" if is_hurt else "Ann Lee dodges") in played.words()


def test_a_second_blow_in_a_round_is_harder_to_escape():
    def second(rules):
        rolls = {name: [1, *d100(rules, 30), 10] for name in ("Thug 1", "Thug 2")}
        return Played(fight(rules, THUG | {"count": 2, "damage": "1"}), step(), rolls=rolls)

    assert len(second(SIXTH).tested("dodge")) == 1
    assert [each.roll.bonus for each in second(SEVENTH).tested("blow")] == [0, 1]


@pytest.mark.parametrize(("dodge", "luck", "harm"), [(17, 50, 0), (18, 45, 1)])
def test_luck_buys_a_hit_unless_the_foe_would_dodge_it(dodge, luck, harm):
    rolls = {ANN: [6, 5], "Thug/dodge": d100(SEVENTH, dodge)}
    played = Played(fight(SEVENTH), attack("brawl"), rolls=rolls, boost="luck")
    assert (played.sheet().luck, harm_to_the_thug(played)) == (luck, harm)


def test_a_turn_has_one_attack():
    played = Played(fight(SEVENTH), attack(), attack())
    assert (len(played.tested("strike")), played.resolved[-1].cannot) == (1, "attack-twice")


def test_a_hold_costs_a_foe_its_turn_unless_it_is_too_big():
    held = Played(fight(SEVENTH), attack("grapple"), rolls={ANN: [5, 5]})
    assert (held.tested("blow"), harm_to_the_thug(held)) == ([], 0)
    giant = Played(fight(SEVENTH, THUG | {"grade": "deadly"}), attack("組み付き"))
    assert giant.resolved[0].cannot == "too-big"


def test_shooting_a_bystander_starts_a_fight():
    state = table(SEVENTH, skills=SKILLS, items=["pistol"])
    played = Played(state, step(use="pistol", targets=["Holt"]), rolls={ANN: [5, 5, 4]})
    assert played.world.foe("Holt").hit_points == 9 - 4


@pytest.mark.parametrize("rules", EDITIONS)
def test_a_grave_wound_may_stun_and_a_greater_one_kills(rules):
    def hurt(harm, roll=90):
        rolls = {"Thug": [1, *d100(rules, 30)], f"{ANN}/shock": d100(rules, roll)}
        return Played(fight(rules, THUG | {"damage": str(harm)}), step(), rolls=rolls)

    assert hurt(5).tested("major-wound") == []
    assert hurt(6, roll=55).state.conditions_of(ANN) == []
    assert hurt(6, roll=56).state.conditions_of(ANN) == ["stunned"]
    whole = hurt(1).sheet().max_hit_points
    assert [ANN in hurt(harm).world.dead for harm in (whole, whole + 1)] == [False, True]


def test_a_spell_costs_magic_points_which_a_night_brings_back():
    spell = {"name": "ward", "cost": {"MP": "8", "SAN": "1d4"}}
    cast = Played(table(SEVENTH, abilities=[spell]), step(use="ward"))
    assert (cast.sheet().resources["magic points"].left, cast.sheet().sanity) == (6, 69)
    assert cast.then(step(use="ward")).resolved[0].cannot == "spent"
    assert cast.then(step(op("rest", length="long"))).sheet().resources["magic points"].left == 14


def test_an_ai_is_offered_its_best_weapon_that_is_loaded():
    gun = {"name": "derringer", "skill": "handgun", "damage": "1d8", "uses": "1"}
    state = fight(SEVENTH, items=["knife"], attacks=[gun])
    assert state.system.options(state.world, ANN)[0] == (Option("derringer", ("Thug",)),)
    fired = Played(state, attack("derringer"))
    assert state.system.options(fired.world, ANN)[0] == (Option("knife", ("Thug",)),)
    assert fired.then(attack("derringer")).resolved[0].cannot == "spent"


@pytest.mark.parametrize(
    ("rules", "gun", "edges"),
    [(SEVENTH, "拳銃", [-1] * 3), (SEVENTH, "shotgun", [0]), (SIXTH, "拳銃", [0])],
)
def test_a_handgun_of_the_seventh_edition_fires_three_shots_at_a_penalty(rules, gun, edges):
    played = Played(fight(rules, items=[gun]), step(use=gun, targets=["Thug"] * 4))
    assert [each.roll.bonus for each in played.tested("strike")] == edges


@pytest.mark.parametrize(
    ("weapon", "target"),
    [
        ({"name": "Old faithful", "skill": "拳銃", "bonus": 50}, 65),
        ({"name": "service revolver", "bonus": 50}, 65),
        ({"name": "service revolver", "bonus": 70}, 70),
        ({"name": "Old faithful", "bonus": 40}, 40),
        ({"name": "shotgun", "bonus": 10}, 10),
    ],
)
@pytest.mark.parametrize("rules", EDITIONS)
def test_a_weapons_own_chance_yields_only_to_its_higher_skill_on_the_sheet(rules, weapon, target):
    played = Played(fight(rules, attacks=[weapon | {"damage": "1d10"}]), attack(weapon["name"]))
    assert played.tested("strike")[0].roll.target == target


def test_a_gun_that_is_known_by_its_chance_stays_one_when_the_skill_grows():
    state = fight(SEVENTH, attacks=[{"name": "M1911", "damage": "1d10+2", "bonus": 65}])
    rules = SYSTEMS[SEVENTH]
    grown = rules.practise(state.world.sheets[ANN], "firearms (handgun)")
    at_the_next_table = rules.first_sheet(rules.written_down(state.campaign.character(ANN), grown))
    for sheet in (grown, at_the_next_table):
        gun = rules.find_power(sheet, "M1911")
        assert (gun.skill, gun.attack, gun.bonus) == ("firearms (handgun)", "ranged", 70)


def test_a_blow_with_a_thing_that_is_no_weapon_is_not_made_with_their_gun():
    state = fight(SEVENTH, items=["shotgun", "camera"])
    played = Played(state, attack("camera"), rolls={ANN: [2, 1, 2]})
    assert "shotgun" not in played.words() and harm_to_the_thug(played) <= 3
