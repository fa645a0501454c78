from bot.game.session import events as ev
from tests.support.discord import answer


async def test_anyone_can_interview_a_character_and_only_its_player_hears_its_secret(server):
    await server.seat(server.alice)
    before = server.posts()
    server.models.script["interview"].extend([{"answer": "Wet, mostly."}, {"then": "walk away"}])
    asked = await server.bob.slash(
        server.channel, "interview", character="Ramune", question="How are you?"
    )
    assert "Wet, mostly." in answer(asked)
    assert "ends the talk" in await server.fill_in(server.bob, "Ask more", "Liar!", asked.response)
    assert "That talk is over" in await server.press(server.bob, "Ask more", asked.response)
    await server.slash(server.alice, "interview", character="Ramune", question="How am I?")
    assert ["Halcyon" in p for p in server.models.prompts("interview")] == [False, False, True]
    assert "Choose from: Ramune, Grape." in await server.slash(
        server.bob, "interview", character="caretaker", question="Who?"
    )
    assert server.posts() == before


async def test_a_party_can_be_met_before_any_story(server):
    options = {"character": "Bram", "question": "Ready?"}
    assert "Name a campaign" in await server.slash(server.bob, "interview", **options)
    assert "**Bram**" in await server.slash(
        server.bob, "interview", campaign="open-road", **options
    )


async def test_play_continues_an_earlier_party(server):
    await server.play(rounds=2)
    await server.until("The End")
    await server.wait(5)
    (offered,) = await server.bob.autocomplete(server.channel, "play", "continue", "sealed")
    assert "no finished story" in await server.slash(server.bob, "play", **{"continue": "99"})
    await server.slash(server.bob, "play", rounds=1, **{"continue": offered["value"]})
    await server.until("The End", times=2)
    assert server.count("Previously on The Sealed Facility") == 1
    assert "Vesper sealed the station" in server.models.prompts("recap")[0]
    assert "Halcyon" in server.models.prompts("player")[-2]
    await server.wait(5)
    await server.slash(server.bob, "play", rounds=1, **{"continue": "the sealed facility"})
    await server.until("The End", times=3)


async def test_erasure_takes_a_members_words_and_all_that_was_made_of_them(server, store):
    server.models.script["importance"].append({f"m{n}": "9" for n in range(1, 21)})
    await server.seat(server.bob, campaign="open-road")
    await server.slash(server.bob, "whisper", words="My zither is stolen.")
    for number in range(1, 13):
        server.models.script["reflection"].append({"insight": "The zither matters."})
        await server.slash(server.bob, "act", action=f"I tune my zither, take {number}.")
        await server.until_awaited(number + 1)
    session = server.env.bot.registry.table_in(server.channel.id).session
    assert any(isinstance(each.event, ev.InsightFormed) for each in await session.entries())
    notice = await server.bob.slash(server.channel, "privacy")
    assert "Lines erased: 14" in await server.press(
        server.bob, "Erase my words in this server", notice.response
    )
    server.models.calls.clear()
    server.models.script.clear()
    await server.until_round(15)
    await server.slash(server.alice, "interview", character="Bram", question="What was tuned?")
    assert not any("zither" in call.prompt for call in server.models.calls)
    assert not any(
        b"zither" in path.read_bytes() for path in store.path.parent.glob("tablekeep.db*")
    )
    assert await session.known_person(server.bob.id) == 0
