"""A serial: episodes that the AI plays on a schedule, with the audience's votes."""

import re

import pytest

from tests.discord_app.cogs.test_privacy import erase
from tests.support.discord import answer
from tests.support.meetings import (
    answer_card,
    at,
    card,
    has_table,
    on_a_tuesday,
    schedule,
    wait_until,
)
from tests.support.store import on_disk
from tests.support.worlds import op, start, stop, until_over, until_turn

FIRST = "Vote for 1"
SERIAL = {"campaign": "open-road", "serial": True, "rounds": 1}


async def episode(server, day):
    await wait_until(server, at(day, 20))
    if has_table(server):
        await until_over(server)
    await server.wait(35)


async def suggest(server, member, text):
    shown = await answer_card(server, member, "Suggest a twist")
    return await member.submit_modal(shown, {"text": text})


async def test_the_next_episode_goes_on_in_the_same_world_with_the_twist_that_won(server):
    admin = await on_a_tuesday(server)
    await schedule(server, admin, "daily 8pm", **SERIAL)
    await episode(server, 9)
    assert "Episode 2" in card(server).content and "calls the party to" in card(server).content
    await answer_card(server, admin, FIRST)
    await suggest(server, server.bob, "A *walrus* steals the signpost")
    assert "already" in answer(await suggest(server, server.bob, "And a second"))
    await suggest(server, server.alice, "A *walrus* steals the signpost")
    assert r"A \*walrus\* steals the signpost" in card(server).content
    await episode(server, 10)
    assert server.count("Previously on") == server.count("The signpost says") == 1
    assert any("walrus" in each for each in server.models.prompts("referee"))
    assert not any("lobby" in content.lower() for _, content in server.posts())
    assert b"walrus" in on_disk(server.store)
    await erase(server, server.bob)
    assert b"walrus" not in on_disk(server.store)


@pytest.mark.parametrize("has_won", [False, True])
async def test_erasure_takes_a_twist_that_repeats_a_quest_in_a_members_words(server, has_won):
    admin = await on_a_tuesday(server)
    await start(server, server.bob)
    server.models.script["referee"].append({"success": [op("quest", title="The zither")]})
    await server.slash(server.bob, "act", action="I look for my zither.")
    await until_turn(server, 2)
    await stop(server)
    await schedule(server, admin, "daily 8pm", serial=True, rounds=1)
    number = re.search(r"(\d)\*\* · Something new .* “The zither”", card(server).content)[1]
    await answer_card(server, admin, f"Vote for {number}")
    if has_won:
        await episode(server, 9)
        assert server.count("Episode 1 begins") == 1
    await erase(server, server.bob)
    assert b"zither" not in on_disk(server.store)


async def test_it_stops_after_three_episodes_that_nobody_touched(server):
    admin = await on_a_tuesday(server)
    await schedule(server, admin, "daily 8pm", **SERIAL)
    await episode(server, 9)
    await answer_card(server, server.bob, FIRST)
    for day in range(10, 15):
        await episode(server, day)
    assert server.count("begins.") == 4 and server.count("the serial has stopped") == 1
    assert not card(server)


async def test_an_episode_past_the_servers_cap_is_not_played_and_the_next_is(server):
    admin = await on_a_tuesday(server)
    await schedule(server, admin, "daily 8pm", **SERIAL)
    await server.slash(admin, "config caps", server=0)
    await episode(server, 9)
    assert server.count("could not start") == 1 and not server.models.calls
    await server.slash(admin, "config caps", server=1_000_000)
    await episode(server, 10)
    assert server.count("Episode 1 begins") == 1


async def test_it_stops_once_its_admin_has_left(server):
    admin = await on_a_tuesday(server)
    await schedule(server, admin, "8pm", **SERIAL)
    assert "every week" in card(server).content
    server.guild.remove_member(admin)
    await episode(server, 9)
    assert server.count("no longer an admin") == 1 and not (card(server) or server.models.calls)
