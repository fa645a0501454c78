"""How results read in the channel."""

import pytest

from tests.support.harbour import NAN, fight, move, play_round, seat_in_harbour


def pay(amount):
    return {"op": "pay", "from": "Dax", "to": NAN, "amount": amount}


def results(server):
    """The lines of the bot's own posts since Dax last acted."""
    posts = server.posts()
    acted = max(place for place, (author, _) in enumerate(posts) if author == "Dax")
    own = (text for author, text in posts[acted:] if author == server.env.bot.user.name)
    return "\n".join(own).splitlines()


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (
            {"tries": "buy rope", "success": [pay(3), {"op": "item", "name": "rope", "to": "Dax"}]},
            ["🎒 Dax · buy rope.", f"**Dax gives {NAN}: 3 coins. Dax gains: rope.**"],
        ),
        (
            {"tries": "read her face", "check": {"skill": "wits", "blind": True}},
            ["-# Dax · read her face · the GM rolls in secret."],
        ),
        ({"success": [pay(3)]}, [f"🎒 **Dax gives {NAN}: 3 coins.**"]),
        (
            {"tries": "buy the stall", "success": [pay(900)]},
            ["🚫 Dax · buy the stall · Dax has not got that much money."],
        ),
        (
            {"tries": "pick a fight", "success": [fight(count=2)]},
            ["⚔️ Dax · pick a fight.", "**Thug 1, Thug 2 join the fight.**"],
        ),
        (
            {"who": "", "success": [{"op": "clock", "title": "Tide", "size": 4, "ticks": 1}]},
            ["▫️ **Under way: Tide.**"],
        ),
        ({"who": "", "success": [{"op": "npc", "name": NAN, "attitude": "friendly"}]}, []),
        ({"tries": "look about", "success": [{"op": "tell", "text": "Gulls."}]}, []),
    ],
    ids=["trade", "blind", "unnamed", "refusal", "foes", "world", "unseen", "quiet"],
)
async def test_a_result_with_no_roll_says_what_was_tried_and_what_changed(server, step, expected):
    await seat_in_harbour(server, server.alice, server.bob)
    await play_round(server, step)
    assert results(server) == expected


async def test_a_failure_does_not_announce_what_it_missed(server):
    server.face = 1
    await seat_in_harbour(server, server.alice, seats=1)
    prize = {"op": "item", "name": "ledger", "to": "Dax"}
    await play_round(server, {"tries": "search the stall", "check": "wits", "success": [prize]})
    verdict, dice = results(server)
    assert verdict == "❌ Dax · search the stall · failure." and dice.endswith("against 8.")
    await play_round(server, {"check": "wits"})
    assert results(server)[0] == "❌ Dax · wits · failure."


async def test_a_rivals_roll_is_shown_as_the_total_to_beat(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, {"tries": "haggle", "check": {"skill": "charm", "against": NAN}})
    rival, verdict, dice = results(server)
    assert rival == f"-# {NAN} opposes Dax. 🎲 [6][6] +0 charm = 12."
    assert verdict.startswith("✅ Dax · haggle") and dice.endswith("against 12.")


async def test_a_group_gets_one_verdict_which_says_when_the_others_carried_it(server):
    await seat_in_harbour(server, server.alice, server.bob)
    await server.slash(server.alice, "host correct", character="Ilvane", stat="might", value=0)
    server.face = 4
    check = {"skill": "might", "group": ["Dax"], "number": 10}
    server.models.script["referee"].append({"who": "Ilvane", "tries": "heave", "check": check})
    await server.slash(server.bob, "act", action="We heave together.")
    await server.until_awaited(2)
    other, verdict, dice = results(server)[-3:]
    assert other.startswith("-# Dax keeps up.") and verdict == "✅ Ilvane · heave · success."
    assert dice.endswith("against 10. Enough of the others make it.")


async def test_the_narrator_is_told_who_slipped_in_a_group(server):
    await seat_in_harbour(server, server.alice, server.bob)
    server.face = 1
    await play_round(server, {"tries": "sneak", "check": {"skill": "agility", "group": ["Ilvane"]}})
    assert "Ilvane slips up." in str(server.models.prompts("narrator")[-1])


async def test_a_foes_miss_gets_no_tick_and_an_allys_hit_does(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, {"success": [fight(count=2, allies=[NAN])]})
    server.face = 1
    await play_round(server, {"tries": "swing an oar", "targets": ["Thug 1"]})
    assert "❌ Dax · swing an oar · misses Thug 1." in results(server)
    assert any(line.startswith("-# Thug 1 misses Dax. 🎲") for line in results(server))
    assert server.count("✅") == 0
    server.face = 6
    await play_round(server)
    assert any(line.startswith(f"✅ {NAN} hits Thug") for line in results(server))
    assert any(line.startswith("💢 Thug") and "hits" in line for line in results(server))


async def test_a_places_card_comes_between_the_journey_and_its_narration(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await play_round(server, {"tries": "sail", "success": [move("Dax", minutes=180)]}, told="Land.")
    assert [text for _, text in server.posts()[-3:]] == [
        "🧭 Dax · sail.\n**Dax → The Lighthouse (3 hours).**",
        "### The Lighthouse\nGulls wheel.",
        "Land.",
    ]


@pytest.mark.parametrize(
    ("campaign", "pacing", "times"),
    [("facility", "live", 1), ("facility", "free", 0), ("open-road", "live", 0)],
)
async def test_only_a_timed_one_shot_numbers_its_rounds_and_once_each(
    server, campaign, pacing, times
):
    await server.seat(server.alice, campaign=campaign, pacing=pacing)
    server.models.script["referee"].append({"check": "wits"})
    await server.slash(server.alice, "ask", question="Do I smell anything?")
    await server.until("🎲")
    await play_round(server, {"success": [move([], "A nook", 1)]}, {"check": "wits"})
    assert server.count("### A nook") == 1
    assert (server.count("Round "), server.panel().content.count("Round ")) == (times, times)


async def test_the_gms_question_comes_from_the_gm_and_gives_the_turn_back(server):
    await seat_in_harbour(server, server.alice, server.bob)
    server.models.script["referee"].append({"success": [{"op": "ask", "text": "Which boat?"}]})
    await server.slash(server.alice, "act", action="I take the boat.")
    await server.wait(60)
    assert server.posts()[-1] == ("GM", "Which boat?")
    await server.until_panel("**Dax, Ilvane**, what do you do?")
    assert server.state.round.number == 1


async def test_the_narrator_is_not_told_that_a_rival_did_nothing(server):
    await seat_in_harbour(server, server.alice, server.bob)
    check = {"skill": "agility", "against": "Ilvane"}
    server.models.script["referee"] += [[], [{"who": "Dax", "tries": "grab it", "check": check}]]
    await server.slash(server.bob, "act", action="I grab it first.")
    await server.until_state(lambda state: state.round.turn("Ilvane").ruling)
    await server.slash(server.alice, "act", action="No, I do.")
    await server.until_awaited(2)
    told = server.models.prompts("narrator")[-1]
    assert "grab it" in told and "Nothing comes of" not in told
