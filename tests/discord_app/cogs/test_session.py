"""The real bot, through its slash commands."""

import discord
import pytest

from bot.models.interface import ModelUnusable
from tests.support.discord import Server
from tests.support.models import on_both_profiles


@on_both_profiles
async def test_a_story_plays_to_its_ending_with_a_person_joining_and_leaving(server):
    assert "Halcyon" in await server.seat(server.alice)
    await server.slash(server.alice, "act", action="*I trace the mural* Look at this!")
    await server.until_awaited(2)
    await server.slash(server.alice, "leave")
    await server.until("The End")
    assert "*I trace the mural* Look at this!" in server.said_by("Ramune")
    assert len(server.said_by("Ramune")) > 3
    assert server.said_by("GM")[0].startswith("## The Sealed Facility")
    assert server.count("🎲") >= 2
    assert (server.count("Victory!"), server.count("Halcyon")) == (1, 0)
    assert "starting" in await server.play()


@on_both_profiles
async def test_a_premise_is_played_in_its_own_language(server):
    server.models.language = "ja"
    server.models.hold("author")
    await server.play(premise="謎の施設から脱出せよ", rounds=2)
    assert "still being written" in await server.slash(server.bob, "join")
    server.models.release("author")
    await server.until("終幕")


async def test_no_text_can_ping(server):
    await server.seat(server.alice)
    await server.slash(server.alice, "act", action=f"I shout @everyone and <@{server.bob.id}>")
    await server.until_awaited(2)
    assert server.count("I shout") == 1
    assert all(body["allowed_mentions"] == {"parse": []} for body in server.writes())


async def test_without_webhooks_characters_speak_as_the_bot(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(manage_webhooks=False)}
    channel = server.guild.create_text_channel("plain", overwrites=denied)
    await server.play(channel)
    await server.until("The End", channel=channel)
    assert len({author for author, _ in server.posts(channel)}) == 1
    assert server.count("**Grape · AI**\n", channel) > 1


async def test_a_character_called_clyde_can_speak(server):
    cast = ("Clyde", "Lord Discord", "Odo")
    server.models.script["author"].extend(
        [{f"pc{n}_name": name for n, name in enumerate(cast, 1)}] * 3
    )
    await server.play(premise="A heist", rounds=1)
    await server.until("The End")
    names = {body["username"] for body in server.writes() if "username" in body}
    assert names == {"GM", "C\u200alyde · AI", "Lord D\u200aiscord · AI", "Odo · AI"}


async def test_a_name_that_discord_refuses_falls_back_to_the_bot(server):
    message = "Invalid Form Body\nIn username: Username cannot contain that"
    server.env.inject_error("POST", "/webhooks/*", status=400, code=50035, message=message)
    await server.play(rounds=1)
    await server.until("The End")
    assert server.count("**GM**\n## The Sealed Facility") == 1
    assert server.said_by("Grape")


async def test_a_long_japanese_narration_is_split_between_sentences(server):
    server.models.language = "ja"
    long = ["".join(server.models.word() + "の" for _ in range(200)) + "夜だ。" for _ in range(3)]
    server.models.script["narrator"].append("".join(long))
    await server.play(language="ja", rounds=1)
    await server.until("終幕")
    told = [content for content in server.said_by("GM") if "夜だ。" in content]
    assert len(told) > 1
    assert all(len(content) <= 2000 and content.endswith("。") for content in told)
    assert all(server.count(sentence) == 1 for sentence in long)


async def test_a_narration_grows_in_one_message_even_across_a_restart(server):
    server.models.hold("midway")
    server.models.script["narrator"].extend(["The hinge gives. Ru|st falls.", "A key drops."])
    await server.play()
    await server.until("The hinge gives.")
    await server.restart()
    server.models.release("midway")
    await server.until("A key drops.")
    assert "The hinge gives.\n\nA key drops." in server.said_by("GM")


async def test_after_a_restart_every_table_goes_on_and_seats_are_kept(server):
    other = server.guild.create_text_channel("other")
    await server.seat(server.alice)
    await server.play(other)
    await server.restart()
    await server.until("The End", channel=other)
    assert "is in" in await server.slash(server.alice, "act", action="I am still here.")
    await server.until("🎲")
    assert (
        server.count("## The Sealed Facility") == server.count("## The Sealed Facility", other) == 1
    )


async def test_a_line_posted_but_not_recorded_before_a_crash_stands_once(server):
    await server.play()
    await server.until("The holding room")
    await server.slash(server.alice, "session pause")
    await server.until("paused")
    forget = "DELETE FROM posts WHERE first_seq > 2"
    await server.store.write(lambda db: db.execute(forget))
    await server.store.write(lambda db: db.execute("UPDATE sessions SET delivered = 2"))
    before = "\n".join(content for _, content in server.posts())
    await server.restart()
    await server.wait(60)
    assert "\n".join(content for _, content in server.posts()) == before


async def test_a_failed_write_is_tried_again_and_a_refused_one_does_not_hold_up_the_story(server):
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    server.env.inject_error("POST", "/webhooks/*", status=400, code=200000, message="AutoMod")
    await server.play(rounds=1)
    await server.until("The End")
    assert server.count("### The holding room") == 1


async def test_pause_status_resume_and_end(server):
    await server.seat(server.alice)
    assert "Paused" in await server.slash(server.alice, "session pause")
    await server.wait(1000)
    status = await server.slash(server.bob, "session status")
    assert "round 1 of 8 · paused" in status and "Rising water ▱▱▱▱" in status
    assert "Halcyon" not in status
    await server.slash(server.alice, "session resume")
    assert "You pass" in await server.slash(server.alice, "pass")
    await server.slash(server.alice, "session end")
    await server.until("The host has ended the session.")
    assert server.count("Time is up") == 0


async def test_only_the_host_or_an_admin_can_end_a_story(server):
    await server.seat(server.alice)
    assert "Only a player" in await server.slash(server.bob, "session pause")
    await server.slash(server.bob, "join")
    assert "Only whoever started" in await server.slash(server.bob, "session end")
    admin = server.add_admin()
    assert "ended" in await server.slash(admin, "session end")


async def test_a_wrong_key_is_explained_in_the_channel(server):
    wrong = ModelUnusable("model-key-refused", host="llm.example", name="KEY")
    server.models.script["player"].append(wrong)
    await server.play()
    await server.until("API key was refused")
    assert server.count("llm.example") == 0
    await server.slash(server.alice, "session resume")
    await server.until("The End")


@pytest.mark.parametrize(
    ("command", "options", "message"),
    [
        ("act", {"action": "I wave."}, "Start one with /play"),
        ("play", {"campaign": "../pyproject.toml"}, "Choose from: facility, aunt-agnes"),
        (
            "play",
            {"campaign": "facility", "premise": "My idea"},
            "not both.\nHere is what you wrote:\nMy idea",
        ),
    ],
)
async def test_a_mistake_with_no_table_gets_a_private_answer(server, command, options, message):
    assert message in await server.slash(server.alice, command, **options)
    assert server.posts() == []


async def test_a_refused_action_is_given_back_whole(server):
    await server.seat(server.alice, pacing="live")
    assert "already being played" in await server.play()
    assert "Choose from: Ramune, Grape" in await server.slash(server.bob, "join", character="Zed")
    assert "is empty" in await server.slash(server.alice, "act", action=" ")
    answer = await server.slash(server.alice, "act", action="word " * 1000)
    assert ("Shorten it to 1,000" in answer, answer.count("word")) == (True, 1000)
    server.models.hold("narrator")
    await server.slash(server.alice, "act", action="I look.")
    answer = await server.slash(server.alice, "act", action="I also leap.")
    assert "not your turn" in answer and answer.endswith("I also leap.")


async def test_a_missing_permission_is_named(server):
    denied = {server.guild.me: discord.PermissionOverwrite(send_messages=False)}
    channel = server.guild.create_text_channel("quiet", overwrites=denied)
    assert "Send Messages" in await server.play(channel)


async def test_campaigns_and_free_seats_are_offered(server):
    offered = await server.alice.autocomplete(server.channel, "play", "campaign", "ro")
    assert [choice["value"] for choice in offered] == ["open-road"]
    await server.seat(server.alice)
    offered = await server.bob.autocomplete(server.channel, "join", "character", "")
    assert [choice["value"] for choice in offered] == ["Grape"]


async def test_a_table_with_no_pace_at_all_still_keeps_to_the_write_budget(store):
    async with Server(store, pace=0).running() as server:
        await server.play(campaign="open-road")
        await server.wait(59)
        # The panel takes some of the writes, and how many depends on how the tasks interleave.
        reply, *writes = server.writes()  # Discord does not count the reply to a command.
        assert reply["content"].startswith("The story is starting")
        assert len(server.posts()) > 10
        assert len(writes) <= 28


async def test_by_default_a_show_is_posted_at_reading_speed(store):
    async with Server(store).running() as server:
        await server.play()
        await server.wait(5)
        assert len(server.posts()) == 1
        await server.wait(15)
        assert 2 <= len(server.posts()) <= 4


async def test_a_story_that_is_stopped_frees_its_channel_at_once_and_stays_whole(store):
    async with Server(store).running() as server:
        await server.play(campaign="open-road")
        await server.slash(server.alice, "session end")
        await server.wait(3)
        before = server.posts()
        assert "starting" in await server.play()
        assert server.posts()[: len(before)] == before


async def test_a_table_that_a_wrong_key_paused_goes_on_after_a_restart(server):
    server.models.script["player"].append(ModelUnusable("model-quota-spent", host="h"))
    await server.play()
    await server.until("quota")
    await server.restart()
    await server.until("The End")
