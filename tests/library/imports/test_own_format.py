import io
import json

import pytest
from PIL import Image

from bot.errors import UserError
from bot.game.campaign.figures import Character
from bot.library import imports
from bot.library.portraits import portrait_from

ILSE = {
    "name": "Ilse",
    "description": "A hedge wizard.",
    "secret": "She burnt the library.",
    "class": "wizard",
    "level": 3,
    "stats": {"intelligence": 17},
    "skills": {"arcana": 2},
    "spells": ["Shield"],
    "abilities": [{"name": "Arcane Recovery", "uses": "1"}],
    "attacks": [{"name": "Dagger", "bonus": 4, "damage": "1d4+2 piercing"}],
    "resources": {"charges": {"max": 3, "now": 0}},
    "coins": {"gp": 12},
    "sheet": {"Speed": "30"},
    "palette": ["1d20+5 Arcana"],
    "imported": True,
}


def file(**changes):
    return json.dumps({"tablekeep_character": 1, "rules": "5e", "character": ILSE} | changes)


def test_an_exported_character_comes_back_the_same_as_a_file_and_pasted():
    Image.linear_gradient("L").save(picture := io.BytesIO(), "PNG")
    ilse = Character(**ILSE, portrait=portrait_from(picture.getvalue()))
    data = imports.exported(ilse, "5e")
    assert imports.read(data, "ilse.json") == imports.Imported((ilse,), rules="5e")
    assert imports.read_pasted(f"```json\n{data.decode()}```") == imports.read(data, "ilse.txt")


def test_a_character_file_cannot_name_a_file_of_the_campaign():
    assert imports.read_pasted(file(character=ILSE | {"image": "map.png"})).cast[0].image == ""


@pytest.mark.parametrize(
    ("pasted", "says"),
    [
        (file(tablekeep_character=2), "version “2”"),
        (file(rules="gurps"), "rules called “gurps”"),
        (file(character=ILSE | {"level": 40}), "“character.level” cannot be read"),
        (file(character=None), "“character” cannot be read"),
        (file(character=ILSE | {"portrait": "AAAAA"}), "image"),
        (file()[:200], "cut short"),
    ],
    ids=range(6),
)
def test_a_bad_character_file_is_refused_with_its_cause(pasted, says):
    with pytest.raises(UserError, match=says):
        imports.read_pasted(pasted)


@pytest.mark.parametrize("pasted", ["", "Ilse, a wizard. INT 17", '{"name": "Ilse", "hp": 9}', "{"])
def test_pasted_text_of_no_known_kind_is_left_for_the_model(pasted):
    assert imports.read_pasted(pasted) is None


@pytest.mark.parametrize(("its", "table"), [("5e", "cthulhu7"), ("cthulhu6", "cthulhu7")])
def test_a_sheet_is_refused_at_a_table_of_another_game_or_edition(its, table):
    with pytest.raises(UserError, match=f"for the {its} rules, and this story uses {table}"):
        imports.for_rules(Character(**ILSE), its, table)


@pytest.mark.parametrize(("its", "table"), [("cthulhu7", "light"), ("5e", "d20"), ("light", "5e")])
def test_only_words_carry_over_to_and_from_the_simple_rules(its, table):
    words = {key: ILSE[key] for key in ("name", "description", "secret", "sheet", "palette")}
    assert imports.for_rules(Character(**ILSE), its, table) == Character(**words)


@pytest.mark.parametrize("its", ["", "5e"])
def test_a_sheet_of_the_tables_rules_or_of_none_is_kept_whole(its):
    assert imports.for_rules(Character(**ILSE), its, "5e") == Character(**ILSE)
