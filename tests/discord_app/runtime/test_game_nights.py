"""A scheduled session, from its reminder to its lobby, and whatever gets in the way."""

import discord
import pytest

from bot.store import deletion
from tests.support.discord import answer
from tests.support.meetings import (
    answer_card,
    at,
    card,
    events,
    has_table,
    on_a_tuesday,
    outage_until,
    pings,
    schedule,
    wait_until,
)
from tests.support.worlds import op, play_round, start, stop, until_turn

ROAD = {"campaign": "open-road"}


def seated(server):
    return set(server.state.seats.holders)


async def test_those_who_signed_up_get_one_reminder_across_restarts_and_the_lobby_opens(server):
    carol = await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await answer_card(server, server.bob, "I'm in")
    await answer_card(server, carol, "Can't make it")
    await wait_until(server, at(12, 19, 29))
    assert pings(server) == []
    await wait_until(server, at(12, 19, 31))
    await outage_until(server, at(12, 19, 45))
    assert pings(server) == [[server.alice.id, server.bob.id]] and not has_table(server)
    await answer_card(server, carol, "I'm in")
    await wait_until(server, at(12, 20))
    await server.until_panel("The Open Road")
    assert pings(server) == [[server.alice.id, server.bob.id], [carol.id]]
    assert server.state.seats.lobby and not card(server)
    assert "Done" in await server.press(server.alice, "Start")
    assert "Nothing is scheduled" in await server.slash(server.bob, "schedule")


async def test_seats_go_to_their_owners_and_are_kept_for_those_who_are_away(server):
    carol = await on_a_tuesday(server)
    await start(server, server.bob, server.alice)
    await play_round(
        server, server.bob, op("item", name="pebble", to="Mira"), others=[server.alice]
    )
    await server.slash(server.bob, "leave")
    await stop(server)
    await schedule(server, carol, "friday 8pm")
    await answer_card(server, server.bob, "I'm in")
    await wait_until(server, at(12, 20))
    await server.until("Previously on")
    assert seated(server) == {"Mira"} and "pebble" in await server.slash(server.bob, "sheet")
    assert "kept for" in await server.slash(carol, "join", character="Bram")
    assert "You are Bram" in await server.slash(server.alice, "join")


async def test_a_weekly_campaign_goes_on_at_the_same_hour_after_the_clocks_change(server):
    await on_a_tuesday(server)
    server.models.aims = ()
    await schedule(server, server.alice, "every friday 8pm", **ROAD)
    await wait_until(server, at(12, 20))
    await server.slash(server.alice, "join")
    await server.slash(server.alice, "host skip")
    await until_turn(server, 1)
    await play_round(server, server.alice, op("item", name="pebble", to="Mira"))
    assert not card(server)
    await server.slash(server.alice, "session pause")
    await server.wait(40)
    assert at(19, 20) - at(12, 20) == (7 * 24 - 1) * 3600
    assert f"<t:{at(19, 20)}:F>" in card(server).content and "Coming (0)" in card(server).content
    await answer_card(server, server.alice, "I'm in")
    await wait_until(server, at(19, 20))
    await server.until("Previously on")
    assert server.count("To be continued") == 1 and server.state.chronicle.number == 2
    assert seated(server) == {"Mira"} and "pebble" in await server.slash(server.alice, "sheet")


async def test_a_short_outage_opens_the_session_late(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await outage_until(server, at(12, 20, 10))
    assert has_table(server) and pings(server) == [[server.alice.id]]


async def test_a_long_outage_starts_nothing_and_the_schedule_goes_on(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "every friday 8pm", **ROAD)
    await outage_until(server, at(19, 23))
    assert not has_table(server) and not pings(server) and server.count("I was offline") == 1
    assert f"<t:{at(26, 20)}:F>" in card(server).content and len(events(server)) == 1


async def test_another_story_in_the_channel_is_waited_for(server):
    await on_a_tuesday(server)
    await server.seat(server.bob)
    await server.slash(server.bob, "session pause")
    assert "Another table" in await server.slash(server.alice, "schedule", when="fri 8pm", **ROAD)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await wait_until(server, at(12, 20, 5))
    assert server.count("another story is being played") == 1 and seated(server)
    await server.slash(server.alice, "session end")
    await server.until("The lobby is open")
    await server.until_state(lambda state: state.campaign.title == "The Open Road")


async def test_another_story_that_does_not_end_goes_on_undisturbed(server):
    await on_a_tuesday(server)
    await server.seat(server.bob)
    await server.slash(server.bob, "session pause")
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await wait_until(server, at(12, 20, 5))
    await wait_until(server, at(12, 20, 31))
    assert server.count("No table came free") == 1 and seated(server) and not events(server)


async def test_a_story_that_its_group_has_started_early_is_left_to_play(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await wait_until(server, at(12, 19, 58))
    await start(server, server.alice)
    await wait_until(server, at(12, 20))
    assert server.count("already playing") == 1 and seated(server) == {"Mira"}


async def test_a_host_who_has_left_hands_over_and_their_seat_is_freed(server):
    await on_a_tuesday(server)
    await start(server, server.alice, server.bob)
    await stop(server)
    await schedule(server, server.alice, "friday 8pm")
    await answer_card(server, server.bob, "I'm in")
    server.guild.remove_member(server.alice)
    await wait_until(server, at(12, 20))
    await server.until_panel("Bram")
    assert (
        server.count(f"{server.bob.mention} hosts") == server.count("player of Mira has left") == 1
    )
    assert seated(server) == {"Bram"} and not server.state.seats.reserved
    assert "Done" in await server.press(server.bob, "Start")


async def test_a_week_with_nobody_is_not_played_and_three_end_the_schedule(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "every friday 8pm", **ROAD)
    await answer_card(server, server.alice, "Can't make it")
    for day in (12, 19, 26):
        assert card(server)
        await wait_until(server, at(day, 20))
    assert server.count("Nobody who is in the server") == 3 and server.count("has stopped") == 1
    assert not (card(server) or events(server) or server.models.calls)


async def test_someone_who_may_no_longer_start_tables_cannot_by_schedule(server):
    admin = await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await server.slash(admin, "config starters", role=server.guild.create_role("keepers"))
    await wait_until(server, at(12, 20))
    assert server.count("could not start") == server.count("keepers") == 1 and not has_table(server)


async def test_erasing_takes_a_member_off_the_schedule(server):
    await on_a_tuesday(server)
    await schedule(server, server.alice, "friday 8pm", **ROAD)
    await answer_card(server, server.bob, "I'm in")
    notice = await server.alice.slash(server.channel, "privacy")
    await server.alice.click(notice.response, label="Erase my words in this server")
    stored = await server.store.read(lambda db: str(list(db.query("SELECT * FROM meetings"))))
    assert str(server.alice.id) not in stored and str(server.bob.id) in stored
    await wait_until(server, at(12, 20))
    assert has_table(server) and pings(server) == [[server.bob.id]]


@pytest.mark.parametrize("has_answered", [False, True])
async def test_another_hosts_paused_table_is_ended_only_if_they_answered(server, has_answered):
    await on_a_tuesday(server)
    await start(server, server.alice)
    await server.slash(server.alice, "session pause")
    await schedule(server, server.bob, "friday 8pm")
    if has_answered:
        await answer_card(server, server.alice, "Can't make it")
    await wait_until(server, at(12, 20, 2))
    assert server.count("The lobby is open") == server.count("To be continued") == has_answered
    assert server.count("is only paused") == bool(server.state.paused) == (not has_answered)


async def test_a_story_that_others_have_taken_up_elsewhere_is_not_what_goes_on(server):
    await on_a_tuesday(server)
    await start(server, server.alice)
    first = await stop(server)
    await schedule(server, server.alice, "friday 8pm")
    other = server.guild.create_text_channel("other")
    await server.slash(server.bob, "play", other, lobby=True, **{"continue": first})
    await server.slash(server.bob, "session pause", other)
    await wait_until(server, at(12, 20))
    assert has_table(server) and server.state.chronicle.number == 2
    assert server.env.bot.registry.table_in(other.id).state.paused


async def test_the_card_retells_a_story_only_to_those_who_could_read_it(server):
    await on_a_tuesday(server)
    hidden = {server.bob: discord.PermissionOverwrite(view_channel=False)}
    public = server.channel
    server.channel = server.guild.create_text_channel("staff", overwrites=hidden)
    await start(server, server.alice)
    await play_round(server, server.alice, op("item", name="pebble", to="Mira"))
    ended, server.channel = await stop(server), public
    await schedule(server, server.alice, "friday 8pm", **{"continue": ended})
    refusal = answer(await answer_card(server, server.bob, "What did I miss?"))
    assert "a channel that you cannot see" in refusal
    newcomer = server.guild.add_member(server.env.create_user("dana"))
    assert "Mira: pebble" in answer(await answer_card(server, newcomer, "What did I miss?"))
    await wait_until(server, at(12, 20))
    await server.until("Previously on")
    assert seated(server) == {"Mira"}


async def test_a_schedule_that_has_stopped_forgets_its_answers_and_expires(server):
    await on_a_tuesday(server)
    lost = server.guild.create_text_channel("lost")
    await schedule(server, server.alice, "friday 8pm", lost, **ROAD)
    await schedule(server, server.bob, "every friday 8pm", **ROAD)
    await server.env.bot.scheduler.note_deleted_channel(server.guild.id, lost.id)
    meetings = server.env.bot.scheduler.meetings
    assert [each.coming for each in await meetings.confirmed()] == [[], [server.bob.id]]
    await deletion.expire(server.store, server.guild.id, (), before=at(13, 20))
    assert [each.host_id for each in await meetings.confirmed()] == [server.bob.id]
