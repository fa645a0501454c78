"""Joining with a character of one's own, and the host's approval."""

import pytest

from bot.models.interface import NoAnswer
from tests.support.discord import answer, labels
from tests.support.models import on_the_small_profile
from tests.support.own_characters import SCORES, WIZARD, WIZARD_AS_READ, ferry, sheet
from tests.support.store import on_disk


async def start(server, rules="d20", **first):
    await server.shelve("ferry", ferry(rules, **first))
    await server.seat(server.alice, campaign="ferry")


async def notice(server, times=1):
    await server.until("host has to approve", times)
    return [each for each in server.messages() if "Approve" in labels(each)][-1]


def seats(server):
    return list(server.state.seats.holders)


async def test_every_stated_number_spell_and_item_arrives(server):
    await start(server, "5e", level=3, **{"class": "fighter"})
    server.models.script["character_sheet"].append(WIZARD_AS_READ)
    wish = f"{WIZARD}\n{'She likes long walks. ' * 100}"
    assert "You are Ilvane" in await server.slash(server.bob, "join", new=wish)
    arrived = server.state.world.sheets["Ilvane"]
    assert (arrived.level, arrived.money, "dagger" in arrived.items) == (3, 60, True)
    assert (arrived.stats["strength"], arrived.stats["intelligence"]) == (8, 17)
    assert "Sleep" in arrived.build.spells and arrived.build.classes == {"wizard": 3}
    (asked,) = [call.schema["properties"] for call in server.models.calls if call.role == "author"]
    assert not asked.keys() & {"name", "secret", "class", "species", "money", "items", "best_stat"}


async def test_with_no_level_or_class_they_get_the_partys_level_and_a_class(server):
    await start(server, "5e", level=4, **{"class": "fighter"})
    server.models.script["author"].append({"name": "Odo", "class": "cleric", "species": "dwarf"})
    await server.slash(server.bob, "join", new="A gruff healer")
    arrived = server.state.world.sheets["Odo"]
    assert (arrived.build.classes, arrived.build.species) == ({"cleric": 4}, "dwarf")


@pytest.mark.parametrize("rules", ["light", "d20", "cthulhu7"])
async def test_a_few_stats_are_kept_and_the_others_filled_in(server, rules):
    await server.shelve("ferry", ferry(rules, stats={}))
    await server.seat(server.alice, campaign="ferry")
    stat, value = {"light": ("wits", 1), "d20": ("wisdom", 7), "cthulhu7": ("pow", 35)}[rules]
    reply = {"name": "Odo", "stats": [{"written": stat, "value": str(value)}]}
    server.models.script["character_sheet"].append(reply)
    await server.slash(server.bob, "join", new=f"Odo has {stat} {value}.")
    stats = server.state.campaign.character("Odo").stats
    assert stats[stat] == value and stats.keys() == server.state.system.stats.keys()


async def check_that_code_reads_the_wizard(server):
    await start(server, "5e", level=3, **{"class": "fighter"})
    await server.slash(server.bob, "join", new=WIZARD)
    arrived = server.state.world.sheets[seats(server)[-1]]
    assert (arrived.build.classes, arrived.build.species) == ({"wizard": 3}, "elf")
    assert (arrived.stats["intelligence"], arrived.money) == (17, 60)


@on_the_small_profile
async def test_under_the_small_model_code_reads_the_description(server, profile):
    await check_that_code_reads_the_wizard(server)
    assert not server.models.prompts("character_sheet")


async def test_code_reads_the_description_when_the_model_fails(server):
    server.models.script["character_sheet"].append(NoAnswer())
    await check_that_code_reads_the_wizard(server)


async def test_a_stated_name_that_is_taken_is_refused_and_nothing_is_lost(server):
    await start(server)
    server.models.script["character_sheet"].append({"name": "Bram"})
    refused = await server.slash(server.bob, "join", new="Bram the cook")
    assert "already has someone called “Bram”" in refused and refused.endswith("Bram the cook")
    assert "You are" in await server.slash(server.bob, "join", new="A cook")


async def test_an_imported_sheet_sits_down_with_nothing_added(server):
    await start(server, level=2)
    welcome = await server.slash(server.bob, "join", card=sheet(unread=["Speed 45"]))
    assert "You are Odo" in welcome and "• Speed 45" in welcome and "Your secret" not in welcome
    arrived = server.state.campaign.character("Odo")
    assert (arrived.level, arrived.skills, arrived.voice, arrived.greeting) == (1, {}, "", "")
    assert not server.models.prompts("author")
    await server.until_panel("Odo**, what do you do?")


async def test_a_sheet_that_the_model_read_joins_only_once_confirmed(server):
    await start(server)
    reply = {"name": "Odo", "stats": [{"written": "Strength", "value": "15"}]}
    server.models.script["character_sheet"].append(reply)
    shown = await server.bob.slash(server.channel, "join", card=("odo.txt", b"Odo. Strength 15."))
    assert "check it against yours" in answer(shown) and seats(server) == ["Bram"]
    await server.restart()
    assert "You are Odo" in await server.press(server.bob, "Join", shown.response)
    assert server.state.world.sheets["Odo"].stats["strength"] == 15


async def test_the_join_button_offers_a_members_own_characters(server):
    await start(server)
    await server.slash(server.bob, "character import", file=sheet())
    offered = (await server.bob.click(server.panel(), label="Join")).response
    assert "You are Odo" in answer(await server.bob.select(offered, ["Odo"]))


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"level": 5}, "level 5, and the party is level 1"),
        ({"money": 1_000_000}, "1,000,000 in money"),
        ({"items": ["ruby"] * 150}, "150 items"),
        ({"hit_points": 500}, "hit points are 500"),
        ({"damage": "20d12"}, "highest damage is 240"),
        ({"stats": SCORES | {"strength": 25}}, "“strength” has to be in 3–20"),
    ],
)
async def test_what_is_out_of_line_waits_and_the_secret_is_not_shown(server, keys, reason):
    await start(server)
    told = await server.slash(server.bob, "join", card=sheet(secret="He hums.", **keys))
    posted = (await notice(server)).content
    assert reason in told and reason in posted and seats(server) == ["Bram"]
    assert "hums" not in posted and "Odo" not in server.state.campaign.names


async def test_only_the_host_approves_even_after_a_restart_and_play_goes_on_meanwhile(server):
    await start(server)
    await server.slash(server.bob, "join", card=sheet(level=5))
    asked, carol = await notice(server), server.guild.add_member(server.env.create_user("carol"))
    assert "You are Ada" in await server.slash(carol, "join", card=sheet(name="Ada"))
    for member in (server.alice, carol):
        await server.slash(member, "pass")
    await server.until_awaited(2)
    await server.slash(server.alice, "host undo")
    await server.restart()
    assert "Only whoever started" in await server.press(server.bob, "Approve", asked)
    await server.press(server.alice, "Approve", asked)
    assert (seats(server), server.state.world.sheets["Odo"].level) == (["Bram", "Ada", "Odo"], 5)
    assert "no longer waiting" in await server.press(server.alice, "Refuse", asked)
    assert server.count("host has to approve") == 1


async def test_after_a_refusal_the_character_can_be_kept_and_another_tried(server):
    await start(server, "5e", **{"class": "fighter"})
    server.models.script["character_sheet"].append(WIZARD_AS_READ)
    waiting = await server.bob.slash(server.channel, "join", new=WIZARD)
    await server.press(server.alice, "Refuse", await notice(server))
    await server.until("has refused Ilvane")
    assert "Ilvane is kept" in await server.press(
        server.bob, "Keep in my characters", waiting.response
    )
    assert "You are" in await server.slash(server.bob, "join", new="A cook")


@pytest.mark.parametrize("options", [{"character": "Bram"}, {"card": sheet(name="Ada", level=6)}])
async def test_joining_otherwise_withdraws_the_request(server, options):
    await start(server)
    await server.slash(server.alice, "session pause")
    await server.slash(server.alice, "host unseat", character="Bram")
    await server.slash(server.alice, "session resume")
    await server.slash(server.bob, "join", card=sheet(level=5))
    asked = await notice(server)
    await server.slash(server.bob, "join", **options)
    assert "no longer waiting" in await server.press(server.alice, "Approve", asked)
    assert server.state.campaign.names == ("Bram",)


async def test_a_name_that_was_taken_during_the_wait_cannot_be_approved(server):
    await start(server)
    await server.slash(server.bob, "join", card=sheet(level=5))
    await server.slash(server.add_admin(), "join", card=sheet())
    told = await server.press(server.alice, "Approve", await notice(server))
    assert "already has someone called “Odo”" in told


async def test_the_host_sits_down_at_once_and_still_sees_the_reasons(server):
    await server.shelve("ferry", ferry())
    await server.seat(server.bob, campaign="ferry")
    welcome = await server.slash(server.alice, "join", card=sheet(level=5))
    assert "You are Odo" in welcome and "level 5, and the party is level 1" in welcome


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"damage": "lots"}, "“lots” is not a sum of dice"),
        ({"skills": {"stealth": 10**12}}, "“stealth” has to be in"),
    ],
)
async def test_what_cannot_be_rolled_can_be_shown_but_cannot_join(server, keys, message):
    await start(server)
    assert message in await server.slash(server.bob, "character import", file=sheet(**keys))
    assert message in await server.slash(server.add_admin(), "join", card=sheet(**keys))
    assert seats(server) == ["Bram"] and not server.state.paused


async def test_a_character_for_other_rules_is_refused_or_told_what_it_loses(server):
    await start(server, "5e", **{"class": "fighter"})
    refused = await server.slash(server.bob, "join", card=sheet("cthulhu7", stats={"str": 50}))
    assert "for the cthulhu7 rules, and this story uses 5e" in refused
    welcome = await server.slash(server.bob, "join", card=sheet("light", stats={"might": 2}))
    assert "You are Odo" in welcome and "their numbers did not" in welcome


async def test_a_name_in_the_notice_stays_text(server):
    await start(server)
    await server.slash(server.bob, "join", card=sheet(name="@everyone **[a](b)**", level=5))
    await server.press(server.alice, "Refuse", await notice(server))
    await server.until("has refused")
    assert server.count("@\u200beveryone \\*\\*\\[a](b)") == 2 and not server.count("@everyone")


async def test_erasing_takes_a_waiting_character_off_the_disk(server, store):
    await start(server)
    await server.slash(server.bob, "join", card=sheet(name="Zither", secret="Dulcimer", level=5))
    asked = await notice(server)
    privacy = await server.bob.slash(server.channel, "privacy")
    await server.press(server.bob, "Erase my words in this server", privacy.response)
    await server.wait(2)
    assert b"Zither" not in on_disk(store) and b"Dulcimer" not in on_disk(store)
    assert "no longer waiting" in await server.press(server.alice, "Approve", asked)
    assert "You are Odo" in await server.slash(server.bob, "join", card=sheet())
