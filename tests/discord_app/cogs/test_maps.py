"""`/map`, and the map that comes with a new place."""

import io
import re

import pytest
from PIL import Image

from bot.game.campaign.fields import revised
from bot.game.campaign.format import Scene
from bot.game.session.views.chart import chart
from bot.locales import catalogue
from tests.support.discord import file_of
from tests.support.harbour import harbour, move, play_round, seat_in_harbour
from tests.support.worlds import stop, until_turn


async def own_map(server, member):
    result = await member.slash(server.channel, "map")
    assert result.ephemeral
    (attachment,) = result.response.attachments
    return attachment


def posted_maps(server):
    return [a for m in server.messages() for a in m.attachments if a.filename == "map.jpg"]


async def test_the_map_shows_who_is_where_and_has_alt_text(server):
    await seat_in_harbour(server, server.alice)
    await play_round(server, {"success": [move("Dax")]})
    shown = await own_map(server, server.bob)
    assert Image.open(io.BytesIO(file_of(server, shown))).format == "JPEG"
    assert "At The Lighthouse: Dax. At The Quay: Ilvane, Nan Pickle." in shown.description
    assert "The Quay in 30 min" in shown.description
    pressed = await server.bob.click(server.panel(), label="🗺️ Map")
    assert pressed.response.attachments[0].description == shown.description


async def test_it_is_posted_with_a_new_place_and_not_on_coming_back(server):
    await seat_in_harbour(server, server.alice, seats=1)
    assert not posted_maps(server)
    await play_round(server, {"success": [move("Dax")]})
    await play_round(server, {"success": [move("Dax", "The Quay")]})
    (post,) = [each for each in server.messages() if each.attachments]
    assert post.content.startswith("### The Lighthouse")
    assert "At The Lighthouse: Dax" in post.attachments[0].description
    await server.slash(server.add_admin(), "config maps", enabled=False)
    await play_round(server, {"success": [move("Dax", "The Fort")]})
    assert len(posted_maps(server)) == 1


async def test_a_place_that_one_found_in_secret_is_on_their_map_alone(server):
    await seat_in_harbour(server, server.alice, server.bob)
    server.models.script["referee"].append([{"success": [move("Dax", "The Cellar")]}])
    await server.slash(server.alice, "secret", action="I slip away.")
    await server.slash(server.bob, "pass")
    await server.until_awaited(2)
    assert "At The Cellar: Dax" in (await own_map(server, server.alice)).description
    others = (await own_map(server, server.bob)).description
    assert "Cellar" not in others and "Dax, Ilvane" in others and not posted_maps(server)


async def test_places_stay_put_as_the_world_grows_and_in_the_next_session(server):
    def spots():
        return {site.name: site.spot for site in chart(server.state).sites.values()}

    await seat_in_harbour(server, server.alice, seats=1)
    await server.slash(server.add_admin(), "config maps", enabled=False)
    before = spots()
    for place in ("The Fort", "The Mill", "The Quay", "The Inn"):
        await play_round(server, {"success": [move("Dax", place)]})
        assert before.items() <= spots().items()
        before = spots()
    ended = await stop(server)
    assert "4 of 4" in (await own_map(server, server.bob)).description
    await server.slash(server.alice, "play", **{"continue": ended})
    await until_turn(server, 1)
    assert spots() == before


async def test_a_written_exit_is_drawn_as_a_way(server):
    await server.play()
    await server.until_state(lambda state: len(state.world.visited) > 1)
    await server.wait(60)
    assert "you can reach" in posted_maps(server)[0].description


async def test_before_the_first_place_there_is_no_map(server):
    assert "no story" in (await server.slash(server.bob, "map")).lower()
    await server.play(lobby=True)
    assert "no map yet" in await server.slash(server.bob, "map")


@pytest.mark.parametrize(("language", "place"), [("ja", "古い灯台"), ("ko", "낡은 등대")])
async def test_the_map_is_in_the_storys_language(server, language, place):
    await server.shelve("harbour", revised(harbour(1), language=language))
    await server.seat(server.alice, campaign="harbour")
    await play_round(server, {"success": [move("Dax", place) | {"description": place}]})
    told = (await own_map(server, server.bob)).description
    assert catalogue(language)("map-who", who="Dax", place=place) in told and "A map" not in told


async def test_a_large_world_shows_the_neighbourhood(server):
    campaign = harbour(1)
    lanes = [Scene(id=f"lane{n}", title=f"Lane {n}", ways=["quay"]) for n in range(59)]
    await server.shelve("city", revised(campaign, scenes=(*campaign.scenes, *lanes)))
    await server.seat(server.alice, campaign="city")
    told = (await own_map(server, server.bob)).description
    assert 4 <= int(re.search(r"(\d+) of 60", told)[1]) < 40 and "At The Quay: Dax" in told
