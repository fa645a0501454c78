import pytest

from tests.support.discord import Server


@pytest.fixture
def config(server):
    admin = server.add_admin()
    return lambda command, **options: server.slash(admin, f"config {command}", **options)


async def test_stories_start_only_in_the_allowed_channels(server, config):
    other = server.guild.create_text_channel("games")
    await config("channels", channel=other)
    assert "Go to: #games" in await server.play()
    assert "starting" in await server.play(other)
    assert "no channel on the list" in await config("channels", channel=other, allowed=False)
    assert "Channels: all" in await config("channels")


async def test_only_the_chosen_role_starts_a_table_but_anyone_joins(server, config):
    role = server.guild.create_role("hosts")
    await config("starters", role=role)
    assert "role “hosts”" in await server.play()
    dana = server.guild.add_member(server.env.create_user("dana"), roles=[role])
    await server.slash(dana, "play", campaign="facility")
    assert "You are" in await server.slash(server.alice, "join")


async def test_the_number_of_tables_is_held_under_the_operators_ceiling(server, config):
    assert "ceiling of 10" in await config("tables", most=11)
    await config("tables", most=1)
    await server.play(lobby=True)
    assert "allows 1 table" in await server.play(server.guild.create_text_channel("second"))


async def test_the_servers_language_and_pacing_are_the_defaults(server, config):
    server.models.language = "ko"
    await config("language", language="ko")
    await config("pacing", default="post")
    await server.restart()
    await server.play(premise="Rob the moon")
    await server.until_panel("🪑", "시작")


async def test_a_new_deadline_reaches_a_table_that_is_being_played(server, config):
    await server.seat(server.alice, pacing="live")
    await config("pacing", turn_seconds=20)
    await server.slash(server.alice, "pass")
    await server.until_awaited(2)
    await server.wait(21)
    assert server.count("The table is waiting for Ramune") == 1


async def test_lines_are_cut_and_veils_and_the_rating_reach_every_prompt(server, config):
    await config("lines", topics="spiders, harm to pets")
    await config("veils", topics="torture")
    await config("rating", rating="mature")
    server.models.script["narrator"].append("A spider drops from the vent. The water rises again.")
    await server.seat(server.alice)
    assert "keeps “spiders” out" in await server.slash(
        server.alice, "act", action="I pet a spider."
    )
    assert "keeps “spiders” out" in await server.slash(server.alice, "whisper", words="Spiders?")
    await server.slash(server.alice, "act", action="I look around.")
    await server.until("The water rises again.")
    assert server.count("spider") == 0
    for prompt in server.models.prompts("narrator") + server.models.prompts("player"):
        assert '"torture"' in prompt and "fit for young" in prompt


async def test_the_mature_rating_holds_in_an_age_restricted_channel(server, config):
    await config("rating", rating="mature")
    server.env.bot.get_channel(server.channel.id).nsfw = True  # simcord has no such field.
    await server.play()
    await server.until("🎲")
    assert "The players are adults" in server.models.prompts("player")[-1]


async def test_at_the_cap_a_table_pauses_says_when_and_goes_on_the_next_day(server, config):
    await config("caps", server=4000)
    await server.play(campaign="open-road")
    await server.until("This server has used its 4,000 tokens")
    assert server.count("00:00 UTC") == server.count(":R>") == 1
    await server.restart()
    assert "has used its" in await server.slash(server.alice, "session resume")
    assert len(server.models.calls) == 4
    await server.wait(24 * 3600)
    await server.press(server.alice, "Continue")
    await server.until("This server has used its", times=2)
    assert len(server.models.calls) == 8


async def test_a_members_talk_counts_against_their_own_cap_and_stops_nobody_else(server, config):
    await server.seat(server.bob, server.alice)
    await config("caps", member=1000)
    await server.slash(server.bob, "ask", question="Is it wet?")
    await server.wait(20)
    assert "You have used your" in await server.slash(server.bob, "ask", question="How wet?")
    assert "on its way" in await server.slash(server.alice, "ask", question="How wet?")
    assert "You have used your" in await server.slash(
        server.bob, "play", server.guild.create_text_channel("b")
    )


async def test_usage_shows_tokens_and_money_by_day_and_by_session(store):
    async with Server(store, pace=1, prices="other=9/9, fake=2/10/1").running() as server:
        await server.play(rounds=1)
        await server.until("The End")
        report = await server.slash(server.add_admin(), "config usage")
    assert len(server.models.calls) == 5
    assert "5,000 of 3,000,000" in report
    assert report.count("5,000 tokens in 5 calls · 0.0120 USD") == 2


async def test_the_operator_sets_ceilings(store):
    async with Server(store, most_member_tokens=50, most_rating="everyone").running() as server:
        admin = server.add_admin()
        assert "ceiling of 50" in await server.slash(admin, "config caps", server=9, member=51)
        assert "allows only" in await server.slash(admin, "config rating", rating="mature")
        assert "3,000,000 for the server, and 50" in await server.slash(admin, "config show")


async def test_the_operator_may_list_the_servers_allowed(store):
    async with Server(store, servers="1, 2").running() as server:
        assert "has not opened it to this server" in await server.play()


async def test_a_server_that_opens_config_to_everyone_still_cannot_change_it(server):
    (command,) = [
        each for each in await server.env.bot.tree.fetch_commands() if each.name == "config"
    ]
    server.guild.set_command_permissions(command, {server.bob: True})
    assert "Only someone with Manage Server" in await server.slash(
        server.bob, "config caps", server=1
    )
