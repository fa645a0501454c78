from tests.support.models import on_the_small_profile
from tests.support.worlds import start, until_turn

GIFT = "1. give The miller: map case"


async def offer(server):
    await start(server, server.bob)
    server.models.script["kind"].append({"kind": "give"})
    await server.slash(server.bob, "act", action="I hand her my map case.")
    await server.wait(10)


@on_the_small_profile
async def test_a_reading_is_picked_by_its_player_alone_and_outlasts_a_restart(server):
    await offer(server)
    assert server.buttons()[:2] == [GIFT, "2. do it as described"]
    await server.restart()
    await server.wait(10)
    await server.slash(server.alice, "join")
    assert "has not been asked" in await server.press(server.alice, GIFT)
    await server.press(server.bob, GIFT)
    await server.slash(server.alice, "pass")
    await until_turn(server, 2)
    assert "map case" in server.state.world.people["The miller"].items
    assert GIFT not in server.buttons()
