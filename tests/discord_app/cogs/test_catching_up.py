"""`/catchup`, and the card that ends a session."""

import discord

from bot.game.campaign.plot import Quest
from bot.models.interface import NoAnswer
from tests.support.harbour import NAN, move, play_round, seat_in_harbour
from tests.support.models import on_the_small_profile
from tests.support.stories import facility
from tests.support.worlds import stop, until_turn


async def next_round(server, told, *operations):
    await play_round(server, {"success": list(operations)}, told=told)


async def bob_plays_and_leaves(server):
    await seat_in_harbour(server, server.alice, server.bob)
    await server.slash(server.bob, "pass")
    await play_round(server, told="The gulls are fed.")
    await server.slash(server.bob, "leave")


def last_retelling(server):
    return server.models.prompts("retelling")[-1]


async def test_a_player_is_told_what_happened_since_they_last_took_part(server):
    await seat_in_harbour(server, server.alice, server.bob)
    await server.slash(server.bob, "act", action="I whistle a shanty.")
    await play_round(server, told="The gulls are fed.")
    await server.slash(server.bob, "leave")
    await next_round(server, "A bell tolls.", {"op": "quest", "title": "Find the bell"})
    await next_round(
        server, "The fog lifts.", move(["Dax"]), {"op": "item", "name": "oar", "to": "Dax"}
    )
    server.models.script["retelling"].append({"story": "Dax heard a bell and climbed."})
    told = await server.slash(server.bob, "catchup")
    assert (
        "Dax heard a bell and climbed." in told and "Dax: oar" in told and "Find the bell" in told
    )
    assert "The fog lifts" in last_retelling(server) and "shanty" not in last_retelling(server)
    assert "not missed anything" in await server.slash(server.alice, "catchup")


async def test_someone_who_has_played_from_the_first_round_has_missed_nothing(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await next_round(server, "A bell tolls.")
    assert "not missed anything" in await server.slash(server.alice, "catchup")


async def test_a_missed_session_is_told_even_after_their_first_move_back(server):
    await bob_plays_and_leaves(server)
    await server.slash(server.alice, "play", **{"continue": await stop(server)})
    await until_turn(server, 1)
    await next_round(server, "A bell tolls.")
    await next_round(server, "The fog lifts.")
    await server.slash(server.alice, "play", **{"continue": await stop(server)})
    await until_turn(server, 1)
    await server.slash(server.bob, "join")
    await server.slash(server.bob, "act", action="I am back.")
    await server.slash(server.bob, "catchup")
    assert "A bell tolls" in last_retelling(server) and "The fog lifts" in last_retelling(server)


async def test_a_newcomer_gets_the_quest_and_nothing_secret_undone_or_unposted(server):
    await seat_in_harbour(server, server.alice, seats=1)
    hidden = {"op": "fact", "text": "The harbourmaster sank her.", "hidden": True}
    await next_round(server, "A bell tolls.", hidden)
    await next_round(server, "A kraken rises.")
    await server.slash(server.alice, "host undo")
    await server.until_awaited(2)
    await server.slash(server.alice, "whisper", words="I am a smuggler.")
    told = await server.press(server.bob, "What did I miss?")
    assert "Find the Marigold" in told and f"The Quay: Dax, {NAN}" in told
    assert "A bell tolls" in last_retelling(server)
    assert not any(each in told + last_retelling(server) for each in ("sank", "kraken", "smuggler"))


async def test_a_session_in_a_channel_that_they_cannot_see_is_not_retold(server):
    hidden = {server.bob: discord.PermissionOverwrite(view_channel=False)}
    public, server.channel = (
        server.channel,
        server.guild.create_text_channel("staff", overwrites=hidden),
    )
    await seat_in_harbour(server, server.alice, seats=1)
    await next_round(server, "A bell tolls.")
    ended, server.channel = await stop(server), public
    server.models.script["recap"].append({"previously": "They met."})
    await server.slash(server.alice, "play", **{"continue": ended})
    await until_turn(server, 1)
    await next_round(server, "The fog lifts.")
    await server.slash(server.bob, "catchup")
    assert "The fog lifts" in last_retelling(server) and "A bell" not in last_retelling(server)


async def test_when_the_model_fails_or_is_capped_the_story_speaks_for_itself(server):
    await seat_in_harbour(server, server.alice, seats=1)
    await next_round(server, "A bell tolls.")
    server.models.script["retelling"].append(NoAnswer())
    assert "A bell tolls." in await server.slash(server.bob, "catchup")
    await server.slash(server.add_admin(), "config caps", member=0)
    assert "A bell tolls." in await server.slash(server.bob, "catchup")
    assert len(server.models.prompts("retelling")) == 1


async def test_a_session_ends_with_a_card(server):
    await seat_in_harbour(server, server.alice, seats=1)
    prize = [{"op": "item", "name": "oar", "to": "Dax"}, {"op": "pay", "to": "Dax", "amount": 9}]
    bread = [
        {"op": "item", "name": "bun", "to": "Dax"},
        {"op": "item", "name": "bun", "from": "Dax"},
    ]
    quests = [
        {"op": "quest", "title": "Pay Nan"},
        {"op": "quest", "title": "Eat", "status": "done"},
    ]
    await play_round(
        server, {"tries": "leap the gap", "check": {"skill": "agility"}, "success": prize}
    )
    server.face = 1
    await play_round(server, {"tries": "lift the cart", "check": {"skill": "might"}})
    await play_round(server, {"check": {"skill": "wits", "difficulty": "hard", "blind": True}})
    await play_round(server, {"success": [*bread, *quests, move("Dax")]})
    server.models.script["retelling"].append({"story": "Dax leapt, and left for the light."})
    await stop(server)
    card = [line for line in server.posts()[-1][1].splitlines() if line.startswith("> ")]
    told, route, done, best, worst, gained, still_open = card
    assert told == "> Dax leapt, and left for the light."
    assert route.endswith("The Quay → The Lighthouse") and done.endswith("Eat")
    assert "leap the gap" in best and r"[6][6]" in best and "lift the cart" in worst
    assert gained.endswith("Dax: oar, 9 coins") and still_open.endswith("Pay Nan")


@on_the_small_profile
async def test_the_small_model_keeps_nobody_waiting_for_a_card(server):
    await server.play(rounds=2)
    await server.until("🏁")
    assert "Best roll" in server.posts()[-1][1] and not server.models.prompts("retelling")


async def test_a_secret_is_a_spoiler_until_it_is_told_and_is_caught_up_on_in_brief(server):
    await bob_plays_and_leaves(server)
    secret = "Nan sank the barge. " + "She did it for the insurance. " * 5
    await next_round(server, "A gull cries.", {"op": "fact", "text": secret, "hidden": True})
    hidden = next(f.id for f in server.state.world.facts.values() if "insurance" in f.text)
    await next_round(server, "Nan weeps.", {"op": "reveal", "fact": hidden})
    assert server.count(f"||{secret.strip()}||") == 1
    assert "**Found out:** Nan sank the barge.\n" in await server.slash(server.bob, "catchup")


async def test_a_won_storys_own_quest_is_not_still_open_though_a_new_one_is(server):
    await server.shelve("short", facility(quests=(Quest(title="Get out"),), rounds=1))
    await server.seat(server.alice, campaign="short")
    winning = [{"op": "quest", "title": "Find the cat"}, {"op": "end", "outcome": "win"}]
    server.models.script["referee"].append({"check": "wits", "success": winning})
    await server.slash(server.alice, "act", action="I open the last door.")
    await server.until("🏁")
    assert server.count("**Still open:** Find the cat\n") == 1
