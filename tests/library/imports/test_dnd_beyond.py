import pytest

from bot.errors import UserError
from bot.game.campaign.powers import SCORES
from bot.library import imports
from tests.support.sheets import MAREN, form_pdf
from tests.support.uploads import pdf


@pytest.fixture
def maren(character):
    return lambda changes={}: character(form_pdf(MAREN | changes), "maren.pdf")


def test_a_sheet_gives_its_class_and_its_numbers():
    found = imports.read(form_pdf(MAREN), "maren.pdf")
    (maren,) = found.cast
    assert (found.rules, maren.name, maren.imported, maren.secret) == ("5e", "Maren Voss", True, "")
    assert (maren.character_class, maren.level) == ("fighter 3 / wizard 2", 5)
    assert (maren.species, maren.subclass, maren.job) == ("high elf", "champion", "Sailor")
    assert maren.stats == dict(zip(SCORES, (16, 14, 13, 15, 10, 8), strict=True))
    assert maren.skills == {"strength save": 1, "athletics": 1, "sleight of hand": 1, "stealth": 2}
    assert maren.totals == {
        "strength save": 6,
        "wisdom save": 0,
        "animal handling": 1,
        "athletics": 6,
        "sleight of hand": 5,
        "stealth": 8,
        "initiative": 2,
    }
    assert (maren.armour, maren.hit_points, maren.wounds, maren.age) == (17, 35, 6, 112)


def test_a_sheet_gives_its_gear_and_its_story(maren):
    found = maren()
    assert [(a.name, a.bonus, a.damage, a.attack) for a in found.attacks] == [
        ("Longsword", 6, "1d8+3 slashing", "melee"),
        ("Shortbow", 5, "1d6+2 piercing", "ranged"),
    ]
    assert found.items == ("Chain Mail", "Torch", "Torch", "Torch", "Arrows (20)", "Ember Ring")
    assert found.coins == {"gp": 1250, "sp": 14}
    assert found.description.startswith(
        "Personality traits: I hum when I lie.\nBackstory: Her ship"
    )
    assert "Languages: Common, Elvish" in found.description
    assert "someone" not in found.model_dump_json()


def test_features_are_abilities_with_their_uses(maren):
    abilities = maren().abilities
    assert [(a.name, a.time, a.uses and f"{a.uses}/{a.returns}") for a in abilities] == [
        ("Fighting Style", "passive", ""),
        ("Defense", "passive", ""),
        ("Second Wind", "bonus", "1/short rest"),
        ("Arcane Recovery", "free", "1/long rest"),
        ("Darkvision", "passive", ""),
        ("Lucky", "free", "3/long rest"),
        ("Ember Ring", "bonus", "2/long rest"),
    ]
    assert abilities[2].does == "You catch your breath and heal."


def test_a_class_that_prepares_has_its_cantrips_and_the_spells_that_are_marked(maren):
    found = maren()
    assert found.spells == ("Fire Bolt", "Shield", "Detect Magic")
    assert found.unread == ("Not prepared (1): Sleep",)


@pytest.mark.parametrize(
    "changes",
    [{"spellPrepared1": "O", "spellPrepared2": "O"}, {"spellSource3": "Sorcerer"}],
    ids=["none marked", "known"],
)
def test_other_spells_need_no_mark(maren, changes):
    found = maren(changes)
    assert (found.spells[-1], len(found.spells), found.unread) == ("Sleep", 4, ())


def test_one_class_is_named_without_its_level(maren):
    found = maren({"CLASS  LEVEL": "Wizard 3"})
    assert (found.character_class, found.level) == ("wizard", 3)


def test_a_score_and_its_modifier_may_be_swapped(maren):
    swapped = {"STR": "+3", "STRmod": "16", "CHA": "-1", "CHamod": "8", "WIS": "0", "WISmod": "10"}
    assert maren(swapped) == maren()


@pytest.mark.parametrize(
    ("changes", "listed"),
    [
        ({"CLASS  LEVEL": "Fighter 18 / Wizard 5"}, "Class and level: Fighter 18 / Wizard 5"),
        ({"STRmod": "+5"}, "STR: 16 +5"),
        ({"AC": "17 (19)"}, "AC: 17 (19)"),
        ({"CurrentHP": "40"}, "Current HP: 40"),
        ({"TempHP": "5"}, "Temp HP: 5"),
        ({"Wpn1 Damage": "lots"}, "Longsword +6 lots"),
        ({"Wpn Name 2": "Chill Touch"}, "Chill Touch +5 2d10 Fire"),
        ({"spellNotes1": "1/LR, V/S"}, "Shield: 1/LR"),
        ({"FeaturesTraits3": "* Omen • X 1\n | 1 / Moon • 1 Action"}, "Omen: 1 / Moon"),
        ({"Familiar": "an owl"}, "Familiar: an owl"),
    ],
    ids=range(10),
)
def test_what_cannot_be_held_is_listed(maren, changes, listed):
    assert set(maren(changes).unread) == {listed, "Not prepared (1): Sleep"}


def test_a_pdf_with_no_sheet_in_it_is_lore_or_is_refused_as_before():
    assert imports.read(pdf("The tide turns."), "a.pdf").lore[0].text == "The tide turns."
    with pytest.raises(UserError) as refusal:
        imports.read(form_pdf(MAREN)[:900], "a.pdf")
    assert refusal.value.key == "lore-damaged"
