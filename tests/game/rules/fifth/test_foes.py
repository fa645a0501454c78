import pytest

from bot.game.rules.fifth import challenge
from bot.game.world import changes as ch
from tests.support.fifth import bo, fight, hero, ogre, table, use
from tests.support.town import op, step


def against(creature, *cast, **fields):
    """A fight with one creature, which is called Ogre whatever it is."""
    return fight(*cast or [hero("fighter", 20)], foes=[ogre(creature=creature, **fields)])


def used(played):
    return [each.using for each in played.reports("Ogre", "blow", "uses")]


def test_a_multiattack_makes_each_of_its_attacks():
    assert used(against("owlbear").then()) == ["Beak", "Claws"]


def test_a_hit_may_call_for_a_save_against_more():
    start = against("ghoul", hero("wizard", 5))
    assert start.then(faces={"Ogre": 19, "Ann": 2}).conditions() == ["paralyzed"]
    assert start.then(faces={"Ogre": 19}).conditions() == []


def test_a_creature_saves_with_its_own_bonus_and_magic_resistance_gives_advantage():
    start = against("vrock", hero("cleric", spells=["Sacred Flame"], hit_points=200))
    roll = start.then(use("Sacred Flame", "Ogre")).saves("Ogre")[0]
    assert (roll.modifier, roll.bonus) == (5, 1)


@pytest.mark.parametrize(
    ("creature", "weapon", "harm"),
    [
        ("skeleton", "mace", [12]),
        ("specter", "mace", [3]),
        ("specter", "+1 mace", [7]),
        ("wight", "silvered mace", [6]),
        ("iron golem", "mace", []),
    ],
)
def test_resistance_immunity_and_weakness_go_by_the_weapon(creature, weapon, harm):
    start = against(creature, hero("fighter", items=[weapon]))
    assert start.then(use(weapon, "Ogre"), faces={"Ann": 19}).harm() == harm


def test_a_breath_is_used_again_only_when_it_has_recharged():
    first = against("young red dragon", hero("fighter", 20), bo(level=20)).then()
    assert used(first) == ["Fire Breath"] and first.harm("Ann") and first.harm("Bo")
    assert "Fire Breath" not in used(first.then(faces={"Ogre": 4}))
    assert used(first.then(faces={"Ogre": 5})) == ["Fire Breath"]


def test_a_legend_undoes_three_failed_saves():
    played = against(
        "adult red dragon", hero("cleric", 20, spells=["Sacred Flame"], hit_points=999)
    )
    harms = []
    for _ in range(4):
        played = played.then(use("Sacred Flame", "Ogre"))
        harms.append(played.harm())
    assert harms == [[], [], [], [12]]


def test_a_troll_heals_unless_it_has_been_burnt():
    start = against("troll", hero("wizard", spells=["Fire Bolt", "Ray of Frost"]))
    assert start.then(use("Ray of Frost", "Ogre")).harm() == [3, -3]
    assert start.then(use("Fire Bolt", "Ogre")).harm() == [3]


def test_a_zombie_may_stay_up_unless_the_harm_is_radiant():
    start = against("zombie", hero("cleric", spells=["Guiding Bolt"]), hit_points=1)
    assert start.then(use("unarmed strike", "Ogre"), faces={"Ogre": 20}).world.foes
    assert not start.then(use("Guiding Bolt", "Ogre"), faces={"Ogre": 20}).world.foes


def test_pack_tactics_need_a_friend_at_the_victim():
    played = fight(hero("fighter"), foes=[{"name": "Wolf", "count": 2}]).then()
    assert [played.attacks(f"Wolf {n}")[0].bonus for n in (1, 2)] == [0, 1]


def test_a_far_foe_shoots_if_it_can_and_otherwise_rushes_in():
    assert used(against("goblin", far=True).then()) == ["Shortbow"]
    rushed = against("zombie", far=True).then()
    assert (used(rushed), used(rushed.then())) == ([], ["Slam"])


def test_a_charmed_foe_goes_for_someone_else_or_is_seen_to_hold_back():
    charmer, charm = hero("bard", spells=["Charm Person"]), use("Charm Person", "Ogre")
    played = against("bandit", charmer, bo()).then(charm)
    assert [each.about for each in played.reports("Ogre", "blow")] == ["Bo"]
    assert "Ogre is charmed, and will not harm Ann." in against("bandit", charmer).then(charm).text


def test_a_foes_spell_ends_when_it_falls():
    hex_ = {"name": "Hag", "challenge": 1, "casts": {"dc": 20, "spells": {"Hold Person": 1}}}
    start = fight(hero("fighter"), bo(), foes=["Hag"], creatures=[hex_])
    held = start.then(faces={"Hag": 1, "Ann": 2})
    assert held.conditions() == ["paralyzed"]
    failing = held.given(ch.Struck(name="Hag", by=1, now=1, max_hit_points=99))
    assert failing.then(use("", "Hag", who="Bo"), faces={"Ann": 2}).conditions() == []


def test_an_invented_creature_has_the_numbers_of_its_rating():
    summons = step(op("fight", foes=[{"name": "Mud Horror", "kind": "CR 5"}]), who="")
    played, usual = table(hero("fighter", 20)).then(summons).then(), challenge.typical(5)
    horror = played.world.foe("Mud Horror")
    assert (horror.max_hit_points, horror.armour) == (usual.hit_points, usual.armour)
    assert len(played.attacks("Mud Horror")) == usual.attacks


def test_a_campaigns_own_creature_fights_on_when_its_one_power_is_spent():
    spit = {"name": "Spit", "range": "far", "save": "dex", "damage": "6d6 acid", "uses": 1}
    own = {"name": "Bog Toad", "challenge": 1, "actions": [spit]}
    first = fight(hero("fighter", 20), foes=[ogre(creature="bog toad")], creatures=[own]).then()
    assert (used(first), used(first.then())[0]) == (["Spit"], challenge.DEFAULT_ATTACK)


def test_a_campaigns_own_creature_may_have_scores_in_its_amounts():
    claw = {"name": "Claw", "attack": "melee", "damage": "1d6+str+proficiency slashing"}
    own = {"name": "Bog Toad", "challenge": 5, "stats": [18], "actions": [claw]}
    start = fight(hero("fighter", 20), foes=[ogre(creature="bog toad")], creatures=[own])
    assert start.then(faces={"Ogre": 19}).dice == ["1d6+4+3"]


def test_a_creatures_spell_has_all_of_its_amounts_filled_in():
    rot = {"name": "Rot", "level": 1, "range": "far", "each_turn": "4d6+mod", "lasts": 1}
    own = {"name": "Hag", "challenge": 1, "casts": {"dc": 13, "spells": {"Rot": 1}}}
    start = fight(hero("fighter", 20), foes=["Hag"], creatures=[own], spells=[rot])
    assert start.then().then().dice == ["4d6+3"]


def test_the_referee_is_told_of_easy_fair_and_deadly_fights():
    told = table(hero("fighter", 3)).state.system.fair_fights([3, 3, 3, 3])
    assert [part.partition(": ")[0] for part in told.split("; ")] == ["easy", "fair", "deadly"]
    assert all("of CR" in part for part in told.split("; "))


def test_a_hobgoblins_extra_damage_goes_by_its_own_name():
    foes = [{"name": "Hobgoblin", "count": 2}]
    played = fight(hero("fighter", 20), foes=foes).then(faces={"Hobgoblin 2": 19})
    changes = [c for each in played.reports("Hobgoblin 2", "blow") for c in each.changes]
    assert "Martial Advantage" in [c.source for c in changes if isinstance(c, ch.Thrown)]
