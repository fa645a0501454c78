from bot.library import campaigns


async def test_dice_are_rolled_in_the_open_with_no_table(server):
    result = await server.alice.slash(server.channel, "roll", command="2d1+3 @everyone *hi*")
    assert not result.ephemeral
    assert result.response.content.endswith("→ 5")
    assert "\\*hi\\*" in result.response.content
    assert "2d6+▶" in await server.slash(server.alice, "roll", command="2d6+")


async def test_every_term_of_a_roll_with_spaces_and_notes_is_rolled(server):
    typed = "4d1 kh3 [cold] + 2d1 [acid] + 5"
    result = await server.alice.slash(server.channel, "roll", command=typed)
    assert result.response.content.endswith("→ 10")


async def test_a_secret_roll_is_revealed_by_its_roller_alone_even_after_a_restart(server):
    result = await server.alice.slash(server.channel, "roll", command="S7d1")
    assert result.followups[0].content.endswith("→ 7")
    assert [message.content for message in server.messages()] == ["🎲 A secret roll."]
    await server.restart()
    (notice,) = server.messages()
    assert "Only whoever rolled" in await server.press(server.bob, "Reveal", notice)
    await server.alice.click(notice, label="Reveal")
    assert server.count("→ 7") == 1


async def test_a_players_sheet_fills_in_rolls_and_offers_them(server):
    await server.shelve("drowned", campaigns.bundled("low-water"))
    await server.seat(server.alice, campaign="drowned")
    result = await server.alice.slash(server.channel, "roll", command="CC<={SAN}")
    assert "=60" in result.response.content
    offered = await server.alice.autocomplete(server.channel, "roll", "command", "libr")
    assert [each["value"] for each in offered] == ["library use"]


async def test_a_player_spends_luck_once(server):
    server.face = 1
    await server.seat(server.alice)
    server.models.aims = ["Force the rusted locker"]
    await server.slash(server.alice, "act", action="I force the locker.", if_it_fails="luck")
    await server.until("Luck spent: 1")
    await server.until_awaited(2)
    again = {"action": "Again.", "if_it_fails": "luck"}
    assert "no luck left" in await server.slash(server.alice, "act", **again)
    assert "no pushed" in await server.slash(server.alice, "act", **again | {"if_it_fails": "push"})


async def test_luck_that_was_asked_for_outlasts_a_retelling(server):
    server.face = 1
    await server.seat(server.alice, server.bob)
    for member in (server.alice, server.bob):
        await server.slash(member, "pass")
    await server.until_awaited(2)
    server.models.aims = ["Force the rusted locker"]
    await server.slash(server.bob, "act", action="I force the locker.", if_it_fails="luck")
    await server.slash(server.alice, "host retell")
    await server.wait(10)
    await server.slash(server.alice, "pass")
    await server.until("Luck spent: 1")
    assert server.count("Luck spent") == 1


async def test_the_panel_shows_foes_in_words_and_offers_attacks(server):
    server.face = 9
    await server.seat(server.alice, campaign="toll-bridge")
    await server.until_panel("**Deserter 1** ▰▰▰▰ unhurt", "12/12")
    await server.press(server.alice, "⚔️ Deserter 2")
    await server.until("Brannoch hits Deserter 2")
    await server.until("Deserter 2 falls")
