"""The replay that `/session export` gives."""

import re

from bot.discord_app.cogs import session
from bot.exports.html import replay
from bot.game.campaign.fields import revised
from bot.store import sessions
from tests.support.discord import file_of
from tests.support.harbour import NAN, harbour, move, play_round, seat_in_harbour
from tests.support.worlds import stop, until_turn


async def pages(server, member=None):
    result = await (member or server.bob).slash(server.channel, "session export")
    files = (a for each in (result.response, *result.followups) for a in each.attachments)
    return {a.filename: file_of(server, a).decode() for a in files if a.filename.endswith("html")}


async def two_sessions(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, told=f"{NAN}: “Mind the <b>tide</b>.”")
    await play_round(server, {"success": [move("Dax")]})
    await server.slash(server.alice, "play", **{"continue": await stop(server)})
    await until_turn(server, 1)
    await play_round(server, told="The fog lifts.")


async def test_it_has_a_chapter_and_a_map_for_each_session(server):
    await two_sessions(server)
    (page,) = (await pages(server)).values()
    assert re.findall(r'class="chapter"[^>]*>(.*?)<', page) == ["Session 1", "Session 2"]
    assert page.count('<figure class="map"') == 2 and 'alt="A map.' in page
    assert f"<h4>{NAN}</h4>" in page and page.index("Mind the") < page.index("The fog lifts")
    assert "The Quay → The Lighthouse" in page and "<b>tide" not in page
    assert set(re.findall(r'href="#(\w+)"', page)) <= set(re.findall(r' id="(\w+)"', page))


async def test_open_rolls_are_in_it_and_secret_ones_once_revealed(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await server.alice.slash(server.channel, "roll", command="1d1+41 <lucky> *star*")
    hidden = await server.bob.slash(server.channel, "roll", command="S1d1+76")
    await server.wait(10)
    (page,) = (await pages(server)).values()
    assert "🎲 Dax: " in page and "&lt;lucky&gt; *star*" in page and "+76" not in page
    assert sum("+41" in content for _, content in server.posts()) == 1
    await server.bob.click(hidden.response, label="Reveal")
    await play_round(server)
    assert not any("lucky" in each.prompt for each in server.models.calls)
    notice = await server.alice.slash(server.channel, "privacy")
    await server.alice.click(notice.response, label="Erase my words in this server")
    (page,) = (await pages(server)).values()
    assert "+76" in page and "lucky" not in page


async def test_the_secrets_are_in_it_once_the_host_has_opened_them(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, {"success": [{"op": "fact", "text": "She sank.", "hidden": True}]})
    await stop(server)
    (shut,) = (await pages(server)).values()
    offer = await server.alice.slash(server.channel, "host debrief")
    await server.alice.click(offer.response, label="Open the secrets")
    await server.wait(10)
    (opened,) = (await pages(server)).values()
    assert "She sank." not in shut and "She sank." in opened.partition("<details")[2]


async def test_no_part_passes_its_limit_and_a_page_that_fits_is_not_split(server):
    await server.shelve("long", revised(harbour(1), title="海" * 60, language="ja"))
    await server.seat(server.alice, campaign="long")
    for _ in range(8):
        await play_round(server)
    logs = [await (await sessions.latest_in(server.store, server.channel.id)).entries()]
    whole = len(replay(logs, "tablekeep-1")[0].text.encode())
    assert len(replay(logs, "tablekeep-1", whole + 1_000)) == 1
    for limit in range(whole - 3_000, whole, 250):
        sizes = [len(each.text.encode()) for each in replay(logs, "tablekeep-1", limit)]
        assert len(sizes) > 1 and max(sizes) <= limit


async def test_it_is_split_where_it_would_pass_the_upload_limit(server, monkeypatch):
    await two_sessions(server)
    (whole,) = (await pages(server)).values()
    monkeypatch.setattr(session, "MAX_UPLOAD", limit := len(whole) * 2 // 3)
    parts = await pages(server)
    assert list(parts) == ["tablekeep-2-1.html", "tablekeep-2-2.html"]
    first, second = parts.values()
    assert all(len(each.encode()) <= limit for each in parts.values())
    assert 'href="tablekeep-2-2.html"' in first and 'href="tablekeep-2-1.html"' in second
    assert "Session 2" not in first and "The fog lifts" in second
    assert (first + second).count("<article") == whole.count("<article")
    assert all(
        f".{who} {{" in each
        for each in parts.values()
        for who in re.findall(r"speech (who\d+)", each)
    )
