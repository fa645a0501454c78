"""`tablekeep character`, and `play --character`."""

import asyncio
import json
import shutil
from pathlib import Path

import click
import pytest

from bot.game.campaign.figures import Character
from bot.game.session.fold import fold
from bot.library import packing
from bot.store import deletion, sessions
from bot.store.characters import Roster
from bot.store.database import FILE, open_store
from tests.support.own_characters import PROSE, SCORES, WIZARD, WIZARD_AS_READ, ferry, sheet
from tests.support.stories import FIXTURES


def file_of(*rules, **keys):
    name, data = sheet(*rules, **keys)
    Path(name).write_bytes(data)
    return name


def story(*rules, **first):
    packing.write(ferry(*rules, **first), Path("ferry.yaml"))
    return "ferry.yaml"


@pytest.fixture
def kept(tablekeep):
    return lambda name="Odo": json.loads(tablekeep("character", "export", name).out)["character"]


@pytest.fixture
def party(tmp_path):
    async def sheets():
        async with open_store(tmp_path / "home") as store:
            return fold(await (await sessions.find(store, None)).entries()).world.sheets

    return lambda: asyncio.run(sheets())


def test_a_character_is_created_listed_shown_and_deleted(tablekeep, endpoint):
    endpoint.filler.script["character_sheet"].append(WIZARD_AS_READ)
    assert "“rules” option" in tablekeep("character", "create", WIZARD).err
    assert "Ilvane is kept" in tablekeep("character", "create", WIZARD, "--rules", "5e").out
    assert not endpoint.refused
    assert tablekeep("character", "list").out == "Ilvane · 5e · elf, wizard · level 3\n"
    assert "dagger" in tablekeep("character", "show", "ilvane").out
    assert tablekeep("character", "delete", "Ilvane", typing="n\n").status == 2
    assert "Choose from: Ilvane" in tablekeep("character", "show", "Odo").err
    assert tablekeep("character", "delete", "Ilvane", typing="y\n").status == 0
    assert "no characters yet" in tablekeep("character", "list").out


def test_an_export_is_imported_from_standard_input_and_overwrites_nothing(tablekeep, kept):
    tablekeep("character", "import", file_of(name="小野", secret="鼻歌"))
    before = kept("小野")
    assert "exists already" in tablekeep("character", "export", "小野", "-o", "odo.json").err
    tablekeep("character", "export", "小野", "-o", "mine.json")
    tablekeep("character", "delete", "小野", "--yes")
    tablekeep("character", "import", typing=Path("mine.json").read_text("utf-8").encode("cp932"))
    assert kept("小野") == before


def test_an_illegal_or_model_read_sheet_is_kept_only_with_consent(tablekeep, endpoint, kept):
    refused = tablekeep("character", "import", file_of(stats=SCORES | {"strength": 25}))
    assert "has to be in 3–20" in refused.out and "--yes" in refused.err
    Path("odo.txt").write_text("Odo. Strength 15.")
    reply = {"name": "Odo", "stats": [{"written": "Strength", "value": "15"}]}
    endpoint.filler.script["character_sheet"].append(reply)
    asked = tablekeep("character", "import", "odo.txt", "--rules", "d20", typing="y\n")
    assert "check it against yours" in asked.out and "replace" not in asked.out
    assert kept() == {"name": "Odo", "stats": {"strength": 15}, "imported": True}


def test_the_editor_reopens_on_a_mistake_and_giving_up_prints_the_text(
    tablekeep, kept, monkeypatch
):
    def edit_with(*edits):
        steps = iter(edits)
        monkeypatch.setattr(click, "edit", lambda text, **_: next(steps)(text))
        return tablekeep("character", "edit", "Odo")

    tablekeep("character", "import", file_of())
    given_up = edit_with(lambda text: f"{text}levle: 2\n", lambda text: text)
    assert "levle: 2" in given_up.out and "unknown key" in given_up.err and "level" not in kept()
    edit_with(lambda text: f"{text}levle: 2\n", lambda text: text.replace("levle:", "level:"))
    assert kept()["level"] == 2


def test_a_kept_character_is_played_and_then_kept_as_they_now_are(
    tablekeep, play, endpoint, kept, party
):
    tablekeep("character", "import", file_of(level=5))
    endpoint.filler.script["referee"].append(
        {"success": [{"op": "item", "name": "oar", "to": "Odo"}]}
    )
    run = play(story(), "--character", "odo", "--rounds", 1, "--jsonl", typing="I take an oar.\n")
    assert run.events("action", speaker="Odo", text="I take an oar.")
    assert "level 5, and the party is level 1" in run.err and list(party()) == ["Bram", "Odo"]
    assert not endpoint.filler.prompts("author") and "items" not in kept()
    assert "would replace" in tablekeep("character", "create", typing="y\n").out
    assert kept()["items"] == ["oar"]


def test_a_premise_takes_the_characters_rules_and_builds_a_party_at_their_level(
    play, endpoint, party
):
    file = file_of("5e", level=3, **{"class": "fighter"})
    endpoint.filler.script["author"] += [{"pc1_class": "cleric", "pc2_class": "rogue"}] * 3
    assert play("--premise", "Rob the moon", "--character", file, "--rounds", 1).status == 0
    asked = next(c.schema["properties"] for c in endpoint.filler.calls if "pc1_name" in c.prompt)
    assert len(asked["pc1_class"]["enum"]) == 12 and "pc1_best_stat" not in asked
    built = [each.build.classes for each in party().values()]
    assert built == [{"fighter": 3}, {"cleric": 3}, {"rogue": 3}]


def test_a_class_with_no_stats_and_an_imported_cast_need_no_author(play, endpoint, party):
    blanks = dict.fromkeys(PROSE, "")
    for first in ({"stats": {}, "class": "rogue"}, blanks | {"imported": True, "class": "rogue"}):
        assert play(story("5e", **first), "--rounds", 1).status == 0
        assert party()["Bram"].stats["dexterity"] > 12 and not endpoint.filler.prompts("author")


@pytest.mark.parametrize(
    ("keys", "options", "message"),
    [
        ({"name": "bram"}, (), "already has someone called"),
        ({"damage": "lots"}, (), "not a sum of dice"),
        ({}, ("--as", "Bram"), "cannot be given with --as"),
    ],
)
def test_a_character_that_cannot_play_is_refused_before_any_call(
    play, endpoint, keys, options, message
):
    run = play(story(), "--character", file_of(**keys), *options)
    assert (run.status, message in run.err, endpoint.requests) == (2, True, [])


def test_a_released_database_takes_characters_and_keeps_its_story(tablekeep, tmp_path, kept):
    (tmp_path / "home").mkdir()
    shutil.copy(FIXTURES / "format-1.db", tmp_path / "home" / FILE)
    before = tablekeep("export").out
    tablekeep("character", "import", file_of())
    assert kept()["name"] == "Odo" and tablekeep("export").out == before != ""


async def test_the_terminals_characters_belong_to_no_server_that_could_be_purged(store):
    roster = Roster(store, None, 0)
    await roster.keep(await roster.add_draft(Character(name="Odo"), "d20"))
    assert await deletion.known(store) == set() and await roster.names() == ["Odo"]
