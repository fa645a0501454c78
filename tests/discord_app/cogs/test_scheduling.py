"""`/schedule`: setting a time, and the card that people answer."""

import discord
import pytest

from tests.support.discord import answer, labels
from tests.support.meetings import (
    answer_card,
    at,
    card,
    events,
    has_table,
    jump_to,
    on_a_tuesday,
    schedule,
    wait_until,
)
from tests.support.worlds import start

ROAD = {"campaign": "open-road"}


async def test_a_time_is_shown_back_and_nothing_is_posted_until_it_is_confirmed(server):
    await on_a_tuesday(server)
    asked = await server.alice.slash(server.channel, "schedule", when="friday 8pm", **ROAD)
    shown = answer(asked)
    assert f"<t:{at(12, 20)}:F>" in shown and r"Fri 12 Mar, 20:00 (America/New\_York)" in shown
    await server.wait(60)
    assert server.posts() == [] and "Nothing is scheduled" in await server.slash(
        server.bob, "schedule"
    )
    await server.alice.click(asked.response, label="Schedule it")
    await server.wait(2)
    assert "The Open Road" in card(server).content and server.alice.mention in card(server).content
    assert str(card(server).id) in await server.slash(server.bob, "schedule")


async def test_an_ambiguous_time_is_asked_about(server):
    await on_a_tuesday(server)
    asked = await server.alice.slash(server.channel, "schedule", when="saturday at 10", **ROAD)
    assert labels(asked.response.message) == ["Sat 13 Mar, 22:00", "Sat 13 Mar, 10:00"]
    await server.alice.click(asked.response, label="Sat 13 Mar, 10:00")
    await server.wait(2)
    assert f"<t:{at(13, 10)}:F>" in card(server).content


@pytest.mark.parametrize(
    ("when", "zone"),
    [("金曜21時", "Asia/Tokyo"), ("금요일 밤 9시", "Asia/Seoul"), ("fri 9pm", "UTC")],
)
async def test_a_server_with_no_zone_is_told_which_was_used(server, when, zone):
    shown = await server.slash(server.alice, "schedule", when=when, **ROAD)
    assert f"21:00 ({zone})" in shown and "/config timezone" in shown


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"when": "today 9am", **ROAD}, "has passed"),
        ({"when": "sunday 2:30am", **ROAD}, "the clocks jump over"),
        ({"when": "fryday 8pm", **ROAD}, "“fryday”"),
        ({"when": "friday 8pm"}, "no story to go on with"),
        ({"when": "friday 8pm", "campaign": "nope"}, "nope"),
        ({"when": "friday 8pm", "continue": "7", **ROAD}, "not both"),
        ({"when": "every friday 8pm", "repeat": "once", **ROAD}, "repeats differently"),
        ({"when": "friday 8pm", "serial": True, **ROAD}, "Manage Server"),
    ],
)
async def test_what_cannot_be_scheduled_says_why_and_keeps_what_was_typed(server, options, said):
    await on_a_tuesday(server)
    refusal = await server.slash(server.alice, "schedule", **options)
    assert said in refusal and refusal.endswith(options["when"])


async def test_an_hour_that_the_clocks_go_through_twice_is_asked_about(server):
    await on_a_tuesday(server)
    asked = await server.alice.slash(server.channel, "schedule", when="nov 7 1:30am", **ROAD)
    assert labels(asked.response.message) == ["Sun 7 Nov, 01:30 EST", "Sun 7 Nov, 01:30 EDT"]
    await server.alice.click(asked.response, label="Sun 7 Nov, 01:30 EST")
    await server.wait(2)
    assert f"<t:{at(7, 1, 30, month=11) + 3600}:F>" in card(server).content


async def test_an_unknown_zone_is_refused_and_known_ones_are_offered(server):
    admin = server.add_admin()
    assert "no time zone “Narnia”" in await server.slash(admin, "config timezone", zone="Narnia")
    offered = await admin.autocomplete(server.channel, "config timezone", "zone", "los ang")
    assert [each["name"] for each in offered] == ["America/Los_Angeles"]


async def test_a_time_that_passes_before_it_is_confirmed_is_refused(server):
    await on_a_tuesday(server)
    asked = await server.alice.slash(server.channel, "schedule", when="in 5 min", **ROAD)
    jump_to(server, at(9, 15, 10))
    assert "has passed" in answer(await server.alice.click(asked.response, label="Schedule it"))


async def test_answers_change_the_card_at_no_cost_to_the_write_budget(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    spent = server.env.bot.registry.requests.spent
    await answer_card(server, server.bob, "I'm in")
    await answer_card(server, server.alice, "Can't make it")
    assert f"Coming (1):** {server.bob.mention}" in card(server).content
    assert f"make it:** {server.alice.mention}" in card(server).content
    assert server.env.bot.registry.requests.spent == spent


async def test_it_has_a_scheduled_event_until_its_host_calls_it_off(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    (event,) = events(server)
    assert event.name == "The Open Road" and event.scheduled_start_time.startswith(
        "2027-03-13T01:00"
    )
    assert "Only the member" in answer(await answer_card(server, server.bob, "Call it off"))
    sure = await answer_card(server, server.alice, "Call it off")
    await server.alice.click(sure.response, label="Call it off")
    await wait_until(server, at(12, 20))
    assert not (events(server) or card(server) or has_table(server))
    assert server.count("has been called off") == 1


async def test_without_the_permission_for_events_it_is_scheduled_all_the_same(server):
    await on_a_tuesday(server)
    backend, lost = server.env.backend, discord.Permissions(create_events=True, manage_events=True)
    for role in backend.guilds[server.guild.id].roles.values():
        role.permissions &= ~lost.value
    await server.restart()
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    assert card(server) and not events(server)
    assert not any("scheduled-events" in each.path for each in server.env.http_requests)


async def test_one_week_can_be_skipped(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "every friday 8pm", **ROAD)
    sure = await answer_card(server, server.alice, "Skip this one")
    await server.alice.click(sure.response, label="Skip this one")
    await server.wait(5)
    assert f"<t:{at(19, 20)}:F>" in card(server).content and len(events(server)) == 1
    again = await server.alice.click(sure.response, label="Skip this one")
    assert "started, passed or been called off" in answer(again)


async def test_a_table_that_restarts_leaves_the_card_alone_and_a_deleted_card_comes_back(server):
    await on_a_tuesday(server)
    await start(server, server.bob)
    await schedule(server, server.alice, "friday 8pm")
    first = card(server)
    await server.restart()
    await server.wait(20)
    assert card(server).id == first.id
    await first.delete()
    await wait_until(server, at(10, 9))
    assert card(server).id != first.id and len(events(server)) == 1


async def test_a_deleted_channel_stops_its_schedule_and_the_list_says_so(server):
    await on_a_tuesday(server)
    other = server.guild.create_text_channel("other")
    await schedule(server, server.alice, "every friday 8pm", other, **ROAD)
    await server.env.bot.get_channel(other.id).delete()
    await server.wait(5)
    assert not events(server)
    assert "its channel was deleted" in await server.slash(server.alice, "schedule")
    await wait_until(server, at(12, 20))
    assert not server.env.bot.registry.tables


async def test_the_list_leaves_out_channels_that_the_member_cannot_see(server):
    admin = await on_a_tuesday(server)
    hidden, shown = (discord.PermissionOverwrite(view_channel=each) for each in (False, True))
    staff = server.guild.create_text_channel("staff", overwrites={server.bob: hidden, admin: shown})
    await schedule(server, admin, "friday 8pm", staff, **ROAD)
    assert "Nothing is scheduled" in await server.slash(server.bob, "schedule")
