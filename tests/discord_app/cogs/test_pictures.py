"""Pictures from an image model, through its real client and an endpoint on loopback."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.cli.model_setup import painting
from bot.clock import DAY
from bot.errors import UserError
from bot.game.campaign.fields import revised
from bot.game.session.views import view
from bot.library.portraits import avatar
from bot.models.endpoints import configured_images
from bot.settings import Settings
from tests.discord_app.cogs.test_privacy import erase
from tests.support.discord import Server, file_of
from tests.support.harbour import NAN, harbour, move, play_round, seat_in_harbour
from tests.support.images import Images, png
from tests.support.worlds import stop, until_turn

REFUSED = (400, {"error": {"code": "moderation_blocked", "message": "Rejected."}})


@pytest.fixture
def images(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Images() as served:
        yield served
        served.shutdown()


@pytest.fixture
def studio(store, images):
    @asynccontextmanager
    async def running(**more):
        given = {"image_model": "brush", "image_base_url": f"{images.url}/v1", "image_api_key": "k"}
        server = Server(store, pace=1, **given | more)
        endpoint = configured_images(server.settings)
        async with painting(endpoint, server.settings) as server.painter, server.running():
            yield server

    return running


def pictures(server):
    return [
        a.description
        for m in server.messages()
        for a in m.attachments
        if a.filename == "picture.jpg"
    ]


async def test_places_and_characters_are_painted_once_in_one_style_from_public_text(studio, images):
    campaign = harbour(1)
    quay = revised(campaign.scenes[0], secret="A body lies under the nets.")
    dax = revised(campaign.cast[0], secret="Dax is a spy.")
    async with studio() as server:
        await server.shelve("h", revised(campaign, art="woodcut", scenes=(quay,), cast=(dax,)))
        await server.seat(server.alice, campaign="h")
        await play_round(server, told=f"{NAN}: “Buy a rope.”")
        await play_round(server, {"success": [move("Dax", "An empty lane")]})
        painted = [
            "Dax: A sailor.",
            "The Quay: Nets dry between the stalls.",
            f"{NAN}: A chandler.",
        ]
        assert pictures(server) == painted
        face = avatar(view(server.state), NAN)
        await server.slash(server.alice, "play", **{"continue": await stop(server)})
        await until_turn(server, 1)
        assert avatar(view(server.state), NAN) == face != avatar(view(server.state), "Someone")
        export = await server.bob.slash(server.channel, "session export")
        page = file_of(server, export.response.attachments[1]).decode()
    assert page.count('<figure class="portrait">') == 2 and '<img alt="The Quay"' in page
    assert len(images.requests) == 3
    assert all("woodcut" in each and "young teenagers" in each for each in images.prompts)
    assert not any("body" in each or "spy" in each for each in images.prompts)
    path, key, body = images.requests[0]
    assert (path, key, body["model"]) == ("/v1/images/generations", "Bearer k", "brush")


async def test_a_request_follows_the_servers_rating(studio, images):
    async with studio() as server:
        server.env.bot.get_channel(server.channel.id).nsfw = True  # simcord has no such field.
        await server.slash(server.add_admin(), "config rating", rating="mature")
        await seat_in_harbour(server, server.alice, seats=1)
    assert len(images.prompts) == 2
    assert all("frightening" in each and "teenagers" not in each for each in images.prompts)


async def test_a_picture_at_an_address_is_fetched_without_the_key(studio, images):
    images.replies.append("url")
    async with studio() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        assert len(pictures(server)) == 2 and images.downloads == [None]


async def test_a_barred_topic_and_a_place_seen_in_secret_are_not_painted(studio, images):
    async with studio() as server:
        await server.slash(server.add_admin(), "config veils", topics="nets")
        await seat_in_harbour(server, server.alice, server.bob)
        den = [move("Dax", "The Den"), {"op": "npc", "name": "Fence", "description": "Thin."}]
        server.models.script["referee"].append([{"success": den}])
        await server.slash(server.alice, "secret", action="I slip away.")
        await server.slash(server.bob, "pass")
        await server.until_awaited(2)
    assert len(images.prompts) == 2 and all("portrait" in each for each in images.prompts)


async def test_a_refusal_is_told_once_and_the_others_are_painted(studio, images):
    images.replies.extend([REFUSED, REFUSED])
    async with studio() as server:
        await seat_in_harbour(server, server.alice)
        await play_round(server)
        assert server.count("would not draw Dax") == server.count("would not draw") == 1
        assert len(pictures(server)) == 1 and len(images.requests) == 3


@pytest.mark.parametrize("fault", [(500, {}), (401, {"error": "no"}), (200, {"data": []}), "junk"])
async def test_a_failing_service_is_asked_again_later_and_then_left_alone(studio, images, fault):
    images.replies.extend([fault] * 9)
    async with studio() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        await play_round(server)
        assert len(images.requests) == 1
        for _ in range(3):
            server.clock.ahead += 300
            await server.restart()
            await play_round(server)
        assert len(images.requests) == 3 and server.count("did not give a picture") == 1


async def test_a_servers_daily_cap_and_a_sessions_cap_hold(studio, images):
    async with studio(most_session_pictures=3) as server:
        await server.slash(admin := server.add_admin(), "config caps", pictures=2)
        await seat_in_harbour(server, server.alice, seats=4)
        assert len(images.requests) == 2 and server.count("had its pictures for today") == 1
        assert "Pictures today: 2 of 2" in await server.slash(admin, "config usage")
        server.clock.ahead += DAY
        await server.restart()
        await play_round(server)
        assert len(images.requests) == 3


async def test_a_server_that_turns_them_off_hears_nothing_of_them(studio, images):
    async with studio() as server:
        await server.slash(server.add_admin(), "config caps", pictures=0)
        await seat_in_harbour(server, server.alice)
        assert not images.requests and not server.count("picture")


async def test_an_x_card_takes_a_picture_away_for_good_and_an_undo_does_not(studio, images):
    async with studio() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        await play_round(server)
        await play_round(server)
        await play_round(server, told=f"{NAN}: “Buy a rope.”")
        await server.slash(server.alice, "host undo")
        await server.until_awaited(3)
        assert NAN in server.state.world.portraits
        await server.slash(server.bob, "xcard")
        await server.wait(30)
        await play_round(server, told=f"{NAN}: “Buy two ropes.”")
        assert NAN not in server.state.world.portraits and len(pictures(server)) == 2
    assert len(images.requests) == 3


async def test_erasure_takes_a_picture_that_was_made_from_a_members_words(studio):
    async with studio() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        den = move("Dax", "The Den") | {"description": "A purple walrus grotto."}
        server.models.script["referee"].append([{"success": [den, {"op": "npc", "name": "Fence"}]}])
        await server.slash(server.alice, "act", action="I seek the purple walrus grotto.")
        await server.until_awaited(2)
        assert len(pictures(server)) == 3
        await erase(server, server.alice)
        sql = "SELECT json_extract(data, '$.picture') != '' FROM events WHERE kind = 'pictured'"
        assert await server.store.read(lambda db: db.execute(sql).fetchall()) == [(1,), (1,), (0,)]


async def test_erasure_takes_such_a_portrait_out_of_the_sessions_that_follow(studio):
    async with studio() as server:
        await seat_in_harbour(server, server.alice, seats=1)
        fence = {"op": "npc", "name": "Fence", "description": "A purple walrus."}
        server.models.script["referee"].append([{"success": [fence]}])
        server.models.script["narrator"].append("Fence: “Who asks?”")
        await server.slash(server.alice, "act", action="I seek the purple walrus.")
        await server.until_awaited(2)
        await server.slash(server.alice, "play", **{"continue": await stop(server)})
        await until_turn(server, 1)
        assert server.state.world.portraits.keys() == {"Dax", "Fence"}
        await erase(server, server.alice)
        await server.wait(5)
        assert server.state.world.portraits.keys() == {"Dax"}


class SlowPainter:
    """Finishes no picture until it is `done`."""

    max_a_session = 9

    def __init__(self, clock):
        self.clock, self.done = clock, asyncio.Event()

    async def paint(self, prompt):
        await self.clock.idle(self.done.wait())
        return png()


async def test_an_x_card_stops_the_picture_that_is_being_made(store):
    server = Server(store, pace=1)
    painter = server.painter = SlowPainter(server.clock)
    painter.done.set()
    async with server.running():
        await seat_in_harbour(server, server.alice, seats=1)
        await play_round(server)
        await play_round(server)
        painter.done.clear()
        den = [move("Dax", "The Den"), {"op": "npc", "name": "Fence", "description": "Thin."}]
        await play_round(server, {"success": den}, told="Fence: “Who asks?”")
        await server.slash(server.bob, "xcard")
        await server.wait(30)
        painter.done.set()
        await server.wait(30)
        assert len(pictures(server)) == 2


async def test_rounds_go_on_while_a_picture_is_being_made(store):
    server = Server(store, pace=1)
    painter = server.painter = SlowPainter(server.clock)
    async with server.running():
        await seat_in_harbour(server, server.alice, seats=1)
        await play_round(server)
        await play_round(server)
        assert not pictures(server)
        painter.done.set()
        await server.until("🖼️ Dax")


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"image_model": "brush"}, "TABLEKEEP_IMAGE_BASE_URL"),
        ({"image_base_url": "http://127.0.0.1:1"}, "TABLEKEEP_IMAGE_MODEL"),
        ({"image_model": "brush", "image_base_url": "nowhere"}, "TABLEKEEP_IMAGE_BASE_URL"),
    ],
)
def test_half_a_setting_is_refused(given, said):
    assert configured_images(Settings()) is None
    with pytest.raises(UserError, match=said):
        configured_images(Settings(**given))
