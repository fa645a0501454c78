"""What the panel shows of an open world."""

import re

from bot.game.campaign.fields import revised
from tests.support.harbour import NAN, fight, harbour, move, play_round, seat_in_harbour


def clock(title):
    return {"op": "clock", "title": title, "size": 4, "ticks": 1}


async def test_a_party_of_five_in_three_places_takes_five_lines(server):
    await seat_in_harbour(server, server.alice, server.bob, seats=5)
    await play_round(server, {"success": [move(["Pim"], "The Fort"), clock("Tide"), clock("Fog")]})
    await play_round(server, {"success": [move(["Dax", "Teodor"], minutes=90)]})
    place, pressing, here, away, waits = server.panel().content.splitlines()
    assert place == "> **The Lighthouse** · day 1, 11:00"
    assert pressing == "> ▰▱▱▱ Tide · ▰▱▱▱ Fog"
    assert here == "> 👤 Dax ❤️ 6/6 · 🤖 Teodor ❤️ 6/6"
    assert "📍 **The Quay** 👤 Ilvane" in away and "📍 **The Fort** 🤖 Pim" in away
    assert "Dax" in waits and "Ilvane" in waits


async def test_a_fight_lists_everyone_in_the_order_of_their_turns(server):
    await seat_in_harbour(server, server.alice)
    await play_round(server, {"success": [fight(count=2, allies=[NAN])]})
    server.face = 1
    await play_round(server, {"success": [{"op": "harm", "who": ["Thug 2"], "dice": "1"}]})
    rows = re.findall(r"`(\d)` (.) \*\*(.+)\*\* (.+)", server.panel().content)
    assert [name for _, _, name, _ in rows] == list(server.state.world.initiative)
    assert [turn for turn, *_ in rows] == list("12345")
    states = {name: f"{mark} {state}" for _, mark, name, state in rows}
    assert states["Thug 2"] == "💢 ▰▰▰▱ hurt" and states[NAN].startswith("🤝")
    assert re.fullmatch(r"👤 [▰▱]{4} \d/6", states["Dax"])
    assert "Thug 2 ▰▰▰▱ hurt" in await server.slash(server.bob, "session status")


async def test_a_fight_under_fifth_edition_shows_everyones_range(server):
    await server.shelve("five", revised(harbour(1), rules="5e"))
    await server.seat(server.alice, campaign="five")
    server.face = 2
    foes = [{"name": "Ogre", "kind": "ogre"}, {"name": "Archer", "kind": "scout", "far": True}]
    await play_round(server, {"success": [{"op": "fight", "foes": foes}]})
    await play_round(server)
    states = dict(re.findall(r"\*\*(.+)\*\* [▰▱]+ (.+)", server.panel().content))
    assert states["Dax"].endswith("⚔ Ogre") and states["Ogre"].endswith("⚔ Dax")
    assert states["Archer"].endswith(("far", "near"))


async def test_with_no_clock_the_latest_quest_is_what_presses(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, {"success": [{"op": "quest", "title": "Pay *Nan* back"}]})
    assert server.panel().content.splitlines()[1] == r"> 🎯 Pay \*Nan\* back"


async def test_the_count_of_rounds_appears_as_a_session_nears_its_end(server):
    await seat_in_harbour(server, server.alice, seats=1, rounds=4)
    assert "Round" not in server.panel().content
    await play_round(server)
    assert "Round 2 of 4" in server.panel().content


async def test_the_buttons_are_for_where_the_first_seated_person_is(server):
    await seat_in_harbour(server, server.alice, server.bob, seats=5)
    await play_round(server, {"success": [move("Dax"), fight()]})
    assert server.buttons()[0] == "⚔️ Thug"
    assert "somewhere else" in await server.press(server.bob, "⚔️ Thug")
    assert "is in" in await server.press(server.alice, "⚔️ Thug")


async def test_a_scenes_challenges_are_not_offered_far_away_from_it(server):
    await server.seat(server.alice)
    assert "Force the rusted locker" in server.buttons()
    await play_round(server, {"success": [move("Ramune", "A long drain")]})
    assert server.buttons()[0] == "Act"
