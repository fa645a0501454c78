import pytest

from bot.game.campaign.figures import Character
from bot.game.rules.arena import CannotUse
from bot.game.rules.fifth.tables import CLASSES, SPELLS
from tests.support.fifth import ALL_16, RULES, built, fight, hero, table, use
from tests.support.town import op, step


def objections(character):
    return [each.key.removeprefix("objection-") for each in RULES.objections(character)]


def slots_of(character):
    resources = RULES.first_sheet(character).resources
    return {name: each.max for name, each in resources.items() if "slot" in name}


def levelled(start, change="level"):
    return start.then(step(op("sheet", who=["Ann"], change=change), who=""))


@pytest.mark.parametrize("kind", CLASSES.names)
def test_a_class_is_built_whole_and_with_no_objection_at_every_level(kind):
    for level in range(1, 21):
        character = built(kind, level)
        sheet = RULES.first_sheet(character)
        assert objections(character) == [], level
        assert RULES.open_choices(sheet) == [], level
        assert sheet.resources[f"hit dice d{CLASSES[kind].hit_die}"].max == level


def test_every_spell_that_a_class_names_is_in_the_table_under_that_name():
    for kind in CLASSES:
        always = [name for names in kind.subclass.spells.values() for name in names]
        usual = kind.casts.favourites if kind.casts else ()
        assert {*always, *usual, *kind.subclass.may_learn} <= set(SPELLS.names), kind.name


@pytest.mark.parametrize(
    ("kind", "level", "hit_points"),
    [("wizard", 1, 9), ("barbarian", 5, 55), ("fighter 3 / wizard 2", 5, 45)],
)
def test_hit_points_are_a_whole_first_die_and_then_averages(kind, level, hit_points):
    assert RULES.first_sheet(hero(kind, level)).max_hit_points == hit_points


@pytest.mark.parametrize(("level", "bonus"), [(1, 5), (4, 5), (5, 6), (9, 7), (13, 8), (17, 9)])
def test_proficiency_grows_with_level_and_counts_for_the_classs_saves_alone(level, bonus):
    sheet = RULES.first_sheet(hero("wizard", level))
    assert RULES.rating(sheet, "wisdom save") == bonus
    assert RULES.rating(sheet, "strength save") == 3


@pytest.mark.parametrize(
    ("kind", "slots"),
    [
        ("wizard 5", {"slot 1": 4, "slot 2": 3, "slot 3": 2}),
        ("paladin 1", {}),
        ("ranger 5", {"slot 1": 4, "slot 2": 2}),
        ("warlock 11", {"pact slot 5": 3, "slot 6": 1}),
        ("paladin 3 / sorcerer 2", {"slot 1": 4, "slot 2": 2}),
        ("warlock 2 / bard 1", {"pact slot 1": 2, "slot 1": 2}),
    ],
)
def test_slots_go_by_the_classes_together_and_a_pact_stands_apart(kind, slots):
    assert slots_of(hero(kind)) == slots


def test_a_paladins_channel_divinity_does_not_grow_as_a_clerics_does():
    uses = [table(hero(kind, 18)).left("Channel Divinity") for kind in ("paladin", "cleric")]
    assert uses == [1, 3]


def test_what_a_player_states_is_kept_when_the_rest_is_filled_in():
    given = {"class": "wizard", "level": 3, "stats": {"intelligence": 17}, "spells": ["grease"]}
    whole = RULES.build_character(
        Character.model_validate(given | {"items": ["sling"]}), "wits", "charm"
    )
    assert whole.stats["intelligence"] == 17
    assert whole.spells[0] == "Grease" and len(whole.spells) == 13
    assert whole.items == ("sling",)


STATED = {
    "totals": {"stealth": 9, "initiative": 5},
    "armour": 19,
    "hit_points": 31,
    "attacks": [{"name": "Moonfang", "bonus": 7, "damage": "1d8+4 slashing"}],
}


def test_stated_numbers_are_the_ones_that_are_rolled():
    played = fight(hero("fighter", 3, **STATED)).then(
        use("Moonfang", "Ogre"), step(check="stealth"), faces={"Ogre": 12}
    )
    assert (played.attacks()[0].modifier, played.dice[0]) == (7, "1d8+4")
    assert played.resolved[-1].roll.modifier == 9
    assert played.attacks("Ogre")[0].target == 19
    assert played.world.initiative_rolls["Ann"] == 25


def test_a_stated_total_stands_beside_a_feature_that_only_the_sheet_names():
    character = hero("fighter", abilities=["Jack of All Trades"], totals={"stealth": 6})
    assert table(character).then(step(check="stealth")).resolved[0].roll.modifier == 6


def test_stated_numbers_rise_with_a_level_and_survive_being_written_down():
    character = hero("fighter", 4, **STATED, skills=["stealth"])
    sheet = levelled(table(character)).sheet()
    again = RULES.first_sheet(RULES.written_down(character, sheet))
    assert (again.level, again.max_hit_points, RULES.armour(again)) == (5, 40, 19)
    assert (RULES.rating(again, "stealth"), RULES.rating(again, "initiative")) == (10, 5)
    assert again.attacks[0].bonus == 8


def test_spent_slots_and_wounds_survive_being_written_down():
    character = hero("wizard 2 / cleric 1", 3, spells=["Mage Armor"], wounds=4)
    sheet = table(character).then(use("Mage Armor")).sheet()
    again = RULES.first_sheet(RULES.written_down(character, sheet))
    assert again.build.classes == {"wizard": 2, "cleric": 1}
    assert (again.resources["slot 1"].left, again.hit_points) == (3, sheet.hit_points)


def test_a_stated_attack_with_uses_can_be_used_until_they_are_gone():
    bomb = {"name": "Grenade", "attack": "ranged", "damage": "2d6 fire", "uses": 1}
    first = fight(hero("fighter", attacks=[bomb])).then(use("Grenade", "Ogre"))
    assert first.harm() == [6]
    assert first.then(use("Grenade", "Ogre")).refusals == ["spent"]


def test_a_level_brings_hit_points_slots_and_choices_that_a_person_makes():
    played = levelled(table(built("wizard", 3)))
    sheet = played.sheet()
    assert (sheet.level, sheet.hit_points, played.left("slot 2")) == (4, 26, 3)
    due = {each.kind: each.count for each in RULES.open_choices(sheet)}
    assert due == {"score": 2, "cantrip": 1, "spell": 2}
    with pytest.raises(CannotUse):
        RULES.choose(sheet, "con +3")
    sheet, _ = RULES.choose(sheet, "con +2")
    sheet, taken = RULES.choose(sheet, "shatter")
    assert (sheet.max_hit_points, taken) == (30, "Shatter")
    for illegal in ("strength", "Fireball", "Cure Wounds"):
        with pytest.raises(CannotUse):
            RULES.choose(sheet, illegal)


def test_an_ais_choices_are_made_for_it():
    sheet = levelled(table(built("fighter", 3), people=False)).sheet()
    assert (sheet.stats["strength"], RULES.open_choices(sheet)) == (18, [])


def test_a_level_may_be_taken_in_a_new_class_which_gives_no_saves():
    played = levelled(table(hero("fighter", 2)), "wizard")
    assert played.sheet().build.classes == {"fighter": 2, "wizard": 1}
    assert (played.left("slot 1"), played.left("hit dice d6")) == (2, 1)
    assert RULES.rating(played.sheet(), "wisdom save") == 3


def test_the_first_class_of_someone_who_had_none_takes_all_of_their_levels():
    sheet = RULES.first_sheet(hero("", 5))
    better = RULES.train("Ann", sheet, "fighter", max)[0].sheet
    assert better.build.classes == {"fighter": 6}
    assert better.max_hit_points > sheet.max_hit_points


def test_nobody_passes_the_twentieth_level():
    assert levelled(table(hero("fighter", 20))).sheet().level == 20


def test_a_known_spell_is_exchanged_once_a_level_and_a_prepared_one_at_will():
    bard, _ = RULES.choose(RULES.first_sheet(built("bard", 1)), "Sleep", "Thunderwave")
    with pytest.raises(CannotUse) as refusal:
        RULES.choose(bard, "Bane", "Sleep")
    assert refusal.value.why == "swapped"
    cleric, _ = RULES.choose(RULES.first_sheet(built("cleric", 1)), "Bane", "Command")
    assert "Sanctuary" in RULES.choose(cleric, "Sanctuary", "Bane")[0].build.spells


@pytest.mark.parametrize(
    ("kind", "fields", "objection"),
    [
        ("wizard", {"spells": ["Fireball"]}, "spell-level"),
        ("wizard 2", {"spells": ["Cure Wounds"]}, "spell-list"),
        ("wizard", {"hit_points": 60}, "hit-points"),
        ("wizard", {"armour": 25}, "armour"),
        ("wizard", {"totals": {"arcana": 15}}, "total"),
        ("wizard", {"skills": {"arcana": 2}}, "expertise"),
        ("wizard", {"resources": {"slot 1": 9}}, "resource"),
        ("wizard", {"abilities": ["Rage"]}, "feature"),
        ("wizard", {"abilities": [{"name": "Doom", "damage": "20d12"}]}, "dice"),
        ("wizard", {"stats": ALL_16}, "scores"),
        ("wizard 3", {"level": 5}, "levels"),
        ("gunslinger", {}, "class"),
    ],
)
def test_what_the_rules_would_not_allow_is_named(kind, fields, objection):
    character = hero(kind, **{"stats": dict.fromkeys(ALL_16, 12)} | fields)
    assert objections(character) == [objection]


SPARK = {"name": "Spark", "level": 1, "classes": "tinker", "range": "far", "save": "dex"}
SPARK |= {"damage": "2d6 lightning", "upcast": {"damage": "1d6"}}
TINKER = {"name": "tinker", "hit_die": 8, "casts": {"score": "int"}, "features": {1: ["Patch"]}}
PATCH = {"name": "Patch", "time": "bonus", "range": "self", "uses": 2, "heal": "1d4+level"}


def test_a_campaigns_own_class_spell_and_feature_work_like_the_tables():
    own = {"classes": [TINKER], "spells": [SPARK], "features": [PATCH]}
    start = fight(hero("tinker", 3, spells=["spark"], wounds=9), **own)
    played = start.then(use("Spark", "Ogre", level=2), use("Patch"))
    assert (played.dice[:2], played.saves("Ogre")[0].target) == (["3d6", "1d4+3"], 13)
    assert (played.left("slot 2"), played.left("Patch")) == (1, 1)


def test_what_is_derived_from_a_campaigns_own_tables_is_worked_out_once():
    start = table(hero("tinker", 3), classes=[TINKER], features=[PATCH])
    first, second = (start.state.system.find_power(start.sheet(), "Patch") for _ in range(2))
    assert first is second


def test_a_pick_that_is_named_under_a_heading_is_made_once():
    styles = {"count": {1: 1}, "options": ["Style: Defense", "Style: Archery"]}
    rules = table(hero("fighter"), classes=[TINKER | {"picks": {"Style": styles}}]).state.system
    sheet, _ = rules.choose(rules.first_sheet(hero("tinker")), "Style: Defense")
    assert "feature" not in [each.kind for each in rules.open_choices(sheet)]


@pytest.mark.parametrize(
    ("gives", "total"),
    [
        ({"adds": {"initiative": 5}}, 20),
        ({"advantage": "initiative"}, 15),
        ({"disadvantage": "initiative"}, 7),
    ],
)
def test_what_a_feature_gives_to_initiative_counts(gives, total):
    own = {"name": "Alert", "time": "passive", "gives": gives}
    dice = iter([12, 4])
    sheet = RULES.first_sheet(hero("fighter", abilities=[own]))
    assert RULES.initiative(sheet, lambda _: next(dice)) == total
