import json
from pathlib import Path

import pytest

from bot.game.campaign.figures import Character
from bot.library import campaigns, imports
from tests.support.sheets import MAREN, SHEETS, form_pdf, piece
from tests.support.uploads import card

SIXTH, SEVENTH = SHEETS / "iachara-piece-6.json", SHEETS / "charaeno-piece-7.json"


def test_an_import_prints_what_it_read_and_what_it_could_not(tablekeep):
    done = tablekeep("campaign", "import", SIXTH, "--json")
    assert json.loads(done.out)["rules"] == "cthulhu6"
    read, unread = done.err.split("Could not read:\n")
    assert all(each in read for each in ("STR 14", "芸術（写真） 60", "HP 10/13", "拳銃 1d10"))
    assert unread == "  1d3 【応急手当の回復】\n"


def test_a_pdf_sheet_is_reported_with_its_class_spells_and_coins(tablekeep):
    Path("maren.pdf").write_bytes(form_pdf(MAREN))
    said = tablekeep("campaign", "import", "maren.pdf").err
    wanted = ("the 5e rules", "champion, level 5", "Detect Magic", "Torch ×3", "1250 gp")
    assert [each for each in wanted if each not in said] == []


@pytest.mark.parametrize("name", ["iachara-6.txt", "hokanjo-7.json", "korean-piece-7.json"])
def test_a_sheet_makes_a_campaign_of_its_rules_and_is_saved_whole(tablekeep, name):
    Path("odile.json").write_bytes(card())
    done = tablekeep("campaign", "import", "odile.json", SHEETS / name, "-o", "game.yaml")
    assert "Nothing was left unread" in done.err and "Correct these" not in done.err
    campaign, found = campaigns.find("game.yaml"), imports.read((SHEETS / name).read_bytes(), name)
    assert (campaign.rules, campaign.cast[1]) == (found.rules, found.cast[0])


def test_a_sheet_of_another_edition_is_refused(tablekeep):
    Path("house.yaml").write_text("premise: A house.\nrules: cthulhu7\nopen_ended: true\n")
    done = tablekeep("campaign", "import", SIXTH, "--into", "house.yaml", "-o", "mine.yaml")
    assert done.status == 2 and not Path("mine.yaml").exists()
    assert "for the cthulhu6 rules, and this story uses cthulhu7" in done.err


@pytest.mark.parametrize("rest", [("--into", "facility"), (SEVENTH,)], ids=["into", "mixed"])
def test_under_light_rules_a_piece_keeps_only_its_text_and_says_so(tablekeep, rest):
    done = tablekeep("campaign", "import", SIXTH, *rest, "-o", "mine.yaml")
    assert "this campaign uses light" in done.err
    (whole,) = imports.read(SIXTH.read_bytes(), "a.json").cast
    kept = whole.model_dump(include={"name", "description", "sheet", "palette"})
    assert campaigns.find("mine.yaml").character(whole.name) == Character(**kept)


def test_an_illegal_value_is_saved_as_it_is_and_pointed_out(tablekeep):
    Path("aoi.json").write_text(piece("CCB<=65 目星", STR="-4", CON="10", POW="9"), "utf-8")
    done = tablekeep("campaign", "import", "aoi.json", "-o", "mine.yaml")
    assert done.status == 0 and "str: -4" in Path("mine.yaml").read_text("utf-8")
    assert "Correct these before you play:\nmine.yaml:" in done.err


def test_a_piece_of_no_known_rules_says_so(tablekeep):
    Path("aoi.json").write_text(piece("2d6+3 命中"), "utf-8")
    assert "Nothing shows which rules 葵 is for" in tablekeep("campaign", "import", "aoi.json").err
