"""Non-player characters speak under their own names, and private words stay private."""

import pytest

from bot.game.session.views import view
from bot.library.portraits import avatar
from tests.support.discord import Server
from tests.support.harbour import NAN, play_round, seat_in_harbour

TOLD = (
    f"The bell rings.\n\n{NAN}: “Wipe your boots. Then buy something.”\n\nShe waits, arms folded."
)
POSTS = [
    ("GM", "The bell rings."),
    (NAN, "“Wipe your boots. Then buy something.”"),
    ("GM", "She waits, arms folded."),
]
SECRET = {"op": "tell", "text": "A note is slipped into your *pocket*.", "to": ["Dax"]}


async def test_a_non_player_character_speaks_under_her_own_name_and_emblem(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, told=TOLD)
    assert server.posts()[-3:] == POSTS
    looks = {body["username"]: body["avatar_url"] for body in server.writes() if "username" in body}
    assert len({looks[name] for name in ("GM", "Dax", NAN)}) == 3


async def test_a_thousand_people_share_a_few_dozen_emblems(server):
    await seat_in_harbour(server, server.alice)
    seen = view(server.state)
    assert 30 < len({avatar(seen, f"Villager {number}") for number in range(1_000)}) <= 42


async def test_with_few_writes_to_spare_she_speaks_inside_the_gms_post(store):
    async with Server(store, pace=1, writes_a_minute=7).running() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        await play_round(server, told=TOLD)
        inline = f"The bell rings.\n\n**{NAN}:** {POSTS[1][1]}\n\nShe waits, arms folded."
        assert server.posts()[-1] == ("GM", inline)
        server.models.script["narrator"].append(f"She sniffs.\n\n{NAN}: “Ten a coil.”")
        await server.slash(server.alice, "say", words="How much?")
        await server.until("Ten a coil.")
        assert server.posts()[-1] == ("GM", f"She sniffs.\n\n**{NAN}:** “Ten a coil.”")


@pytest.mark.parametrize("command", ["host retell", "host undo", "xcard"])
async def test_a_rewind_takes_back_every_post_of_a_narration(server, command):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, told="An earlier passage stands.")
    await play_round(server, told=TOLD)
    await server.restart()
    await server.slash(server.alice, command)
    await server.wait(30)
    struck = [(name, f"-# ~~{text}~~") for name, text in POSTS]
    left = [post for post in server.posts() if any(text in post[1] for _, text in POSTS)]
    assert left == ([] if command == "xcard" else struck)
    assert ("GM", "An earlier passage stands.") in server.posts()


async def test_two_rounds_with_nothing_between_them_are_undone_one_at_a_time(server):
    await seat_in_harbour(server, server.alice, seats=1)
    server.models.script["narrator"].extend(["The tide comes in.", "The tide goes out."])
    await server.until("The tide goes out.")
    await server.slash(server.alice, "host undo")
    await server.wait(5)
    assert server.said_by("GM")[-2:] == ["The tide comes in.", "-# ~~The tide goes out.~~"]


async def test_a_restart_in_the_middle_of_her_speech_loses_and_doubles_nothing(server):
    await seat_in_harbour(server, server.alice, seats=1)
    server.models.hold("midway")
    begun = f"The bell rings.\n\n{NAN}: “Wipe your boots.”\n\nShe wa|its."
    server.models.script["narrator"].extend([begun, "She waits, arms folded."])
    await server.slash(server.alice, "pass")
    await server.until("Wipe your boots.")
    await server.restart()
    server.models.release("midway")
    await server.until_awaited(2)
    assert server.posts()[-3:] == [POSTS[0], (NAN, "“Wipe your boots.”"), POSTS[2]]


async def test_a_reply_to_her_is_a_reply_to_the_story(store):
    async with Server(store, pace=1, message_content=True).running() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        await play_round(server, told=TOLD)
        (hers,) = [each for each in server.messages() if each.author.name == NAN]
        await server.alice.send(server.channel, "I wipe them.", reply_to=hers)
        await server.until_awaited(3)
        assert server.said_by("Dax")[-1] == "I wipe them."


async def test_both_exports_name_her(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, {"success": [SECRET]}, told=TOLD)
    files = (await server.bob.slash(server.channel, "session export")).response.attachments
    with server.env.time_context():
        markdown, page = [(await file.read()).decode() for file in files]
    assert "\n\n".join(f"**{name}:** {text}" for name, text in POSTS) in markdown
    assert f"<h4>{NAN}</h4><p>“Wipe your boots." in page
    assert "slipped" not in markdown + page
