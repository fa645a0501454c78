from dataclasses import replace

from bot.discord_app.ui.markup import length
from bot.game.session.chronicles import Chronicle
from bot.game.session.fold import fold
from bot.game.session.sequels import returning
from bot.game.world.things import Fact
from bot.store import sessions
from bot.table.opening import opening
from tests.support.discord import Server
from tests.support.worlds import op, play_round, start, stop, until_turn


def labels(message):
    return [button["label"] for row in message.components for button in row["components"]]


async def test_the_journal_has_the_hour_leads_purses_people_places_and_facts(server):
    await start(server, server.bob)
    await play_round(
        server,
        server.bob,
        op("pay", from_="Mira", to="The miller", amount=5),
        op("quest", title="Mend the wheel", lead="Wick has a spare pin"),
        op("fact", text="The cart is *Mira's* for a day."),
    )
    journal = await server.slash(server.bob, "journal")
    for wanted in ("day 1, 10:05", "Wick has a spare pin", "30 marks", "**The miller**"):
        assert wanted in journal
    assert r"The cart is \*Mira's\* for a day." in journal
    places = await server.slash(server.bob, "journal", section="places")
    assert "**Tansy Mill** · not yet visited" in places
    assert "loaves" not in places
    assert "Sister Ibby" not in await server.slash(server.bob, "journal", section="people")


async def test_each_reader_finds_only_what_they_know(server):
    await start(server, server.alice, server.bob)
    private = op("fact", text="A meeting is set at Carrowmore.", to=["Mira"])
    hidden = op("fact", text="The sexton buried a bell at Pellinore.", hidden=True)
    await play_round(server, server.alice, private, hidden, others=[server.bob])
    mira, bram, spectator = [
        await server.slash(each, "journal", section="facts")
        for each in (server.alice, server.bob, server.add_admin())
    ]
    assert ("Carrowmore" in mira, "island" in mira, "at cards" in mira) == (True, True, False)
    assert ("Carrowmore" in bram, "island" in bram, "at cards" in bram) == (False, False, True)
    assert "Secret" not in spectator
    for word in ("Pellinore", "brother"):
        assert "Nothing in the journal" in await server.slash(server.alice, "journal", search=word)


async def test_the_journal_does_not_run_ahead_of_the_channel(store):
    async with Server(store, pace=60).running() as server:
        server.models.script["referee"].append({"success": [op("quest", title="Mend the wheel")]})
        await server.play(campaign="open-road")
        table, was_ahead = server.env.bot.registry.table_in(server.channel.id), False
        while not server.count("Mend the wheel"):
            was_ahead |= any("Mend" in each.title for each in table.state.world.quests.values())
            assert "Mend the wheel" not in await server.slash(server.bob, "journal")
            await server.wait(15)
        assert was_ahead
        await server.wait(60)
        assert "Mend the wheel" in await server.slash(server.bob, "journal")


async def test_the_journal_outlasts_its_session_and_needs_one(server):
    assert "/play" in await server.slash(server.bob, "journal")
    await start(server, server.bob)
    await stop(server)
    await server.restart()
    assert "island" in await server.slash(server.bob, "journal", search="Islands")
    assert "island" not in await server.slash(server.alice, "journal", section="facts")


async def test_five_thousand_facts_are_searched_and_paged_in_single_messages(server):
    await start(server, server.bob)
    earlier = await sessions.find(server.store, int(await stop(server)))
    ended = fold(await earlier.entries())
    texts = (
        f"Barrel {n} holds {'herring' if n % 250 else '**eels'}. {'*_' * 200}" for n in range(5_000)
    )
    facts = {f"F{n}": Fact(f"F{n}", text) for n, text in enumerate(texts)}
    past = Chronicle(title="Road", number=2, world=replace(ended.world, facts=facts))
    first = opening(ended.campaign, server.models.profile, chronicle=past)
    opened = (first, server.clock.now(), server.alice.id, earlier.channel, earlier.id)
    await sessions.create(server.store, *opened, returning(ended))
    await server.restart()
    await until_turn(server, 1)

    overview = await server.bob.slash(server.channel, "journal", search="eel barrel")
    assert not overview.followups
    await server.restart()
    page, seen = await server.bob.click(overview.response, label="Facts (20)"), ""
    while True:
        message = page.response
        assert length(message.content) <= 2_000 and not page.followups
        assert message.flags.ephemeral
        seen += message.content
        if "More" not in labels(message):
            break
        page = await server.bob.click(message, label="More")
    assert [seen.count(f"Barrel {n} ") for n in range(0, 5_000, 250)] == [1] * 20
    assert "herring" not in seen
