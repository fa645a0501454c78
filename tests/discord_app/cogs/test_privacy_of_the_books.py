"""Erasing reaches the referee's copies of a member's words, and leaves the world standing."""

import pytest

from bot.game.session.fold import fold
from bot.store import sessions
from tests.discord_app.cogs.test_privacy import erase
from tests.support.store import on_disk
from tests.support.tables import buying, quay, tell

ACTION = "I open a pub called the Drowned Rat, in memory of my zither and my divorce."
FOUNDING = {
    "tries": "commemorate an instrument",
    "success": [
        {"op": "move", "to": "The Drowned Rat", "description": "A zither hangs over the bar."},
        {"op": "npc", "name": "Tam", "description": "A zither tuner.", "wants": "a divorce"},
        {"op": "npc", "name": "Tam", "manner": "Hums like a zither."},
        {"op": "item", "name": "key", "to": "Ramune", "effect": "opens the zither case"},
        {"op": "fact", "text": "Ramune lost a zither in his divorce."},
        {"op": "fact", "text": "Nan buried the zither at low tide.", "hidden": True},
        {"op": "fact", "text": "Ramune owns the Drowned Rat."},
        {"op": "quest", "title": "Find the zither", "lead": "Ask about the divorce."},
        {"op": "clock", "title": "The divorce hearing", "size": 4, "then": "The zither is sold."},
        tell("Tam admires the zither."),
        tell("The zither is a fake.", to=["Ramune"]),
    ],
    "failure": [tell("Nobody cares about a zither.")],
}


async def play_a_round(server, number, action, steps):
    server.models.script["referee"].append(steps)
    await server.slash(server.alice, "pass")
    await server.slash(server.bob, "act", action=action)
    await server.until_awaited(number + 1)


async def world_of(server):
    session = await sessions.latest_in(server.store, server.channel.id)
    return fold(await session.entries()).world


def traces(store):
    return [word for word in (b"zither", b"divorce", b"commemorate") if word in on_disk(store)]


@pytest.fixture
async def founded(server):
    """Bob, as Ramune, has founded a pub. Alice plays Grape."""
    await server.shelve("quay", quay())
    await server.seat(server.bob, server.alice, campaign="quay")
    server.models.script["narrator"].append("It is in memory of my zither, he says. Gulls wheel.")
    await play_a_round(server, 1, ACTION, FOUNDING)
    return server


async def test_the_words_leave_the_file_and_the_table_and_play_goes_on(founded, store):
    server, before = founded, await world_of(founded)
    assert "zither" in repr(before.quests) and len(traces(store)) == 3
    assert "erased: 1." in await erase(server, server.bob)
    assert traces(store) == []
    (table,) = server.env.bot.registry.tables
    assert "zither" not in repr((table.state, table.shown, table.bank.stream.memories))
    world = await world_of(server)
    assert (world.at, world.sheets) == (before.at, before.sheets)
    assert (world.places.keys(), world.people.keys()) == (
        before.places.keys(),
        before.people.keys(),
    )
    assert "Ramune owns the Drowned Rat." in [fact.text for fact in world.facts.values()]
    journal = await server.slash(server.alice, "journal")
    assert "Drowned Rat" in journal and "****" not in journal
    server.models.calls.clear()
    server.models.script["referee"].append(buying("rope", 7, "Grape"))
    await server.slash(server.alice, "act", action="I buy a rope.")
    await server.until_awaited(3)
    assert (await world_of(server)).sheets["Grape"].money == 43
    assert "Gulls wheel." in server.models.prompts("narrator")[0]
    assert not any("zither" in call.prompt for call in server.models.calls)
    assert "Clock: ," not in server.models.prompts("referee")[0]


async def test_copies_made_rounds_later_and_in_the_next_session_go_too(founded, store):
    server = founded
    for number in (2, 3):
        await play_a_round(server, number, "I wait.", [])
    gossip = {"op": "fact", "text": "Odo gossips about the zither and the divorce."}
    await play_a_round(server, 4, "I wait.", {"success": [gossip]})
    await server.slash(server.alice, "session end")
    await server.wait(30)
    await server.slash(server.alice, "play", **{"continue": "1"})
    await server.until("Previously")
    assert "Odo gossips" in repr((await world_of(server)).facts)
    await erase(server, server.bob)
    assert traces(store) == []
    assert "The Drowned Rat" in (await world_of(server)).places


async def test_what_others_brought_and_what_the_author_wrote_stay(founded, store):
    server = founded
    server.models.script["referee"].append({"success": [{"op": "fact", "text": "Odo keeps bees."}]})
    await server.slash(server.alice, "say", words="Do you keep bees, Odo?")
    await server.wait(10)
    await play_a_round(server, 2, "I hate gulls and tar, and bees.", [])
    await erase(server, server.bob)
    world = await world_of(server)
    assert "Odo keeps bees." in [fact.text for fact in world.facts.values()]
    assert world.places["quay"].description == "Gulls and tar."


async def test_japanese_words_are_followed_too(server, store):
    server.models.language = "ja"
    await server.shelve("quay", quay(language="ja"))
    await server.play(lobby=True, campaign="quay")
    await server.slash(server.bob, "join")
    await server.slash(server.alice, "host skip")
    await server.wait(60)
    fact = {"op": "fact", "text": "ラムネは三味線の名手だ。"}
    server.models.script["referee"].append({"success": [fact]})
    await server.slash(server.bob, "say", words="実は三味線が弾けるんだ。")
    await server.wait(10)
    assert "名手".encode() in on_disk(store)
    await erase(server, server.bob)
    assert "三味線".encode() not in on_disk(store)


async def test_a_spectators_twist_is_followed_into_the_books(server, store):
    await server.shelve("quay", quay())
    await server.seat(server.alice, campaign="quay", pacing="live")
    fact = {"op": "fact", "text": "A zither floats in the harbour."}
    server.models.script["referee"].append({"success": [fact]})
    await server.slash(server.bob, "suggest", twist="Someone drops a zither")
    await server.wait(65)
    await server.slash(server.alice, "pass")
    await server.until_awaited(2)
    assert "zither" in repr((await world_of(server)).facts)
    await erase(server, server.bob)
    assert traces(store) == []


async def test_a_hosts_correction_is_erased_with_the_fact_that_it_made(server, store):
    await server.shelve("quay", quay())
    await server.seat(server.bob, campaign="quay")
    fact = {"op": "fact", "text": "Odo is a zither player."}
    server.models.script["referee"].append({"success": [fact]})
    shown = await server.alice.slash(server.channel, "host set", correction="Odo has a zither.")
    await server.press(server.alice, "Apply", shown.response)
    assert "zither" in repr((await world_of(server)).facts)
    assert "erased: 1." in await erase(server, server.alice)
    assert traces(store) == []


async def test_words_that_were_held_back_for_the_second_part_of_a_round_go_too(server, store):
    await server.shelve("quay", quay())
    await server.seat(server.bob, server.alice, campaign="quay")
    await play_a_round(server, 1, ACTION, [{"success": [tell("Nan waves.")]}, FOUNDING])
    assert b"halted" in on_disk(store)
    await erase(server, server.bob)
    assert traces(store) == []
