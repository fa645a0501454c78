"""A player's sheet at the table: using it, rolling from it, changing it and levelling it."""

import pytest

from bot.game.campaign.format import Campaign
from bot.game.session import events as ev
from bot.library import campaigns

PROSE = {"pronouns": "she/her", "description": "Tall.", "voice": "Dry.", "greeting": "Hello."}
ILVANE = {
    "name": "Ilvane",
    "secret": "She cannot swim.",
    "class": "wizard",
    "level": 3,
    "stats": {"dexterity": 14, "constitution": 13, "intelligence": 17},
    "skills": ["arcana", "stealth"],
    "spells": ["fire bolt", "shield", "sleep", "misty step"],
    "items": ["dagger"],
}
SAE = {
    "name": "Sae",
    "secret": "She cannot swim.",
    "stats": {"pow": 60, "int": 70},
    "skills": {"目星": 75},
}


def table_for(character, rules):
    story = {"title": "Quay", "premise": "A port.", "quest": "Look.", "past": "None."}
    scenes = [{"id": "quay", "title": "The Quay", "description": "Wet."}]
    setup = {"rules": rules, "open_ended": True, "gm": {"description": "Brisk."}, "scenes": scenes}
    return Campaign.model_validate(story | setup | {"cast": [PROSE | character]})


async def sit(server, character=ILVANE, rules="5e"):
    """Seats Bob, who is not the host."""
    await server.shelve("quay", table_for(character, rules))
    await server.seat(server.bob, campaign="quay")


async def act(server, **step):
    server.models.script["referee"].append(step)
    await server.slash(server.bob, "act", action=f"I try it, {server.state.seq}.")


def own(server):
    return next(iter(server.state.world.sheets.values()))


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ({"use": "fireball"}, "Ilvane does not have Fireball."),
        ({"use": "sleep", "level": 3}, "Ilvane does not have enough left (level-3 slots)."),
    ],
)
async def test_a_spell_that_cannot_be_cast_is_refused_and_the_turn_is_kept(server, step, why):
    await sit(server)
    await act(server, **step)
    await server.until(f"{why} You still have your turn.")
    await server.until_awaited(1)
    await act(server, use="misty step")
    await server.until("Ilvane’s level-2 slots: 1/2")
    assert own(server).resources["slot 1"].left == 4


async def test_an_ability_is_counted_under_any_rules(server):
    sight = {"name": "Second Sight", "does": "She sees last night.", "uses": 1}
    await sit(server, SAE | {"stats": {"wits": 2}, "skills": {}, "abilities": [sight]}, "light")
    await act(server, use="second sight", success=[{"op": "item", "name": "clue", "to": "Sae"}])
    await server.until_awaited(2)
    await act(server, use="second sight")
    await server.until("Sae does not have enough left (Second Sight).")
    await act(server, success=[{"op": "rest", "length": "long"}])
    await server.until("Sae regains: Second Sight 1/1")
    assert own(server).items == ("clue",)
    assert "Second Sight: " in await server.slash(server.bob, "sheet")


async def test_a_standing_order_is_given_in_talk_and_listed(server):
    await sit(server)
    server.models.script["referee"].append({"use": "shield", "standing": "always"})
    await server.slash(server.bob, "say", words="I always cast Shield if I would be hit.")
    await server.until("Ilvane will use Shield whenever it would help.")
    assert "Standing orders: Shield" in await server.slash(server.bob, "sheet")
    assert server.state.round.turn("Ilvane").awaited


async def test_a_fifth_edition_sheet_has_short_lines(server):
    await sit(server)
    lines = (await server.slash(server.bob, "sheet")).splitlines()
    assert {"wizard 3 (Evocation)", "17/17 HP · AC 12 · 20 gp", "Level 2: Misty Step"} <= {*lines}
    assert max(map(len, lines)) < 110


async def test_an_ai_characters_sheet_shows_its_mind_and_a_persons_does_not(server):
    await server.seat(server.alice)
    mine, ai = "Ramune", next(seat for seat in server.state.world.sheets if seat != "Ramune")
    table = server.env.bot.registry.table_in(server.channel.id)
    for owner in (mine, ai):
        table.services.bank.stream.minds[owner] = {("self", ""): "A coward.", ("plan", ""): "Run."}
    theirs = await server.slash(server.bob, "sheet", character=ai)
    assert "Sees themself as: A coward." in theirs and "Plans: Run." in theirs
    assert "Run." not in await server.slash(server.bob, "sheet", character=mine)


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        ("stealth", "1D20+4"),
        ("Stealth adv", "2D20KH1+4"),
        ("隠密 不利", "2D20KL1+4"),
        ("dagger +1", "1D20+5"),
        ("initiative", "1D20+2"),
        ("intelligence save", "1D20+5"),
    ],
)
async def test_a_name_on_a_fifth_edition_sheet_is_rolled(server, typed, command):
    await sit(server)
    result = await server.bob.slash(server.channel, "roll", command=typed)
    assert command in result.response.content.upper()


@pytest.mark.parametrize(
    ("typed", "target"),
    [("目星", 75), ("〈目星〉", 75), ("spot hidden", 75), ("医学", 1), ("SAN", 60)],
)
async def test_a_name_on_an_investigators_sheet_is_rolled(server, typed, target):
    await sit(server, SAE, "cthulhu7")
    result = await server.bob.slash(server.channel, "roll", command=typed)
    assert f"={target}" in result.response.content


@pytest.mark.parametrize(
    ("command", "typed"),
    [("roll", ":SAN-2"), ("act", "：ＳＡＮ－２"), ("say", ":正気度ー2 ぞっとした")],
)
async def test_a_player_lowers_a_value_wherever_they_type_it(server, command, typed):
    await sit(server, SAE, "cthulhu7")
    option = {"roll": "command", "act": "action", "say": "words"}[command]
    await server.slash(server.bob, command, **{option: typed})
    await server.until("Sae loses 2 sanity (58 left).")
    assert server.state.round.turn("Sae").awaited


async def test_a_great_loss_that_a_player_enters_may_bring_madness(server):
    await sit(server, SAE, "cthulhu7")
    server.face = 1
    await server.slash(server.bob, "roll", command=":SAN-5 :MP-3")
    assert "shaken" in server.state.conditions_of("Sae")
    assert own(server).resources["magic points"].left == 9


async def test_only_the_host_raises_a_value(server):
    await sit(server, SAE, "cthulhu7")
    assert "only the host" in await server.slash(server.bob, "roll", command=":SAN+9")
    assert "no “nerve”" in await server.slash(server.bob, "roll", command=":nerve-1")
    assert own(server).sanity == 60


@pytest.mark.parametrize(
    ("stat", "value", "read"),
    [
        ("SAN", 41, lambda sheet: sheet.sanity),
        ("幸運", 12, lambda sheet: sheet.luck),
        ("MP", 3, lambda sheet: sheet.resources["magic points"].left),
        ("図書館", 66, lambda sheet: sheet.skills["library use"]),
        ("max hp", 15, lambda sheet: sheet.max_hit_points),
        ("money", 7, lambda sheet: sheet.money),
        ("DEX", 80, lambda sheet: sheet.stats["dex"]),
    ],
)
async def test_the_host_corrects_any_value(server, stat, value, read):
    await sit(server, SAE, "cthulhu7")
    await server.slash(server.alice, "host correct", character="Sae", stat=stat, value=value)
    await server.restart()
    assert read(own(server)) == value


async def test_the_host_sets_a_level_a_slot_and_a_spell(server):
    await sit(server)

    async def correct(**options):
        return await server.slash(server.alice, "host correct", character="Ilvane", **options)

    await correct(stat="level", value=5)
    assert (own(server).max_hit_points, own(server).resources["slot 3"].max) == (27, 2)
    await correct(stat="level", value=2)
    assert own(server).max_hit_points == 12 and "slot 2" not in own(server).resources
    assert "goes from 0 to 3" in await correct(stat="slot 1", value=9)
    await correct(spell="ウェブ")
    await correct(spell="sleep")
    assert own(server).build.spells == ("Fire Bolt", "Shield", "Misty Step", "Web")


async def test_a_player_makes_the_choices_of_a_new_level(server):
    await sit(server)
    await act(server, success=[{"op": "sheet", "who": ["Ilvane"], "change": "level"}])
    await server.until("Ilvane has choices to make with /levelup.")
    assert "ability points (2): intelligence" in await server.slash(server.bob, "levelup")
    offered = await server.bob.autocomplete(server.channel, "levelup", "choice", "scorch")
    assert [each["value"] for each in offered] == ["Scorching Ray"]
    assert "not among" in await server.slash(server.bob, "levelup", choice="fireball")
    await server.slash(server.bob, "levelup", choice="con +1, INT, web")
    await server.until("Ilvane takes: Web.")
    assert (own(server).stats["intelligence"], own(server).max_hit_points) == (18, 26)
    assert "not among" in await server.slash(server.bob, "levelup", choice="dexterity")
    await server.slash(server.bob, "levelup", choice="grease", instead_of="sleep")
    again = await server.slash(server.bob, "levelup", choice="sleep", instead_of="grease")
    assert "one spell at each level" in again and "Grease" in own(server).build.spells


async def test_every_option_of_a_long_list_of_choices_is_shown(server):
    await sit(server, ILVANE | {"level": 20})
    state, told = server.state, (await server.slash(server.bob, "levelup")).replace("\n", " ")
    options = [name for each in state.system.open_choices(own(server)) for name in each.options]
    assert "Wish" in options and [name for name in options if name not in told] == []


async def test_a_caster_with_no_bonus_is_still_shown_their_dc(server):
    await sit(server, ILVANE | {"stats": {"intelligence": 6}})
    assert "Spell save DC 8 · spell attack +0" in await server.slash(server.bob, "sheet")


async def test_help_speaks_of_the_tables_own_rules(server):
    assert "table's rules" not in await server.slash(server.bob, "help")
    await sit(server, SAE, "cthulhu7")
    told = await server.slash(server.bob, "help")
    assert "7th edition" in told and "2d6" not in told.lower()


async def test_a_premise_can_set_the_partys_level(server):
    assert "have levels" in await server.play(premise="A dragon's tax return", level=4)
    await server.play(premise="A dragon's tax return", rules="5e", level=4)
    await server.until_round(1)
    sheets = server.state.world.sheets.values()
    assert [sum(each.build.classes.values()) for each in sheets] == [4] * len(sheets)


async def test_ai_characters_fight_with_their_own_powers(server):
    await server.shelve("stair", campaigns.bundled("salt-stair"))
    await server.play(campaign="stair")
    await server.until_round(3)
    log = await server.env.bot.registry.table_in(server.channel.id).session.entries()
    rulings = (e.event.ruling for e in log if isinstance(e.event, ev.Ruled))
    used = {step.use for ruling in rulings for step in ruling.steps}
    assert used & set(server.state.world.sheets["Ysmene"].build.spells)
