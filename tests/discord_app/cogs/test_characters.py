"""`/character`: what a member keeps."""

import json

import pytest

from bot.library.characters import from_file
from bot.store import backups, deletion
from bot.store.characters import MAX_CHARACTERS, Roster
from bot.store.database import open_store
from tests.support.discord import answer, labels
from tests.support.models import on_the_small_profile
from tests.support.own_characters import SCORES, WIZARD, WIZARD_AS_READ, ferry, sheet
from tests.support.sheets import MAREN, fixture, form_pdf, piece
from tests.support.store import on_disk
from tests.support.uploads import card, pdf


class Member:
    """A member, and the last private answer that they got."""

    def __init__(self, server, actor):
        self.server, self.actor, self.result = server, actor, None
        self.roster = Roster(server.store, server.guild.id, actor.id)

    async def slash(self, command, **options):
        return self._told(await self.actor.slash(self.server.channel, command, **options))

    async def press(self, label):
        return self._told(await self.actor.click(self.result.response, label=label))

    async def submit(self, **changes):
        typed = self.boxes | {
            key.replace("_", "-"): change(self.boxes[key.replace("_", "-")])
            for key, change in changes.items()
        }
        return self._told(await self.actor.submit_modal(self.result, typed))

    async def paste(self, text, **options):
        await self.slash("character import", **options)
        return await self.submit(paste_1=lambda _: text)

    async def kept(self, name="Odo"):
        return (await self.roster.named(name)).character

    @property
    def boxes(self):
        boxes = (label["component"] for label in self.result.modal["components"])
        return {box["custom_id"]: box.get("value") or "" for box in boxes}

    def _told(self, result):
        self.result = result
        return "" if result.modal else answer(result)


@pytest.fixture
def bob(server):
    return Member(server, server.bob)


async def test_a_description_is_kept_as_stated_and_the_rest_is_filled_in(server, bob):
    server.models.script["character_sheet"].append(WIZARD_AS_READ)
    assert "Ilvane is kept" in await bob.slash("character create", description=WIZARD, rules="5e")
    kept = await bob.kept("ilvane")
    assert (kept.level, kept.character_class, kept.coins) == (3, "wizard", {"gp": 60})
    assert (kept.stats["strength"], kept.stats["intelligence"], len(kept.stats)) == (8, 17, 6)
    assert kept.voice and kept.secret == "she sold the bells."
    assert "sold the bells" not in server.models.prompts("author")[0]
    spent = await server.env.bot.registry.budgets.spent_today(server.guild.id)
    assert spent == {server.bob.id: 2_000}
    assert "Ilvane · 5e · elf, wizard · level 3" in await bob.slash("character list")


@pytest.mark.parametrize("secret", ["She sold the bells.", "Ilvane has sold the bells"])
async def test_the_author_is_not_shown_a_secret_that_the_model_has_reworded(server, bob, secret):
    server.models.script["character_sheet"].append(WIZARD_AS_READ | {"secret": secret})
    await bob.slash("character create", description=WIZARD, rules="5e")
    (prompt,) = server.models.prompts("author")
    assert "bells" not in prompt and "Ilvane, a level 3 elf wizard" in prompt


async def test_the_rules_are_the_tables_or_have_to_be_given(server, bob):
    refused = await bob.slash("character create", description="A cook")
    assert "“rules” option" in refused and refused.endswith("A cook")
    await server.shelve("ferry", ferry(level=4))
    await server.seat(server.alice, campaign="ferry")
    await bob.slash("character create", description="A cook")
    (saved,) = await bob.roster.characters()
    assert (saved.rules, saved.character.level) == ("d20", 4)


async def test_a_member_at_their_cap_cannot_have_a_sheet_read(server, bob):
    await server.slash(server.add_admin(), "config caps", member=1_000)
    server.models.script["character_sheet"].append({"name": "Odo"})
    await bob.paste("Odo the cook", rules="d20")
    refused = await bob.paste("Ada the smith", rules="d20")
    assert len(server.models.prompts("character_sheet")) == 1
    assert "1,000" in refused and refused.endswith("Ada the smith")


async def test_characters_are_a_members_own_and_survive_a_restart(server, bob):
    await bob.slash("character import", file=sheet())
    await server.restart()
    assert "Odo · d20" in await bob.slash("character list")
    assert "no characters yet" in await server.slash(server.alice, "character show", name="Odo")
    for member, names in ((server.bob, ["Odo"]), (server.alice, [])):
        for command, option in (("character edit", "name"), ("join", "mine")):
            offered = await member.autocomplete(server.channel, command, option, "o")
            assert [each["name"] for each in offered] == names
    elsewhere = Roster(server.store, server.guild.id + 1, server.bob.id)
    assert await elsewhere.names() == []


async def test_an_export_is_read_back_whole_and_replaces_only_when_asked(bob):
    await bob.slash("character import", file=sheet(secret="He hums.", items=["ladle"]))
    before = await bob.kept()
    await bob.slash("character export", name="odo")
    (file,) = bob.result.response.attachments
    content = json.loads(await file.read())
    content["character"]["money"] = 7
    told = await bob.slash("character import", file=(file.filename, json.dumps(content).encode()))
    assert "would replace" in told and await bob.kept() == before
    await bob.press("Replace it")
    assert await bob.kept() == before.model_copy(update={"money": 7})
    assert await bob.roster.names() == ["Odo"]


async def test_a_known_sheet_is_pasted_without_a_model(server, bob):
    name = json.loads(text := fixture("charaeno-piece-7.json"))["data"]["name"]
    await bob.paste(text)
    (saved,) = await bob.roster.characters()
    assert (saved.rules, saved.character.imported, server.models.calls) == ("cthulhu7", True, [])
    assert saved.character.name in name


async def test_json_that_is_pasted_in_two_boxes_is_joined_where_it_was_cut(bob):
    first, cut, rest = piece("CCB<=65 目星", STR="9", CON="10", POW="9").partition("=6")
    await bob.slash("character import")
    await bob.submit(paste_1=lambda _: first + cut, paste_2=lambda _: rest)
    assert "spot hidden 65" in answer(bob.result)


@pytest.mark.parametrize("how", ["pasted", "pdf"])
async def test_any_other_sheet_is_read_by_the_model_and_kept_once_confirmed(server, bob, how):
    text = "Odo. Strength 15. Speed 45 feet."
    reply = {"name": "Odo", "stats": [{"written": "Strength", "value": "15"}]}
    server.models.script["character_sheet"].append(reply)
    told = await (
        bob.paste(text, rules="d20")
        if how == "pasted"
        else bob.slash("character import", file=("odo.pdf", pdf(text)), rules="d20")
    )
    assert "check it against yours" in told and "• Speed 45 feet" in told
    assert await bob.roster.names() == []
    await server.restart()
    await bob.press("Keep in my characters")
    assert (await bob.kept()).model_dump(exclude_defaults=True) == {
        "name": "Odo",
        "stats": {"strength": 15},
        "imported": True,
        "unread": ("Speed 45 feet",),
    }


@on_the_small_profile
async def test_the_small_model_says_that_it_cannot_read_a_sheet(bob, profile):
    refused = await bob.paste("Odo. Strength 15.", rules="d20")
    assert "larger model" in refused and refused.endswith("Odo. Strength 15.")


async def test_an_illegal_sheet_is_shown_and_can_be_kept_unmended(bob):
    told = await bob.slash("character import", file=sheet(stats=SCORES | {"strength": 25}))
    assert "“strength” has to be in 3–20" in told and await bob.roster.names() == []
    await bob.press("Keep in my characters")
    assert (await bob.kept()).stats["strength"] == 25
    assert "has to be in" in await bob.slash("character show", name="Odo")


async def test_an_edit_changes_what_was_typed_and_nothing_else(bob):
    abilities = [{"name": "Hum: loud", "uses": 2, "cost": {"MP": 1}, "does": "No # way, yes"}]
    await bob.slash("character import", file=sheet(abilities=abilities, resources={"MP": 9}))
    before = await bob.kept()
    await bob.slash("character edit", name="Odo")
    await bob.submit(sheet_1=lambda text: text.replace("Odo", "No"), secret=lambda _: "He hums.")
    assert await bob.kept("No") == before.model_copy(update={"name": "No", "secret": "He hums."})
    assert await bob.roster.names() == ["No"]


@pytest.mark.parametrize("name", ["iachara-6.txt", "hokanjo-7.json", "maren.pdf"])
async def test_an_imported_sheet_comes_through_the_editor_and_to_a_table_whole(server, bob, name):
    data = form_pdf(MAREN) if name.endswith(".pdf") else fixture(name).encode()
    own = from_file(data, name)
    await bob.roster.keep(await bob.roster.add_draft(own.character, own.rules))
    await bob.slash("character edit", name=own.character.name)
    if "Nothing is kept until" in await bob.submit():
        await bob.press("Keep in my characters")
    assert await bob.kept(own.character.name) == own.character
    await server.shelve("ferry", ferry(own.rules, stats={}))
    await server.seat(server.alice, campaign="ferry")
    assert "You are" in await server.slash(server.add_admin(), "join", card=(name, data))
    arrived = server.state.campaign.cast[-1]
    assert arrived == own.character.model_copy(update={"role": "protagonist"})


async def test_a_mistake_in_an_edit_is_named_and_the_form_reopens_as_it_was_typed(server, bob):
    await bob.slash("character import", file=sheet())
    await bob.slash("character edit", name="Odo")
    typed = f"{bob.boxes['sheet-1']}levle: 2\nmoney: lots"
    told = await bob.submit(sheet_1=lambda _: typed)
    assert "Sheet (YAML):11: unknown key “levle”" in told and "“money” cannot be “lots”" in told
    await server.restart()
    await bob.press("Correct it")
    assert bob.boxes["sheet-1"] == typed
    await bob.submit(sheet_1=lambda text: text.replace("levle", "level").replace("lots", "9"))
    assert ((await bob.kept()).level, (await bob.kept()).money) == (2, 9)


async def test_an_edit_cannot_take_another_characters_name(bob):
    for name in ("Odo", "Ada"):
        await bob.slash("character import", file=sheet(name=name))
    await bob.slash("character edit", name="Odo")
    assert "already have" in await bob.submit(sheet_1=lambda text: text.replace("Odo", "ada"))
    assert await bob.roster.names() == ["Ada", "Odo"]


async def test_a_sheet_too_long_for_the_form_keeps_what_was_not_shown(bob):
    abilities = [{"name": f"Trick {n}", "does": "It dazzles. " * 20} for n in range(30)]
    items = [f"a rather long trinket number {n}" for n in range(110)]
    await bob.slash("character import", file=sheet(abilities=abilities, items=items))
    before = await bob.kept()
    await bob.slash("character edit", name="Odo")
    assert "kept as they are: abilities" in bob.boxes["sheet-1"]
    assert max(map(len, bob.boxes.values())) <= 4_000
    await bob.submit(description=lambda _: "A cook.")
    assert await bob.kept() == before.model_copy(update={"description": "A cook."})


async def test_deleting_asks_first(bob):
    await bob.slash("character import", file=("c.json", card()))
    await bob.slash("character delete", name="Odile")
    assert await bob.roster.names() == ["Odile"]
    asked = bob.result
    await bob.press("Delete")
    assert await bob.roster.names() == []
    bob.result = asked
    assert "changed or deleted" in await bob.press("Delete")


async def test_a_full_roster_loses_nothing(bob):
    await bob.slash("character import", file=sheet())
    for n in range(MAX_CHARACTERS - 1):
        other = (await bob.kept()).model_copy(update={"name": f"Copy {n}"})
        await bob.roster.keep(await bob.roster.add_draft(other, "d20"))
    await bob.slash("character import", file=sheet(name="Ada"))
    offered = bob.result
    assert "Delete one first" in await bob.press("Keep in my characters")
    await bob.roster.delete((await bob.roster.named("Odo")).id)
    bob.result = offered
    assert "Ada is kept" in await bob.press("Keep in my characters")


async def test_a_character_too_large_to_keep_is_refused(bob):
    abilities = [{"name": f"Trick {n}", "does": "x" * 4_000} for n in range(30)]
    assert "Shorten" in await bob.slash("character import", file=sheet(abilities=abilities))


async def test_markdown_and_mentions_stay_text(bob):
    name = "**@everyone** <@1>"
    answers = [await bob.slash("character import", file=sheet(name=name, unread=["[a](b) @here"]))]
    answers += [await bob.slash("character list"), await bob.slash("character delete", name=name)]
    answers += [await bob.press("Delete")]
    for told in answers:
        assert "\\*\\*@\u200beveryone" in told and "<@1>" not in told and "@here" not in told


@pytest.mark.parametrize("when", ["leaving", "after the story"])
async def test_a_character_is_updated_from_play_only_when_asked(server, bob, when):
    description = "A cook. " * 100 + "The end."
    await server.shelve("ferry", ferry())
    await server.seat(server.alice, campaign="ferry")
    await bob.slash("character import", file=sheet(description=description))
    await bob.slash("join", mine="Odo")
    await server.slash(server.alice, "host correct", character="Odo", give="oar", hit_points=4)
    if when == "leaving":
        await bob.slash("leave")
        await bob.press("Update my saved character")
    else:
        await server.slash(server.alice, "session end")
        await server.until("/character create keeps")
        await server.wait(5)
        await bob.slash("character create")
    assert (await bob.kept()).items == ()
    await bob.press("Replace it")
    kept = await bob.kept()
    assert (kept.items, kept.hit_points - kept.wounds) == (("oar",), 4)
    assert kept.description == description


async def test_someone_who_has_not_played_has_nothing_to_keep(server, bob):
    assert "played no character" in await bob.slash("character create")
    await server.seat(server.alice)
    assert "played no character" in await bob.slash("character create")
    assert labels((await server.alice.slash(server.channel, "leave")).response) == []


async def test_erasing_deletes_a_members_characters_and_drafts_and_nobody_elses(server, bob, store):
    await server.slash(server.alice, "character import", file=sheet(name="Ada"))
    await bob.slash("character import", file=sheet(secret="Zither"))
    await bob.slash("character import", file=sheet(secret="Dulcimer"))
    assert "characters that you keep" in await bob.slash("privacy")
    await bob.press("Erase my words in this server")
    assert b"Zither" not in on_disk(store) and b"Dulcimer" not in on_disk(store)
    assert "Ada" in await server.slash(server.alice, "character list")


async def test_a_servers_characters_are_purged_and_restored_with_it(server, bob, store, tmp_path):
    await bob.slash("character import", file=sheet(secret="Zither"))
    backups.back_up(store.path.parent, tmp_path / "copy.db")
    await server.env.bot.on_guild_remove(server.guild)
    assert b"Zither" not in on_disk(store) and await deletion.known(store) == set()
    await backups.restore_server(tmp_path / "copy.db", tmp_path / "other", server.guild.id)
    async with open_store(tmp_path / "other") as other:
        assert await Roster(other, server.guild.id, server.bob.id).names() == ["Odo"]
