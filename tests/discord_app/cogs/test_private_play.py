"""Handouts, secret actions, private threads and the debrief."""

import discord
import pytest

from bot.game.campaign.fields import revised
from bot.game.campaign.figures import Character
from bot.game.campaign.scenario import Handout, Kit
from tests.support.discord import answer, labels
from tests.support.scenario import ARRIVAL, CLUE, HEIR, SPY, TRUTH, silent_bell
from tests.support.tables import tell

DEED, FOUND = "I look under the *mat*.", "A spare key lies there."


@pytest.fixture
def old_invite(server):
    """The permissions of an invite that predates private threads."""
    denied = {server.guild.default_role: discord.PermissionOverwrite(create_private_threads=False)}
    server.channel = server.guild.create_text_channel("old", overwrites=denied)


async def lobby(server, campaign=None):
    await server.shelve("bell", campaign or silent_bell())
    await server.play(campaign="bell")
    await server.until_panel("Waiting for players")


async def begin(server):
    """Alice is Ada, with HO1, and Bob is Ben, with HO2."""
    await server.shelve("bell", silent_bell())
    await server.seat(server.alice, server.bob, campaign="bell")


async def act_in_secret(server, check=None):
    step = {"success": [tell(FOUND)], "failure": [tell("Nothing.")], "check": check}
    server.models.script["referee"].append(step)
    server.models.script["narrator"].append(FOUND)
    number = server.state.round.number
    told = await server.slash(server.alice, "secret", action=DEED)
    await server.slash(server.bob, "pass")
    await server.until_awaited(number + 1)
    return told


def thread_of(server, seat):
    return next(each for each in server.channel.threads if seat in each.name)


def in_thread(server, seat):
    return "\n".join(each.content for each in thread_of(server, seat).history())


def notices(server):
    return [each for each in server.messages() if labels(each) == ["Read it"]]


async def test_each_player_reads_their_own_secret_in_a_thread_that_says_who_else_can(server):
    await begin(server)
    assert [
        (HEIR in each, SPY in each) for each in (in_thread(server, s) for s in ("Ada", "Ben"))
    ] == [
        (True, False),
        (False, True),
    ]
    assert "Manage Threads" in in_thread(server, "Ada")
    assert server.count("You are a surveyor.") and not server.count("heir") + server.count("bishop")
    own, other = [
        await server.slash(m, "sheet", character="Ada") for m in (server.alice, server.bob)
    ]
    assert HEIR in own and "brass seal" in own
    assert "surveyor" in other and "heir" not in other and "seal" not in other


async def test_a_player_takes_a_handout_with_a_character_of_their_own(server):
    await lobby(server, revised(silent_bell(), cast=(Character(), Character())))
    welcome = await server.slash(server.bob, "join", new="A tinker", handout="ho2")
    assert SPY in welcome and "host may open private play" in welcome
    assert "has HO2 already" in await server.slash(server.alice, "join", new="A nun", handout="HO2")
    assert "are: HO1, HO2" in await server.slash(server.alice, "join", handout="HO9")

    joined = await server.alice.slash(server.channel, "join", new="A nun")
    assert HEIR in answer(await server.alice.select(joined.response, ["HO1"]))
    await server.slash(server.alice, "host skip")
    await server.until_awaited()
    assert set(server.state.world.sheets) == set(server.state.seats.holders)


async def test_one_secret_is_all_that_a_person_reads_unless_the_host_allows_another(server):
    await lobby(server)
    await server.slash(server.bob, "join", character="Ada")
    await server.slash(server.bob, "leave")
    notice = await server.bob.slash(server.channel, "privacy")
    await server.press(server.bob, "Erase my words in this server", notice.response)
    await server.restart()
    for options in ({"character": "Ben"}, {"handout": "HO2"}):
        assert "read one secret handout" in await server.slash(server.bob, "join", **options)
    assert "Only whoever started" in await server.slash(server.bob, "host swap", member=server.bob)
    await server.slash(server.alice, "host swap", member=server.bob)
    assert SPY in await server.slash(server.bob, "join", character="Ben")


async def test_a_secret_action_its_roll_and_its_telling_reach_one_thread(server):
    await begin(server)
    before = server.posts()
    assert "Only the GM sees this" in await act_in_secret(server, {"skill": "Spot Hidden"})
    assert all(each in in_thread(server, "Ada") for each in ("look under", "🎲", FOUND))
    assert [text for _, text in server.posts()[len(before) :]] == ["-# Ben passes."]
    assert "key" not in in_thread(server, "Ben")


async def test_the_referee_is_told_that_all_of_a_private_telling_is_private(server):
    await begin(server)
    server.models.script["narrator"].append("The mat lifts.\n\nA beetle runs off.")
    await act_in_secret(server)
    await act_in_secret(server)
    (line,) = [e for e in server.models.prompts("referee")[-1].splitlines() if "beetle" in e]
    assert line.startswith("(In private, known only to Ada)")


async def test_an_undo_strikes_what_was_private_even_after_a_restart(server):
    await begin(server)
    await act_in_secret(server)
    await server.restart()
    await server.slash(server.alice, "host undo")
    await server.wait(10)
    assert f"~~{FOUND}~~" in in_thread(server, "Ada") and HEIR in in_thread(server, "Ada")
    assert len(server.channel.threads) == 2 and not server.count("look under")


@pytest.mark.parametrize(("command", "option"), [("act", "action"), ("say", "words")])
async def test_what_is_done_or_said_in_a_private_thread_stays_there(server, command, option):
    await begin(server)
    await server.slash(server.alice, command, thread_of(server, "Ada"), **{option: DEED})
    await server.wait(10)
    assert "look under" in in_thread(server, "Ada") and not server.count("look under")


async def test_a_question_in_a_private_thread_is_a_whisper(server):
    await begin(server)
    await server.slash(server.alice, "ask", thread_of(server, "Ada"), question="Is it gold?")
    await server.wait(10)
    assert len(server.state.talk.whispers) == 1 and not server.count("gold")


async def test_a_deleted_thread_is_made_again_and_the_story_goes_on(server):
    await begin(server)
    await (await server.env.bot.fetch_channel(thread_of(server, "Ben").id)).delete()
    for words in ("One.", "Two."):
        await server.slash(server.alice, "host tell", character="Ben", words=words)
        await server.wait(10)
    assert "Two." in in_thread(server, "Ben") and server.state.round.number == 1


async def test_the_host_writes_to_one_player_and_no_model_reads_it(server):
    await begin(server)
    assert "Only whoever started" in await server.slash(
        server.bob, "host tell", character="Ada", words="x"
    )
    await server.slash(
        server.alice, "host tell", character="ben", words="Play up the @everyone cough."
    )
    await act_in_secret(server)
    assert "cough" in in_thread(server, "Ben")
    assert "cough" not in str((server.posts(), in_thread(server, "Ada"), server.models.calls))


@pytest.mark.usefixtures("old_invite")
async def test_with_no_thread_private_words_are_behind_a_button_even_after_a_restart(server):
    await begin(server)
    await act_in_secret(server)
    await server.restart()
    notice = notices(server)[-1]
    assert notice.content == "-# 🔒 The GM has something for Ada alone."
    assert not server.channel.threads and FOUND not in str(server.writes())
    for stranger in (server.bob, server.add_admin()):
        assert "only for whoever plays Ada" in await server.press(stranger, "Read it", notice)
    assert FOUND in await server.press(server.alice, "Read it", notice)


@pytest.mark.usefixtures("old_invite")
async def test_what_is_behind_a_button_goes_with_an_undo(server):
    await begin(server)
    await act_in_secret(server)
    notice = notices(server)[-1]
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, times=None)
    await server.slash(server.alice, "host undo")
    await server.wait(5)
    assert "earlier moment" in await server.press(server.alice, "Read it", notice)


async def test_an_ai_acts_on_its_secret_and_knows_no_other(server):
    await server.shelve("bell", silent_bell())
    deed = {"approach": "act in secret", "does": "Ben tucks the ledger under a coat.", "says": ""}
    server.models.script["player"].append(deed)
    await server.seat(server.alice, campaign="bell")
    await server.slash(server.alice, "pass")
    await server.until_awaited(2)
    assert any(SPY in each for each in server.models.prompts("player"))
    assert "tucks the ledger" in server.models.prompts("referee")[0]
    assert HEIR not in str(server.models.prompts("player") + server.models.prompts("narrator"))
    assert not server.count("ledger") and len(server.channel.threads) == 1


async def test_after_the_end_the_host_opens_the_secrets_and_only_then_does_an_export(server):
    async def exported():
        reply = (await server.bob.slash(server.channel, "session export")).response
        return "".join([(await each.read()).decode() for each in reply.attachments])

    await begin(server)
    await act_in_secret(server, {"skill": "Psychology", "blind": True})
    await server.slash(server.alice, "whisper", words="I am allergic to wax.")
    assert "once the story has ended" in await server.slash(server.alice, "host debrief")
    await server.slash(server.alice, "session end")
    await server.until("/host debrief")
    await server.wait(10)
    assert "Only whoever started" in await server.slash(server.bob, "host debrief")
    offer = (await server.alice.slash(server.channel, "host debrief")).response
    secrets = (TRUTH, HEIR, SPY, CLUE, "look under", "psychology")
    shut = await exported() + str(server.posts())
    assert not any(each in shut for each in secrets)

    await server.alice.click(offer, label="Open the secrets")
    opened = await exported()
    assert [each for each in secrets if not (server.count(each) and each in opened)] == [], (
        server.posts()[-2:]
    )
    assert "allergic" not in opened + str(server.posts())


async def test_an_open_action_says_that_it_replaces_a_secret_one(server):
    await begin(server)
    await server.slash(server.alice, "secret", action=DEED)
    assert "takes the place of your secret" in await server.slash(
        server.alice, "act", action="I sit."
    )


async def test_a_handout_is_kept_for_a_character_who_waits_for_approval(server):
    await lobby(server, revised(silent_bell(), cast=(Character(), Character())))
    server.models.script["character_sheet"].append(
        {"figures": [{"name": "hit points", "value": "90"}]}
    )
    told = await server.slash(server.bob, "join", new="A tinker with 90 HP", handout="HO1")
    assert "approval" in told
    await server.slash(server.alice, "host skip")
    await server.until(ARRIVAL)
    (asked,) = [each for each in server.messages() if "Approve" in labels(each)]
    await server.press(server.alice, "Approve", asked)
    await server.wait(5)
    assert HEIR in await server.slash(server.bob, "sheet")


async def test_a_kit_is_on_the_sheet_from_the_start_and_its_uses_are_counted(server):
    heal = {"name": "Lay on salve", "heal": "1d3", "uses": "5"}
    first, second = silent_bell().handouts
    handouts = (revised(first, kit=Kit(hit_points=7, items=["chain"], abilities=[heal])), second)
    await server.shelve(
        "bell", silent_bell(kit=Kit(items=["lantern"])).model_copy(update={"handouts": handouts})
    )
    await server.seat(server.alice, campaign="bell")
    server.models.script["referee"].append({"use": "Lay on salve", "targets": ["Ben"]})
    await server.slash(server.alice, "act", action="I salve Ben.")
    await server.until_awaited(2)
    seen = await server.slash(server.bob, "sheet", character="Ada")
    assert all(each in seen for each in ("7/7", "lantern, chain", "4/5")) and "seal" not in seen
    assert "lantern" in await server.slash(server.bob, "sheet", character="Ben")


async def test_a_mention_in_a_private_thread_is_a_secret_action(server):
    await begin(server)
    await server.alice.send(thread_of(server, "Ada"), f"<@{server.env.bot.user.id}> {DEED}")
    await server.wait(10)
    assert "look under" in in_thread(server, "Ada") and not server.count("look under")
    told = await server.slash(server.alice, "roll", thread_of(server, "Ada"), command=":SAN-1")
    assert "table’s channel" in told


@pytest.mark.parametrize("is_continued", [False, True], ids=["paused", "continued"])
async def test_neither_a_pause_nor_a_new_session_gives_a_second_secret(server, is_continued):
    await server.shelve("bell", silent_bell(handouts=("", "HO1", "HO2")))
    await server.seat(server.alice, campaign="bell")
    await server.slash(server.alice, "session pause")
    assert HEIR in await server.slash(server.bob, "join", character="Ben")
    await server.slash(server.bob, "leave")
    if is_continued:
        await server.slash(server.alice, "session end")
        await server.until("/session export")
        await server.wait(10)
        await server.slash(server.alice, "play", **{"continue": "1"})
        await server.until_awaited()
    assert "read one secret handout" in await server.slash(server.bob, "join", character="Cy")


async def test_an_undo_goes_back_past_a_timed_event_to_the_wait(server):
    await server.shelve("bell", silent_bell())
    await server.seat(server.alice, campaign="bell")
    midnight = {"who": "", "success": [tell("The door slams.")]}
    server.models.script["referee"].extend(
        [{"success": [{"op": "wait", "until": "06:00"}]}, midnight]
    )
    await server.slash(server.alice, "act", action="I wait for dawn.")
    await server.until_awaited(3)
    await server.slash(server.alice, "host undo")
    await server.until_awaited(1)
    assert server.state.world.minutes == 0


@pytest.mark.usefixtures("old_invite")
async def test_what_the_host_wrote_to_a_player_is_not_for_their_seats_next_one(server):
    await begin(server)
    await server.slash(server.alice, "host tell", character="Ben", words="Your rent is late.")
    await server.wait(10)
    notice, carol = notices(server)[-1], server.add_admin()
    assert "rent" in await server.press(server.bob, "Read it", notice)
    await server.slash(server.alice, "host unseat", character="Ben")
    await server.slash(carol, "join", character="Ben")
    assert "rent" not in await server.press(carol, "Read it", notice)


async def test_what_a_scenario_lets_a_player_choose_goes_on_their_sheet(server):
    kit, cast = Kit(choices="Pick a special item and a weakness."), (Character(),)
    bell = revised(silent_bell(), kit=kit, cast=cast, rules="d20", scenes=silent_bell().scenes[:1])
    await lobby(server, revised(bell, scenes=(revised(bell.scenes[0], ways=()),)))
    weakness = {"name": "Short-sighted", "does": "Hinders seeing.", "is_passive": True}
    picked = {"items": ["mail"], "abilities": [weakness], "more_armour": 9, "more_damage": 0}
    server.models.script["scenario_picks"].append(picked)
    sheet = await server.slash(server.alice, "join", new="A short-sighted nun in mail")
    assert (
        server.count("Pick a special item")
        and "nun in mail" in server.models.prompts("scenario_picks")[0]
    )
    assert all(each in sheet for each in ("Short-sighted", "mail", "armour class 15"))


async def test_a_written_ending_is_posted_under_its_name_with_each_fate(server):
    await server.shelve("bell", silent_bell())
    await server.seat(server.alice, campaign="bell")
    end = {"op": "end", "ending": "ending-1", "fates": [{"name": "Ada", "text": "Rings it first."}]}
    server.models.script["referee"].append({"success": [end]})
    await server.slash(server.alice, "act", action="I hand the ingots over.")
    await server.until("### 🏁 Peal")
    assert server.count("The bell is cast anew.\nAda: Rings it first.")


async def test_a_character_whose_job_names_a_role_is_dealt_it(server):
    roles = tuple(Handout(id=name, text="A role.") for name in ("Digger", "Priest", "Thief"))
    await lobby(server, revised(silent_bell(), cast=(Character(),), handouts=roles))
    server.models.script["character_sheet"].append({"job": "dwarf priest"})
    await server.slash(server.alice, "join", new="A dwarf priest")
    await server.slash(server.alice, "host skip")
    await server.until("takes the handout Priest")
    assert list(server.state.world.handouts.values()) == ["Priest"]
